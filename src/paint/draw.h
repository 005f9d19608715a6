// Small things to do with cairo and colours, shared by all that paints.
#pragma once

#include "model/deck.h"
#include "model/shape.h"

#include <cairo.h>

G_DEFINE_AUTOPTR_CLEANUP_FUNC(cairo_t, cairo_destroy)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(cairo_surface_t, cairo_surface_destroy)
// cairo_surface_destroy, as a GDestroyNotify.
void draw_free_surface(void *surface);

void draw_set_colour(cairo_t *cr, Rgb colour);
void draw_set_tint(cairo_t *cr, Rgb colour, double alpha);
void draw_set_translucent(cairo_t *cr, Colour colour);
// Smoothly sampled, with edges that do not fade.
void draw_set_image(cairo_t *cr, cairo_surface_t *image);

// These add to the path. A radius of half the side makes a circle.
void draw_rounded(cairo_t *cr, Area area, double radius);
void draw_circle(cairo_t *cr, Area square);

// These use up the path.
void draw_fill(cairo_t *cr, Rgb colour);
void draw_stroke(cairo_t *cr, Rgb colour, double width);

void draw_fill_area(cairo_t *cr, Area area, Rgb colour);
// On an image it clips to whole pixels, which keeps all that is drawn inside it quick.
void draw_clip_area(cairo_t *cr, Area area);
// Makes (0, 0) to (1, 1) cover the area.
void draw_enter(cairo_t *cr, Area area);

// True if the context draws pixels, and false for a PDF or a recording.
bool draw_is_raster(cairo_t *cr);

// A PDF stores only one of all the surfaces that have the same identity.
void draw_set_identity(cairo_surface_t *surface, const char *identity);
// A new recording that only shows this one. cairo would list a recording twice in a PDF page's
// resources if it were shown twice itself, which strict readers object to.
cairo_surface_t *draw_reference_to(cairo_surface_t *recording);

// Exports, and reads the result back with other programs. Whatever goes wrong fails the test.
#pragma once

#include "paint/draw.h"
#include "print/export.h"

#include <stdint.h>

// Exports the deck's usual copies to `name` in the scratch folder, and returns the paths written.
GStrv export_to(const Deck *deck, const PrintOptions *options, const char *name);

// Runs a program that must succeed, and returns what it printed.
#define TOOL(...) tool_output((const char *const[]){__VA_ARGS__, NULL})
char *tool_output(const char *const *argv);

// As poppler draws it. Pages count from 1.
cairo_surface_t *read_pdf_page(const char *path, int page, int dpi);
char *read_pdf_text(const char *path, int page);
int read_pdf_page_count(const char *path);
cairo_surface_t *read_png(const char *path);
// As 0xRRGGBB.
uint32_t pixel_at(cairo_surface_t *image, int x, int y);

// The bounds of each sizeable patch of one colour, as an array of Area.
GArray *find_patches(cairo_surface_t *image, uint32_t colour);
// The bounds of all that is not white.
Area find_ink(cairo_surface_t *image);

// Cards named "Unit N" whose art, on front and back, is tag_colour(N, 0) above and
// tag_colour(N, 1) below. Up to 100 of them.
const Deck *tagged_deck(int count);
uint32_t tag_colour(int card, int half);

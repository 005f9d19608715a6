// The desktop window: a cairo surface that SDL presents.
#pragma once

#include "base/rect.h"

#include <SDL_mouse.h>
#include <SDL_render.h>
#include <cairo.h>
#include <glib.h>

typedef struct {
    SDL_Window *handle;
    SDL_Renderer *renderer;
    SDL_Texture *texture;
    cairo_surface_t *surface;
    SDL_Cursor *text_cursor;
    int width, height;    // in device pixels
    double density;       // device pixels to one of SDL's window units
    double desktop_scale; // what the desktop wants on top of that
    bool full_screen;
} Window;

// Starts SDL. A size of 0 suits the display. On failure there is nothing to close.
bool window_open(Window *window, int width, int height, GError **error);
void window_close(Window *window);
// Remakes the surface if the window's size has changed.
void window_measure(Window *window);
// 1 for a display of 96 dots an inch.
double window_display_scale(const Window *window);
void window_set_icon(Window *window, cairo_surface_t *icon);
void window_set_full_screen(Window *window, bool full_screen);
void window_present(Window *window);
// Where the pointer is, in device pixels, even while another program drags something.
Point window_pointer(const Window *window);

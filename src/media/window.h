// The desktop window, with the renderer that a canvas draws through.
#pragma once

#include "media/canvas.h"

#include <SDL_mouse.h>
#include <SDL_render.h>
#include <glib.h>

// The size that it opens at, where the display has room and no scale of its own.
enum { WINDOW_WIDTH = 1280, WINDOW_HEIGHT = 720 };

typedef struct {
    SDL_Window *handle;
    SDL_Renderer *renderer;
    bool software;
    SDL_Texture *frame; // keeps a GPU's pixels from one frame to the next
    Canvas *canvas;
    SDL_Cursor *text_cursor;
    int width, height;    // in device pixels
    double density;       // device pixels to one of SDL's window units
    double desktop_scale; // what the desktop wants on top of that
    bool full_screen;
} Window;

// Starts SDL and attaches the canvas. A size of 0 suits the display. On failure there is nothing to
// close.
bool window_open(Window *window, Canvas *canvas, int width, int height, GError **error);
// Free the canvas first.
void window_close(Window *window);
// Call it when the window may have changed its size or lost its pixels.
void window_refresh(Window *window);
// Call it when the device has lost its textures.
void window_reset_device(Window *window);
// 1 for a display of 96 dots an inch.
double window_display_scale(const Window *window);
void window_set_icon(Window *window, cairo_surface_t *icon);
void window_set_full_screen(Window *window, bool full_screen);
void window_present(Window *window, Redrawn redrawn);
// Where the pointer is, in device pixels, even while another program drags something.
Point window_pointer(const Window *window);

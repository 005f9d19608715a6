// Chooses SDL's renderer for a window.
#pragma once

#include <SDL_render.h>

// The one that $SDL_RENDER_DRIVER names; else the accelerated one if there is a GPU, and the
// software one if there is not. NULL if none works.
SDL_Renderer *renderer_new(SDL_Window *window);

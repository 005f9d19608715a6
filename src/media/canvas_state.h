// What the canvas's files share. Private to this folder.
#pragma once

#include "base/cache.h"
#include "media/canvas.h"
#include "media/damage.h"

#include <SDL_render.h>

// Counted by reference, since the cache may drop one that the frame has yet to draw.
typedef struct {
    SDL_Texture *handle; // NULL if the renderer refused it
    int width, height;
    int serial;      // never used again
    guint mesh_hash; // of the mesh that was last drawn into it
} Texture;

struct Canvas {
    SDL_Renderer *renderer;
    Cache *textures;
    int textures_made;
    int invalidations; // each may have emptied the textures that meshes are drawn into
    int side_max;      // of a texture
    SDL_Rect bounds, clip;
    GArray *calls;
    Damage *damage;
};

// canvas.c
SDL_Rect pixels_of(Rect rect);
SDL_Color colour_bytes(Colour colour);
void canvas_fill(Canvas *canvas, SDL_Rect rect, Colour colour);
// Stretches `part` over `rect`, and turns it about its centre.
void canvas_copy(Canvas *canvas, Texture *texture, SDL_Rect part, SDL_Rect rect, double angle,
                 Colour tint);

// texture.c. A texture lasts at least until the next one is added.
void texture_release(void *texture);
// The pixels are ARGB8888, not premultiplied.
Texture *texture_add(Canvas *canvas, const char *key, const void *pixels, int width, int height,
                     int pitch);
// A clear image to paint on, which texture_add_painted uses up.
cairo_t *texture_begin_painting(int width, int height);
Texture *texture_add_painted(Canvas *canvas, const char *key, cairo_t *cr);
// Painted the first time, at `scale` pixels to one of the sprite's units.
Texture *texture_of_sprite(Canvas *canvas, const Sprite *sprite, double scale);
// The renderer's coordinates for a spot, from 0 to 1 each way, of a sprite's picture.
SDL_FPoint texture_spot(const Texture *texture, Point spot);

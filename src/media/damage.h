// Finds what differs between two frames. Each drawing call is hashed into the cells of a grid that
// it touches, and a cell whose hash has changed must be drawn again.
#pragma once

#include "media/canvas.h"

#include <SDL_rect.h>

typedef struct Damage Damage;

Damage *damage_new(void);
void damage_free(Damage *damage);
// Everything differs in the next frame.
void damage_forget(Damage *damage);

void damage_begin(Damage *damage, int width, int height);
// `bounds` lies within the frame. An `indivisible` call is redrawn in one piece or not at all: the
// software renderer stretches a clipped texture differently, and turns all of it for every piece.
void damage_add(Damage *damage, SDL_Rect bounds, const void *call, size_t size, bool indivisible);
Redrawn damage_end(Damage *damage);

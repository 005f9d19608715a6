// What Tabletop Simulator asks of images: the grid of a sheet of cards, and the faces of a die.
#pragma once

#include "print/plan.h"

// How many designs go on a full sheet.
int tabletop_sheet_capacity(const PrintOptions *options);
// A PAGE_CARD_GRID for `count` pieces from `first`, with no file name yet.
Page tabletop_sheet(const PrintOptions *options, int first, int count);

// The game's template for a six-sided die is a square of three by three cells.
enum { TABLETOP_DIE_CELLS = 3, TABLETOP_DIE_PIXELS = 1536 };

typedef struct {
    int column, row;    // of its cell
    int turn_x, turn_z; // the rotation that brings it up, in degrees
} TabletopFace;

extern const TabletopFace TABLETOP_FACES[FACE_COUNT];

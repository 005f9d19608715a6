// Where a picture that is laid over a card lets the card show through.
#pragma once

#include "paint/painter.h"

typedef struct {
    double aspect; // its width over its height
    bool is_solid; // but for trifles, such as rounded corners
    // Round its largest clear part, in shares of its sides. Empty if that reaches an edge.
    Area window;
} PictureGaps;

PictureGaps picture_gaps(Painter *painter, const char *path);

// One of the deck's dice as a shaded cube with rounded edges and its own six faces.
#pragma once

#include "base/vector.h"
#include "screens/pieces/pieces.h"

typedef struct {
    Die die;
    Point centre;
    double size;       // of an edge
    Rotation rotation; // as seen, with z out of the screen
    double usual_size; // which its faces are painted for, so that `size` can change freely
    int index;         // tells it from the other cubes in the frame
    bool fleeting;     // as for a Mesh
} DieCube;

// The rotation at which that face is upright and towards the viewer.
Rotation die_cube_showing(int face);
void draw_die_cube(const Pieces *pieces, const DieCube *cube);

// Die faces that show whether they would work, and explain themselves when pointed at.
#pragma once

#include "screens/pieces/pieces.h"

// Bright if it works, struck through if it is stopped, and otherwise dim.
void draw_judged_face(const Pieces *pieces, Rect rect, Die die, int face, Verdict verdict);
// Where a face lies when all six are in a row from the left.
Rect face_place(Rect row, int face);

// All six in a row, each as the situation judges it. Returns how many would work.
int ui_die_faces(const Pieces *pieces, Rect row, Die die, const Situation *situation);

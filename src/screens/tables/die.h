// An ordinary die: pips on a d6, and a number on any other.
#pragma once

#include "screens/pieces/motion.h"

typedef struct {
    int lowest, highest;
    Colour colour;
} NumberDie;

void draw_number_die(Ui *ui, Pose pose, NumberDie die, int value);
// The place where it will land.
void draw_empty_die(Ui *ui, Rect rect, NumberDie die);

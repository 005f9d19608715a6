// Dice thrown onto a table, as rigid cubes that bounce, roll and knock each other aside. The whole
// throw is worked out beforehand, so the side that ends on top is known from the start and can be
// given whichever face the rules rolled. Lengths are in widths of a die, from the table's centre.
#pragma once

#include "base/vector.h"
#include "rules/battle.h"

enum { THROWN_MAX = SIDE_COUNT * ROLLS_MAX, THROW_FRAMES = 76, THROW_IMPACTS_MAX = 64 };

#define TUMBLE_SECONDS 1.25
#define TABLE_WIDTH 7.8
#define TABLE_DEPTH 4.2
// Of a die's rounded edges.
#define DIE_EDGE_RADIUS 0.11

typedef struct {
    Vector centre;
    Rotation rotation; // of a cube whose own top is the side that ends on top, nearly upright
} DiePose;

typedef struct {
    double time;
    double strength; // 0 to 1
    Vector place;
    bool between_dice;
} Impact;

typedef struct {
    DiePose frames[THROW_FRAMES][THROWN_MAX];
    Impact impacts[THROW_IMPACTS_MAX];
    int impact_count;
} DiceThrow;

// Side A's dice come first and from negative x; side B's come from the other end. The same `show`
// gives the same throw.
void dice_throw_make(DiceThrow *throw, const int counts[SIDE_COUNT], Rng show);
// From TUMBLE_SECONDS on, every die lies flat and still.
DiePose dice_throw_pose(const DiceThrow *throw, int die, double seconds);

// Easing, and the path of a thrown die. Nothing here touches the dice that decide a game.
#pragma once

#include "screens/pieces/pieces.h"

// How long a throw takes at normal speed.
#define TUMBLE_SECONDS 0.75

// Each maps 0 to 1 onto 0 to 1, and clamps.
double ease_out(double progress);
double ease_in_out(double progress);

typedef struct {
    Rect rest;   // where it lands
    int sides;   // of the die
    int face;    // that it lands on, from 0
    guint64 cue; // any number: the same one gives the same flight
    double from; // where it is thrown from, in its own widths to the right; may be negative
} Throw;

typedef struct {
    Pose pose;
    int face; // showing at this moment, from 0
} Tumble;

// The die at `progress` from 0 to 1. From 1 on it is at rest on its real face.
Tumble tumble_at(Throw throw, double progress);

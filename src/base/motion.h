// Easing, and the path of a thrown die. Nothing here touches the dice that decide a game.
#pragma once

#include "base/rect.h"

#include <stdint.h>

// How long a throw takes at normal speed.
#define THROW_SECONDS 0.75

// Each maps 0 to 1 onto 0 to 1, and clamps.
double ease_out(double progress);
double ease_in_out(double progress);

// How a piece in motion departs from its place. All zero is at rest.
typedef struct {
    Rect rect;    // where it is shown instead; the picture is stretched rather than painted anew
    double angle; // radians clockwise
    double tilt;  // the same for a piece that lies turned, which is painted so and stays sharp
} Pose;

#define POSE_AT_REST ((Pose){.angle = 0})

typedef struct {
    Rect rest;     // where it lands
    int sides;     // of the die
    int face;      // that it lands on, from 0
    uint64_t seed; // the same one gives the same path
    double from;   // where it is thrown from, in its own widths to the right; may be negative
} DieThrow;

typedef struct {
    Pose pose;
    int face; // showing at this moment, from 0
} ThrownDie;

// The die at `progress` from 0 to 1. From 1 on it is at rest on its real face.
ThrownDie thrown_die_at(DieThrow throw, double progress);

// Vectors and rotations in three dimensions: x to the right, y away or up the screen, z upwards or
// out of the screen. Inline, for the inner loops of tumbling and shading a die.
#pragma once

#include <math.h>

typedef struct {
    double x, y, z;
} Vector;

// A unit quaternion.
typedef struct {
    Vector axis;
    double w;
} Rotation;

#define VECTOR_X ((Vector){1, 0, 0})
#define VECTOR_Y ((Vector){0, 1, 0})
#define VECTOR_Z ((Vector){0, 0, 1})
#define ROTATION_NONE ((Rotation){.w = 1})

static inline Vector vector_scaled(Vector v, double factor) {
    return (Vector){v.x * factor, v.y * factor, v.z * factor};
}

// `a` plus `times` times `b`.
static inline Vector vector_add(Vector a, Vector b, double times) {
    return (Vector){a.x + b.x * times, a.y + b.y * times, a.z + b.z * times};
}

static inline Vector vector_mix(Vector from, Vector to, double amount) {
    return vector_add(vector_scaled(from, 1 - amount), to, amount);
}

static inline double vector_dot(Vector a, Vector b) {
    return a.x * b.x + a.y * b.y + a.z * b.z;
}

static inline Vector vector_cross(Vector a, Vector b) {
    return (Vector){a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}

static inline double vector_length(Vector v) {
    return sqrt(vector_dot(v, v));
}

// Zero stays zero.
static inline Vector vector_unit(Vector v) {
    const double length = vector_length(v);
    return length > 0 ? vector_scaled(v, 1 / length) : v;
}

// Anticlockwise, seen from the tip of the unit vector `axis`.
static inline Rotation rotation_about(Vector axis, double angle) {
    return (Rotation){vector_scaled(axis, sin(angle / 2)), cos(angle / 2)};
}

static inline Rotation rotation_inverse(Rotation rotation) {
    return (Rotation){vector_scaled(rotation.axis, -1), rotation.w};
}

static inline Rotation rotation_then(Rotation first, Rotation second) {
    const Vector cross = vector_cross(second.axis, first.axis);
    return (Rotation){vector_add(vector_add(cross, first.axis, second.w), second.axis, first.w),
                      first.w * second.w - vector_dot(first.axis, second.axis)};
}

static inline Vector rotation_apply(Rotation rotation, Vector v) {
    const Vector twice = vector_scaled(vector_cross(rotation.axis, v), 2);
    return vector_add(vector_add(v, twice, rotation.w), vector_cross(rotation.axis, twice), 1);
}

// By the shorter way round.
static inline Rotation rotation_mix(Rotation from, Rotation to, double amount) {
    const double share = vector_dot(from.axis, to.axis) + from.w * to.w < 0 ? -amount : amount;
    const Vector axis = vector_add(vector_scaled(from.axis, 1 - amount), to.axis, share);
    const double w = from.w * (1 - amount) + to.w * share;
    const double length = sqrt(vector_dot(axis, axis) + w * w);
    return (Rotation){vector_scaled(axis, 1 / length), w / length};
}

enum { CUBE_FACES = 6 };

// Carries the top of a cube to that face. Faces whose numbers add up to 5 are opposite.
static inline Rotation rotation_to_cube_face(int face) {
    const double half = sqrt(0.5);
    const Rotation rotations[CUBE_FACES] = {
        {{0, 0, 0}, 1},       {{0, half, 0}, half},  {{-half, 0, 0}, half},
        {{half, 0, 0}, half}, {{0, -half, 0}, half}, {{0, 1, 0}, 0},
    };
    return rotations[face];
}

#include "state/battle/dice_throw.h"

#include "base/motion.h"

#include <glib.h>

enum { STEPS_A_FRAME = 3, LEVELLING_FRAMES = 9, TRIES = 6 };

static const double STEP = TUMBLE_SECONDS / (THROW_FRAMES - 1) / STEPS_A_FRAME;
// Far weaker than for real dice, whose bounces are too quick to follow.
static const double GRAVITY = 70;
static const double INVERSE_INERTIA = 6; // of a cube of unit mass
// Dice meet each other as upright cylinders, so that none can come to rest on another.
static const double KNOCK_DISTANCE = 1.32;
// Slower meetings neither bounce nor sound.
static const double SOFT_SPEED = 1.6;
static const double LOUDEST_SPEED = 15;
// A die that lands faster than this goes up again with at least this share of its speed.
static const double HOP_SPEED = 6;
static const double HOP_SHARE = 0.64;

typedef struct {
    Vector normal;
    double distance; // from the table's centre
    double bounce, friction;
} Surface;

static const Surface SURFACES[] = {
    {{0, 0, 1}, 0, 0.55, 0.33},
    {{1, 0, 0}, TABLE_WIDTH / 2, 0.7, 0.1},
    {{-1, 0, 0}, TABLE_WIDTH / 2, 0.7, 0.1},
    {{0, 1, 0}, TABLE_DEPTH / 2, 0.7, 0.1},
    {{0, -1, 0}, TABLE_DEPTH / 2, 0.7, 0.1},
};

typedef struct {
    DiePose pose;
    Vector velocity, spin;
    double quiet_until; // one bounce is several contacts, and sounds once
} Body;

typedef struct {
    DiceThrow *throw;
    Body bodies[THROWN_MAX];
    int count;
    double time;
} Tumble;

static double between(Rng *show, double least, double most) {
    return least + (most - least) * rng_unit(show);
}

static Body released(Side side, int index, int count, Rng *show) {
    const double inwards = side == SIDE_A ? 1 : -1;
    // One draw to a statement, since an initialiser's order is the compiler's choice.
    Body body = {0};
    Vector axis;
    body.pose.centre.x = -inwards * (TABLE_WIDTH / 2 - between(show, 0.8, 1.3));
    body.pose.centre.y = ((count - 1) / 2.0 - index) * KNOCK_DISTANCE * 0.98;
    body.pose.centre.z = between(show, 1.5, 2.3);
    body.velocity.x = inwards * between(show, 7, 15);
    body.velocity.y = between(show, -4, 4) - 0.2 * body.pose.centre.y;
    body.velocity.z = between(show, 0, 6);
    axis.x = between(show, -1, 1);
    axis.y = between(show, -1, 1);
    axis.z = between(show, -1, 1);
    body.pose.rotation = rotation_about(vector_unit(axis), between(show, 1, G_PI));
    body.spin = vector_add(vector_scaled(axis, 9), VECTOR_Y, inwards * between(show, 10, 17));
    return body;
}

static void note_impact(Tumble *tumble, Body *body, Vector place, double speed, bool between_dice) {
    DiceThrow *throw = tumble->throw;
    if (speed > SOFT_SPEED && (between_dice || tumble->time >= body->quiet_until) &&
        throw->impact_count < THROW_IMPACTS_MAX) {
        throw->impacts[throw->impact_count++] =
            (Impact){tumble->time, fmin(1, speed / LOUDEST_SPEED), place, between_dice};
        body->quiet_until = tumble->time + 0.06;
    }
}

static Vector velocity_at(const Body *body, Vector arm) {
    return vector_add(body->velocity, vector_cross(body->spin, arm), 1);
}

// The impulse along `direction` that changes the speed of the point at `arm` by one.
static double mass_at(Vector arm, Vector direction) {
    const Vector lever = vector_cross(arm, direction);
    return 1 / (1 + INVERSE_INERTIA * vector_dot(lever, lever));
}

static void push(Body *body, Vector arm, Vector direction, double impulse) {
    body->velocity = vector_add(body->velocity, direction, impulse);
    body->spin = vector_add(body->spin, vector_cross(arm, direction), impulse * INVERSE_INERTIA);
}

// `corner` leads from the die's centre to that of the ball which rounds one of its corners.
static void meet_surface(Tumble *tumble, Body *body, Vector corner, const Surface *surface) {
    const Vector normal = surface->normal;
    const Vector arm = vector_add(corner, normal, -DIE_EDGE_RADIUS);
    const Vector place = vector_add(body->pose.centre, arm, 1);
    const double depth = -(vector_dot(place, normal) + surface->distance);
    if (depth <= 0) {
        return;
    }
    body->pose.centre = vector_add(body->pose.centre, normal, depth / 2);
    const double speed = -vector_dot(velocity_at(body, arm), normal);
    if (speed <= 0) {
        return;
    }
    note_impact(tumble, body, place, speed, false);
    const double impulse =
        speed * (1 + surface->bounce * (speed > SOFT_SPEED)) * mass_at(arm, normal);
    push(body, arm, normal, impulse);
    const Vector velocity = velocity_at(body, arm);
    const Vector slip = vector_add(velocity, normal, -vector_dot(velocity, normal));
    const Vector along = vector_unit(slip);
    push(body, arm, along,
         -fmin(vector_length(slip) * mass_at(arm, along), surface->friction * impulse));
}

static void meet_die(Tumble *tumble, Body *a, Body *b) {
    const Vector apart = vector_add(b->pose.centre, a->pose.centre, -1);
    const double overlap = KNOCK_DISTANCE - vector_length(apart);
    if (overlap <= 0) {
        return;
    }
    const Vector normal = vector_unit((Vector){apart.x, apart.y, 0});
    a->pose.centre = vector_add(a->pose.centre, normal, -overlap / 3);
    b->pose.centre = vector_add(b->pose.centre, normal, overlap / 3);
    const Vector closing = vector_add(a->velocity, b->velocity, -1);
    const double speed = vector_dot(closing, normal);
    if (speed > 0) {
        note_impact(tumble, a, vector_mix(a->pose.centre, b->pose.centre, 0.5), speed * 1.5, true);
        // Off centre, as corners would meet, so that a knock also turns them.
        const Vector arm = {-0.12 * normal.y, 0.12 * normal.x, 0.1};
        push(a, arm, normal, -0.95 * speed);
        push(b, arm, normal, 0.95 * speed);
    }
}

static void move_body(Tumble *tumble, Body *body) {
    // Drag sets in late, to have them still in time.
    const double kept = 1 - STEP * 9 * ease_in_out((tumble->time / TUMBLE_SECONDS - 0.55) / 0.4);
    body->spin = vector_scaled(body->spin, kept);
    body->velocity = (Vector){body->velocity.x * kept, body->velocity.y * kept,
                              body->velocity.z - GRAVITY * STEP};
    body->pose.centre = vector_add(body->pose.centre, body->velocity, STEP);
    body->pose.rotation =
        rotation_then(body->pose.rotation,
                      rotation_about(vector_unit(body->spin), vector_length(body->spin) * STEP));
    const double falling = -body->velocity.z;
    const double reach = 0.5 - DIE_EDGE_RADIUS;
    for (int i = 0; i < 8; i++) {
        const Vector own = {i & 1 ? reach : -reach, i & 2 ? reach : -reach, i & 4 ? reach : -reach};
        const Vector corner = rotation_apply(body->pose.rotation, own);
        for (size_t s = 0; s < G_N_ELEMENTS(SURFACES); s++) {
            // No corner is as far as 1 from the centre.
            if (vector_dot(body->pose.centre, SURFACES[s].normal) + SURFACES[s].distance < 1) {
                meet_surface(tumble, body, corner, &SURFACES[s]);
            }
        }
    }
    // A corner turns most of a fall into spin, which from above hardly looks like a bounce.
    if (falling > HOP_SPEED && body->velocity.z > 1 - falling) {
        body->velocity.z = fmax(body->velocity.z, HOP_SHARE * falling);
    }
}

static void step(Tumble *tumble) {
    tumble->time += STEP;
    for (int i = 0; i < tumble->count; i++) {
        move_body(tumble, &tumble->bodies[i]);
        for (int j = 0; j < i; j++) {
            meet_die(tumble, &tumble->bodies[i], &tumble->bodies[j]);
        }
    }
}

// Of the 24 ways to label a cube that lies so, the one with its top uppermost and most upright.
static Rotation upright_labelling(Rotation lying) {
    Rotation best = ROTATION_NONE;
    double best_score = -INFINITY;
    for (int i = 0; i < CUBE_FACES * 4; i++) {
        const Rotation labelling =
            rotation_then(rotation_about(VECTOR_Z, i % 4 * G_PI / 2), rotation_to_cube_face(i / 4));
        const Rotation whole = rotation_then(labelling, lying);
        const double score =
            100 * rotation_apply(whole, VECTOR_Z).z + rotation_apply(whole, VECTOR_Y).y;
        if (score > best_score) {
            best_score = score;
            best = labelling;
        }
    }
    return best;
}

// Labels the die, and eases it exactly flat at the end. Returns how far from flat it was.
static double finish(DiceThrow *throw, int die) {
    const DiePose *last = &throw->frames[THROW_FRAMES - 1][die];
    const Rotation labelling = upright_labelling(last->rotation);
    const Rotation lying = rotation_then(labelling, last->rotation);
    const Vector right = rotation_apply(lying, VECTOR_X);
    const DiePose flat = {{last->centre.x, last->centre.y, 0.5},
                          rotation_about(VECTOR_Z, atan2(right.y, right.x))};
    for (int frame = 0; frame < THROW_FRAMES; frame++) {
        DiePose *pose = &throw->frames[frame][die];
        const double level = ease_in_out(1 - (THROW_FRAMES - 1.0 - frame) / LEVELLING_FRAMES);
        pose->centre = vector_mix(pose->centre, flat.centre, level);
        pose->rotation =
            rotation_mix(rotation_then(labelling, pose->rotation), flat.rotation, level);
    }
    return 1 - rotation_apply(lying, VECTOR_Z).z;
}

// False if a die was still tipping over when the time ran out.
static bool try_throw(DiceThrow *throw, const int counts[SIDE_COUNT], Rng *show) {
    Tumble tumble = {.throw = throw};
    throw->impact_count = 0;
    for (Side side = SIDE_A; side < SIDE_COUNT; side++) {
        for (int i = 0; i < counts[side]; i++) {
            tumble.bodies[tumble.count++] = released(side, i, counts[side], show);
        }
    }
    for (int frame = 0; frame < THROW_FRAMES; frame++) {
        for (int i = 0; i < STEPS_A_FRAME && frame > 0; i++) {
            step(&tumble);
        }
        for (int die = 0; die < tumble.count; die++) {
            throw->frames[frame][die] = tumble.bodies[die].pose;
        }
    }
    bool settled = true;
    for (int die = 0; die < tumble.count; die++) {
        settled &= finish(throw, die) < 0.02;
    }
    return settled;
}

void dice_throw_make(DiceThrow *throw, const int counts[SIDE_COUNT], Rng show) {
    for (int i = 0; i < TRIES && !try_throw(throw, counts, &show); i++) {
    }
}

DiePose dice_throw_pose(const DiceThrow *throw, int die, double seconds) {
    const double at = CLAMP(seconds / TUMBLE_SECONDS, 0, 1) * (THROW_FRAMES - 1);
    const int frame = MIN((int)at, THROW_FRAMES - 2);
    const DiePose *from = &throw->frames[frame][die];
    const DiePose *to = &throw->frames[frame + 1][die];
    return (DiePose){vector_mix(from->centre, to->centre, at - frame),
                     rotation_mix(from->rotation, to->rotation, at - frame)};
}

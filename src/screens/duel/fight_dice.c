// The dice as cubes: set down, picked up, thrown across the table and gathered again.
#include "paint/fight_art.h"
#include "screens/duel/fight.h"

#include <stdlib.h>

// The table is seen from this far off the vertical, in radians.
static const double VIEW_TILT = 0.36;
// A die looks larger by this share for each of its widths that it rises.
static const double NEARNESS = 0.11;
static const double DIMMED = 0.42;

typedef struct {
    DieCube cube;
    Side side;
    Point ground;  // under it
    double height; // above the table, in its own widths
    double opacity;
} ShownDie;

// As it lies in its place, turned a little to show that it is solid.
static ShownDie in_place(const Fight *fight, Side side, int index, int face) {
    const Rect place = fight->places[side][index];
    const Rotation view =
        rotation_then(rotation_about(VECTOR_Y, -0.2 * fight_outwards(fight, side)),
                      rotation_about(VECTOR_X, -0.26));
    return (ShownDie){{fight->dice[side][index], rect_centre(place), place.w * 0.86,
                       rotation_then(die_cube_showing(face), view), fight->die_size,
                       .index = side * ROLLS_MAX + index},
                      side,
                      rect_centre(rect_moved(place, 0, place.h * 0.12)),
                      .opacity = 1};
}

// `die` at that moment of the throw, in which it is the `thrown`th.
static ShownDie in_throw(const Fight *fight, ShownDie die, int thrown, int face, double seconds) {
    DiePose pose = dice_throw_pose(&fight->page->playback->throw, thrown, seconds);
    if (fight->page->left != SIDE_A) {
        pose.centre.x *= -1;
        pose.rotation.axis.y *= -1;
        pose.rotation.axis.z *= -1;
    }
    const Vector at = pose.centre;
    const Point middle = rect_centre(rect_moved(fight->felt, 0, fight->title.h * 0.6));
    const double unit = fight->die_size;
    die.height = fmax(0, at.z - 0.5);
    die.ground = (Point){middle.x + at.x * unit, middle.y - at.y * cos(VIEW_TILT) * unit};
    die.cube.centre = (Point){die.ground.x, die.ground.y - at.z * sin(VIEW_TILT) * unit};
    die.cube.size = unit * (1 + NEARNESS * die.height);
    die.cube.fleeting = true;
    // Each is seen from the middle of the table, which gives the look of perspective.
    const Rotation view = rotation_then(rotation_about(VECTOR_X, -VIEW_TILT - 0.05 * at.y),
                                        rotation_about(VECTOR_Y, 0.06 * at.x));
    die.cube.rotation = rotation_then(rotation_then(die_cube_showing(face), pose.rotation), view);
    return die;
}

static ShownDie between(ShownDie from, const ShownDie *to, double amount) {
    from.cube.centre = point_mix(from.cube.centre, to->cube.centre, amount);
    from.cube.size += (to->cube.size - from.cube.size) * amount;
    from.cube.rotation = rotation_mix(from.cube.rotation, to->cube.rotation, amount);
    from.cube.fleeting |= to->cube.fleeting;
    from.ground = point_mix(from.ground, to->ground, amount);
    from.height += (to->height - from.height) * amount;
    return from;
}

static ShownDie lifted(ShownDie die, double height) {
    die.height += height;
    die.cube.centre.y -= height * sin(VIEW_TILT) * die.cube.size;
    die.cube.size *= 1 + NEARNESS * height;
    return die;
}

// It tumbles out of the symbol that gives it to the side, or out of the mainline.
static ShownDie hopping(const Fight *fight, ShownDie die, int index) {
    const Playback *playback = fight->page->playback;
    const double progress =
        CLAMP((playback->elapsed - prepare_hop_time(index)) / HOP_SECONDS, 0, 1);
    const SymbolSet symbols = playback_die_symbols(playback, die.side, die.cube.die);
    ShownDie start = die;
    start.cube.centre = rect_centre(fight->stacks[die.side].mainline);
    if (symbols != 0) {
        const Stack stack = playback_position(playback).armies[die.side].stack;
        const Symbol symbol = symbols_first(symbols);
        const int place = stack_symbol_source(&playback->record->deck->rules, &stack, symbol);
        start.cube.centre = fight_symbol_place(fight, die.side, place, symbol);
    }
    start.ground = start.cube.centre;
    start.cube.size *= 0.45;
    const double along = progress * (1.5 - 0.5 * progress);
    die = lifted(between(start, &die, along), 6 * progress * (1 - progress));
    die.cube.rotation =
        rotation_then(die.cube.rotation,
                      rotation_about(VECTOR_Y, fight_outwards(fight, die.side) * 4 * (1 - along)));
    die.cube.fleeting = progress < 1;
    die.opacity = fmin(8 * progress, 1 - (1 - die.opacity) * progress * progress);
    return die;
}

// Shaken in the hand, from `progress` 0 to 1.
static ShownDie rattled(ShownDie die, double progress) {
    const double force = sin(progress * G_PI);
    const double phase = progress * 5 * G_PI + die.cube.index * 2;
    die.cube.centre.y += force * sin(phase) * die.cube.size * 0.1;
    die.cube.rotation =
        rotation_then(die.cube.rotation, rotation_about(VECTOR_X, force * cos(phase) * 0.4));
    return die;
}

static ShownDie before_the_roll(const Fight *fight, Side side, int index) {
    const Playback *playback = fight->page->playback;
    const Die kind = fight->dice[side][index];
    const Situation situation = playback_situation(playback, side);
    const bool idle = die_working_face(&playback->record->deck->rules.dice, kind, &situation) < 0;
    // An idle die never shows what it rolled, so it never turns.
    ShownDie die =
        in_place(fight, side, index, idle ? 0 : playback_resting_face(playback, side, kind));
    die.opacity = idle ? DIMMED : 1;
    return playback->stage == FIGHT_PREPARE ? hopping(fight, die, index) : die;
}

// `thrown` is its place among the dice of the throw.
static ShownDie after_the_roll(const Fight *fight, Side side, int index, int thrown) {
    const Playback *playback = fight->page->playback;
    const DieScript *script = &fight->script.dice[side][index];
    const int face = fight->report.sides[side].rolls[index].face;
    const double progress = playback_progress(playback);
    const double picked_up = ease_in_out(playback->elapsed / (PICK_UP_SECONDS * 0.75));
    if (script->fate == FATE_IDLE) {
        ShownDie die = before_the_roll(fight, side, index);
        die.opacity *= playback->stage == FIGHT_THROW    ? 1 - picked_up
                       : playback->stage == FIGHT_GATHER ? progress
                                                         : 1;
        return die;
    }
    ShownDie die = in_place(fight, side, index, face);
    if (playback->stage == FIGHT_THROW) {
        die = in_throw(fight, die, thrown, face, playback->elapsed - PICK_UP_SECONDS);
        if (playback->elapsed >= PICK_UP_SECONDS) {
            return die;
        }
        return rattled(between(before_the_roll(fight, side, index), &die, picked_up),
                       playback->elapsed / PICK_UP_SECONDS);
    }
    if (playback->stage == FIGHT_GATHER) {
        const ShownDie landed = in_throw(fight, die, thrown, face, TUMBLE_SECONDS);
        // The further it goes the higher, so that dice pass over each other.
        const double height = 0.45 * point_distance(landed.ground, die.ground) / fight->die_size;
        return lifted(between(landed, &die, ease_in_out(progress)), height * sin(progress * G_PI));
    }
    // It jumps as it lets fly, and goes dull if that came to nothing.
    const double jump = (fight->script_time - script->leaves + 0.1) / 0.3;
    if (script->fate >= FATE_STOPPED && jump > 0 && jump < 1) {
        die = lifted(die, 0.7 * sin(jump * G_PI));
    }
    if (script->fate <= FATE_STOPPED) {
        die.opacity = 1 - (1 - DIMMED) * fight_verdict_shown(fight, side, index);
    }
    return die;
}

// The glow in the side's colour says whose die it is while they are mixed up.
static void draw_shadow(const Fight *fight, const ShownDie *die) {
    enum { LEVELS = 6 }; // of darkness: each is painted once, which is quicker than fading one
    const Playback *playback = fight->page->playback;
    const bool loose = playback->stage == FIGHT_THROW && die->opacity == 1;
    const double size =
        round(1.95 * (loose ? fight->die_size : fight->places[die->side][0].w * 0.8));
    const double darkness = round(LEVELS * die->opacity / (1 + 0.7 * die->height)) / LEVELS;
    const Point centre = {die->ground.x + size * 0.05 * die->height, die->ground.y};
    if (darkness > 0) {
        draw_fight_art(fight->page->ui, square_at(centre, size), "shadow", paint_die_shadow,
                       colour_faded(fight->page->colours[die->side], darkness), 0);
    }
}

static int compare_nearness(const void *a, const void *b) {
    const ShownDie *dice[] = {a, b};
    double nearness[2];
    for (int i = 0; i < 2; i++) {
        nearness[i] = dice[i]->height + dice[i]->ground.y / dice[i]->cube.usual_size * VIEW_TILT;
    }
    return (nearness[0] > nearness[1]) - (nearness[0] < nearness[1]);
}

void fight_dice(const Fight *fight) {
    Ui *ui = fight->page->ui;
    ShownDie dice[THROWN_MAX];
    int count = 0;
    int thrown = 0;
    for (Side side = SIDE_A; side < SIDE_COUNT; side++) {
        for (int i = 0; i < fight->counts[side]; i++) {
            dice[count++] = fight->rolled ? after_the_roll(fight, side, i, thrown)
                                          : before_the_roll(fight, side, i);
            dice[count - 1].opacity *= fight->dice_opacity;
            thrown += fight->script.dice[side][i].fate != FATE_IDLE;
        }
    }
    qsort(dice, count, sizeof *dice, compare_nearness);
    ui_clip_begin(ui, fight->felt);
    for (int i = 0; i < count; i++) {
        draw_shadow(fight, &dice[i]);
    }
    ui_clip_end(ui);
    for (int i = 0; i < count; i++) {
        if (dice[i].opacity > 0) {
            ui_fade_begin(ui, dice[i].opacity);
            draw_die_cube(&fight->page->pieces, &dice[i].cube);
            ui_fade_end(ui);
        }
    }
}

// What flies from each die to its target, and what happens when it gets there.
#include "paint/fight_art.h"
#include "screens/duel/fight.h"

static const Colour WHITE = {1, 1, 1, 1};
static const double BURST_SECONDS = 0.52;

typedef struct {
    const Fight *fight;
    Ui *ui;
    const Roll *roll;
    DieScript script;
    Point from, to;
    double size; // of what flies
    Colour colour;
    double age; // in seconds since it arrived
    Rng show;
} Strike;

static void draw_dot(Ui *ui, Point centre, double radius, Colour colour) {
    // Whole sizes share their textures.
    ui_box(ui, square_at(centre, 2 * round(radius)), round(radius), colour);
}

static Point point_out(Point from, double angle, double distance) {
    return (Point){from.x + cos(angle) * distance, from.y + sin(angle) * distance};
}

static Point target(const Fight *fight, Side side, int index) {
    const DieFate fate = fight->script.dice[side][index].fate;
    if (fate == FATE_STOPPED) {
        const Roll *roll = &fight->report.sides[side].rolls[index];
        return fight_symbol_place(fight, roll->cause_side, roll->cause_place, roll->cause);
    }
    // In shares of the card. A heal goes to where the hit that it cancels has landed.
    const Point spot = fate == FATE_KILLS    ? (Point){0.5, 0.4}
                       : fate == FATE_WASTED ? (Point){0.52 + 0.3 * (index - 1), 0.55}
                                             : (Point){0.25, 0.27};
    const Rect card = fight->stacks[fate == FATE_HEALS ? side : side_other(side)].mainline;
    return (Point){card.x + card.w * spot.x, card.y + card.h * spot.y};
}

// A blow gathers speed, an arrow is lobbed and a spell weaves.
static Point flight_at(const Strike *strike, double progress) {
    const Die die = strike->roll->die;
    const double along = progress * (0.35 + 0.65 * progress);
    const double lift = die == DIE_RANGED ? 0.3 : die == DIE_MELEE ? 0.07 : 0.16;
    const double weave = die == DIE_MAGIC ? 0.07 * sin(along * 5 * G_PI) : 0;
    Point point = point_mix(strike->from, strike->to, along);
    point.y -= (lift + weave) * sin(along * G_PI) * point_distance(strike->from, strike->to);
    return point;
}

static void draw_missile(const Strike *strike, Point centre, double angle) {
    if (strike->roll->effect == EFFECT_HEAL) {
        draw_symbol(&strike->fight->page->pieces, square_at(centre, round(strike->size * 0.62)),
                    SYMBOL_HEAL);
    } else {
        draw_fight_art(strike->ui, square_at(centre, strike->size), "hit", paint_flying_hit,
                       strike->colour, angle);
    }
}

// The symbol rises from its card to meet the hit.
static void draw_stopper(const Strike *strike, double opacity) {
    ui_fade_begin(strike->ui, opacity);
    draw_fight_art(strike->ui, square_at(strike->to, round(strike->size * 1.7)), "shadow",
                   paint_die_shadow, WHITE, 0);
    draw_symbol(&strike->fight->page->pieces, square_at(strike->to, strike->size),
                strike->roll->cause);
    ui_fade_end(strike->ui);
}

static void flying(const Strike *strike) {
    enum { TRAIL = 44 };
    const double progress = 1 + strike->age / (strike->script.arrives - strike->script.leaves);
    for (int i = TRAIL; i > 0; i--) {
        const double fresh = 1 - (double)i / (TRAIL + 1);
        const double then = progress - 0.3 * (1 - fresh);
        if (then > 0) {
            draw_dot(
                strike->ui, flight_at(strike, then), strike->size * 0.2 * fresh,
                colour_faded(colour_mix(strike->colour, WHITE, 0.6 * fresh * fresh), 0.4 * fresh));
        }
    }
    if (strike->script.fate == FATE_STOPPED && progress > 0.6) {
        draw_stopper(strike, ease_out((progress - 0.6) / 0.3));
    }
    draw_missile(strike, flight_at(strike, progress), progress * 5);
}

// The way that it flew. Only its end shows unless it is `whole`, so as not to cross the words.
static void trace(const Strike *strike, bool whole) {
    const int dots = (int)(point_distance(strike->from, strike->to) / 10);
    for (int i = 0; i < dots; i++) {
        const Point at = flight_at(strike, (double)i / dots);
        const double clear = fmin(point_distance(at, strike->from), point_distance(at, strike->to));
        if (clear > strike->size * 0.4 && (whole || !rect_contains(strike->fight->felt, at))) {
            draw_dot(strike->ui, at, 3, theme.background);
            draw_dot(strike->ui, at, 2, colour_mix(strike->colour, WHITE, 0.3));
        }
    }
}

static void draw_shock_ring(const Strike *strike, double progress, Colour colour) {
    const double radius = 3 * round(strike->size * (0.3 + 0.8 * ease_out(progress)) / 3);
    ui_outline(strike->ui, square_at(strike->to, 2 * radius), radius, 2 + round(6 * (1 - progress)),
               colour_faded(colour, 1 - progress));
}

static void draw_shard(Ui *ui, Point centre, double turn, double length, Colour colour) {
    const Point corners[] = {point_out(centre, turn, length),
                             point_out(centre, turn + 2.3, length * 0.6),
                             point_out(centre, turn - 2.3, length * 0.6)};
    ui_polygon(ui, corners, G_N_ELEMENTS(corners), colour);
}

// The pieces are thrown back the way that it came, and fall.
static void breaking(Strike *strike, double progress) {
    enum { SHARDS = 12 };
    Ui *ui = strike->ui;
    const double back = strike->from.x < strike->to.x ? G_PI : 0;
    draw_stopper(strike, 3 * (1 - progress));
    draw_shock_ring(strike, progress, WHITE);
    ui_fade_begin(ui, 4 * (1 - progress));
    for (int i = 0; i < SHARDS; i++) {
        const double angle = back + 3.2 * ((i + rng_unit(&strike->show)) / SHARDS - 0.5);
        const double speed = strike->size * (0.7 + 1.3 * rng_unit(&strike->show));
        const double length = strike->size * (0.15 + 0.14 * rng_unit(&strike->show));
        const double turn = angle + progress * (i % 2 ? 7 : -5);
        Point centre =
            point_out(strike->to, angle, strike->size * 0.4 + speed * ease_out(progress));
        centre.y += strike->size * 0.9 * progress * progress;
        // With a dark edge, to show on any card.
        draw_shard(ui, centre, turn, length + 5, theme.background);
        draw_shard(ui, centre, turn, length, colour_mix(strike->colour, WHITE, i % 3 * 0.25));
    }
    ui_fade_end(ui);
}

static void landing(Strike *strike, double progress) {
    enum { SPARKS = 18 };
    draw_shock_ring(strike, progress, WHITE);
    for (int i = 0; i < SPARKS; i++) {
        const double angle = 2 * G_PI * (i + rng_unit(&strike->show)) / SPARKS;
        const double speed = strike->size * (0.7 + 1.2 * rng_unit(&strike->show));
        draw_dot(strike->ui, point_out(strike->to, angle, speed * ease_out(progress)),
                 strike->size * 0.1 * (1 - progress), i % 2 ? WHITE : strike->colour);
    }
}

static void mending(Strike *strike, double progress) {
    enum { CROSSES = 9 };
    draw_shock_ring(strike, 1 - progress, colour_mix(strike->colour, WHITE, 0.6));
    for (int i = 0; i < CROSSES; i++) {
        const double across = strike->size * 1.7 * ((i + 0.5) / CROSSES - 0.5);
        const double risen = strike->size * (rng_unit(&strike->show) - 0.7 + 0.9 * progress);
        const double size = strike->size * 0.26 * sin(progress * G_PI);
        const Rect cross = square_at((Point){strike->to.x + across, strike->to.y - risen}, size);
        const Colour colour = colour_mix(strike->colour, WHITE, i % 2 ? 1 : 0.5);
        ui_box(strike->ui, rect_inset(cross, size / 3, 0), 0, colour);
        ui_box(strike->ui, rect_inset(cross, 0, size / 3), 0, colour);
    }
}

// What stays on the card until the round is over. A killing hit leaves the card's own slash.
static void mark(const Strike *strike, Side side) {
    const Fight *fight = strike->fight;
    double opacity = strike->script.fate == FATE_HEALS;
    if (strike->script.fate == FATE_HEALED) {
        const double mended = round_script_arrival(&fight->script, side_other(side), FATE_HEALS);
        opacity = 1 - ease_in_out((fight->script_time - mended) / BURST_SECONDS);
    } else if (strike->script.fate == FATE_WASTED) {
        opacity = 1 - 0.45 * ease_in_out(strike->age / BURST_SECONDS);
    }
    ui_fade_begin(strike->ui, opacity);
    draw_missile(strike, strike->to, 0);
    ui_fade_end(strike->ui);
}

static void draw_strike(const Fight *fight, Side side, int index) {
    const Roll *roll = &fight->report.sides[side].rolls[index];
    const DieScript script = fight->script.dice[side][index];
    Strike strike = {
        fight,
        fight->page->ui,
        roll,
        script,
        .from = rect_centre(fight->places[side][index]),
        .to = target(fight, side, index),
        .size = round(fight->die_size),
        .colour = colour_of_rgb(fight->page->pieces.deck->dice[roll->die].colour),
        .age = fight->script_time - script.arrives,
        .show = rng_seeded(fight->report.number * THROWN_MAX + side * ROLLS_MAX + index, RNG_SHOW)};
    if (strike.age < 0) {
        flying(&strike);
        return;
    }
    const bool pointed_at = ui_pointer_in(strike.ui, fight->places[side][index]);
    if (pointed_at || fight->page->playback->reduced_motion) {
        trace(&strike, pointed_at);
    }
    mark(&strike, side);
    if (strike.age < BURST_SECONDS) {
        (script.fate == FATE_STOPPED ? breaking
         : script.fate == FATE_HEALS ? mending
                                     : landing)(&strike, strike.age / BURST_SECONDS);
    }
}

void fight_strikes(const Fight *fight) {
    const FightStage stage = fight->page->playback->stage;
    if (!ui_is_painting(fight->page->ui) || (stage != FIGHT_VERDICT && stage != FIGHT_SUMMARY)) {
        return;
    }
    for (DieFate fate = FATE_STOPPED; fate <= FATE_WASTED; fate++) {
        for (int i = 0; i < THROWN_MAX; i++) {
            const DieScript *script = &fight->script.dice[i / ROLLS_MAX][i % ROLLS_MAX];
            if (script->fate == fate && fight->script_time >= script->leaves) {
                draw_strike(fight, i / ROLLS_MAX, i % ROLLS_MAX);
            }
        }
    }
}

// One side's stack during the fight: dealt, struck, losing its mainline and gaining the raised.
#include "paint/fight_art.h"
#include "screens/duel/fight.h"

static const Colour killed_colour = {0.72, 0.11, 0.1, 1};
static const Colour saved_colour = {0.12, 0.36, 0.68, 1};
static const Colour killed_shade = {0.1, 0.02, 0.02, 0.38};

// The stack in one stage of the playback.
typedef struct {
    const DuelPage *page;
    const Fight *fight;
    Side side;
    StackLayout layout;
    Stack stack;
    double progress;
} ShownStack;

Point fight_symbol_place(const Fight *fight, Side side, int place, Symbol symbol) {
    const Stack stack = playback_position(fight->page->playback).armies[side].stack;
    const Rect card = stack_layout_place(&fight->stacks[side], place);
    const Rect shown = (place == 0 ? card_symbol_place : strip_symbol_place)(
        &fight->page->pieces, card, stack.cards[place], symbol);
    return rect_centre(rect_is_empty(shown) ? card : shown);
}

// It is pressed on `age` seconds ago.
static void draw_stamp(const ShownStack *shown, const char *words, Colour colour, double age) {
    Ui *ui = shown->page->ui;
    const Rect card = shown->layout.mainline;
    const double pressed = ease_out(age / 0.15);
    const double height = round(fmax(28, card.h * 0.105));
    const Rect band =
        rect_centred(rect_moved(card, 0, -card.h * 0.1 - 10 * (1 - pressed)), height * 2.9, height);
    ui_fade_begin(ui, pressed);
    ui_box(ui, band, RADIUS, colour);
    ui_outline(ui, band, RADIUS, 2, theme.text);
    ui_text(ui, band, words, centred(sized(TEXT_DISPLAY, round(height * 0.66))));
    ui_fade_end(ui);
}

// A killed card is cut from the bottom left of this to the top right.
static Rect cut_place(Rect card) {
    return (Rect){card.x, card.y + round(card.h * 0.24), card.w, round(card.h * 0.32)};
}

static void draw_killed(const ShownStack *shown, double age) {
    Ui *ui = shown->page->ui;
    const Rect card = shown->layout.mainline;
    const Rect cut = cut_place(card);
    ui_box(ui, card, card_radius(card.w), colour_faded(killed_shade, ease_out(age / 0.3)));
    ui_clip_begin(ui, (Rect){cut.x, cut.y, cut.w * ease_out(age / 0.14), cut.h});
    draw_fight_art(ui, cut, "slash", paint_slash, killed_colour, 0);
    ui_clip_end(ui);
    draw_stamp(shown, "Killed", killed_colour, age - 0.28);
}

// Seconds since the latest hit landed on the side's mainline.
static double since_struck(const Fight *fight, Side side) {
    double age = INFINITY;
    for (int i = 0; i < ROLLS_MAX; i++) {
        const DieScript *die = &fight->script.dice[side_other(side)][i];
        if (die->fate > FATE_STOPPED && die->fate != FATE_HEALS &&
            fight->script_time >= die->arrives) {
            age = fmin(age, fight->script_time - die->arrives);
        }
    }
    return age;
}

// From 0 to 1 and back, as one of the side's dice lets fly at the enemy.
static double lunge(const Fight *fight, Side side) {
    double most = 0;
    for (int i = 0; i < ROLLS_MAX; i++) {
        const DieScript *die = &fight->script.dice[side][i];
        const double age = fight->script_time - die->leaves + 0.1;
        if (die->fate >= FATE_STOPPED && die->fate != FATE_HEALS) {
            most = fmax(most, ease_out(age / 0.1) - ease_in_out((age - 0.1) / 0.25));
        }
    }
    return most;
}

// The symbols that give the side a die which is coming out, or which is pointed at.
static SymbolSet giving_symbols(const Fight *fight, Side side) {
    const Playback *playback = fight->page->playback;
    SymbolSet symbols = 0;
    for (int i = 0; i < fight->counts[side] && !fight->rolled; i++) {
        if (playback->stage == FIGHT_PREPARE ||
            ui_pointer_in(fight->page->ui, fight->places[side][i])) {
            symbols |= playback_die_symbols(playback, side, fight->dice[side][i]);
        }
    }
    return symbols;
}

static void standing(ShownStack *shown) {
    const Fight *fight = shown->fight;
    const Playback *playback = shown->page->playback;
    Ui *ui = shown->page->ui;
    const double struck = fmin(1, since_struck(fight, shown->side) / 0.35);
    Rect *card = &shown->layout.mainline;
    const double shake = (1 - struck) * (1 - struck) * cos(struck * 5 * G_PI);
    card->x += round(fight_outwards(fight, shown->side) * 14 * (shake - lunge(fight, shown->side)));
    const SymbolSet giving = giving_symbols(fight, shown->side);
    SymbolSet lit[STACK_MAX];
    for (int place = 0; place < STACK_MAX; place++) {
        lit[place] = giving;
    }
    playback_causes(playback, shown->side, lit);
    ui_stack(&shown->page->pieces, &shown->layout, &shown->stack, lit);
    ui_box(ui, *card, card_radius(card->w), (Colour){1, 1, 1, 0.7 * fmax(0, 1 - 3 * struck)});
    if (playback->stage != FIGHT_VERDICT && playback->stage != FIGHT_SUMMARY) {
        return;
    }
    const double killed = round_script_arrival(&fight->script, side_other(shown->side), FATE_KILLS);
    const double healed = round_script_arrival(&fight->script, shown->side, FATE_HEALS);
    if (fight->script_time >= killed) {
        draw_killed(shown, fight->script_time - killed);
    } else if (isinf(killed) && fight->script_time >= healed) {
        draw_stamp(shown, "Saved", saved_colour, fight->script_time - healed - 0.28);
    }
}

// The back of that place's card, which shows while the one on top of it turns.
static void draw_beneath(const ShownStack *shown, const StackLayout *layout, int place,
                         double turn) {
    if (place < shown->stack.count && turn > 0 && turn < 1) {
        Ui *ui = shown->page->ui;
        const Rect card = rect_moved(layout->mainline, 0, place * layout->strip_height);
        const Rect above_strip = {card.x, card.y, card.w, card.h - layout->strip_height};
        ui_clip_begin(ui, above_strip);
        draw_card(&shown->page->pieces, card, shown->stack.cards[place], CARD_BACK, POSE_AT_REST);
        ui_box(ui, card, card_radius(card.w), colour_faded(theme.background, 0.5));
        ui_clip_end(ui);
    }
}

// The stack slides in face down, its supports are drawn out one by one, and the top card turns up.
static void revealing(const ShownStack *shown) {
    const Pieces *pieces = &shown->page->pieces;
    const double time = fight_reveal_time(shown->page->playback);
    const Rect card = shown->layout.mainline;
    for (int place = shown->stack.count - 1; place > 0; place--) {
        const double slid = ease_out((time - reveal_deal_time(place, shown->stack.count)) / 0.22);
        const Rect strip = stack_layout_place(&shown->layout, place);
        if (slid > 0) {
            draw_strip(pieces, rect_moved(strip, 0, -(1 - slid) * strip.h),
                       shown->stack.cards[place]);
        }
    }
    const double turn = ease_in_out((time - reveal_flip_time(shown->side)) / FLIP_SECONDS);
    draw_beneath(shown, &shown->layout, 1, turn);
    const double away = fight_outwards(shown->fight, shown->side) * (1 - ease_out(time / 0.3));
    draw_card_flipping(pieces, card, shown->stack.cards[0], CARD_BACK, turn,
                       (Pose){.rect = rect_moved(card, away * card.w * 1.1, 0)});
}

// What lay under the mainline, moved up by `lift` of a strip, with its top card turned by `turn`.
static void draw_remaining(const ShownStack *shown, double lift, double turn) {
    if (shown->stack.count < 2) {
        return;
    }
    StackLayout layout = shown->layout;
    layout.mainline.y -= lift * layout.strip_height;
    draw_supports(&shown->page->pieces, &layout, &shown->stack, 2);
    draw_beneath(shown, &layout, 2, turn);
    draw_card_flipping(&shown->page->pieces, shown->layout.mainline, shown->stack.cards[1],
                       CARD_BACK, turn,
                       (Pose){.rect = rect_moved(layout.mainline, 0, layout.strip_height)});
}

static void draw_killed_part(const ShownStack *shown, Rect card, Rect part) {
    Ui *ui = shown->page->ui;
    ui_clip_begin(ui, part);
    draw_card(&shown->page->pieces, card, shown->stack.cards[0], CARD_FRONT, POSE_AT_REST);
    ui_box(ui, card, card_radius(card.w), killed_shade);
    ui_clip_end(ui);
}

// The card above or below the cut. It is clipped row by row, which saves painting it again.
static void draw_half(const ShownStack *shown, Rect card, bool upper) {
    const Rect cut = cut_place(card);
    Rect whole = card;
    draw_killed_part(shown, card,
                     upper ? rect_cut_top(&whole, cut.y - card.y, 0)
                           : rect_cut_bottom(&whole, rect_bottom(card) - rect_bottom(cut), 0));
    for (int i = 0; i < (int)cut.h; i++) {
        Rect row = {cut.x, cut.y + i, cut.w, 1};
        const Rect left = rect_cut_left(&row, cut.w * (1 - (i + 0.5) / cut.h), 0);
        draw_killed_part(shown, card, upper ? left : row);
    }
}

// The cut flashes, and the halves spring apart along it and fall.
static void leaving(const ShownStack *shown) {
    Ui *ui = shown->page->ui;
    const Rect card = shown->layout.mainline;
    const double progress = shown->progress;
    const double apart = card.w * 0.3 * ease_out(progress);
    const double fall = card.h * 1.7 * progress * progress;
    draw_remaining(shown, 0, 0);
    ui_fade_begin(ui, 3.5 * (1 - progress));
    draw_half(shown, rect_moved(card, round(apart * 0.35), round(fall)), false);
    draw_half(shown, rect_moved(card, round(-apart), round(fall * 0.75 - card.h * 0.6 * progress)),
              true);
    ui_fade_end(ui);
    ui_fade_begin(ui, 1 - progress / 0.3);
    draw_fight_art(ui, cut_place(card), "slash", paint_slash, killed_colour, 0);
    ui_fade_end(ui);
}

// The raised card climbs out of the table, then goes under the stack or away to the hand.
static void raising(ShownStack *shown, const SideReport *own) {
    const DuelPage *page = shown->page;
    Ui *ui = page->ui;
    const bool still = page->playback->reduced_motion;
    const double risen = still ? 1 : ease_out(shown->progress / 0.35);
    const double gone = still ? 0 : ease_in_out((shown->progress - 0.7) / 0.3);
    const Rect card =
        ui_snap(ui, rect_fit(rect_inset(shown->fight->columns[shown->side], GAP_LARGE, GAP_LARGE),
                             CARD_ASPECT));
    shown->stack.count -= !own->raised_to_hand;
    const Rect strip = stack_layout_place(&shown->layout, shown->stack.count);
    const Point at = point_mix((Point){card.x, card.y + card.h * (1 - risen)},
                               (Point){strip.x, rect_bottom(strip) - card.h}, gone);
    ui_clip_begin(ui, shown->fight->felt);
    ui_fade_begin(ui, fmin(risen, 1 - 2 * gone));
    draw_fight_art(ui, square_at(rect_centre(card), round(card.h * 1.35)), "rays", paint_rays,
                   theme.good, 0);
    ui_fade_end(ui);
    ui_clip_end(ui);
    ui_clip_begin(ui, risen < 1 ? card : ui_window(ui));
    ui_fade_begin(ui, 4 * (1 - gone));
    draw_card(&page->pieces, (Rect){at.x, at.y, card.w, card.h}, own->raised, CARD_FRONT,
              POSE_AT_REST);
    ui_fade_end(ui);
    ui_clip_end(ui);
    if (!own->raised_to_hand) {
        ui_fade_begin(ui, still ? 1 : 4 * gone - 3);
        draw_strip(&page->pieces, strip, own->raised);
        ui_fade_end(ui);
    }
    ui_stack(&page->pieces, &shown->layout, &shown->stack, NULL);
}

// The card is drawn out from its old place and turned up on top of the rest.
static void coming_forward(const ShownStack *shown, int from) {
    const Pieces *pieces = &shown->page->pieces;
    const Rect card = shown->layout.mainline;
    const double turn = ease_in_out(shown->page->playback->elapsed / (1.5 * FLIP_SECONDS));
    draw_supports(pieces, &shown->layout, &shown->stack, 1);
    if (turn < 1) {
        draw_card(pieces, card, shown->stack.cards[1], CARD_FRONT, POSE_AT_REST);
    }
    const double inwards =
        -fight_outwards(shown->fight, shown->side) * card.w * 0.3 * sin(turn * G_PI);
    const Rect place = rect_moved(card, inwards, (1 - turn) * from * shown->layout.strip_height);
    draw_card_flipping(pieces, card, shown->stack.cards[0], CARD_BACK, turn, (Pose){.rect = place});
}

void fight_stack(const Fight *fight, Side side) {
    const DuelPage *page = fight->page;
    const Playback *playback = page->playback;
    const FightStage stage = playback->stage;
    const SideReport own = fight->rolled && stage >= FIGHT_REMOVE
                               ? fight->report.sides[side]
                               : (SideReport){.fallen = CARD_NONE, .raised = CARD_NONE};
    Regrouping regrouping;
    const bool regroups = playback_regrouping(playback, &regrouping) && regrouping.side == side &&
                          regrouping.place != REGROUP_KEEP;
    const Position position =
        stage == FIGHT_RAISE ? record_position_after(playback->record, playback->round + 1, 0)
        : regroups
            ? record_position_after(playback->record, playback->round, playback->regroupings + 1)
            : playback_position(playback);
    ShownStack shown = {page,
                        fight,
                        side,
                        fight->stacks[side],
                        position.armies[side].stack,
                        playback_progress(playback)};
    const bool killed = own.fallen != CARD_NONE && stage != FIGHT_RAISE;
    Rect heading = fight->headings[side];
    const char *cards = count_text(page->ui, shown.stack.count - killed, "card");
    side_heading(page, &heading, side,
                 position.armies[side].has_token ? ui_format(page->ui, "%s · 1 token", cards)
                                                 : cards);
    if (shown.stack.count == killed) {
        draw_empty_place(page->ui, shown.layout.mainline, "No cards left");
    }
    if (stage == FIGHT_REVEAL) {
        revealing(&shown);
    } else if (killed && stage == FIGHT_REMOVE) {
        leaving(&shown);
    } else if (killed) {
        draw_remaining(&shown, ease_out(shown.progress), ease_in_out(shown.progress));
    } else if (stage == FIGHT_RAISE && own.raised != CARD_NONE) {
        raising(&shown, &own);
    } else if (regroups && !playback->reduced_motion) {
        coming_forward(&shown, regrouping.place);
    } else {
        standing(&shown);
    }
}

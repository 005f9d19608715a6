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

static void standing(ShownStack *shown) {
    const Fight *fight = shown->fight;
    const Playback *playback = shown->page->playback;
    Ui *ui = shown->page->ui;
    const double struck = fmin(1, since_struck(fight, shown->side) / 0.35);
    Rect *card = &shown->layout.mainline;
    card->x += round(fight_outwards(fight, shown->side) * 14 * (1 - struck) * (1 - struck) *
                     cos(struck * 5 * G_PI));
    SymbolSet lit[STACK_MAX] = {0};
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

// The stack slides in face down, its supports are drawn out one by one, and the top card turns up.
static void revealing(const ShownStack *shown) {
    const Pieces *pieces = &shown->page->pieces;
    const double time = shown->page->playback->elapsed;
    const Rect card = shown->layout.mainline;
    for (int place = shown->stack.count - 1; place > 0; place--) {
        const double slid = ease_out((time - reveal_deal_time(place, shown->stack.count)) / 0.22);
        const Rect strip = stack_layout_place(&shown->layout, place);
        if (slid > 0) {
            draw_strip(pieces, rect_moved(strip, 0, -(1 - slid) * strip.h),
                       shown->stack.cards[place]);
        }
    }
    const double away = fight_outwards(shown->fight, shown->side) * (1 - ease_out(time / 0.3));
    draw_card_flipping(pieces, card, shown->stack.cards[0], CARD_BACK,
                       ease_in_out((time - reveal_flip_time(shown->side)) / FLIP_SECONDS),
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

// The halves slide apart along the cut, and fall.
static void leaving(const ShownStack *shown) {
    const Rect card = shown->layout.mainline;
    const double apart = card.w * 0.16 * ease_out(shown->progress);
    const double fall = card.h * shown->progress * shown->progress;
    draw_remaining(shown, 0, 0);
    ui_fade_begin(shown->page->ui, 2.2 * (1 - shown->progress));
    draw_half(shown, rect_moved(card, round(apart), round(fall * 0.6)), false);
    draw_half(shown, rect_moved(card, round(-apart), round(fall * 0.25 - apart * 0.5)), true);
    ui_fade_end(shown->page->ui);
}

// The raised card is shown whole, then tucks itself under the stack or fades to the hand.
static void raising(ShownStack *shown, const SideReport *own) {
    const DuelPage *page = shown->page;
    const Rect mainline = shown->layout.mainline;
    const bool still = page->playback->reduced_motion;
    const double risen = still ? 1 : ease_out(shown->progress / 0.25);
    const double tucked = still ? 0 : ease_in_out((shown->progress - 0.7) / 0.3);
    shown->stack.count -= !own->raised_to_hand;
    ui_stack(&page->pieces, &shown->layout, &shown->stack, NULL);
    if (!own->raised_to_hand) {
        ui_fade_begin(page->ui, tucked);
        draw_strip(&page->pieces, stack_layout_place(&shown->layout, shown->stack.count),
                   own->raised);
        ui_fade_end(page->ui);
    }
    const Rect card =
        rect_moved(rect_centred(mainline, mainline.w * 0.8, mainline.h * 0.8), 0, mainline.h * 0.3);
    const Rect moved = rect_moved(card, 0, card.h * 0.4 * (1 - risen + tucked));
    ui_fade_begin(page->ui, risen * (1 - tucked));
    ui_box(page->ui, rect_inset(moved, -5, -5), card_radius(card.w) + 5, theme.good);
    draw_card(&page->pieces, card, own->raised, CARD_FRONT, (Pose){.rect = moved});
    ui_fade_end(page->ui);
}

void fight_stack(const Fight *fight, Side side) {
    const DuelPage *page = fight->page;
    const Playback *playback = page->playback;
    const FightStage stage = playback->stage;
    const SideReport own = fight->rolled && stage >= FIGHT_REMOVE
                               ? fight->report.sides[side]
                               : (SideReport){.fallen = CARD_NONE, .raised = CARD_NONE};
    const Position position =
        record_position(playback->record, playback->round + (stage == FIGHT_RAISE));
    ShownStack shown = {page,
                        fight,
                        side,
                        fight->stacks[side],
                        position.armies[side].stack,
                        playback_progress(playback)};
    const bool killed = own.fallen != CARD_NONE && stage != FIGHT_RAISE;
    Rect heading = fight->headings[side];
    side_heading(page, &heading, side, count_text(page->ui, shown.stack.count - killed, "card"));
    if (stage == FIGHT_REVEAL) {
        revealing(&shown);
    } else if (killed && stage == FIGHT_REMOVE) {
        leaving(&shown);
    } else if (killed) {
        draw_remaining(&shown, ease_out(shown.progress), ease_in_out(shown.progress));
    } else if (stage == FIGHT_RAISE && own.raised != CARD_NONE) {
        raising(&shown, &own);
    } else {
        standing(&shown);
    }
}

// One side's stack during the fight: laid out, ringed, losing its mainline and gaining the raised.
#include "screens/duel/pages.h"

#include <math.h>

static const Colour killed_colour = {0.62, 0.1, 0.09, 0.95};
static const Colour saved_colour = {0.12, 0.36, 0.68, 0.95};

// The stack in one stage of the playback.
typedef struct {
    const DuelPage *page;
    Side side;
    StackLayout layout;
    Stack stack;
    double progress;
} ShownStack;

static void draw_stamp(const ShownStack *shown, const char *words, Colour colour) {
    Ui *ui = shown->page->ui;
    const Rect card = shown->layout.mainline;
    const Rect band = {card.x, card.y + card.h * 0.36, card.w, fmax(30, card.h * 0.12)};
    ui_box(ui, band, 0, colour);
    ui_text(ui, band, words, centred(sized(TEXT_DISPLAY, round(band.h * 0.62))));
}

static void at_rest(const ShownStack *shown) {
    const Playback *playback = shown->page->playback;
    SymbolSet lit[STACK_MAX] = {0};
    playback_causes(playback, shown->side, lit);
    ui_stack(&shown->page->pieces, &shown->layout, &shown->stack, lit);
    if (playback->stage == FIGHT_SUMMARY) {
        const SideReport own = playback_report(playback).sides[shown->side];
        if (own.fallen != CARD_NONE) {
            draw_stamp(shown, "Killed", killed_colour);
        } else if (own.healed) {
            draw_stamp(shown, "Saved", saved_colour);
        }
    }
}

// The supports slide out from under the mainline, which then turns face up.
static void revealing(const ShownStack *shown) {
    const Pieces *pieces = &shown->page->pieces;
    const double slid = ease_out(shown->progress / 0.6);
    for (int place = shown->stack.count - 1; place > 0; place--) {
        const Rect strip = stack_layout_place(&shown->layout, place);
        draw_strip(pieces, rect_moved(strip, 0, -(1 - slid) * place * strip.h),
                   shown->stack.cards[place]);
    }
    draw_card_flipping(pieces, shown->layout.mainline, shown->stack.cards[0], CARD_BACK,
                       ease_in_out((shown->progress - 0.45) / 0.55), POSE_AT_REST);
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

static void leaving(const ShownStack *shown) {
    const double gone = shown->progress * shown->progress;
    const double outwards = shown->side == SIDE_A ? -1 : 1;
    const Rect card = shown->layout.mainline;
    draw_remaining(shown, 0, 0);
    ui_fade_begin(shown->page->ui, 1 - gone);
    draw_card(
        &shown->page->pieces, card, shown->stack.cards[0], CARD_FRONT,
        (Pose){.rect = rect_moved(card, outwards * card.w * 0.9 * gone, card.h * 0.12 * gone)});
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

void fight_stack(const DuelPage *page, Rect area, Side side) {
    const Playback *playback = page->playback;
    const FightStage stage = playback->stage;
    const SideReport own = stage >= FIGHT_REMOVE
                               ? playback_report(playback).sides[side]
                               : (SideReport){.fallen = CARD_NONE, .raised = CARD_NONE};
    const Position position =
        record_position(playback->record, playback->round + (stage == FIGHT_RAISE));
    ShownStack shown = {page, side, .stack = position.armies[side].stack,
                        .progress = playback_progress(playback)};
    const bool killed = own.fallen != CARD_NONE && stage != FIGHT_RAISE;
    side_heading(page, &area, side, count_text(page->ui, shown.stack.count - killed, "card"));
    // With room for every card to come, so that sizes never jump.
    shown.layout = stack_layout(area, record_largest_stack(page->record));

    if (stage == FIGHT_REVEAL) {
        revealing(&shown);
    } else if (killed && stage == FIGHT_REMOVE) {
        leaving(&shown);
    } else if (killed) {
        draw_remaining(&shown, ease_out(shown.progress), ease_in_out(shown.progress));
    } else if (stage == FIGHT_RAISE && own.raised != CARD_NONE) {
        raising(&shown, &own);
    } else {
        at_rest(&shown);
    }
}

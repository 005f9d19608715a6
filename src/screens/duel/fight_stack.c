// One side's stack during the fight: laid out, lit, losing its mainline and gaining the raised.
#include "base/motion.h"
#include "screens/duel/pages.h"

#include <math.h>

static const Colour killed_colour = {0.62, 0.1, 0.09, 0.95};
static const Colour saved_colour = {0.12, 0.36, 0.68, 0.95};

// The stack in one beat of the playback.
typedef struct {
    const Page *page;
    Side side;
    StackLayout layout;
    Stack stack;
    double progress;
} Scene;

static void draw_stamp(const Scene *scene, const char *words, Colour colour) {
    Ui *ui = scene->page->ui;
    const Rect card = scene->layout.mainline;
    const Rect band = {card.x, card.y + card.h * 0.36, card.w, fmax(30, card.h * 0.12)};
    ui_box(ui, band, 0, colour);
    ui_text(ui, band, words,
            (TextStyle){.font = FONT_DISPLAY, .size = round(band.h * 0.62), .align = ALIGN_CENTRE});
}

static void light_causes(const Playback *playback, Side side, SymbolSet lit[STACK_MAX]) {
    const RoundReport report = record_report(playback->record, playback->round);
    for (Side roller = SIDE_A; roller < SIDE_COUNT; roller++) {
        for (int i = 0; i < report.sides[roller].roll_count; i++) {
            const Roll *roll = &report.sides[roller].rolls[i];
            const bool decided = roll->verdict == VERDICT_WORKS || roll->verdict == VERDICT_STOPPED;
            if (decided && roll->cause_side == side && fight_verdict_shown(playback, i) > 0) {
                lit[roll->cause_place] |= SYMBOL_BIT(roll->cause);
            }
        }
    }
}

static void at_rest(const Scene *scene) {
    const Playback *playback = &scene->page->view->playback;
    SymbolSet lit[STACK_MAX] = {0};
    if (record_position(playback->record, playback->round).ambusher == scene->side) {
        lit[0] = SYMBOL_BIT(SYMBOL_AMBUSH);
    }
    if (playback->beat == BEAT_VERDICT || playback->beat == BEAT_READ) {
        light_causes(playback, scene->side, lit);
    }
    ui_stack(&scene->page->pieces, &scene->layout, &scene->stack, lit);
    if (playback->beat == BEAT_READ) {
        const SideReport own = record_report(playback->record, playback->round).sides[scene->side];
        if (own.fallen != CARD_NONE) {
            draw_stamp(scene, "Killed", killed_colour);
        } else if (own.healed) {
            draw_stamp(scene, "Saved", saved_colour);
        }
    }
}

// The supports slide out from under the mainline, which then turns face up.
static void revealing(const Scene *scene) {
    const Pieces *pieces = &scene->page->pieces;
    const double slid = ease_out(scene->progress / 0.6);
    for (int place = scene->stack.count - 1; place > 0; place--) {
        const Rect strip = stack_layout_place(&scene->layout, place);
        draw_strip(pieces, rect_moved(strip, 0, -(1 - slid) * place * strip.h),
                   scene->stack.cards[place]);
    }
    draw_card_flipping(pieces, scene->layout.mainline, scene->stack.cards[0], CARD_BACK,
                       ease_in_out((scene->progress - 0.45) / 0.55), POSE_AT_REST);
}

// What lay under the mainline, moved up by `lift` of a strip, with its top card turned by `turn`.
static void draw_heirs(const Scene *scene, double lift, double turn) {
    if (scene->stack.count < 2) {
        return;
    }
    StackLayout layout = scene->layout;
    layout.mainline.y -= lift * layout.strip_height;
    draw_supports(&scene->page->pieces, &layout, &scene->stack, 2);
    draw_card_flipping(&scene->page->pieces, scene->layout.mainline, scene->stack.cards[1],
                       CARD_BACK, turn,
                       (Pose){.rect = rect_moved(layout.mainline, 0, layout.strip_height)});
}

static void falling(const Scene *scene) {
    const double gone = scene->progress * scene->progress;
    const double outwards = scene->side == SIDE_A ? -1 : 1;
    const Rect card = scene->layout.mainline;
    draw_heirs(scene, 0, 0);
    ui_fade_begin(scene->page->ui, 1 - gone);
    draw_card(
        &scene->page->pieces, card, scene->stack.cards[0], CARD_FRONT,
        (Pose){.rect = rect_moved(card, outwards * card.w * 0.9 * gone, card.h * 0.12 * gone)});
    ui_fade_end(scene->page->ui);
}

// The raised card is shown whole, then tucks itself under the stack or fades to the hand.
static void raising(Scene *scene, const SideReport *own) {
    const Page *page = scene->page;
    const Rect mainline = scene->layout.mainline;
    const bool still = page->view->playback.reduced_motion;
    const double risen = still ? 1 : ease_out(scene->progress / 0.25);
    const double tucked = still ? 0 : ease_in_out((scene->progress - 0.7) / 0.3);
    scene->stack.count -= !own->raised_to_hand;
    ui_stack(&page->pieces, &scene->layout, &scene->stack, NULL);
    if (!own->raised_to_hand) {
        ui_fade_begin(page->ui, tucked);
        draw_strip(&page->pieces, stack_layout_place(&scene->layout, scene->stack.count),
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

void fight_stack(Page *page, Rect area, Side side) {
    const Playback *playback = &page->view->playback;
    const Beat beat = playback->beat;
    const SideReport own = beat >= BEAT_FALL
                               ? record_report(playback->record, playback->round).sides[side]
                               : (SideReport){.fallen = CARD_NONE, .raised = CARD_NONE};
    const Position position =
        record_position(playback->record, playback->round + (beat == BEAT_RAISE));
    Scene scene = {page, side, .stack = position.armies[side].stack,
                   .progress = playback_progress(playback)};
    const bool leaving = own.fallen != CARD_NONE && beat != BEAT_RAISE;
    side_heading(page, &area, side, count_text(page->ui, scene.stack.count - leaving, "card"));
    scene.layout = fight_stack_layout(page, area);

    if (beat == BEAT_REVEAL) {
        revealing(&scene);
    } else if (leaving && beat == BEAT_FALL) {
        falling(&scene);
    } else if (leaving) {
        draw_heirs(&scene, ease_out(scene.progress), ease_in_out(scene.progress));
    } else if (beat == BEAT_RAISE && own.raised != CARD_NONE) {
        raising(&scene, &own);
    } else {
        at_rest(&scene);
    }
}

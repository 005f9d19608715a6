// The table at the two ends of a fight: the sides are announced, and the winner is hailed.
#include "paint/fight_art.h"
#include "screens/duel/fight.h"

// As large as fits, up to `size`.
static void draw_display(Ui *ui, Rect rect, const char *text, double size, Colour colour) {
    const TextStyle style = centred(inked(sized(TEXT_DISPLAY, size), colour));
    const double fitting = floor(size * (rect.w - GAP) / fmax(1, ui_text_width(ui, text, style)));
    ui_text(ui, rect, text, sized(style, CLAMP(fitting, 20, size)));
}

// A pennant in the side's colour sweeps in from its own edge as its mainline turns up.
static void announce(const Fight *fight, Side side, double time, double leaving) {
    const DuelPage *page = fight->page;
    Ui *ui = page->ui;
    const double outwards = fight_outwards(fight, side);
    const double in = ease_out((time - reveal_flip_time(side)) / FLIP_SECONDS) * (1 - leaving);
    const Stack stack = playback_position(page->playback).armies[side].stack;
    const double height = round(fmin(116, fight->felt.h * 0.3));
    Rect band = rect_moved(rect_centred(fight->felt, fight->felt.w, height),
                           outwards * fight->felt.w * (1.12 - in), outwards * (height / 2 + 28));
    draw_fight_art(ui, band, "pennant", paint_pennant, page->colours[side], 0);
    band = rect_inset(rect_moved(band, outwards * -band.w * 0.04, -6), band.w * 0.13, TABLE_GAP);
    ui_text(ui, rect_cut_bottom(&band, 24, 0),
            ui_format(ui, "leads with %s", page->pieces.deck->infos[stack.cards[0]].name),
            centred(inked(sized(TEXT_STRONG, 17), theme.on_accent)));
    draw_display(ui, band, page->narrator.names[side], round(height * 0.44), theme.on_accent);
}

void fight_reveal(const Fight *fight) {
    Ui *ui = fight->page->ui;
    const double time = fight_reveal_time(fight->page->playback);
    const double leaving = ease_in_out(1 - (REVEAL_SECONDS - time) / 0.25);
    const double first = reveal_flip_time(SIDE_A);
    ui_clip_begin(ui, fight->felt);
    ui_fade_begin(ui, time < first ? time / 0.2 : 1 - (time - first) / 0.1);
    ui_text(ui, fight->felt, "To battle", centred(sized(TEXT_DISPLAY, 44)));
    ui_fade_end(ui);
    ui_fade_begin(ui, fmin((time - reveal_flip_time(SIDE_B)) / 0.15, 1 - leaving));
    ui_text(ui, fight->felt, "against", centred(sized(TEXT_DISPLAY, 26)));
    ui_fade_end(ui);
    for (Side side = SIDE_A; side < SIDE_COUNT; side++) {
        announce(fight, side, time, leaving);
    }
    ui_clip_end(ui);
}

// It bursts from behind the wreath, and flutters down.
static void draw_confetti(const Fight *fight, Point from, double time, Colour colour) {
    enum { PIECES = 70 };
    const Colour colours[] = {colour, theme.accent, theme.text};
    Rng show = rng_seeded(fight->page->record->setup.seed, RNG_SHOW);
    for (int i = 0; i < PIECES && time > 0; i++) {
        const double angle = G_PI * (1.25 * rng_unit(&show) + 0.875);
        const double reach =
            fight->felt.w * (0.15 + 0.42 * rng_unit(&show)) * (1 - exp(-4.5 * time));
        const double flutter = time * (7 + 6 * rng_unit(&show)) + i;
        const Point at = {from.x + cos(angle) * reach + 7 * sin(flutter / 2),
                          from.y + sin(angle) * reach * 0.7 + (40 + i) * time * (0.6 + 0.4 * time)};
        ui_box(fight->page->ui, rect_centred(square_at(at, 0), 7, 3 + 8 * fabs(cos(flutter))), 0,
               colours[i % G_N_ELEMENTS(colours)]);
    }
}

static void hail(const Fight *fight, Rect area, Side winner, double time) {
    const DuelPage *page = fight->page;
    Ui *ui = page->ui;
    const Stack stack = playback_position(page->playback).armies[winner].stack;
    const Rect wreath = rect_fit(area, 1);
    const Point centre = rect_centre(wreath);
    const Rect card = rect_centred(rect_moved(wreath, 0, -wreath.h * 0.04),
                                   round(wreath.h * 0.64 * CARD_ASPECT), round(wreath.h * 0.64));
    // The fanfare reaches its chord as the card lands.
    const double landed = 0.42;
    const double come = ease_in_out(time / landed);
    ui_clip_begin(ui, fight->felt);
    ui_fade_begin(ui, (time - landed) / 0.12);
    draw_fight_art(ui, square_at(centre, round(wreath.h * 1.5)), "rays", paint_rays,
                   page->colours[winner], 0);
    ui_fade_end(ui);
    ui_fade_begin(ui, come);
    draw_fight_art(ui, wreath, "laurel", paint_laurel, theme.accent, 0);
    ui_fade_end(ui);
    if (!page->playback->reduced_motion) {
        draw_confetti(fight, centre, time - landed, page->colours[winner]);
    }
    ui_clip_end(ui);
    ui_fade_begin(ui, 2 * come);
    draw_card(&page->pieces,
              rect_moved(card, fight_outwards(fight, winner) * area.w * 0.35 * (1 - come),
                         -card.h * 0.12 * sin(come * G_PI)),
              stack.cards[0], CARD_FRONT, POSE_AT_REST);
    ui_fade_end(ui);
}

void fight_victory(const Fight *fight) {
    const DuelPage *page = fight->page;
    Ui *ui = page->ui;
    const Outcome outcome = playback_position(page->playback).outcome;
    const Side winner = outcome_winner(outcome);
    const double time = page->playback->reduced_motion ? 1 : page->playback->elapsed;
    Rect area = rect_inset(fight->felt, GAP_LARGE, GAP);
    const Rect words = winner != SIDE_NONE ? rect_cut_bottom(&area, 68, 0) : area;
    if (winner != SIDE_NONE) {
        hail(fight, area, winner, time);
    }
    const double shown = ease_out((time - 0.2) / 0.35);
    ui_fade_begin(ui, shown);
    draw_display(ui, rect_moved(words, 0, 14 * (1 - shown)),
                 ui_take(ui, narrate_outcome(&page->narrator, outcome)), 52,
                 winner != SIDE_NONE ? page->colours[winner] : theme.text);
    if (winner == SIDE_NONE) {
        ui_text(ui, rect_moved(words, 0, 48),
                outcome == OUTCOME_STALEMATE
                    ? "Neither side can kill any more, so the battle is drawn."
                    : "The last cards fell together, so the battle is drawn.",
                centred(sized(TEXT_MUTED, 16)));
    }
    ui_fade_end(ui);
}

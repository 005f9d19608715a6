// The layout and the small parts that the duel's pages share.
#include "screens/duel/pages.h"

#include <math.h>

Rect table_layout(const DuelPage *page, Rect area, Rect sides[SIDE_COUNT]) {
    const double side = round(CLAMP(area.w * 0.215, 200, 330));
    const double gap = area.w > 1100 ? 28 : GAP_LARGE;
    Rect centre;
    ROW(rect_centred(area, fmin(area.w, 2 * (side + gap) + 780), area.h), gap,
        {&sides[page->left], side}, {&centre, FILL}, {&sides[side_other(page->left)], side});
    return centre;
}

void side_heading(const DuelPage *page, Rect *column, Side side, const char *note) {
    Rect row = rect_cut_top(column, text_line_height(TEXT_TITLE), GAP);
    ui_text_right(page->ui, &row, note, TEXT_MUTED, GAP);
    ui_text(page->ui, row, page->narrator.names[side], inked(TEXT_TITLE, page->colours[side]));
}

void side_hand(const DuelPage *page, Rect area, Side side, int room) {
    const Hand *hand = &page->duel->hands[side];
    const int clicked = ui_hand(&page->pieces, area, hand, (HandView){.room = room});
    if (clicked >= 0) {
        app_zoom_card(page->pieces.app, page->pieces.deck, hand->cards[clicked], CARD_FRONT);
    }
}

Rect odds_panel(Ui *ui, Rect panel) {
    return rect_inset(ui_panel(ui, panel, NULL), 0, TABLE_GAP - PANEL_PADDING);
}

void odds_bar(const DuelPage *page, Rect rect, const Odds *odds, const char *caption) {
    OddsBar bar = {.names = {page->narrator.names[SIDE_A], page->narrator.names[SIDE_B]},
                   .left = page->left,
                   .caption = caption};
    memcpy(bar.outcomes, odds->outcomes, sizeof bar.outcomes);
    ui_odds_bar(page->ui, rect, &bar);
}

void leave_button(DuelPage *page, Rect *row) {
    if (ui_button_right(page->ui, row, page->frame->leave,
                        (Button){BUTTON_QUIET, .key = SDLK_ESCAPE})) {
        page->exit = DUEL_EXIT_LEAVE;
    }
}

// The players take turns at picking cards from an open offer.
#include "screens/app.h"
#include "screens/duel/pages.h"

static void drafted_hand(Page *page, Rect column, Side side) {
    const DuelView *view = page->view;
    const Hand *hand = &view->record.duel.hands[side];
    const int room = view->setup.hands[side].count + view->setup.draft_picks;
    side_heading(page, &column, side, ui_format(page->ui, "%d of %d", hand->count, room));
    const int clicked = ui_hand(&page->pieces, column, hand, room);
    if (clicked >= 0) {
        app_zoom_card(view->app, page->pieces.deck, hand->cards[clicked], CARD_FRONT);
    }
}

// Returns the card that was picked, or CARD_NONE.
static CardId offer(Page *page, Rect area) {
    DuelView *view = page->view;
    const Hand *cards = &view->setup.offer;
    const CardGrid grid = card_grid(area, cards->count, CARD_WITH_STRIP_ASPECT, 170);
    used_cards_update(&view->drafted, cards, &view->record.duel.offer);
    CardId picked = CARD_NONE;
    for (int i = 0; i < cards->count; i++) {
        const CardView card = {.card = cards->cards[i],
                               .id = "offer",
                               .index = i,
                               .disabled = view->drafted.places[i]};
        if (ui_card_with_strip(&page->pieces, card_grid_cell(&grid, i), card).clicked) {
            view->drafted.touched = i;
            picked = card.card;
        }
    }
    return picked;
}

void draft_page(Page *page, Rect area) {
    Ui *ui = page->ui;
    const Duel *duel = &page->view->record.duel;
    const Side turn = duel->turn;
    const bool computer = is_computer(page->view, turn);
    const double side_width = MAX(170, area.w * 0.16);
    const Rect left = rect_cut_left(&area, side_width, GAP_LARGE);
    const Rect right = rect_cut_right(&area, side_width, GAP_LARGE);

    Rect panel = ui_panel(ui, area, NULL);
    Rect head = rect_cut_top(&panel, 28, 0);
    const Rect help = rect_cut_top(&panel, LINE_HEIGHT, GAP);
    const CardId picked = offer(page, panel);
    leave_button(page, &head);
    const bool two_picks = duel->picks_left % 2 == 1 && duel->picks_left > 1;
    ui_text(ui, head,
            ui_format(ui,
                      computer    ? "%s is picking…"
                      : two_picks ? "%s, pick two cards"
                                  : "%s, pick a card",
                      page->narrator.names[turn]),
            (TextStyle){.font = FONT_TITLE, .colour = page->colours[turn]});
    ui_text(ui, help, "Click a card, or use the arrow keys and Enter. Z enlarges it.",
            (TextStyle){.colour = theme.muted});
    drafted_hand(page, left, SIDE_A);
    drafted_hand(page, right, SIDE_B);
    if (picked != CARD_NONE && !computer) {
        duel_view_play(page->view, &(DuelMove){.kind = DUEL_MOVE_DRAFT, .card = picked});
    }
}

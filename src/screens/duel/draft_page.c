// The players take turns at picking cards from an open offer.
#include "screens/duel/pages.h"

void draft_page(DuelPage *page, Rect area) {
    Ui *ui = page->ui;
    const Duel *duel = page->duel;
    const DuelSetup *setup = &page->record->setup;
    UsedCards *drafted = &page->session->drafted;
    const double side_width = MAX(170, area.w * 0.16);
    Rect sides[SIDE_COUNT], panel;
    ROW(area, GAP_LARGE, {&sides[SIDE_A], side_width}, {&panel, FILL},
        {&sides[SIDE_B], side_width});
    panel = ui_panel(ui, panel, NULL);
    Rect title = rect_cut_top(&panel, text_line_height(TEXT_TITLE), 0);
    ui_label(ui, &panel, "Click a card, or use the arrow keys and Enter. Z enlarges it.",
             TEXT_MUTED, GAP);

    used_cards_update(drafted, &setup->offer, &duel->offer);
    const int picked = ui_hand(&page->pieces, panel, &setup->offer,
                               (HandView){.used = drafted->places, .max_width = 170});
    leave_button(page, &title);
    const bool computer = duel_session_is_computer(page->session, duel->turn);
    const bool two_picks = duel->picks_left % 2 == 1 && duel->picks_left > 1;
    const char *prompt = computer    ? " is picking…"
                         : two_picks ? ", pick two cards"
                                     : ", pick a card";
    ui_text(ui, title, ui_format(ui, "%s%s", page->narrator.names[duel->turn], prompt),
            inked(TEXT_TITLE, page->colours[duel->turn]));
    for (Side side = SIDE_A; side < SIDE_COUNT; side++) {
        const int room = setup->hands[side].count + setup->draft_picks;
        side_heading(page, &sides[side], side,
                     ui_format(ui, "%d of %d", duel->hands[side].count, room));
        ui_scope_begin(ui, "drafted", side);
        side_hand(page, sides[side], side, room);
        ui_scope_end(ui);
    }
    if (picked >= 0 && !computer) {
        drafted->touched = picked;
        duel_session_play(page->session,
                          &(DuelMove){DUEL_MOVE_DRAFT, .card = setup->offer.cards[picked]});
    }
}

#include "screens/pieces/choice_view.h"

enum { WORDS_WIDTH = 112, WORDS_HEIGHT = 92 };

void ui_choice(const Pieces *pieces, Rect area, const ChoiceView *view) {
    Ui *ui = pieces->ui;
    Rect words = rect_centred(rect_cut_left(&area, WORDS_WIDTH, GAP), WORDS_WIDTH, WORDS_HEIGHT);
    ui_label(ui, &words, view->title, inked(TEXT_STRONG, view->colour), 0);
    if (view->figure != NULL) {
        ui_label(ui, &words, view->figure, TEXT_TITLE, 0);
    }
    if (view->note != NULL) {
        ui_paragraph(ui, &words, view->note, TEXT_NOTE, 0);
    }
    CardGrid grid =
        card_grid(area, MAX(view->room, view->cards->count), CARD_WITH_STRIP_ASPECT, 190);
    grid.first.x = area.x;
    ui_scope_begin(ui, view->title, 0);
    for (int place = 0; place < view->cards->count; place++) {
        const CardView card = {view->cards->cards[place], .index = place};
        const Rect cell = card_grid_cell(&grid, place);
        if (ui_card_with_strip(pieces, cell, card).clicked) {
            app_zoom_card(pieces->app, pieces->deck, card.card, CARD_FRONT);
        }
        if (card.card == view->ringed) {
            ui_outline(ui, rect_inset(cell, -3, -3), card_radius(cell.w) + 3, 3, view->colour);
        }
    }
    ui_scope_end(ui);
}

// The players take turns at picking cards from an open offer.
#include "screens/duel/pages.h"
#include "screens/pieces/symbol_view.h"

enum { SYMBOL_SIZE = 24, SYMBOL_ROWS = 2 };

static void symbol_rows(const DuelPage *page, Rect area, const char *title, SymbolSet symbols) {
    ui_scope_begin(page->ui, title, 0);
    ui_label(page->ui, &area, title, TEXT_CAPTION, GAP_SMALL);
    const int count = symbols_count(symbols);
    const int a_row = MAX((int)(area.w / (SYMBOL_SIZE + GAP_SMALL)), (count + 1) / SYMBOL_ROWS);
    do {
        SymbolSet row = 0;
        for (int i = 0; i < a_row && symbols != 0; i++) {
            row |= SYMBOL_BIT(symbols_first(symbols));
            symbols &= ~row;
        }
        ui_symbol_row(&page->pieces, rect_cut_top(&area, SYMBOL_SIZE, GAP_SMALL), row);
    } while (symbols != 0);
    ui_scope_end(page->ui);
}

// Cuts what the hand could bring to a pool from the bottom of the column.
static void symbols_so_far(const DuelPage *page, Rect *column, const Hand *hand) {
    const Rules *rules = &page->pieces.deck->rules;
    SymbolSet fronts = 0, backs = 0;
    for (int i = 0; i < hand->count; i++) {
        fronts |= dice_front_pool(&rules->dice, rules->cards[hand->cards[i]].front);
        fronts |= rules->cards[hand->cards[i]].front & SYMBOL_BIT(SYMBOL_AMBUSH);
        backs |= rules->cards[hand->cards[i]].back;
    }
    const double height = text_line_height(TEXT_CAPTION) + SYMBOL_ROWS * (SYMBOL_SIZE + GAP_SMALL);
    symbol_rows(page, rect_cut_bottom(column, height, GAP), "As supports", backs);
    symbol_rows(page, rect_cut_bottom(column, height, GAP), "As mainline", fronts);
}

static void budget_left(const DuelPage *page, Rect *column, Side side) {
    Ui *ui = page->ui;
    const int budget = page->record->setup.budget;
    const int left = page->duel->budgets[side];
    bool can_buy = false;
    for (int place = 0; place < page->duel->offer.count; place++) {
        can_buy |= page->duel->offer_costs[place] <= left;
    }
    ui_label(ui, column,
             can_buy ? ui_format(ui, "%d of %d left to spend", left, budget)
                     : ui_format(ui, "%d left: no more picks", left),
             TEXT_STRONG, GAP_SMALL);
    Rect bar = rect_cut_top(column, 6, GAP);
    ui_box(ui, bar, 3, theme.raised);
    bar.w *= (double)left / budget;
    ui_box(ui, bar, 3, page->colours[side]);
}

static void drafted_hand(const DuelPage *page, Rect column, Side side) {
    const DuelSetup *setup = &page->record->setup;
    const Hand *hand = &page->duel->hands[side];
    const int room = setup->hands[side].count + setup->draft_picks;
    side_heading(page, &column, side, ui_format(page->ui, "%d of %d", hand->count, room));
    if (setup->budget > 0) {
        budget_left(page, &column, side);
    }
    ui_scope_begin(page->ui, "drafted", side);
    symbols_so_far(page, &column, hand);
    side_hand(page, column, side, room);
    ui_scope_end(page->ui);
}

// The cost on a card this small is hard to read, and a layout need not show it at all.
static void price_tag(Ui *ui, Rect card, int cost, bool taken, bool out_of_reach) {
    const char *words =
        taken ? "Taken" : ui_format(ui, out_of_reach ? "%d: too dear" : "Cost %d", cost);
    const TextStyle style = centred(inked(TEXT_CAPTION, taken          ? theme.muted
                                                        : out_of_reach ? theme.danger
                                                                       : theme.accent));
    const double width = MIN(card.w, ui_text_width(ui, words, style) + 14);
    const Rect tag = {rect_right(card) - width, card.y + card.h * 0.16, width, 20};
    ui_box(ui, tag, 10, theme.background);
    ui_text(ui, tag, words, style);
}

// Returns the place that was clicked, or -1. Cards that are gone stay in their places, so that
// none moves under the pointer.
static int offer(const DuelPage *page, Rect area) {
    const DuelSetup *setup = &page->record->setup;
    UsedCards *drafted = &page->session->drafted;
    used_cards_update(drafted, &setup->offer, &page->duel->offer);
    bool dimmed[HAND_MAX];
    for (int place = 0; place < setup->offer.count; place++) {
        dimmed[place] = drafted->places[place] ||
                        (setup->budget > 0 &&
                         setup->offer_costs[place] > page->duel->budgets[page->duel->turn]);
    }
    const HandView view = {.used = dimmed, .max_width = 170};
    const int picked = ui_hand(&page->pieces, area, &setup->offer, view);
    const CardGrid grid =
        card_grid(area, setup->offer.count, CARD_WITH_STRIP_ASPECT, view.max_width);
    for (int place = 0; place < setup->offer.count && setup->budget > 0; place++) {
        price_tag(page->ui, card_grid_cell(&grid, place), setup->offer_costs[place],
                  drafted->places[place], dimmed[place]);
    }
    return picked;
}

bool take_back_button(const DuelPage *page, Rect *row) {
    const Button button = {BUTTON_QUIET, KEY_CTRL | 'z', GLYPH_UNDO,
                           .help = "Puts the last pick back, with any of the computer’s since",
                           .disabled = !duel_session_can_take_back(page->session)};
    return ui_button_right(page->ui, row, "Take back pick", button);
}

void draft_page(DuelPage *page, Rect area) {
    Ui *ui = page->ui;
    const Duel *duel = page->duel;
    const DuelSetup *setup = &page->record->setup;
    const double side_width = MAX(170, area.w * 0.16);
    Rect sides[SIDE_COUNT], panel;
    ROW(area, GAP_LARGE, {&sides[SIDE_A], side_width}, {&panel, FILL},
        {&sides[SIDE_B], side_width});
    panel = ui_panel(ui, panel, NULL);
    Rect title = rect_cut_top(&panel, text_line_height(TEXT_TITLE), 0);
    ui_label(ui, &panel,
             setup->budget > 0
                 ? ui_format(ui, "Click a card to buy it. Save enough for a stack of %d.",
                             duel->stack_limit)
                 : "Click a card, or use the arrow keys and Enter. Z enlarges it.",
             TEXT_MUTED, GAP);

    const int picked = offer(page, panel);
    leave_button(page, &title);
    const bool takes_back = take_back_button(page, &title);
    const bool computer = duel_session_is_computer(page->session, duel->turn);
    const bool two_picks = duel->picks_left % 2 == 1 && duel->picks_left > 1;
    const char *prompt = computer                          ? " is picking…"
                         : two_picks && setup->budget == 0 ? ", pick two cards"
                                                           : ", pick a card";
    ui_text(ui, title, ui_format(ui, "%s%s", page->narrator.names[duel->turn], prompt),
            inked(TEXT_TITLE, page->colours[duel->turn]));
    for (Side side = SIDE_A; side < SIDE_COUNT; side++) {
        drafted_hand(page, sides[side], side);
    }
    if (takes_back) {
        duel_session_take_back(page->session);
    } else if (picked >= 0 && !computer) {
        page->session->drafted.touched = picked;
        duel_session_play(page->session,
                          &(DuelMove){DUEL_MOVE_DRAFT, .card = setup->offer.cards[picked]});
    }
}

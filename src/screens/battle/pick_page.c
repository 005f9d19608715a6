// Both hands chosen freely from the whole deck, within a budget of cost if the players want one.
#include "model/budget.h"
#include "screens/battle/battle_screen.h"

#include <math.h>

enum { CARD_MIN_WIDTH = 116 };

static GArray *matching_cards(const Deck *deck, Side side, const char *search) {
    GArray *cards = g_array_new(FALSE, FALSE, sizeof(CardId));
    const CardId first = deck_side_start(deck, side);
    const CardId end = (CardId)(first + deck_side_count(deck, side));
    for (CardId card = first; card < end; card++) {
        if (search[0] == '\0' || g_str_match_string(search, deck->infos[card].name, TRUE)) {
            g_array_append_val(cards, card);
        }
    }
    return cards;
}

static void gallery(const Pieces *pieces, Picker *picker, Rect view, int budget) {
    Ui *ui = pieces->ui;
    g_autoptr(GArray) cards = matching_cards(pieces->deck, picker->filling, picker->search);
    const Rect area = rect_inset(ui_scroll_begin(ui, &picker->scroll, view), GAP_SMALL, GAP_SMALL);
    const int columns = MAX(1, (int)((area.w + GAP) / (CARD_MIN_WIDTH + GAP)));
    const double width = floor((area.w + GAP) / columns - GAP);
    const CardGrid grid = {
        {area.x, area.y, width, round(width / CARD_WITH_STRIP_ASPECT)}, columns, GAP};
    const int rows = ((int)cards->len + columns - 1) / columns;
    const int left = budget - budget_spent(pieces->deck, &picker->hands[picker->filling]);
    const RowRange visible = ui_visible_rows(ui, area.y, grid.first.h + GAP, rows);
    for (int i = visible.first * columns; i < MIN(visible.end * columns, (int)cards->len); i++) {
        const CardId card = g_array_index(cards, CardId, i);
        const bool too_dear = budget > 0 && pieces->deck->infos[card].cost > left;
        const Interaction input =
            ui_card_with_strip(pieces, card_grid_cell(&grid, i),
                               (CardView){.card = card, .index = i, .disabled = too_dear});
        if (input.clicked && !hand_add(&picker->hands[picker->filling], card)) {
            ui_toast(ui, TONE_INFO, ui_format(ui, "A hand holds at most %d cards.", HAND_MAX));
        }
    }
    if (cards->len == 0) {
        ui_placeholder(ui, view, "No card has such a name.");
    }
    ui_scroll_end(ui, &picker->scroll, area.y + rows * (grid.first.h + GAP));
}

// A hand that was picked before the budget was set may be.
static bool is_over(const Deck *deck, const Hand *hand, int budget) {
    return budget > 0 && budget_spent(deck, hand) > budget;
}

static const char *hand_summary(const Pieces *pieces, const Hand *hand, int budget) {
    const int cost = budget_spent(pieces->deck, hand);
    const char *cards = count_text(pieces->ui, hand->count, "card");
    return budget > 0 ? ui_format(pieces->ui, "%s, cost %d of %d", cards, cost, budget)
           : cost > 0 ? ui_format(pieces->ui, "%s, cost %d", cards, cost)
                      : cards;
}

static void hand_panel(const Pieces *pieces, Picker *picker, Rect panel, Side side,
                       const char *name, int budget) {
    Ui *ui = pieces->ui;
    Hand *hand = &picker->hands[side];
    const bool filling = picker->filling == side;
    if (ui_interact(ui, panel, (Control){.name = name, .no_focus = true}).clicked) {
        picker->filling = side;
    }
    Rect area = rect_inset(ui_panel(ui, panel, NULL), -GAP_SMALL, -6);
    if (filling) {
        ui_outline(ui, panel, PANEL_RADIUS, 2, theme.sides[side]);
    }
    Rect head = rect_cut_top(&area, text_line_height(TEXT_HEADING), GAP_SMALL);
    ui_text_right(
        ui, &head, hand_summary(pieces, hand, budget),
        is_over(pieces->deck, hand, budget) ? inked(TEXT_STRONG, theme.danger) : TEXT_MUTED, GAP);
    ui_text(ui, head, name, inked(TEXT_HEADING, theme.sides[side]));
    if (hand->count == 0) {
        ui_placeholder(ui, area,
                       filling ? "Click cards to add them here." : "Click here to fill this hand.");
        return;
    }
    ui_scope_begin(ui, "picked", side);
    const int clicked = ui_hand(pieces, area, hand, (HandView){0});
    ui_scope_end(ui);
    if (clicked >= 0) {
        hand_take(hand, hand->cards[clicked]);
    }
}

static void toolbar(Ui *ui, Picker *picker, Rect row, const Player players[SIDE_COUNT]) {
    Rect hands, search;
    ui_text_left(ui, &row, "Pick for", TEXT_TITLE, GAP_LARGE);
    ROW(row, 0, {&hands, 260}, {NULL, FILL}, {&search, 200});
    int filling = picker->filling;
    ui_segmented(ui, hands, "Hand", (const char *[]){players[SIDE_A].name, players[SIDE_B].name},
                 SIDE_COUNT, &filling);
    ui_tooltip(ui, "The hand that cards go to (1 or 2). Click a card in a hand to take it out.");
    picker->filling = ui_key(ui, '1') ? SIDE_A : ui_key(ui, '2') ? SIDE_B : filling;
    const FieldEdit edit = ui_text_field(ui, search, "Search", picker->search,
                                         (Field){.placeholder = "Search",
                                                 .glyph = GLYPH_SEARCH,
                                                 .max_length = sizeof picker->search / 4 - 1});
    if (edit.changed) {
        g_strlcpy(picker->search, edit.text, sizeof picker->search);
        picker->scroll = (Scroll){0};
    }
}

void pick_page(BattleScreen *screen, Ui *ui, Rect area) {
    const Pieces pieces = pieces_of(screen->app, app_decks(screen->app));
    Picker *picker = &screen->picker;
    if (picker->deck_serial != pieces.deck->serial) {
        *picker = (Picker){.deck_serial = pieces.deck->serial};
    }
    Player players[SIDE_COUNT];
    players_chosen(app_settings(screen->app)->players, players);
    Rect column, hands[SIDE_COUNT], buttons, play, back;
    ROW(rect_inset(area, PAGE_MARGIN, PAGE_MARGIN), GAP_LARGE, {&area, FILL},
        {&column, round(area.w / 3)});
    COLUMN(column, 12, {&hands[SIDE_A], FILL}, {&hands[SIDE_B], FILL}, {&buttons, BUTTON_HEIGHT});
    ROW(buttons, GAP, {&play, FILL}, {&back, 110});

    toolbar(ui, picker, rect_cut_top(&area, CONTROL_HEIGHT, GAP), players);
    const int budget = app_settings(screen->app)->use_budget ? screen->match.budget : 0;
    gallery(&pieces, picker, area, budget);
    bool ready = true;
    for (Side side = SIDE_A; side < SIDE_COUNT; side++) {
        hand_panel(&pieces, picker, hands[side], side, players[side].name, budget);
        ready &=
            picker->hands[side].count > 0 && !is_over(pieces.deck, &picker->hands[side], budget);
    }
    if (ui_button(ui, play, "Play these hands",
                  (Button){BUTTON_PRIMARY, 'p', .disabled = !ready})) {
        match_play_hands(&screen->match, next_game(screen->app), picker->hands);
    }
    if (ui_button(ui, back, "Menu", (Button){.key = SDLK_ESCAPE})) {
        screen->page = BATTLE_PAGE_START;
    }
}

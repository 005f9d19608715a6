// Searching, filtering and sorting the gallery.
#include "screens/cards/cards_screen.h"
#include "state/deck/deck_columns.h"

enum { SORT_WIDTH = 92, MENU_HEIGHT = 28 };

static void list_cards(CardsScreen *screen) {
    Gallery *gallery = &screen->gallery;
    CardQuery *query = &gallery->query;
    // Its symbol or its column may have been deleted.
    if (query->filter > MODE_COUNT + screen->deck->symbol_count) {
        query->filter = 0;
    }
    if (query->sort >= SORT_COLUMN &&
        *deck_column_heading(screen->document, (int)query->sort - SORT_COLUMN) == '\0') {
        query->sort = SORT_DECK;
    }
    query->reversed &= query->sort != SORT_DECK;
    g_clear_pointer(&gallery->cards, g_array_unref);
    gallery->cards = card_list_new(screen->deck, *query);
    mark_cards(gallery->marks, screen->document, screen->session->picture_check->flaws);
    gallery->listed_serial = screen->deck->serial;
}

void gallery_catch_up(CardsScreen *screen) {
    Gallery *gallery = &screen->gallery;
    CardQuery *query = &gallery->query;
    guint64 serial = 0;
    query->sheet = screen->document->sheet;
    query->strengths = card_query_needs_strengths(*query)
                           ? effect_strengths(screen->session->effect, &serial)
                           : NULL;
    if (gallery->listed_serial != screen->deck->serial || serial != gallery->strengths_serial) {
        gallery->strengths_serial = serial;
        list_cards(screen);
    }
}

static bool ui_sort(CardsScreen *screen, Rect rect) {
    const char *names[SORT_COLUMN + SHEET_MAX_COLUMNS] = {"Order", "Name",  "Mode",
                                                          "Cost",  "Count", "Strength"};
    SortBy sorts[SORT_COLUMN + SHEET_MAX_COLUMNS];
    CardQuery *query = &screen->gallery.query;
    const int columns = MIN(sheet_cell_count(query->sheet->header), SHEET_MAX_COLUMNS);
    int count = 0;
    int chosen = 0;
    for (int sort = 0; sort < SORT_COLUMN + columns; sort++) {
        const int column = sort - SORT_COLUMN;
        if (column >= 0 && !deck_column_needs_own_sort(screen->document, column)) {
            continue;
        }
        names[count] = column >= 0 ? deck_column_heading(screen->document, column) : names[count];
        chosen = (SortBy)sort == query->sort ? count : chosen;
        sorts[count++] = (SortBy)sort;
    }
    const bool changed = ui_dropdown(screen->ui, rect, "Sort", names, count, &chosen);
    ui_tooltip(screen->ui, "Sort the gallery. Order is the deck's own, which dragging changes.");
    query->sort = sorts[chosen];
    return changed;
}

static bool ui_filter(CardsScreen *screen, Rect rect) {
    const Deck *deck = screen->deck;
    const char *filters[1 + MODE_COUNT + SYMBOL_MAX] = {rect.w < 96 ? "All" : "All cards"};
    for (int i = 0; i < MODE_COUNT + deck->symbol_count; i++) {
        filters[1 + i] = i < MODE_COUNT ? deck->dice[i].label : deck->symbols[i - MODE_COUNT].label;
    }
    const bool changed =
        ui_dropdown(screen->ui, rect, "Filter", filters, 1 + MODE_COUNT + deck->symbol_count,
                    &screen->gallery.query.filter);
    ui_tooltip(screen->ui, "Show only the cards with a mode or a symbol");
    return changed;
}

void ui_gallery_query(CardsScreen *screen, Rect *area) {
    Gallery *gallery = &screen->gallery;
    CardQuery *query = &gallery->query;
    Ui *ui = screen->ui;
    if (ui_key(ui, KEY_CTRL | 'f')) {
        ui_focus_next(ui);
    }
    const char *prompt =
        ui_format(ui, "Search %s", count_text(ui, screen->deck->rules.card_count, "card"));
    const FieldEdit search = ui_string_field(ui, rect_cut_top(area, CONTROL_HEIGHT, 6), "Search",
                                             query->search, (Field){prompt, .glyph = GLYPH_SEARCH});
    ui_tooltip(ui, search.focused ? NULL
                                  : "Finds words in any column. To name one, type rarity:rare, "
                                    "cost<3 or strength>10.");
    if (search.entered && gallery->cards->len > 0) {
        cards_select(screen, card_list_at(gallery->cards, 0));
        gallery->take_focus = true;
    }
    const bool sorted = query->sort != SORT_DECK;
    Rect filter, sort, reverse;
    ROW(rect_cut_top(area, MENU_HEIGHT, GAP_SMALL), GAP_SMALL, {&filter, FILL},
        {&sort, area->w > 3 * SORT_WIDTH - 20 ? FILL : SORT_WIDTH},
        {&reverse, sorted ? MENU_HEIGHT : 0});
    bool changed = ui_filter(screen, filter) || search.changed;
    changed |= ui_sort(screen, sort);
    if (sorted &&
        ui_button(
            ui, reverse, "Reverse the order",
            (Button){.glyph = GLYPH_REVERSE, .icon_only = true, .selected = query->reversed})) {
        query->reversed = !query->reversed;
        changed = true;
    }
    if (changed) {
        gallery->listed_serial = 0;
        gallery->scroll.offset = 0;
        gallery_catch_up(screen);
    }
    if (query->strengths == NULL && card_query_needs_strengths(*query)) {
        ui_label(ui, area, "Measuring every card's strength…", TEXT_NOTE, GAP_SMALL);
    }
}

const char *gallery_sort_value(CardsScreen *screen, CardId card) {
    const CardQuery *query = &screen->gallery.query;
    if (query->sort == SORT_STRENGTH && query->strengths != NULL) {
        return points_text(screen->ui, query->strengths[card]);
    }
    return query->sort >= SORT_COLUMN && card < sheet_row_count(query->sheet)
               ? sheet_cell(sheet_row(query->sheet, card), (int)query->sort - SORT_COLUMN)
               : "";
}

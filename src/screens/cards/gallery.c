// The deck's cards as a grid that can be searched, sorted, filtered and reordered.
#include "screens/cards/cards_screen.h"

#include <math.h>

#define CARD_DRAG "gallery card"

enum { GALLERY_PADDING = 10, THUMB_MIN_WIDTH = 76, CELL_MARGIN = 4, NAME_HEIGHT = 18 };

typedef struct {
    const Pieces *pieces;
    CardId card;
} CardDrag;

CardId gallery_card_at(const Gallery *gallery, Point point) {
    if (!rect_contains(gallery->scroll.view, point) || !rect_contains(gallery->grid, point)) {
        return CARD_NONE;
    }
    const int column = (int)((point.x - gallery->grid.x) / gallery->grid.w * gallery->columns);
    const int place =
        (int)((point.y - gallery->grid.y) / gallery->pitch) * gallery->columns + column;
    return place < (int)gallery->cards->len ? card_list_at(gallery->cards, place) : CARD_NONE;
}

static void list_cards(CardsScreen *screen) {
    Gallery *gallery = &screen->gallery;
    if (gallery->query.filter > MODE_COUNT + screen->deck->symbol_count) {
        gallery->query.filter = 0; // Its symbol has been deleted.
    }
    g_clear_pointer(&gallery->cards, g_array_unref);
    gallery->cards = card_list_new(screen->deck, gallery->query);
    mark_cards(gallery->marks, screen->document, screen->session->picture_check->flaws);
    gallery->listed_serial = screen->deck->serial;
}

static void ui_query(CardsScreen *screen, Rect *area) {
    static const char *const sorts[SORT_KIND_COUNT] = {"Order", "Name", "Mode", "Cost", "Count"};
    Gallery *gallery = &screen->gallery;
    const Deck *deck = screen->deck;
    Ui *ui = screen->ui;
    if (ui_key(ui, KEY_CTRL | 'f')) {
        ui_focus_next(ui);
    }
    const char *prompt = ui_format(ui, "Search %s", count_text(ui, deck->rules.card_count, "card"));
    const FieldEdit search =
        ui_string_field(ui, rect_cut_top(area, CONTROL_HEIGHT, 6), "Search", gallery->query.search,
                        (Field){prompt, .glyph = GLYPH_SEARCH});
    if (search.entered && gallery->cards->len > 0) {
        cards_select(screen, card_list_at(gallery->cards, 0));
        gallery->take_focus = true;
    }
    const char *filters[1 + MODE_COUNT + SYMBOL_MAX] = {"All cards"};
    for (int i = 0; i < MODE_COUNT + deck->symbol_count; i++) {
        filters[1 + i] = i < MODE_COUNT ? deck->dice[i].label : deck->symbols[i - MODE_COUNT].label;
    }
    if (FORM(ui, area, (FormStyle){.compact = true},
             {"Filter",
              DROPDOWN(&gallery->query.filter, filters, 1 + MODE_COUNT + deck->symbol_count),
              .unlabelled = true, .help = "Show only the cards with a mode or a symbol"},
             {"Sort", DROPDOWN(&gallery->query.sort, sorts, SORT_KIND_COUNT), .unlabelled = true,
              .beside = true, .width = 80,
              .help = "Sort the gallery. Order is the deck's own, which dragging changes."}) ||
        search.changed) {
        list_cards(screen);
        gallery->scroll.offset = 0;
    }
}

static void draw_dragged_card(Ui *ui G_GNUC_UNUSED, Rect rect, const void *data) {
    const CardDrag *drag = data;
    if (drag->card < drag->pieces->deck->rules.card_count) {
        draw_card(drag->pieces, rect, drag->card, CARD_FRONT, POSE_AT_REST);
    }
}

static void ui_mark(Ui *ui, Rect front, CardId card, bool is_error) {
    const Rect badge = {rect_right(front) - 22, front.y + front.h * 0.22, 24, 24};
    ui_disc(ui, rect_centre(badge), 12, is_error ? theme.danger : theme.warning);
    ui_glyph(ui, rect_inset(badge, 5, 5), is_error ? GLYPH_CLOSE : GLYPH_WARNING, theme.background);
    const char *meaning = is_error ? "Has an error" : "Has a warning";
    ui_interact(ui, badge, (Control){meaning, .index = card, .help = meaning, .passive = true});
}

static void take_drops(CardsScreen *screen, Rect cell, CardId card) {
    Ui *ui = screen->ui;
    const CardDrag *held = ui_dragged(ui, CARD_DRAG);
    if (held != NULL && held->card != card && ui_pointer_in(ui, cell)) {
        const double x = held->card < card ? rect_right(cell) - 3 : cell.x;
        ui_box(ui, (Rect){x, cell.y, 3, cell.h}, 1.5, theme.focus);
    }
    const CardDrag *dropped = ui_dropped(ui, cell, CARD_DRAG);
    if (dropped != NULL && dropped->card < screen->deck->rules.card_count) {
        cards_select(screen, deck_edit_move_card(screen->document, dropped->card, card));
    }
}

static void begin_renaming(CardsScreen *screen) {
    screen->page = PAGE_CARD;
    screen->form.focus_name = true;
}

static void ui_thumbnail(CardsScreen *screen, Rect cell, CardId card) {
    Ui *ui = screen->ui;
    Gallery *gallery = &screen->gallery;
    const char *name = screen->deck->infos[card].name;
    const bool chosen = card == screen->card;
    const Interaction input = ui_tile(
        ui, cell, (Control){name, .index = card, .no_focus = true, .radius = RADIUS + 2}, chosen);
    Rect front, strip, label;
    const Rect inside = rect_inset(cell, CELL_MARGIN, CELL_MARGIN);
    COLUMN(inside, 0, {&front, round(inside.w / CARD_ASPECT)}, {&strip, FILL},
           {&label, NAME_HEIGHT});
    ui_box(ui, (Rect){strip.x, strip.y - RADIUS, strip.w, RADIUS + 1}, 0,
           colour_of_rgb(screen->deck->style.border));
    draw_strip(&screen->pieces, strip, card);
    draw_card(&screen->pieces, front, card, CARD_FRONT, POSE_AT_REST);
    ui_text(ui, rect_moved(label, 0, 1), name,
            centred(inked(TEXT_TINY, chosen ? theme.text : theme.muted)));
    if (gallery->marks[card] != MARK_NONE) {
        ui_mark(ui, front, card, gallery->marks[card] == MARK_ERROR);
    }
    if (input.pressed) {
        screen->session->chosen = card;
        gallery->take_focus = true;
    }
    if (input.double_clicked) {
        begin_renaming(screen);
    }
    if (input.drag_started && gallery->query.sort == SORT_DECK) {
        const CardDrag drag = {&screen->pieces, card};
        ui_drag_begin(ui, (DragPayload){CARD_DRAG, &drag, sizeof drag, front, draw_dragged_card});
    }
    take_drops(screen, cell, card);
}

// The whole grid is one stop for Tab, however many cards there are. `place` is the chosen card's.
static void read_grid_keys(CardsScreen *screen, Rect view, int place) {
    Gallery *gallery = &screen->gallery;
    Ui *ui = screen->ui;
    if (gallery->take_focus) {
        gallery->take_focus = false;
        ui_focus_next(ui);
    }
    const Interaction input =
        ui_interact(ui, view, (Control){"Gallery", .arrows_x = true, .arrows_y = true});
    const int step = input.step_x + input.step_y * gallery->columns +
                     ui_key(ui, KEY_ALT | SDLK_DOWN) - ui_key(ui, KEY_ALT | SDLK_UP);
    const int last = (int)gallery->cards->len - 1;
    if (step != 0 && last >= 0) {
        const int next = place < 0 ? 0 : CLAMP(place + step, 0, last);
        cards_select(screen, card_list_at(gallery->cards, next));
    }
}

static void ui_grid(CardsScreen *screen, Rect view) {
    Gallery *gallery = &screen->gallery;
    Ui *ui = screen->ui;
    const int count = (int)gallery->cards->len;
    const double fitting = floor(view.w / (THUMB_MIN_WIDTH + 2 * CELL_MARGIN));
    const int columns = gallery->columns =
        (int)fmax(2, fmin(fitting, round(view.w / 110) + (view.w < 300)));
    const double width = floor((view.w - 10) / columns);
    const double card_width = width - 2 * CELL_MARGIN;
    const double pitch = gallery->pitch =
        round(card_width / CARD_ASPECT) + round(card_width * 0.2) + NAME_HEIGHT + 2 * CELL_MARGIN;
    const int chosen = card_list_place(gallery->cards, screen->card);
    if (gallery->reveal && gallery->scroll.view.h > 0 && screen->card == screen->session->chosen) {
        gallery->reveal = false;
        const int row = MAX(chosen, 0) / columns;
        scroll_reveal(&gallery->scroll, row * pitch, pitch);
    }
    read_grid_keys(screen, view, chosen);
    const int rows = (count + columns - 1) / columns;
    for (ListRow row = ui_list(ui, &gallery->scroll, view, rows, pitch); ui_list_next(&row);) {
        gallery->grid =
            (Rect){view.x, row.rect.y - row.index * pitch, width * columns, rows * pitch};
        for (int i = row.index * columns; i < MIN(count, (row.index + 1) * columns); i++) {
            ui_thumbnail(screen, rect_cell(gallery->grid, i, columns, pitch, 0),
                         card_list_at(gallery->cards, i));
        }
    }
    if (count == 0) {
        ui_placeholder(ui, rect_cut_top(&view, 80, 0), "No card matches.");
    }
}

static bool ui_tool(Ui *ui, Rect *row, const char *label, Glyph glyph, Key key, bool disabled) {
    return ui_button(ui, rect_cut_left(row, row->h, GAP_SMALL), label,
                     (Button){.glyph = glyph, .icon_only = true, .key = key, .disabled = disabled});
}

static void ui_card_tools(CardsScreen *screen, Rect row) {
    Ui *ui = screen->ui;
    DeckDocument *document = screen->document;
    const CardId card = screen->card;
    const int count = screen->deck->rules.card_count;
    const bool full = count >= DECK_MAX_CARDS;
    const bool sorted = screen->gallery.query.sort != SORT_DECK;
    const Rect add = rect_cut_left(&row, row.w - 4 * (row.h + GAP_SMALL), GAP_SMALL);
    const Button adding = {.glyph = add.w > 110 ? GLYPH_PLUS : GLYPH_NONE,
                           .help = "Add a card to the deck (Ctrl+N)",
                           .disabled = full};
    if (ui_button(ui, add, add.w > 110 ? "New card" : "New", adding) ||
        (!full && ui_key(ui, KEY_CTRL | 'n'))) {
        cards_show(screen, deck_edit_add_card(document, (CardId)(count - 1)));
        begin_renaming(screen);
        screen->form.tab = TAB_FRONT;
    }
    if (ui_tool(ui, &row, "Duplicate", GLYPH_COPY, KEY_CTRL | 'd', full)) {
        cards_show(screen, deck_edit_duplicate_card(document, card));
        begin_renaming(screen);
    }
    const Key move = KEY_ALT | KEY_SHIFT;
    if (ui_tool(ui, &row, "Move earlier", GLYPH_UP, move | SDLK_UP, sorted || card == 0)) {
        cards_select(screen, deck_edit_move_card(document, card, card - 1));
    }
    if (ui_tool(ui, &row, "Move later", GLYPH_DOWN, move | SDLK_DOWN,
                sorted || card == count - 1)) {
        cards_select(screen, deck_edit_move_card(document, card, card + 1));
    }
    const Key delete_key = screen->page == PAGE_CARD ? SDLK_DELETE : 0;
    if (ui_tool(ui, &row, "Delete card", GLYPH_TRASH, delete_key, count == 1)) {
        const char *name = screen->deck->infos[card].name;
        ui_toast(ui, TONE_INFO, ui_format(ui, "Deleted %s. Ctrl+Z brings it back.", name));
        cards_select(screen, deck_edit_delete_card(document, card));
    }
    if (ui_key(ui, SDLK_F2)) {
        begin_renaming(screen);
    }
}

void ui_gallery(CardsScreen *screen, Rect panel) {
    if (screen->gallery.listed_serial != screen->deck->serial) {
        list_cards(screen);
    }
    ui_box(screen->ui, panel, PANEL_RADIUS, theme.panel);
    Rect area = rect_inset(panel, GALLERY_PADDING, GALLERY_PADDING);
    const Rect tools = rect_cut_bottom(&area, TABS_HEIGHT, GAP);
    ui_query(screen, &area);
    ui_grid(screen, (Rect){area.x - 2, area.y + 2, area.w + 8, area.h - 2});
    ui_card_tools(screen, tools);
}

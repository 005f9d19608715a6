#include "screens/cards/gallery.h"

#include "screens/cards/listing.h"

#include <math.h>

#define CARD_DRAG "gallery card"

enum { PADDING = 10, THUMB_MIN_WIDTH = 76, CELL_MARGIN = 4, NAME_HEIGHT = 18 };

// A card's worst problem.
typedef enum { MARK_NONE, MARK_WARNING, MARK_ERROR } Mark;

struct Gallery {
    GString *search;
    int sort;
    int filter; // 0 for none, then the modes, then the symbols
    GArray *listing;
    guint64 listed_serial; // 0 if the listing is stale
    Mark *marks;           // for each card
    Scroll scroll;
    bool reveal;
    bool take_focus;
    Rect grid; // as last laid out
    int columns;
    double pitch;
};

typedef struct {
    const Pieces *pieces;
    CardId card;
} CardDrag;

Gallery *gallery_new(void) {
    Gallery *gallery = g_new0(Gallery, 1);
    gallery->search = g_string_new(NULL);
    gallery->listing = g_array_new(FALSE, FALSE, sizeof(CardId));
    return gallery;
}

void gallery_free(Gallery *gallery) {
    g_string_free(gallery->search, TRUE);
    g_array_unref(gallery->listing);
    g_free(gallery->marks);
    g_free(gallery);
}

void gallery_refresh(Gallery *gallery) {
    gallery->listed_serial = 0;
}

void gallery_show_all(Gallery *gallery) {
    g_string_truncate(gallery->search, 0);
    gallery->filter = 0;
    gallery_refresh(gallery);
}

void gallery_reveal_chosen(Gallery *gallery) {
    gallery->reveal = true;
}

static CardId card_in_place(const Gallery *gallery, int place) {
    return g_array_index(gallery->listing, CardId, place);
}

CardId gallery_card_at(const Gallery *gallery, Point point) {
    if (!rect_contains(gallery->scroll.view, point) || !rect_contains(gallery->grid, point)) {
        return CARD_NONE;
    }
    const int column = (int)((point.x - gallery->grid.x) / gallery->grid.w * gallery->columns);
    const int place =
        (int)((point.y - gallery->grid.y) / gallery->pitch) * gallery->columns + column;
    return place < (int)gallery->listing->len ? card_in_place(gallery, place) : CARD_NONE;
}

static void mark_cards(Workshop *shop) {
    Gallery *gallery = shop->gallery;
    const int count = shop->deck->rules.card_count;
    g_free(gallery->marks);
    gallery->marks = g_new0(Mark, count);
    const GArray *flaws = art_survey_flaws(shop->art_survey);
    for (guint i = 0; i < flaws->len; i++) {
        gallery->marks[g_array_index(flaws, Flaw, i).card] = MARK_WARNING;
    }
    const Problems *problems = deck_document_problems(shop->document);
    for (int i = 0; i < problems_count(problems); i++) {
        const Problem *problem = problems_get(problems, i);
        const CardId card = deck_document_problem_card(shop->document, problem);
        if (card != CARD_NONE && card < count && gallery->marks[card] != MARK_ERROR) {
            gallery->marks[card] = problem->severity == SEVERITY_ERROR ? MARK_ERROR : MARK_WARNING;
        }
    }
}

static void list_cards(Workshop *shop) {
    Gallery *gallery = shop->gallery;
    const Deck *deck = shop->deck;
    if (gallery->listed_serial == deck->serial) {
        return;
    }
    gallery->listed_serial = deck->serial;
    const int filter = gallery->filter =
        gallery->filter <= MODE_COUNT + deck->symbol_count ? gallery->filter : 0;
    g_array_unref(gallery->listing);
    gallery->listing = listing_new(
        deck, (ListingQuery){.search = gallery->search->str,
                             .mode = filter <= MODE_COUNT ? filter - 1 : DIE_NONE,
                             .symbol = filter > MODE_COUNT ? filter - MODE_COUNT - 1 : SYMBOL_NONE,
                             .sort = gallery->sort});
    mark_cards(shop);
}

static void ui_query(Workshop *shop, Rect *area) {
    static const char *const sorts[SORT_KIND_COUNT] = {"Order", "Name", "Mode", "Cost", "Count"};
    Gallery *gallery = shop->gallery;
    const Deck *deck = shop->deck;
    Ui *ui = shop->ui;
    if (ui_key(ui, KEY_CTRL | 'f')) {
        ui_focus_next(ui);
    }
    const int count = deck->rules.card_count;
    const Field field = {.placeholder = ui_format(ui, "Search %s", count_text(ui, count, "card")),
                         .glyph = GLYPH_SEARCH};
    const FieldEdit search = ui_string_field(ui, rect_cut_top(area, CONTROL_HEIGHT, 6), "Search",
                                             gallery->search, field);
    if (search.entered && gallery->listing->len > 0) {
        workshop_select(shop, card_in_place(gallery, 0));
        gallery->take_focus = true;
    }

    const char *filters[1 + MODE_COUNT + SYMBOL_MAX] = {"All cards"};
    for (int i = 0; i < MODE_COUNT + deck->symbol_count; i++) {
        filters[1 + i] = i < MODE_COUNT ? deck->dice[i].label : deck->symbols[i - MODE_COUNT].label;
    }
    Rect row = rect_cut_top(area, 28, 6);
    const Rect sort = rect_cut_right(&row, 80, 6);
    bool changed = ui_dropdown(ui, row, "Filter", filters, 1 + MODE_COUNT + deck->symbol_count,
                               &gallery->filter);
    ui_tooltip(ui, "Show only the cards with a mode or a symbol");
    changed |= ui_dropdown(ui, sort, "Sort", sorts, SORT_KIND_COUNT, &gallery->sort);
    ui_tooltip(ui, "Sort the gallery. Order is the deck's own, which dragging changes.");
    if (changed || search.changed) {
        gallery_refresh(gallery);
        gallery->scroll.offset = 0;
    }
}

static void paint_dragged_card(Ui *ui G_GNUC_UNUSED, Rect rect, const void *data) {
    const CardDrag *drag = data;
    if (drag->card < drag->pieces->deck->rules.card_count) {
        draw_card(drag->pieces, rect, drag->card, CARD_FRONT, POSE_AT_REST);
    }
}

static void draw_thumbnail(Workshop *shop, Rect cell, CardId card, bool hovered) {
    Ui *ui = shop->ui;
    const bool chosen = card == shop->card;
    if (chosen || hovered) {
        ui_box(ui, cell, RADIUS + 2, chosen ? colour_faded(theme.accent, 0.22) : theme.raised);
    }
    if (chosen) {
        ui_outline(ui, cell, RADIUS + 2, 2, theme.accent);
    }
    Rect inside = rect_inset(cell, CELL_MARGIN, CELL_MARGIN);
    const Rect name = rect_cut_bottom(&inside, NAME_HEIGHT, 0);
    const Rect front = rect_cut_top(&inside, round(inside.w / CARD_ASPECT), 0);
    ui_box(ui, (Rect){front.x, inside.y - RADIUS, front.w, RADIUS + 1}, 0,
           colour_of_rgb(shop->deck->style.border));
    draw_strip(&shop->pieces, inside, card);
    draw_card(&shop->pieces, front, card, CARD_FRONT, POSE_AT_REST);
    ui_text(ui, rect_moved(name, 0, 1), shop->deck->infos[card].name,
            (TextStyle){.font = FONT_SMALL,
                        .size = 11,
                        .align = ALIGN_CENTRE,
                        .colour = chosen ? theme.text : theme.muted});
    const Mark mark = shop->gallery->marks[card];
    if (mark != MARK_NONE) {
        const bool is_error = mark == MARK_ERROR;
        const Rect badge = {rect_right(front) - 22, front.y + front.h * 0.22, 24, 24};
        ui_disc(ui, rect_centre(badge), 12, is_error ? theme.danger : theme.warning);
        ui_glyph(ui, rect_inset(badge, 5, 5), is_error ? GLYPH_CLOSE : GLYPH_WARNING,
                 theme.background);
        const char *meaning = is_error ? "Has an error" : "Has a warning";
        ui_interact(ui, badge, (Control){.name = meaning, .index = card, .passive = true});
        ui_tooltip(ui, meaning);
    }
}

static void take_drops(Workshop *shop, Rect cell, CardId card) {
    Ui *ui = shop->ui;
    const CardDrag *held = ui_dragged(ui, CARD_DRAG);
    if (held != NULL && held->card != card && ui_pointer_in(ui, cell)) {
        const double x = held->card < card ? rect_right(cell) - 3 : cell.x;
        ui_box(ui, (Rect){x, cell.y, 3, cell.h}, 1.5, theme.focus);
    }
    const CardDrag *dropped = ui_dropped(ui, cell, CARD_DRAG);
    if (dropped != NULL && dropped->card < shop->deck->rules.card_count) {
        workshop_select(shop, deck_edit_move_card(shop->document, dropped->card, card));
    }
}

static void ui_thumbnail(Workshop *shop, Rect cell, CardId card) {
    Ui *ui = shop->ui;
    const Control control = {.name = shop->deck->infos[card].name, .index = card, .no_focus = true};
    const Interaction input = ui_interact(ui, cell, control);
    if (input.pressed) {
        shop->next_card = card;
        shop->gallery->take_focus = true;
    }
    if (input.double_clicked) {
        shop->page = PAGE_CARD;
        shop->form.focus_name = true;
    }
    if (input.drag_started && shop->gallery->sort == SORT_DECK) {
        Rect front = rect_inset(cell, CELL_MARGIN, CELL_MARGIN);
        front.h = round(front.w / CARD_ASPECT);
        const CardDrag drag = {&shop->pieces, card};
        ui_drag_begin(ui, (DragPayload){CARD_DRAG, &drag, sizeof drag, front, paint_dragged_card});
    }
    draw_thumbnail(shop, cell, card, input.hovered);
    take_drops(shop, cell, card);
}

static void step_choice(Workshop *shop, int step) {
    const GArray *listing = shop->gallery->listing;
    if (step != 0 && listing->len > 0) {
        const int place = listing_place(listing, shop->card);
        const int next = place < 0 ? 0 : CLAMP(place + step, 0, (int)listing->len - 1);
        workshop_select(shop, card_in_place(shop->gallery, next));
    }
}

// The whole grid is one stop for Tab, however many cards there are.
static void read_grid_keys(Workshop *shop, Rect view) {
    Gallery *gallery = shop->gallery;
    Ui *ui = shop->ui;
    if (gallery->take_focus) {
        gallery->take_focus = false;
        ui_focus_next(ui);
    }
    const Interaction input =
        ui_interact(ui, view, (Control){.name = "Gallery", .arrows_x = true, .arrows_y = true});
    step_choice(shop, input.step_x + input.step_y * gallery->columns);
    step_choice(shop, ui_key(ui, KEY_ALT | SDLK_DOWN) - ui_key(ui, KEY_ALT | SDLK_UP));
}

static void ui_grid(Workshop *shop, Rect view) {
    Gallery *gallery = shop->gallery;
    Ui *ui = shop->ui;
    const int count = (int)gallery->listing->len;
    const int chosen = listing_place(gallery->listing, shop->card);
    if (gallery->reveal && gallery->columns > 0 && shop->card == shop->next_card) {
        gallery->reveal = false;
        const int row = MAX(chosen, 0) / gallery->columns;
        scroll_reveal(&gallery->scroll, row * gallery->pitch, gallery->pitch);
    }
    read_grid_keys(shop, view);
    const Rect content = ui_scroll_begin(ui, &gallery->scroll, view);
    const double fitting = floor(view.w / (THUMB_MIN_WIDTH + 2 * CELL_MARGIN));
    gallery->columns = (int)fmax(2, fmin(fitting, round(view.w / 110) + (view.w < 300)));
    const double width = floor((view.w - 10) / gallery->columns);
    const double card_width = width - 2 * CELL_MARGIN;
    gallery->pitch =
        round(card_width / CARD_ASPECT) + round(card_width * 0.2) + NAME_HEIGHT + 2 * CELL_MARGIN;
    const int rows = (count + gallery->columns - 1) / gallery->columns;
    gallery->grid = (Rect){content.x, content.y, width * gallery->columns, rows * gallery->pitch};

    const RowRange range = ui_visible_rows(ui, content.y, gallery->pitch, rows);
    for (int i = range.first * gallery->columns; i < MIN(count, range.end * gallery->columns);
         i++) {
        const Rect cell = rect_cell(gallery->grid, i, gallery->columns, gallery->pitch, 0);
        ui_thumbnail(shop, cell, card_in_place(gallery, i));
    }
    ui_scroll_end(ui, &gallery->scroll, rect_bottom(gallery->grid));
    if (count == 0) {
        ui_text(ui, (Rect){view.x, view.y, view.w, 80}, "No card matches.",
                (TextStyle){.colour = theme.muted, .align = ALIGN_CENTRE});
    }
}

static void begin_naming(Workshop *shop, CardId card) {
    gallery_show_all(shop->gallery);
    workshop_select(shop, card);
    shop->page = PAGE_CARD;
    shop->form.focus_name = true;
}

static bool ui_tool(Ui *ui, Rect *row, const char *label, Glyph glyph, Key key, bool disabled) {
    return ui_button(ui, rect_cut_left(row, row->h, GAP_SMALL), label,
                     (Button){.glyph = glyph, .icon_only = true, .key = key, .disabled = disabled});
}

static void ui_card_tools(Workshop *shop, Rect *area) {
    Ui *ui = shop->ui;
    DeckDocument *document = shop->document;
    const int count = shop->deck->rules.card_count;
    const bool full = count >= DECK_MAX_CARDS;
    const bool sorted = shop->gallery->sort != SORT_DECK;
    Rect tools = rect_cut_top(area, 28, 0);
    const Rect add = rect_cut_left(&tools, tools.w - 4 * (tools.h + GAP_SMALL), GAP_SMALL);
    const Button adding = {.glyph = add.w > 110 ? GLYPH_PLUS : GLYPH_NONE, .disabled = full};
    const bool adds = ui_button(ui, add, add.w > 110 ? "New card" : "New", adding);
    ui_tooltip(ui, "Add a card to the deck (Ctrl+N)");
    if (adds || (!full && ui_key(ui, KEY_CTRL | 'n'))) {
        begin_naming(shop, deck_edit_add_card(document, (CardId)(count - 1)));
        shop->form.tab = TAB_SYMBOLS;
        shop->form.side = CARD_FRONT;
    }
    if (ui_tool(ui, &tools, "Duplicate", GLYPH_COPY, KEY_CTRL | 'd', full)) {
        begin_naming(shop, deck_edit_duplicate_card(document, shop->card));
    }
    const Key move = KEY_ALT | KEY_SHIFT;
    int step =
        -ui_tool(ui, &tools, "Move earlier", GLYPH_UP, move | SDLK_UP, sorted || shop->card == 0);
    step += ui_tool(ui, &tools, "Move later", GLYPH_DOWN, move | SDLK_DOWN,
                    sorted || shop->card == count - 1);
    if (step != 0) {
        workshop_select(shop, deck_edit_move_card(document, shop->card, shop->card + step));
    }
    const Key delete_key = shop->page == PAGE_CARD ? SDLK_DELETE : 0;
    if (ui_tool(ui, &tools, "Delete card", GLYPH_TRASH, delete_key, count == 1)) {
        ui_toast(ui, TONE_INFO,
                 ui_format(ui, "Deleted %s. Ctrl+Z brings it back.",
                           shop->deck->infos[shop->card].name));
        workshop_select(shop, deck_edit_delete_card(document, shop->card));
    }
    if (ui_key(ui, SDLK_F2)) {
        shop->page = PAGE_CARD;
        shop->form.focus_name = true;
    }
}

void ui_gallery(Workshop *shop, Rect panel) {
    ui_box(shop->ui, panel, PANEL_RADIUS, theme.panel);
    Rect area = rect_inset(panel, PADDING, PADDING);
    Rect tools = rect_cut_bottom(&area, 28, GAP);
    list_cards(shop);
    ui_query(shop, &area);
    list_cards(shop);
    ui_grid(shop, (Rect){area.x - 2, area.y, area.w + 8, area.h});
    ui_card_tools(shop, &tools);
}

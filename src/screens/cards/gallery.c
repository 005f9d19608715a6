// The deck's cards as a grid in which they are selected and reordered.
#include "base/text.h"
#include "screens/cards/cards_screen.h"
#include "widgets/keyboard.h"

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
    selection_set(&screen->selection, screen->session->chosen);
    screen->page = PAGE_CARD;
    screen->form.focus_name = true;
}

static void draw_sort_value(CardsScreen *screen, Rect front, CardId card) {
    Ui *ui = screen->ui;
    const char *value = ui_take(ui, text_one_line(gallery_sort_value(screen, card)));
    if (*value != '\0') {
        const TextStyle style = centred(sized(inked(TEXT_CAPTION, theme.text), 11));
        const Rect pill =
            rect_centred(front, fmin(front.w - 6, ui_text_width(ui, value, style) + 14), 18);
        ui_box(ui, pill, 9, colour_faded(theme.background, 0.88));
        ui_text(ui, rect_inset(pill, 5, 0), value, style);
    }
}

static void select_pressed(CardsScreen *screen, CardId card) {
    CardSelection *selection = &screen->selection;
    const Key held = ui_modifiers(screen->ui);
    if (held & KEY_SHIFT) {
        selection_extend(selection, screen->gallery.cards, card);
    } else if (held & KEY_CTRL) {
        selection_toggle(selection, card);
    } else {
        selection_set(selection, card);
    }
    screen->session->chosen = selection->chosen;
    screen->gallery.take_focus = true;
}

static void ui_thumbnail(CardsScreen *screen, Rect cell, CardId card) {
    Ui *ui = screen->ui;
    Gallery *gallery = &screen->gallery;
    const char *name = screen->deck->infos[card].name;
    const bool chosen = card == screen->card;
    const Interaction input =
        ui_tile(ui, cell, (Control){name, .index = card, .no_focus = true, .radius = RADIUS + 2},
                screen->selection.has[card]);
    Rect front, strip, label;
    const Rect inside = rect_inset(cell, CELL_MARGIN, CELL_MARGIN);
    COLUMN(inside, 0, {&front, round(inside.w / CARD_ASPECT)}, {&strip, FILL},
           {&label, NAME_HEIGHT});
    const bool laying_out = screen->page == PAGE_LAYOUT;
    const CardSide side = laying_out ? layout_page_side(screen->layout) : CARD_FRONT;
    if (side == CARD_FRONT) {
        ui_box(ui, (Rect){strip.x, strip.y - RADIUS, strip.w, RADIUS + 1}, 0,
               colour_of_rgb(screen->deck->style.border));
        draw_strip(&screen->pieces, strip, card);
    } else {
        front.y += round(strip.h / 2);
    }
    draw_card(&screen->pieces, front, card, side, POSE_AT_REST);
    ui_text(ui, rect_moved(label, 0, 1), name,
            centred(inked(TEXT_TINY, chosen ? theme.text : theme.muted)));
    draw_sort_value(screen, front, card);
    if (gallery->marks[card] != MARK_NONE ||
        (laying_out && layout_page_finds_flaws(screen->layout, card))) {
        ui_mark(ui, front, card, gallery->marks[card] == MARK_ERROR);
    }
    if (input.pressed) {
        select_pressed(screen, card);
    }
    if (input.double_clicked && ui_modifiers(ui) == 0) {
        begin_renaming(screen);
    }
    if (input.drag_started && gallery->query.sort == SORT_DECK) {
        const CardDrag drag = {&screen->pieces, card};
        ui_drag_begin(ui, (DragPayload){CARD_DRAG, &drag, sizeof drag, front, draw_dragged_card});
    }
    take_drops(screen, cell, card);
}

static int selection_step(Ui *ui, int columns) {
    return ui_key(ui, KEY_SHIFT | SDLK_RIGHT) - ui_key(ui, KEY_SHIFT | SDLK_LEFT) +
           (ui_key(ui, KEY_SHIFT | SDLK_DOWN) - ui_key(ui, KEY_SHIFT | SDLK_UP)) * columns;
}

// The whole grid is one stop for Tab, however many cards there are. `place` is the chosen card's.
static void read_grid_keys(CardsScreen *screen, Rect view, int place) {
    Gallery *gallery = &screen->gallery;
    Ui *ui = screen->ui;
    ui_focus_next_if(ui, &gallery->take_focus);
    const Interaction input =
        ui_interact(ui, view, (Control){"Gallery", .arrows_x = true, .arrows_y = true});
    const int step = input.step_x + input.step_y * gallery->columns +
                     ui_key(ui, KEY_ALT | SDLK_DOWN) - ui_key(ui, KEY_ALT | SDLK_UP);
    const int reach = input.focused ? selection_step(ui, gallery->columns) : 0;
    const int last = (int)gallery->cards->len - 1;
    if (step + reach != 0 && last >= 0) {
        const CardId next =
            card_list_at(gallery->cards, place < 0 ? 0 : CLAMP(place + step + reach, 0, last));
        if (reach != 0) {
            selection_extend(&screen->selection, gallery->cards, next);
        } else {
            selection_set(&screen->selection, next);
        }
        cards_select(screen, next);
    }
    if ((input.focused || screen->page != PAGE_LAYOUT) && ui_key(ui, KEY_CTRL | 'a')) {
        selection_set_all(&screen->selection, gallery->cards);
        cards_select(screen, screen->selection.chosen);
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
    const int selected = screen->selection.count;
    const bool fixed = screen->gallery.query.sort != SORT_DECK || selected > 1;
    const Rect add = rect_cut_left(&row, row.w - 4 * (row.h + GAP_SMALL), GAP_SMALL);
    const Button adding = {.glyph = add.w > 110 ? GLYPH_PLUS : GLYPH_NONE,
                           .help = ui_key_words(ui, "Add a card to the deck (Ctrl+N)"),
                           .disabled = full};
    if (ui_button(ui, add, add.w > 110 ? "New card" : "New", adding) ||
        (!full && ui_key(ui, KEY_CTRL | 'n'))) {
        cards_show(screen, deck_edit_add_card(document, (CardId)(count - 1)));
        begin_renaming(screen);
        screen->form.tab = TAB_FRONT;
    }
    if (ui_tool(ui, &row, "Duplicate", GLYPH_COPY, KEY_CTRL | 'd', full || selected > 1)) {
        cards_show(screen, deck_edit_duplicate_card(document, card));
        begin_renaming(screen);
    }
    const Key move = KEY_ALT | KEY_SHIFT;
    if (ui_tool(ui, &row, "Move earlier", GLYPH_UP, move | SDLK_UP, fixed || card == 0)) {
        cards_select(screen, deck_edit_move_card(document, card, card - 1));
    }
    if (ui_tool(ui, &row, "Move later", GLYPH_DOWN, move | SDLK_DOWN, fixed || card == count - 1)) {
        cards_select(screen, deck_edit_move_card(document, card, card + 1));
    }
    const Key delete_key = screen->page == PAGE_CARD ? SDLK_DELETE : 0;
    if (ui_tool(ui, &row, "Delete card", GLYPH_TRASH, delete_key, count == selected)) {
        const char *undo = ui_key_name(ui, KEY_CTRL | 'z');
        ui_toast(ui, TONE_INFO,
                 selected > 1
                     ? ui_format(ui, "Deleted %d cards. %s brings them back.", selected, undo)
                     : ui_format(ui, "Deleted %s. %s brings it back.",
                                 screen->deck->infos[card].name, undo));
        cards_edit(screen, (CardEdit){.kind = CARD_EDIT_DELETE});
        cards_select(screen, card);
    }
    if (ui_key(ui, SDLK_F2)) {
        begin_renaming(screen);
    }
}

void ui_gallery(CardsScreen *screen, Rect panel) {
    gallery_catch_up(screen);
    ui_box(screen->ui, panel, PANEL_RADIUS, theme.panel);
    Rect area = rect_inset(panel, GALLERY_PADDING, GALLERY_PADDING);
    const Rect tools = rect_cut_bottom(&area, TABS_HEIGHT, GAP);
    ui_gallery_query(screen, &area);
    ui_grid(screen, (Rect){area.x - 2, area.y + 2, area.w + 8, area.h - 2});
    (screen->page == PAGE_LAYOUT ? ui_layout_fit : ui_card_tools)(screen, tools);
}

// The deck's cards, to be dragged or clicked into a stack.
#include "screens/lab/lab.h"

#include <math.h>

enum { CELL_WIDTH = 84, CELL_GAP = 6 };

static void add_card(Lab *lab, Side side, CardId card) {
    stack_editor_add(&lab->pieces, &lab->editors[side], card, lab->comparison.now.limit);
}

static void palette_card(Lab *lab, Ui *ui, Rect rect, CardId card) {
    const Interaction input =
        ui_card_with_strip(&lab->pieces, rect, (CardView){.card = card, .index = card});
    Side side = input.clicked ? lab->palette.target : SIDE_NONE;
    if (input.focus_shown || input.hovered) {
        side = ui_key(ui, 'a') ? SIDE_A : ui_key(ui, 'b') ? SIDE_B : side;
    }
    if (input.drag_started) {
        card_drag_begin(&lab->pieces, rect, card);
    } else if (side != SIDE_NONE) {
        add_card(lab, side, card);
    }
}

static void palette_cards(Lab *lab, Ui *ui, Rect view) {
    const GArray *matches = lab->palette.matches;
    const Rect area = ui_scroll_begin(ui, &lab->palette.scroll, view);
    const int columns = MAX(2, (int)(view.w / (CELL_WIDTH + CELL_GAP)));
    const double width = floor((area.w + CELL_GAP) / columns - CELL_GAP);
    const double height = round(width / CARD_WITH_STRIP_ASPECT);
    const CardGrid grid = {{area.x, area.y, width, height}, columns, CELL_GAP};
    const int rows = ((int)matches->len + columns - 1) / columns;
    const RowRange shown = ui_visible_rows(ui, area.y, height + CELL_GAP, rows);
    for (int i = shown.first * columns; i < MIN(shown.end * columns, (int)matches->len); i++) {
        palette_card(lab, ui, card_grid_cell(&grid, i), card_list_at(matches, i));
    }
    ui_scroll_end(ui, &lab->palette.scroll, area.y + rows * (height + CELL_GAP) - CELL_GAP);
}

void palette_panel(Lab *lab, Ui *ui, Rect area) {
    static const char *const targets[SIDE_COUNT] = {"Add to A", "Add to B"};
    Palette *palette = &lab->palette;
    Rect target, search, cards, rival;
    COLUMN(area, GAP, {&target, CONTROL_HEIGHT}, {&search, CONTROL_HEIGHT}, {&cards, FILL},
           {&rival, CONTROL_HEIGHT});
    ui_segmented(ui, target, "Add to", targets, SIDE_COUNT, INT_OR_ENUM(&palette->target));
    ui_tooltip(ui, "Where a clicked card goes. Or drag it to any place, or press A or B on it.");
    if (ui_key(ui, KEY_CTRL | 'f')) {
        ui_focus_next(ui);
    }
    const FieldEdit edit = ui_string_field(
        ui, search, "Search", palette->search,
        (Field){.placeholder = "Name, attack or symbol", .glyph = GLYPH_SEARCH, .max_length = 100});
    const Side side = lab->pieces.deck->rival != NULL ? palette->target : SIDE_A;
    if (edit.changed || palette->listed != side) {
        palette->listed = side;
        g_clear_pointer(&palette->matches, g_array_unref);
        palette->scroll.offset = 0;
    }
    if (palette->matches == NULL) {
        palette->matches = lab_card_list(lab, side, (CardQuery){.search = palette->search});
    }
    if (palette->matches->len == 0) {
        ui_placeholder(ui, cards, "No card matches.");
    } else {
        if (edit.entered) {
            add_card(lab, palette->target, card_list_at(palette->matches, 0));
        }
        palette_cards(lab, ui, cards);
    }
    ui_text_left(ui, &rival, "B’s deck", TEXT_MUTED, GAP);
    ui_rival_choice(lab->app, rival, "The same");
}

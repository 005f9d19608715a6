// The deck's cards, to be dragged or clicked into a stack.
#include "screens/lab/lab.h"

#include "base/text.h"
#include "words/narrate.h"

#include <math.h>

enum { CELL_WIDTH = 84, CELL_GAP = 6 };

// Searches the name, the attack modes and the symbols of both faces.
static bool card_matches(const Deck *deck, CardId id, const char *wanted) {
    const Card *card = &deck->rules.cards[id];
    g_autofree char *symbols = narrate_symbols(deck, card->front | card->back, "");
    g_autoptr(GString) words = g_string_new(deck->infos[id].name);
    g_string_append_printf(words, " %s", symbols);
    for (int i = 0; i < card->mode_count; i++) {
        g_string_append_printf(words, " %s", deck->dice[card->modes[i]].label);
    }
    g_autofree char *folded = text_fold(words->str);
    return strstr(folded, wanted) != NULL;
}

static GArray *find_matches(const Deck *deck, const char *search) {
    GArray *matches = g_array_new(false, false, sizeof(CardId));
    g_autofree char *wanted = text_fold(search);
    for (int index = 0; index < deck->rules.card_count; index++) {
        const CardId card = (CardId)index;
        if (*wanted == '\0' || card_matches(deck, card, wanted)) {
            g_array_append_val(matches, card);
        }
    }
    return matches;
}

static void palette_card(Lab *lab, const Pieces *pieces, Rect rect, CardId card) {
    Ui *ui = pieces->ui;
    const Interaction input =
        ui_card_with_strip(pieces, rect, (CardView){.card = card, .index = card});
    const bool chosen = input.focus_shown || input.hovered;
    Side side = input.clicked ? (Side)lab->bench.target : SIDE_NONE;
    if (chosen) {
        side = ui_key(ui, 'a') ? SIDE_A : ui_key(ui, 'b') ? SIDE_B : side;
    }
    if (input.drag_started) {
        card_drag_begin(pieces, rect, card);
    } else if (side != SIDE_NONE) {
        stack_editor_add(pieces, &lab->bench.editors[side], card, lab->limit);
    }
}

static void palette_cards(Lab *lab, const Pieces *pieces, Rect view) {
    Ui *ui = pieces->ui;
    const GArray *matches = lab->bench.matches;
    const Rect area = ui_scroll_begin(ui, &lab->bench.palette, view);
    const int columns = MAX(2, (int)(view.w / (CELL_WIDTH + CELL_GAP)));
    const double width = floor((area.w + CELL_GAP) / columns - CELL_GAP);
    const double height = round(width / CARD_WITH_STRIP_ASPECT);
    const CardGrid grid = {{area.x, area.y, width, height}, columns, CELL_GAP};
    const int rows = ((int)matches->len + columns - 1) / columns;
    const RowRange shown = ui_visible_rows(ui, area.y, height + CELL_GAP, rows);
    for (int i = shown.first * columns; i < MIN(shown.end * columns, (int)matches->len); i++) {
        palette_card(lab, pieces, card_grid_cell(&grid, i), g_array_index(matches, CardId, i));
    }
    ui_scroll_end(ui, &lab->bench.palette, area.y + rows * (height + CELL_GAP) - CELL_GAP);
}

void palette_panel(Lab *lab, const Pieces *pieces, Rect area) {
    static const char *const targets[SIDE_COUNT] = {"Add to A", "Add to B"};
    Ui *ui = pieces->ui;
    Bench *bench = &lab->bench;
    ui_segmented(ui, rect_cut_top(&area, CONTROL_HEIGHT, GAP), "Add to", targets, SIDE_COUNT,
                 &bench->target);
    ui_tooltip(ui, "Where a clicked card goes. Or drag it to any place, or press A or B on it.");
    if (ui_key(ui, KEY_CTRL | 'f')) {
        ui_focus_next(ui);
    }
    const FieldEdit edit = ui_string_field(
        ui, rect_cut_top(&area, CONTROL_HEIGHT, GAP), "Search", bench->search,
        (Field){.placeholder = "Name, attack or symbol", .glyph = GLYPH_SEARCH, .max_length = 100});
    if (edit.changed) {
        g_clear_pointer(&bench->matches, g_array_unref);
        bench->palette.offset = 0;
    }
    if (bench->matches == NULL) {
        bench->matches = find_matches(lab->deck, bench->search->str);
    }
    if (bench->matches->len == 0) {
        lab_placeholder(ui, area, "No card matches.");
        return;
    }
    if (edit.entered) {
        stack_editor_add(pieces, &bench->editors[bench->target],
                         g_array_index(bench->matches, CardId, 0), lab->limit);
    }
    palette_cards(lab, pieces, area);
}

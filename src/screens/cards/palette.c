// The palette of symbols, which says what each would do before it is added.
#include "paint/placement.h"
#include "screens/cards/cards_screen.h"
#include "words/narrate.h"

#include <math.h>

enum { TILE_MIN_WIDTH = 46, TILE_GAP = 2, LABEL_HEIGHT = 14, EXPLANATION_LINE = 17 };

typedef struct {
    Rect area;
    int columns;
    double height;
} TileGrid;

typedef struct {
    Interaction input;
    Rect badge;
} SymbolTile;

static TileGrid cut_grid(Rect *area, int count) {
    TileGrid grid = {.columns = CLAMP((int)(area->w / TILE_MIN_WIDTH), 1, 10)};
    grid.height = round(CLAMP(area->w / grid.columns * 0.8 + 12, 50, 72));
    const int rows = (count + grid.columns - 1) / grid.columns;
    grid.area = rect_cut_top(area, rows * (grid.height + TILE_GAP), GAP_SMALL);
    return grid;
}

static SymbolTile ui_symbol_tile(CardsScreen *screen, TileGrid grid, Symbol symbol, bool on,
                                 bool idle) {
    Ui *ui = screen->ui;
    const char *label = screen->deck->symbols[symbol].label;
    const Rect cell = rect_cell(grid.area, symbol, grid.columns, grid.height, TILE_GAP);
    const Interaction input =
        ui_tile(ui, cell, (Control){label, .id = "tile", .index = symbol}, on);
    const double size = cell.h - LABEL_HEIGHT - 6;
    const Rect badge = {round(cell.x + (cell.w - size) / 2), cell.y + 4, size, size};
    ui_fade_begin(ui, idle ? 0.4 : 1);
    draw_symbol(&screen->pieces, badge, symbol);
    ui_fade_end(ui);
    if (idle) {
        ui_strike_through(ui, badge);
    }
    ui_text(ui, (Rect){cell.x - 1, rect_bottom(badge), cell.w + 2, LABEL_HEIGHT}, label,
            centred(sized(on ? TEXT_SMALL : TEXT_NOTE, cell.w < 54 ? 9.5 : 11)));
    return (SymbolTile){input, badge};
}

void ui_symbol_picker(CardsScreen *screen, Rect *area, Symbol *chosen) {
    const TileGrid grid = cut_grid(area, screen->deck->symbol_count);
    for (Symbol symbol = 0; symbol < screen->deck->symbol_count; symbol++) {
        if (ui_symbol_tile(screen, grid, symbol, symbol == *chosen, false).input.clicked) {
            *chosen = symbol;
        }
    }
    rect_cut_top(area, GAP_SMALL, 0);
}

bool chosen_card_has(const CardsScreen *screen, CardSide side, Symbol symbol) {
    const Card *card = &screen->deck->rules.cards[screen->card];
    return symbols_have(side == CARD_FRONT ? card->front : card->back, symbol);
}

void chosen_card_toggle(CardsScreen *screen, CardSide side, Symbol symbol) {
    cards_edit(screen, (CardEdit){CARD_EDIT_SYMBOL, side == CARD_FRONT ? COLUMN_FRONT : COLUMN_BACK,
                                  .symbol = symbol});
}

static void draw_dragged_symbol(Ui *ui G_GNUC_UNUSED, Rect rect, const void *data) {
    const SymbolDrag *drag = data;
    if (drag->symbol < drag->pieces->deck->symbol_count) {
        draw_symbol(drag->pieces, rect, drag->symbol);
    }
}

void handle_symbol_input(CardsScreen *screen, Interaction input, Rect badge, SymbolDrag drag) {
    if (input.drag_started) {
        ui_drag_begin(screen->ui,
                      (DragPayload){SYMBOL_DRAG, &drag, sizeof drag, badge, draw_dragged_symbol});
    } else if (input.clicked) {
        chosen_card_toggle(screen, drag.side, drag.symbol);
    }
}

// F, B or both, on the badge's shoulder.
static void draw_faces_mark(CardsScreen *screen, Rect badge, Symbol symbol) {
    Ui *ui = screen->ui;
    const char *mark = ui_format(ui, "%s%s", chosen_card_has(screen, CARD_FRONT, symbol) ? "F" : "",
                                 chosen_card_has(screen, CARD_BACK, symbol) ? "B" : "");
    if (*mark != '\0') {
        const TextStyle style = centred(sized(inked(TEXT_CAPTION, theme.background), 9));
        const double width = fmax(14, ui_text_width(ui, mark, style) + 6);
        const Rect pill = {rect_right(badge) + 6 - width, badge.y - 3, width, 14};
        ui_box(ui, rect_inset(pill, -1, -1), 8, theme.panel);
        ui_box(ui, pill, 7, theme.text);
        ui_text(ui, pill, mark, style);
    }
}

static const char *forecast_text(CardsScreen *screen, CardSide side, Symbol symbol) {
    Ui *ui = screen->ui;
    if (symbol_is_idle(screen->deck, symbol, side)) {
        return symbol_is_idle(screen->deck, symbol, CARD_BACK)
                   ? "It does nothing until a die face uses it: see Dice."
                   : "It does nothing on a front. Put it on the back.";
    }
    const char *lead = ui_format(
        ui, "%s the %s", chosen_card_has(screen, side, symbol) ? "Taking it off" : "Adding it to",
        side == CARD_FRONT ? "front" : "back");
    EffectChange change;
    return effect_forecast(screen->session->effect, symbol, side, &change)
               ? ui_format(ui, "%s: strength %s, one against one %s", lead,
                           points_text(ui, change.strength), points_text(ui, change.duels))
               : ui_format(ui, "%s: …", lead);
}

static void ui_explanation(CardsScreen *screen, Rect area, CardSide side, Symbol symbol) {
    Ui *ui = screen->ui;
    if (symbol == SYMBOL_NONE) {
        ui_text(ui, area,
                "Click a symbol to add or remove it, or drag it onto either face. Point at "
                "one to see what it does, and what it would do for this card.",
                wrapped(TEXT_NOTE));
        return;
    }
    // It may run a line into the panel's margin, so that pointing never makes the form scroll.
    area.h = 3 * EXPLANATION_LINE;
    const bool idle = symbol_is_idle(screen->deck, symbol, side);
    ui_text(ui, rect_cut_top(&area, EXPLANATION_LINE, 0), forecast_text(screen, side, symbol),
            inked(TEXT_CAPTION, idle ? theme.warning : theme.accent));
    g_autofree char *meaning = narrate_symbol(screen->deck, symbol);
    ui_paragraph(ui, &area, ui_format(ui, "%s. %s", screen->deck->symbols[symbol].label, meaning),
                 TEXT_SMALL, 0);
}

void ui_palette(CardsScreen *screen, Rect *area) {
    const CardSide side = (CardSide)screen->form.tab;
    const int count = screen->deck->symbol_count;
    const TileGrid grid = cut_grid(area, count);
    Symbol explained = SYMBOL_NONE;
    for (Symbol symbol = 0; symbol < count; symbol++) {
        const SymbolTile tile =
            ui_symbol_tile(screen, grid, symbol, chosen_card_has(screen, side, symbol),
                           symbol_is_idle(screen->deck, symbol, side));
        draw_faces_mark(screen, tile.badge, symbol);
        if (tile.input.focus_shown || (tile.input.hovered && explained == SYMBOL_NONE)) {
            explained = symbol;
        }
        handle_symbol_input(screen, tile.input, tile.badge,
                            (SymbolDrag){&screen->pieces, symbol, false, side});
    }
    const SymbolDrag *returned = ui_dropped(screen->ui, grid.area, SYMBOL_DRAG);
    if (returned != NULL && returned->from_card && returned->symbol < count) {
        chosen_card_toggle(screen, returned->side, returned->symbol);
    }
    ui_explanation(screen, rect_cut_top(area, 2 * EXPLANATION_LINE, 0), side, explained);
}

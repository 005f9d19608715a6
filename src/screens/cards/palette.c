// The palette of symbols, which says what each would do before it is added.
#include "paint/layout.h"
#include "screens/cards/effect.h"
#include "words/narrate.h"

#include <math.h>

enum { TILE_MIN_WIDTH = 46, LABEL_HEIGHT = 14, EXPLANATION_HEIGHT = 36 };

TileGrid tile_grid_cut(Rect *area, int count) {
    TileGrid grid = {.columns = CLAMP((int)(area->w / TILE_MIN_WIDTH), 1, 10)};
    grid.height = round(CLAMP(area->w / grid.columns * 0.8 + 12, 50, 72));
    const int rows = (count + grid.columns - 1) / grid.columns;
    grid.area = rect_cut_top(area, rows * (grid.height + 2), GAP_SMALL);
    return grid;
}

Rect tile_grid_cell(const TileGrid *grid, int index) {
    return rect_cell(grid->area, index, grid->columns, grid->height, 2);
}

static Rect badge_in(Rect cell) {
    const double size = cell.h - LABEL_HEIGHT - 6;
    return (Rect){round(cell.x + (cell.w - size) / 2), cell.y + 4, size, size};
}

static void draw_mark(Ui *ui, Rect badge, const char *mark) {
    const TextStyle style = {
        .font = FONT_CAPTION, .size = 9, .align = ALIGN_CENTRE, .colour = theme.background};
    const double width = fmax(14, ui_text_width(ui, mark, style) + 6);
    const Rect pill = {rect_right(badge) + 6 - width, badge.y - 3, width, 14};
    ui_box(ui, rect_inset(pill, -1, -1), 8, theme.panel);
    ui_box(ui, pill, 7, theme.text);
    ui_text(ui, pill, mark, style);
}

Interaction ui_symbol_tile(Workshop *shop, Rect cell, SymbolTile tile) {
    Ui *ui = shop->ui;
    const char *label = shop->deck->symbols[tile.symbol].label;
    const Interaction input =
        ui_interact(ui, cell, (Control){.name = label, .id = "tile", .index = tile.symbol});
    if (tile.on || input.hovered) {
        ui_box(ui, cell, RADIUS, tile.on ? colour_faded(theme.accent, 0.22) : theme.raised);
    }
    if (tile.on) {
        ui_outline(ui, cell, RADIUS, 1.5, theme.accent);
    }
    const Rect badge = badge_in(cell);
    ui_fade_begin(ui, tile.idle ? 0.4 : 1);
    draw_symbol(&shop->pieces, badge, tile.symbol);
    ui_fade_end(ui);
    if (tile.idle) {
        const Rect slash = rect_inset(badge, badge.w * 0.14, badge.w * 0.14);
        ui_line(ui, (Point){slash.x, rect_bottom(slash)}, (Point){rect_right(slash), slash.y}, 1.5,
                theme.muted);
    }
    if (tile.mark != NULL) {
        draw_mark(ui, badge, tile.mark);
    }
    ui_text(ui, (Rect){cell.x - 1, rect_bottom(badge), cell.w + 2, LABEL_HEIGHT}, label,
            (TextStyle){.font = FONT_SMALL,
                        .size = cell.w < 54 ? 9.5 : 11,
                        .align = ALIGN_CENTRE,
                        .colour = tile.on ? theme.text : theme.muted});
    return input;
}

static void paint_dragged_symbol(Ui *ui G_GNUC_UNUSED, Rect rect, const void *data) {
    const SymbolDrag *drag = data;
    if (drag->symbol < drag->pieces->deck->symbol_count) {
        draw_symbol(drag->pieces, rect, drag->symbol);
    }
}

void symbol_drag_begin(Workshop *shop, Rect badge, SymbolDrag drag) {
    ui_drag_begin(shop->ui,
                  (DragPayload){SYMBOL_DRAG, &drag, sizeof drag, badge, paint_dragged_symbol});
}

static const char *forecast_text(Workshop *shop, Symbol symbol) {
    const CardSide side = shop->form.side;
    const bool has = symbols_have(symbols_on(&shop->deck->rules.cards[shop->card], side), symbol);
    if (symbol_is_idle(shop->deck, symbol, side)) {
        return symbol_is_idle(shop->deck, symbol, CARD_BACK)
                   ? "It does nothing until a die face uses it: see Dice."
                   : "It does nothing on a front. Put it on the back.";
    }
    EffectChange change;
    const char *lead = ui_format(shop->ui, "%s the %s", has ? "Taking it off" : "Adding it to",
                                 side == CARD_FRONT ? "front" : "back");
    if (!effect_forecast(shop->effect, symbol, side, &change)) {
        return ui_format(shop->ui, "%s: …", lead);
    }
    return ui_format(shop->ui, "%s: strength %s, one against one %s", lead,
                     effect_points(shop->ui, change.strength),
                     effect_points(shop->ui, change.duels));
}

static void ui_explanation(Workshop *shop, Rect area, Symbol symbol) {
    Ui *ui = shop->ui;
    TextStyle style = {.font = FONT_SMALL, .colour = theme.muted};
    if (symbol == SYMBOL_NONE) {
        style.wrap = style.middle = true;
        ui_text(ui, area,
                "Click a symbol to add or remove it, or drag it onto either face. Point at "
                "one to see what it does, and what it would do for this card.",
                style);
        return;
    }
    g_autofree char *meaning = narrate_symbol(shop->deck, symbol);
    const char *text = ui_format(ui, "%s. %s", shop->deck->symbols[symbol].label, meaning);
    const bool idle = symbol_is_idle(shop->deck, symbol, shop->form.side);
    ui_text(ui, rect_cut_top(&area, 17, 0), forecast_text(shop, symbol),
            (TextStyle){.font = FONT_CAPTION, .colour = idle ? theme.warning : theme.accent});
    style.colour = theme.text;
    style.wrap = true;
    ui_text(ui, area, text, style);
}

void ui_palette(Workshop *shop, Rect *area) {
    static const char *const marks[] = {NULL, "F", "B", "FB"};
    const Card *card = &shop->deck->rules.cards[shop->card];
    const CardSide side = shop->form.side;
    const TileGrid grid = tile_grid_cut(area, shop->deck->symbol_count);
    Symbol explained = SYMBOL_NONE;
    for (Symbol symbol = 0; symbol < shop->deck->symbol_count; symbol++) {
        const Rect cell = tile_grid_cell(&grid, symbol);
        const SymbolTile tile = {
            .symbol = symbol,
            .on = symbols_have(symbols_on(card, side), symbol),
            .idle = symbol_is_idle(shop->deck, symbol, side),
            .mark = marks[symbols_have(card->front, symbol) + 2 * symbols_have(card->back, symbol)],
        };
        const Interaction input = ui_symbol_tile(shop, cell, tile);
        if (ui_keyboard_in_use(shop->ui) ? input.focus_shown : input.hovered) {
            explained = symbol;
        }
        if (input.drag_started) {
            symbol_drag_begin(shop, badge_in(cell),
                              (SymbolDrag){&shop->pieces, symbol, false, side});
        } else if (input.clicked) {
            deck_edit_toggle_symbol(shop->document, shop->card, column_of_side(side), symbol);
        }
    }
    const SymbolDrag *returned = ui_dropped(shop->ui, grid.area, SYMBOL_DRAG);
    if (returned != NULL && returned->from_card && returned->symbol < shop->deck->symbol_count) {
        deck_edit_toggle_symbol(shop->document, shop->card, column_of_side(returned->side),
                                returned->symbol);
    }
    Rect words = rect_cut_top(area, EXPLANATION_HEIGHT, 0);
    words.h = fmax(words.h, explained != SYMBOL_NONE ? 3 * 17 : 0);
    ui_explanation(shop, words, explained);
}

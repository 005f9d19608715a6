#include "screens/pieces/symbol_view.h"

#include "words/narrate.h"

#include <math.h>

enum { TIP_WIDTH = 280, TIP_FACE = 42, TIP_FACES_A_ROW = 6, ENTRY_BADGE = 36 };

static const TextStyle explanation = {.font = FONT_SMALL, .size = 13, .wrap = true};

typedef struct {
    Pieces pieces;
    Symbol symbol;
    bool idle;
    int faces[DIE_COUNT * FACE_COUNT]; // die * FACE_COUNT + face, for each that mentions the symbol
    int face_count;
} SymbolTip;

static const char *explain(const Pieces *pieces, Symbol symbol, bool idle) {
    const char *text = ui_take(pieces->ui, narrate_symbol(pieces->deck, symbol));
    return ui_format(pieces->ui, "%s%s", idle ? "Does nothing on this side of a card. " : "", text);
}

static double entry_height(const Pieces *pieces, Symbol symbol, bool idle, double width) {
    const double words = ui_text_height(pieces->ui, explain(pieces, symbol, idle), explanation,
                                        width - ENTRY_BADGE - 12);
    return fmax(ENTRY_BADGE, LINE_HEIGHT + words);
}

void ui_symbol_entry(const Pieces *pieces, Rect *area, Symbol symbol, bool idle) {
    Rect row = rect_cut_top(area, entry_height(pieces, symbol, idle, area->w), 12);
    const Rect badge = rect_cut_left(&row, ENTRY_BADGE, 12);
    draw_symbol(pieces, (Rect){badge.x, badge.y, ENTRY_BADGE, ENTRY_BADGE}, symbol);
    ui_label(pieces->ui, &row, pieces->deck->symbols[symbol].label, TEXT_STRONG, 0);
    ui_text(pieces->ui, row, explain(pieces, symbol, idle), inked(explanation, theme.muted));
}

static void paint_symbol_tip(Ui *ui G_GNUC_UNUSED, Rect area, const void *data) {
    const SymbolTip *tip = data;
    ui_symbol_entry(&tip->pieces, &area, tip->symbol, tip->idle);
    area.w = TIP_FACES_A_ROW * (TIP_FACE + GAP_SMALL) - GAP_SMALL;
    for (int i = 0; i < tip->face_count; i++) {
        draw_die_face(&tip->pieces, rect_cell(area, i, TIP_FACES_A_ROW, TIP_FACE, GAP_SMALL),
                      tip->faces[i] / FACE_COUNT, tip->faces[i] % FACE_COUNT, POSE_AT_REST);
    }
}

void symbol_tooltip(const Pieces *pieces, Symbol symbol, bool idle) {
    if (!ui_tooltip_wanted(pieces->ui)) {
        return;
    }
    SymbolTip tip = {*pieces, symbol, .idle = idle};
    for (int i = 0; i < DIE_COUNT * FACE_COUNT; i++) {
        const Face *face = &pieces->deck->rules.dice.faces[i / FACE_COUNT][i % FACE_COUNT];
        if (symbols_have(face->with | face->unless, symbol)) {
            tip.faces[tip.face_count++] = i;
        }
    }
    const int rows = (tip.face_count + TIP_FACES_A_ROW - 1) / TIP_FACES_A_ROW;
    const double height = entry_height(pieces, symbol, idle, TIP_WIDTH) +
                          (rows > 0 ? GAP + rows * (TIP_FACE + GAP_SMALL) : 0);
    ui_tooltip_custom(pieces->ui, TIP_WIDTH, height, paint_symbol_tip, &tip, sizeof tip);
}

void ui_symbol(const Pieces *pieces, Rect rect, Symbol symbol) {
    draw_symbol(pieces, rect, symbol);
    ui_interact(pieces->ui, rect,
                (Control){.name = pieces->deck->symbols[symbol].label, .passive = true});
    symbol_tooltip(pieces, symbol, false);
}

void ui_symbol_row(const Pieces *pieces, Rect rect, SymbolSet symbols) {
    const int count = symbols_count(symbols);
    if (count == 0) {
        ui_text(pieces->ui, rect, "No symbols", TEXT_MUTED);
        return;
    }
    const double pitch = fmin(rect.h + GAP_SMALL, rect.w / count);
    const double size = floor(fmin(rect.h, pitch * 0.92));
    for (Symbol symbol = 0; symbol < pieces->deck->symbol_count; symbol++) {
        if (symbols_have(symbols, symbol)) {
            ui_symbol(pieces, rect_cut_square(&rect, size, pitch - size), symbol);
        }
    }
}

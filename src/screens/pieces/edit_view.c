#include "screens/pieces/edit_view.h"

#include "screens/pieces/symbol_view.h"
#include "widgets/widgets.h"
#include "words/versus_words.h"

#include <math.h>

const char *points_text(Ui *ui, double change) {
    return ui_take(ui, narrate_gain(change));
}

Colour points_colour(double change) {
    return fabs(change) < 0.0005 ? theme.muted : change > 0 ? theme.good : theme.danger;
}

bool ui_suggested_edit(const Pieces *pieces, Rect row, EditView view) {
    Ui *ui = pieces->ui;
    const SymbolEdit *edit = view.edit;
    Rect badge, words, button, top, bottom;
    ui_box(ui, row, RADIUS, theme.sunken);
    ROW(rect_inset(row, GAP, GAP_SMALL + 2), GAP, {&badge, 30}, {&words, FILL}, {&button, 68});
    COLUMN(words, 0, {&top, LINE_HEIGHT + 2}, {&bottom, FILL});
    badge = rect_centred(badge, 28, 28);
    button = rect_centred(button, button.w, CONTROL_HEIGHT);
    ui_scope_begin(ui, "edit", (edit->card * SYMBOL_MAX + edit->symbol) * 2 + edit->on_back);
    ui_symbol(pieces, badge, edit->symbol);
    const Rect sign = {rect_right(badge) - 9, badge.y - 5, 14, 14};
    ui_disc(ui, rect_centre(sign), 7, edit->adds ? theme.good : theme.danger);
    ui_glyph(ui, rect_inset(sign, 2, 2), edit->adds ? GLYPH_PLUS : GLYPH_MINUS, theme.background);
    const char *action = ui_format(ui, "%s %s %s the %s", edit->adds ? "Add" : "Remove",
                                   pieces->deck->symbols[edit->symbol].label,
                                   edit->adds ? "to" : "from", edit->on_back ? "back" : "front");
    const TextStyle strong = sized(TEXT_STRONG, 13);
    if (view.effect == NULL) {
        ui_text_right(ui, &top, points_text(ui, edit->effect), strong, GAP);
    }
    ui_text(ui, top, view.effect != NULL ? action : pieces->deck->infos[edit->card].name, strong);
    ui_text(ui, bottom, view.effect != NULL ? view.effect : action, TEXT_NOTE);
    bool apply = false;
    if (view.is_made) {
        ui_text(ui, button, "Applied", centred(inked(TEXT_CAPTION, theme.good)));
    } else {
        apply = ui_button(ui, button, "Apply", (Button){0});
    }
    ui_scope_end(ui);
    return apply;
}

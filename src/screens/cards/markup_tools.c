// The tools beneath a field for text with markup, which put in bold, italic and icons.
#include "screens/cards/cards_screen.h"

#include <math.h>

enum { TOOL_SIZE = 26, ICON_MIN_SIZE = 20, ICONS_MIN_WIDTH = 400 };

static EmblemId emblem_at(const Deck *deck, int index) {
    return index < deck->symbol_count ? EMBLEM_OF_SYMBOL(index)
                                      : EMBLEM_OF_DIE(index - deck->symbol_count);
}

// Cuts as many rows as the icons need. Returns the one that was clicked, or -1.
static int ui_icon_tiles(CardsScreen *screen, Rect *area, double indent) {
    Ui *ui = screen->ui;
    const int count = screen->deck->symbol_count + DIE_COUNT;
    const double size = floor(CLAMP((area->w - indent) / count, ICON_MIN_SIZE, TOOL_SIZE));
    const int columns = (int)((area->w - indent) / size);
    const int rows = (count + columns - 1) / columns;
    const Rect grid = rect_moved(rect_cut_top(area, rows * TOOL_SIZE, GAP), indent, 0);
    int clicked = -1;
    for (int i = 0; i < count; i++) {
        const EmblemId id = emblem_at(screen->deck, i);
        const Emblem *emblem = deck_emblem(screen->deck, id);
        const Rect cell =
            rect_cell((Rect){grid.x, grid.y, columns * size, 0}, i, columns, TOOL_SIZE, 0);
        const Control control = {ui_format(ui, "%s icon", emblem->label), .index = i,
                                 .help = ui_format(ui, "%s: [%s]", emblem->label, emblem->key),
                                 .no_focus = true};
        clicked = ui_tile(ui, cell, control, false).clicked ? i : clicked;
        const Rect badge = rect_fit(rect_inset(cell, 1, 1), 1);
        if (id.is_die) {
            draw_die_badge(&screen->pieces, badge, id.index);
        } else {
            draw_symbol(&screen->pieces, badge, id.index);
        }
    }
    return clicked;
}

static int ui_icon_menu(CardsScreen *screen, Rect rect) {
    const char *labels[SYMBOL_MAX + DIE_COUNT];
    const int count = screen->deck->symbol_count + DIE_COUNT;
    for (int i = 0; i < count; i++) {
        labels[i] = deck_emblem(screen->deck, emblem_at(screen->deck, i))->label;
    }
    int chosen = -1;
    ui_dropdown(screen->ui, rect, "Icon", labels, count, &chosen);
    return chosen;
}

static bool ui_style_button(Ui *ui, Rect *row, const char *label, Glyph glyph, Key key,
                            bool has_focus) {
    return ui_button(ui, rect_cut_left(row, TOOL_SIZE, GAP_SMALL), label,
                     (Button){.glyph = glyph,
                              .icon_only = true,
                              .help = ui_format(ui, "%s (%s)", label, ui_key_name(ui, key))}) ||
           (has_focus && ui_key(ui, key));
}

void ui_markup_tools(CardsScreen *screen, Rect *area, FieldEdit *edit, Field field) {
    Ui *ui = screen->ui;
    Rect row = {area->x, area->y, area->w, TOOL_SIZE};
    if (ui_style_button(ui, &row, "Bold", GLYPH_BOLD, KEY_CTRL | 'b', edit->focused)) {
        ui_field_surround(ui, edit, field, "**", "**");
    }
    if (ui_style_button(ui, &row, "Italic", GLYPH_ITALIC, KEY_CTRL | 'i', edit->focused)) {
        ui_field_surround(ui, edit, field, "*", "*");
    }
    int icon = -1;
    if (area->w >= ICONS_MIN_WIDTH) {
        icon = ui_icon_tiles(screen, area, row.x - area->x);
    } else {
        rect_cut_top(area, TOOL_SIZE, GAP);
        icon = ui_icon_menu(screen, rect_cut_left(&row, 70, GAP_SMALL));
    }
    if (icon >= 0) {
        const Emblem *emblem = deck_emblem(screen->deck, emblem_at(screen->deck, icon));
        ui_field_surround(ui, edit, field, ui_format(ui, "[%s]", emblem->key), "");
    }
}

// The CRT panel's chart: every result that the column can give each side, by its chance.
#include "base/text.h"
#include "screens/pieces/odds_bar.h"
#include "screens/tables/view.h"
#include "words/crt_words.h"

#include <string.h>

// False if there was no room for both the result and its chance.
static bool draw_share(Ui *ui, Rect rect, const ResultsTable *table, const ResultChance *share,
                       Side side) {
    const CrtCell *cell = share->cells[side];
    const TextStyle strong = centred(inked(TEXT_CAPTION, theme.text));
    const TextStyle small = centred(inked(sized(TEXT_SMALL, 11), theme.text));
    const char *percent = ui_percent(ui, share->chance);
    ui_box(ui, rect, 3, crt_result_colour(table, cell, side, theme.raised));
    ui_tooltip_at(ui, rect,
                  ui_format(ui, "%s: %s", percent, ui_take(ui, crt_cell_meaning(table, cell))));
    const bool code_fits = ui_text_width(ui, cell->code, strong) <= rect.w;
    const bool percent_fits = ui_text_width(ui, percent, small) <= rect.w;
    if (code_fits || rect.w >= 40) {
        Rect text = rect_centred(rect, rect.w, 26);
        const bool nothing = strcmp(cell->code, "-") == 0 && rect.w > 60;
        ui_text(ui, rect_cut_top(&text, 13, 0), nothing ? "no effect" : cell->code, strong);
        ui_text(ui, text, percent_fits ? percent : "", small);
    }
    return code_fits && percent_fits;
}

// The chances that the bar has no room for go in words beneath it, if `area` has room for them.
static void draw_bar(Ui *ui, Rect area, const Tables *tables, Side side) {
    const CrtQuality qualities[] = {crt_shown_quality(tables, SIDE_A),
                                    crt_shown_quality(tables, SIDE_B)};
    g_autoptr(GArray) shares = crt_lookup_chances(&tables->lookup, qualities, side);
    g_autoptr(GString) rest = g_string_new(NULL);
    Rect bar = rect_cut_top(&area, 44, GAP);
    const double width = bar.w + 2;
    for (guint i = 0; i < shares->len; i++) {
        const ResultChance *share = &g_array_index(shares, ResultChance, i);
        if (!draw_share(ui, rect_cut_left(&bar, MAX(width * share->chance - 2, 0), 2),
                        tables->table, share, side)) {
            g_string_append_printf(rest, "%s%s %s", rest->len > 0 ? "  ·  " : "",
                                   share->cells[side]->code, ui_percent(ui, share->chance));
        }
    }
    if (area.h >= text_line_height(TEXT_SMALL)) {
        ui_text(ui, area, rest->str, (TextStyle){FONT_SMALL, .wrap = true});
    }
}

// `mixed` if the side's units read different tables, so that the bar cannot speak for them all.
static void draw_figures(Ui *ui, Rect row, const CrtSideOdds *odds, bool several, bool mixed) {
    g_autofree char *casualties = text_from_decimals(odds->casualties, 2);
    g_autofree char *disruptions = text_from_decimals(odds->disruptions, 2);
    ui_text(ui, row,
            ui_format(ui, "%sretreats %s · %s%s c, %s d%s", mixed ? "any " : "",
                      ui_percent(ui, odds->retreat), row.w > 260 ? "expects " : "", casualties,
                      disruptions, several && row.w > 300 ? " a unit" : ""),
            flush_right(TEXT_SMALL));
    ui_tooltip_at(ui, row,
                  several ? "The chance that any of its units retreats, and the casualties and "
                            "disruptions that its average unit can expect"
                          : "Its chance of retreat, and its expected casualties and disruptions");
}

static void draw_side(const Tables *tables, Ui *ui, Rect row, const CrtOdds *odds, Side side) {
    const bool mixed = crt_next_table_unit(tables, side) >= 0;
    const char *name = mixed ? ui_format(ui, "%s (%s)", CRT_SIDES.labels[side],
                                         CRT_QUALITIES.labels[crt_shown_quality(tables, side)])
                             : CRT_SIDES.labels[side];
    const Rect label = ui_text(ui, row, name, inked(TEXT_CAPTION, theme.sides[side]));
    rect_cut_left(&row, label.w, 0);
    if (mixed) {
        ui_tooltip_at(ui, label,
                      "The bar is for its units of this quality; the button under the table shows "
                      "the next. The figures are for them all");
    }
    if (!odds->foreign) {
        draw_figures(ui, row, &odds->sides[side], tables->crt_combat.forces[side].count > 1, mixed);
    }
}

void crt_show_odds(const Tables *tables, Ui *ui, Rect area) {
    const CrtTable *table = tables->lookup.rolled;
    const int column = tables->lookup.assessment.column;
    const CrtOdds odds = crt_odds(table, &tables->crt_combat, column);
    const int modifier = tables->lookup.modifier;
    ui_label(ui, &area,
             ui_format(ui, "Exact odds at %s%s%s", tables->table->columns[column].label,
                       modifier != 0 ? ui_format(ui, " with %+d", modifier) : "",
                       odds.reconstructed ? ", from reconstructed cells" : ""),
             TEXT_CAPTION, 2);
    const char *next = ui_take(ui, crt_next_column_text(&tables->lookup));
    const double height = MIN(ui_text_height(ui, next, TEXT_SMALL, area.w), 32);
    ui_text(ui, rect_cut_bottom(&area, height, 6), next, wrapped(TEXT_SMALL));

    const int bars = table->one_line ? 1 : SIDE_COUNT;
    for (Side side = SIDE_A; side < bars; side++) {
        Rect part = rect_row(area, side, bars, GAP_SMALL);
        if (!table->one_line) {
            draw_side(tables, ui, rect_cut_top(&part, 17, 1), &odds, side);
        }
        draw_bar(ui, part, tables, side);
    }
}

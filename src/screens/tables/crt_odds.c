// The CRT panel's chart: every result that the column can give each side, by its chance.
#include "base/text.h"
#include "screens/pieces/odds_bar.h"
#include "screens/tables/view.h"
#include "words/crt_words.h"

#include <string.h>

typedef struct {
    const CrtCell *cell;
    double chance;
} Share;

// Returns how many different results there are.
static int list_shares(const CrtTable *table, CrtPlace place, Share shares[CRT_ROWS_MAX + 1]) {
    int count = 0;
    for (place.roll = crt_dice_lowest(table->dice); place.roll <= crt_dice_highest(table->dice);
         place.roll++) {
        const CrtCell *cell = crt_table_cell(table, place);
        int i = 0;
        while (i < count && strcmp(shares[i].cell->code, cell->code) != 0) {
            i++;
        }
        if (i == count) {
            shares[count++] = (Share){cell, 0};
        }
        shares[i].chance += crt_dice_chance(table->dice, place.roll);
    }
    return count;
}

static void draw_share(Ui *ui, Rect rect, Share share, Colour colour) {
    const CrtLoss loss = share.cell->loss;
    const double weight =
        share.cell->foreign ? 0.3 : 0.14 * loss.casualties + 0.07 * loss.disruptions;
    const Colour fill = loss.retreat ? colour : colour_mix(theme.raised, colour, MIN(weight, 0.45));
    const Colour ink = loss.retreat ? theme.background : theme.text;
    TextStyle style = centred(inked(TEXT_CAPTION, ink));
    const char *percent = ui_percent(ui, share.chance);
    ui_box(ui, rect, 3, fill);
    ui_tooltip_at(ui, rect,
                  ui_format(ui, "%s: %s", percent, ui_take(ui, crt_cell_meaning(share.cell))));
    if (ui_text_width(ui, share.cell->code, style) > rect.w && rect.w < 40) {
        return;
    }
    Rect text = rect_centred(rect, rect.w, 26);
    const bool nothing = strcmp(share.cell->code, "-") == 0 && rect.w > 60;
    ui_text(ui, rect_cut_top(&text, 13, 0), nothing ? "no effect" : share.cell->code, style);
    style = centred(inked(sized(TEXT_SMALL, 11), ink));
    if (ui_text_width(ui, percent, style) <= rect.w) {
        ui_text(ui, text, percent, style);
    }
}

static void draw_bar(Ui *ui, Rect bar, const CrtTable *table, CrtPlace place) {
    Share shares[CRT_ROWS_MAX + 1];
    const int count = list_shares(table, place, shares);
    const double width = bar.w + 2;
    for (int i = 0; i < count; i++) {
        const Rect rect = rect_cut_left(&bar, MAX(width * shares[i].chance - 2, 0), 2);
        draw_share(ui, rect, shares[i], table->one_line ? theme.muted : theme.sides[place.side]);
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
    const CrtTable *table = tables->table;
    const int column = tables->assessment.column;
    const CrtOdds odds = crt_odds(table, &tables->crt_combat, column);
    g_autofree char *ratio = crt_ratio_text(&table->columns[column]);
    ui_label(ui, &area,
             ui_format(ui, "Exact odds at %s%s", ratio, odds.reconstructed ? ", with * cells" : ""),
             TEXT_CAPTION, 2);
    const char *next = ui_take(ui, crt_next_column_text(table, &tables->assessment));
    const double height = MIN(ui_text_height(ui, next, TEXT_SMALL, area.w), 32);
    ui_text(ui, rect_cut_bottom(&area, height, 6), next, wrapped(TEXT_SMALL));

    const int bars = table->one_line ? 1 : SIDE_COUNT;
    for (Side side = SIDE_A; side < bars; side++) {
        Rect part = rect_row(area, side, bars, GAP_SMALL);
        if (!table->one_line) {
            draw_side(tables, ui, rect_cut_top(&part, 17, 1), &odds, side);
        }
        draw_bar(ui, rect_cut_top(&part, 44, 0), table,
                 (CrtPlace){crt_shown_quality(tables, side), 0, side, column});
    }
}

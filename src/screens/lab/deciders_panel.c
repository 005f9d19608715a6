// The cards and the symbols that win for one side.
#include "screens/lab/lab.h"
#include "screens/pieces/symbol_view.h"

#include <math.h>

enum { POINTS_WIDTH = 38, ROW_HEIGHT = 26 };

// Of both sides, so that their bars are on one scale.
static double greatest_effect(GArray *const lists[SIDE_COUNT]) {
    double greatest = 0.01;
    for (Side side = SIDE_A; side < SIDE_COUNT; side++) {
        for (guint i = 0; i < lists[side]->len; i++) {
            greatest = MAX(greatest, fabs(g_array_index(lists[side], Decider, i).effect));
        }
    }
    return greatest;
}

// The bar lies behind the row. Returns what the figure leaves of it.
static Rect draw_effect(Ui *ui, Rect row, double effect, double greatest, Side side) {
    const Rect bar = {row.x, row.y + 1, row.w * fabs(effect) / greatest, row.h - 2};
    ui_box(ui, bar, 3,
           effect > 0 ? colour_faded(theme.sides[side], 0.28) : colour_faded(theme.faint, 0.25));
    row = rect_inset(row, GAP_SMALL, 0);
    ui_text(ui, rect_cut_right(&row, POINTS_WIDTH, 0), points_text(ui, effect),
            flush_right(TEXT_SMALL));
    return row;
}

static void lock_button(Lab *lab, Ui *ui, Rect rect, CardId card) {
    DeckTuner *tuner = &lab->versus.tuner;
    const Deck *deck = lab->pieces.deck;
    const bool locked = deck_tuner_is_locked(tuner, deck, card);
    const Interaction input = ui_interact(
        ui, rect,
        (Control){ui_format(ui, "%s %s", locked ? "Unlock" : "Lock", deck->infos[card].name),
                  "lock", card,
                  .help = locked ? "Suggest leaves this card alone"
                                 : "Lock it, for Suggest to leave it alone"});
    ui_glyph(ui, rect_centred(rect, 14, 14), locked ? GLYPH_LOCK : GLYPH_UNLOCKED,
             locked          ? theme.accent
             : input.hovered ? theme.text
                             : theme.faint);
    if (input.clicked) {
        deck_tuner_toggle_lock(tuner, deck, card);
    }
}

static ListRow begin_list(Ui *ui, Scroll *scroll, Rect area, const GArray *items) {
    return ui_list(ui, scroll, area, (int)items->len, ROW_HEIGHT);
}

static void card_list(Lab *lab, Ui *ui, Rect area, Side side) {
    const VersusReport *report = &lab->versus.report;
    const double greatest = greatest_effect(report->cards);
    for (ListRow row = begin_list(ui, &lab->versus.cards[side], area, report->cards[side]);
         ui_list_next(&row);) {
        const Decider *decider = &g_array_index(report->cards[side], Decider, row.index);
        const CardId card = (CardId)decider->item;
        const char *name = report->deck->infos[card].name;
        Rect rect = row.rect;
        if (side == SIDE_A) {
            lock_button(lab, ui, rect_cut_left(&rect, 20, 2), card);
        }
        if (ui_list_row(ui, rect, (Control){name, .index = card}, false).clicked) {
            app_zoom_card(lab->app, report->deck, card, CARD_FRONT);
        }
        ui_text(ui, draw_effect(ui, rect, decider->effect, greatest, side), name,
                sized(TEXT_BODY, 13));
    }
}

static void symbol_list(Lab *lab, Ui *ui, Rect area, Side side) {
    const VersusReport *report = &lab->versus.report;
    const double greatest = greatest_effect(report->symbols);
    for (ListRow row = begin_list(ui, &lab->versus.symbols[side], area, report->symbols[side]);
         ui_list_next(&row);) {
        const Decider *decider = &g_array_index(report->symbols[side], Decider, row.index);
        const Symbol symbol = (Symbol)decider->item;
        Rect rest = draw_effect(ui, row.rect, decider->effect, greatest, side);
        ui_symbol(&lab->pieces, rect_cut_square(&rest, 18, GAP_SMALL), symbol);
        ui_text(ui, rest, report->deck->symbols[symbol].label, sized(TEXT_BODY, 13));
    }
}

static void list_heading(Ui *ui, Rect *area, const char *text, const char *meaning) {
    const Rect row = rect_cut_top(area, LINE_HEIGHT, GAP_SMALL);
    ui_text(ui, row, text, TEXT_CAPTION);
    ui_tooltip_at(ui, row, meaning);
}

void deciders_panel(Lab *lab, Ui *ui, Rect panel, Side side) {
    const VersusReport *report = &lab->versus.report;
    Rect area = rect_inset(ui_panel(ui, panel, NULL), -GAP_SMALL, -GAP_SMALL);
    ui_label(ui, &area,
             ui_format(ui, "What wins for %s", ui_take(ui, deck_side_title(report->deck, side))),
             inked(TEXT_STRONG, theme.sides[side]), GAP_SMALL);
    // A few deals say nothing of single cards.
    if (!report->is_final) {
        ui_placeholder(ui, area, report->stopped ? "Not measured." : "Dealing more hands…");
        return;
    }
    Rect cards, symbols;
    if (area.w > 360) {
        ROW(area, LAB_GAP, {&cards, SHARE(6)}, {&symbols, SHARE(5)});
    } else {
        COLUMN(area, GAP, {&cards, SHARE(3)}, {&symbols, SHARE(2)});
    }
    ui_scope_begin(ui, "side", side);
    list_heading(ui, &cards, "What each card adds",
                 "The points of score, out of 100, that a copy in the hand adds in place of this "
                 "deck's average card");
    card_list(lab, ui, cards, side);
    list_heading(ui, &symbols, "What each symbol adds",
                 "The points that this side would lose if none of its cards had the symbol, and "
                 "both sides played the same stacks");
    symbol_list(lab, ui, symbols, side);
    ui_scope_end(ui);
}

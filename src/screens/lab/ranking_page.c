// The cards ranked by what they add to a hand.
#include "screens/lab/lab.h"
#include "screens/pieces/odds_bar.h"
#include "words/versus_words.h"

#include <math.h>

enum { HEADING_HEIGHT = 26, NUMBER_WIDTH = 32, ARROW_WIDTH = 14 };

typedef struct {
    Rect name, before, change;
    Rect figures[RANK_COUNT]; // indexed by RankBy
} Columns;

static Columns columns_of(Rect row, const BalanceReport *report) {
    const bool has_costs = report->balance->has_costs, compares = report->earlier != NULL;
    Columns columns;
    Rect *figures = columns.figures;
    row = rect_inset(row, GAP, 0);
    ROW(row, GAP, {&columns.name, MAX(128, row.w * 0.2)}, {&columns.before, compares ? 42 : 0},
        {&columns.change, compares ? 62 : 0}, {&figures[RANK_STRENGTH], FILL},
        {&figures[RANK_MAINLINE], FILL}, {&figures[RANK_SUPPORT], FILL}, {&figures[RANK_TAKEN], 54},
        {&figures[RANK_BARGAIN], has_costs ? 78 : 0});
    return columns;
}

// True if it is clicked.
static bool heading(Ui *ui, Rect rect, Control control, Align align, bool is_sorted) {
    const Interaction input = ui_interact(ui, rect, control);
    const Colour colour = is_sorted ? theme.accent : input.hovered ? theme.text : theme.muted;
    if (align == ALIGN_RIGHT) {
        rect =
            rect_cut_right(&rect, ui_text_width(ui, control.name, TEXT_CAPTION) + ARROW_WIDTH, 0);
    }
    ui_text_left(ui, &rect, control.name, inked(TEXT_CAPTION, colour), 2);
    if (is_sorted) {
        ui_glyph(ui, rect_cut_square(&rect, ARROW_WIDTH - 2, 0), GLYPH_DOWN, theme.accent);
    }
    return input.clicked;
}

static void headings(BalanceReport *report, Ui *ui, Rect row) {
    static const struct {
        const char *name, *meaning;
    } headings[RANK_COUNT] = {
        [RANK_STRENGTH] = {"Strength", "The points of score that having the card adds to a hand"},
        [RANK_MAINLINE] = {"As mainline", "What it adds if it may only go in front"},
        [RANK_SUPPORT] = {"As support", "What it adds if it may only go behind"},
        [RANK_TAKEN] = {"Taken", "How often the best stack takes it, of the hands that lack it"},
        [RANK_BARGAIN] = {"Cost · fair", "Its cost, then what such strength costs in this deck. "
                                         "Sorting puts the best bargains first."},
    };
    const Columns columns = columns_of(row, report);
    ui_text(ui, columns.name, "Card", TEXT_CAPTION);
    const bool by_change = report->ranks_by_change && report->earlier != NULL;
    if (report->earlier != NULL) {
        const Control change = {
            "Change",
            .help = "How far its strength has moved, in the same hands. An unedited card "
                    "moves when its allies or its enemies do. Sorting puts the greatest first."};
        ui_text(ui, columns.before, "Before", flush_right(TEXT_CAPTION));
        if (heading(ui, columns.change, change, ALIGN_RIGHT, by_change)) {
            balance_report_rank(report, report->rank_by, true);
        }
    }
    for (RankBy by = 0; by < (report->balance->has_costs ? RANK_COUNT : RANK_BARGAIN); by++) {
        if (heading(
                ui, columns.figures[by], (Control){headings[by].name, .help = headings[by].meaning},
                by >= RANK_TAKEN ? ALIGN_RIGHT : ALIGN_LEFT, report->rank_by == by && !by_change)) {
            balance_report_rank(report, by, false);
        }
    }
}

static void draw_estimate(Ui *ui, Rect rect, Estimate estimate, double top, Colour colour) {
    ui_text(ui, rect_cut_left(&rect, NUMBER_WIDTH, GAP), lab_tenths(ui, 100 * estimate.mean),
            flush_right(TEXT_SMALL));
    const double scale = rect.w / top;
    const double middle = round(rect_centre(rect).y);
    const double low = rect.x + MAX(0, estimate.mean - estimate.error) * scale;
    const double high = rect.x + MIN(top, estimate.mean + estimate.error) * scale;
    ui_box(ui, (Rect){rect.x, middle - 6, estimate.mean * scale, 13}, 2,
           colour_faded(colour, 0.65));
    ui_box(ui, (Rect){low, middle, high - low, 1}, 0, theme.text);
    ui_box(ui, (Rect){low, middle - 3, 1, 7}, 0, theme.text);
    ui_box(ui, (Rect){high, middle - 3, 1, 7}, 0, theme.text);
}

static void before_and_change(Lab *lab, Ui *ui, Columns *columns, CardId card) {
    const BalanceReport *report = &lab->report;
    const Baseline *baseline = &lab->baseline;
    const CardChange *edit = baseline_change(baseline, card);
    const Rect change = rect_moved(columns->change, -ARROW_WIDTH, 0);
    if (edit != NULL) {
        const Rect mark = rect_cut_right(&columns->name, 10, 0);
        ui_disc(ui, rect_centre(mark), 3, theme.accent);
        ui_tooltip_at(
            ui, (Rect){mark.x, mark.y, rect_right(change) - mark.x, mark.h},
            ui_format(ui, "Edited: %s",
                      ui_take(ui, narrate_card_change(baseline->earlier, baseline->deck, edit))));
    }
    if (baseline_lacks(baseline, card)) {
        ui_text(ui, change, "new", flush_right(inked(TEXT_CAPTION, theme.accent)));
    } else if (report->before == NULL) {
        ui_text(ui, columns->before, report->stopped ? "–" : "…", flush_right(TEXT_NOTE));
    } else {
        const double gain = balance_report_change(report, card);
        ui_text(ui, columns->before,
                lab_tenths(ui, 100 * report->before->cards[card].strength.overall.mean),
                flush_right(TEXT_NOTE));
        ui_text(ui, change, points_text(ui, gain),
                flush_right(edit != NULL ? inked(TEXT_CAPTION, points_colour(gain)) : TEXT_NOTE));
    }
}

static void card_row(Lab *lab, Ui *ui, Rect rect, CardId card, double top) {
    BalanceReport *report = &lab->report;
    const CardInfo *info = &report->deck->infos[card];
    const CardBalance *measured = &report->balance->cards[card];
    const Interaction input =
        ui_list_row(ui, rect, (Control){.name = info->name, .index = card}, card == report->chosen);
    if (input.clicked || (input.focus_shown && ui_keyboard_in_use(ui))) {
        report->chosen = card;
    }
    Columns columns = columns_of(rect, report);
    if (report->earlier != NULL) {
        before_and_change(lab, ui, &columns, card);
    }
    draw_die_badge(&lab->pieces, rect_cut_square(&columns.name, 16, GAP),
                   report->deck->rules.cards[card].modes[0]);
    ui_text(ui, columns.name, info->name,
            (TextStyle){.colour = info->count > 0 ? theme.text : theme.muted,
                        .italic = info->count == 0});
    const Strength *strength = &measured->strength;
    draw_estimate(ui, columns.figures[RANK_STRENGTH], strength->overall, top, theme.accent);
    draw_estimate(ui, columns.figures[RANK_MAINLINE], strength->mainline, top, theme.faint);
    draw_estimate(ui, columns.figures[RANK_SUPPORT], strength->support, top, theme.faint);
    const TextStyle figure = flush_right(TEXT_SMALL);
    ui_text(ui, rect_moved(columns.figures[RANK_TAKEN], -ARROW_WIDTH, 0),
            strength->taken.error < 1
                ? ui_format(ui, "%s%%", ui_whole_share(ui, strength->taken.mean))
                : "–",
            figure);
    if (report->balance->has_costs) {
        Rect costs = rect_moved(columns.figures[RANK_BARGAIN], -ARROW_WIDTH, 0);
        ui_text(ui, rect_cut_right(&costs, 36, 0),
                measured->fair_cost < 99.95 ? lab_tenths(ui, measured->fair_cost)
                                            : ui_format(ui, "%ld", lround(measured->fair_cost)),
                flush_right(TEXT_NOTE));
        ui_text(ui, costs, info->has_cost ? ui_format(ui, "%d", info->cost) : "–", figure);
    }
}

static void table(Lab *lab, Ui *ui, Rect area) {
    BalanceReport *report = &lab->report;
    const Balance *balance = report->balance;
    Rect top_row, rows, note;
    COLUMN(area, 0, {&top_row, HEADING_HEIGHT}, {NULL, 2}, {&rows, FILL}, {NULL, GAP},
           {&note, text_line_height(TEXT_NOTE)});
    top_row.w -= lab->ranking_scroll.has_bar ? 12 : 0;
    headings(report, ui, top_row);
    const double top = balance_report_top_strength(report);
    const double pitch = CLAMP(floor(rows.h / balance->card_count), 21, 36);
    for (ListRow row = ui_list(ui, &lab->ranking_scroll, rows, balance->card_count, pitch);
         ui_list_next(&row);) {
        card_row(lab, ui, row.rect, report->ranking[row.index], top);
    }
    ui_text(ui, note,
            ui_format(ui,
                      "Points of score, out of 100, added to a typical hand. Whiskers: 95%% "
                      "interval, %d hands at stack limit %d.",
                      balance->samples, balance->stack_limit),
            TEXT_NOTE);
}

static void chosen_card(Lab *lab, Ui *ui, Rect area) {
    const CardId card = lab->report.chosen;
    const CardBalance *measured = &lab->report.balance->cards[card];
    const Estimate strength = measured->strength.overall;
    Rect picture, figures, try_it, edit;
    ROW(area, LAB_GAP, {&picture, round(area.h * CARD_WITH_STRIP_ASPECT)}, {&figures, FILL});
    COLUMN(figures, GAP, {NULL, FILL}, {&try_it, CONTROL_HEIGHT}, {&edit, CONTROL_HEIGHT});
    if (ui_card_with_strip(&lab->pieces, picture, (CardView){.card = card, .id = "chosen"})
            .clicked) {
        app_zoom_card(lab->app, lab->report.deck, card, CARD_FRONT);
    }
    ui_label(ui, &figures, "Strength", TEXT_NOTE, 0);
    ui_label(ui, &figures,
             ui_format(ui, "%s ± %s", lab_tenths(ui, 100 * strength.mean),
                       lab_tenths(ui, 100 * strength.error)),
             TEXT_HEADING, GAP);
    ui_label(ui, &figures, "Mean score alone", TEXT_NOTE, 0);
    ui_label(ui, &figures, ui_format(ui, "%s%%", ui_whole_share(ui, measured->duel_score)),
             TEXT_HEADING, 0);
    if (ui_button(ui, try_it, "Try it", (Button){.key = 't'})) {
        lab_open_fight(lab, card, CARD_NONE);
    }
    if (ui_button(ui, edit, "Edit it", (Button){.key = 'e'})) {
        app_request(lab->app, (Request){.kind = REQUEST_EDIT_CARD, .card = card});
    }
}

void ranking_page(Lab *lab, Ui *ui, Rect area) {
    Rect list, side, card, chart;
    ROW(area, LAB_GAP, {&list, FILL}, {&side, MAX(300, area.w * 0.28)});
    table(lab, ui, list);
    side = ui_panel(ui, side, NULL);
    COLUMN(side, GAP_LARGE,
           {&card, round(MIN(side.h * 0.44, side.w * 0.48 / CARD_WITH_STRIP_ASPECT))},
           {&chart, FILL});
    chosen_card(lab, ui, card);
    cost_chart(&lab->report, ui, chart);
}

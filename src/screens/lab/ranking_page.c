// The cards ranked by what they add to a hand.
#include "screens/lab/lab.h"

#include "screens/app.h"

#include <math.h>

enum { ROW_HEIGHT = 26, BAR_COLUMNS = 3, NUMBER_WIDTH = 32 };

// Indexed by RankBy.
typedef struct {
    Rect name;
    Rect figures[RANK_COUNT];
} Columns;

static Columns columns_of(Rect row, bool has_costs) {
    row = rect_inset(row, GAP, 0);
    Columns columns = {.name = rect_cut_left(&row, MAX(128, row.w * 0.2), GAP)};
    if (has_costs) {
        columns.figures[RANK_BARGAIN] = rect_cut_right(&row, 84, 0);
    }
    columns.figures[RANK_TAKEN] = rect_cut_right(&row, 60, GAP_SMALL);
    for (int bar = 0; bar < BAR_COLUMNS; bar++) {
        columns.figures[bar] = rect_column(row, bar, BAR_COLUMNS, GAP);
    }
    return columns;
}

static void headings(Study *study, Ui *ui, const Columns *columns) {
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
    const TextStyle plain = {.font = FONT_CAPTION, .colour = theme.muted};
    ui_text(ui, columns->name, "Card", plain);
    for (RankBy by = 0; by < RANK_COUNT; by++) {
        Rect rect = columns->figures[by];
        if (rect_is_empty(rect)) {
            continue;
        }
        const Interaction input = ui_interact(ui, rect, (Control){.name = headings[by].name});
        ui_tooltip(ui, headings[by].meaning);
        if (input.clicked) {
            study->rank_by = by;
            g_clear_pointer(&study->ranking, g_free);
        }
        TextStyle style = plain;
        style.colour = study->rank_by == by ? theme.accent
                       : input.hovered      ? theme.text
                                            : theme.muted;
        const double width = ui_text_width(ui, headings[by].name, style) + 1;
        rect = (int)by < BAR_COLUMNS ? rect : rect_cut_right(&rect, width + 14, 0);
        ui_text(ui, rect_cut_left(&rect, width, 2), headings[by].name, style);
        if (study->rank_by == by) {
            ui_glyph(ui, rect_centred(rect_cut_left(&rect, 12, 0), 12, 12), GLYPH_DOWN,
                     theme.accent);
        }
    }
}

static void draw_estimate(Ui *ui, Rect rect, Estimate estimate, double top, Colour colour) {
    ui_text(ui, rect_cut_left(&rect, NUMBER_WIDTH, GAP), lab_tenths(ui, 100 * estimate.mean),
            (TextStyle){.font = FONT_SMALL, .align = ALIGN_RIGHT});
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

static void card_row(Lab *lab, const Pieces *pieces, Rect rect, int rank, double top) {
    Ui *ui = pieces->ui;
    Study *study = &lab->study;
    const CardId card = study->ranking[rank];
    const CardInfo *info = &lab->deck->infos[card];
    const CardBalance *measured = &study->balance->cards[card];
    const Interaction input =
        ui_list_row(ui, rect, (Control){.name = info->name, .index = card}, card == study->chosen);
    if (input.clicked || (input.focus_shown && ui_keyboard_in_use(ui))) {
        study->chosen = card;
    }
    Columns columns = columns_of(rect, study->balance->has_costs);
    draw_die_badge(pieces, rect_centred(rect_cut_left(&columns.name, 16, GAP), 16, 16),
                   lab->deck->rules.cards[card].modes[0]);
    ui_text(ui, columns.name, info->name,
            (TextStyle){.colour = info->count > 0 ? theme.text : theme.muted,
                        .italic = info->count == 0});
    const Strength *strength = &measured->strength;
    draw_estimate(ui, columns.figures[RANK_STRENGTH], strength->overall, top, theme.accent);
    draw_estimate(ui, columns.figures[RANK_MAINLINE], strength->mainline, top, theme.faint);
    draw_estimate(ui, columns.figures[RANK_SUPPORT], strength->support, top, theme.faint);
    const TextStyle figure = {.font = FONT_SMALL, .align = ALIGN_RIGHT};
    ui_text(ui, rect_moved(columns.figures[RANK_TAKEN], -14, 0),
            strength->taken.error < 1 ? ui_format(ui, "%ld%%", lround(100 * strength->taken.mean))
                                      : "–",
            figure);
    if (study->balance->has_costs) {
        Rect costs = rect_moved(columns.figures[RANK_BARGAIN], -14, 0);
        ui_text(ui, rect_cut_right(&costs, 36, 0),
                measured->fair_cost < 99.95 ? lab_tenths(ui, measured->fair_cost)
                                            : ui_format(ui, "%ld", lround(measured->fair_cost)),
                (TextStyle){.font = FONT_SMALL, .colour = theme.muted, .align = ALIGN_RIGHT});
        ui_text(ui, costs, info->has_cost ? ui_format(ui, "%d", info->cost) : "–", figure);
    }
}

double study_top_strength(const Balance *balance) {
    double top = 0.01;
    for (int card = 0; card < balance->card_count; card++) {
        const Estimate *overall = &balance->cards[card].strength.overall;
        top = MAX(top, overall->mean + overall->error);
    }
    return top;
}

static void table(Lab *lab, const Pieces *pieces, Rect area) {
    Ui *ui = pieces->ui;
    Study *study = &lab->study;
    const Balance *balance = study->balance;
    ui_text(ui, rect_cut_bottom(&area, 16, GAP),
            ui_format(ui,
                      "Points of score, out of 100, added to a typical hand. Whiskers: 95%% "
                      "interval, %d hands at stack limit %d.",
                      balance->samples, balance->stack_limit),
            (TextStyle){.font = FONT_SMALL, .colour = theme.muted});
    Rect heading = rect_cut_top(&area, ROW_HEIGHT, 2);
    heading.w -= study->ranking_scroll.has_bar ? 12 : 0;
    const Columns columns = columns_of(heading, balance->has_costs);
    headings(study, ui, &columns);
    if (study->ranking == NULL) {
        study->ranking = balance_ranking(lab->deck, balance, study->rank_by);
    }
    study->chosen = study->chosen == CARD_NONE ? study->ranking[0] : study->chosen;

    const double top = study_top_strength(balance);
    const double pitch = CLAMP(floor(area.h / balance->card_count), 21, 36);
    const Rect rows = ui_scroll_begin(ui, &study->ranking_scroll, area);
    const RowRange shown = ui_visible_rows(ui, rows.y, pitch, balance->card_count);
    for (int rank = shown.first; rank < shown.end; rank++) {
        card_row(lab, pieces, (Rect){rows.x, rows.y + rank * pitch, rows.w, pitch}, rank, top);
    }
    ui_scroll_end(ui, &study->ranking_scroll, rows.y + balance->card_count * pitch);
}

static void chosen_card(Lab *lab, const Pieces *pieces, Rect area) {
    Ui *ui = pieces->ui;
    const CardId card = lab->study.chosen;
    const CardBalance *measured = &lab->study.balance->cards[card];
    const double width = round(MIN(area.w * 0.48, area.h * CARD_WITH_STRIP_ASPECT));
    area.h = round(width / CARD_WITH_STRIP_ASPECT);
    const Rect picture = rect_cut_left(&area, width, 12);
    const TextStyle label = {.font = FONT_SMALL, .colour = theme.muted};
    const Estimate strength = measured->strength.overall;
    if (ui_card_with_strip(pieces, picture, (CardView){.card = card, .id = "chosen"}).clicked) {
        app_zoom_card(lab->app, lab->deck, card, CARD_FRONT);
    }
    ui_text(ui, rect_cut_top(&area, 16, 0), "Strength", label);
    ui_text(ui, rect_cut_top(&area, 24, GAP),
            ui_format(ui, "%s ± %s", lab_tenths(ui, 100 * strength.mean),
                      lab_tenths(ui, 100 * strength.error)),
            (TextStyle){.font = FONT_HEADING});
    ui_text(ui, rect_cut_top(&area, 16, 0), "Mean score alone", label);
    ui_text(ui, rect_cut_top(&area, 24, GAP),
            ui_format(ui, "%ld%%", lround(100 * measured->duel_score)),
            (TextStyle){.font = FONT_HEADING});
    const Rect edit = rect_cut_bottom(&area, CONTROL_HEIGHT, GAP);
    if (ui_button(ui, rect_cut_bottom(&area, CONTROL_HEIGHT, 0), "Try it", (Button){.key = 't'})) {
        bench_open(lab, (Stack){{card}, 1}, (Stack){0});
    }
    if (ui_button(ui, edit, "Edit it", (Button){.key = 'e'})) {
        app_request(lab->app, (Request){.kind = REQUEST_EDIT_CARD, .card = card});
    }
}

void ranking_page(Lab *lab, const Pieces *pieces, Rect area) {
    Ui *ui = pieces->ui;
    Rect side = rect_cut_right(&area, MAX(300, area.w * 0.28), 12);
    table(lab, pieces, area);
    side = ui_panel(ui, side, NULL);
    const double height = MIN(side.h * 0.44, side.w * 0.48 / CARD_WITH_STRIP_ASPECT);
    chosen_card(lab, pieces, rect_cut_top(&side, height, GAP_LARGE));
    cost_chart(lab, ui, side);
}

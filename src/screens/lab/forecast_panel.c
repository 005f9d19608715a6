// The odds of the two stacks: the outcomes, the kills round by round, and the survivors.
#include "screens/lab/lab.h"

#include "screens/pieces/odds_bar.h"

#include <math.h>

enum { AXIS_WIDTH = 38, ROUND_WIDTH_MIN = 18, LABELLED_BAR = 17 };

// Rounds that fewer battles than this reach are left off the chart.
#define ROUND_SHOWN 0.01

// A pair of bars in each column: side A's solid on the left, side B's hollow on the right.
typedef struct {
    const char *title;
    double values[FORECAST_ROUNDS][SIDE_COUNT];
    double behind[FORECAST_ROUNDS]; // a grey backdrop
    int count;
    int first_label;
} BarChart;

static void draw_bar(Ui *ui, Rect bar, Side side) {
    const Colour colour = theme.sides[side];
    ui_box(ui, bar, 2, side == SIDE_A ? colour : colour_faded(colour, 0.3));
    if (side == SIDE_B && bar.h > 0) {
        ui_outline(ui, bar, 2, MIN(1.5, bar.h / 2), colour);
    }
}

static Rect bar_in(Rect slot, double share) {
    const double height = share < 1e-12 ? 0 : MAX(1, round(slot.h * share));
    return (Rect){slot.x, rect_bottom(slot) - height, slot.w, height};
}

static void draw_column(Ui *ui, Rect column, const BarChart *chart, int index) {
    ui_box(ui, bar_in(column, chart->behind[index]), 0, colour_faded(theme.line, 0.5));
    const Rect pair = rect_centred(column, MIN(column.w * 0.8, 64), column.h);
    for (Side side = SIDE_A; side < SIDE_COUNT; side++) {
        const double value = chart->values[index][side];
        const Rect bar = bar_in(rect_column(pair, side, SIDE_COUNT, 1), value);
        draw_bar(ui, bar, side);
        if (bar.w >= LABELLED_BAR && value >= 0.005) {
            ui_text(ui, (Rect){bar.x - 6, bar.y - 14, bar.w + 12, 14}, ui_whole_share(ui, value),
                    centred(inked(TEXT_AXIS, theme.text)));
        }
    }
}

// The pointer or the arrow keys choose a column. Returns the place for words about it.
static Rect run_chart(const Lab *lab, Ui *ui, Rect area, const BarChart *chart, int *chosen) {
    const double line = text_line_height(TEXT_NOTE);
    Rect heading, plot, labels, readout;
    COLUMN(area, 0, {&heading, LINE_HEIGHT}, {NULL, 14}, {&plot, FILL}, {&labels, line},
           {NULL, GAP_SMALL}, {&readout, line});
    for (Side side = SIDE_B; side >= SIDE_A; side--) {
        ui_text_right(ui, &heading, side == SIDE_A ? "A" : "B", TEXT_NOTE, GAP_SMALL);
        draw_bar(ui, rect_centred(rect_cut_right(&heading, 11, GAP), 11, 11), side);
    }
    ui_text(ui, heading, chart->title, TEXT_STRONG);
    rect_cut_left(&plot, AXIS_WIDTH, 0);
    for (int percent = 0; percent <= 100; percent += 50) {
        lab_grid_line(ui, plot, percent / 100.0, ui_format(ui, "%d%%", percent));
    }

    const Interaction input = ui_interact(ui, (Rect){plot.x, plot.y, plot.w, plot.h + labels.h},
                                          (Control){.name = chart->title, .arrows_x = true});
    if (input.hovered && lab->pointer_moved) {
        *chosen = (int)((ui_pointer(ui).x - plot.x) / plot.w * chart->count);
    }
    *chosen = CLAMP(*chosen + input.step_x, 0, chart->count - 1);
    for (int index = 0; index < chart->count; index++) {
        const Rect column = rect_column(plot, index, chart->count, 0);
        const Rect label = {column.x, labels.y + 1, column.w, labels.h};
        draw_column(ui, column, chart, index);
        if (index == *chosen) {
            ui_box(ui, rect_centred(label, MIN(label.w, 24), label.h - 2), 4, theme.raised);
        }
        ui_text(ui, label, ui_format(ui, "%d", chart->first_label + index),
                centred(index == *chosen ? sized(inked(TEXT_CAPTION, theme.text), 11) : TEXT_AXIS));
    }
    return readout;
}

static void kills_chart(Lab *lab, Ui *ui, Rect area, const Forecast *forecast) {
    BarChart chart = {.title = "Chance of a kill in each round", .first_label = 1};
    const int room = MIN(FORECAST_ROUNDS, (int)((area.w - AXIS_WIDTH) / ROUND_WIDTH_MIN));
    for (; chart.count < room && forecast->rounds[chart.count].fought >= ROUND_SHOWN;
         chart.count++) {
        const RoundOdds *round = &forecast->rounds[chart.count];
        memcpy(chart.values[chart.count], round->kills, sizeof round->kills);
        chart.behind[chart.count] = round->fought;
    }
    if (chart.count == 0) {
        ui_placeholder(ui, area, "Neither side can hurt the other, so no round is fought.");
        return;
    }
    const Rect readout = run_chart(lab, ui, area, &chart, &lab->chosen_round);
    const RoundOdds *round = &forecast->rounds[lab->chosen_round];
    const char *note = lab->chosen_round > 0             ? ui_format(ui, "still fighting %s (grey)",
                                                                     ui_percent(ui, round->fought))
                       : forecast->ambusher == SIDE_NONE ? "always fought (grey)"
                       : forecast->ambusher == SIDE_A    ? "A's free ambush round"
                                                         : "B's free ambush round";
    ui_text(ui, readout,
            ui_format(ui, "Round %d: A kills %s, B %s · %s", lab->chosen_round + 1,
                      ui_percent(ui, round->kills[SIDE_A]), ui_percent(ui, round->kills[SIDE_B]),
                      note),
            TEXT_NOTE);
}

static void survivors_chart(Lab *lab, Ui *ui, Rect area, const Odds *odds) {
    BarChart chart = {.title = ui_format(ui, "Survivors: A %s, B %s on average",
                                         lab_tenths(ui, odds->expected_survivors[SIDE_A]),
                                         lab_tenths(ui, odds->expected_survivors[SIDE_B])),
                      .count = odds_most_survivors(odds) + 1};
    for (int cards = 0; cards < chart.count; cards++) {
        chart.values[cards][SIDE_A] = odds->survivors[SIDE_A][cards];
        chart.values[cards][SIDE_B] = odds->survivors[SIDE_B][cards];
    }
    const Rect readout = run_chart(lab, ui, area, &chart, &lab->chosen_survivors);
    const int cards = lab->chosen_survivors;
    ui_text(ui, readout,
            ui_format(ui, "Ends with %s: A %s, B %s", count_text(ui, cards, "card"),
                      ui_percent(ui, odds->survivors[SIDE_A][cards]),
                      ui_percent(ui, odds->survivors[SIDE_B][cards])),
            TEXT_NOTE);
}

static const char *why_no_forecast(Ui *ui, const Rules *rules, const Pairing *shown) {
    for (Side side = SIDE_A; side < SIDE_COUNT; side++) {
        const Stack *stack = &shown->stacks[side];
        if (stack->count == 0) {
            return ui_format(ui, "Drag a card into %s to see the odds.", lab_side_name(side));
        }
        if (!stack_is_legal(rules, stack, shown->limit)) {
            return ui_format(ui, "%s is over its limit. Take a card out, or raise the stack limit.",
                             lab_side_name(side));
        }
    }
    return "Working out the odds…";
}

void forecast_panel(Lab *lab, Ui *ui, Rect area) {
    const Pairing shown = {{lab->editors[SIDE_A].preview, lab->editors[SIDE_B].preview},
                           lab->comparison.now.limit};
    const Forecast *forecast = comparison_forecast(&lab->comparison, &shown);
    if (forecast == NULL) {
        ui_placeholder(ui, area, why_no_forecast(ui, &lab->pieces.deck->rules, &shown));
        return;
    }
    const Odds *odds = &forecast->odds;
    OddsBar bar = {.names = {"A wins", "B wins"},
                   .caption = ui_format(ui, "%s · %s rounds", odds->exact ? "Exact" : "Sampled",
                                        lab_tenths(ui, odds->expected_rounds))};
    memcpy(bar.outcomes, odds->outcomes, sizeof bar.outcomes);
    ui_odds_bar(ui, rect_cut_top(&area, ODDS_BAR_HEIGHT, GAP_LARGE), &bar);
    kills_chart(lab, ui, rect_row(area, 0, 2, GAP_LARGE), forecast);
    survivors_chart(lab, ui, rect_row(area, 1, 2, GAP_LARGE), odds);
}

// Each card's strength against its cost, with the line of fair prices.
#include "screens/lab/lab.h"

#include <math.h>

enum { REACH = 14 }; // how near the pointer must be to a dot

typedef struct {
    const Deck *deck;
    const Balance *balance;
    Rect rect;
    double cost_step, strength_step; // between grid lines
    double top_cost, top_strength;
} Plot;

// 1, 2 or 5 times a power of ten, so that about five steps reach `top`.
static double round_step(double top) {
    const double power = pow(10, floor(log10(MAX(top, 5) / 5)));
    const double steps = top / power;
    return power * (steps <= 6 ? 1 : steps <= 12 ? 2 : steps <= 30 ? 5 : 10);
}

static Plot plot_of(const BalanceReport *report, Rect rect) {
    double cost = 1;
    for (int card = 0; card < report->balance->card_count; card++) {
        cost = MAX(cost, report->deck->infos[card].cost);
    }
    const double strength = 100 * balance_report_top_strength(report);
    Plot plot = {report->deck, report->balance, rect, .cost_step = round_step(cost),
                 .strength_step = round_step(strength)};
    plot.top_cost = plot.cost_step * ceil(cost / plot.cost_step);
    plot.top_strength = plot.strength_step * ceil(strength / plot.strength_step);
    return plot;
}

static Point plot_point(const Plot *plot, double cost, double points) {
    return (Point){plot->rect.x + plot->rect.w * cost / plot->top_cost,
                   rect_bottom(plot->rect) - plot->rect.h * points / plot->top_strength};
}

static void draw_grid(Ui *ui, const Plot *plot) {
    for (int line = 0; line * plot->strength_step <= plot->top_strength; line++) {
        const double points = line * plot->strength_step;
        lab_grid_line(ui, plot->rect, points / plot->top_strength,
                      ui_format(ui, "%ld", lround(points)));
    }
    for (int line = 0; line * plot->cost_step <= plot->top_cost; line++) {
        const Point at = plot_point(plot, line * plot->cost_step, 0);
        ui_text(ui, (Rect){at.x - 30, at.y + 4, 60, 14},
                ui_format(ui, "%ld", lround(line * plot->cost_step)), centred(TEXT_AXIS));
    }
}

static void draw_fair_line(Ui *ui, const Plot *plot) {
    const Balance *balance = plot->balance;
    const double top_cost =
        balance->base_cost + balance->cost_of_strength * plot->top_strength / 100;
    ui_clip_begin(ui, plot->rect);
    ui_line(ui, plot_point(plot, balance->base_cost, 0),
            plot_point(plot, top_cost, plot->top_strength), 1.5, theme.faint);
    ui_clip_end(ui);
}

static Point card_point(const Plot *plot, int card) {
    return plot_point(plot, plot->deck->infos[card].cost,
                      100 * plot->balance->cards[card].strength.overall.mean);
}

// Returns the card nearest the pointer, or CARD_NONE.
static CardId draw_dots(Ui *ui, const Plot *plot) {
    CardId nearest = CARD_NONE;
    double least = REACH;
    for (int card = 0; card < plot->balance->card_count; card++) {
        if (plot->deck->infos[card].has_cost) {
            const Point at = card_point(plot, card);
            const double distance = hypot(at.x - ui_pointer(ui).x, at.y - ui_pointer(ui).y);
            ui_disc(ui, at, 3.5, colour_faded(theme.accent, 0.75));
            nearest = distance < least ? (CardId)card : nearest;
            least = MIN(least, distance);
        }
    }
    return nearest;
}

static void mark_card(Ui *ui, const Plot *plot, CardId card) {
    if (!plot->deck->infos[card].has_cost) {
        return;
    }
    const Point at = card_point(plot, card);
    const double reach =
        plot->rect.h * 100 * plot->balance->cards[card].strength.overall.error / plot->top_strength;
    ui_line(ui, (Point){at.x, MAX(at.y - reach, plot->rect.y)},
            (Point){at.x, MIN(at.y + reach, rect_bottom(plot->rect))}, 1.5, theme.text);
    ui_outline(ui, (Rect){at.x - 6, at.y - 6, 12, 12}, 6, 2, theme.text);
    const char *name = plot->deck->infos[card].name;
    const TextStyle style = centred(inked(TEXT_CAPTION, theme.text));
    const double width = MIN(ui_text_width(ui, name, style) + GAP, plot->rect.w / 2 - 12);
    const bool on_left = at.x > rect_centre(plot->rect).x;
    const Rect label = {on_left ? at.x - 10 - width : at.x + 10, at.y - 9, width, 18};
    ui_box(ui, label, 4, colour_faded(theme.raised, 0.9));
    ui_text(ui, label, name, style);
}

void cost_chart(BalanceReport *report, Ui *ui, Rect area) {
    if (!report->balance->has_costs) {
        ui_placeholder(ui, area,
                       "Give three or more cards different costs to see which are bargains.");
        return;
    }
    ui_label(ui, &area, "Strength against cost", TEXT_STRONG, LAB_GAP);
    ui_text(ui, rect_cut_bottom(&area, text_line_height(TEXT_NOTE), LINE_HEIGHT),
            "Cost. Cards above the line are bargains.", centred(TEXT_NOTE));
    ROW(area, 0, {NULL, 24}, {&area, FILL}, {NULL, GAP});
    const Plot plot = plot_of(report, area);
    const Interaction input = ui_interact(ui, rect_inset(area, -GAP, -GAP),
                                          (Control){.name = "Cost chart", .no_focus = true});
    draw_grid(ui, &plot);
    draw_fair_line(ui, &plot);
    const CardId nearest = draw_dots(ui, &plot);
    const bool pointed = input.hovered && nearest != CARD_NONE;
    if (pointed && input.clicked) {
        report->chosen = nearest;
    }
    mark_card(ui, &plot, pointed ? nearest : report->chosen);
}

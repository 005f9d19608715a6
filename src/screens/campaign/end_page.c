// How the war went: the result, the last map, the tide of territory, and each side's record.
#include "screens/campaign/campaign_screen.h"
#include "screens/campaign/icons.h"
#include "screens/pieces/card_view.h"
#include "words/narrate_campaign.h"

#include <math.h>

static const BattleNote *battle_at(const War *war, guint index) {
    return &g_array_index(war->battles, BattleNote, index);
}

static Point tide_point(const War *war, Rect plot, int step, Side side) {
    return (Point){plot.x + plot.w * step / MAX(war->land_count - 1, 1),
                   rect_bottom(plot) -
                       plot.h * war->land[step][side] / war->save->map->board.territory_count};
}

static void tide_chart(Ui *ui, Rect panel, const War *war) {
    Rect plot = ui_panel(ui, panel, NULL);
    const TextStyle small = {FONT_SMALL, theme.muted, .align = ALIGN_CENTRE};
    ui_text(ui, rect_cut_top(&plot, 14, GAP), "Territories held, turn by turn",
            (TextStyle){FONT_CAPTION, .colour = theme.muted});
    const Rect axis = rect_cut_bottom(&plot, 12, GAP_SMALL);
    const Rect scale = rect_cut_left(&plot, 20, GAP);
    plot.w -= GAP;
    const int total = war->save->map->board.territory_count;
    for (int level = 0; level <= total; level += total > 24 ? 20 : 5) {
        const double y = round(rect_bottom(plot) - plot.h * level / total);
        ui_box(ui, (Rect){plot.x, y, plot.w, 1}, 0, theme.line);
        ui_text(ui, (Rect){scale.x, y - 8, scale.w, 16}, ui_format(ui, "%d", level), small);
    }
    for (int step = 1; step < war->land_count; step += SIDE_COUNT) {
        ui_text(ui, (Rect){tide_point(war, plot, step, SIDE_A).x - 12, axis.y, 24, 16},
                ui_format(ui, "%d", step / SIDE_COUNT + 1), small);
    }
    for (Side side = SIDE_A; side < SIDE_COUNT; side++) {
        for (int step = 0; step < war->land_count; step++) {
            const Point point = tide_point(war, plot, step, side);
            ui_line(ui, tide_point(war, plot, MAX(step - 1, 0), side), point, 2, theme.sides[side]);
            draw_map_icon(ui, (Rect){point.x - 5, point.y - 5, 10, 10}, MAP_ICON_SIDE, side);
        }
    }
}

enum { LABEL_WIDTH = 136 };

static void record_row(Ui *ui, Rect *area, const char *label, const int values[SIDE_COUNT]) {
    Rect row = rect_cut_top(area, 22, 0);
    ui_text(ui, rect_cut_left(&row, LABEL_WIDTH, 0), label, (TextStyle){.colour = theme.muted});
    for (Side side = SIDE_A; side < SIDE_COUNT; side++) {
        ui_text(ui, rect_column(row, side, SIDE_COUNT, GAP), ui_format(ui, "%d", values[side]),
                (TextStyle){.font = FONT_STRONG});
    }
}

static void records(Ui *ui, Rect *area, const War *war) {
    int wins[SIDE_COUNT] = {0}, lost[SIDE_COUNT] = {0}, raised[SIDE_COUNT] = {0};
    Rect names = rect_cut_top(area, 24, 2);
    rect_cut_left(&names, LABEL_WIDTH, 0);
    for (Side side = SIDE_A; side < SIDE_COUNT; side++) {
        campaign_side_name(ui, rect_column(names, side, SIDE_COUNT, GAP), war, side);
        for (guint i = 0; i < war->battles->len; i++) {
            wins[side] += battle_at(war, i)->winner == side;
            lost[side] += battle_at(war, i)->lost[side];
            raised[side] += battle_at(war, i)->raised[side];
        }
    }
    record_row(ui, area, "Territories held", war->land[war->land_count - 1]);
    record_row(ui, area, "Territories taken", war->captures);
    record_row(ui, area, "Battles won", wins);
    record_row(ui, area, "Cards fallen", lost);
    if (raised[SIDE_A] + raised[SIDE_B] > 0) {
        record_row(ui, area, "Cards raised", raised);
    }
}

static void champions(CampaignScreen *screen, Ui *ui, Rect area) {
    const War *war = screen->war;
    const Pieces pieces = pieces_of(screen->app, war->save->deck);
    Rect label = rect_cut_left(&area, LABEL_WIDTH, 0);
    ui_paragraph(ui, &label, "Deadliest mainline", (TextStyle){.colour = theme.muted}, 0);
    for (Side side = SIDE_A; side < SIDE_COUNT; side++) {
        const int *kills = war->kills[side];
        CardId best = 0;
        for (CardId card = 1; card < pieces.deck->rules.card_count; card++) {
            best = kills[card] > kills[best] ? card : best;
        }
        Rect cell = rect_column(area, side, SIDE_COUNT, GAP);
        ui_text(ui, rect_cut_top(&cell, LINE_HEIGHT, GAP_SMALL),
                count_text(ui, kills[best], "kill"), (TextStyle){.font = FONT_STRONG});
        if (kills[best] > 0) {
            cell.h = floor(fmin(cell.h, fmin(cell.w, 170) / CARD_ASPECT));
            ui_scope_begin(ui, "champion", side);
            campaign_card_row(screen, cell, &best, 1, 1);
            ui_scope_end(ui);
        }
    }
}

static int toll(const BattleNote *battle) {
    return battle->lost[SIDE_A] + battle->lost[SIDE_B];
}

// When the winner went ahead in land for the last time, and from how far behind.
static const char *turning_point(Ui *ui, const War *war) {
    const Side winner = war->campaign.winner;
    if (winner == SIDE_NONE) {
        return "";
    }
    const char *name = war->save->players[winner].name;
    int last_level = 0;
    int worst = 0;
    for (int step = 0; step < war->land_count; step++) {
        const int lead = war->land[step][winner] - war->land[step][side_other(winner)];
        last_level = lead <= 0 ? step : last_level;
        worst = MAX(worst, -lead);
    }
    if (last_level == war->land_count - 1) {
        return ui_format(ui, " %s won with a raid, and no lead in land.", name);
    }
    return ui_format(ui, " %s%s led from turn %d on.", name,
                     worst > 3 ? ui_format(ui, ", once %d territories behind,", worst) : "",
                     last_level / SIDE_COUNT + 1);
}

static const char *story(Ui *ui, const War *war) {
    if (war->battles->len == 0) {
        return ui_format(ui, "Not one battle was fought.%s", turning_point(ui, war));
    }
    const BattleNote *worst = battle_at(war, 0);
    for (guint i = 1; i < war->battles->len; i++) {
        worst = toll(battle_at(war, i)) > toll(worst) ? battle_at(war, i) : worst;
    }
    const char *which = war->battles->len == 1
                            ? "The only battle"
                            : ui_format(ui, "Of %u battles, the bloodiest", war->battles->len);
    return ui_format(ui, "%s was for %s in turn %d, where %s fell.%s", which,
                     war->save->map->places[worst->territory].name, worst->turn,
                     count_text(ui, toll(worst), "card"), turning_point(ui, war));
}

static void exits(CampaignScreen *screen, Ui *ui, Rect *area) {
    const Rect more = rect_cut_bottom(area, CONTROL_HEIGHT, GAP);
    const Rect main = rect_cut_bottom(area, BUTTON_HEIGHT, 12);
    if (ui_button(ui, main, "Rematch, changing sides", (Button){BUTTON_PRIMARY, .key = 'n'})) {
        campaign_rematch(screen);
    }
    if (ui_button(ui, rect_column(more, 0, 3, GAP), "Replay", (Button){.key = 'r'})) {
        campaign_open_replay(screen);
    }
    if (ui_button(ui, rect_column(more, 1, 3, GAP), "Save…", (Button){0})) {
        game_files_choose_to_save(&screen->files);
    }
    if (ui_button(ui, rect_column(more, 2, 3, GAP), "Menu", (Button){.key = SDLK_ESCAPE})) {
        screen->page = CAMPAIGN_PAGE_START;
    }
}

void campaign_end_page(CampaignScreen *screen, Ui *ui, Rect area) {
    const War *war = screen->war;
    const Side winner = war->campaign.winner;
    area = rect_inset(area, PAGE_MARGIN, PAGE_MARGIN);
    Rect panel =
        ui_panel(ui, rect_cut_right(&area, round(CLAMP(area.w * 0.35, 400, 520)), GAP), NULL);
    tide_chart(ui, rect_cut_bottom(&area, round(CLAMP(area.h * 0.27, 150, 240)), GAP), war);
    map_view_show(screen->map, area, &war->campaign, war->save->players);

    exits(screen, ui, &panel);
    const char *headline = winner == SIDE_NONE
                               ? "A draw"
                               : ui_format(ui, "Victory for %s", war->save->players[winner].name);
    if (ui_text_width(ui, headline, (TextStyle){.font = FONT_DISPLAY}) > panel.w) {
        headline = "Victory";
    }
    ui_text(ui, rect_cut_top(&panel, 42, 2), headline,
            (TextStyle){FONT_DISPLAY,
                        .colour = winner == SIDE_NONE ? theme.text : theme.sides[winner]});
    g_autofree char *result = narrate_war_result(war->save, &war->campaign);
    ui_paragraph(ui, &panel, result, (TextStyle){.font = FONT_STRONG}, GAP_SMALL);
    ui_paragraph(ui, &panel, story(ui, war), (TextStyle){.colour = theme.muted}, GAP);
    ui_divider(ui, rect_cut_top(&panel, 1, GAP));
    records(ui, &panel, war);
    champions(screen, ui, panel);
}

// How the war went: the result, the last map, a chart of the land held, and each side's record.
#include "screens/campaign/campaign_screen.h"
#include "screens/pieces/card_view.h"
#include "words/narrate_campaign.h"

#include <math.h>

static void land_chart(Ui *ui, Rect panel, const CampaignHistory *history, int total) {
    Rect plot = ui_panel(ui, panel, NULL);
    ui_label(ui, &plot, "Territories held, turn by turn", TEXT_CAPTION, 6);
    Rect scale, axis;
    COLUMN(plot, GAP_SMALL, {&plot, FILL}, {&axis, 12});
    ROW(plot, GAP, {&scale, 20}, {&plot, FILL});
    plot.w -= GAP;
    for (int level = 0; level <= total; level += total > 24 ? 20 : 5) {
        const double y = round(rect_bottom(plot) - plot.h * level / total);
        ui_box(ui, (Rect){plot.x, y, plot.w, 1}, 0, theme.line);
        ui_text(ui, (Rect){scale.x, y - 8, scale.w, 16}, ui_format(ui, "%d", level),
                centred(TEXT_NOTE));
    }
    const double pitch = plot.w / MAX(history->land_count - 1, 1);
    for (int step = 1; step < history->land_count; step += SIDE_COUNT) {
        ui_text(ui, (Rect){plot.x + pitch * step - 12, axis.y, 24, 16},
                ui_format(ui, "%d", step / SIDE_COUNT + 1), centred(TEXT_NOTE));
    }
    for (Side side = SIDE_A; side < SIDE_COUNT; side++) {
        Point before = {0};
        for (int step = 0; step < history->land_count; step++) {
            const Point point = {plot.x + pitch * step,
                                 rect_bottom(plot) - plot.h * history->land[step][side] / total};
            ui_line(ui, step > 0 ? before : point, point, 2, theme.sides[side]);
            draw_map_icon(ui, (Rect){point.x - 5, point.y - 5, 10, 10}, MAP_ICON_SIDE, side);
            before = point;
        }
    }
}

static void count_row(Ui *ui, Rect *area, const char *label, const int values[SIDE_COUNT]) {
    const SidesRow row = sides_row(area, LINE_HEIGHT, 2);
    ui_text(ui, row.label, label, TEXT_MUTED);
    for (Side side = SIDE_A; side < SIDE_COUNT; side++) {
        ui_text(ui, row.sides[side], ui_format(ui, "%d", values[side]), TEXT_STRONG);
    }
}

static void records(CampaignScreen *screen, Ui *ui, Rect area) {
    const CampaignHistory *history = &screen->game->history;
    sides_heading(ui, &area, screen->game->save, 2);
    count_row(ui, &area, "Territories held", history->land[history->land_count - 1]);
    count_row(ui, &area, "Territories taken", history->captures);
    count_row(ui, &area, "Battles won", history->wins);
    count_row(ui, &area, "Cards fallen", history->fallen);
    if (history->raised[SIDE_A] + history->raised[SIDE_B] > 0) {
        count_row(ui, &area, "Cards raised", history->raised);
    }
    SidesRow row = sides_row(&area, area.h, 0);
    ui_label(ui, &row.label, "Deadliest mainline", TEXT_MUTED, 0);
    for (Side side = SIDE_A; side < SIDE_COUNT; side++) {
        const CardId card = campaign_game_deadliest(screen->game, side);
        const int kills = history->kills[side][card];
        Rect cell = row.sides[side];
        ui_label(ui, &cell, count_text(ui, kills, "kill"), TEXT_STRONG, GAP_SMALL);
        cell.h = floor(fmin(cell.h, fmin(cell.w, 170) / CARD_ASPECT));
        campaign_card_row(screen, cell, &card, kills > 0, 1);
    }
}

static void exits(CampaignScreen *screen, Ui *ui, Rect *area) {
    enum { REPLAY, SAVE, MENU };
    Rect rematch, more;
    COLUMN(*area, GAP, {area, FILL}, {&rematch, BUTTON_HEIGHT}, {&more, CONTROL_HEIGHT});
    if (ui_button(ui, rematch, "Rematch, changing sides", (Button){BUTTON_PRIMARY, .key = 'n'})) {
        game_store_propose(&screen->files.store,
                           campaign_game_rematch(screen->game, app_fresh_seed(screen->app)));
    }
    const int pressed = BUTTONS(ui, &more, BUTTONS_EQUAL, {"Replay", {.key = 'r'}}, {"Save…", {0}},
                                {"Menu", {.key = SDLK_ESCAPE}});
    if (pressed == REPLAY) {
        campaign_open_replay(screen);
    } else if (pressed == SAVE) {
        game_files_ask(&screen->files, ASK_SAVE);
    } else if (pressed == MENU) {
        screen->page = campaign_start_page;
    }
}

void campaign_end_page(CampaignScreen *screen, Ui *ui, Rect area) {
    const CampaignGame *game = screen->game;
    const Save *save = game->save;
    const Side winner = game->now.winner;
    Rect map, chart, panel;
    area = rect_inset(area, PAGE_MARGIN, PAGE_MARGIN);
    ROW(area, GAP, {&area, FILL}, {&panel, round(CLAMP(area.w * 0.35, 400, 520))});
    COLUMN(area, GAP, {&map, FILL}, {&chart, round(CLAMP(area.h * 0.27, 150, 240))});
    land_chart(ui, chart, &game->history, save->map->board.territory_count);
    map_view(screen->app, &screen->map, map, save, &game->now, NULL);

    panel = ui_panel(ui, panel, NULL);
    exits(screen, ui, &panel);
    const char *headline = winner == SIDE_NONE
                               ? "A draw"
                               : ui_format(ui, "Victory for %s", save->players[winner].name);
    ui_label(ui, &panel, ui_text_width(ui, headline, TEXT_DISPLAY) > panel.w ? "Victory" : headline,
             inked(TEXT_DISPLAY, winner == SIDE_NONE ? theme.text : theme.sides[winner]), 0);
    ui_paragraph(ui, &panel, ui_take(ui, narrate_war_result(save, &game->now)), TEXT_STRONG,
                 GAP_SMALL);
    ui_paragraph(ui, &panel, ui_take(ui, campaign_tell_story(game)), TEXT_MUTED, GAP);
    ui_divider(ui, rect_cut_top(&panel, 1, GAP));
    records(screen, ui, panel);
}

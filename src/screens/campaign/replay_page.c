// Stepping and scrubbing through a war, both ways. Nothing here changes the game.
#include "screens/campaign/campaign_screen.h"

#include <math.h>

static const double STEP_PAUSE = 0.7;

static guint moves_shown(const CampaignScreen *screen) {
    return g_array_index(screen->war->stops, guint, screen->replay.stop);
}

static int last_stop(const CampaignScreen *screen) {
    return (int)screen->war->stops->len - 1;
}

static void go_to(CampaignScreen *screen, int stop, bool playing) {
    Replay *replay = &screen->replay;
    replay->stop = CLAMP(stop, 0, last_stop(screen));
    replay->playing = playing && replay->stop < last_stop(screen);
    replay->campaign = save_campaign_at(screen->war->save, moves_shown(screen));
    screen->last_move_time = ui_time(app_ui(screen->app));
    app_redraw(screen->app);
}

void campaign_open_replay(CampaignScreen *screen) {
    screen->page = CAMPAIGN_PAGE_REPLAY;
    go_to(screen, screen->war->campaign.phase == CAMPAIGN_OVER ? 0 : last_stop(screen), false);
}

static void transport(CampaignScreen *screen, Ui *ui, Rect *area) {
    const Replay *replay = &screen->replay;
    const int last = last_stop(screen);
    double place = replay->stop;
    ui_disable_begin(ui, last == 0);
    if (ui_slider(ui, rect_cut_top(area, 24, GAP), "Point in the war", &place,
                  (SliderRange){0, MAX(last, 1), 1})) {
        go_to(screen, (int)lround(place), false);
    }
    const Rect row = rect_cut_top(area, CONTROL_HEIGHT, GAP);
    Button button = {.key = SDLK_LEFT, .glyph = GLYPH_LEFT, .icon_only = true};
    if (ui_button(ui, rect_column(row, 0, 3, GAP), "Step back", button)) {
        go_to(screen, replay->stop - 1, false);
    }
    button.key = SDLK_SPACE;
    button.glyph = replay->playing ? GLYPH_PAUSE : GLYPH_PLAY;
    if (ui_button(ui, rect_column(row, 1, 3, GAP), "Play or pause", button)) {
        go_to(screen, replay->stop == last ? 0 : replay->stop, !replay->playing);
    }
    button.key = SDLK_RIGHT;
    button.glyph = GLYPH_RIGHT;
    if (ui_button(ui, rect_column(row, 2, 3, GAP), "Step on", button)) {
        go_to(screen, replay->stop + 1, false);
    }
    ui_disable_end(ui);
    if (ui_key(ui, SDLK_HOME)) {
        go_to(screen, 0, false);
    } else if (ui_key(ui, SDLK_END)) {
        go_to(screen, last, false);
    }
}

// The move that ended the battle about to start or just over, or 0.
static guint battle_in_view(const CampaignScreen *screen) {
    const Replay *replay = &screen->replay;
    const bool ahead =
        replay->campaign.phase == CAMPAIGN_ENGAGED && replay->stop < last_stop(screen);
    const guint end = g_array_index(screen->war->stops, guint, replay->stop + ahead);
    return war_battle_ended_at(screen->war, end) != NULL ? end : 0;
}

void campaign_replay_page(CampaignScreen *screen, Ui *ui, Rect area) {
    const MapLayout layout = campaign_map_layout(area);
    Replay *replay = &screen->replay;
    map_view_show(screen->map, layout.map, &replay->campaign, screen->war->save->players);

    Rect panel = ui_panel(ui, layout.side, NULL);
    campaign_turn_heading(ui, &panel, screen->war, &replay->campaign);
    transport(screen, ui, &panel);
    const guint battle = battle_in_view(screen);
    if (ui_button(ui, rect_cut_top(&panel, CONTROL_HEIGHT, 12), "Watch the battle",
                  (Button){.key = 'b', .disabled = battle == 0})) {
        replay->playing = false;
        screen->old_battle = campaign_battle_view(screen, battle, true);
        screen->page = CAMPAIGN_PAGE_OLD_BATTLE;
    }
    const Rect foot = rect_cut_bottom(&panel, CONTROL_HEIGHT, GAP);
    campaign_log(screen, ui, panel, moves_shown(screen));
    if (ui_button(ui, foot, "Leave the replay", (Button){BUTTON_PRIMARY, .key = SDLK_ESCAPE})) {
        campaign_show_war(screen);
    }
    campaign_realm_panels(screen, layout.realms, &replay->campaign);
    if (screen->pile.open) {
        campaign_pile_dialog(screen, &replay->campaign);
    } else if (replay->playing && campaign_pause_is_over(screen, STEP_PAUSE)) {
        go_to(screen, replay->stop + 1, true);
    }
}

void campaign_old_battle_page(CampaignScreen *screen, Rect area) {
    const DuelFrame frame = {.exits = {{"Back to the replay", SDLK_RETURN}},
                             .leave = {"Map", SDLK_ESCAPE}};
    if (duel_view_frame(screen->old_battle, area, &frame) != DUEL_EXIT_NONE) {
        g_clear_pointer(&screen->old_battle, duel_view_free);
        screen->page = CAMPAIGN_PAGE_REPLAY;
    }
}

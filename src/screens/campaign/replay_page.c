// Stepping and scrubbing through a war, both ways. Nothing here changes the game.
#include "screens/campaign/campaign_screen.h"

#include <math.h>

static const double STEP_PAUSE = 0.7;

static void go_to(CampaignScreen *screen, int stop, bool playing) {
    screen->replay = campaign_game_replay(screen->game, stop, playing);
    screen->last_move_time = ui_time(app_ui(screen->app));
    app_redraw(screen->app);
}

void campaign_open_replay(CampaignScreen *screen) {
    screen->page = campaign_replay_page;
    go_to(screen, campaign_game_is_unfinished(screen->game) ? G_MAXINT : 0, false);
}

static void step_controls(CampaignScreen *screen, Ui *ui, Rect slider, Rect buttons) {
    enum { BACK, PLAY, ON };
    const CampaignReplay *replay = &screen->replay;
    const int last = replay->last_stop;
    double place = replay->stop;
    ui_disable_begin(ui, last == 0);
    if (ui_slider(ui, slider, "Point in the war", &place, (SliderRange){0, MAX(last, 1), 1})) {
        go_to(screen, (int)lround(place), false);
    }
    const Glyph play = replay->playing ? GLYPH_PAUSE : GLYPH_PLAY;
    const int pressed =
        BUTTONS(ui, &buttons, BUTTONS_EQUAL,
                {"Step back", {.key = SDLK_LEFT, .glyph = GLYPH_LEFT, .icon_only = true}},
                {"Play or pause", {.key = SDLK_SPACE, .glyph = play, .icon_only = true}},
                {"Step on", {.key = SDLK_RIGHT, .glyph = GLYPH_RIGHT, .icon_only = true}});
    ui_disable_end(ui);
    if (pressed == PLAY) {
        go_to(screen, replay->stop == last ? 0 : replay->stop, !replay->playing);
    } else if (pressed == BACK || pressed == ON) {
        go_to(screen, replay->stop + (pressed == ON ? 1 : -1), false);
    } else if (ui_key(ui, SDLK_HOME)) {
        go_to(screen, 0, false);
    } else if (ui_key(ui, SDLK_END)) {
        go_to(screen, last, false);
    }
}

static void old_battle_page(CampaignScreen *screen, G_GNUC_UNUSED Ui *ui, Rect area) {
    const DuelFrame frame = {
        .exits = {{"Back to the replay", {BUTTON_PRIMARY, .key = SDLK_RETURN}}}, .leave = "Map"};
    if (duel_view_frame(screen->app, &screen->duel_view, screen->old_battle, area, &frame) !=
        DUEL_EXIT_NONE) {
        g_clear_pointer(&screen->old_battle, duel_session_free);
        screen->page = campaign_replay_page;
    }
}

void campaign_replay_page(CampaignScreen *screen, Ui *ui, Rect area) {
    const BoardLayout layout = campaign_board_layout(area);
    const Save *save = screen->game->save;
    CampaignReplay *replay = &screen->replay;
    map_view(screen->app, &screen->map, layout.map, save, &replay->campaign, NULL);

    Rect slider, steps, watch, log, leave;
    COLUMN(campaign_turn_panel(ui, layout.panel, save, &replay->campaign), GAP, {&slider, 24},
           {&steps, CONTROL_HEIGHT}, {&watch, CONTROL_HEIGHT}, {&log, FILL},
           {&leave, CONTROL_HEIGHT});
    step_controls(screen, ui, slider, steps);
    if (ui_button(ui, watch, "Watch the battle",
                  (Button){.key = 'b', .disabled = replay->battle_end == 0})) {
        replay->playing = false;
        screen->old_battle = campaign_game_open_battle(screen->game, replay->battle_end, true,
                                                       app_changes(screen->app));
        screen->page = old_battle_page;
    }
    campaign_log(screen, ui, log, replay->move_count);
    if (ui_button(ui, leave, "Leave the replay", (Button){BUTTON_PRIMARY, .key = SDLK_ESCAPE})) {
        campaign_show_game(screen);
    }
    campaign_hand_panels(screen, ui, layout.hands, &replay->campaign);
    if (replay->playing && !screen->pile.open && campaign_pause_is_over(screen, STEP_PAUSE)) {
        go_to(screen, replay->stop + 1, true);
    }
}

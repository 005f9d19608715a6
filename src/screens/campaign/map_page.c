// The war in play: the map, what to do next, and both sides' cards.
#include "screens/campaign/campaign_screen.h"

static const double COMPUTER_PAUSE = 0.8;
static const double ENDING_PAUSE = 1.4;

static void turn_buttons(CampaignScreen *screen, Ui *ui, Rect row) {
    const CampaignGame *game = screen->game;
    const Button end = {campaign_game_has_move(game) ? BUTTON_NORMAL : BUTTON_PRIMARY, 'e',
                        .disabled =
                            !campaign_game_awaits_orders(game) ||
                            campaign_waiting_marker(&game->save->map->board, &game->now) >= 0};
    Rect back_place;
    ROW(row, GAP, {&back_place, 48}, {&row, FILL});
    if (game->now.phase == CAMPAIGN_ENGAGED) {
        if (ui_button(ui, row, "To battle", (Button){BUTTON_PRIMARY, .key = SDLK_SPACE}) ||
            ui_key(ui, SDLK_RETURN)) {
            campaign_open_battle(screen);
        }
    } else if (ui_button(ui, row, "End turn", end)) {
        campaign_play(screen, &(CampaignMove){.kind = CAMPAIGN_MOVE_END_TURN});
        ui_focus_clear(ui);
    }
    const Button back = {.key = SDLK_BACKSPACE,
                         .glyph = GLYPH_UNDO,
                         .icon_only = true,
                         .disabled = !campaign_game_can_take_back(game)};
    if (ui_button(ui, back_place, "Take back", back) ||
        (!back.disabled && ui_key(ui, KEY_CTRL | 'z'))) {
        campaign_take_back(screen);
    }
}

static void side_panel(CampaignScreen *screen, Ui *ui, Rect panel) {
    const CampaignGame *game = screen->game;
    Rect advice, buttons, log, foot;
    Rect area = campaign_turn_panel(ui, panel, game->save, &game->now);
    area.h += GAP; // quiet buttons need no padding beneath them
    COLUMN(area, GAP, {&advice, 2 * LINE_HEIGHT}, {&buttons, BUTTON_HEIGHT}, {&log, FILL},
           {&foot, 28});
    ui_text(ui, advice, ui_take(ui, campaign_tell_next_step(game, screen->map.chosen)),
            (TextStyle){.size = 13, .wrap = true});
    turn_buttons(screen, ui, buttons);
    if (campaign_game_awaits_orders(game) && campaign_game_capital_is_open(game)) {
        ui_notice(ui, &log, TONE_WARNING, "Your capital is empty, with an enemy next to it.");
    }
    campaign_log(screen, ui, log, game->save->moves->len);
    const Button quiet = {.kind = BUTTON_QUIET};
    if (ui_button(ui, rect_column(foot, 0, 3, 0), "Menu", quiet) || ui_key(ui, SDLK_ESCAPE)) {
        screen->page = campaign_start_page;
    }
    if (ui_button(ui, rect_column(foot, 1, 3, 0), "Save…", quiet)) {
        game_files_ask(&screen->files, ASK_SAVE);
    }
    if (ui_button(ui, rect_column(foot, 2, 3, 0), "Replay", quiet) || ui_key(ui, 'r')) {
        campaign_open_replay(screen);
    }
}

static void play_computer(CampaignScreen *screen) {
    const Campaign *now = &screen->game->now;
    const bool mid_battle = now->phase == CAMPAIGN_ENGAGED && now->engagement.duel.turn != SIDE_A;
    CampaignMove move;
    if (campaign_game_runs_itself(screen->game) &&
        (mid_battle || campaign_pause_is_over(screen, COMPUTER_PAUSE)) &&
        campaign_game_ask_computer(screen->game, &move)) {
        g_clear_pointer(&screen->battle, duel_session_free);
        campaign_play(screen, &move);
    }
}

void campaign_map_page(CampaignScreen *screen, Ui *ui, Rect area) {
    const BoardLayout layout = campaign_board_layout(area);
    const CampaignGame *game = screen->game;
    // As it was before the battle, so that the armies are seen to move once the dialog closes.
    const Campaign *shown = screen->aftermath_open ? &screen->before_aftermath : &game->now;
    const bool playing = !screen->aftermath_open && campaign_game_awaits_orders(game);
    CampaignMove move;
    if (map_view(screen->app, &screen->map, layout.map, game->save, shown,
                 playing ? &move : NULL)) {
        campaign_play(screen, &move);
    }
    side_panel(screen, ui, layout.panel);
    campaign_hand_panels(screen, ui, layout.hands, &game->now);

    if (screen->aftermath_open) {
        campaign_aftermath_dialog(screen, ui);
    } else if (screen->pile.open || screen->page != campaign_map_page ||
               screen->files.store.proposed != NULL) {
        return;
    } else if (game->now.phase != CAMPAIGN_OVER) {
        play_computer(screen);
    } else if (campaign_pause_is_over(screen, ENDING_PAUSE)) {
        screen->page = campaign_end_page;
    }
}

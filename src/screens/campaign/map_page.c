// The war in play: the map, what to do next, and both sides' cards.
#include "screens/campaign/campaign_screen.h"

static const double COMPUTER_PAUSE = 0.8;
static const double ENDING_PAUSE = 1.4;

static void defender_buttons(CampaignScreen *screen, Ui *ui, Rect row) {
    const Button fall_back = {
        .key = 'f',
        .help = "The territory is lost and the army leaves the map, but no card dies or is used"};
    if (ui_button(ui, rect_column(row, 0, 2, GAP), "Stand",
                  (Button){BUTTON_PRIMARY, .key = SDLK_SPACE}) ||
        ui_key(ui, SDLK_RETURN)) {
        campaign_play(screen, &(CampaignMove){.kind = CAMPAIGN_MOVE_STAND});
        campaign_open_battle(screen);
    } else if (ui_button(ui, rect_column(row, 1, 2, GAP), "Fall back", fall_back)) {
        campaign_play(screen, &(CampaignMove){.kind = CAMPAIGN_MOVE_FALL_BACK});
    }
}

// The odds go on every army that the chosen one could attack, or on the one that must answer.
static void note_attacks(CampaignScreen *screen, Ui *ui) {
    CampaignGame *game = screen->game;
    const Campaign *now = &game->now;
    const CampaignMap *board = &game->save->map->board;
    if (campaign_game_awaits_defender(game)) {
        const TerritoryId id = now->engagement.territory;
        const char *odds = ui_take(ui, campaign_tell_odds(1 - campaign_game_attack_odds(game, id)));
        screen->map.attack_notes[id] = ui_format(ui, "%s to hold", odds);
    }
    const TerritorySet targets = campaign_destinations(board, now, screen->map.chosen) &
                                 campaign_armies(now, side_other(now->mover));
    for (TerritoryId id = 0; id < board->territory_count; id++) {
        if (territories_have(targets, id)) {
            const bool fought =
                campaign_can_defend(board, now, id) || campaign_capital_levy(board, now, id) > 0;
            screen->map.attack_notes[id] =
                fought ? ui_take(ui, campaign_tell_odds(campaign_game_attack_odds(game, id)))
                       : "No fight";
        }
    }
}

static char *next_step(const CampaignScreen *screen) {
    const Campaign *now = &screen->game->now;
    const MapView *map = &screen->map;
    const TerritoryId from =
        map->chosen >= 0 ? now->realms[now->mover].markers[map->chosen] : TERRITORY_NONE;
    const TerritorySet near =
        from != TERRITORY_NONE ? screen->game->save->map->board.territories[from].borders : 0;
    if (territories_have(near & campaign_armies(now, side_other(now->mover)), map->aimed_at)) {
        return campaign_tell_attack(screen->game, map->aimed_at,
                                    app_settings(screen->app)->show_odds);
    }
    return campaign_tell_next_step(screen->game, map->chosen);
}

static void turn_buttons(CampaignScreen *screen, Ui *ui, Rect row) {
    const CampaignGame *game = screen->game;
    const Button end = {
        campaign_game_has_move(game) || game->now.phase != CAMPAIGN_MOVING ? BUTTON_NORMAL
                                                                           : BUTTON_PRIMARY,
        'e',
        .disabled = !campaign_game_awaits_orders(game) ||
                    campaign_waiting_marker(&game->save->map->board, &game->now) >= 0};
    Rect back_place;
    ROW(row, GAP, {&back_place, 48}, {&row, FILL});
    if (campaign_game_awaits_defender(game)) {
        defender_buttons(screen, ui, row);
    } else if (screen->recruits.hidden) {
        screen->recruits.hidden =
            !ui_button(ui, row, "Choose recruits", (Button){BUTTON_PRIMARY, .key = SDLK_SPACE}) &&
            !ui_key(ui, 'm');
    } else if (game->now.phase == CAMPAIGN_ENGAGED && !game->now.engagement.awaits_defender) {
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
    ui_text(ui, advice, ui_take(ui, next_step(screen)), (TextStyle){.size = 13, .wrap = true});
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
        if (move.kind == CAMPAIGN_MOVE_FALL_BACK && campaign_game_awaits_orders(screen->game)) {
            ui_toast(app_ui(screen->app), TONE_GOOD, "The enemy falls back without a fight.");
        }
    }
}

void campaign_map_page(CampaignScreen *screen, Ui *ui, Rect area) {
    const BoardLayout layout = campaign_board_layout(area);
    const CampaignGame *game = screen->game;
    // As it was before the battle, so that the armies are seen to move once the dialog closes.
    const Campaign *shown = screen->aftermath_open ? &screen->before_aftermath : &game->now;
    const bool playing = !screen->aftermath_open && campaign_game_awaits_orders(game);
    CampaignMove move;
    if (app_settings(screen->app)->show_odds && !screen->aftermath_open) {
        note_attacks(screen, ui);
    }
    if (campaign_game_awaits_recruits(game) && !screen->recruits.hidden) {
        campaign_recruit_panel(screen, ui, layout.map);
    } else if (map_view(screen->app, &screen->map, layout.map, game->save, shown,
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

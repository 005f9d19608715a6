// The war in play: the map, what to do next, and both sides' cards.
#include "screens/campaign/campaign_screen.h"

#include <math.h>

static const double COMPUTER_PAUSE = 0.8;
static const double ENDING_PAUSE = 1.4;

MapLayout campaign_map_layout(Rect area) {
    MapLayout layout;
    area = rect_inset(area, PAGE_MARGIN, PAGE_MARGIN);
    layout.realms = rect_cut_bottom(&area, round(CLAMP(area.h * 0.235, 128, 220)), GAP);
    layout.side = rect_cut_right(&area, round(CLAMP(area.w * 0.26, 280, 380)), GAP);
    layout.map = area;
    return layout;
}

static bool has_move(const War *war) {
    for (int marker = 0; marker < MARKER_COUNT; marker++) {
        if (campaign_destinations(&war->save->map->board, &war->campaign, marker) != 0) {
            return true;
        }
    }
    return false;
}

static bool capital_is_open(const War *war) {
    const Campaign *campaign = &war->campaign;
    const CampaignMap *board = &war->save->map->board;
    const TerritoryId capital = board->capitals[campaign->mover];
    const bool threatened = (board->territories[capital].borders &
                             campaign_armies(campaign, side_other(campaign->mover))) != 0;
    const bool last_move = campaign->turn == CAMPAIGN_TURNS && campaign->mover == SIDE_B;
    return threatened && !last_move && campaign_marker_at(campaign, campaign->mover, capital) < 0;
}

static const char *advice(const CampaignScreen *screen, Ui *ui) {
    const War *war = screen->war;
    const Campaign *campaign = &war->campaign;
    const int chosen = map_view_chosen_army(screen->map);
    const int waiting = campaign_waiting_marker(&war->save->map->board, campaign);
    if (campaign->phase == CAMPAIGN_OVER) {
        return "The war is over.";
    }
    if (campaign->phase == CAMPAIGN_ENGAGED) {
        const Engagement *engagement = &campaign->engagement;
        return ui_format(ui, "Battle for %s. The stack limit is %d, and the hands hold %d and %d.",
                         war->save->map->places[engagement->territory].name,
                         engagement->setup.stack_limit, engagement->setup.hands[SIDE_A].count,
                         engagement->setup.hands[SIDE_B].count);
    }
    if (war_is_computer(war, campaign->mover)) {
        return "The computer is moving.";
    }
    if (chosen >= 0) {
        return campaign->realms[campaign->mover].markers[chosen] == TERRITORY_NONE
                   ? ui_format(ui, "Place army %d on any lit territory. That is its move.",
                               chosen + 1)
                   : ui_format(ui, "Send army %d to a lit territory. Crossed swords mean a battle.",
                               chosen + 1);
    }
    if (waiting >= 0) {
        return ui_format(ui, "Army %d must return to the map: click it in the corner, or press %d.",
                         waiting + 1, waiting + 1);
    }
    return has_move(war) ? "Click or drag an army ringed in gold, or press its number."
                         : "No army has a move left.";
}

static void orders(CampaignScreen *screen, Ui *ui, Rect row) {
    const War *war = screen->war;
    const Campaign *campaign = &war->campaign;
    const Button back = {.key = SDLK_BACKSPACE,
                         .glyph = GLYPH_UNDO,
                         .icon_only = true,
                         .disabled = !war_can_take_back(war)};
    const Rect back_place = rect_cut_left(&row, 48, GAP);
    if (campaign->phase == CAMPAIGN_ENGAGED) {
        const Button fight = {BUTTON_PRIMARY, .key = SDLK_SPACE};
        if (ui_button(ui, row, "To battle", fight) || ui_key(ui, SDLK_RETURN)) {
            campaign_open_battle(screen);
        }
    } else {
        const Button end = {
            has_move(war) ? BUTTON_NORMAL : BUTTON_PRIMARY, 'e',
            .disabled = campaign->phase == CAMPAIGN_OVER || war_is_computer(war, campaign->mover) ||
                        campaign_waiting_marker(&war->save->map->board, campaign) >= 0};
        if (ui_button(ui, row, "End turn", end)) {
            campaign_play(screen, &(CampaignMove){.kind = CAMPAIGN_MOVE_END_TURN});
            ui_focus_clear(ui);
        }
    }
    if (ui_button(ui, back_place, "Take back", back) ||
        (!back.disabled && ui_key(ui, KEY_CTRL | 'z'))) {
        campaign_take_back(screen);
    }
}

static void side_panel(CampaignScreen *screen, Ui *ui, Rect panel) {
    const War *war = screen->war;
    Rect area = ui_panel(ui, panel, NULL);
    campaign_turn_heading(ui, &area, war, &war->campaign);
    ui_text(ui, rect_cut_top(&area, 2 * LINE_HEIGHT, GAP), advice(screen, ui),
            (TextStyle){.size = 13, .wrap = true});
    orders(screen, ui, rect_cut_top(&area, BUTTON_HEIGHT, 12));
    if (war->campaign.phase == CAMPAIGN_MOVING && !war_is_computer(war, war->campaign.mover) &&
        capital_is_open(war)) {
        ui_notice(ui, &area, TONE_WARNING, "Your capital is empty, with an enemy next to it.");
    }
    area.h += GAP;
    const Rect foot = rect_cut_bottom(&area, 28, GAP_SMALL);
    campaign_log(screen, ui, area, war->save->moves->len);
    const Button quiet = {.kind = BUTTON_QUIET};
    if (ui_button(ui, rect_column(foot, 0, 3, 0), "Menu", quiet) || ui_key(ui, SDLK_ESCAPE)) {
        screen->page = CAMPAIGN_PAGE_START;
    }
    if (ui_button(ui, rect_column(foot, 1, 3, 0), "Save…", quiet)) {
        game_files_choose_to_save(&screen->files);
    }
    if (ui_button(ui, rect_column(foot, 2, 3, 0), "Replay", quiet) || ui_key(ui, 'r')) {
        campaign_open_replay(screen);
    }
}

// Moves for the computer. It waits for a person to go to a battle, unless no person is playing.
static void play_computer(CampaignScreen *screen) {
    const War *war = screen->war;
    const Campaign *campaign = &war->campaign;
    const bool engaged = campaign->phase == CAMPAIGN_ENGAGED;
    if (!war_is_computer(war, campaign->mover) ||
        (engaged && !war_is_computer(war, side_other(campaign->mover)))) {
        return;
    }
    const bool under_way = engaged && campaign->engagement.duel.turn != SIDE_A;
    CampaignMove move;
    if ((under_way || campaign_pause_is_over(screen, COMPUTER_PAUSE)) &&
        computer_seat_decide(screen, &move)) {
        g_clear_pointer(&screen->battle, duel_view_free);
        campaign_play(screen, &move);
    }
}

void campaign_map_page(CampaignScreen *screen, Ui *ui, Rect area) {
    const MapLayout layout = campaign_map_layout(area);
    const War *war = screen->war;
    const Campaign *campaign = &war->campaign;
    CampaignMove move;
    if (screen->aftermath_open) {
        // As it was, so that the armies are seen to move once the dialog closes.
        map_view_show(screen->map, layout.map, &screen->before_aftermath, war->save->players);
    } else if (campaign->phase != CAMPAIGN_MOVING || war_is_computer(war, campaign->mover)) {
        map_view_show(screen->map, layout.map, campaign, war->save->players);
    } else if (map_view_play(screen->map, layout.map, campaign, war->save->players, &move)) {
        campaign_play(screen, &move);
    }
    side_panel(screen, ui, layout.side);
    campaign_realm_panels(screen, layout.realms, campaign);

    if (screen->aftermath_open) {
        campaign_aftermath_dialog(screen, ui);
    } else if (screen->pile.open) {
        campaign_pile_dialog(screen, campaign);
    } else if (screen->page != CAMPAIGN_PAGE_MAP || screen->waiting != NULL) {
        return;
    } else if (campaign->phase != CAMPAIGN_OVER) {
        play_computer(screen);
    } else if (campaign_pause_is_over(screen, ENDING_PAUSE)) {
        screen->page = CAMPAIGN_PAGE_END;
    }
}

#include "state/campaign/game.h"

#include "words/narrate_campaign.h"

static const CampaignMove *move_at(const CampaignGame *game, guint index) {
    return &g_array_index(game->save->moves, CampaignMove, index);
}

static void clear_line(gpointer line) {
    g_free(((CampaignLogLine *)line)->text);
}

static void note_battle(CampaignHistory *history, const Campaign *campaign) {
    const Engagement *engagement = &campaign->engagement;
    const Side winner = outcome_winner(engagement->duel.position.outcome);
    BattleSummary battle = {campaign->turn, engagement->territory,
                            .winner = winner == SIDE_NONE ? winner
                                                          : campaign_duel_side(campaign, winner)};
    for (Side side = SIDE_A; side < SIDE_COUNT; side++) {
        const int fallen = engagement->fallen[side].count + engagement->rallied[side].count;
        battle.fallen += fallen;
        history->fallen[side] += fallen;
        history->raised[side] += engagement->raised[side].count;
        history->wins[side] += battle.winner == side;
    }
    history->latest = battle;
    if (history->battle_count == 0 || battle.fallen > history->bloodiest.fallen) {
        history->bloodiest = battle;
    }
    history->battle_count++;
}

static void note_event(CampaignGame *game, const CampaignEvent *event, guint move_count) {
    CampaignHistory *history = &game->history;
    const bool heading =
        event->kind == CAMPAIGN_EVENT_TURN_BEGAN || event->kind == CAMPAIGN_EVENT_WAR_ENDED;
    if (heading) {
        for (Side side = SIDE_A; side < SIDE_COUNT; side++) {
            history->land[history->land_count][side] =
                territories_count(game->now.realms[side].land);
        }
        history->land_count++;
    } else if (event->kind == CAMPAIGN_EVENT_BATTLE_ENDED) {
        note_battle(history, &game->now);
    } else if (event->kind == CAMPAIGN_EVENT_CAPTURED) {
        history->captures[event->side]++;
        // One line for the march and the capture together.
        g_array_set_size(history->log, history->log->len - 1);
    }
    const CampaignLogLine line = {move_count, event->side, heading,
                                  narrate_campaign_event(game->save, &game->now, event)};
    g_array_append_val(history->log, line);
}

static bool advance(CampaignGame *game, const CampaignMove *move, guint move_count) {
    CampaignHistory *history = &game->history;
    Campaign *now = &game->now;
    const Position before = now->engagement.duel.position;
    const int battles_before = history->battle_count;
    CampaignReport report;
    if (campaign_step(&game->save->campaign, now, move, now, &report) != CAMPAIGN_OK) {
        return false;
    }
    for (Side seat = SIDE_A; seat < SIDE_COUNT && report.round.number > 0; seat++) {
        history->kills[campaign_duel_side(now, seat)][before.armies[seat].stack.cards[0]] +=
            report.round.sides[side_other(seat)].fallen != CARD_NONE;
    }
    for (int i = 0; i < report.event_count; i++) {
        note_event(game, &report.events[i], move_count);
    }
    if (report.event_count > 0) {
        const CampaignStop stop = {move_count, history->battle_count > battles_before};
        g_array_append_val(history->stops, stop);
    }
    return true;
}

static void play_from_start(CampaignGame *game) {
    const int cards = game->save->deck->rules.card_count;
    game->now = save_campaign_at(game->save, 0);
    game->history = (CampaignHistory){
        .log = g_array_new(FALSE, FALSE, sizeof(CampaignLogLine)),
        .stops = g_array_new(FALSE, TRUE, sizeof(CampaignStop)),
        .kills = {g_new0(int, cards), g_new0(int, cards)},
    };
    g_array_set_clear_func(game->history.log, clear_line);
    g_array_set_size(game->history.stops, 1);
    game->rated = 0;
    const int drawn =
        game->now.realms[SIDE_A].hand.count + game->now.recruits_to_keep - CAMPAIGN_FIRST_HAND;
    note_event(game, &(CampaignEvent){CAMPAIGN_EVENT_TURN_BEGAN, SIDE_A, .count = drawn}, 0);
    for (guint i = 0; i < game->save->moves->len; i++) {
        advance(game, move_at(game, i), i + 1);
    }
}

static void clear_history(CampaignHistory *history) {
    g_array_unref(history->log);
    g_array_unref(history->stops);
    g_free(history->kills[SIDE_A]);
    g_free(history->kills[SIDE_B]);
}

CampaignGame *campaign_game_new(Save *save, ChangeFlag *changes) {
    CampaignGame *game = g_new(CampaignGame, 1);
    *game = (CampaignGame){save, .computer = job_new(changes)};
    play_from_start(game);
    return game;
}

void campaign_game_free(CampaignGame *game) {
    job_free(game->computer); // first, since its thread reads the save
    clear_history(&game->history);
    save_free(game->save);
    g_free(game);
}

Save *campaign_game_rematch(const CampaignGame *game, uint64_t seed) {
    const Save *old = game->save;
    const Player players[SIDE_COUNT] = {old->players[SIDE_B], old->players[SIDE_A]};
    Save *save = save_new_campaign(old->deck, players, old->map, seed);
    save_use_present_rules(save, old->campaign.regroup);
    return save;
}

bool campaign_game_play(CampaignGame *game, const CampaignMove *move) {
    if (!advance(game, move, game->save->moves->len + 1)) {
        return false;
    }
    job_cancel(game->computer);
    game->rated = 0;
    g_array_append_vals(game->save->moves, move, 1);
    game->save->building.count = 0;
    return true;
}

bool campaign_game_can_take_back(const CampaignGame *game) {
    const guint count = game->save->moves->len;
    const CampaignMoveKind last =
        count > 0 ? move_at(game, count - 1)->kind : CAMPAIGN_MOVE_END_TURN;
    const bool levied = game->now.phase == CAMPAIGN_ENGAGED && game->now.engagement.levied > 0;
    return (last == CAMPAIGN_MOVE_MARKER || last == CAMPAIGN_MOVE_RECRUIT) && !levied &&
           game->now.phase != CAMPAIGN_OVER && !campaign_game_is_computer(game, game->now.mover);
}

void campaign_game_take_back(CampaignGame *game) {
    job_cancel(game->computer);
    g_array_set_size(game->save->moves, game->save->moves->len - 1);
    game->save->building.count = 0;
    clear_history(&game->history);
    play_from_start(game);
}

bool campaign_game_is_unfinished(const CampaignGame *game) {
    return game != NULL && game->now.phase != CAMPAIGN_OVER;
}

bool campaign_game_is_computer(const CampaignGame *game, Side side) {
    return game->save->players[side].kind != PLAYER_HUMAN;
}

bool campaign_game_awaits_orders(const CampaignGame *game) {
    return game->now.phase == CAMPAIGN_MOVING && !campaign_game_is_computer(game, game->now.mover);
}

bool campaign_game_awaits_recruits(const CampaignGame *game) {
    return game->now.phase == CAMPAIGN_RECRUITING &&
           !campaign_game_is_computer(game, game->now.mover);
}

bool campaign_game_awaits_defender(const CampaignGame *game) {
    return game->now.engagement.awaits_defender &&
           !campaign_game_is_computer(game, side_other(game->now.mover));
}

bool campaign_game_runs_itself(const CampaignGame *game) {
    const Side mover = game->now.mover;
    if (game->now.engagement.awaits_defender) {
        return !campaign_game_awaits_defender(game);
    }
    return campaign_game_is_computer(game, mover) &&
           (game->now.phase != CAMPAIGN_ENGAGED ||
            campaign_game_is_computer(game, side_other(mover)));
}

DuelSession *campaign_game_open_battle(const CampaignGame *game, guint move_count, bool replay,
                                       ChangeFlag *changes) {
    const Save *save = game->save;
    const Campaign then = save_campaign_at(save, move_count);
    const Player players[] = {save->players[then.mover], save->players[side_other(then.mover)]};
    g_autoptr(Save) battle = save_new_battle(save->deck, players, &then.engagement.setup);
    for (guint i = move_count; i > 0 && move_at(game, i - 1)->kind == CAMPAIGN_MOVE_BATTLE; i--) {
        g_array_prepend_vals(battle->moves, &move_at(game, i - 1)->battle, 1);
    }
    if (move_count == save->moves->len) {
        battle->building = save->building;
    }
    const guint first_move = move_count - battle->moves->len;
    HintsTaken hints = save_hints_at(save, first_move);
    hints.move_count = 0;
    save_note_hints(battle, &hints);
    const War war = {&save->campaign, save_campaign_at(save, first_move)};
    const DuelOptions options = {.owner_plays_computer = true,
                                 .replay = replay,
                                 .swap_sides = then.mover == SIDE_B,
                                 .has_supply = true,
                                 .war = &war,
                                 .first_move = first_move,
                                 .recorded = true};
    DuelSession *session = duel_session_new(battle, options, changes);
    session->reopened = save_was_reopened(save, first_move + 1, move_count);
    return session;
}

CardId campaign_game_deadliest(const CampaignGame *game, Side side) {
    const int *kills = game->history.kills[side];
    CardId best = 0;
    for (CardId card = 1; card < game->save->deck->rules.card_count; card++) {
        best = kills[card] > kills[best] ? card : best;
    }
    return best;
}

CampaignReplay campaign_game_replay(const CampaignGame *game, int stop, bool playing) {
    const int last = (int)game->history.stops->len - 1;
    stop = CLAMP(stop, 0, last);
    const CampaignStop *here = &g_array_index(game->history.stops, CampaignStop, stop);
    const Campaign campaign = save_campaign_at(game->save, here->move_count);
    const CampaignStop *end = campaign.phase == CAMPAIGN_ENGAGED && stop < last ? here + 1 : here;
    return (CampaignReplay){stop,
                            last,
                            .playing = playing && stop < last,
                            .move_count = here->move_count,
                            .battle_end = end->ends_battle ? end->move_count : 0,
                            .campaign = campaign};
}

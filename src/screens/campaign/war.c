#include "screens/campaign/war.h"

#include "words/narrate_campaign.h"

static const CampaignMove *move_at(const War *war, guint index) {
    return &g_array_index(war->save->moves, CampaignMove, index);
}

static void clear_line(gpointer line) {
    g_free(((LogLine *)line)->text);
}

static void note_land(War *war) {
    for (Side side = SIDE_A; side < SIDE_COUNT; side++) {
        war->land[war->land_count][side] = territories_count(war->campaign.realms[side].land);
    }
    war->land_count++;
}

static void note_battle(War *war, guint move_count) {
    const Campaign *campaign = &war->campaign;
    const Engagement *engagement = &campaign->engagement;
    const Side winner = outcome_winner(engagement->duel.position.outcome);
    BattleNote note = {move_count, campaign->turn, engagement->territory,
                       .winner =
                           winner == SIDE_NONE ? winner : campaign_duel_side(campaign, winner)};
    for (Side side = SIDE_A; side < SIDE_COUNT; side++) {
        note.lost[side] = engagement->fallen[side].count + engagement->rallied[side].count;
        note.raised[side] = engagement->raised[side].count;
    }
    g_array_append_val(war->battles, note);
}

static void note_event(War *war, const CampaignEvent *event, guint move_count) {
    const bool began = event->kind == CAMPAIGN_EVENT_TURN_BEGAN;
    const bool ended = event->kind == CAMPAIGN_EVENT_WAR_ENDED;
    if (began || ended) {
        note_land(war);
    } else if (event->kind == CAMPAIGN_EVENT_BATTLE_ENDED) {
        note_battle(war, move_count);
    } else if (event->kind == CAMPAIGN_EVENT_CAPTURED) {
        war->captures[event->side]++;
        // One line for the march and the capture together.
        g_array_set_size(war->log, war->log->len - 1);
    }
    const LogLine line = {move_count, event->side, began || ended,
                          narrate_campaign_event(war->save, &war->campaign, event)};
    g_array_append_val(war->log, line);
}

static CampaignStatus advance(War *war, const CampaignMove *move, guint move_count) {
    Campaign *campaign = &war->campaign;
    const Position before = campaign->engagement.duel.position;
    CampaignReport report;
    const CampaignStatus status =
        campaign_step(&war->save->campaign, campaign, move, campaign, &report);
    if (status != CAMPAIGN_OK) {
        return status;
    }
    for (Side seat = SIDE_A; seat < SIDE_COUNT && report.round.number > 0; seat++) {
        war->kills[campaign_duel_side(campaign, seat)][before.armies[seat].stack.cards[0]] +=
            report.round.sides[side_other(seat)].fallen != CARD_NONE;
    }
    for (int i = 0; i < report.event_count; i++) {
        note_event(war, &report.events[i], move_count);
    }
    if (report.event_count > 0) {
        g_array_append_val(war->stops, move_count);
    }
    return CAMPAIGN_OK;
}

static void recount(War *war, Save *save) {
    const int cards = save->deck->rules.card_count;
    *war = (War){
        .save = save,
        .campaign = save_campaign_at(save, 0),
        .log = g_array_new(FALSE, FALSE, sizeof(LogLine)),
        .battles = g_array_new(FALSE, FALSE, sizeof(BattleNote)),
        .stops = g_array_new(FALSE, TRUE, sizeof(guint)),
        .kills = {g_new0(int, cards), g_new0(int, cards)},
    };
    g_array_set_clear_func(war->log, clear_line);
    g_array_set_size(war->stops, 1);
    const int drawn = war->campaign.realms[SIDE_A].hand.count - CAMPAIGN_FIRST_HAND;
    note_event(war, &(CampaignEvent){CAMPAIGN_EVENT_TURN_BEGAN, SIDE_A, .count = drawn}, 0);
    for (guint i = 0; i < save->moves->len; i++) {
        advance(war, move_at(war, i), i + 1);
    }
}

static void forget(War *war) {
    g_array_unref(war->log);
    g_array_unref(war->battles);
    g_array_unref(war->stops);
    g_free(war->kills[SIDE_A]);
    g_free(war->kills[SIDE_B]);
}

War *war_new(Save *save) {
    War *war = g_new(War, 1);
    recount(war, save);
    return war;
}

void war_free(War *war) {
    forget(war);
    save_free(war->save);
    g_free(war);
}

CampaignStatus war_play(War *war, const CampaignMove *move) {
    const CampaignStatus status = advance(war, move, war->save->moves->len + 1);
    if (status == CAMPAIGN_OK) {
        g_array_append_vals(war->save->moves, move, 1);
    }
    return status;
}

bool war_is_computer(const War *war, Side side) {
    return war->save->players[side].kind != PLAYER_HUMAN;
}

bool war_can_take_back(const War *war) {
    const guint count = war->save->moves->len;
    return count > 0 && move_at(war, count - 1)->kind == CAMPAIGN_MOVE_MARKER &&
           war->campaign.phase != CAMPAIGN_OVER && !war_is_computer(war, war->campaign.mover);
}

void war_take_back(War *war) {
    g_array_set_size(war->save->moves, war->save->moves->len - 1);
    forget(war);
    recount(war, war->save);
}

GArray *war_battle_moves(const War *war, guint move_count) {
    GArray *moves = g_array_new(FALSE, FALSE, sizeof(DuelMove));
    for (guint i = move_count; i > 0 && move_at(war, i - 1)->kind == CAMPAIGN_MOVE_BATTLE; i--) {
        g_array_prepend_vals(moves, &move_at(war, i - 1)->battle, 1);
    }
    return moves;
}

const BattleNote *war_battle_ended_at(const War *war, guint move_count) {
    for (guint i = 0; i < war->battles->len; i++) {
        const BattleNote *note = &g_array_index(war->battles, BattleNote, i);
        if (note->move_count == move_count) {
            return note;
        }
    }
    return NULL;
}

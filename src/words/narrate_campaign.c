#include "words/narrate_campaign.h"

static const char *place_name(const Save *save, TerritoryId territory) {
    return save->map->places[territory].name;
}

char *narrate_engagement(const Save *save, const Campaign *after) {
    const char *place = place_name(save, after->engagement.territory);
    switch (after->engagement.duel.position.outcome) {
    case OUTCOME_A_WINS:
        return g_strdup_printf("%s storms %s", save->players[after->mover].name, place);
    case OUTCOME_B_WINS:
        return g_strdup_printf("%s holds %s", save->players[side_other(after->mover)].name, place);
    case OUTCOME_BOTH_DESTROYED:
        return g_strdup_printf("Both stacks fall at %s", place);
    default:
        return g_strdup_printf("Stalemate at %s", place);
    }
}

char *narrate_war_result(const Save *save, const Campaign *campaign) {
    const Side winner = campaign->winner;
    if (winner == SIDE_NONE) {
        return g_strdup_printf("The war is drawn, at %d territories each.",
                               territories_count(campaign->realms[SIDE_A].land));
    }
    const char *name = save->players[winner].name;
    const Side loser = side_other(winner);
    if (campaign->capital_taken) {
        return g_strdup_printf("%s wins by taking %s in turn %d.", name,
                               place_name(save, save->map->board.capitals[loser]), campaign->turn);
    }
    return g_strdup_printf("%s wins by %d territories to %d.", name,
                           territories_count(campaign->realms[winner].land),
                           territories_count(campaign->realms[loser].land));
}

static char *narrate_battle_end(const Save *save, const Campaign *after) {
    const Engagement *engagement = &after->engagement;
    const Side sides[SIDE_COUNT] = {after->mover, side_other(after->mover)};
    g_autofree char *headline = narrate_engagement(save, after);
    GString *text = g_string_new(headline);
    for (Side seat = SIDE_A; seat < SIDE_COUNT; seat++) {
        const Side side = sides[seat];
        g_string_append_printf(text, "%s %s lost %d", seat == SIDE_A ? ":" : ",",
                               save->players[side].name,
                               engagement->fallen[side].count + engagement->rallied[side].count);
    }
    g_string_append_c(text, '.');
    return g_string_free(text, FALSE);
}

static char *narrate_recruits(const Save *save, const Campaign *after, const CampaignEvent *event) {
    const Hand *hand = &after->realms[event->side].hand;
    GString *text = g_string_new(NULL);
    g_string_printf(text, "%s keeps", save->players[event->side].name);
    for (int left = event->count; left > 0; left--) {
        g_string_append_printf(text, " %s%s",
                               save->deck->infos[hand->cards[hand->count - left]].name,
                               left > 2    ? ","
                               : left == 2 ? " and"
                                           : ".");
    }
    return g_string_free(text, FALSE);
}

char *narrate_campaign_event(const Save *save, const Campaign *after, const CampaignEvent *event) {
    const char *name = event->side != SIDE_NONE ? save->players[event->side].name : NULL;
    const char *plural = event->count == 1 ? "" : "s";
    switch (event->kind) {
    case CAMPAIGN_EVENT_TURN_BEGAN:
        if (event->count == 0) {
            const bool full = after->realms[event->side].hand.count >= campaign_full_hand(after);
            return g_strdup_printf("Turn %d: %s has %s.", after->turn, name,
                                   full ? "a full hand" : "no card to draw");
        }
        if (after->phase == CAMPAIGN_RECRUITING) {
            return g_strdup_printf("Turn %d: %s may keep %d of %d recruits.", after->turn, name,
                                   event->count, after->recruits.count);
        }
        return g_strdup_printf("Turn %d: %s draws %d card%s.", after->turn, name, event->count,
                               plural);
    case CAMPAIGN_EVENT_RESHUFFLED:
        return g_strdup_printf("%s shuffles %d discard%s into a new supply.", name, event->count,
                               plural);
    case CAMPAIGN_EVENT_MARCHED:
        return g_strdup_printf("%s moves from %s to %s.", name, place_name(save, event->from),
                               place_name(save, event->to));
    case CAMPAIGN_EVENT_REENTERED:
        return g_strdup_printf("%s’s army returns at %s.", name, place_name(save, event->to));
    case CAMPAIGN_EVENT_CAPTURED:
        return g_strdup_printf("%s takes %s.", name, place_name(save, event->to));
    case CAMPAIGN_EVENT_ATTACKED:
        return g_strdup_printf("%s attacks %s from %s.", name, place_name(save, event->to),
                               place_name(save, event->from));
    case CAMPAIGN_EVENT_UNDEFENDED:
        return g_strdup_printf("%s has %s to defend it with.", name,
                               after->realms[event->side].hand.count > 0 ? "too few cards"
                                                                         : "no card");
    case CAMPAIGN_EVENT_FELL_BACK:
        return g_strdup_printf("%s falls back from %s without a fight.", name,
                               place_name(save, event->to));
    case CAMPAIGN_EVENT_LEVIED:
        return g_strdup_printf("%s levies %d card%s to defend the capital.", name, event->count,
                               plural);
    case CAMPAIGN_EVENT_RECRUITED:
        return narrate_recruits(save, after, event);
    case CAMPAIGN_EVENT_BATTLE_ENDED:
        return narrate_battle_end(save, after);
    case CAMPAIGN_EVENT_ROUTED:
        return g_strdup_printf("%s’s army leaves the map.", name);
    case CAMPAIGN_EVENT_CARDS_RETURNED:
        return g_strdup_printf("%s takes back %d used card%s.", name, event->count, plural);
    case CAMPAIGN_EVENT_WAR_ENDED:
        break;
    }
    return narrate_war_result(save, after);
}

char *narrate_campaign_move(const Save *save, const Campaign *after, const CampaignReport *report) {
    GString *text = g_string_new(NULL);
    for (int i = 0; i < report->event_count; i++) {
        g_autofree char *line = narrate_campaign_event(save, after, &report->events[i]);
        g_string_append_printf(text, "%s%s", i > 0 ? "\n" : "", line);
    }
    return g_string_free(text, report->event_count == 0);
}

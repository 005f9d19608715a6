#include "state/campaign/advice.h"

#include "analysis/campaign_computer.h"

#include <math.h>

static bool borders_enemy(const CampaignGame *game, TerritoryId territory) {
    return territory != TERRITORY_NONE &&
           (game->save->map->board.territories[territory].borders &
            campaign_armies(&game->now, side_other(game->now.mover))) != 0;
}

bool campaign_game_has_move(const CampaignGame *game) {
    for (int marker = 0; marker < MARKER_COUNT; marker++) {
        if (campaign_destinations(&game->save->map->board, &game->now, marker) != 0) {
            return true;
        }
    }
    return false;
}

bool campaign_game_capital_is_open(const CampaignGame *game) {
    const Campaign *now = &game->now;
    const TerritoryId capital = game->save->map->board.capitals[now->mover];
    const bool last_move = now->turn == CAMPAIGN_TURNS && now->mover == SIDE_B;
    return borders_enemy(game, capital) && !last_move &&
           campaign_marker_at(now, now->mover, capital) < 0;
}

TerritoryId campaign_suggest_destination(const CampaignMap *board, const Campaign *campaign,
                                         int army) {
    const TerritorySet open = campaign_destinations(board, campaign, army);
    int steps[TERRITORY_MAX];
    campaign_map_distances(board, board->capitals[side_other(campaign->mover)], steps);
    TerritoryId best = TERRITORY_NONE;
    for (TerritoryId id = 0; id < board->territory_count; id++) {
        if (territories_have(open, id) && (best == TERRITORY_NONE || steps[id] < steps[best])) {
            best = id;
        }
    }
    return best;
}

double campaign_game_attack_odds(CampaignGame *game, TerritoryId territory) {
    if (!territories_have(game->rated, territory)) {
        game->attack_odds[territory] =
            campaign_attack_odds(&game->save->campaign, &game->now, territory);
        game->rated |= TERRITORY_BIT(territory);
    }
    return game->attack_odds[territory];
}

void campaign_game_suggest_recruits(const CampaignGame *game, bool kept[HAND_MAX]) {
    const Hand *offer = &game->now.recruits;
    Campaign rest = game->now;
    for (int place = 0; place < offer->count; place++) {
        if (kept[place]) {
            hand_take(&rest.recruits, offer->cards[place]);
            hand_add(&rest.realms[rest.mover].hand, offer->cards[place]);
            rest.recruits_to_keep--;
        }
    }
    Rng rng = rng_seeded(game->save->campaign.seed, RNG_OPPONENT);
    const Stack more =
        campaign_computer_move(&game->save->campaign, &rest, LEVEL_CAPTAIN, &rng, NULL).recruits;
    Hand wanted = hand_of_stack(&more);
    for (int place = 0; place < offer->count; place++) {
        kept[place] = kept[place] || hand_take(&wanted, offer->cards[place]);
    }
}

// To the nearest 5, since it is only an estimate.
char *campaign_tell_odds(double score) {
    const int percent = 5 * (int)lround(20 * score);
    return percent == 0     ? g_strdup("Under 5%")
           : percent == 100 ? g_strdup("Over 95%")
                            : g_strdup_printf("About %d%%", percent);
}

char *campaign_tell_attack(CampaignGame *game, TerritoryId territory, bool with_odds) {
    const Campaign *now = &game->now;
    const Map *map = game->save->map;
    const char *place = map->places[territory].name;
    const int least = campaign_least_stack(&map->board, now, territory);
    const int levy = campaign_capital_levy(&map->board, now, territory);
    if (now->realms[now->mover].hand.count < least) {
        return g_strdup_printf("An attack on %s needs %d card%s in hand.", place, least,
                               least == 1 ? "" : "s");
    }
    if (levy == 0 && !campaign_can_defend(&map->board, now, territory)) {
        return g_strdup_printf("The enemy has too few cards to defend %s.", place);
    }
    GString *text = g_string_new(NULL);
    g_string_printf(text, "Attack %s", place);
    if (least > 1) {
        g_string_append_printf(text, " with at least %d cards", least);
    }
    g_string_append_c(text, '.');
    if (with_odds) {
        g_autofree char *odds = campaign_tell_odds(campaign_game_attack_odds(game, territory));
        g_string_append_printf(text, " %s if neither side holds back.", odds);
    }
    return g_string_free(text, FALSE);
}

char *campaign_tell_income(const Campaign *campaign, Side side) {
    GString *text = g_string_new(NULL);
    g_string_printf(text, "Gains %d cards a turn: %d, and one for each full %d territories",
                    campaign_income(campaign->realms[side].land) + campaign_levy(campaign, side),
                    CAMPAIGN_BASE_INCOME, CAMPAIGN_TERRITORIES_PER_CARD);
    if (campaign->levies) {
        g_string_append_printf(text, " held, and one for each full %d that it is behind",
                               CAMPAIGN_LAG_PER_CARD);
    }
    g_string_append_printf(text,
                           ", up to a hand of %d. Used cards return when the present turn ends.",
                           campaign_full_hand(campaign));
    return g_string_free(text, FALSE);
}

char *campaign_tell_next_step(const CampaignGame *game, int chosen_army) {
    const Campaign *now = &game->now;
    const Map *map = game->save->map;
    const int waiting = campaign_waiting_marker(&map->board, now);
    if (now->engagement.awaits_defender) {
        const char *defender = game->save->players[side_other(now->mover)].name;
        const char *place = map->places[now->engagement.territory].name;
        return campaign_game_awaits_defender(game)
                   ? g_strdup_printf("%s: stand at %s, or fall back?", defender, place)
                   : g_strdup_printf("%s is deciding whether to stand at %s.", defender, place);
    }
    if (campaign_game_awaits_recruits(game)) {
        const int levy = campaign_levy(now, now->mover);
        return levy > 0 ? g_strdup_printf(
                              "Choose your recruits. Being behind in land earns you up to %d more.",
                              levy)
                        : g_strdup("Choose your recruits, and then move your armies.");
    }
    if (now->phase == CAMPAIGN_ENGAGED) {
        const DuelSetup *setup = &now->engagement.setup;
        return g_strdup_printf(
            "Battle for %s. The stack limit is %d, and the hands hold %d and %d.",
            map->places[now->engagement.territory].name, setup->stack_limit,
            setup->hands[SIDE_A].count, setup->hands[SIDE_B].count);
    }
    if (!campaign_game_awaits_orders(game)) {
        return g_strdup(now->phase == CAMPAIGN_OVER ? "The war is over."
                                                    : "The computer is moving.");
    }
    if (chosen_army >= 0) {
        return g_strdup_printf(
            now->realms[now->mover].markers[chosen_army] == TERRITORY_NONE
                ? "Place army %d on any lit territory. That is its move."
                : "Send army %d to a lit territory. Crossed swords mean a battle.",
            chosen_army + 1);
    }
    if (waiting >= 0) {
        return g_strdup_printf(
            "Army %d must return to the map: click it in the corner, or press %d.", waiting + 1,
            waiting + 1);
    }
    return g_strdup(campaign_game_has_move(game)
                        ? "Click or drag an army ringed in gold, or press its number."
                        : "No army has a move left.");
}

char *campaign_tell_territory(const Save *save, const Campaign *campaign, TerritoryId territory) {
    const Map *map = save->map;
    const Territory *facts = &map->board.territories[territory];
    const Side owner = campaign_owner(campaign, territory);
    const bool capital =
        territory == map->board.capitals[SIDE_A] || territory == map->board.capitals[SIDE_B];
    g_autofree char *held = owner == SIDE_NONE
                                ? g_strdup("Unclaimed")
                                : g_strconcat("Held by ", save->players[owner].name, NULL);
    g_autoptr(GString) borders = g_string_new(NULL);
    for (TerritoryId other = 0; other < map->board.territory_count; other++) {
        if (territories_have(facts->borders, other)) {
            g_string_append_printf(borders, "%s%s", borders->len > 0 ? ", " : "",
                                   map->places[other].name);
        }
    }
    return g_strdup_printf("%s. %s.%s\nBattles here have a stack limit of %d.\nBorders %s.",
                           map->places[territory].name, held,
                           capital ? " A capital: taking it wins." : "", facts->stack_limit,
                           borders->str);
}

const char *campaign_tell_battles_to_come(const CampaignGame *game) {
    static const char *const sentences[MARKER_COUNT] = {"No other battle can follow this turn.",
                                                        "One more battle may follow this turn.",
                                                        "Two more battles may follow this turn."};
    const Campaign *now = &game->now;
    int threats = 0;
    for (int marker = 0; marker < MARKER_COUNT; marker++) {
        threats +=
            !now->moved[marker] && borders_enemy(game, now->realms[now->mover].markers[marker]);
    }
    return sentences[MIN(threats, MARKER_COUNT - 1)];
}

char *campaign_tell_consequence(const CampaignGame *game) {
    const Side winner = game->history.latest.winner;
    const Player *players = game->save->players;
    if (game->now.phase == CAMPAIGN_OVER) {
        return g_strdup("The capital has fallen.");
    }
    return winner == SIDE_NONE
               ? g_strdup_printf("%s’s army steps back.", players[game->now.mover].name)
               : g_strdup_printf("%s’s army leaves the map until its next turn.",
                                 players[side_other(winner)].name);
}

// When the winner went ahead in land for the last time, and from how far behind.
static void add_turning_point(GString *text, const CampaignHistory *history, Side winner) {
    int last_level = 0;
    int worst = 0;
    for (int step = 0; step < history->land_count; step++) {
        const int lead = history->land[step][winner] - history->land[step][side_other(winner)];
        last_level = lead <= 0 ? step : last_level;
        worst = MAX(worst, -lead);
    }
    if (last_level == history->land_count - 1) {
        g_string_append(text, " won with a raid, and no lead in land.");
        return;
    }
    if (worst > 3) {
        g_string_append_printf(text, ", once %d territories behind,", worst);
    }
    g_string_append_printf(text, " led from turn %d on.", last_level / SIDE_COUNT + 1);
}

char *campaign_tell_story(const CampaignGame *game) {
    const int count = game->history.battle_count;
    const BattleSummary *battle = &game->history.bloodiest;
    GString *text = g_string_new(count == 0 ? "Not one battle was fought." : "The only battle");
    if (count > 1) {
        g_string_printf(text, "Of %d battles, the bloodiest", count);
    }
    if (count > 0) {
        g_string_append_printf(text, " was for %s in turn %d, where %d card%s fell.",
                               game->save->map->places[battle->territory].name, battle->turn,
                               battle->fallen, battle->fallen == 1 ? "" : "s");
    }
    if (game->now.winner != SIDE_NONE) {
        g_string_append_printf(text, " %s", game->save->players[game->now.winner].name);
        add_turning_point(text, &game->history, game->now.winner);
    }
    return g_string_free(text, FALSE);
}

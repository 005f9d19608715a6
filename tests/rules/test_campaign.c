// Each rule of the campaign, and that no card is made or lost in any game.
#include "rules/units.h"
#include "support/random_games.h"
#include "support/testing.h"

#include <string.h>

typedef struct {
    Rules rules;
    int copies[UNIT_COUNT];
    CampaignMap map;
    CampaignSetup setup;
    Campaign now;
    CampaignReport report;
} Game;

static Game game;

static void begin(uint64_t seed) {
    if (game.map.territory_count == 0) {
        g_autoptr(MapRef) map = map_load(TEST_DATA "/river.map", NULL);
        game.map = map->board;
    }
    game.rules = units_rules();
    for (int card = 0; card < UNIT_COUNT; card++) {
        game.copies[card] = card == ZOMBIES ? 0 : 2;
    }
    game.setup = (CampaignSetup){&game.rules, game.copies, &game.map, seed,
                                 .sampling = SAMPLE_WITHOUT_REPLACEMENT};
    assert_int_equal(campaign_open(&game.setup, &game.now), CAMPAIGN_OK);
}

static void begin_with_every_rule(uint64_t seed) {
    begin(seed);
    game.setup.regroup = game.setup.pitched_battles = game.setup.levies = true;
    game.setup.spare_recruits = 2;
    game.setup.full_hand = STACK_MAX;
    assert_int_equal(campaign_open(&game.setup, &game.now), CAMPAIGN_OK);
}

static CampaignStatus step(CampaignMove move) {
    return campaign_step(&game.setup, &game.now, &move, &game.now, &game.report);
}

static CampaignStatus march(int marker, TerritoryId to) {
    return step((CampaignMove){CAMPAIGN_MOVE_MARKER, marker, .to = to});
}

static CampaignStatus end_turn(void) {
    return step((CampaignMove){.kind = CAMPAIGN_MOVE_END_TURN});
}

static CampaignStatus commit(const Stack *stack) {
    return step(
        (CampaignMove){CAMPAIGN_MOVE_BATTLE, .battle = {DUEL_MOVE_COMMIT, .stack = *stack}});
}

// West's first army attacks East's, which has come to the ford.
static void fight_for_ford(uint64_t seed, const Stack *west, const Stack *east) {
    begin(seed);
    game.now.realms[SIDE_B].markers[0] = FORD;
    game.now.realms[SIDE_B].land |= TERRITORY_BIT(FORD);
    game.now.realms[SIDE_A].hand = hand_of_stack(west);
    game.now.realms[SIDE_B].hand = hand_of_stack(east);
    assert_int_equal(march(0, FORD), CAMPAIGN_OK);
    assert_int_equal(commit(west), CAMPAIGN_OK);
    assert_int_equal(commit(east), CAMPAIGN_OK);
    while (game.now.phase == CAMPAIGN_ENGAGED) {
        step((CampaignMove){CAMPAIGN_MOVE_BATTLE,
                            .battle = {DUEL_MOVE_ROUND, .orders = ORDERS_BEST}});
    }
}

static void fight_until(Outcome outcome, const Stack *west, const Stack *east) {
    for (uint64_t seed = 0; seed < 200; seed++) {
        fight_for_ford(seed, west, east);
        if (game.now.engagement.duel.position.outcome == outcome) {
            return;
        }
    }
    fail_msg("no battle ended in %s", outcome_key(outcome));
}

TEST(a_turn_draws_three_and_one_for_each_six_territories_up_to_a_full_hand) {
    for (int land = 5; land <= 6; land++) {
        begin(1);
        Realm *east = &game.now.realms[SIDE_B];
        assert_int_equal(game.now.realms[SIDE_A].hand.count, CAMPAIGN_FULL_HAND);
        assert_int_equal(east->hand.count, CAMPAIGN_FIRST_HAND);
        east->hand.count = 0;
        east->land |= TERRITORY_BIT(FORD) | (land == 6 ? TERRITORY_BIT(ISLAND) : 0);
        for (int turn = 1; turn <= 4; turn++) {
            end_turn();
            assert_int_equal(east->hand.count, MIN(turn * (land - 2), CAMPAIGN_FULL_HAND));
            end_turn();
        }
    }
}

TEST(discards_are_shuffled_into_an_empty_supply) {
    begin(1);
    Realm *east = &game.now.realms[SIDE_B];
    east->discards = east->supply;
    east->supply.count = 0;
    const int discards = east->discards.count;
    end_turn();
    assert_int_equal(game.report.events[0].kind, CAMPAIGN_EVENT_RESHUFFLED);
    assert_int_equal(east->supply.count, discards - CAMPAIGN_BASE_INCOME);
    assert_int_equal(east->discards.count, 0);
}

TEST(illegal_moves_are_refused_with_their_reasons) {
    begin(1);
    assert_int_equal(march(0, SHORE), CAMPAIGN_NO_BORDER);
    assert_int_equal(march(0, BANK), CAMPAIGN_OCCUPIED);
    assert_int_equal(march(3, FORD), CAMPAIGN_NO_SUCH_PLACE);
    assert_int_equal(march(0, TERRITORY_NONE), CAMPAIGN_NO_SUCH_PLACE);
    assert_int_equal(commit(STACK(KNIGHTS)), CAMPAIGN_WRONG_PHASE);
    assert_int_equal(march(0, FORD), CAMPAIGN_OK);
    assert_int_equal(campaign_owner(&game.now, FORD), SIDE_A);
    assert_int_equal(march(0, MILL), CAMPAIGN_ALREADY_MOVED);
    end_turn();
    assert_int_equal(march(0, FORD), CAMPAIGN_OK);
    assert_int_equal(end_turn(), CAMPAIGN_WRONG_PHASE);
    const CardId *hand = game.now.realms[SIDE_B].hand.cards;
    assert_int_equal(commit(STACK(ZOMBIES)), CAMPAIGN_BAD_BATTLE_MOVE);
    assert_int_equal(game.report.battle_status, DUEL_NOT_IN_HAND);
    assert_int_equal(game.now.engagement.duel.stack_limit, 2);
    assert_int_equal(campaign_actor(&game.now), SIDE_B);
    assert_int_equal(commit(STACK(hand[0])), CAMPAIGN_OK);
    assert_int_equal(campaign_actor(&game.now), SIDE_A);
}

TEST(an_attack_needs_a_card_and_a_defender_without_one_loses) {
    begin(1);
    march(0, FORD);
    end_turn();
    const Campaign before = game.now;
    game.now.realms[SIDE_B].hand.count = 0;
    assert_int_equal(march(0, FORD), CAMPAIGN_NO_CARDS);
    game.now = before;
    game.now.realms[SIDE_A].hand.count = 0;
    assert_int_equal(march(0, FORD), CAMPAIGN_OK);
    assert_int_equal(campaign_owner(&game.now, FORD), SIDE_B);
    assert_int_equal(game.now.realms[SIDE_A].markers[0], TERRITORY_NONE);
}

TEST(the_winner_holds_the_territory_and_the_loser_returns_next_turn) {
    fight_until(OUTCOME_A_WINS, STACK(PIKEMEN, KNIGHTS), STACK(PEASANTS));
    assert_int_equal(campaign_marker_at(&game.now, SIDE_A, FORD), 0);
    assert_int_equal(campaign_owner(&game.now, FORD), SIDE_A);
    end_turn();
    assert_int_equal(end_turn(), CAMPAIGN_MUST_REENTER);
    assert_int_equal(campaign_destinations(&game.map, &game.now, 0),
                     TERRITORY_BIT(WOOD) | TERRITORY_BIT(EASTKEEP));
    assert_int_equal(march(0, ISLAND), CAMPAIGN_NOT_OWN_LAND);
    assert_int_equal(march(0, WOOD), CAMPAIGN_OK);
    assert_int_equal(march(0, FORD), CAMPAIGN_ALREADY_MOVED);
    assert_int_equal(end_turn(), CAMPAIGN_OK);
}

TEST(a_beaten_attacker_stays_off_the_map_for_the_rest_of_its_turn) {
    fight_until(OUTCOME_B_WINS, STACK(PEASANTS), STACK(PIKEMEN, KNIGHTS));
    assert_int_equal(game.now.realms[SIDE_A].markers[0], TERRITORY_NONE);
    assert_int_equal(campaign_owner(&game.now, FORD), SIDE_B);
    assert_int_equal(campaign_destinations(&game.map, &game.now, 0), 0);
    assert_int_equal(end_turn(), CAMPAIGN_OK);
}

TEST(after_either_draw_the_mover_steps_back) {
    for (Outcome draw = OUTCOME_BOTH_DESTROYED; draw <= OUTCOME_STALEMATE; draw++) {
        const CardId card = draw == OUTCOME_STALEMATE ? KNIGHTS : PEASANTS;
        fight_until(draw, STACK(card), STACK(card));
        assert_int_equal(game.now.realms[SIDE_A].markers[0], MILL);
        assert_int_equal(game.now.realms[SIDE_B].markers[0], FORD);
        assert_int_equal(march(0, FORD), CAMPAIGN_ALREADY_MOVED);
    }
}

TEST(survivors_return_only_when_the_turn_ends) {
    fight_until(OUTCOME_STALEMATE, STACK(KNIGHTS), STACK(KNIGHTS));
    for (Side side = SIDE_A; side < SIDE_COUNT; side++) {
        assert_int_equal(game.now.realms[side].hand.count, 0);
        assert_int_equal(game.now.realms[side].used.count, 1);
    }
    end_turn();
    for (Side side = SIDE_A; side < SIDE_COUNT; side++) {
        assert_int_equal(game.now.realms[side].hand.cards[0], KNIGHTS);
        assert_int_equal(game.now.realms[side].used.count, 0);
    }
}

TEST(the_rallied_go_to_the_supply_and_the_rest_to_the_discards) {
    begin(1);
    const int supply = game.now.realms[SIDE_A].supply.count;
    fight_until(OUTCOME_BOTH_DESTROYED, STACK(PEASANTS, WARLORD), STACK(PIKEMEN, PEASANTS));
    assert_int_equal(game.now.realms[SIDE_A].supply.count, supply + 2);
    assert_int_equal(game.now.realms[SIDE_A].discards.count, 0);
    assert_int_equal(game.now.realms[SIDE_B].discards.count, 2);
}

TEST(taking_the_capital_wins_at_once) {
    begin(1);
    game.now.realms[SIDE_B].markers[0] = FORD;
    game.now.realms[SIDE_A].markers[0] = WOOD;
    march(0, EASTKEEP);
    assert_int_equal(game.now.phase, CAMPAIGN_OVER);
    assert_int_equal(game.now.winner, SIDE_A);
    assert_true(game.now.capital_taken);
    assert_int_equal(end_turn(), CAMPAIGN_WRONG_PHASE);
}

TEST(after_twelve_turns_each_the_larger_realm_wins) {
    for (int ahead = 0; ahead <= 1; ahead++) {
        begin(1);
        end_turn();
        if (ahead) {
            march(0, FORD);
        }
        for (int turn = 1; turn < 2 * CAMPAIGN_TURNS; turn++) {
            assert_int_equal(end_turn(), CAMPAIGN_OK);
        }
        assert_int_equal(game.now.phase, CAMPAIGN_OVER);
        assert_int_equal(game.now.winner, ahead ? SIDE_B : SIDE_NONE);
    }
}

TEST(a_small_deck_or_a_broken_map_is_refused_and_a_vast_deck_is_sampled) {
    begin(1);
    memset(game.copies, 0, sizeof game.copies);
    game.copies[KNIGHTS] = CAMPAIGN_SUPPLY_MIN - 1;
    assert_int_equal(campaign_open(&game.setup, &game.now), CAMPAIGN_DECK_TOO_SMALL);
    game.copies[KNIGHTS] = game.copies[WARLORD] = INT32_MAX;
    assert_int_equal(campaign_open(&game.setup, &game.now), CAMPAIGN_OK);
    const Pile *supply = &game.now.realms[SIDE_B].supply;
    assert_int_equal(supply->count, CAMPAIGN_SUPPLY_MAX - CAMPAIGN_FIRST_HAND);
    int knights = 0;
    for (int i = 0; i < supply->count; i++) {
        assert_true(supply->cards[i] == KNIGHTS || supply->cards[i] == WARLORD);
        knights += supply->cards[i] == KNIGHTS;
    }
    assert_in_range(knights, 90, 160);

    CampaignMap one_way = game.map;
    one_way.territories[MILL].borders |= TERRITORY_BIT(EASTKEEP);
    CampaignSetup broken = game.setup;
    broken.map = &one_way;
    assert_int_equal(campaign_open(&broken, &game.now), CAMPAIGN_BAD_MAP);
}

static void subtract(int *counts, const CardId *cards, int count) {
    for (int i = 0; i < count; i++) {
        counts[cards[i]]--;
    }
}

static void assert_realm_holds(const Realm *realm, const int owned[UNIT_COUNT]) {
    int left[UNIT_COUNT];
    memcpy(left, owned, sizeof left);
    subtract(left, realm->hand.cards, realm->hand.count);
    subtract(left, realm->used.cards, realm->used.count);
    subtract(left, realm->supply.cards, realm->supply.count);
    subtract(left, realm->discards.cards, realm->discards.count);
    assert_memory_equal(left, (int[UNIT_COUNT]){0}, sizeof left);
    for (int marker = 0; marker < MARKER_COUNT; marker++) {
        const TerritoryId place = realm->markers[marker];
        assert_true(place == TERRITORY_NONE || territories_have(realm->land, place));
        assert_true(place == TERRITORY_NONE ||
                    place != realm->markers[(marker + 1) % MARKER_COUNT]);
    }
}

TEST(every_game_ends_and_only_raising_changes_the_cards_a_side_owns) {
    int raises = 0;
    for (uint64_t seed = 0; seed < 300; seed++) {
        (seed % 2 == 0 ? begin : begin_with_every_rule)(seed);
        Rng rng = rng_seeded(seed, RNG_OPPONENT);
        int owned[SIDE_COUNT][UNIT_COUNT];
        memcpy(owned[SIDE_A], game.copies, sizeof game.copies);
        memcpy(owned[SIDE_B], game.copies, sizeof game.copies);
        for (int moves = 0; game.now.phase != CAMPAIGN_OVER; moves++) {
            assert_true(moves < 5000);
            const CampaignMove move = random_campaign_move(&game.setup, &game.now, &rng);
            assert_int_equal(step(move), CAMPAIGN_OK);
            for (Side side = SIDE_A; side < SIDE_COUNT; side++) {
                const CardId raised =
                    game.report.round.sides[campaign_duel_side(&game.now, side)].raised;
                if (game.report.round.number > 0 && raised != CARD_NONE) {
                    owned[side][raised]++;
                    raises++;
                }
                if (game.now.phase == CAMPAIGN_MOVING || game.now.phase == CAMPAIGN_OVER) {
                    assert_realm_holds(&game.now.realms[side], owned[side]);
                }
            }
            assert_int_equal(game.now.realms[SIDE_A].land & game.now.realms[SIDE_B].land, 0);
        }
    }
    assert_true(raises > 100);
}

TEST(a_large_supply_holds_no_card_more_often_than_the_deck) {
    for (uint64_t seed = 0; seed < 20; seed++) {
        begin(seed);
        game.copies[KNIGHTS] += CAMPAIGN_SUPPLY_MAX + 1 - (int)campaign_deck_size(&game.setup);
        assert_int_equal(campaign_open(&game.setup, &game.now), CAMPAIGN_OK);
        const Realm *realm = &game.now.realms[SIDE_B];
        subtract(game.copies, realm->hand.cards, realm->hand.count);
        subtract(game.copies, realm->supply.cards, realm->supply.count);
        int left = 0;
        for (int card = 0; card < UNIT_COUNT; card++) {
            assert_in_range(game.copies[card], 0, 1);
            left += game.copies[card];
        }
        assert_int_equal(left, 1);
    }
}

static CampaignStatus keep_first_recruits(int count) {
    CampaignMove move = {.kind = CAMPAIGN_MOVE_RECRUIT};
    for (int i = 0; i < count; i++) {
        stack_insert(&move.recruits, i, game.now.recruits.cards[i]);
    }
    return step(move);
}

TEST(a_side_keeps_its_income_of_the_recruits_and_discards_the_spares) {
    begin_with_every_rule(1);
    const Realm *west = &game.now.realms[SIDE_A];
    const Hand offer = game.now.recruits;
    assert_int_equal(offer.count, 5);
    assert_int_equal(march(0, FORD), CAMPAIGN_WRONG_PHASE);
    assert_int_equal(end_turn(), CAMPAIGN_WRONG_PHASE);
    assert_int_equal(keep_first_recruits(2), CAMPAIGN_BAD_RECRUITS);
    assert_int_equal(keep_first_recruits(4), CAMPAIGN_BAD_RECRUITS);
    assert_int_equal(
        step((CampaignMove){CAMPAIGN_MOVE_RECRUIT, .recruits = *STACK(ZOMBIES, ZOMBIES, ZOMBIES)}),
        CAMPAIGN_BAD_RECRUITS);
    assert_int_equal(keep_first_recruits(3), CAMPAIGN_OK);
    assert_memory_equal(west->hand.cards + CAMPAIGN_FIRST_HAND, offer.cards, 3 * sizeof(CardId));
    assert_int_equal(west->discards.count, 2);
    assert_int_equal(keep_first_recruits(0), CAMPAIGN_WRONG_PHASE);

    end_turn();
    keep_first_recruits(3);
    end_turn();
    assert_int_equal(game.now.recruits_to_keep, 2);
    keep_first_recruits(2);
    end_turn();
    keep_first_recruits(2);
    end_turn();
    assert_int_equal(west->hand.count, STACK_MAX);
    assert_int_equal(game.now.phase, CAMPAIGN_MOVING);
}

TEST(a_side_gains_a_card_for_each_three_territories_that_it_is_behind) {
    for (int lag = 2; lag <= 4; lag++) {
        begin_with_every_rule(1);
        keep_first_recruits(3);
        game.now.realms[SIDE_A].land |= TERRITORY_BIT(FORD) | TERRITORY_BIT(ISLAND);
        game.now.realms[SIDE_B].land &= ~(lag > 2 ? TERRITORY_BIT(WOOD) : 0);
        game.now.realms[SIDE_B].land &= ~(lag > 3 ? TERRITORY_BIT(MARSH) : 0);
        end_turn();
        assert_int_equal(game.now.recruits_to_keep, CAMPAIGN_BASE_INCOME + (lag >= 3));
        assert_int_equal(campaign_levy(&game.now, SIDE_A), 0);
    }
}

// West's first army, in the wood, attacks East's on a territory whose limit is 5.
static CampaignStatus attack_from_the_wood(TerritoryId target, int attackers, int defenders) {
    begin_with_every_rule(1);
    keep_first_recruits(3);
    game.now.realms[SIDE_A].markers[0] = WOOD;
    game.now.realms[SIDE_B].markers[0] = EASTKEEP;
    game.now.realms[SIDE_A].hand.count = attackers;
    game.now.realms[SIDE_B].hand.count = defenders;
    return march(0, target);
}

TEST(a_pitched_battle_needs_three_under_the_limit_from_both_sides) {
    assert_int_equal(attack_from_the_wood(SHORE, 1, 5), CAMPAIGN_TOO_FEW_CARDS);
    assert_int_equal(attack_from_the_wood(SHORE, 2, 1), CAMPAIGN_OK);
    assert_int_equal(campaign_marker_at(&game.now, SIDE_A, SHORE), 0);

    attack_from_the_wood(SHORE, 2, 2);
    const CardId *hand = game.now.realms[SIDE_A].hand.cards;
    assert_int_equal(campaign_actor(&game.now), SIDE_B);
    assert_int_equal(commit(STACK(hand[0], hand[1])), CAMPAIGN_WRONG_PHASE);
    assert_int_equal(step((CampaignMove){.kind = CAMPAIGN_MOVE_STAND}), CAMPAIGN_OK);
    assert_int_equal(commit(STACK(hand[0])), CAMPAIGN_BAD_BATTLE_MOVE);
    assert_int_equal(game.report.battle_status, DUEL_TOO_FEW_CARDS);
    assert_int_equal(commit(STACK(hand[0], hand[1])), CAMPAIGN_OK);
}

TEST(a_defender_that_falls_back_loses_the_land_and_no_card) {
    attack_from_the_wood(SHORE, 5, 5);
    assert_int_equal(step((CampaignMove){.kind = CAMPAIGN_MOVE_FALL_BACK}), CAMPAIGN_OK);
    assert_int_equal(campaign_owner(&game.now, SHORE), SIDE_A);
    assert_int_equal(game.now.realms[SIDE_B].markers[1], TERRITORY_NONE);
    assert_int_equal(game.now.realms[SIDE_A].hand.count, 5);
    assert_int_equal(game.now.realms[SIDE_B].hand.count, 5);
    assert_int_equal(game.now.battles_begun, 0);
}

TEST(a_capital_levies_enough_cards_to_fight_and_cannot_be_given_up) {
    attack_from_the_wood(EASTKEEP, 5, 0);
    assert_int_equal(game.now.engagement.duel.hands[SIDE_B].count, 2);
    assert_int_equal(step((CampaignMove){.kind = CAMPAIGN_MOVE_FALL_BACK}), CAMPAIGN_WRONG_PHASE);
    assert_int_equal(campaign_actor(&game.now), SIDE_A);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_turn_draws_three_and_one_for_each_six_territories_up_to_a_full_hand),
        cmocka_unit_test(discards_are_shuffled_into_an_empty_supply),
        cmocka_unit_test(illegal_moves_are_refused_with_their_reasons),
        cmocka_unit_test(an_attack_needs_a_card_and_a_defender_without_one_loses),
        cmocka_unit_test(the_winner_holds_the_territory_and_the_loser_returns_next_turn),
        cmocka_unit_test(a_beaten_attacker_stays_off_the_map_for_the_rest_of_its_turn),
        cmocka_unit_test(after_either_draw_the_mover_steps_back),
        cmocka_unit_test(survivors_return_only_when_the_turn_ends),
        cmocka_unit_test(the_rallied_go_to_the_supply_and_the_rest_to_the_discards),
        cmocka_unit_test(taking_the_capital_wins_at_once),
        cmocka_unit_test(after_twelve_turns_each_the_larger_realm_wins),
        cmocka_unit_test(a_small_deck_or_a_broken_map_is_refused_and_a_vast_deck_is_sampled),
        cmocka_unit_test(every_game_ends_and_only_raising_changes_the_cards_a_side_owns),
        cmocka_unit_test(a_large_supply_holds_no_card_more_often_than_the_deck),
        cmocka_unit_test(a_side_keeps_its_income_of_the_recruits_and_discards_the_spares),
        cmocka_unit_test(a_side_gains_a_card_for_each_three_territories_that_it_is_behind),
        cmocka_unit_test(a_pitched_battle_needs_three_under_the_limit_from_both_sides),
        cmocka_unit_test(a_defender_that_falls_back_loses_the_land_and_no_card),
        cmocka_unit_test(a_capital_levies_enough_cards_to_fight_and_cannot_be_given_up),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

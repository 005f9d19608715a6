// The campaign computer wins, guards its capital, holds cards back and does not cheat.
#include "analysis/campaign_computer.h"
#include "analysis/solve.h"
#include "support/decks.h"
#include "support/random_games.h"
#include "support/testing.h"

static CampaignMove decide(const Save *save, const Campaign *campaign, Level level, uint64_t seed) {
    Rng rng = rng_seeded(seed, RNG_OPPONENT);
    return campaign_computer_move(&save->campaign, campaign, level, &rng, NULL);
}

static void apply(const Save *save, Campaign *campaign, CampaignMove move) {
    assert_int_equal(campaign_step(&save->campaign, campaign, &move, campaign, NULL), CAMPAIGN_OK);
}

static void place_armies(Campaign *campaign, Side side, const TerritoryId places[MARKER_COUNT]) {
    for (int marker = 0; marker < MARKER_COUNT; marker++) {
        campaign->realms[side].markers[marker] = places[marker];
        campaign->realms[side].land |= TERRITORY_BIT(places[marker]);
        campaign->realms[side_other(side)].land &= ~TERRITORY_BIT(places[marker]);
    }
}

static int wins_against_random_play(Level level, int games) {
    g_autoptr(Save) save = test_campaign(0);
    int wins = 0;
    for (int game = 0; game < games; game++) {
        save->campaign.seed = (uint64_t)game;
        if (game == games / 2) {
            save_use_present_rules(save, true);
        }
        Rng rng = rng_seeded(save->campaign.seed, RNG_OPPONENT);
        const Side computer = (Side)(game % SIDE_COUNT);
        Campaign campaign = save_campaign_at(save, 0);
        while (campaign.phase != CAMPAIGN_OVER) {
            apply(save, &campaign,
                  campaign_actor(&campaign) == computer
                      ? decide(save, &campaign, level, rng_next(&rng))
                      : random_campaign_move(&save->campaign, &campaign, &rng));
        }
        wins += campaign.winner == computer;
    }
    return wins;
}

TEST(every_level_beats_random_play) {
    assert_in_range(wins_against_random_play(LEVEL_RECRUIT, 60), 48, 60);
    assert_in_range(wins_against_random_play(LEVEL_CAPTAIN, 60), 54, 60);
    assert_int_equal(wins_against_random_play(LEVEL_GENERAL, 2), 2);
}

// Of every commit in some wars that the Captain plays against itself.
static uint32_t digest_of_wars(CampaignSetup setup, int wars) {
    uint32_t digest = 0;
    for (int war = 0; war < wars; war++) {
        setup.seed = (uint64_t)war;
        Rng rng = rng_seeded(setup.seed, RNG_OPPONENT);
        Campaign campaign;
        campaign_open(&setup, &campaign);
        while (campaign.phase != CAMPAIGN_OVER) {
            const CampaignMove move =
                campaign_computer_move(&setup, &campaign, LEVEL_CAPTAIN, &rng, NULL);
            for (int place = 0; place < move.battle.stack.count; place++) {
                digest = 31 * digest + (uint32_t)move.battle.stack.cards[place] + 1;
            }
            assert_int_equal(campaign_step(&setup, &campaign, &move, &campaign, NULL), CAMPAIGN_OK);
        }
    }
    return digest;
}

// The figure comes from the first release's library.
TEST(a_seed_plays_the_war_that_it_always_did) {
    g_autoptr(Save) save = test_campaign(0);
    const CampaignSetup setup = {
        .rules = save->campaign.rules, .copies = save->copies, .map = save->campaign.map};
    assert_int_equal(digest_of_wars(setup, 10), 276475576);
}

TEST(it_takes_an_open_capital) {
    g_autoptr(Save) save = test_campaign(1);
    Campaign campaign = save_campaign_at(save, 0);
    place_armies(&campaign, SIDE_B, (TerritoryId[]){FORD, SHORE, MARSH});
    place_armies(&campaign, SIDE_A, (TerritoryId[]){WOOD, BANK, FARM});
    for (Level level = LEVEL_RECRUIT; level < LEVEL_COUNT; level++) {
        for (uint64_t seed = 0; seed < 10; seed++) {
            assert_int_equal(decide(save, &campaign, level, seed).to, EASTKEEP);
        }
    }
}

TEST(it_guards_its_own) {
    g_autoptr(Save) save = test_campaign(1);
    Campaign campaign = save_campaign_at(save, 0);
    place_armies(&campaign, SIDE_A, (TerritoryId[]){ISLAND, BANK, FARM});
    place_armies(&campaign, SIDE_B, (TerritoryId[]){MILL, EASTKEEP, MARSH});
    while (campaign.mover == SIDE_A) {
        apply(save, &campaign, decide(save, &campaign, LEVEL_CAPTAIN, 1));
    }
    assert_true(campaign_marker_at(&campaign, SIDE_A, WESTKEEP) >= 0 ||
                campaign_marker_at(&campaign, SIDE_B, MILL) < 0);
}

// East's outlying army is attacked, and its capital may be next.
static int cards_spent_on_an_outpost(const Save *save, bool capital_in_danger) {
    Campaign campaign = save_campaign_at(save, 0);
    place_armies(&campaign, SIDE_B, (TerritoryId[]){ISLAND, EASTKEEP, MARSH});
    place_armies(&campaign, SIDE_A, (TerritoryId[]){FARM, WOOD, WESTKEEP});
    campaign.moved[1] = !capital_in_danger;
    campaign.realms[SIDE_B].hand = test_hand(save->deck, "Knights|Pikemen|Archers|Shamans");
    apply(save, &campaign, (CampaignMove){CAMPAIGN_MOVE_MARKER, 0, .to = ISLAND});
    apply(save, &campaign, decide(save, &campaign, LEVEL_CAPTAIN, 1));
    return decide(save, &campaign, LEVEL_CAPTAIN, 1).battle.stack.count;
}

TEST(it_holds_cards_back_for_a_battle_that_matters_more) {
    int spent_freely = 0;
    for (uint64_t seed = 0; seed < 10; seed++) {
        g_autoptr(Save) save = test_campaign(seed);
        spent_freely += cards_spent_on_an_outpost(save, false);
        assert_int_equal(cards_spent_on_an_outpost(save, true), 1);
    }
    assert_in_range(spent_freely, 20, 40);
}

TEST(its_defence_ignores_the_secret_stack) {
    g_autoptr(Save) save = test_campaign(1);
    Campaign attacked = save_campaign_at(save, 0);
    place_armies(&attacked, SIDE_B, (TerritoryId[]){ISLAND, SHORE, MARSH});
    apply(save, &attacked, (CampaignMove){CAMPAIGN_MOVE_MARKER, 2, .to = ISLAND});
    Rng rng = rng_seeded(1, RNG_OPPONENT);
    for (Level level = LEVEL_RECRUIT; level < LEVEL_COUNT; level++) {
        Stack replies[4];
        for (int i = 0; i < 4; i++) {
            Campaign campaign = attacked;
            apply(save, &campaign, random_campaign_move(&save->campaign, &campaign, &rng));
            replies[i] = decide(save, &campaign, level, 7).battle.stack;
            assert_true(stack_equal(&replies[i], &replies[0]));
        }
    }
}

TEST(it_falls_back_from_a_hopeless_battle_and_stands_in_a_good_one) {
    static const char *const hands[] = {"Goblins|Goblins", "Knights|Pikemen|Archers|Shamans"};
    g_autoptr(Save) save = test_campaign(1);
    save->campaign.pitched_battles = true;
    for (int strong = 0; strong < 2; strong++) {
        Campaign campaign = save_campaign_at(save, 0);
        place_armies(&campaign, SIDE_B, (TerritoryId[]){ISLAND, EASTKEEP, MARSH});
        campaign.realms[SIDE_A].hand = test_hand(save->deck, hands[!strong]);
        campaign.realms[SIDE_B].hand = test_hand(save->deck, hands[strong]);
        const double odds = campaign_attack_odds(&save->campaign, &campaign, ISLAND);
        assert_near(odds, strong ? 0 : 1, 0.05);
        apply(save, &campaign, (CampaignMove){CAMPAIGN_MOVE_MARKER, 2, .to = ISLAND});
        assert_int_equal(decide(save, &campaign, LEVEL_CAPTAIN, 1).kind,
                         strong ? CAMPAIGN_MOVE_STAND : CAMPAIGN_MOVE_FALL_BACK);
    }
}

TEST(the_odds_of_an_attack_are_near_the_solvers) {
    for (uint64_t seed = 0; seed < 8; seed++) {
        g_autoptr(Save) save = test_campaign(seed);
        const Campaign campaign = save_campaign_at(save, 0);
        const Search search = {&save->deck->rules, 4, EFFORT_THOROUGH, NULL};
        Equilibrium answer = {0};
        solve_equilibrium(&search, &campaign.realms[SIDE_A].hand, &campaign.realms[SIDE_B].hand,
                          &answer);
        assert_near(campaign_attack_odds(&save->campaign, &campaign, ISLAND), answer.value, 0.025);
    }
}

TEST(the_odds_against_a_levy_tell_nothing_of_the_supplys_order) {
    g_autoptr(Save) save = test_campaign(1);
    save->campaign.pitched_battles = save->campaign.levies = true;
    Campaign campaign = save_campaign_at(save, 0);
    Realm *east = &campaign.realms[SIDE_B];
    east->hand.count = 0;
    const double odds = campaign_attack_odds(&save->campaign, &campaign, EASTKEEP);
    assert_true(odds > 0.5 && odds < 1);
    cards_shuffle(east->supply.cards, east->supply.count, &east->shuffler);
    assert_near(campaign_attack_odds(&save->campaign, &campaign, EASTKEEP), odds, 1e-15);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_level_beats_random_play),
        cmocka_unit_test(a_seed_plays_the_war_that_it_always_did),
        cmocka_unit_test(it_takes_an_open_capital),
        cmocka_unit_test(it_guards_its_own),
        cmocka_unit_test(it_holds_cards_back_for_a_battle_that_matters_more),
        cmocka_unit_test(its_defence_ignores_the_secret_stack),
        cmocka_unit_test(it_falls_back_from_a_hopeless_battle_and_stands_in_a_good_one),
        cmocka_unit_test(the_odds_of_an_attack_are_near_the_solvers),
        cmocka_unit_test(the_odds_against_a_levy_tell_nothing_of_the_supplys_order),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

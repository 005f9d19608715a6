// A run of battles with no window: the score, what is asked about, and files.
#include "state/battle/match.h"
#include "support/decks.h"
#include "support/scratch.h"
#include "support/testing.h"

static ChangeFlag changes;

static NewGame between(const Deck *deck, const char *a, const char *b) {
    return (NewGame){deck, {player_named(a, PLAYER_HUMAN), player_named(b, PLAYER_HUMAN)}, 1};
}

static void begin_proposed(Match *match) {
    match_begin(match, g_steal_pointer(&match->store->proposed));
}

static void begin_trial(Match *match, const Deck *deck) {
    const Stack stacks[] = {test_stack(deck, "Knights|Knights"), test_stack(deck, "Goblins")};
    match_try_stacks(match, between(deck, "Ann", "Bo"), stacks, 0);
    begin_proposed(match);
}

static void expect_score(const Match *match, const char *expected) {
    g_autofree char *score = match_score_text(match);
    assert_string_equal(score, expected);
}

TEST(the_score_waits_for_the_result_and_lasts_while_the_same_two_play) {
    g_autoptr(DeckRef) deck = test_deck("deck.csv");
    GameStore store = game_store_new(SAVE_BATTLE);
    Match match = {.store = &store, .changes = &changes};
    match_follow_deck(&match, deck);
    begin_trial(&match, deck);
    playback_skip_to_result(&match.session->playback);
    expect_score(&match, "Ann 0 – 0 Bo");
    duel_session_update(match.session, 0, &(Settings){.animation_speed = 1}, false);
    expect_score(&match, "Ann 1 – 0 Bo");
    match_rematch(&match, 2, true);
    begin_proposed(&match);
    expect_score(&match, "Ann 1 – 0 Bo");
    match_deal(&match, between(deck, "Ann", "Cy"));
    begin_proposed(&match);
    expect_score(&match, "Ann 0 – 0 Cy");
    match_clear(&match);
    game_store_clear(&store);
}

TEST(a_trial_is_worth_asking_about_only_once_it_has_been_saved_and_opened) {
    g_autoptr(DeckRef) deck = test_deck("deck.csv");
    const char *path = scratch_path("trial.symbiloc");
    GameStore store = game_store_new(SAVE_BATTLE);
    Match match = {.store = &store, .changes = &changes};
    begin_trial(&match, deck);
    assert_false(match_is_in_progress(&match));
    assert_true(game_store_save(&store, match.game, path));
    match_open(&match, path);
    begin_proposed(&match);
    assert_true(match_is_in_progress(&match));
    match_clear(&match);
    game_store_clear(&store);
}

TEST(a_game_of_the_other_kind_is_refused) {
    GameStore store = game_store_new(SAVE_BATTLE);
    game_store_open(&store, TEST_DATA "/saves/v1-campaign.symbiloc");
    assert_null(store.proposed);
    assert_contains(store.error, "this is a campaign, not a battle");
    game_store_clear(&store);
}

int main(void) {
    g_setenv("XDG_STATE_HOME", scratch_path("state"), TRUE);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_score_waits_for_the_result_and_lasts_while_the_same_two_play),
        cmocka_unit_test(a_trial_is_worth_asking_about_only_once_it_has_been_saved_and_opened),
        cmocka_unit_test(a_game_of_the_other_kind_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

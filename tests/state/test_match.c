// A run of battles with no window: the score, what is asked about, and files.
#include "formats/game/records_file.h"
#include "model/deck_join.h"
#include "state/battle/match.h"
#include "support/decks.h"
#include "support/factions.h"
#include "support/scratch.h"
#include "support/testing.h"

#include <glib/gstdio.h>

static ChangeFlag changes;

static NewGame between(const Deck *deck, const char *a, const char *b) {
    return (NewGame){
        deck, {player_named(a, PLAYER_HUMAN), player_named(b, PLAYER_HUMAN)}, .seed = 1};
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

static void restart(Match *match) {
    GameStore *store = match->store;
    match_clear(match);
    game_store_clear(store);
    *store = game_store_new(SAVE_BATTLE);
    *match = match_new(store, &changes);
}

static void finish(Match *match) {
    playback_skip_to_result(&match->session->playback);
    duel_session_update(match->session, 0, &(Settings){.animation_speed = 1}, false);
    match_keep_moves(match);
}

static void commit(Match *match, const char *names) {
    const DuelMove move = {DUEL_MOVE_COMMIT, .stack = test_stack(match->game->deck, names)};
    assert_true(duel_session_play(match->session, &move));
    match_keep_moves(match);
}

static int empty_the_autosaves(void **state __attribute__((unused))) {
    g_remove(scratch_path("state/symbiloc/autosave/battle-1.symbiloc"));
    g_remove(scratch_path("state/symbiloc/autosave/battle-2.symbiloc"));
    return 0;
}

TEST(the_score_outlives_a_restart_after_the_battle_until_it_is_reset) {
    g_autoptr(DeckRef) deck = test_deck("deck.csv");
    GameStore store = game_store_new(SAVE_BATTLE);
    Match match = match_new(&store, &changes);
    begin_trial(&match, deck);
    finish(&match);
    restart(&match);
    assert_false(match_is_unfinished(&match));
    expect_score(&match, "Ann 1 – 0 Bo");
    begin_trial(&match, deck);
    finish(&match);
    restart(&match);
    expect_score(&match, "Ann 2 – 0 Bo");
    match_reset_score(&match);
    restart(&match);
    assert_null(match.game);
    game_store_clear(&store);
}

TEST(a_trial_stays_out_of_the_records_after_a_restart) {
    g_autoptr(DeckRef) deck = test_deck("deck.csv");
    g_remove(scratch_path("state/symbiloc/records.json"));
    GameStore store = game_store_new(SAVE_BATTLE);
    Match match = match_new(&store, &changes);
    begin_trial(&match, deck);
    restart(&match);
    finish(&match);

    match_rematch(&match, 2, false);
    begin_proposed(&match);
    commit(&match, "Knights");
    commit(&match, "Goblins");
    restart(&match);
    finish(&match);
    match_clear(&match);
    game_store_clear(&store);
    g_autoptr(GArray) records = records_load(NULL);
    assert_int_equal(records_find(records, "Ann")->game_count, 1);
}

TEST(a_rematch_keeps_its_offer_and_a_half_built_stack_behind_a_handover) {
    g_autoptr(DeckRef) deck = test_deck("deck.csv");
    const Stack goblins = test_stack(deck, "Goblins");
    GameStore store = game_store_new(SAVE_BATTLE);
    Match match = match_new(&store, &changes);
    begin_trial(&match, deck);
    finish(&match);
    match_rematch(&match, 2, true);
    begin_proposed(&match);
    assert_true(match.session->secret.handed_over);
    match.session->secret.stack = goblins;
    match_keep_moves(&match);
    restart(&match);
    assert_true(stack_equal(&match.session->last_stacks[SIDE_A], &goblins));
    assert_true(stack_equal(&match.session->secret.stack, &goblins));
    assert_false(match.session->secret.handed_over);
    assert_false(match.session->reopened);
    commit(&match, "Goblins");
    restart(&match);
    assert_int_equal(match.session->secret.stack.count, 0);
    match_clear(&match);
    game_store_clear(&store);
}

TEST(a_reopening_between_the_commits_marks_that_battle_for_good) {
    g_autoptr(DeckRef) deck = test_deck("deck.csv");
    const char *path = scratch_path("peek.symbiloc");
    GameStore store = game_store_new(SAVE_BATTLE);
    Match match = match_new(&store, &changes);
    begin_trial(&match, deck);
    match_rematch(&match, 2, false);
    begin_proposed(&match);
    commit(&match, "Knights");
    assert_true(game_store_save(&store, match.game, path));
    commit(&match, "Goblins");
    restart(&match);
    assert_false(match.session->reopened);
    match_open(&match, path);
    begin_proposed(&match);
    assert_true(match.session->reopened);
    commit(&match, "Goblins");
    restart(&match);
    assert_true(match.session->reopened);
    match_rematch(&match, 3, false);
    begin_proposed(&match);
    assert_false(match.session->reopened);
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

static const Deck *orcs_against_elves(const char *orcs_csv) {
    g_autoptr(DeckRef) orcs = test_deck_from_text(orcs_csv, ORCS_INI);
    g_autoptr(DeckRef) elves = test_deck_from_text(ELVES_CSV, ELVES_INI);
    return deck_join(orcs, elves);
}

static void expect_same_names(const Save *a, const Stack *in_a, const Save *b, const Stack *in_b) {
    assert_int_equal(in_a->count, in_b->count);
    for (int i = 0; i < in_a->count; i++) {
        assert_string_equal(a->deck->infos[in_a->cards[i]].name,
                            b->deck->infos[in_b->cards[i]].name);
        assert_int_equal(deck_card_side(a->deck, in_a->cards[i]),
                         deck_card_side(b->deck, in_b->cards[i]));
    }
}

TEST(a_cards_trial_is_repeated_only_after_an_edit_of_its_cards) {
    g_autoptr(DeckRef) deck = orcs_against_elves(ORCS_CSV);
    g_autoptr(DeckRef) longer = orcs_against_elves(ORCS_CSV "Trolls,1,melee,armor,,,4,rare\n");
    g_autoptr(DeckRef) edited =
        orcs_against_elves("name,count,attack,front\nTrolls,1,melee,\nWatchers,2,melee,\n"
                           "Slingers,2,ranged,\nBrutes,3,melee,\nScouts,3,melee,helm\n");
    GameStore store = game_store_new(SAVE_BATTLE);
    Match match = {.store = &store, .changes = &changes};
    match_follow_deck(&match, deck);
    NewGame game = between(deck, "Ann", "Bo");
    game.regroup = true;
    assert_false(match_try_card(&match, game, 0));
    begin_proposed(&match);
    match_follow_deck(&match, longer);
    assert_null(match.outdated.edited);

    match_follow_deck(&match, edited);
    game = between(edited, "Ann", "Bo");
    game.seed = 2;
    assert_false(match_try_card(&match, game, deck_find_card(edited, "Trolls")));
    assert_true(match_try_card(&match, game, deck_find_card(edited, "Scouts")));
    const Duel again = save_duel_at(store.proposed, store.proposed->moves->len);
    assert_int_equal(store.proposed->duel.seed, 1);
    assert_true(again.regroup);
    for (Side side = SIDE_A; side < SIDE_COUNT; side++) {
        assert_int_equal(deck_card_side(edited, again.committed[side].cards[0]), side);
        expect_same_names(match.game, &match.session->record.duel.committed[side], store.proposed,
                          &again.committed[side]);
    }
    begin_proposed(&match);
    match_follow_deck(&match, edited);
    assert_false(match_try_card(&match, game, deck_find_card(edited, "Scouts")));

    g_autoptr(DeckRef) emptied = orcs_against_elves("name,attack\nGhosts,magic\n");
    match_follow_deck(&match, emptied);
    assert_false(match_repeat(&match));
    match_clear(&match);
    game_store_clear(&store);
}

int main(void) {
    g_setenv("XDG_STATE_HOME", scratch_path("state"), TRUE);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_score_waits_for_the_result_and_lasts_while_the_same_two_play),
        cmocka_unit_test(a_trial_is_worth_asking_about_only_once_it_has_been_saved_and_opened),
        cmocka_unit_test_setup(the_score_outlives_a_restart_after_the_battle_until_it_is_reset,
                               empty_the_autosaves),
        cmocka_unit_test_setup(a_trial_stays_out_of_the_records_after_a_restart,
                               empty_the_autosaves),
        cmocka_unit_test_setup(a_rematch_keeps_its_offer_and_a_half_built_stack_behind_a_handover,
                               empty_the_autosaves),
        cmocka_unit_test_setup(a_reopening_between_the_commits_marks_that_battle_for_good,
                               empty_the_autosaves),
        cmocka_unit_test(a_cards_trial_is_repeated_only_after_an_edit_of_its_cards),
        cmocka_unit_test(a_game_of_the_other_kind_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

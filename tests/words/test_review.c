// The review's figures, against the odds worked out another way.
#include "analysis/odds.h"
#include "analysis/regroup.h"
#include "model/coach/worth.h"
#include "support/decks.h"
#include "support/testing.h"
#include "words/narrate_coach.h"

typedef struct {
    const Deck *deck;
    DuelSetup setup;
    Duel duel;
    GArray *moves;
} Game;

static Game game_of(const Deck *deck, DuelSetup setup) {
    Game game = {deck, setup, .moves = g_array_new(FALSE, FALSE, sizeof(DuelMove))};
    assert_int_equal(duel_open(&deck->rules, &setup, &game.duel), DUEL_OK);
    return game;
}

static void play(Game *game, DuelMove move) {
    assert_int_equal(duel_step(&game->deck->rules, &game->duel, &move, &game->duel, NULL), DUEL_OK);
    g_array_append_val(game->moves, move);
}

static void commit(Game *game, const char *names) {
    play(game, (DuelMove){DUEL_MOVE_COMMIT, .stack = test_stack(game->deck, names)});
}

// Whoever may regroup brings up their last card. Returns what side A gave away by that.
static double fight(Game *game) {
    double given_away = 0;
    while (game->duel.phase != DUEL_OVER) {
        const Side side = position_regrouper(&game->duel.position);
        if (side == SIDE_NONE) {
            play(game, (DuelMove){DUEL_MOVE_ROUND, .orders = ORDERS_BEST});
            continue;
        }
        const RegroupChoices choices = regroup_choices(&game->deck->rules, &game->duel.position);
        const int last = choices.count - 1;
        given_away += side == SIDE_A ? choices.scores[choices.best] - choices.scores[last] : 0;
        play(game, (DuelMove){DUEL_MOVE_REGROUP, .place = last});
    }
    return given_away;
}

static Review review_of(Game *game, const StackSizes *sizes) {
    Review review;
    const ReviewInput input = {&game->deck->rules, &game->setup, game->moves, sizes, NULL};
    assert_true(review_battle(&input, &review));
    g_array_unref(game->moves);
    const Side winner = outcome_winner(game->duel.position.outcome);
    const double sum = 0.5 + review.hands + review.tokens + review_luck(&review, SIDE_A) -
                       review_given_away(&review, SIDE_A) + review_given_away(&review, SIDE_B) -
                       review.sides[SIDE_A].held_back + review.sides[SIDE_B].held_back;
    assert_near(sum, winner == SIDE_NONE ? 0.5 : winner == SIDE_A, 1e-9);
    return review;
}

static const Decision *decision_at(const Review *review, guint index) {
    assert_true(index < review->decisions->len);
    return &g_array_index(review->decisions, Decision, index);
}

static DuelSetup usual_setup(const Deck *deck, uint64_t seed) {
    return (DuelSetup){{test_hand(deck, "Warriors|Archers|Shamans|Knights|Goblins"),
                        test_hand(deck, "Pikemen|Clerics|Light Cavalry|Warlocks")},
                       .stack_limit = 4,
                       .seed = seed};
}

TEST(what_a_stack_gave_away_does_not_depend_on_the_dice_or_on_the_other_stack) {
    g_autoptr(DeckRef) deck = test_deck("deck.csv");
    const Search search = {&deck->rules, 4, EFFORT_QUICK, NULL};
    const Stack poor = test_stack(deck, "Shamans|Archers|Goblins|Warriors");
    for (uint64_t seed = 0; seed < 4; seed++) {
        Game game = game_of(deck, usual_setup(deck, seed));
        Equilibrium best;
        solve_equilibrium(&search, &game.duel.hands[SIDE_A], &game.duel.hands[SIDE_B], &best);
        play(&game, (DuelMove){DUEL_MOVE_COMMIT, .stack = poor});
        play(&game, (DuelMove){DUEL_MOVE_COMMIT,
                               .stack = best.enemy_mix.stacks[seed % best.enemy_mix.count]});
        fight(&game);
        Review review = review_of(&game, NULL);
        const double lost = best.value - worth_against(&search, &poor, &best.enemy_mix);
        assert_near(decision_at(&review, 0)->given_away, lost, 1e-9);
        assert_int_equal(decision_mark(decision_at(&review, 0)), MARK_MISTAKE);
        assert_near(review_accuracy(&review, SIDE_A), 1 - 2 * lost, 1e-9);
        assert_int_equal(decision_mark(decision_at(&review, 1)), MARK_BEST);
        review_clear(&review);
    }
}

TEST(a_poor_attack_mode_costs_exactly_its_missing_faces) {
    g_autoptr(DeckRef) deck =
        test_deck_from_text("name,attack,front\nBoth,melee ranged,\nWall,magic,shield\n", NULL);
    Game game = game_of(
        deck, (DuelSetup){{test_hand(deck, "Both"), test_hand(deck, "Wall")}, .stack_limit = 1});
    commit(&game, "Both");
    commit(&game, "Wall");
    play(&game, (DuelMove){DUEL_MOVE_ROUND, .orders = {{DIE_RANGED, DIE_NONE}}});
    fight(&game);
    Review review = review_of(&game, NULL);
    // Even at 4 faces each. With 2 for one round, A wins alone 1/9, loses alone 4/9, and is even
    // otherwise: 1/3.
    assert_near(decision_at(&review, 2)->given_away, 0.5 - 1.0 / 3, 1e-12);
    g_autofree char *words = narrate_decision(deck, decision_at(&review, 2));
    assert_contains(words, "kill in 67% of rounds, and Ranged in 33%");
    review_clear(&review);
}

TEST(regrouping_is_valued_and_kept_out_of_the_luck) {
    g_autoptr(DeckRef) deck = test_deck("deck.csv");
    double total = 0;
    for (uint64_t seed = 0; seed < 4; seed++) {
        DuelSetup setup = usual_setup(deck, seed);
        setup.regroup = true;
        Game game = game_of(deck, setup);
        commit(&game, "Knights|Warriors|Archers|Shamans");
        commit(&game, "Pikemen|Light Cavalry|Warlocks|Clerics");
        const double given_away = fight(&game);
        Review review = review_of(&game, NULL);
        assert_near(review.sides[SIDE_A].fight, given_away, 0.0005);
        total += given_away;
        review_clear(&review);
    }
    assert_true(total > 0.05);
}

TEST(holding_back_is_no_fault_in_a_campaign_and_the_hint_does_it_too) {
    g_autoptr(DeckRef) deck = test_deck("deck.csv");
    const StackSizes sizes[] = {{2, 4, {0, 0.2, 0, 0.05, 0.1}}, {4, 4, {0, 0.5, 0.3, 0.1, 0}}};
    const Search search = {&deck->rules, 4, EFFORT_QUICK, NULL};
    Game game = game_of(deck, usual_setup(deck, 1));
    Equilibrium best;
    solve_equilibrium(&search, &game.duel.hands[SIDE_A], &game.duel.hands[SIDE_B], &best);
    const Hint hint =
        hint_for(&search, &game.duel.hands[SIDE_A], &best.mix, &best.enemy_mix, sizes);
    g_autofree char *nudge = narrate_hint(deck, &hint, HINT_NUDGE);
    assert_contains(nudge, "Commit only 2 cards");
    play(&game, (DuelMove){DUEL_MOVE_COMMIT, .stack = hint.mix.stacks[0]});
    commit(&game, "Pikemen|Light Cavalry|Clerics");
    fight(&game);
    Review review = review_of(&game, sizes);
    assert_near(review_accuracy(&review, SIDE_A), 1, 1e-12);
    assert_true(review.sides[SIDE_A].held_back > 0.1);
    assert_int_equal(decision_at(&review, 2)->kind, DECISION_SIZE);
    assert_near(decision_at(&review, 2)->given_away, 0.1, 1e-12);
    assert_int_equal(decision_at(&review, 2)->better.cards.count, 4);
    review_clear(&review);
}

TEST(a_pick_that_passes_over_a_far_better_card_is_listed) {
    g_autoptr(DeckRef) deck = test_deck_from_text(
        "name,attack,front\nWeak,melee,\nStrong,melee,blade fury maneuver helm\n", NULL);
    Game game = game_of(deck, (DuelSetup){.offer = test_hand(deck, "Weak|Weak|Strong"),
                                          .draft_picks = 1,
                                          .stack_limit = 1});
    play(&game, (DuelMove){DUEL_MOVE_DRAFT, .card = 0});
    play(&game, (DuelMove){DUEL_MOVE_DRAFT, .card = 1});
    commit(&game, "Weak");
    commit(&game, "Strong");
    fight(&game);
    g_autoptr(GArray) moves = game.moves;
    g_autoptr(GArray) picks =
        review_draft(&(ReviewInput){&deck->rules, &game.setup, .moves = moves});
    assert_int_equal(picks->len, 2);
    assert_near(g_array_index(picks, Decision, 1).given_away, 0, 1e-12);
    // One face against six is worth 1/12, and the other way round 11/12.
    assert_near(g_array_index(picks, Decision, 0).given_away, 10.0 / 12, 1e-9);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(what_a_stack_gave_away_does_not_depend_on_the_dice_or_on_the_other_stack),
        cmocka_unit_test(a_poor_attack_mode_costs_exactly_its_missing_faces),
        cmocka_unit_test(regrouping_is_valued_and_kept_out_of_the_luck),
        cmocka_unit_test(holding_back_is_no_fault_in_a_campaign_and_the_hint_does_it_too),
        cmocka_unit_test(a_pick_that_passes_over_a_far_better_card_is_listed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

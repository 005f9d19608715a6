// The solver, held against known answers and against trying every stack.
#include "analysis/odds.h"
#include "analysis/solve.h"
#include "random_deck.h"
#include "support/decks.h"
#include "support/known_hands.h"
#include "support/testing.h"

typedef struct {
    const Search *search;
    const Mix *enemy;
    int only_size; // or 0
    double best;
    int fewest;
} Everything;

static double score_against(const Search *search, const Stack *stack, const Mix *enemy) {
    double score = 0;
    for (int i = 0; i < enemy->count; i++) {
        const Odds odds =
            odds_of_stacks(search->rules, stack, &enemy->stacks[i], search->base_limit);
        score += enemy->weights[i] * odds_score(&odds, SIDE_A);
    }
    return score;
}

static void try_everything(Everything *all, const Hand *hand, const Stack *stack) {
    if (stack_is_legal(all->search->rules, stack, all->search->base_limit) &&
        (all->only_size == 0 || stack->count == all->only_size)) {
        const double score = score_against(all->search, stack, all->enemy);
        if (score > all->best + (stack->count < all->fewest ? -1e-12 : 1e-12)) {
            all->best = score;
            all->fewest = stack->count;
        }
    }
    for (int i = 0; i < hand->count; i++) {
        Hand rest = *hand;
        Stack longer = *stack;
        hand_take(&rest, hand->cards[i]);
        stack_insert(&longer, longer.count, hand->cards[i]);
        try_everything(all, &rest, &longer);
    }
}

static Everything best_of(const Search *search, const Hand *hand, const Mix *enemy, int only_size) {
    Everything all = {search, enemy, only_size, -1, 0};
    try_everything(&all, hand, &(Stack){0});
    return all;
}

static void assert_playable(const Search *search, Hand hand, const Stack *stack) {
    assert_true(stack_is_legal(search->rules, stack, search->base_limit));
    assert_true(hand_take_stack(&hand, stack));
}

static void assert_mix_playable(const Search *search, const Hand *hand, const Mix *mix) {
    double total = 0;
    for (int i = 0; i < mix->count; i++) {
        assert_playable(search, *hand, &mix->stacks[i]);
        assert_true(mix->weights[i] > 0 && (i == 0 || mix->weights[i] <= mix->weights[i - 1]));
        total += mix->weights[i];
    }
    assert_near(total, 1, 1e-12);
}

TEST(finds_the_known_answers) {
    g_autoptr(DeckRef) deck = test_deck("deck.csv");
    const Hand hand = test_hand(deck, KNOWN_HAND);
    const Hand enemy_hand = test_hand(deck, KNOWN_ENEMY_HAND);
    const Stack enemy = test_stack(deck, KNOWN_ENEMY_STACK);
    Search search = {&deck->rules, 6, EFFORT_THOROUGH, NULL};
    Reply reply;
    assert_int_equal(solve_reply(&search, &hand, &enemy, &reply), WORK_DONE);
    assert_true(reply.proven);
    assert_near(reply.score, KNOWN_REPLY_AT_6, 1e-9);
    for (search.base_limit = 5; search.base_limit <= 6; search.base_limit++) {
        Equilibrium answer;
        assert_int_equal(solve_equilibrium(&search, &hand, &enemy_hand, &answer), WORK_DONE);
        assert_true(answer.proven && answer.gap < 1e-9);
        assert_near(answer.value, search.base_limit == 5 ? KNOWN_VALUE_AT_5 : KNOWN_VALUE_AT_6,
                    1e-9);
    }
}

TEST(best_reply_is_the_best_and_shortest_of_all_stacks) {
    Rng rng = rng_seeded(3, RNG_ANALYSIS);
    for (int trial = 0; trial < 90; trial++) {
        RandomDeck deck;
        random_deck(&deck, 5, &rng);
        const Search search = {&deck.rules, deck.limit, EFFORT_QUICK, NULL};
        const Hand hand = random_hand(1 + trial % 6, &rng);
        const Mix enemy = {{random_stack(&deck, &rng)}, {1}, 1};
        Reply reply;
        assert_int_equal(solve_reply(&search, &hand, &enemy.stacks[0], &reply), WORK_DONE);
        const Everything all = best_of(&search, &hand, &enemy, 0);
        assert_true(reply.proven);
        assert_playable(&search, hand, &reply.stack);
        assert_near(reply.score, all.best, 1e-11);
        assert_near(score_against(&search, &reply.stack, &enemy), all.best, 1e-11);
        assert_int_equal(reply.stack.count, all.fewest);
    }
}

TEST(best_order_keeps_every_card) {
    Rng rng = rng_seeded(4, RNG_ANALYSIS);
    for (int trial = 0; trial < 60; trial++) {
        RandomDeck deck;
        random_deck(&deck, 4, &rng);
        const Search search = {&deck.rules, deck.limit, EFFORT_QUICK, NULL};
        const Stack cards = random_stack(&deck, &rng);
        const Hand hand = hand_of_stack(&cards);
        const Mix enemy = {{random_stack(&deck, &rng)}, {1}, 1};
        Reply reply;
        assert_int_equal(solve_order(&search, &cards, &enemy.stacks[0], &reply), WORK_DONE);
        assert_int_equal(reply.stack.count, cards.count);
        assert_playable(&search, hand, &reply.stack);
        if (cards.count <= 6) {
            assert_near(reply.score, best_of(&search, &hand, &enemy, cards.count).best, 1e-11);
        }
    }
}

TEST(no_stack_gains_against_the_equilibrium) {
    Rng rng = rng_seeded(5, RNG_ANALYSIS);
    for (int trial = 0; trial < 60; trial++) {
        RandomDeck deck;
        random_deck(&deck, 5, &rng);
        const Search search = {&deck.rules, deck.limit, EFFORT_THOROUGH, NULL};
        const Hand hand = random_hand(5, &rng);
        const Hand enemy = random_hand(1 + trial % 5, &rng);
        Equilibrium answer;
        assert_int_equal(solve_equilibrium(&search, &hand, &enemy, &answer), WORK_DONE);
        assert_true(answer.proven);
        assert_mix_playable(&search, &hand, &answer.mix);
        assert_mix_playable(&search, &enemy, &answer.enemy_mix);
        assert_near(best_of(&search, &hand, &answer.enemy_mix, 0).best, answer.value, 1e-8);
        assert_near(best_of(&search, &enemy, &answer.mix, 0).best, 1 - answer.value, 1e-8);
    }
}

static Hand largest_hand(const Deck *deck) {
    Hand hand = {0};
    while (hand_add(&hand, (CardId)(hand.count % deck->rules.card_count))) {
    }
    return hand;
}

TEST(a_search_too_large_to_finish_says_so) {
    g_autoptr(DeckRef) deck = test_deck("deck.csv");
    const Search search = {&deck->rules, STACK_MAX, EFFORT_QUICK, NULL};
    const Hand hand = largest_hand(deck);
    const Mix enemy = {{test_stack(deck, KNOWN_HAND)}, {1}, 1};
    Reply reply;
    assert_int_equal(solve_reply(&search, &hand, &enemy.stacks[0], &reply), WORK_DONE);
    assert_false(reply.proven);
    assert_playable(&search, hand, &reply.stack);
    assert_near(score_against(&search, &reply.stack, &enemy), reply.score, 1e-11);
    assert_true(reply.score > 0.9);

    Equilibrium answer;
    assert_int_equal(solve_equilibrium(&search, &hand, &hand, &answer), WORK_DONE);
    assert_true(!answer.proven && answer.gap > 1e-6);
    assert_mix_playable(&search, &hand, &answer.mix);
    assert_near(answer.value, 0.5, 0.1);
}

typedef struct {
    Work work;
    int reports_left;
    double last;
} Canceller;

static bool count_down(Work *work, double fraction) {
    Canceller *canceller = (Canceller *)work;
    assert_true(canceller->reports_left > 0 && fraction >= canceller->last && fraction <= 1);
    canceller->last = fraction;
    return --canceller->reports_left > 0;
}

TEST(stops_as_soon_as_it_is_cancelled) {
    g_autoptr(DeckRef) deck = test_deck("deck.csv");
    const Hand hands[] = {largest_hand(deck), test_hand(deck, KNOWN_HAND)};
    const Stack enemy = test_stack(deck, KNOWN_HAND);
    for (int i = 0; i < 4; i++) {
        Canceller canceller = {{.progress = count_down}, 1 + i / 2, 0};
        const Search search = {&deck->rules, 10, EFFORT_THOROUGH, &canceller.work};
        const Hand *hand = &hands[i % 2];
        assert_int_equal(solve_equilibrium(&search, hand, hand, &(Equilibrium){0}), WORK_CANCELLED);
        canceller = (Canceller){{.progress = count_down}, 1, 0};
        assert_int_equal(solve_reply(&search, hand, &enemy, &(Reply){0}), WORK_CANCELLED);
    }
}

TEST(a_mix_is_sampled_by_its_weights) {
    const Mix mix = {.weights = {0.7, 0.2, 0.1}, .count = 3};
    Rng rng = rng_seeded(6, RNG_OPPONENT);
    double shares[3] = {0};
    for (int i = 0; i < 10000; i++) {
        shares[mix_sample(&mix, &rng) - mix.stacks] += 1e-4;
    }
    for (int i = 0; i < mix.count; i++) {
        assert_near(shares[i], mix.weights[i], 0.02);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(finds_the_known_answers),
        cmocka_unit_test(best_reply_is_the_best_and_shortest_of_all_stacks),
        cmocka_unit_test(best_order_keeps_every_card),
        cmocka_unit_test(no_stack_gains_against_the_equilibrium),
        cmocka_unit_test(a_search_too_large_to_finish_says_so),
        cmocka_unit_test(stops_as_soon_as_it_is_cancelled),
        cmocka_unit_test(a_mix_is_sampled_by_its_weights),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

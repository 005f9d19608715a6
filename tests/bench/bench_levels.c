// How far each level of the computer is ahead of the next, how even dealt hands are, and what a
// hero is worth in a draft.
#include "analysis/deal.h"
#include "analysis/solve.h"
#include "bench.h"
#include "formats/deck/deck_file.h"
#include "model/budget.h"
#include "support/levels.h"

#include <math.h>

enum { DEALS = 300, DRAFTS = 16, FAIR_DEALS = 100, HAND_SIZE = 7, HERO_DRAFTS = 100 };

static void play_match(const Deck *deck, Level first, Level second, bool draft) {
    const int deals = draft ? DRAFTS : DEALS;
    const Estimate score = levels_match(deck, first, second, deals, draft);
    g_autofree char *what =
        g_strdup_printf("%s against %s, %d %s (± %ld)", level_name(first), level_name(second),
                        deals, draft ? "drafts" : "deals", lround(ceil(100 * score.error)));
    bench_at_least(what, 100 * score.mean, 50, "points");
}

static void judge_deals(const Deck *deck, bool fair) {
    g_autofree int *counts = deck_counts(deck);
    const Supply supply = {&deck->rules, counts, deck->stack_limit};
    const Search search = {&deck->rules, deck->stack_limit, EFFORT_THOROUGH, NULL};
    Rng rng = rng_seeded(1, RNG_DEAL);
    double leads[FAIR_DEALS];
    for (int i = 0; i < FAIR_DEALS; i++) {
        Hand hands[SIDE_COUNT];
        if (fair) {
            deal_fair_hands(&supply, HAND_SIZE, &rng, hands);
        } else {
            deal_hands(&supply, HAND_SIZE, &rng, hands);
        }
        Equilibrium answer = {0};
        solve_equilibrium(&search, &hands[SIDE_A], &hands[SIDE_B], &answer);
        leads[i] = 100 * fabs(answer.value - 0.5);
    }
    for (int percent = 50; percent <= 100; percent += 50) {
        g_autofree char *what = g_strdup_printf("Distance from an even game, %s hands, %s of %d",
                                                fair ? "fair" : "plain",
                                                percent == 50 ? "median" : "worst", FAIR_DEALS);
        bench_without_target(what, bench_percentile(leads, FAIR_DEALS, percent), "points");
    }
}

static bool is_hero(const Deck *deck, CardId card) {
    return deck->rules.cards[card].stack_bonus > 0;
}

// What the first side's hand is worth once Captains have made every pick after `first`.
static double drafted_value(const Deck *deck, const DuelSetup *setup, CardId first) {
    Rng rng = rng_seeded(setup->seed, RNG_OPPONENT);
    Duel duel;
    duel_open(&deck->rules, setup, &duel);
    duel_step(&deck->rules, &duel, &(DuelMove){DUEL_MOVE_DRAFT, .card = first}, &duel, NULL);
    while (duel.phase == DUEL_DRAFTING) {
        const CardId card = opponent_pick(&deck->rules, &duel, LEVEL_CAPTAIN, &rng);
        duel_step(&deck->rules, &duel, &(DuelMove){DUEL_MOVE_DRAFT, .card = card}, &duel, NULL);
    }
    const Search search = {&deck->rules, deck->stack_limit, EFFORT_THOROUGH, NULL};
    Equilibrium answer = {0};
    solve_equilibrium(&search, &duel.hands[SIDE_A], &duel.hands[SIDE_B], &answer);
    return answer.value;
}

// The offer's one hero is the first pick.
static void judge_heroes(const Deck *deck, int budget) {
    g_autofree int *counts = deck_counts(deck);
    const Supply supply = {&deck->rules, counts, deck->stack_limit};
    Rng rng = rng_seeded(1, RNG_DEAL);
    double total = 0, ahead = 0;
    for (int drafts = 0; drafts < HERO_DRAFTS;) {
        DuelSetup setup = {.offer = deal_cards(&supply, SIDE_COUNT * HAND_SIZE + 2, &rng),
                           .draft_picks = HAND_SIZE,
                           .stack_limit = deck->stack_limit,
                           .seed = (uint64_t)drafts,
                           .budget = budget};
        budget_price_offer(deck, &setup);
        int heroes = 0;
        CardId hero = CARD_NONE;
        for (int place = 0; place < setup.offer.count; place++) {
            if (is_hero(deck, setup.offer.cards[place])) {
                hero = setup.offer.cards[place];
                heroes++;
            }
        }
        if (heroes == 1) {
            const double value = drafted_value(deck, &setup, hero);
            total += value;
            ahead += value > 0.5;
            drafts++;
        }
    }
    g_autofree char *rule = budget > 0 ? g_strdup_printf("a budget of %d", budget) : NULL;
    g_autofree char *what =
        g_strdup_printf("A hero as first pick, with %s", budget > 0 ? rule : "no budget");
    g_autofree char *share = g_strconcat(what, ": drafts that it wins", NULL);
    bench_without_target(what, 100 * total / HERO_DRAFTS, "points");
    bench_without_target(share, 100 * ahead / HERO_DRAFTS, "%");
}

int main(void) {
    g_autofree char *path = deck_default_path();
    g_autoptr(DeckRef) deck = deck_load(path, NULL);
    for (int draft = 0; draft < 2; draft++) {
        play_match(deck, LEVEL_CAPTAIN, LEVEL_RECRUIT, draft);
        play_match(deck, LEVEL_GENERAL, LEVEL_CAPTAIN, draft);
    }
    judge_deals(deck, false);
    judge_deals(deck, true);
    judge_heroes(deck, 0);
    judge_heroes(deck, budget_suggested(deck, deck->stack_limit));
    return 0;
}

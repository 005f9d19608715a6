#include "analysis/opponent.h"

#include "analysis/odds.h"
#include "analysis/solve/estimate.h"
#include "analysis/solve/scoring.h"

enum {
    CAPTAIN_CANDIDATES = 12,
    CAPTAIN_GUESSES = 4,
    DRAFT_SHUFFLES = 24,
    DRAFT_STEPS = 1600000, // for all the cards on offer together
};

const char *level_name(Level level) {
    static const char *const names[LEVEL_COUNT] = {"Recruit", "Captain", "General"};
    return names[level];
}

const char *level_summary(Level level) {
    static const char *const summaries[LEVEL_COUNT] = {
        "Fills its stack with no plan at all.",
        "Weighs a dozen stacks against guesses at yours.",
        "Plays the mix of stacks that it finds hardest to outguess.",
    };
    return summaries[level];
}

static double score_of(const OpenHands *open, const Stack *own, const Stack *enemy) {
    const Odds odds = odds_of_stacks(open->rules, own, enemy, open->base_limit);
    return odds_score(&odds, SIDE_A);
}

static Stack any_stack(const OpenHands *open, const Hand *hand, Rng *rng) {
    return stack_at_random(open->rules, hand, open->base_limit, rng);
}

static Stack captain_stack(const OpenHands *open, Rng *rng) {
    Stack guesses[CAPTAIN_GUESSES];
    for (int i = 0; i < CAPTAIN_GUESSES; i++) {
        guesses[i] = any_stack(open, open->enemy_hand, rng);
    }
    Stack best = {0};
    double best_score = -1;
    for (int candidate = 0; candidate < CAPTAIN_CANDIDATES; candidate++) {
        const Stack stack = any_stack(open, open->hand, rng);
        double score = 0;
        for (int i = 0; i < CAPTAIN_GUESSES; i++) {
            score += score_of(open, &stack, &guesses[i]);
        }
        if (score > best_score) {
            best = stack;
            best_score = score;
        }
    }
    return best;
}

Stack opponent_stack(const OpenHands *open, Level level, Rng *rng, Work *work) {
    if (level == LEVEL_RECRUIT || open->enemy_hand->count == 0) {
        return any_stack(open, open->hand, rng);
    }
    const Search search = {open->rules, open->base_limit, EFFORT_QUICK, work};
    Equilibrium equilibrium;
    if (level == LEVEL_GENERAL &&
        solve_equilibrium(&search, open->hand, open->enemy_hand, &equilibrium) == WORK_DONE) {
        return *mix_sample(&equilibrium.mix, rng);
    }
    return captain_stack(open, rng);
}

// The hands as they might end if `pick` is taken and the rest of the offer falls by chance.
// `order` is a shuffle of the offer's places, shared by every pick so that luck cancels out.
static void imagine_hands(const OpenHands *open, const Hand *offer, int pick, const Hand *order,
                          Hand hands[SIDE_COUNT]) {
    hands[SIDE_A] = *open->hand;
    hands[SIDE_B] = *open->enemy_hand;
    hand_add(&hands[SIDE_A], offer->cards[pick]);
    const int size =
        hands[SIDE_A].count > open->base_limit ? hands[SIDE_A].count : open->base_limit;
    for (int i = 1; i < order->count; i++) {
        const Side side = hands[SIDE_B].count <= hands[SIDE_A].count ? SIDE_B : SIDE_A;
        const int place = order->cards[i] == pick ? order->cards[0] : order->cards[i];
        if (hands[side].count < size) {
            hand_add(&hands[side], offer->cards[place]);
        }
    }
}

static double imagined_score(Estimator *estimator, const Hand hands[SIDE_COUNT], Level level) {
    if (hands[SIDE_B].count == 0) {
        return 1;
    }
    return level == LEVEL_CAPTAIN ? estimate_by_battles(estimator, hands, 1)
                                  : estimate_by_play(estimator, hands, 0);
}

CardId opponent_draft(const OpenHands *open, const Hand *offer, Level level, Rng *rng) {
    if (level == LEVEL_RECRUIT) {
        return offer->cards[rng_below(rng, offer->count)];
    }
    Hand order = {.count = offer->count};
    for (int place = 0; place < offer->count; place++) {
        order.cards[place] = (CardId)place;
    }
    double totals[HAND_MAX] = {0};
    Estimator estimator = {open->rules, open->base_limit, .steps = DRAFT_STEPS};
    for (int shuffle = 0; shuffle < DRAFT_SHUFFLES && estimator.steps > 0; shuffle++) {
        cards_shuffle(order.cards, order.count, rng);
        estimator.luck = (Rng){rng_next(rng)};
        for (int pick = 0; pick < offer->count; pick++) {
            Hand hands[SIDE_COUNT];
            imagine_hands(open, offer, pick, &order, hands);
            totals[pick] += imagined_score(&estimator, hands, level);
        }
    }
    int best = 0;
    for (int pick = 1; pick < offer->count; pick++) {
        best = totals[pick] > totals[best] ? pick : best;
    }
    return offer->cards[best];
}

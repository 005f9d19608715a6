#include "analysis/opponent.h"

#include "analysis/odds/summed.h"
#include "analysis/regroup.h"
#include "analysis/solve/estimate.h"
#include "analysis/solve/scoring.h"

#include <limits.h>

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
    const Odds odds = summed_odds(open->rules, own, enemy, open->base_limit);
    return summed_score(&odds);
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

// A draft as the side that picks sees it. That side is SIDE_A.
typedef struct {
    const OpenHands *open;
    const Hand *offer;
    const int *costs; // parallel to the offer
    int budgets[SIDE_COUNT];
    int picks[SIDE_COUNT]; // the most that each is imagined to make, the present one included
    int thrift;            // what it keeps back for each later pick
} Draft;

// The hands as they might end if `pick` is taken and the rest of the offer falls by chance.
// `order` is a shuffle of the offer's places, shared by every pick so that luck cancels out.
static void imagine_hands(const Draft *draft, int pick, const Hand *order, Hand hands[SIDE_COUNT]) {
    hands[SIDE_A] = *draft->open->hand;
    hands[SIDE_B] = *draft->open->enemy_hand;
    hand_add(&hands[SIDE_A], draft->offer->cards[pick]);
    int budgets[SIDE_COUNT] = {draft->budgets[SIDE_A] - draft->costs[pick], draft->budgets[SIDE_B]};
    int picks[SIDE_COUNT] = {draft->picks[SIDE_A] - 1, draft->picks[SIDE_B]};
    bool taken[HAND_MAX] = {false};
    // A side first buys only what leaves enough for its other picks, and then whatever it can.
    for (int pass = 0; pass < 2; pass++) {
        for (int i = 1; i < order->count; i++) {
            const int place = order->cards[i] == pick ? order->cards[0] : order->cards[i];
            Side side = hands[SIDE_B].count <= hands[SIDE_A].count ? SIDE_B : SIDE_A;
            for (int tries = 0; tries < SIDE_COUNT && !taken[place]; tries++) {
                const int kept = pass == 0 ? draft->thrift * (picks[side] - 1) : 0;
                if (picks[side] > 0 && draft->costs[place] + kept <= budgets[side]) {
                    hand_add(&hands[side], draft->offer->cards[place]);
                    budgets[side] -= draft->costs[place];
                    picks[side]--;
                    taken[place] = true;
                }
                side = side_other(side);
            }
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

// Captains and Generals try each card that they can afford against the same imagined endings.
static CardId choose_pick(const Draft *draft, Level level, Rng *rng) {
    const Hand *offer = draft->offer;
    Hand order = {.count = offer->count};
    int picks[HAND_MAX] = {0};
    int count = 0;
    for (int place = 0; place < offer->count; place++) {
        order.cards[place] = (CardId)place;
        if (draft->costs[place] <= draft->budgets[SIDE_A]) {
            picks[count++] = place;
        }
    }
    if (level == LEVEL_RECRUIT) {
        return offer->cards[picks[rng_below(rng, count)]];
    }
    double totals[HAND_MAX] = {0};
    Estimator estimator = {draft->open->rules, draft->open->base_limit, .steps = DRAFT_STEPS};
    for (int shuffle = 0; shuffle < DRAFT_SHUFFLES && estimator.steps > 0; shuffle++) {
        cards_shuffle(order.cards, order.count, rng);
        estimator.luck = (Rng){rng_next(rng)};
        for (int i = 0; i < count; i++) {
            Hand hands[SIDE_COUNT];
            imagine_hands(draft, picks[i], &order, hands);
            totals[i] += imagined_score(&estimator, hands, level);
        }
    }
    int best = 0;
    for (int i = 1; i < count; i++) {
        best = totals[i] > totals[best] ? i : best;
    }
    return offer->cards[picks[best]];
}

// Hands are imagined no larger than one stack, or than the picker's is about to be.
static int imagined_size(const OpenHands *open) {
    return open->hand->count < open->base_limit ? open->base_limit : open->hand->count + 1;
}

CardId opponent_draft(const OpenHands *open, const Hand *offer, Level level, Rng *rng) {
    static const int free_cards[HAND_MAX] = {0};
    const int size = imagined_size(open);
    const Draft draft = {open, offer, free_cards,
                         .picks = {size - open->hand->count, size - open->enemy_hand->count}};
    return choose_pick(&draft, level, rng);
}

CardId opponent_pick(const Rules *rules, const Duel *duel, Level level, Rng *rng) {
    const Side sides[SIDE_COUNT] = {duel->turn, side_other(duel->turn)};
    const OpenHands open = {rules, &duel->hands[sides[SIDE_A]], &duel->hands[sides[SIDE_B]],
                            duel->stack_limit};
    int cheapest = INT_MAX, dearest = 0;
    for (int place = 0; place < duel->offer.count; place++) {
        const int cost = duel->offer_costs[place];
        cheapest = cost < cheapest ? cost : cheapest;
        dearest = cost > dearest ? cost : dearest;
    }
    if (dearest == 0) {
        return opponent_draft(&open, &duel->offer, level, rng);
    }
    Draft draft = {&open, &duel->offer, duel->offer_costs, .thrift = cheapest};
    for (Side seat = SIDE_A; seat < SIDE_COUNT; seat++) {
        const Hand *hand = &duel->hands[sides[seat]];
        // A hero needs one more card behind it, and money spent now is not there for later picks.
        const int wanted = imagined_size(&open) + 1 - hand->count;
        const int left = duel_picks_left(duel, sides[seat]);
        draft.picks[seat] = wanted < left ? wanted : left;
        draft.budgets[seat] = duel->budgets[sides[seat]];
    }
    return choose_pick(&draft, level, rng);
}

int opponent_regroup(const Rules *rules, const Position *position, Level level, Rng *rng) {
    if (level == LEVEL_RECRUIT) {
        const int count = position->armies[position_regrouper(position)].stack.count;
        return rng_below(rng, 2) == 0 ? REGROUP_KEEP : 1 + rng_below(rng, count - 1);
    }
    return (level == LEVEL_CAPTAIN ? regroup_choices_roughly(rules, position)
                                   : regroup_choices(rules, position))
        .best;
}

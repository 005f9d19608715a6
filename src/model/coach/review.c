#include "model/coach/review.h"

#include "analysis/odds.h"
#include "analysis/regroup.h"
#include "model/coach/worth.h"

#include <math.h>

// Less than this would be shown as 0.0 points.
#define LEAST_GIVEN_AWAY 0.0005

static double add_decision(Review *review, Decision decision) {
    const double gain = decision.better.worth - decision.played.worth;
    decision.given_away = gain >= LEAST_GIVEN_AWAY ? gain : 0;
    g_array_append_val(review->decisions, decision);
    return decision.given_away;
}

static double position_worth(const Rules *rules, const Position *position, Side side) {
    const Odds odds = odds_of_position(rules, position);
    return odds_score(&odds, side);
}

// One side's view of the secret commit.
typedef struct {
    const Search *search;
    Side side;
    const Hand *hand;
    const Stack *played;
    const Mix *own, *enemy;
} Commit;

static Choice stack_choice(const Commit *commit, const Stack *stack) {
    return (Choice){*stack, .worth = worth_against(commit->search, stack, commit->enemy)};
}

static Choice best_of_size(const Commit *commit, const Stack *start, int size) {
    const Stack stack =
        worth_best_of_size(commit->search, commit->hand, commit->enemy, *start, size);
    return stack_choice(commit, &stack);
}

static void review_size(const Commit *commit, const StackSizes *sizes, Review *review) {
    const double cost = sizes->costs[MIN(commit->played->count, sizes->most)];
    const Stack *full = mix_nearest(commit->own, commit->played);
    const Decision decision = {DECISION_SIZE,
                               commit->side,
                               .played.cards = *commit->played,
                               .better = best_of_size(commit, full, sizes->best),
                               .given_away = cost >= LEAST_GIVEN_AWAY ? cost : 0,
                               .enemy = commit->enemy->stacks[0]};
    if (sizes->most > 1) {
        g_array_append_val(review->decisions, decision);
    }
}

static void review_stack(const Commit *commit, bool may_hold_back, Review *review) {
    const Stack *played = commit->played;
    const Choice full = stack_choice(commit, mix_nearest(commit->own, played));
    Decision decision = {DECISION_STACK, commit->side, .played = stack_choice(commit, played),
                         .better = full, .enemy = commit->enemy->stacks[0]};
    if (may_hold_back && played->count < full.cards.count) {
        const Choice cut = best_of_size(commit, &full.cards, played->count);
        const Choice mended = best_of_size(commit, played, played->count);
        decision.better = cut.worth > mended.worth + WORTH_TOLERANCE ? cut : mended;
    }
    if (decision.better.worth - decision.played.worth >= LEAST_GIVEN_AWAY) {
        decision.reason = reason_for(commit->search, &decision.better.cards, played, commit->enemy);
    }
    review->sides[commit->side].held_back = fmax(0, full.worth - decision.better.worth);
    review->sides[commit->side].stack = add_decision(review, decision);
}

static bool review_commits(const ReviewInput *input, const Duel *duel, Review *review) {
    const Search search = {input->rules, duel->stack_limit, EFFORT_QUICK, input->work};
    const Hand *hands = duel->hands;
    Equilibrium best;
    if (solve_equilibrium(&search, &hands[SIDE_A], &hands[SIDE_B], &best) != WORK_DONE) {
        return false;
    }
    const Mix *mixes[SIDE_COUNT] = {&best.mix, &best.enemy_mix};
    double expected = best.value;
    for (Side side = SIDE_A; side < SIDE_COUNT; side++) {
        const Side enemy = side_other(side);
        const Commit commit = {&search,     side,        &hands[side], &duel->committed[side],
                               mixes[side], mixes[enemy]};
        SideReview *own = &review->sides[side];
        if (input->sizes != NULL) {
            review_size(&commit, &input->sizes[side], review);
        }
        review_stack(&commit, input->sizes != NULL, review);
        expected -= (side == SIDE_A ? 1 : -1) * (own->stack + own->held_back);
        if (solve_reply(&search, &hands[side], &duel->committed[enemy], &own->hindsight) !=
            WORK_DONE) {
            return false;
        }
    }
    const Mix other = mix_of_stack(&duel->committed[SIDE_B]);
    const double met = worth_against(&search, &duel->committed[SIDE_A], &other);
    review->sides[SIDE_A].met = met;
    review->sides[SIDE_B].met = 1 - met;
    review->proven = best.proven;
    review->hands = best.value - 0.5;
    review->meeting = met - expected;
    review->tokens =
        duel->regroup ? position_worth(input->rules, &duel->position, SIDE_A) - met : 0;
    return true;
}

// The number of the faces that a round's dice show, and in `*count` how many such there are.
static int throw_number(const RoundReport *report, int *count) {
    int number = 0;
    *count = 1;
    for (Side side = SIDE_A; side < SIDE_COUNT; side++) {
        for (int i = 0; i < report->sides[side].roll_count; i++) {
            number += *count * report->sides[side].rolls[i].face;
            *count *= FACE_COUNT;
        }
    }
    return number;
}

// The exact score once a round is fought with these orders. Only the rules fight a round, and only
// with random dice, so they throw until every throw has come, and each is counted once.
static double worth_of_orders(const Rules *rules, const Position *position, Side side,
                              Orders orders) {
    enum { THROWS_MAX = 46656, ENDINGS = 16 }; // six dice; a death and a spent ambush a side
    g_autofree bool *seen = g_new0(bool, THROWS_MAX);
    double worths[ENDINGS], total = 0;
    bool known[ENDINGS] = {false};
    Rng dice = rng_seeded(0, RNG_ANALYSIS);
    int count = 1;
    for (int found = 0; found < count;) {
        RoundReport report;
        const Position after = battle_step(rules, position, orders, &dice, &report);
        const int number = throw_number(&report, &count);
        if (seen[number]) {
            continue;
        }
        int ending = 0;
        for (Side each = SIDE_A; each < SIDE_COUNT; each++) {
            ending = 4 * ending + 2 * (report.sides[each].fallen != CARD_NONE) +
                     after.armies[each].ambush_spent;
        }
        worths[ending] = known[ending] ? worths[ending] : position_worth(rules, &after, side);
        known[ending] = seen[number] = true;
        total += worths[ending];
        found++;
    }
    return total / count;
}

static Choice fight_choice(const Rules *rules, const Position *position, Side side, Die mode,
                           double worth) {
    Orders orders = ORDERS_BEST;
    orders.modes[side] = mode;
    return (Choice){position->armies[side].stack, worth, mode,
                    .kills = odds_kill_chance(rules, position, side, orders),
                    .dies = odds_kill_chance(rules, position, side_other(side), orders)};
}

static void review_mode(const Rules *rules, const Position *position, Side side, Die mode,
                        Review *review) {
    const Situation situation = position_situation(rules, position, side);
    const Card *card = &rules->cards[position->armies[side].stack.cards[0]];
    const Die best = card_best_mode(card, &rules->dice, &situation);
    if (mode == DIE_NONE || dice_hitting_faces(&rules->dice, mode, &situation) ==
                                dice_hitting_faces(&rules->dice, best, &situation)) {
        return;
    }
    Orders orders = ORDERS_BEST;
    orders.modes[side] = mode;
    const Decision decision = {
        DECISION_MODE,
        side,
        position->rounds_fought + 1,
        fight_choice(rules, position, side, mode, worth_of_orders(rules, position, side, orders)),
        .better = fight_choice(rules, position, side, best, position_worth(rules, position, side)),
        .enemy = position->armies[side_other(side)].stack};
    if (decision.better.worth - decision.played.worth >= LEAST_GIVEN_AWAY) {
        review->sides[side].fight += add_decision(review, decision);
    }
}

static void review_regroup(const Rules *rules, const Position *position, int place,
                           Review *review) {
    const Side side = position_regrouper(position);
    const RegroupChoices choices = regroup_choices(rules, position);
    Decision decision = {DECISION_REGROUP, side, .number = position->rounds_fought + 1,
                         .enemy = position->armies[side_other(side)].stack};
    const int places[] = {place, choices.best};
    Choice *const results[] = {&decision.played, &decision.better};
    for (size_t i = 0; i < G_N_ELEMENTS(places); i++) {
        const Position after = battle_regroup(rules, position, places[i]);
        *results[i] = fight_choice(rules, &after, side, DIE_NONE, choices.scores[places[i]]);
        results[i]->regroups = places[i] != REGROUP_KEEP;
    }
    review->sides[side].fight += add_decision(review, decision);
}

bool review_battle(const ReviewInput *input, Review *review) {
    const Rules *rules = input->rules;
    *review = (Review){.decisions = g_array_new(FALSE, FALSE, sizeof(Decision))};
    Duel duel;
    duel_open(rules, input->setup, &duel);
    bool going = true;
    for (guint i = 0; i < input->moves->len && going; i++) {
        const DuelMove *move = &g_array_index(input->moves, DuelMove, i);
        if (move->kind == DUEL_MOVE_REGROUP) {
            review_regroup(rules, &duel.position, move->place, review);
        }
        for (Side side = SIDE_A; side < SIDE_COUNT && move->kind == DUEL_MOVE_ROUND; side++) {
            review_mode(rules, &duel.position, side, move->orders.modes[side], review);
        }
        duel_step(rules, &duel, move, &duel, NULL);
        if (move->kind == DUEL_MOVE_COMMIT && duel.phase >= DUEL_FIGHTING) {
            going = review_commits(input, &duel, review);
            review->dice = -position_worth(rules, &duel.position, SIDE_A);
        }
        going = going && work_report(input->work, 0);
    }
    if (!going) {
        review_clear(review);
        return false;
    }
    review->dice += position_worth(rules, &duel.position, SIDE_A) + review->sides[SIDE_A].fight -
                    review->sides[SIDE_B].fight;
    return true;
}

void review_clear(Review *review) {
    g_clear_pointer(&review->decisions, g_array_unref);
}

bool decision_is_estimate(const Decision *decision) {
    return decision->kind == DECISION_PICK || decision->kind == DECISION_SIZE;
}

DecisionMark decision_mark(const Decision *decision) {
    const double lost = decision->given_away;
    return lost == 0     ? MARK_BEST
           : lost < 0.03 ? MARK_GOOD
           : lost < 0.07 ? MARK_INACCURACY
           : lost < 0.15 ? MARK_MISTAKE
                         : MARK_BLUNDER;
}

double review_given_away(const Review *review, Side side) {
    return review->sides[side].stack + review->sides[side].fight;
}

double review_accuracy(const Review *review, Side side) {
    return fmax(0, 1 - 2 * review_given_away(review, side));
}

double review_luck(const Review *review, Side side) {
    return (side == SIDE_A ? 1 : -1) * (review->meeting + review->dice);
}

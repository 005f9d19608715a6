#include "analysis/regroup.h"

#include "analysis/odds.h"
#include "analysis/odds/chain.h"

#include <stdlib.h>

// About what a token is still worth when it is kept.
static const double CLEAR_GAIN = 0.02;

struct RegroupPlan {
    const Rules *rules;
    Position from;
    Chain chain;
};

RegroupChoices regroup_choices_roughly(const Rules *rules, const Position *position) {
    const Side side = position_regrouper(position);
    RegroupChoices choices = {.count = position->armies[side].stack.count};
    for (int place = 0; place < choices.count; place++) {
        Position after = battle_regroup(rules, position, place);
        for (Side each = SIDE_A; each < SIDE_COUNT; each++) {
            after.armies[each].has_token = after.may_regroup[each] = false;
        }
        const Odds odds = odds_of_position(rules, &after);
        choices.scores[place] = odds_score(&odds, side);
        if (choices.scores[place] > choices.scores[choices.best] &&
            choices.scores[place] > choices.scores[REGROUP_KEEP] + CLEAR_GAIN) {
            choices.best = place;
        }
    }
    return choices;
}

RegroupChoices regroup_choices(const Rules *rules, const Position *position) {
    const Side side = position_regrouper(position);
    RegroupChoices choices = {.count = position->armies[side].stack.count};
    Chain chain;
    choices.exact = chain_open(&chain, rules, position);
    if (choices.exact) {
        choices.best = chain_weigh_choice(&chain, chain.root, choices.scores);
    }
    chain_close(&chain);
    for (int place = 0; place < choices.count && side == SIDE_B; place++) {
        choices.scores[place] = 1 - choices.scores[place];
    }
    return choices.exact ? choices : regroup_choices_roughly(rules, position);
}

RegroupPlan *regroup_plan_new(const Rules *rules, const Position *from) {
    RegroupPlan *plan = malloc(sizeof *plan);
    if (plan == NULL) {
        return NULL;
    }
    *plan = (RegroupPlan){.rules = rules, .from = *from};
    if (!chain_open(&plan->chain, rules, from)) {
        regroup_plan_free(plan);
        return NULL;
    }
    return plan;
}

void regroup_plan_free(RegroupPlan *plan) {
    if (plan != NULL) {
        chain_close(&plan->chain);
        free(plan);
    }
}

static int planned_place(RegroupPlan *plan, const Position *position) {
    NodePair pair;
    double scores[STACK_MAX];
    return chain_find(&plan->chain, position, &pair)
               ? chain_weigh_choice(&plan->chain, pair, scores)
               : regroup_choices(plan->rules, position).best;
}

Position regroup_plan_finish(RegroupPlan *plan, Rng *dice) {
    Position position = plan->from;
    while (position.outcome == OUTCOME_UNDECIDED) {
        position = position_regrouper(&position) != SIDE_NONE
                       ? battle_regroup(plan->rules, &position, planned_place(plan, &position))
                       : battle_step(plan->rules, &position, ORDERS_BEST, dice, NULL);
    }
    return position;
}

#include "rules/duel.h"

static bool hand_is_known(const Rules *rules, const Hand *hand) {
    if (hand->count < 0 || hand->count > HAND_MAX) {
        return false;
    }
    for (int i = 0; i < hand->count; i++) {
        if (hand->cards[i] < 0 || hand->cards[i] >= rules->card_count) {
            return false;
        }
    }
    return true;
}

// Each side must be able to buy a first card.
static bool budget_is_legal(const DuelSetup *setup) {
    int affordable = 0;
    for (int place = 0; place < setup->offer.count; place++) {
        if (setup->offer_costs[place] < 0) {
            return false;
        }
        affordable += setup->offer_costs[place] <= setup->budget;
    }
    return setup->budget > 0 && (setup->draft_picks == 0 || affordable >= SIDE_COUNT);
}

DuelStatus duel_open(const Rules *rules, const DuelSetup *setup, Duel *duel) {
    if (setup->stack_limit < 1 || setup->stack_limit > STACK_MAX ||
        setup->least_stack > setup->stack_limit) {
        return DUEL_BAD_LIMIT;
    }
    if (!hand_is_known(rules, &setup->offer) || setup->draft_picks < 0 ||
        setup->draft_picks > setup->offer.count / SIDE_COUNT) {
        return DUEL_BAD_DRAFT;
    }
    for (Side side = SIDE_A; side < SIDE_COUNT; side++) {
        const Hand *hand = &setup->hands[side];
        if (!hand_is_known(rules, hand) || hand->count + setup->draft_picks < 1 ||
            hand->count + setup->draft_picks > HAND_MAX) {
            return DUEL_BAD_HAND;
        }
    }
    if (setup->budget != 0 && !budget_is_legal(setup)) {
        return DUEL_BAD_BUDGET;
    }
    *duel = (Duel){
        .phase = setup->draft_picks > 0 ? DUEL_DRAFTING : DUEL_COMMITTING,
        .turn = SIDE_A,
        .hands = {setup->hands[SIDE_A], setup->hands[SIDE_B]},
        .offer = setup->offer,
        .picks_left = setup->draft_picks * SIDE_COUNT,
        .stack_limit = setup->stack_limit,
        .position = {.ambusher = SIDE_NONE, .outcome = OUTCOME_UNDECIDED},
        .dice = rng_seeded(setup->seed, RNG_DICE),
        .regroup = setup->regroup,
        .budgets = {setup->budget, setup->budget},
        .least_stack = setup->least_stack,
    };
    for (int place = 0; place < setup->offer.count && setup->budget > 0; place++) {
        duel->offer_costs[place] = setup->offer_costs[place];
    }
    return DUEL_OK;
}

bool duel_can_afford(const Duel *duel, int place) {
    return duel->offer_costs[place] <= duel->budgets[duel->turn];
}

static bool can_afford_any(const Duel *duel) {
    for (int place = 0; place < duel->offer.count; place++) {
        if (duel_can_afford(duel, place)) {
            return true;
        }
    }
    return false;
}

// Picks come in pairs, one for each side.
int duel_picks_left(const Duel *duel, Side side) {
    return (duel->picks_left + (side == duel->turn)) / SIDE_COUNT;
}

static void end_pick(Duel *duel) {
    duel->picks_left--;
    if (duel->picks_left == 0) {
        duel->phase = DUEL_COMMITTING;
        duel->turn = SIDE_A;
    } else if (duel->picks_left % 2 == 1) {
        duel->turn = side_other(duel->turn);
    }
}

static DuelStatus draft(Duel *duel, CardId card) {
    if (duel->phase != DUEL_DRAFTING) {
        return DUEL_WRONG_PHASE;
    }
    int place = 0;
    while (place < duel->offer.count && duel->offer.cards[place] != card) {
        place++;
    }
    if (place == duel->offer.count) {
        return DUEL_NOT_ON_OFFER;
    }
    if (!duel_can_afford(duel, place)) {
        return DUEL_OVER_BUDGET;
    }
    duel->budgets[duel->turn] -= duel->offer_costs[place];
    hand_take(&duel->offer, card);
    for (; place < duel->offer.count; place++) {
        duel->offer_costs[place] = duel->offer_costs[place + 1];
    }
    hand_add(&duel->hands[duel->turn], card);
    do {
        end_pick(duel);
    } while (duel->phase == DUEL_DRAFTING && !can_afford_any(duel));
    return DUEL_OK;
}

static void set_position(Duel *duel, Position position) {
    duel->position = position;
    duel->phase = position.outcome == OUTCOME_UNDECIDED ? DUEL_FIGHTING : DUEL_OVER;
    duel->turn = position_regrouper(&position);
}

int duel_least_stack(const Duel *duel, Side side) {
    const int held = duel->hands[side].count;
    return duel->least_stack < 1 ? 1 : duel->least_stack < held ? duel->least_stack : held;
}

Stack duel_fill_stack(const Duel *duel, Side side, const Stack *stack) {
    Hand rest = duel->hands[side];
    hand_take_stack(&rest, stack);
    Stack filled = *stack;
    while (filled.count < duel_least_stack(duel, side)) {
        stack_insert(&filled, filled.count, rest.cards[--rest.count]);
    }
    return filled;
}

static DuelStatus commit(const Rules *rules, Duel *duel, const Stack *stack) {
    if (duel->phase != DUEL_COMMITTING) {
        return DUEL_WRONG_PHASE;
    }
    if (stack->count < 1 || stack->count > STACK_MAX) {
        return DUEL_BAD_STACK_SIZE;
    }
    Hand rest = duel->hands[duel->turn];
    if (!hand_take_stack(&rest, stack)) {
        return DUEL_NOT_IN_HAND;
    }
    if (!stack_is_legal(rules, stack, duel->stack_limit)) {
        return DUEL_BAD_STACK_SIZE;
    }
    if (stack->count < duel_least_stack(duel, duel->turn)) {
        return DUEL_TOO_FEW_CARDS;
    }
    duel->committed[duel->turn] = *stack;
    if (duel->turn == SIDE_A) {
        duel->turn = SIDE_B;
        return DUEL_OK;
    }
    const Position opening =
        battle_open(rules, &duel->committed[SIDE_A], &duel->committed[SIDE_B], duel->stack_limit);
    set_position(duel, duel->regroup ? position_with_regroup(&opening) : opening);
    return DUEL_OK;
}

static DuelStatus fight(const Rules *rules, Duel *duel, Orders orders, RoundReport *report) {
    if (duel->phase != DUEL_FIGHTING || position_regrouper(&duel->position) != SIDE_NONE) {
        return DUEL_WRONG_PHASE;
    }
    if (!orders_are_legal(rules, &duel->position, orders)) {
        return DUEL_BAD_MODE;
    }
    set_position(duel, battle_step(rules, &duel->position, orders, &duel->dice, report));
    return DUEL_OK;
}

static DuelStatus regroup(const Rules *rules, Duel *duel, int place) {
    const Side side = position_regrouper(&duel->position);
    if (side == SIDE_NONE) {
        return DUEL_WRONG_PHASE;
    }
    if (place < 0 || place >= duel->position.armies[side].stack.count) {
        return DUEL_BAD_PLACE;
    }
    set_position(duel, battle_regroup(rules, &duel->position, place));
    return DUEL_OK;
}

DuelStatus duel_step(const Rules *rules, const Duel *before, const DuelMove *move, Duel *after,
                     RoundReport *report) {
    Duel duel = *before;
    DuelStatus status = DUEL_WRONG_PHASE;
    switch (move->kind) {
    case DUEL_MOVE_DRAFT:
        status = draft(&duel, move->card);
        break;
    case DUEL_MOVE_COMMIT:
        status = commit(rules, &duel, &move->stack);
        break;
    case DUEL_MOVE_ROUND:
        status = fight(rules, &duel, move->orders, report);
        break;
    case DUEL_MOVE_REGROUP:
        status = regroup(rules, &duel, move->place);
        break;
    }
    if (status == DUEL_OK) {
        *after = duel;
    }
    return status;
}

const char *duel_status_text(DuelStatus status) {
    static const char *const texts[] = {
        [DUEL_OK] = "it is legal",
        [DUEL_BAD_LIMIT] = "the stack limit is not from 1 to 12",
        [DUEL_BAD_HAND] = "a hand is empty, too large or holds an unknown card",
        [DUEL_BAD_DRAFT] = "the draft has too few cards for its picks",
        [DUEL_WRONG_PHASE] = "that move cannot be made at this point of the battle",
        [DUEL_NOT_ON_OFFER] = "the drafted card is not on offer",
        [DUEL_NOT_IN_HAND] = "the stack holds a card that is not in the hand",
        [DUEL_BAD_STACK_SIZE] = "the stack is empty or over its limit",
        [DUEL_BAD_MODE] = "the mainline cannot attack in that mode now",
        [DUEL_BAD_PLACE] = "the stack has no card at that place",
        [DUEL_BAD_BUDGET] = "the budget cannot buy a card for each side",
        [DUEL_OVER_BUDGET] = "the drafted card costs more than is left of the budget",
        [DUEL_TOO_FEW_CARDS] = "the stack has fewer cards than this battle calls for",
    };
    return texts[status];
}

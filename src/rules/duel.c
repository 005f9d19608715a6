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

DuelStatus duel_open(const Rules *rules, const DuelSetup *setup, Duel *duel) {
    if (setup->stack_limit < 1 || setup->stack_limit > STACK_MAX) {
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
    *duel = (Duel){
        .phase = setup->draft_picks > 0 ? DUEL_DRAFTING : DUEL_COMMITTING,
        .turn = SIDE_A,
        .hands = {setup->hands[SIDE_A], setup->hands[SIDE_B]},
        .offer = setup->offer,
        .picks_left = setup->draft_picks * SIDE_COUNT,
        .stack_limit = setup->stack_limit,
        .position = {.ambusher = SIDE_NONE, .outcome = OUTCOME_UNDECIDED},
        .dice = rng_seeded(setup->seed, RNG_DICE),
    };
    return DUEL_OK;
}

static DuelStatus draft(Duel *duel, CardId card) {
    if (duel->phase != DUEL_DRAFTING) {
        return DUEL_WRONG_PHASE;
    }
    if (!hand_take(&duel->offer, card)) {
        return DUEL_NOT_ON_OFFER;
    }
    hand_add(&duel->hands[duel->turn], card);
    duel->picks_left--;
    if (duel->picks_left == 0) {
        duel->phase = DUEL_COMMITTING;
        duel->turn = SIDE_A;
    } else if (duel->picks_left % 2 == 1) {
        duel->turn = side_other(duel->turn);
    }
    return DUEL_OK;
}

static DuelPhase phase_of(const Position *position) {
    return position->outcome == OUTCOME_UNDECIDED ? DUEL_FIGHTING : DUEL_OVER;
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
    duel->committed[duel->turn] = *stack;
    if (duel->turn == SIDE_A) {
        duel->turn = SIDE_B;
        return DUEL_OK;
    }
    duel->turn = SIDE_NONE;
    duel->position =
        battle_open(rules, &duel->committed[SIDE_A], &duel->committed[SIDE_B], duel->stack_limit);
    duel->phase = phase_of(&duel->position);
    return DUEL_OK;
}

static DuelStatus fight(const Rules *rules, Duel *duel, Orders orders, RoundReport *report) {
    if (duel->phase != DUEL_FIGHTING) {
        return DUEL_WRONG_PHASE;
    }
    if (!orders_are_legal(rules, &duel->position, orders)) {
        return DUEL_BAD_MODE;
    }
    duel->position = battle_step(rules, &duel->position, orders, &duel->dice, report);
    duel->phase = phase_of(&duel->position);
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
    };
    return texts[status];
}

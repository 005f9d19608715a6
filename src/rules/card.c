#include "rules/card.h"

#include <assert.h>
#include <string.h>

bool card_has_mode(const Card *card, Die mode) {
    for (int i = 0; i < card->mode_count; i++) {
        if (card->modes[i] == mode) {
            return true;
        }
    }
    return false;
}

Die card_best_mode(const Card *card, const Dice *dice, const Situation *situation) {
    Die best = card->modes[0];
    for (int i = 1; i < card->mode_count; i++) {
        if (dice_hitting_faces(dice, card->modes[i], situation) >
            dice_hitting_faces(dice, best, situation)) {
            best = card->modes[i];
        }
    }
    return best;
}

static SymbolSet symbols_shown(const Rules *rules, const Stack *stack, int place) {
    const Card *card = &rules->cards[stack->cards[place]];
    return place == 0 ? dice_front_pool(&rules->dice, card->front) : card->back;
}

SymbolSet stack_pool(const Rules *rules, const Stack *stack) {
    SymbolSet pool = 0;
    for (int place = 0; place < stack->count; place++) {
        pool |= symbols_shown(rules, stack, place);
    }
    return pool;
}

int stack_symbol_source(const Rules *rules, const Stack *stack, Symbol symbol) {
    for (int place = 0; place < stack->count; place++) {
        if (symbols_have(symbols_shown(rules, stack, place), symbol)) {
            return place;
        }
    }
    return -1;
}

int stack_limit(const Rules *rules, const Stack *stack, int base_limit) {
    long long limit = base_limit;
    for (int place = 0; place < stack->count; place++) {
        limit += rules->cards[stack->cards[place]].stack_bonus;
    }
    return limit < STACK_MAX ? (int)limit : STACK_MAX;
}

bool stack_is_legal(const Rules *rules, const Stack *stack, int base_limit) {
    if (stack->count < 1 || stack->count > STACK_MAX) {
        return false;
    }
    for (int place = 0; place < stack->count; place++) {
        if (stack->cards[place] < 0 || stack->cards[place] >= rules->card_count) {
            return false;
        }
    }
    return stack->count <= stack_limit(rules, stack, base_limit);
}

bool stack_equal(const Stack *a, const Stack *b) {
    return a->count == b->count && memcmp(a->cards, b->cards, a->count * sizeof(CardId)) == 0;
}

void stack_insert(Stack *stack, int place, CardId card) {
    assert(stack->count < STACK_MAX && place >= 0 && place <= stack->count);
    for (int i = stack->count++; i > place; i--) {
        stack->cards[i] = stack->cards[i - 1];
    }
    stack->cards[place] = card;
}

static CardId remove_at(CardId *cards, int *count, int place) {
    assert(place >= 0 && place < *count);
    const CardId card = cards[place];
    --*count;
    memmove(&cards[place], &cards[place + 1], (*count - place) * sizeof(CardId));
    return card;
}

CardId stack_remove(Stack *stack, int place) {
    return remove_at(stack->cards, &stack->count, place);
}

Hand hand_of_stack(const Stack *stack) {
    Hand hand = {.count = stack->count};
    memcpy(hand.cards, stack->cards, stack->count * sizeof(CardId));
    return hand;
}

bool hand_add(Hand *hand, CardId card) {
    if (hand->count == HAND_MAX) {
        return false;
    }
    hand->cards[hand->count++] = card;
    return true;
}

bool hand_take(Hand *hand, CardId card) {
    for (int i = 0; i < hand->count; i++) {
        if (hand->cards[i] == card) {
            remove_at(hand->cards, &hand->count, i);
            return true;
        }
    }
    return false;
}

bool hand_take_stack(Hand *hand, const Stack *stack) {
    Hand rest = *hand;
    for (int place = 0; place < stack->count; place++) {
        if (!hand_take(&rest, stack->cards[place])) {
            return false;
        }
    }
    *hand = rest;
    return true;
}

void cards_shuffle(CardId *cards, int count, Rng *rng) {
    for (int last = count - 1; last > 0; last--) {
        const int other = rng_below(rng, last + 1);
        const CardId card = cards[last];
        cards[last] = cards[other];
        cards[other] = card;
    }
}

#include "model/coach/worth.h"

#include "analysis/odds.h"

#include <stddef.h>

enum { IMPROVEMENTS_MAX = 12 };

bool hand_is_first_copy(const Hand *hand, int place) {
    int first = 0;
    while (hand->cards[first] != hand->cards[place]) {
        first++;
    }
    return first == place;
}

Mix mix_of_stack(const Stack *stack) {
    return (Mix){.stacks = {*stack}, .weights = {1}, .count = 1};
}

double worth_against(const Search *search, const Stack *stack, const Mix *enemy) {
    double worth = 0;
    for (int i = 0; i < enemy->count && work_report(search->work, 0); i++) {
        const Odds odds =
            odds_of_stacks(search->rules, stack, &enemy->stacks[i], search->base_limit);
        worth += enemy->weights[i] * odds_score(&odds, SIDE_A);
    }
    return worth;
}

static void keep_if_better(const Search *search, const Mix *enemy, const Stack *stack,
                           Reply *best) {
    if (stack_is_legal(search->rules, stack, search->base_limit)) {
        const double worth = worth_against(search, stack, enemy);
        if (worth > best->score + WORTH_TOLERANCE) {
            *best = (Reply){*stack, worth, false};
        }
    }
}

static Stack without_weakest(const Search *search, const Mix *enemy, const Stack *stack) {
    Reply best = {.score = -1};
    for (int place = 0; place < stack->count; place++) {
        Stack shorter = *stack;
        stack_remove(&shorter, place);
        keep_if_better(search, enemy, &shorter, &best);
    }
    return best.stack;
}

static void improve(const Search *search, const Hand *hand, const Mix *enemy, Reply *best) {
    const Stack stack = best->stack;
    Hand spare = *hand;
    hand_take_stack(&spare, &stack);
    for (int place = 0; place < stack.count; place++) {
        for (int to = 0; to < stack.count; to++) {
            Stack moved = stack;
            stack_insert(&moved, to, stack_remove(&moved, place));
            keep_if_better(search, enemy, &moved, best);
        }
        for (int i = 0; i < spare.count; i++) {
            Stack changed = stack;
            changed.cards[place] = spare.cards[i];
            keep_if_better(search, enemy, &changed, best);
        }
    }
}

Stack worth_best_of_size(const Search *search, const Hand *hand, const Mix *enemy, Stack start,
                         int size) {
    while (start.count > size) {
        start = without_weakest(search, enemy, &start);
    }
    Reply best = {start, worth_against(search, &start, enemy), false};
    double before = -1;
    for (int i = 0; i < IMPROVEMENTS_MAX && best.score > before; i++) {
        before = best.score;
        improve(search, hand, enemy, &best);
    }
    return best.stack;
}

const Stack *mix_nearest(const Mix *mix, const Stack *stack) {
    const Stack *nearest = NULL;
    int most_alike = -1;
    for (int i = 0; i < mix->count; i++) {
        const Stack *other = &mix->stacks[i];
        Hand cards = hand_of_stack(stack);
        int alike = 0;
        for (int place = 0; place < other->count; place++) {
            alike += hand_take(&cards, other->cards[place]) ? 2 : 0;
            alike += place < stack->count && stack->cards[place] == other->cards[place];
        }
        if (alike > most_alike) {
            most_alike = alike;
            nearest = other;
        }
    }
    return nearest;
}

#include "model/stack_room.h"

#include <glib.h>

bool stack_has_room(const Rules *rules, const Stack *stack, CardId card, int base_limit) {
    return stack->count < STACK_MAX && (rules->cards[card].stack_bonus > 0 ||
                                        stack->count < stack_limit(rules, stack, base_limit));
}

int stack_empty_places(const Rules *rules, const Stack *stack, const Hand *hand, int base_limit) {
    return MAX(0, MIN(stack_limit(rules, stack, base_limit), hand->count) - stack->count);
}

// What a stack that is being built still has room for.
#pragma once

#include "rules/card.h"

// A hero brings its own place, so it may join a full stack.
bool stack_has_room(const Rules *rules, const Stack *stack, CardId card, int base_limit);
// The places within its limit that the rest of the hand could fill. `hand` includes the stack.
int stack_empty_places(const Rules *rules, const Stack *stack, const Hand *hand, int base_limit);

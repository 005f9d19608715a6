// What stacks are worth against a known stack or a mix of them, under the standard rules.
#pragma once

#include "analysis/solve.h"

// Scores closer than this are equal, however a machine rounds them.
#define WORTH_TOLERANCE 1e-9

// False if the same card lies earlier in the hand, so that trying this one would add nothing.
bool hand_is_first_copy(const Hand *hand, int place);

Mix mix_of_stack(const Stack *stack);
// The score of a legal stack: a win counts 1 and either draw a half.
double worth_against(const Search *search, const Stack *stack, const Mix *enemy);

// The best stack of `size` cards that can be reached from the legal `start` by changing a card or
// moving one at a time. `start` is first cut down to that size.
Stack worth_best_of_size(const Search *search, const Hand *hand, const Mix *enemy, Stack start,
                         int size);

// The mix's stack that differs least from `stack`.
const Stack *mix_nearest(const Mix *mix, const Stack *stack);

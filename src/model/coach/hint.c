#include "model/coach/hint.h"

#include "model/coach/worth.h"

#include <stddef.h>

Hint hint_for(const Search *search, const Hand *hand, const Mix *own, const Mix *enemy,
              const StackSizes *sizes) {
    Hint hint = {*own, .holds_back = sizes != NULL && sizes->best < sizes->most &&
                                     sizes->best < own->stacks[0].count};
    if (hint.holds_back) {
        const Stack stack = worth_best_of_size(search, hand, enemy, own->stacks[0], sizes->best);
        hint.mix = mix_of_stack(&stack);
    }
    hint.nudge = reason_for(search, &hint.mix.stacks[0], &(Stack){0}, enemy);
    return hint;
}

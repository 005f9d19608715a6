// A program may give its own functions the names that the library uses inside.
#include <symbiloc/symbiloc.h>

#include <stdlib.h>

static int calls;

void graph_free(void) {
    calls++;
}

int main(void) {
    const Card card = {.modes = {DIE_MELEE}, .mode_count = 1, .raises = CARD_NONE};
    const Rules rules = {*dice_standard(), &card, 1};
    const Stack stack = {{0}, 1};
    const Odds odds = odds_of_stacks(&rules, &stack, &stack, STACK_DEFAULT_LIMIT);
    graph_free();
    return odds.exact && calls == 1 ? EXIT_SUCCESS : EXIT_FAILURE;
}

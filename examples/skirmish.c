// Uses the installed library: defines two cards, prints the exact odds of a battle, and fights it.

#include <stdio.h>
#include <symbiloc/symbiloc.h>

enum { GUARDS, SLINGERS, CARD_COUNT };

static const char *const NAMES[CARD_COUNT] = {[GUARDS] = "Guards", [SLINGERS] = "Slingers"};

static const Card CARDS[CARD_COUNT] = {
    [GUARDS] = {.modes = {DIE_MELEE},
                .mode_count = 1,
                .front = SYMBOL_BIT(SYMBOL_SHIELD) | SYMBOL_BIT(SYMBOL_ARMOR),
                .back = SYMBOL_BIT(SYMBOL_FLANK),
                .raises = CARD_NONE},
    [SLINGERS] = {.modes = {DIE_RANGED},
                  .mode_count = 1,
                  .front = SYMBOL_BIT(SYMBOL_MANEUVER),
                  .back = SYMBOL_BIT(SYMBOL_BARRAGE),
                  .raises = CARD_NONE},
};

static void print_round(const RoundReport *round) {
    printf("Round %d\n", round->number);
    for (Side side = SIDE_A; side < SIDE_COUNT; side++) {
        const SideReport *report = &round->sides[side];
        printf("  %c rolls", side == SIDE_A ? 'A' : 'B');
        for (int i = 0; i < report->roll_count; i++) {
            printf(" %s %d", die_key(report->rolls[i].die), report->rolls[i].face + 1);
        }
        if (report->fallen != CARD_NONE) {
            printf(" and loses its %s", NAMES[report->fallen]);
        }
        printf("\n");
    }
}

int main(void) {
    const Rules rules = {.dice = *dice_standard(), .cards = CARDS, .card_count = CARD_COUNT};
    const Stack a = {.cards = {GUARDS, SLINGERS}, .count = 2};
    const Stack b = {.cards = {SLINGERS, SLINGERS, GUARDS}, .count = 3};

    const Odds odds = odds_of_stacks(&rules, &a, &b, STACK_DEFAULT_LIMIT);
    for (Outcome outcome = OUTCOME_A_WINS; outcome < OUTCOME_COUNT; outcome++) {
        printf("%-15s %5.1f%%\n", outcome_key(outcome), 100 * odds.outcomes[outcome]);
    }

    Rng dice = rng_seeded(7, RNG_DICE);
    Position position = battle_open(&rules, &a, &b, STACK_DEFAULT_LIMIT);
    while (position.outcome == OUTCOME_UNDECIDED) {
        RoundReport round;
        position = battle_step(&rules, &position, ORDERS_BEST, &dice, &round);
        print_round(&round);
    }
    printf("Outcome: %s\n", outcome_key(position.outcome));
    return 0;
}

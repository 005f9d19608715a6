#include "random_deck.h"

enum { SYMBOLS_USED = SYMBOL_STANDARD_COUNT + 2, RAISED_CARDS = 3 };

static bool one_in(Rng *rng, int odds) {
    return rng_below(rng, odds) == 0;
}

// Ambush and Heal come up often, since they hold the trickiest rules.
static SymbolSet random_symbols(Rng *rng, int most) {
    SymbolSet set = 0;
    for (int left = rng_below(rng, most + 1); left > 0; left--) {
        set |= SYMBOL_BIT(one_in(rng, 5) ? SYMBOL_HEAL + rng_below(rng, 2)
                                         : rng_below(rng, SYMBOLS_USED));
    }
    return set;
}

static void replace_faces(Dice *dice, Rng *rng) {
    dice->red |= SYMBOL_BIT(SYMBOLS_USED - 1);
    dice->blue |= SYMBOL_BIT(SYMBOLS_USED - 2);
    const bool always_heals = one_in(rng, 8);
    for (Die die = 0; die < DIE_COUNT; die++) {
        for (int index = 0; index < FACE_COUNT; index++) {
            Face *face = &dice->faces[die][index];
            if (die == DIE_BLUE && always_heals) {
                *face = (Face){.effect = EFFECT_HEAL};
            } else if (one_in(rng, 2)) {
                face->effect = (FaceEffect)rng_below(rng, die == DIE_BLUE ? 4 : 2);
                face->with = random_symbols(rng, 2);
                face->unless = random_symbols(rng, 2);
                face->if_outnumbering = one_in(rng, 5);
            }
        }
    }
}

void random_deck(RandomDeck *deck, int max_limit, Rng *rng) {
    deck->rules = (Rules){*dice_standard(), deck->cards, RANDOM_CARDS};
    deck->limit = 1 + rng_below(rng, max_limit);
    if (one_in(rng, 2)) {
        replace_faces(&deck->rules.dice, rng);
    }
    for (int id = 0; id < RANDOM_CARDS; id++) {
        Card *card = &deck->cards[id];
        card->front = random_symbols(rng, 5);
        card->back = random_symbols(rng, 3);
        card->mode_count = one_in(rng, 3) ? 2 + rng_below(rng, 2) : 1;
        const int first_mode = rng_below(rng, MODE_COUNT);
        for (int i = 0; i < MODE_COUNT; i++) {
            card->modes[i] = (Die)((first_mode + i) % MODE_COUNT);
        }
        card->stack_bonus = one_in(rng, 6) ? 1 + rng_below(rng, 2) : 0;
        card->raises = (CardId)(id >= RAISED_CARDS && one_in(rng, 3) ? rng_below(rng, RAISED_CARDS)
                                                                     : CARD_NONE);
        card->rally = one_in(rng, 6);
    }
}

Hand random_hand(int size, Rng *rng) {
    Hand hand = {0};
    while (hand.count < size) {
        hand_add(&hand, (CardId)rng_below(rng, RANDOM_CARDS));
    }
    return hand;
}

Stack random_stack(const RandomDeck *deck, Rng *rng) {
    Stack stack = {0};
    do {
        stack_insert(&stack, stack.count, (CardId)rng_below(rng, RANDOM_CARDS));
    } while (stack.count < stack_limit(&deck->rules, &stack, deck->limit) && !one_in(rng, 5));
    return stack;
}

#include "support/decks.h"
#include "formats/deck/deck_file.h"
#include "support/scratch.h"
#include "support/testing.h"

#include <string.h>

static const Deck *require_deck(const Deck *deck, const Problems *problems) {
    if (deck == NULL) {
        fail_msg("%s", problems_to_text(problems));
    }
    return deck;
}

const Deck *test_deck(const char *name) {
    g_autofree char *path = g_build_filename(TEST_DATA, name, NULL);
    g_autoptr(Problems) problems = problems_new();
    return require_deck(deck_load(path, problems), problems);
}

const Deck *test_deck_from_text(const char *csv, const char *ini) {
    g_autoptr(Problems) problems = problems_new();
    return require_deck(deck_from_text(csv, ini, scratch_path("deck.csv"), problems), problems);
}

Hand test_hand(const Deck *deck, const char *names) {
    g_auto(GStrv) pieces = g_strsplit(names, "|", -1);
    Hand hand = {.count = 0};
    for (char **name = pieces; *name != NULL; name++) {
        const CardId card = deck_find_card(deck, *name);
        if (card == CARD_NONE || !hand_add(&hand, card)) {
            fail_msg("cannot take the card %s", *name);
        }
    }
    return hand;
}

Stack test_stack(const Deck *deck, const char *names) {
    const Hand hand = test_hand(deck, names);
    assert_true(hand.count <= STACK_MAX);
    Stack stack = {.count = hand.count};
    memcpy(stack.cards, hand.cards, sizeof stack.cards);
    return stack;
}

#include "state/battle/used_cards.h"

#include <string.h>

void used_cards_update(UsedCards *used, const Hand *hand, const Hand *rest) {
    // Unused cards are found among the places that were unused, and the touched one only last.
    bool now[HAND_MAX];
    Hand unplaced = *rest;
    memset(now, true, sizeof now);
    for (int pass = 0; pass < 3; pass++) {
        for (int i = hand->count - 1; i >= 0; i--) {
            const int rank = used->places[i] ? 2 : i == used->touched ? 1 : 0;
            if (rank == pass && hand_take(&unplaced, hand->cards[i])) {
                now[i] = false;
            }
        }
    }
    memcpy(used->places, now, sizeof now);
}

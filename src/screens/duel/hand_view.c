#include "screens/duel/hand_view.h"

#include "screens/pieces/stack_view.h"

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

int ui_hand(const Pieces *pieces, Rect area, const Hand *hand, int room) {
    room = MAX(room, hand->count);
    const CardGrid grid = card_grid(area, room, CARD_WITH_STRIP_ASPECT, 150);
    int clicked = -1;
    ui_scope_begin(pieces->ui, "hand", 0);
    for (int i = 0; i < room; i++) {
        const Rect cell = card_grid_cell(&grid, i);
        if (i >= hand->count) {
            draw_empty_place(pieces->ui, cell, "");
        } else if (ui_card_with_strip(pieces, cell,
                                      (CardView){.card = hand->cards[i], .id = "held", .index = i})
                       .clicked) {
            clicked = i;
        }
    }
    ui_scope_end(pieces->ui);
    return clicked;
}

// A stack's outlook in words, for whoever is building it. Free each result with g_free.
#pragma once

#include "model/deck.h"
#include "model/outlook.h"

// What the last card of `after` brings: "Adds Barrage: 2 more faces work."
char *narrate_addition(const Deck *deck, const Outlook *before, const Outlook *after,
                       int new_places);
// For an outlook that `may_ambush`.
char *narrate_free_round(const Deck *deck, const Outlook *outlook);
// "After 2 losses, with 1 support left."
char *narrate_later_turn(const Outlook *later, int fallen);
// Why that symbol on that place's card is marked as repeated or idle.
char *narrate_wasted_symbol(const Deck *deck, const Outlook *outlook, int place, Symbol symbol);
// Why a face of one of the stack's dice, or of the enemy's, is bright or dim.
char *narrate_own_face(const Deck *deck, const Outlook *outlook, Die die, int index);
char *narrate_enemy_face(const Deck *deck, const Outlook *outlook, Die die, int index);

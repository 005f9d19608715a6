// Hands that are bought with a budget of the cards' `cost`. A card with no cost is free.
#pragma once

#include "model/deck.h"
#include "rules/duel.h"

enum { BUDGET_MAX = HAND_MAX * DECK_MAX_COST };

// One that makes a real choice of a stack of `size` cards, or 0 if all the deck's cards are free.
int budget_suggested(const Deck *deck, int size);
int budget_spent(const Deck *deck, const Hand *hand);
// Fills in the costs of the cards on offer.
void budget_price_offer(const Deck *deck, DuelSetup *setup);

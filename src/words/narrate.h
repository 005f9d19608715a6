// Rolls, rounds, faces and symbols in plain words, in the deck's own labels. Everything is derived
// from the face records, so it stays true for any dice. Free each result with g_free.
#pragma once

#include "model/deck.h"
#include "rules/battle.h"

typedef struct {
    const Deck *deck;
    const char *names[SIDE_COUNT];
    bool has_supply; // only a campaign has one for rallied cards to go back to
} Narrator;

// "Hit", "Stopped", "Nothing"…; not to be freed.
const char *narrate_roll_headline(const RoundReport *report, Side side, const Roll *roll);
// "No Armor to stop it", "by Shield, on Warriors". It names no player, so as to fit beside a die.
char *narrate_roll_reason(const Narrator *narrator, const Roll *roll);
// "West gains Zombies, raised by Necromancer." NULL if the side raised nothing.
char *narrate_raise(const Narrator *narrator, const RoundReport *report, Side side);
// "West leads with Ambush and…" for the side with the free round.
char *narrate_ambush(const Narrator *narrator, Side ambusher);
// Why a first mainline with Ambush gets no free round. NULL unless that is so in this position.
char *narrate_foiled_ambush(const Narrator *narrator, const Position *start);
// "Two hits, one healed: East loses Archers.", a line for each side that was hit, or "No hits.".
char *narrate_casualties(const Narrator *narrator, const RoundReport *report);
// The whole round: a heading, then a line for each die and each thing that followed.
char *narrate_round(const Narrator *narrator, const RoundReport *report);
// "West regroups: Knights to the front." The card is CARD_NONE if the side keeps its token.
char *narrate_regroup(const Narrator *narrator, Side side, CardId card);
// What both players are told of a game that was opened with only side A's stack committed.
char *narrate_reopening(const Narrator *narrator);
// "West wins", "Both destroyed" or "Stalemate".
char *narrate_outcome(const Narrator *narrator, Outcome outcome);

// Labels joined as "Flank, Barrage or Affliction", with `last` ("or", "and") before the last.
char *narrate_symbols(const Deck *deck, SymbolSet symbols, const char *last);
// Names joined by commas, mainline first.
char *narrate_stack(const Deck *deck, const Stack *stack);
// "Hits with Flank, unless the enemy has Maneuver."
char *narrate_face(const Deck *deck, const Face *face);
// What having the symbol does: "Stops 2 Ranged faces and 1 Red face."
char *narrate_symbol(const Deck *deck, Symbol symbol);
// When the die is rolled.
char *narrate_die(const Deck *deck, Die die);
// What raising, a stack bonus and rally do for this card, a line each. NULL if it has none.
char *narrate_abilities(const Deck *deck, CardId card);

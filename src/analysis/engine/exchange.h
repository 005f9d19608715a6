// The chances of one round. Each side's faces are judged once, as bit masks, so that any two sides
// can then be matched in a few instructions.
#pragma once

#include "rules/card.h"

// Bit FACE_COUNT * die + face.
typedef uint32_t FaceSet;

// A stack as the dice see it.
typedef struct {
    FaceSet hits[2];   // of the dice it may roll, if unstopped; indexed by whether it outnumbers
    FaceSet stops;     // the enemy's faces that this pool stops
    uint8_t heals[2];  // faces of the blue die
    uint8_t spends[2]; // likewise
    uint8_t count;
    bool opens_with_ambush;
    bool detects;
} Fighter;

// What can befall one side in a round.
typedef enum { EVENT_KILLS = 1, EVENT_DIES = 2, EVENT_SPENDS = 4, EVENT_COUNT = 8 } Event;

// Who rolls: both, or only the side with the free round.
typedef enum { TURN_BOTH, TURN_OWN, TURN_ENEMY } Turn;

enum { EXCHANGE_WAYS = 216 * 216 };

typedef struct {
    uint8_t own, enemy; // Event bits
    int ways;           // of EXCHANGE_WAYS
} Change;

typedef struct {
    Change changes[3 + 5 * 4]; // five pairs of volleys can spend an ambush
    int count;
    int ways; // of all the changes; in the rest, nothing happens
    int kills, deaths;
} Exchange;

// `stack` must not be empty.
Fighter fighter_of(const Rules *rules, const Stack *stack, bool ambush_spent);
// Holds the fighter to one attack mode, where it would take its best.
void fighter_keep_mode(Fighter *fighter, Die mode);
Turn fighters_opening(const Fighter *own, const Fighter *enemy);
void exchange_between(const Fighter *own, const Fighter *enemy, Turn turn, Exchange *exchange);

static inline bool fighter_can_spend(const Fighter *fighter) {
    return (fighter->spends[0] | fighter->spends[1]) != 0;
}

static inline bool exchange_is_stalemate(const Exchange *exchange) {
    return (exchange->kills | exchange->deaths) == 0;
}

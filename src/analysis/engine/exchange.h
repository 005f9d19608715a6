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
    bool rolls_blue;
} Fighter;

// What can befall one side in a round.
typedef enum { EVENT_KILLS = 1, EVENT_DIES = 2, EVENT_SPENDS = 4, EVENT_COUNT = 8 } Event;

// Who rolls: both, or only the side with the free round.
typedef enum { TURN_BOTH, TURN_OWN, TURN_ENEMY } Turn;

enum {
    DIE_FACES = (1 << FACE_COUNT) - 1,
    PAIR_WAYS = FACE_COUNT * FACE_COUNT,
    EXCHANGE_WAYS = 216 * 216
};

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
// What exchange_between() does when a blue die or a free round is in play.
void exchange_in_full(const Fighter *own, const Fighter *enemy, Turn turn, Exchange *exchange);

static inline bool fighter_can_spend(const Fighter *fighter) {
    return (fighter->spends[0] | fighter->spends[1]) != 0;
}

static inline bool exchange_is_stalemate(const Exchange *exchange) {
    return (exchange->kills | exchange->deaths) == 0;
}

static inline int faces_in(FaceSet faces) {
    static const uint8_t counts[DIE_FACES + 1] = {0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4,
                                                  1, 2, 2, 3, 2, 3, 3, 4, 2, 3, 3, 4, 3, 4, 4, 5,
                                                  1, 2, 2, 3, 2, 3, 3, 4, 2, 3, 3, 4, 3, 4, 4, 5,
                                                  2, 3, 3, 4, 3, 4, 4, 5, 3, 4, 4, 5, 4, 5, 5, 6};
    return counts[faces & DIE_FACES];
}

static inline FaceSet faces_that_hit(const Fighter *own, const Fighter *enemy) {
    return own->hits[own->count > enemy->count] & ~enemy->stops;
}

// Of PAIR_WAYS, those in which the best attack die or the red die hits, and those in which both do.
static inline int ways_to_hit(FaceSet hits, int *both) {
    const int melee = faces_in(hits >> (FACE_COUNT * DIE_MELEE));
    const int ranged = faces_in(hits >> (FACE_COUNT * DIE_RANGED));
    const int magic = faces_in(hits >> (FACE_COUNT * DIE_MAGIC));
    const int steel = melee > ranged ? melee : ranged;
    const int attack = steel > magic ? steel : magic;
    const int red = faces_in(hits >> (FACE_COUNT * DIE_RED));
    *both = attack * red;
    return FACE_COUNT * (attack + red) - *both;
}

static inline void exchange_set_kills(Exchange *exchange, int kill, int death, int both) {
    exchange->changes[0] = (Change){EVENT_KILLS, EVENT_DIES, kill};
    exchange->changes[1] = (Change){EVENT_DIES, EVENT_KILLS, death};
    exchange->changes[2] = (Change){EVENT_KILLS | EVENT_DIES, EVENT_KILLS | EVENT_DIES, both};
}

// Inline because the solver spends most of its time here.
static inline void exchange_between(const Fighter *own, const Fighter *enemy, Turn turn,
                                    Exchange *exchange) {
    if (own->rolls_blue || enemy->rolls_blue || turn != TURN_BOTH) {
        exchange_in_full(own, enemy, turn, exchange);
        return;
    }
    int twice;
    const int kill = ways_to_hit(faces_that_hit(own, enemy), &twice);
    const int die = ways_to_hit(faces_that_hit(enemy, own), &twice);
    const int both = kill * die * PAIR_WAYS; // times the faces of two blue dice, never rolled
    exchange->kills = kill * PAIR_WAYS * PAIR_WAYS;
    exchange->deaths = die * PAIR_WAYS * PAIR_WAYS;
    exchange->ways = exchange->kills + exchange->deaths - both;
    exchange->count = 3;
    exchange_set_kills(exchange, exchange->kills - both, exchange->deaths - both, both);
}

// The chances of one round. Each side's faces are judged once, as bit masks, so that any two sides
// can then be matched in a few instructions.
#pragma once

#include "analysis/linkage_private.h"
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
} RollProfile;

// What can befall one side in a round.
typedef enum { EVENT_KILLS = 1, EVENT_DIES = 2, EVENT_SPENDS = 4, EVENT_COUNT = 8 } Event;

// Who rolls: both, or only the side with the free round.
typedef enum { TURN_BOTH, TURN_OWN, TURN_ENEMY } Turn;

enum {
    DIE_FACES = (1 << FACE_COUNT) - 1,
    PAIR_WAYS = FACE_COUNT * FACE_COUNT,
    ROUND_WAYS = 216 * 216
};

typedef struct {
    uint8_t own, enemy; // Event bits
    int ways;           // of ROUND_WAYS
} Change;

typedef struct {
    Change changes[3 + 5 * 4]; // five pairs of roll groups can spend an ambush
    int count;
    int ways; // of all the changes; in the rest, nothing happens
    int kills, deaths;
} RoundChances;

// `stack` must not be empty.
INTERNAL RollProfile roll_profile_of(const Rules *rules, const Stack *stack, bool ambush_spent);
// Holds the profile to one attack mode, where it would take its best.
INTERNAL void roll_profile_keep_mode(RollProfile *profile, Die mode);
INTERNAL Turn opening_turn(const RollProfile *own, const RollProfile *enemy);
// What round_chances_between() does when a blue die or a free round is in play.
INTERNAL void round_chances_in_full(const RollProfile *own, const RollProfile *enemy, Turn turn,
                                    RoundChances *chances);

static inline bool roll_profile_can_spend(const RollProfile *profile) {
    return (profile->spends[0] | profile->spends[1]) != 0;
}

static inline bool round_is_stalemate(const RoundChances *chances) {
    return (chances->kills | chances->deaths) == 0;
}

static inline int faces_in(FaceSet faces) {
    static const uint8_t counts[DIE_FACES + 1] = {0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4,
                                                  1, 2, 2, 3, 2, 3, 3, 4, 2, 3, 3, 4, 3, 4, 4, 5,
                                                  1, 2, 2, 3, 2, 3, 3, 4, 2, 3, 3, 4, 3, 4, 4, 5,
                                                  2, 3, 3, 4, 3, 4, 4, 5, 3, 4, 4, 5, 4, 5, 5, 6};
    return counts[faces & DIE_FACES];
}

static inline FaceSet faces_that_hit(const RollProfile *own, const RollProfile *enemy) {
    return own->hits[own->count > enemy->count] & ~enemy->stops;
}

// Of PAIR_WAYS, those in which the best attack die or the red die hits, and those in which both do.
static inline int ways_to_hit(FaceSet hits, int *both) {
    const int melee = faces_in(hits >> (FACE_COUNT * DIE_MELEE));
    const int ranged = faces_in(hits >> (FACE_COUNT * DIE_RANGED));
    const int magic = faces_in(hits >> (FACE_COUNT * DIE_MAGIC));
    const int melee_or_ranged = melee > ranged ? melee : ranged;
    const int attack = melee_or_ranged > magic ? melee_or_ranged : magic;
    const int red = faces_in(hits >> (FACE_COUNT * DIE_RED));
    *both = attack * red;
    return FACE_COUNT * (attack + red) - *both;
}

static inline void round_set_kills(RoundChances *chances, int kill, int death, int both) {
    chances->changes[0] = (Change){EVENT_KILLS, EVENT_DIES, kill};
    chances->changes[1] = (Change){EVENT_DIES, EVENT_KILLS, death};
    chances->changes[2] = (Change){EVENT_KILLS | EVENT_DIES, EVENT_KILLS | EVENT_DIES, both};
}

// Inline because the solver spends most of its time here.
static inline void round_chances_between(const RollProfile *own, const RollProfile *enemy,
                                         Turn turn, RoundChances *chances) {
    if (own->rolls_blue || enemy->rolls_blue || turn != TURN_BOTH) {
        round_chances_in_full(own, enemy, turn, chances);
        return;
    }
    int twice;
    const int kill = ways_to_hit(faces_that_hit(own, enemy), &twice);
    const int die = ways_to_hit(faces_that_hit(enemy, own), &twice);
    const int both = kill * die * PAIR_WAYS; // times the faces of two blue dice, never rolled
    chances->kills = kill * PAIR_WAYS * PAIR_WAYS;
    chances->deaths = die * PAIR_WAYS * PAIR_WAYS;
    chances->ways = chances->kills + chances->deaths - both;
    chances->count = 3;
    round_set_kills(chances, chances->kills - both, chances->deaths - both, both);
}

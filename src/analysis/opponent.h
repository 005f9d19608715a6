// The computer player. It sees only the open hands, never a committed stack.
#pragma once

#include "analysis/work.h"
#include "rules/duel.h"

typedef enum { LEVEL_RECRUIT, LEVEL_CAPTAIN, LEVEL_GENERAL, LEVEL_COUNT } Level;

const char *level_name(Level level);    // "Recruit"
const char *level_summary(Level level); // one sentence on how it plays

// What both players can see, from one player's seat.
typedef struct {
    const Rules *rules;
    const Hand *hand;
    const Hand *enemy_hand;
    int base_limit;
} OpenHands;

// A legal stack from a hand that is not empty, even if `work` cancels. The General needs about
// 20 ms for hands of 7, and up to about half a second for the largest.
Stack opponent_stack(const OpenHands *open, Level level, Rng *rng, Work *work);

// A card from `offer`, which is not empty. Either hand may be. The General takes 50 to 150 ms.
CardId opponent_draft(const OpenHands *open, const Hand *offer, Level level, Rng *rng);
// The same for the side that drafts next, within its budget if it has one.
CardId opponent_pick(const Rules *rules, const Duel *duel, Level level, Rng *rng);

// The place that position_regrouper() brings to the front, or REGROUP_KEEP. The Recruit acts on a
// whim, the Captain takes the first clear gain, and the General plays as well as can be.
int opponent_regroup(const Rules *rules, const Position *position, Level level, Rng *rng);

// A battle between two committed stacks, one round at a time.
#pragma once

#include "rules/card.h"

typedef enum { SIDE_NONE = -1, SIDE_A, SIDE_B, SIDE_COUNT } Side;

static inline Side side_other(Side side) {
    return side == SIDE_A ? SIDE_B : SIDE_A;
}

typedef enum {
    OUTCOME_UNDECIDED = -1,
    OUTCOME_A_WINS,
    OUTCOME_B_WINS,
    OUTCOME_BOTH_DESTROYED,
    OUTCOME_STALEMATE,
    OUTCOME_COUNT,
} Outcome;

typedef struct {
    Stack stack;
    int limit; // fixed at commit
    bool ambush_spent;
    bool has_token; // of Regroup, the house rule; see position_with_regroup()
} Army;

// The table between two rounds. Once the outcome is decided the stacks hold the survivors.
typedef struct {
    Army armies[SIDE_COUNT];
    Side ambusher; // has the next round free; SIDE_NONE after the opening
    int rounds_fought;
    Outcome outcome;
    bool may_regroup[SIDE_COUNT]; // has still to choose, before the next round
} Position;

// The attack mode of each mainline. DIE_NONE takes card_best_mode().
typedef struct {
    Die modes[SIDE_COUNT];
} Orders;

#ifdef __cplusplus
#define ORDERS_BEST (Orders{{DIE_NONE, DIE_NONE}})
#else
#define ORDERS_BEST ((Orders){{DIE_NONE, DIE_NONE}})
#endif

// One die as it landed, and why it did what it did.
typedef struct {
    Die die;
    int face; // 0 to 5
    FaceEffect effect;
    Verdict verdict;
    // The symbol that turned the face on or, if the verdict is VERDICT_STOPPED, the enemy's that
    // stopped it; SYMBOL_NONE if no symbol did either.
    Symbol cause;
    Side cause_side;
    int cause_place; // in that side's stack as the round began
    CardId cause_card;
    bool spends_ambush;
} Roll;

// What one side did and suffered in a round.
typedef struct {
    Roll rolls[ROLLS_MAX]; // attack die first; none for the victim of a free round
    int roll_count;
    int hits;          // scored on the enemy, before healing
    bool healed;       // cancelled one of the enemy's hits
    CardId fallen;     // its mainline, if killed
    CardId rallied_by; // the card that sent `fallen` to the supply rather than the discards
    CardId raised;     // the card it gained for a kill
    CardId raised_by;
    bool raised_to_hand; // the stack was at its limit
} SideReport;

// Absent cards are CARD_NONE.
typedef struct {
    int number;    // from 1
    Side ambusher; // SIDE_NONE unless this was the free round
    SideReport sides[SIDE_COUNT];
} RoundReport;

// Both stacks must be legal for `base_limit`. The position may already be a stalemate.
Position battle_open(const Rules *rules, const Stack *a, const Stack *b, int base_limit);

// Fights one round of an undecided position with legal orders, once nobody has still to choose
// whether to regroup. `report` may be NULL.
Position battle_step(const Rules *rules, const Position *before, Orders orders, Rng *dice,
                     RoundReport *report);

// Fights to the end with the best modes. Nobody regroups.
Position battle_finish(const Rules *rules, const Position *from, Rng *dice);

// Regroup is a house rule, and not the designer's. After a round in which its mainline died, a side
// may spend its one token to move another of its cards to the front.
enum { REGROUP_KEEP = 0 }; // the place that is at the front already, which costs no token

// An opening position with a token for each side.
Position position_with_regroup(const Position *opening);
// Who must choose before the battle goes on, or SIDE_NONE.
Side position_regrouper(const Position *position);
// That side brings the card at `place` in its stack to the front, or keeps its token.
Position battle_regroup(const Rules *rules, const Position *before, int place);

Situation position_situation(const Rules *rules, const Position *position, Side side);
// False only for the victim of a free round.
bool position_side_rolls(const Position *position, Side side);
// True if each named mode is on the mainline of a side that rolls.
bool orders_are_legal(const Rules *rules, const Position *position, Orders orders);

// What a kill brings an army whose own dead are already removed: the place of its frontmost
// raiser, or -1.
int army_raiser(const Rules *rules, const Army *army);

bool round_has_deaths(const RoundReport *report);
// SIDE_NONE for a draw or an undecided battle.
Side outcome_winner(Outcome outcome);
Outcome outcome_won_by(Side side);
// "a_wins", "b_wins", "both_destroyed" or "stalemate".
const char *outcome_key(Outcome outcome);

// Bob Cordery's combat system for Joseph Morschauser's Frontier rules: a d6 plus Battle Power.
#pragma once

#include "rules/battle.h"
#include "tables/decimal.h"

enum { FRONTIER_DIE = 6 };

typedef enum {
    FRONTIER_MACHINE_GUN,
    FRONTIER_EUROPEAN_INFANTRY,
    FRONTIER_NATIVE_INFANTRY,
    FRONTIER_ARTILLERY,
    FRONTIER_TYPE_COUNT,
} FrontierType;

// The loser is destroyed if the winner throws a 6 or, in the variant, has twice its total.
typedef enum { FRONTIER_STANDARD, FRONTIER_DOUBLE, FRONTIER_VARIANT_COUNT } FrontierVariant;

// From the worst for side A to the best.
typedef enum {
    FRONTIER_A_DESTROYED,
    FRONTIER_A_RETREATS,
    FRONTIER_DRAW,
    FRONTIER_B_RETREATS,
    FRONTIER_B_DESTROYED,
    FRONTIER_OUTCOME_COUNT,
} FrontierOutcome;

typedef struct {
    Decimal power;
    bool blocked; // cannot retreat
} FrontierUnit;

typedef struct {
    FrontierUnit units[SIDE_COUNT];
    FrontierVariant variant;
} FrontierCombat;

typedef struct {
    int dice[SIDE_COUNT];
    Decimal totals[SIDE_COUNT];
    FrontierOutcome outcome;
    Side loser; // SIDE_NONE for a draw
    bool destroyed;
    bool trapped; // destroyed only because it could not retreat
} FrontierResult;

typedef struct {
    double chances[FRONTIER_OUTCOME_COUNT];
} FrontierOdds;

Decimal frontier_type_power(FrontierType type);
// The side that it befalls; SIDE_NONE for a draw.
Side frontier_outcome_side(FrontierOutcome outcome);
FrontierResult frontier_resolve(const FrontierCombat *combat, int a_die, int b_die);
FrontierOdds frontier_odds(const FrontierCombat *combat);

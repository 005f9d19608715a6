// From two forces and the ground between them to a column of the combat results table.
#pragma once

#include "tables/crt_ladder.h"
#include "tables/crt_unit.h"

enum { CRT_FORTIFIED_SHIFT = 6, CRT_FORTIFIED_SHIFT_MAX = 24, CRT_SHIFT_MAX = 9999 };

// Ground with none of these is open.
typedef enum {
    CRT_FLAT,
    CRT_LIGHT_FOREST,
    CRT_MEDIUM_FOREST,
    CRT_HEAVY_FOREST,
    CRT_HILLS,
    CRT_MOUNTAINS,
    CRT_CITY,
    CRT_TERRAIN_COUNT,
} CrtTerrain;

typedef enum { CRT_NO_WORKS, CRT_ENTRENCHED, CRT_FORTIFIED, CRT_WORKS_COUNT } CrtWorks;

// All zero is open ground with nothing special about it.
typedef struct {
    bool terrain[CRT_TERRAIN_COUNT];
    CrtWorks works;      // of the whole defence
    int extra_fortified; // shifts beyond CRT_FORTIFIED_SHIFT
    bool meeting;        // both sides are moving tactically, so works count for nothing
    bool out_of_range;   // the whole attack is beyond its headquarters' support
    bool antitank;       // the defence has antitank or armour that is not among its units
    int shift;           // leadership, formation, organisation; above 0 is right
    bool multipliers;    // use them for c and d even where shifts would do
} CrtSituation;

typedef struct {
    CrtForce forces[SIDE_COUNT];
    CrtSituation situation;
} CrtCombat;

typedef enum {
    CRT_FOR_TERRAIN,
    CRT_FOR_ENTRENCHED,
    CRT_FOR_FORTIFIED,
    CRT_FOR_OUT_OF_RANGE,
    CRT_FOR_WEAR, // c and d
    CRT_FOR_UNIT_SHIFT,
    CRT_FOR_COMBINED_OPEN,
    CRT_FOR_COMBINED_CLOSE,
    CRT_FOR_TANKS_ON_FLAT,
    CRT_FOR_LEADERSHIP,
} CrtReason;

typedef struct {
    CrtReason reason;
    CrtTerrain terrain; // for CRT_FOR_TERRAIN
    Side side;          // for CRT_FOR_WEAR and CRT_FOR_UNIT_SHIFT
    int columns;        // above 0 is right
    bool cancelled;     // by a meeting engagement or by antitank; listed only to say so
} CrtShift;

typedef enum { CRT_BY_SHIFTS, CRT_BY_CHOSEN_MULTIPLIERS, CRT_BY_REQUIRED_MULTIPLIERS } CrtMethod;

// How one side's power was added up.
typedef struct {
    CrtMethod method;
    int unit_shifts[CRT_UNITS_MAX]; // those that crt_multiplier() stood in for, by unit
    Decimal total;
} CrtStrength;

enum { CRT_SHIFTS_MAX = CRT_TERRAIN_COUNT + 9 };

typedef struct {
    CrtStrength strengths[SIDE_COUNT];
    int start_rung;
    CrtShift shifts[CRT_SHIFTS_MAX];
    int shift_count;
    int net_shift;
    int column;
    bool may_overrun;
    Decimal power_to_next; // added to the attack, reaches column + 1; zero if nothing would
} CrtAssessment;

// False if a side has no unit that fights.
bool crt_assess(const CrtTable *table, const CrtCombat *combat, CrtAssessment *assessment);

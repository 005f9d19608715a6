// The units that fight on the combat results table, and how they wear down and recover.
#pragma once

#include "tables/crt_table.h"

enum {
    CRT_UNITS_MAX = 24,
    CRT_NAME_SIZE = 128,
    CRT_CADRE_CASUALTIES = 5,
    CRT_ELIMINATED_CASUALTIES = 7,
    CRT_DISRUPTIONS_MAX = 99,
    CRT_UNIT_SHIFT_MAX = 24,
    CRT_LEADERSHIP_MAX = CRT_QUALITY_COUNT - 1,
};

// The first four are infantry for combined arms.
typedef enum {
    CRT_INFANTRY,
    CRT_MOUNTAIN,
    CRT_JAEGER,
    CRT_PANZERGRENADIER,
    CRT_TANK,
    CRT_ANTITANK,
    CRT_ARTILLERY,
    CRT_TYPE_COUNT,
} CrtType;

typedef enum {
    CRT_NATION_NONE,
    CRT_GERMAN,
    CRT_WESTERN_ALLIED,
    CRT_JAPANESE,
    CRT_RUSSIAN,
    CRT_ITALIAN,
    CRT_NATION_COUNT,
} CrtNation;

typedef enum { CRT_REGULAR, CRT_ELITE, CRT_SECOND_LINE, CRT_GRADE_COUNT } CrtGrade;

// An idle unit is elsewhere in the line: it neither fights nor recovers.
typedef enum { CRT_FIGHTING, CRT_RESERVE, CRT_IDLE, CRT_DUTY_COUNT } CrtDuty;

typedef enum { CRT_FIT, CRT_CADRE, CRT_ELIMINATED } CrtCondition;

typedef struct {
    char name[CRT_NAME_SIZE];
    Decimal power; // above zero
    CrtType type;
    CrtNation nation;
    CrtQuality quality; // counts only without a nation
    CrtGrade grade;
    int leadership; // qualities better, or worse if negative
    int shift;      // its own shifts for leadership, formation or organisation; above 0 favours it
    int casualties, disruptions;
    bool out_of_range; // of its headquarters; counts in attack
    bool entrenched;   // counts in defence
    CrtDuty duty;
    bool fought;     // this turn, so the turn is not a full one in reserve
    bool retreating; // by its last result
} CrtUnit;

typedef struct {
    CrtUnit units[CRT_UNITS_MAX];
    int count;
} CrtForce;

// Fresh, nameless infantry of quality C.
CrtUnit crt_unit_new(Decimal power);
CrtQuality crt_unit_quality(const CrtUnit *unit);
CrtCondition crt_unit_condition(const CrtUnit *unit);
bool crt_unit_fights(const CrtUnit *unit);
// What a cell's loss comes to for this unit: the Japanese take each d as a c.
CrtLoss crt_unit_loss(const CrtUnit *unit, CrtLoss printed);
// `loss` is from crt_unit_loss().
void crt_unit_suffer(CrtUnit *unit, CrtLoss loss);
// Replaces one casualty. False if the unit has none, or is eliminated.
bool crt_unit_replace(CrtUnit *unit);
// True if the unit spent the whole turn in reserve and so shed a disruption.
bool crt_unit_end_turn(CrtUnit *unit);

// The index of the first unit that fights, or -1.
int crt_force_leader(const CrtForce *force);

// What a column of the combat results table does to each unit: one roll's result, and the odds.
#pragma once

#include "tables/crt.h"

typedef struct {
    const CrtCell *cell; // NULL if the unit did not fight; lives as long as the table
    CrtQuality quality;  // of the table that it read
    CrtLoss loss;        // what the cell comes to for this unit
} CrtUnitResult;

typedef struct {
    bool overrun;
    int roll;                                       // unless it is an overrun
    CrtUnitResult units[SIDE_COUNT][CRT_UNITS_MAX]; // parallel to the forces
    bool reconstructed;                             // any of the cells is
    bool applies; // any of them is of c, d and r rather than foreign
} CrtResult;

typedef struct {
    double retreat;                 // the chance that any of the side's units retreats
    double casualty;                // the chance that any takes a casualty
    double casualties, disruptions; // expected, for the average unit
} CrtSideOdds;

typedef struct {
    CrtSideOdds sides[SIDE_COUNT];
    double retreats_alone[SIDE_COUNT];
    bool reconstructed; // any of the cells that could be rolled is
    bool foreign;       // any of them has a code that these figures cannot count
} CrtOdds;

// `roll` is a total that the table's dice can show.
CrtResult crt_resolve(const CrtTable *table, const CrtCombat *combat, int column, int roll);
// For a combat whose assessment allows it.
CrtResult crt_overrun(const CrtCombat *combat);
void crt_apply(CrtCombat *combat, const CrtResult *result);

// Each side has a unit that fights.
CrtOdds crt_odds(const CrtTable *table, const CrtCombat *combat, int column);

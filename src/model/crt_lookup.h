// One combat on a results table: the column that the forces reach, and what each roll gives there.
#pragma once

#include "model/forces.h"
#include "model/results_table.h"

typedef struct {
    const ResultsTable *table;
    CrtTable *rolled; // with the dice in use, and the modifier built in
    bool dice_are_unsure;
    int modifier, own_modifier; // in all, and apart from the ticked options
    bool ticked[RESULTS_OPTIONS_MAX];
    bool assessed; // each side has a unit that fights
    // Its `shifts` leave out the ticked options, but its `net_shift` counts them.
    CrtAssessment assessment;
} CrtLookup;

CrtLookup crt_lookup_new(const ResultsTable *table, const CrtTableUse *use,
                         const CrtCombat *combat);
void crt_lookup_clear(CrtLookup *lookup);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(CrtLookup, crt_lookup_clear)

typedef struct {
    const CrtCell *cells[SIDE_COUNT];
    double chance;
} ResultChance;

// Each different result in the column, in the order of the rolls, for units of these qualities.
// With a `side` that is not SIDE_NONE, only its own line tells results apart.
GArray *crt_lookup_chances(const CrtLookup *lookup, const CrtQuality qualities[SIDE_COUNT],
                           Side side);

bool crt_use_is_ticked(const CrtTableUse *use, const char *name);
// Ticks just the options that `ticked` marks.
void crt_use_set_ticked(CrtTableUse *use, const ResultsTable *table, const bool *ticked);
// Takes away all that only Erwin's rules give a meaning to.
void crt_combat_make_plain(CrtCombat *combat);

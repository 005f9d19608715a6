// The combat results table in words, for its command and its panel alike. Every result is the
// caller's to g_free.
#pragma once

#include "model/crt_lookup.h"
#include "tables/crt_result.h"

// A column's label, or the odds of an unseen one.
char *crt_rung_text(const ResultsTable *table, int rung);
// "3L", "2R" or "no shift"
char *crt_columns_text(int columns);
// "Hills 3L"
char *crt_shift_text(const CrtShift *shift);
// "River 1L" or "Night -1"
char *crt_option_text(const TableOption *option);

typedef struct {
    char *text;
    int columns, modifier; // both 0 for a shift that is cancelled
} Reason;

// Of Reason: each shift and modifier.
GArray *crt_reasons(const CrtLookup *lookup);
// Why the dice in use may be the wrong ones, as for a Problem; or NULL.
char *crt_dice_doubt(const CrtLookup *lookup);
// "4 columns of differences, from -1 to +2, and rolls from 1 to 6."
char *crt_table_summary(const ResultsTable *table);
// "DR", or "c2d/-" where each side has a line
char *crt_chance_code(const CrtLookup *lookup, const ResultChance *result);
// "c2d", with a star if it is reconstructed
char *crt_cell_code(const CrtCell *cell);
// "1 casualty and 2 disruptions", or a code with what the legend says of it
char *crt_cell_meaning(const ResultsTable *table, const CrtCell *cell);
// Says how much of the table is reconstructed; NULL if none is.
char *crt_table_note(const CrtTable *table);

// Its own name, or "Attacker 2".
char *crt_unit_name(const CrtCombat *combat, Side side, int index);
// "2c 1d, cadre" or "fresh"
char *crt_unit_state(const CrtUnit *unit);
// "B · German infantry"
char *crt_unit_kind(const CrtUnit *unit);
// What bears on its next combat besides its wear, or NULL.
char *crt_unit_standing(const CrtUnit *unit, Side side);

// "Attack: 8 × 0.67 + 6 = 11.36, by multipliers"
char *crt_strength_text(const CrtCombat *combat, const CrtAssessment *assessment, Side side);
// "12 against 5 is 2-1, and 3L makes it 1-1"
char *crt_column_text(const CrtLookup *lookup);
// All of the above, and each shift, on a few lines.
char *crt_working_text(const CrtLookup *lookup, const CrtCombat *combat);
// "0.5 more attack power reaches 5-2."
char *crt_next_column_text(const CrtLookup *lookup);

// "A roll of 4 at 3-2" or "An overrun"
char *crt_roll_text(const CrtLookup *lookup, const CrtResult *result);
// A line for each unit that fought. `combat` is as it was before the result. If `lasting`, each
// line goes on to say what state the unit is left in.
char *crt_result_text(const ResultsTable *table, const CrtCombat *combat, const CrtResult *result,
                      bool lasting);
// Applies a result, and says what is left to do on the map: who retreats, and who is lost.
char *crt_apply_and_describe(CrtCombat *combat, const CrtResult *result);
// Ends the turn for every unit, and says which recovered.
char *crt_end_turn_and_describe(CrtCombat *combat);
// Replaces one of a unit's casualties and says so. NULL if there is none to replace.
char *crt_replace_and_describe(CrtCombat *combat, Side side, int index);

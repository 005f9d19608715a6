// The ladder on which odds are rounded down and shifted, and the multipliers that match it.
//
// A rung from 0 to column_count - 1 is that column of the table. Unseen rungs run on past both
// ends: …5-1, 6-1, 8-1, 10-1, 12-1, 16-1, each sixteen times the one twelve before.
#pragma once

#include "tables/crt_table.h"

// Any two forces within the limits of crt_unit.h stand on a rung this near the table.
enum { CRT_LADDER_REACH = 900 };

// The highest rung that is no more than `ratio`.
int crt_ladder_rung(const CrtTable *table, const CrtRatio *ratio);
// `rung` is within CRT_LADDER_REACH of 0.
CrtRatio crt_ladder_ratio(const CrtTable *table, int rung);
// The column nearest to a rung.
int crt_ladder_column(const CrtTable *table, int rung);

// What a unit's power is multiplied by in place of `shifts`, which favour it if above zero.
Decimal crt_multiplier(int shifts);

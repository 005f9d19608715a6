#include "tables/crt_ladder.h"

#include <stdlib.h>

// Twelve steps along the standard ladder multiply the odds by sixteen.
enum { CYCLE = 12, CYCLE_FACTOR = 16 };

static const int CYCLE_QUARTERS[CYCLE] = {4, 5, 6, 8, 10, 12, 16, 20, 24, 32, 40, 48};
// Erwin's figures for 0 to 12 shifts against, in ten-thousandths. They are not exact reciprocals.
static const int AGAINST[CYCLE + 1] = {10000, 8000, 6700, 5000, 4000, 3300, 2500,
                                       2000,  1700, 1250, 1000, 800,  625};

static Decimal repeated(Decimal value, Decimal factor, int times) {
    for (int i = 0; i < times; i++) {
        value = decimal_multiply(factor, value);
    }
    return value;
}

Decimal crt_multiplier(int shifts) {
    const int steps = abs(shifts);
    if (shifts < 0) {
        return repeated(decimal_of(AGAINST[steps % CYCLE], 4), decimal_of(AGAINST[CYCLE], 4),
                        steps / CYCLE);
    }
    return repeated(decimal_of(CYCLE_QUARTERS[steps % CYCLE] * 25, 2), decimal_of(CYCLE_FACTOR, 0),
                    steps / CYCLE);
}

// The ratio `step` places right of 1-1 on the standard ladder, in lowest whole terms.
static CrtRatio standard_ratio(int step) {
    const int steps = abs(step);
    const int quarters = CYCLE_QUARTERS[steps % CYCLE];
    const int parts = steps >= CYCLE || quarters % 4 == 0 ? 1 : quarters % 2 == 0 ? 2 : 4;
    const Decimal less = decimal_of(parts, 0);
    const Decimal more = decimal_multiply(less, crt_multiplier(steps));
    return step < 0 ? (CrtRatio){less, more} : (CrtRatio){more, less};
}

static int compare_with_step(const CrtRatio *ratio, int step) {
    const CrtRatio standard = standard_ratio(step);
    return crt_ratio_compare(ratio, &standard);
}

// The highest step of the standard ladder that is no more than `ratio`.
static int standard_step(const CrtRatio *ratio) {
    int step = 0;
    while (step > -CRT_LADDER_REACH && compare_with_step(ratio, step) < 0) {
        step -= CYCLE;
    }
    while (step < CRT_LADDER_REACH && compare_with_step(ratio, step + CYCLE) >= 0) {
        step += CYCLE;
    }
    for (int i = 1; i < CYCLE && compare_with_step(ratio, step + 1) >= 0; i++) {
        step++;
    }
    return step;
}

// The standard steps that continue a table to the left and to the right.
static int step_before(const CrtTable *table) {
    const int step = standard_step(&table->columns[0]);
    return compare_with_step(&table->columns[0], step) == 0 ? step - 1 : step;
}

static int step_after(const CrtTable *table) {
    return standard_step(&table->columns[table->column_count - 1]) + 1;
}

int crt_ladder_rung(const CrtTable *table, const CrtRatio *ratio) {
    int reached = 0;
    while (reached < table->column_count &&
           crt_ratio_compare(ratio, &table->columns[reached]) >= 0) {
        reached++;
    }
    if (reached == 0) {
        return standard_step(ratio) - step_before(table) - 1;
    }
    if (reached == table->column_count) {
        return reached + standard_step(ratio) - step_after(table);
    }
    return reached - 1;
}

CrtRatio crt_ladder_ratio(const CrtTable *table, int rung) {
    if (rung < 0) {
        return standard_ratio(step_before(table) + rung + 1);
    }
    if (rung >= table->column_count) {
        return standard_ratio(step_after(table) + rung - table->column_count);
    }
    return table->columns[rung];
}

int crt_ladder_column(const CrtTable *table, int rung) {
    return rung < 0 ? 0 : rung >= table->column_count ? table->column_count - 1 : rung;
}

#include "tables/crt_result.h"

#include <stddef.h>

static const CrtCell OVERRUN_CELLS[SIDE_COUNT] = {
    [CRT_ATTACKER] = {.code = "-"},
    [CRT_DEFENDER] = {.code = "c2dr", .loss = {1, 2, true}},
};

// Without a table, reads an overrun.
static CrtResult read_cells(const CrtTable *table, const CrtCombat *combat, int column, int roll) {
    CrtResult result = {.overrun = table == NULL, .roll = roll};
    for (Side side = SIDE_A; side < SIDE_COUNT; side++) {
        for (int i = 0; i < combat->forces[side].count; i++) {
            const CrtUnit *unit = &combat->forces[side].units[i];
            if (!crt_unit_fights(unit)) {
                continue;
            }
            CrtQuality quality = crt_unit_quality(unit);
            const CrtCell *cell = &OVERRUN_CELLS[side];
            if (table) {
                quality = crt_table_quality(table, quality);
                cell = crt_table_cell(table, (CrtPlace){quality, roll, side, column});
            }
            result.units[side][i] = (CrtUnitResult){cell, quality, crt_unit_loss(unit, cell->loss)};
            result.reconstructed |= cell->reconstructed;
            result.applies |= !cell->foreign;
        }
    }
    return result;
}

CrtResult crt_resolve(const CrtTable *table, const CrtCombat *combat, int column, int roll) {
    return read_cells(table, combat, column, roll);
}

CrtResult crt_overrun(const CrtCombat *combat) {
    return read_cells(NULL, combat, 0, 0);
}

void crt_apply(CrtCombat *combat, const CrtResult *result) {
    for (Side side = SIDE_A; side < SIDE_COUNT; side++) {
        for (int i = 0; i < combat->forces[side].count; i++) {
            if (result->units[side][i].cell) {
                crt_unit_suffer(&combat->forces[side].units[i], result->units[side][i].loss);
            }
        }
    }
}

// Adds one side's part of a result to the odds. True if any of its units retreats.
static bool count_side(const CrtResult *result, Side side, double chance, CrtOdds *odds) {
    CrtLoss sum = {0};
    int units = 0;
    for (int i = 0; i < CRT_UNITS_MAX; i++) {
        const CrtUnitResult *unit = &result->units[side][i];
        if (unit->cell) {
            units++;
            sum.casualties += unit->loss.casualties;
            sum.disruptions += unit->loss.disruptions;
            sum.retreat |= unit->loss.retreat;
            odds->foreign |= unit->cell->foreign;
        }
    }
    CrtSideOdds *own = &odds->sides[side];
    own->retreat += sum.retreat ? chance : 0;
    own->casualty += sum.casualties > 0 ? chance : 0;
    own->casualties += chance * sum.casualties / units;
    own->disruptions += chance * sum.disruptions / units;
    return sum.retreat;
}

CrtOdds crt_odds(const CrtTable *table, const CrtCombat *combat, int column) {
    CrtOdds odds = {0};
    for (int roll = crt_dice_lowest(table->dice); roll <= crt_dice_highest(table->dice); roll++) {
        const CrtResult result = crt_resolve(table, combat, column, roll);
        const double chance = crt_dice_chance(table->dice, roll);
        const bool attacker_retreats = count_side(&result, CRT_ATTACKER, chance, &odds);
        const bool defender_retreats = count_side(&result, CRT_DEFENDER, chance, &odds);
        if (attacker_retreats != defender_retreats) {
            odds.retreats_alone[attacker_retreats ? CRT_ATTACKER : CRT_DEFENDER] += chance;
        }
        odds.reconstructed |= result.reconstructed;
    }
    return odds;
}

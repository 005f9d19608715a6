#include "tables/crt.h"

#include <stdlib.h>

enum {
    ENTRENCHED_SHIFT = 3,
    OUT_OF_RANGE_SHIFT = 3,
    OPEN_ARMS_SHIFT = 3,
    CLOSE_ARMS_SHIFT = 2,
    CLOSE_INFANTRY_PER_TANK = 3,
    OVERRUN_ODDS = 5,
};

// The shifts that can differ between the units of a side.
typedef enum { OWN_POSITION, OWN_WEAR, OWN_SHIFT, OWN_COUNT } OwnShift;

// Columns to the left.
static int terrain_shift(CrtTerrain terrain) {
    static const int SHIFTS[CRT_TERRAIN_COUNT] = {
        [CRT_LIGHT_FOREST] = 2, [CRT_MEDIUM_FOREST] = 4, [CRT_HEAVY_FOREST] = 6,
        [CRT_HILLS] = 3,        [CRT_MOUNTAINS] = 6,     [CRT_CITY] = 6,
    };
    return SHIFTS[terrain];
}

static void add_shift(CrtAssessment *assessment, CrtShift shift) {
    if (shift.columns != 0) {
        assessment->shifts[assessment->shift_count++] = shift;
        assessment->net_shift += shift.cancelled ? 0 : shift.columns;
    }
}

static int works_shift(const CrtSituation *situation, const CrtUnit *unit) {
    if (situation->works == CRT_FORTIFIED) {
        return CRT_FORTIFIED_SHIFT + situation->extra_fortified;
    }
    return situation->works == CRT_ENTRENCHED || unit->entrenched ? ENTRENCHED_SHIFT : 0;
}

static CrtReason works_reason(const CrtSituation *situation) {
    return situation->works == CRT_FORTIFIED ? CRT_FOR_FORTIFIED : CRT_FOR_ENTRENCHED;
}

// Above zero favours the unit.
static int own_shift(const CrtSituation *situation, Side side, const CrtUnit *unit, OwnShift kind) {
    if (kind == OWN_WEAR) {
        return -(unit->casualties + unit->disruptions);
    }
    if (kind == OWN_SHIFT) {
        return unit->shift;
    }
    if (side == CRT_ATTACKER) {
        return situation->out_of_range || unit->out_of_range ? -OUT_OF_RANGE_SHIFT : 0;
    }
    return situation->meeting ? 0 : works_shift(situation, unit);
}

static const CrtUnit *leader_of(const CrtCombat *combat, Side side) {
    return &combat->forces[side].units[crt_force_leader(&combat->forces[side])];
}

static bool units_differ(const CrtCombat *combat, Side side, OwnShift kind) {
    const CrtForce *force = &combat->forces[side];
    const int first = own_shift(&combat->situation, side, leader_of(combat, side), kind);
    for (int i = 0; i < force->count; i++) {
        const CrtUnit *unit = &force->units[i];
        if (crt_unit_fights(unit) && own_shift(&combat->situation, side, unit, kind) != first) {
            return true;
        }
    }
    return false;
}

static void add_own_shift(const CrtCombat *combat, Side side, OwnShift kind,
                          CrtAssessment *assessment) {
    const int favour = own_shift(&combat->situation, side, leader_of(combat, side), kind);
    const CrtReason position =
        side == CRT_ATTACKER ? CRT_FOR_OUT_OF_RANGE : works_reason(&combat->situation);
    const CrtReason reasons[OWN_COUNT] = {position, CRT_FOR_WEAR, CRT_FOR_UNIT_SHIFT};
    add_shift(assessment, (CrtShift){.reason = reasons[kind],
                                     .side = side,
                                     .columns = side == CRT_ATTACKER ? favour : -favour});
}

// What all of a side's units share shifts the column; the rest multiplies each unit's power.
static void weigh_side(const CrtCombat *combat, Side side, CrtAssessment *assessment) {
    CrtStrength *strength = &assessment->strengths[side];
    strength->method = combat->situation.multipliers ? CRT_BY_CHOSEN_MULTIPLIERS : CRT_BY_SHIFTS;
    bool multiplied[OWN_COUNT];
    for (OwnShift kind = 0; kind < OWN_COUNT; kind++) {
        multiplied[kind] = units_differ(combat, side, kind);
        strength->method = multiplied[kind] ? CRT_BY_REQUIRED_MULTIPLIERS : strength->method;
    }
    multiplied[OWN_WEAR] = strength->method != CRT_BY_SHIFTS;

    for (OwnShift kind = 0; kind < OWN_COUNT; kind++) {
        if (!multiplied[kind]) {
            add_own_shift(combat, side, kind, assessment);
        }
    }
    const CrtForce *force = &combat->forces[side];
    for (int i = 0; i < force->count; i++) {
        const CrtUnit *unit = &force->units[i];
        if (!crt_unit_fights(unit)) {
            continue;
        }
        for (OwnShift kind = 0; kind < OWN_COUNT; kind++) {
            strength->unit_shifts[i] +=
                multiplied[kind] ? own_shift(&combat->situation, side, unit, kind) : 0;
        }
        const Decimal multiplier = crt_multiplier(strength->unit_shifts[i]);
        strength->total = decimal_add(strength->total, decimal_multiply(unit->power, multiplier));
    }
}

static void add_cancelled_works(const CrtCombat *combat, CrtAssessment *assessment) {
    const CrtForce *defence = &combat->forces[CRT_DEFENDER];
    int most = 0;
    for (int i = 0; i < defence->count; i++) {
        const int shift = works_shift(&combat->situation, &defence->units[i]);
        most = crt_unit_fights(&defence->units[i]) && shift > most ? shift : most;
    }
    add_shift(assessment, (CrtShift){.reason = works_reason(&combat->situation),
                                     .columns = -most,
                                     .cancelled = true});
}

// The printed power of the fighting units whose type is from `first` to `last`.
static Decimal power_of_types(const CrtForce *force, CrtType first, CrtType last) {
    Decimal power = {0};
    for (int i = 0; i < force->count; i++) {
        const CrtUnit *unit = &force->units[i];
        if (crt_unit_fights(unit) && unit->type >= first && unit->type <= last) {
            power = decimal_add(power, unit->power);
        }
    }
    return power;
}

static bool ground_is_close(const CrtSituation *situation) {
    for (CrtTerrain terrain = 0; terrain < CRT_TERRAIN_COUNT; terrain++) {
        if (terrain != CRT_FLAT && situation->terrain[terrain]) {
            return true;
        }
    }
    return false;
}

static CrtShift tank_shift(const CrtCombat *combat) {
    const CrtForce *attack = &combat->forces[CRT_ATTACKER];
    const Decimal tanks = power_of_types(attack, CRT_TANK, CRT_TANK);
    const Decimal infantry = power_of_types(attack, CRT_INFANTRY, CRT_PANZERGRENADIER);
    const bool close = ground_is_close(&combat->situation);
    const Decimal escort =
        decimal_multiply(decimal_of(close ? CLOSE_INFANTRY_PER_TANK : 1, 0), tanks);
    const bool flat = !close && combat->situation.terrain[CRT_FLAT];
    if (decimal_is_zero(tanks) || (!flat && decimal_compare(infantry, escort) < 0)) {
        return (CrtShift){0};
    }
    const Decimal guns = power_of_types(&combat->forces[CRT_DEFENDER], CRT_TANK, CRT_ANTITANK);
    return (CrtShift){
        .reason = flat    ? CRT_FOR_TANKS_ON_FLAT
                  : close ? CRT_FOR_COMBINED_CLOSE
                          : CRT_FOR_COMBINED_OPEN,
        .columns = close ? CLOSE_ARMS_SHIFT : OPEN_ARMS_SHIFT,
        .cancelled = combat->situation.antitank || !decimal_is_zero(guns),
    };
}

static bool reaches_overrun(const CrtTable *table, int rung) {
    const CrtRatio odds = {decimal_of(OVERRUN_ODDS, 0), decimal_of(1, 0)};
    const int nearest = crt_ladder_rung(table, &odds);
    const CrtRatio ratio = crt_ladder_ratio(table, nearest);
    return rung >= nearest + (crt_ratio_compare(&ratio, &odds) < 0);
}

static Decimal power_to_next(const CrtTable *table, const CrtAssessment *assessment) {
    const int rung = assessment->column + 1 - assessment->net_shift;
    // Further off, the power needed would not fit in a Decimal.
    if (assessment->column + 1 == table->column_count || abs(rung) > CRT_LADDER_REACH / 2) {
        return (Decimal){0};
    }
    const CrtRatio next = crt_ladder_ratio(table, rung);
    const Decimal wanted = decimal_multiply(next.attack, assessment->strengths[CRT_DEFENDER].total);
    const Decimal held = decimal_multiply(next.defence, assessment->strengths[CRT_ATTACKER].total);
    return decimal_divide_up(decimal_subtract(wanted, held), next.defence);
}

bool crt_assess(const CrtTable *table, const CrtCombat *combat, CrtAssessment *assessment) {
    *assessment = (CrtAssessment){0};
    if (crt_force_leader(&combat->forces[CRT_ATTACKER]) < 0 ||
        crt_force_leader(&combat->forces[CRT_DEFENDER]) < 0) {
        return false;
    }
    const CrtSituation *situation = &combat->situation;
    for (CrtTerrain terrain = 0; terrain < CRT_TERRAIN_COUNT; terrain++) {
        const int columns = situation->terrain[terrain] ? -terrain_shift(terrain) : 0;
        add_shift(assessment,
                  (CrtShift){.reason = CRT_FOR_TERRAIN, .terrain = terrain, .columns = columns});
    }
    if (situation->meeting) {
        add_cancelled_works(combat, assessment);
    }
    weigh_side(combat, CRT_DEFENDER, assessment);
    weigh_side(combat, CRT_ATTACKER, assessment);
    add_shift(assessment, tank_shift(combat));
    add_shift(assessment, (CrtShift){.reason = CRT_FOR_LEADERSHIP, .columns = situation->shift});

    const CrtRatio odds = {assessment->strengths[CRT_ATTACKER].total,
                           assessment->strengths[CRT_DEFENDER].total};
    assessment->start_rung = crt_ladder_rung(table, &odds);
    const int rung = assessment->start_rung + assessment->net_shift;
    assessment->column = crt_ladder_column(table, rung);
    assessment->may_overrun = reaches_overrun(table, rung);
    assessment->power_to_next = power_to_next(table, assessment);
    return true;
}

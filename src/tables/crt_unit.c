#include "tables/crt_unit.h"

static int at_most(int value, int limit) {
    return value < limit ? value : limit;
}

CrtUnit crt_unit_new(Decimal power) {
    return (CrtUnit){.power = power, .quality = CRT_QUALITY_C};
}

CrtQuality crt_unit_quality(const CrtUnit *unit) {
    static const CrtQuality NATIONAL[CRT_NATION_COUNT] = {
        [CRT_GERMAN] = CRT_QUALITY_B,   [CRT_WESTERN_ALLIED] = CRT_QUALITY_C,
        [CRT_JAPANESE] = CRT_QUALITY_C, [CRT_RUSSIAN] = CRT_QUALITY_D,
        [CRT_ITALIAN] = CRT_QUALITY_D,
    };
    const CrtQuality base =
        unit->nation == CRT_NATION_NONE ? unit->quality : NATIONAL[unit->nation];
    const int moved = (int)base - (unit->grade == CRT_ELITE) + (unit->grade == CRT_SECOND_LINE) -
                      unit->leadership;
    return moved < 0 ? CRT_QUALITY_A : (CrtQuality)at_most(moved, CRT_QUALITY_E);
}

CrtCondition crt_unit_condition(const CrtUnit *unit) {
    if (unit->casualties >= CRT_ELIMINATED_CASUALTIES) {
        return CRT_ELIMINATED;
    }
    return unit->casualties >= CRT_CADRE_CASUALTIES ? CRT_CADRE : CRT_FIT;
}

bool crt_unit_fights(const CrtUnit *unit) {
    return unit->duty == CRT_FIGHTING && crt_unit_condition(unit) != CRT_ELIMINATED;
}

CrtLoss crt_unit_loss(const CrtUnit *unit, CrtLoss printed) {
    if (unit->nation == CRT_JAPANESE) {
        return (CrtLoss){printed.casualties + printed.disruptions, 0, printed.retreat};
    }
    return printed;
}

void crt_unit_suffer(CrtUnit *unit, CrtLoss loss) {
    unit->casualties = at_most(unit->casualties + loss.casualties, CRT_ELIMINATED_CASUALTIES);
    unit->disruptions = at_most(unit->disruptions + loss.disruptions, CRT_DISRUPTIONS_MAX);
    unit->retreating = loss.retreat && crt_unit_condition(unit) != CRT_ELIMINATED;
    unit->fought = true;
}

bool crt_unit_replace(CrtUnit *unit) {
    if (unit->casualties == 0 || crt_unit_condition(unit) == CRT_ELIMINATED) {
        return false;
    }
    unit->casualties--;
    return true;
}

bool crt_unit_end_turn(CrtUnit *unit) {
    const bool recovers = unit->duty == CRT_RESERVE && !unit->fought && unit->disruptions > 0 &&
                          crt_unit_condition(unit) != CRT_ELIMINATED;
    unit->disruptions -= recovers;
    unit->fought = false;
    unit->retreating = false;
    return recovers;
}

int crt_force_leader(const CrtForce *force) {
    for (int i = 0; i < force->count; i++) {
        if (crt_unit_fights(&force->units[i])) {
            return i;
        }
    }
    return -1;
}

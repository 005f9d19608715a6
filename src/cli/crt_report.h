// What `symbiloc crt` prints about a combat.
#pragma once

#include "cli/command.h"
#include "model/crt_lookup.h"
#include "tables/crt_result.h"

typedef struct {
    const CrtLookup *lookup;
    const CrtCombat *combat; // before the result
    CrtResult result;
} CrtFight;

void crt_report_json(const Call *call, const CrtFight *fight);
void crt_report_text(const Call *call, const CrtFight *fight);
// Adds `units`: every unit's state, and its part in `result` unless that is NULL.
void crt_report_add_units(cJSON *json, const CrtCombat *combat, const CrtResult *result);

#include "cli/crt_report.h"

#include "cli/report.h"
#include "cli/table_flags.h"
#include "model/table_terms.h"
#include "words/crt_words.h"

static void add_rung(cJSON *json, const char *key, const CrtFight *fight, int rung) {
    g_autofree char *text = crt_rung_text(fight->lookup->table, rung);
    json_add_string(json, key, text);
}

// For the unit that leads each side.
static GArray *list_chances(const CrtFight *fight) {
    CrtQuality qualities[SIDE_COUNT];
    for (Side side = SIDE_A; side < SIDE_COUNT; side++) {
        const CrtForce *force = &fight->combat->forces[side];
        qualities[side] = crt_unit_quality(&force->units[crt_force_leader(force)]);
    }
    return crt_lookup_chances(fight->lookup, qualities, SIDE_NONE);
}

static void add_results(cJSON *json, const CrtFight *fight) {
    g_autoptr(GArray) chances = list_chances(fight);
    cJSON *results = cJSON_AddArrayToObject(json, "results");
    for (guint i = 0; i < chances->len; i++) {
        const ResultChance *result = &g_array_index(chances, ResultChance, i);
        g_autofree char *code = crt_chance_code(fight->lookup, result);
        cJSON *item = cJSON_CreateObject();
        json_add_string(item, "result", code);
        json_add_number(item, "chance", result->chance);
        cJSON_AddItemToArray(results, item);
    }
}

static void print_results(const CrtFight *fight, bool reconstructed) {
    g_autoptr(GArray) chances = list_chances(fight);
    g_autofree char *headings =
        g_strconcat(fight->lookup->rolled->one_line ? "Result" : "Attacker/defender",
                    reconstructed ? "*" : "", "|>Chance", NULL);
    g_autoptr(Report) report = report_new(headings);
    for (guint i = 0; i < chances->len; i++) {
        const ResultChance *result = &g_array_index(chances, ResultChance, i);
        g_autofree char *code =
            fight->lookup->rolled->one_line
                ? crt_cell_meaning(fight->lookup->table, result->cells[CRT_ATTACKER])
                : crt_chance_code(fight->lookup, result);
        report_text(report, code);
        report_percent(report, result->chance);
    }
    report_print(report);
}

static cJSON *unit_json(const CrtCombat *combat, Side side, int index, const CrtResult *result) {
    CrtUnit unit = combat->forces[side].units[index];
    g_autofree char *name = crt_unit_name(combat, side, index);
    cJSON *json = cJSON_CreateObject();
    json_add_string(json, "side", CRT_SIDES.keys[side]);
    json_add_string(json, "name", name);
    json_add_string(json, "quality", CRT_QUALITIES.keys[crt_unit_quality(&unit)]);
    const CrtUnitResult *own = result ? &result->units[side][index] : NULL;
    if (own && own->cell) {
        crt_unit_suffer(&unit, own->loss);
        json_add_string(json, "result", own->cell->code);
        cJSON_AddBoolToObject(json, "reconstructed", own->cell->reconstructed);
        cJSON_AddBoolToObject(json, "retreats", unit.retreating);
    }
    json_add_number(json, "casualties", unit.casualties);
    json_add_number(json, "disruptions", unit.disruptions);
    json_add_string(json, "condition", CRT_CONDITIONS.keys[crt_unit_condition(&unit)]);
    return json;
}

void crt_report_add_units(cJSON *json, const CrtCombat *combat, const CrtResult *result) {
    cJSON *units = cJSON_AddArrayToObject(json, "units");
    for (Side side = SIDE_A; side < SIDE_COUNT; side++) {
        for (int i = 0; i < combat->forces[side].count; i++) {
            cJSON_AddItemToArray(units, unit_json(combat, side, i, result));
        }
    }
}

static void add_working(cJSON *json, const CrtFight *fight) {
    const CrtAssessment *assessment = &fight->lookup->assessment;
    cJSON *powers = cJSON_AddObjectToObject(json, "power");
    cJSON *methods = cJSON_AddObjectToObject(json, "method");
    for (Side side = SIDE_A; side < SIDE_COUNT; side++) {
        const CrtStrength *strength = &assessment->strengths[side];
        json_add_decimal(powers, CRT_SIDES.keys[side], strength->total);
        json_add_string(methods, CRT_SIDES.keys[side],
                        strength->method == CRT_BY_SHIFTS ? "shifts" : "multipliers");
    }
    add_rung(json, "start_column", fight, assessment->start_rung);
    json_add_number(json, "shift", assessment->net_shift);
    cJSON *shifts = cJSON_AddArrayToObject(json, "shifts");
    g_autoptr(GArray) reasons = crt_reasons(fight->lookup);
    for (guint i = 0; i < reasons->len; i++) {
        const Reason *reason = &g_array_index(reasons, Reason, i);
        if (reason->columns != 0 || reason->modifier == 0) {
            cJSON *item = cJSON_CreateObject();
            json_add_string(item, "reason", reason->text);
            json_add_number(item, "columns", reason->columns);
            cJSON_AddItemToArray(shifts, item);
        }
    }
    if (decimal_is_zero(assessment->power_to_next)) {
        cJSON_AddNullToObject(json, "power_to_next_column");
    } else {
        json_add_decimal(json, "power_to_next_column", assessment->power_to_next);
    }
}

static void add_odds(cJSON *json, const CrtOdds *odds) {
    if (odds->foreign) {
        cJSON_AddNullToObject(json, "odds");
        return;
    }
    cJSON *sides = cJSON_AddObjectToObject(json, "odds");
    for (Side side = SIDE_A; side < SIDE_COUNT; side++) {
        cJSON *own = cJSON_AddObjectToObject(sides, CRT_SIDES.keys[side]);
        json_add_number(own, "retreat", odds->sides[side].retreat);
        json_add_number(own, "expected_casualties", odds->sides[side].casualties);
        json_add_number(own, "expected_disruptions", odds->sides[side].disruptions);
    }
    cJSON_AddBoolToObject(sides, "reconstructed", odds->reconstructed);
}

void crt_report_json(const Call *call, const CrtFight *fight) {
    const CrtResult *result = &fight->result;
    g_autoptr(cJSON) json = cJSON_CreateObject();
    add_rung(json, "column", fight, fight->lookup->assessment.column);
    for (Side side = SIDE_A; side < SIDE_COUNT; side++) {
        const int leader = crt_force_leader(&fight->combat->forces[side]);
        json_add_string(json, CRT_SIDES.keys[side], result->units[side][leader].cell->code);
    }
    cJSON_AddBoolToObject(json, "reconstructed", result->reconstructed);
    cJSON_AddItemToObject(json, "die",
                          result->overrun ? cJSON_CreateNull() : json_number(result->roll));
    cJSON_AddItemToObject(json, "row",
                          result->overrun ? cJSON_CreateNull()
                                          : json_number(result->roll + fight->lookup->modifier));
    g_autofree char *dice = crt_dice_text(fight->lookup->rolled->dice);
    json_add_string(json, "dice", dice);
    json_add_number(json, "drm", fight->lookup->modifier);
    cJSON_AddBoolToObject(json, "may_overrun", fight->lookup->assessment.may_overrun);
    cJSON_AddBoolToObject(json, "overrun", result->overrun);
    add_working(json, fight);
    const CrtOdds odds =
        crt_odds(fight->lookup->rolled, fight->combat, fight->lookup->assessment.column);
    add_odds(json, &odds);
    add_results(json, fight);
    crt_report_add_units(json, fight->combat, result);
    if (!result->overrun && !call_has(call, "die")) {
        json_add_seed(json, "seed", call->seed);
    }
    report_json(json);
}

static void print_odds(const CrtOdds *odds) {
    g_autoptr(Report) report =
        report_new(odds->reconstructed ? "Odds*|>Retreats|>Expected c|>Expected d"
                                       : "Odds|>Retreats|>Expected c|>Expected d");
    for (Side side = SIDE_A; side < SIDE_COUNT; side++) {
        report_text(report, CRT_SIDES.labels[side]);
        report_percent(report, odds->sides[side].retreat);
        report_number(report, odds->sides[side].casualties, 2);
        report_number(report, odds->sides[side].disruptions, 2);
    }
    report_print(report);
}

// False for a bare look-up, in which the state that units are left in would repeat the result.
static bool is_tracked(const Call *call, const CrtCombat *combat) {
    bool tracked = call_has(call, "forces") || call_has(call, "save");
    for (Side side = SIDE_A; side < SIDE_COUNT; side++) {
        const CrtForce *force = &combat->forces[side];
        tracked |= force->count > 1 || force->units[0].casualties + force->units[0].disruptions > 0;
    }
    return tracked;
}

void crt_report_text(const Call *call, const CrtFight *fight) {
    const CrtResult *result = &fight->result;
    g_autofree char *working = crt_working_text(fight->lookup, fight->combat);
    g_autofree char *heading = crt_roll_text(fight->lookup, result);
    g_autofree char *words = crt_result_text(fight->lookup->table, fight->combat, result,
                                             is_tracked(call, fight->combat));
    printf("%s\n\n%s\n%s\n\n", working, heading, words);

    const CrtOdds odds =
        crt_odds(fight->lookup->rolled, fight->combat, fight->lookup->assessment.column);
    print_results(fight, odds.reconstructed);
    if (!odds.foreign) {
        putchar('\n');
        print_odds(&odds);
    }
    g_autofree char *next = crt_next_column_text(fight->lookup);
    puts(next);
    if (fight->lookup->assessment.may_overrun && !result->overrun) {
        puts("The attacker may overrun instead of rolling: add --overrun.");
    }
    g_autofree char *note = crt_table_note(fight->lookup->table->cells);
    if (note) {
        puts(note);
    }
    if (!result->overrun && !call_has(call, "die")) {
        report_seed(call);
    }
}

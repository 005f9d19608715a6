#include "formats/tables/forces_file.h"

#include "base/input.h"
#include "base/output.h"
#include "base/same_file.h"
#include "base/text.h"
#include "formats/json.h"
#include "formats/json_fields.h"
#include "formats/tables/forces_own_keys.h"
#include "formats/tables/table_notation.h"

#include <string.h>

#define FORMAT "symbiloc-forces"

static const char *const SIDE_KEYS[SIDE_COUNT] = {"a", "b"};

// Each transfer_ function both reads and writes, so the two cannot disagree about the format.

static void transfer_name(Fields fields, char name[CRT_NAME_SIZE]) {
    const char *text = fields_text(fields, "name", name);
    if (text != name) {
        forces_set_name(name, text);
    }
}

static void transfer_unit(Fields fields, CrtUnit *unit) {
    transfer_name(fields, unit->name);
    fields_power(fields, "power", &unit->power);
    unit->type = fields_term(fields, "type", &CRT_TYPES, unit->type);
    unit->nation = fields_term(fields, "nation", &CRT_NATIONS, unit->nation);
    unit->quality = fields_term(fields, "quality", &CRT_QUALITIES, unit->quality);
    unit->grade = fields_term(fields, "grade", &CRT_GRADES, unit->grade);
    unit->duty = fields_term(fields, "duty", &CRT_DUTIES, unit->duty);
    fields_int(fields, "leadership", &unit->leadership, -CRT_LEADERSHIP_MAX, CRT_LEADERSHIP_MAX);
    fields_int(fields, "shift", &unit->shift, -CRT_UNIT_SHIFT_MAX, CRT_UNIT_SHIFT_MAX);
    fields_int(fields, "casualties", &unit->casualties, 0, CRT_ELIMINATED_CASUALTIES);
    fields_int(fields, "disruptions", &unit->disruptions, 0, CRT_DISRUPTIONS_MAX);
    fields_bool(fields, "out_of_range", &unit->out_of_range);
    fields_bool(fields, "entrenched", &unit->entrenched);
    fields_bool(fields, "fought", &unit->fought);
    fields_bool(fields, "retreating", &unit->retreating);
}

static void transfer_crt_side(Fields fields, CrtForces *crt, Side side) {
    fields_power(fields, "quick_power", &crt->quick_powers[side]);
    crt->quick_qualities[side] =
        fields_term(fields, "quick_quality", &CRT_QUALITIES, crt->quick_qualities[side]);

    CrtForce *force = &crt->combat.forces[side];
    const Fields units = fields_list(fields, "units", &force->count, CRT_UNITS_MAX);
    for (int i = 0; i < force->count; i++) {
        const Fields item = fields_item(units, i);
        if (!fields.writing) {
            force->units[i] = crt_unit_new(decimal_of(1, 0));
            fields_require(item, "power");
        }
        transfer_unit(item, &force->units[i]);
    }
}

static void transfer_situation(Fields fields, CrtSituation *situation) {
    const Fields terrain = fields_object(fields, "terrain");
    for (int i = 0; i < CRT_TERRAIN_COUNT; i++) {
        fields_bool(terrain, CRT_TERRAINS.keys[i], &situation->terrain[i]);
    }
    situation->works = fields_term(fields, "works", &CRT_WORKS, situation->works);
    fields_int(fields, "extra_fortified", &situation->extra_fortified, 0,
               CRT_FORTIFIED_SHIFT_MAX - CRT_FORTIFIED_SHIFT);
    fields_bool(fields, "meeting", &situation->meeting);
    fields_bool(fields, "out_of_range", &situation->out_of_range);
    fields_bool(fields, "antitank", &situation->antitank);
    fields_int(fields, "shift", &situation->shift, -CRT_SHIFT_MAX, CRT_SHIFT_MAX);
    fields_bool(fields, "multipliers", &situation->multipliers);
}

static char *path_from(const char *file, const char *path) {
    g_autofree char *folder = g_path_get_dirname(file);
    g_autofree char *base = g_canonicalize_filename(folder, NULL);
    return g_canonicalize_filename(path, base);
}

static void transfer_table_path(Fields fields, char path[FORCES_PATH_SIZE]) {
    const char *text = fields_text(fields, "table", path);
    if (text == path || *text == '\0') {
        return;
    }
    g_autofree char *full = path_from(fields.file, text);
    if (!g_file_test(full, G_FILE_TEST_EXISTS)) {
        g_autofree char *linked = file_follow_link(fields.file);
        g_free(full);
        full = path_from(linked, text);
    }
    if (g_strlcpy(path, full, FORCES_PATH_SIZE) >= FORCES_PATH_SIZE) {
        fields_refuse(fields, "table", "is too long a path");
    }
}

static void transfer_table_use(Fields fields, CrtTableUse *use) {
    g_autofree char *dice = use->dice.count > 0 ? crt_dice_text(use->dice) : g_strdup("");
    const char *named = fields_text(fields, "dice", dice);
    if (*named != '\0' && !notation_dice(named, &use->dice)) {
        fields_refuse(fields, "dice", "does not name dice; " DICE_ADVICE);
    }
    fields_int(fields, "drm", &use->modifier, -RESULTS_NUMBER_MAX, RESULTS_NUMBER_MAX);
    const char *ticked = fields_text(fields, "with", use->ticked);
    if (ticked != use->ticked &&
        g_strlcpy(use->ticked, ticked, sizeof use->ticked) >= sizeof use->ticked) {
        fields_refuse(fields, "with", "is too long");
    }
}

static void transfer_crt(Fields fields, CrtForces *crt) {
    fields_int(fields, "turn", &crt->turn, 1, FORCES_TALLY_MAX);
    fields_bool(fields, "quick", &crt->quick);
    transfer_table_path(fields, crt->table);
    transfer_table_use(fields, &crt->use);
    transfer_situation(fields_object(fields, "situation"), &crt->combat.situation);
    for (Side side = SIDE_A; side < SIDE_COUNT; side++) {
        transfer_crt_side(fields_object(fields, CRT_SIDES.keys[side]), crt, side);
    }
}

static void transfer_frontier(Fields fields, FrontierForces *frontier) {
    FrontierCombat *combat = &frontier->combat;
    combat->variant = fields_term(fields, "variant", &FRONTIER_VARIANTS, combat->variant);
    for (Side side = SIDE_A; side < SIDE_COUNT; side++) {
        const Fields unit = fields_object(fields, SIDE_KEYS[side]);
        transfer_name(unit, frontier->names.of[side]);
        fields_power(unit, "power", &combat->units[side].power);
        fields_bool(unit, "blocked", &combat->units[side].blocked);
        fields_int(unit, "retreats", &frontier->retreats[side], 0, FORCES_TALLY_MAX);
        fields_int(unit, "losses", &frontier->losses[side], 0, FORCES_TALLY_MAX);
    }
}

static void transfer_tabletop(Fields fields, TabletopForces *tabletop) {
    TabletopCombat *combat = &tabletop->combat;
    combat->mode = fields_term(fields, "mode", &TABLETOP_MODES, combat->mode);
    for (Side side = SIDE_A; side < SIDE_COUNT; side++) {
        const Fields stand = fields_object(fields, SIDE_KEYS[side]);
        transfer_name(stand, tabletop->names.of[side]);
        fields_int(stand, "points", &combat->stands[side].points, 0, TABLETOP_POINTS_MAX);
        fields_int(stand, "modifier", &combat->stands[side].modifier, -TABLETOP_POINTS_MAX,
                   TABLETOP_POINTS_MAX);
    }
}

static void transfer_friction_unit(Fields fields, FrictionUnit *unit) {
    fields_int(fields, "quality", &unit->quality, -FRICTION_QUALITY_MAX, FRICTION_QUALITY_MAX);
    unit->screen = fields_term(fields, "screen", &FRICTION_SCREENS, unit->screen);
    fields_int(fields, "flanks_touched", &unit->flanks_touched, 0, FRICTION_FLANKS);
    fields_bool(fields, "flanking", &unit->flanking);
    fields_bool(fields, "superior_skirmishers", &unit->superior_skirmishers);
    fields_bool(fields, "advantage", &unit->advantage);
    fields_bool(fields, "advantage_next", &unit->advantage_next);
    fields_int(fields, "fatigue", &unit->fatigue, 0, FORCES_TALLY_MAX);
    fields_int(fields, "hits", &unit->hits, 0, FORCES_TALLY_MAX);
}

static void transfer_friction(Fields fields, FrictionForces *friction) {
    fields_int(fields, "turn", &friction->turn, 1, FORCES_TALLY_MAX);
    for (Side side = SIDE_A; side < SIDE_COUNT; side++) {
        const Fields unit = fields_object(fields, SIDE_KEYS[side]);
        transfer_name(unit, friction->names.of[side]);
        transfer_friction_unit(unit, &friction->combat.units[side]);
    }
}

static void transfer_forces(Fields fields, Forces *forces) {
    const char *const *keys = COMBAT_SYSTEMS.keys;
    transfer_crt(fields_object(fields, keys[COMBAT_CRT]), &forces->crt);
    transfer_frontier(fields_object(fields, keys[COMBAT_FRONTIER]), &forces->frontier);
    transfer_tabletop(fields_object(fields, keys[COMBAT_TABLETOP]), &forces->tabletop);
    transfer_friction(fields_object(fields, keys[COMBAT_FRICTION]), &forces->friction);
}

static cJSON *to_json(const Forces *forces) {
    cJSON *json = cJSON_CreateObject();
    json_add_string(json, "format", FORMAT);
    json_add_number(json, "version", FORCES_VERSION);
    g_autofree Forces *copy = g_memdup2(forces, sizeof *forces);
    transfer_forces((Fields){.json = json, .writing = true}, copy);
    return json;
}

static bool check_format(const cJSON *json, const char *file, Problems *problems) {
    int version;
    if (g_strcmp0(json_get_string(json, "format"), FORMAT) != 0 ||
        !json_get_int(json, "version", 1, G_MAXINT, &version)) {
        return problems_error(problems, IN_FILE(file),
                              "not a forces file; open one saved from the Tables screen");
    }
    return version <= FORCES_VERSION ||
           problems_error(
               problems, IN_FILE(file),
               "these forces are in format %d, from a newer Symbiloc; update to open them",
               version);
}

bool forces_parse(const char *text, const char *file, Forces *forces, Problems *problems) {
    g_autoptr(cJSON) json = json_parse_spelt(text, file, problems);
    if (!json || !check_format(json, file, problems)) {
        return false;
    }
    g_autofree Forces *read = g_new(Forces, 1);
    forces_reset(read);
    g_autoptr(Problems) found = problems_new();
    transfer_forces((Fields){.json = json, .file = file, .problems = found}, read);
    problems_append(problems, found);
    if (problems_error_count(found) > 0) {
        return false;
    }
    g_autoptr(cJSON) model = to_json(read);
    fields_warn_of_unknown_keys((Fields){.json = json, .file = file, .problems = problems}, model);
    *forces = *read;
    return true;
}

bool forces_read(const char *path, Forces *forces, Problems *problems) {
    g_autofree char *text = input_read_text(path, FORCES_MAX_BYTES, problems);
    return text && forces_parse(text, path, forces, problems);
}

bool forces_recognises(const char *text) {
    return g_regex_match_simple("\"format\"\\s*:\\s*\"" FORMAT "\"", text, 0, 0);
}

char *forces_to_text(const Forces *forces) {
    g_autoptr(cJSON) json = to_json(forces);
    return json_to_text(json);
}

// A relative path stays so, if it leads to the same table from the new file.
static void keep_table_spelling(cJSON *fresh, const cJSON *old, const char *path) {
    cJSON *crt = cJSON_GetObjectItemCaseSensitive(fresh, COMBAT_SYSTEMS.keys[COMBAT_CRT]);
    const char *spelling = json_get_string(json_get(old, crt->string), "table");
    g_autofree char *full = spelling != NULL ? path_from(path, spelling) : NULL;
    if (g_strcmp0(full, json_get_string(crt, "table")) == 0) {
        cJSON_ReplaceItemInObjectCaseSensitive(crt, "table", json_string(spelling));
    }
}

bool forces_write(const Forces *forces, const char *path, const char *source, Problems *problems) {
    g_autoptr(cJSON) json = to_json(forces);
    g_autofree char *old_text =
        input_read_text(source != NULL ? source : path, FORCES_MAX_BYTES, NULL);
    g_autoptr(cJSON) old = old_text != NULL ? json_parse_spelt(old_text, NULL, NULL) : NULL;
    if (g_strcmp0(json_get_string(old, "format"), FORMAT) == 0) {
        forces_keep_own_keys(json, old);
        keep_table_spelling(json, old, path);
    }
    g_autofree char *text = json_to_text(json);
    return output_write_text(path, text, problems);
}

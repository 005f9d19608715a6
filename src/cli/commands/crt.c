// `symbiloc crt`: one combat on the combat results table, or the upkeep between two.
#include "base/input.h"
#include "base/text.h"
#include "cli/crt_report.h"
#include "cli/crt_setup.h"
#include "cli/report.h"
#include "formats/tables/crt_file.h"
#include "formats/tables/forces_file.h"
#include "words/crt_words.h"

static bool save(Call *call, const Forces *forces) {
    const char *path = call_flag(call, "save");
    return !path || (call_may_write(call, "save", FILE_FORCES) &&
                     forces_write(forces, path, call_flag(call, "forces"), call->problems));
}

static bool replace(Call *call, CrtCombat *combat, const char *name, GString *told) {
    const Where where = {.field = "--replace"};
    g_autofree char *quoted = text_quote(name);
    for (Side side = SIDE_A; side < SIDE_COUNT; side++) {
        for (int i = 0; i < combat->forces[side].count; i++) {
            g_autofree char *own = crt_unit_name(combat, side, i);
            if (!text_same(own, name)) {
                continue;
            }
            g_autofree char *words = crt_replace_and_describe(combat, side, i);
            if (!words) {
                return problems_error(call->problems, where,
                                      "%s has no casualty that can be replaced", quoted);
            }
            g_string_append_printf(told, "%s\n", words);
            return true;
        }
    }
    return problems_error(call->problems, where, "no unit is called %s", quoted);
}

static bool replace_and_end_turn(Call *call, Forces *forces) {
    CrtCombat *combat = &forces->crt.combat;
    g_autoptr(GString) told = g_string_new(NULL);
    for (const char *const *name = call_flag_values(call, "replace"); *name; name++) {
        if (!replace(call, combat, *name, told)) {
            return false;
        }
    }
    if (call_has(call, "end-turn")) {
        g_autofree char *words = crt_end_turn_and_describe(combat);
        g_string_append_printf(told, "Turn %d ends. %s\n", forces->crt.turn++, words);
    }
    if (!save(call, forces)) {
        return false;
    }
    if (!call->json) {
        fputs(told->str, stdout);
        return true;
    }
    g_autoptr(cJSON) json = cJSON_CreateObject();
    json_add_number(json, "turn", forces->crt.turn);
    crt_report_add_units(json, combat, NULL);
    report_json(json);
    return true;
}

static bool overrun(Call *call, CrtFight *fight) {
    const Where where = {.field = "--overrun"};
    if (call_has(call, "die")) {
        return call_misuse(call, "no --die is rolled in an --overrun");
    }
    if (!results_table_is_erwins_kind(fight->lookup->table)) {
        return problems_error(
            call->problems, where,
            "this is Erwin's rule, for a table of odds with a line of c, d and r for each side");
    }
    fight->result = crt_overrun(fight->combat);
    g_autofree char *odds = crt_column_text(fight->lookup);
    return fight->lookup->assessment.may_overrun ||
           problems_error(call->problems, where, "an overrun needs 5-1 or better; %s", odds);
}

static bool resolve(Call *call, CrtFight *fight) {
    const CrtLookup *lookup = fight->lookup;
    if (!lookup->assessed) {
        return problems_error(call->problems, NOWHERE,
                              "each side needs a unit that is fighting and not eliminated");
    }
    if (call_has(call, "overrun")) {
        return overrun(call, fight);
    }
    const CrtDice dice = lookup->rolled->dice;
    Rng rng = rng_seeded(call->seed, RNG_DICE);
    int roll = crt_dice_throw(dice, &rng);
    if (!call_flag_int(call, "die", crt_dice_lowest(dice), crt_dice_highest(dice), &roll)) {
        return false;
    }
    fight->result = crt_resolve(lookup->rolled, fight->combat, lookup->assessment.column, roll);
    return true;
}

static bool run(Call *call) {
    g_autofree Forces *forces = g_new(Forces, 1);
    if (!crt_setup_read(call, forces)) {
        return false;
    }
    CrtForces *crt = &forces->crt;
    const char *path = call_flag(call, "table");
    if (path) {
        g_autofree char *full = g_canonicalize_filename(path, NULL);
        if (*crt->table != '\0' && strcmp(crt->table, full) != 0) {
            crt->use = (CrtTableUse){0};
        }
        g_strlcpy(crt->table, full, sizeof crt->table);
    }
    if (call_has(call, "end-turn") || call_has(call, "replace")) {
        return replace_and_end_turn(call, forces);
    }
    path = path || *crt->table == '\0' ? path : crt->table;
    g_autoptr(ResultsTable) table = crt_file_read(path, call->problems);
    if (!table || !crt_setup_read_use(call, table, &crt->use)) {
        return false;
    }
    const CrtCombat before = crt->combat;
    g_auto(CrtLookup) lookup = crt_lookup_new(table, &crt->use, &before);
    g_autofree char *doubt = crt_dice_doubt(&lookup);
    if (doubt) {
        problems_warn(call->problems, IN_FILE(path),
                      "%s; name the dice with --dice, or in the table's corner cell", doubt);
    }
    CrtFight fight = {.lookup = &lookup, .combat = &before};
    if (!resolve(call, &fight)) {
        return false;
    }
    crt_apply(&crt->combat, &fight.result);
    if (!save(call, forces)) {
        return false;
    }
    (call->json ? crt_report_json : crt_report_text)(call, &fight);
    return true;
}

const Command command_crt = {
    .name = "crt",
    .summary = "Settle a combat on a results table: Harry Erwin's, or your own",
    .usage = "ATTACK DEFENCE [--shift N] [--terrain T]... [--die N]",
    .details =
        "ATTACK and DEFENCE are combat powers, or lists of units split by |. A unit is an optional "
        "NAME and a colon, its power, and any of these words: a type (infantry, mountain, jaeger, "
        "panzergrenadier, tank, antitank, artillery); a quality (A to E) or nationality (german, "
        "western-allied, japanese, russian, italian); elite or second-line; its wear, such as "
        "2c1d; leadership=N for N qualities better; shift=N for N shifts in its favour; "
        "out-of-range; entrenched; reserve or elsewhere. The shipped table is mostly a "
        "reconstruction: a * marks each cell that is not Erwin's own.",
    .examples =
        (const char *const[]){
            "crt 12 5 --terrain hills",
            "crt \"21 Panzer: 6 tank german | 8 german 1c2d\" \"7 russian\" --entrenched --die 4",
            "crt 7 5 --table mine.csv --dice d6 --drm -1", NULL},
    .flags =
        (const Flag[]){
            {"shift", "N", "shift right (2 or 2R) or left (-2 or 2L); repeats add up"},
            {"terrain", "T",
             "open, flat, light-forest, medium-forest, heavy-forest, hills, mountains or city; "
             "different kinds add up"},
            {"quality", "A,D", "each side's quality or nationality (default C,C)"},
            {"entrenched", NULL, "the defence has dug in (3L)"},
            {"fortified", NULL, "the defence is fortified (6L)"},
            {"fortification", "N", "it is fortified to the value of N shifts, 6 or more"},
            {"meeting", NULL, "both sides are moving, so those three count for nothing"},
            {"out-of-range", NULL, "the attack is beyond its headquarters' support (3L)"},
            {"antitank", NULL, "the defence has antitank or armour besides its listed units"},
            {"multipliers", NULL, "use multipliers for c and d even where shifts would do"},
            {"dice", "SPEC", "what the table is rolled with: d6, d10, 0-9, 2d6, d100 and so on"},
            {"drm", "N", "add to the roll; past the first or last row, that row is used"},
            {"with", "NAME", "apply one of the table's own named shifts or modifiers"},
            {"die", "N", "use the roll that you threw, before any modifier"},
            {"overrun", NULL, "overrun instead of rolling, at 5-1 or better"},
            {"table", "FILE", "use your own table, a CSV, xlsx or ods file"},
            {"forces", "FILE", "take the units and situation from a forces file"},
            {"save", "FILE", "write the forces, with the result applied"},
            {"end-turn", NULL, "instead of fighting, end the turn: reserves shed a d"},
            {"replace", "NAME", "instead of fighting, replace one of that unit's casualties"},
            {0},
        },
    .shared = SHARED_SEED | SHARED_FORCE,
    .min_arguments = 0,
    .max_arguments = 2,
    .run = run,
};

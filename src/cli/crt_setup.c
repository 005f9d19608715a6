#include "cli/crt_setup.h"

#include "base/text.h"
#include "formats/tables/crt_units_text.h"
#include "formats/tables/forces_file.h"
#include "formats/tables/table_notation.h"
#include "model/crt_lookup.h"
#include "model/table_terms.h"

#include <string.h>

static const char *usual_terrain_name(const char *word) {
    static const char *const OTHER[] = {"hill", "mountain", "clear", NULL};
    static const char *const USUAL[] = {"hills", "mountains", "open"};
    const int found = text_find_key(word, OTHER);
    return found < 0 ? word : USUAL[found];
}

static bool read_terrain(Call *call, const char *word, CrtSituation *situation) {
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    g_strv_builder_addv(builder, (const char **)CRT_TERRAINS.keys);
    // Works are listed beside terrain in the rules, so people will look for them here.
    g_strv_builder_add_many(builder, "open", CRT_WORKS.keys[CRT_ENTRENCHED],
                            CRT_WORKS.keys[CRT_FORTIFIED], NULL);
    g_auto(GStrv) choices = g_strv_builder_end(builder);

    const int found = text_find_key(usual_terrain_name(word), (const char *const *)choices);
    if (found < 0) {
        return problems_unknown(call->problems, (Where){.field = "--terrain"}, "terrain", word,
                                (const char *const *)choices);
    }
    if (found < CRT_TERRAIN_COUNT) {
        situation->terrain[found] = true;
    } else {
        situation->works = MAX(situation->works, (CrtWorks)(found - CRT_TERRAIN_COUNT));
    }
    return true;
}

// Their sum replaces the shift in a forces file.
static bool read_shifts(Call *call, CrtSituation *situation) {
    int sum = 0;
    for (const char *const *value = call_flag_values(call, "shift"); *value; value++) {
        int shift = 0;
        if (!notation_shift(*value, &shift) || ABS(sum + shift) > CRT_SHIFT_MAX) {
            return call_misuse(
                call, "--shift takes a whole number such as 2 or -1, or 2R or 1L, up to %d in all",
                CRT_SHIFT_MAX);
        }
        sum += shift;
        situation->shift = sum;
    }
    return true;
}

static bool read_situation(Call *call, CrtSituation *situation) {
    for (const char *const *value = call_flag_values(call, "terrain"); *value; value++) {
        g_auto(GStrv) words = g_strsplit(*value, ",", -1);
        for (char **word = words; *word; word++) {
            if (!read_terrain(call, *word, situation)) {
                return false;
            }
        }
    }
    int fortified = CRT_FORTIFIED_SHIFT + situation->extra_fortified;
    if (!read_shifts(call, situation) || !call_flag_int(call, "fortification", CRT_FORTIFIED_SHIFT,
                                                        CRT_FORTIFIED_SHIFT_MAX, &fortified)) {
        return false;
    }
    situation->extra_fortified = fortified - CRT_FORTIFIED_SHIFT;
    if (call_has(call, "fortified") || call_has(call, "fortification")) {
        situation->works = CRT_FORTIFIED;
    } else if (call_has(call, "entrenched")) {
        situation->works = MAX(situation->works, CRT_ENTRENCHED);
    }
    situation->meeting |= call_has(call, "meeting");
    situation->out_of_range |= call_has(call, "out-of-range");
    situation->antitank |= call_has(call, "antitank");
    situation->multipliers |= call_has(call, "multipliers");
    return true;
}

// The units that the arguments' words start from.
static bool read_qualities(Call *call, CrtUnit models[SIDE_COUNT]) {
    g_auto(GStrv) words =
        g_strsplit(call_has(call, "quality") ? call_flag(call, "quality") : "C,C", ",", -1);
    if (g_strv_length(words) != SIDE_COUNT) {
        return call_misuse(call, "--quality takes the attacker's and the defender's, such as B,D");
    }
    for (Side side = SIDE_A; side < SIDE_COUNT; side++) {
        models[side] = crt_unit_new(decimal_of(1, 0));
        if (!crt_quality_read(words[side], &models[side])) {
            g_autofree char *quoted = text_quote(words[side]);
            return problems_error(call->problems, (Where){.field = "--quality"},
                                  "unknown quality %s; use A to E, or a nationality such as german",
                                  quoted);
        }
    }
    return true;
}

static bool read_arguments(Call *call, CrtForces *crt) {
    CrtUnit models[SIDE_COUNT];
    if (!read_qualities(call, models)) {
        return false;
    }
    for (Side side = SIDE_A; side < SIDE_COUNT; side++) {
        const Where where = {.field = side == CRT_ATTACKER ? "attack" : "defence"};
        if (!crt_units_read(call->arguments[side], &models[side], where, &crt->combat.forces[side],
                            call->problems)) {
            return false;
        }
    }
    crt->quick = false;
    return true;
}

bool crt_setup_read(Call *call, Forces *forces) {
    const char *file = call_flag(call, "forces");
    if (call->argument_count != (file ? 0 : SIDE_COUNT)) {
        return call_misuse(call, "give ATTACK and DEFENCE, or else --forces FILE");
    }
    if (file && call_has(call, "quality")) {
        return call_misuse(call, "the units in --forces have their own --quality");
    }
    forces_reset(forces);
    const bool read =
        file ? forces_read(file, forces, call->problems) : read_arguments(call, &forces->crt);
    return read && read_situation(call, &forces->crt.combat.situation);
}

static bool read_options(Call *call, const ResultsTable *table, CrtTableUse *use) {
    bool ticked[RESULTS_OPTIONS_MAX] = {false};
    const char *names[RESULTS_OPTIONS_MAX + 1] = {NULL};
    for (int i = 0; i < table->option_count; i++) {
        names[i] = table->options[i].name;
    }
    for (const char *const *name = call_flag_values(call, "with"); *name; name++) {
        const Where where = {.field = "--with"};
        const int index = results_table_find_option(table, *name);
        if (index < 0) {
            return table->option_count > 0
                       ? problems_unknown(call->problems, where, "shift or modifier", *name, names)
                       : problems_error(
                             call->problems, where,
                             "the table names no shifts or modifiers; use --shift or --drm");
        }
        ticked[index] = true;
        crt_use_set_ticked(use, table, ticked);
    }
    return true;
}

bool crt_setup_read_use(Call *call, const ResultsTable *table, CrtTableUse *use) {
    const char *dice = call_flag(call, "dice");
    if (dice && !notation_dice(dice, &use->dice)) {
        g_autofree char *quoted = text_quote(dice);
        return call_misuse(call, "--dice: unknown dice %s; " DICE_ADVICE, quoted);
    }
    return call_flag_int(call, "drm", -RESULTS_NUMBER_MAX, RESULTS_NUMBER_MAX, &use->modifier) &&
           read_options(call, table, use);
}

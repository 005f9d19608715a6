// Combat on the combat results table, and the changes that players make to its units.
#include "state/tables/private.h"
#include "words/crt_words.h"

#include <string.h>

// Returns what stands in the way of a combat, or NULL.
static const char *assess(Tables *tables) {
    const CrtForces *forces = &tables->now.forces.crt;
    CrtCombat *combat = &tables->crt_combat;
    bool bad_power = false;
    *combat = forces->combat;
    for (Side side = SIDE_A; forces->quick && side < SIDE_COUNT; side++) {
        CrtForce *force = &combat->forces[side];
        force->count = 1;
        force->units[0] = crt_unit_new(forces->quick_powers[side]);
        force->units[0].quality = forces->quick_qualities[side];
        bad_power |= tables->drafts.quick[side].status != DECIMAL_OK;
    }
    combat->situation.multipliers &= !forces->quick;
    // The panel does not show what only Erwin's rules use, so none of it may count.
    if (!results_table_is_erwins_kind(tables->table)) {
        crt_combat_make_plain(combat);
    }
    crt_lookup_clear(&tables->lookup);
    tables->lookup = crt_lookup_new(tables->table, &forces->use, combat);
    return bad_power                        ? "Each side needs a power above zero."
           : !tables->lookup.assessed       ? "Each side needs a unit that is fighting."
           : tables->lookup.dice_are_unsure ? "Choose the dice that this table is rolled with."
                                            : NULL;
}

static CrtResult resolve(const Tables *tables) {
    const ThrownDice *thrown = &tables->now.thrown[COMBAT_CRT];
    return thrown->overrun ? crt_overrun(&tables->crt_combat)
                           : crt_resolve(tables->lookup.rolled, &tables->crt_combat,
                                         tables->lookup.assessment.column, thrown->dice[0]);
}

static void describe_result(Tables *tables, CombatStatus *status) {
    const CrtForces *forces = &tables->now.forces.crt;
    const ResultsTable *table = tables->table;
    const CrtResult result = resolve(tables);
    status->heading = combat_string(tables, crt_roll_text(&tables->lookup, &result));
    status->text = combat_string(
        tables, crt_result_text(table, &tables->crt_combat, &result,
                                !forces->quick && results_table_is_erwins_kind(table)));

    ThrownDice *thrown = &tables->now.thrown[COMBAT_CRT];
    thrown->look_up = forces->quick || !results_table_is_erwins_kind(table);
    thrown->first_side_lines = 0;
    for (int i = 0; i < CRT_UNITS_MAX && !result.overrun && !table->cells->one_line; i++) {
        thrown->first_side_lines += result.units[CRT_ATTACKER][i].cell != NULL;
    }
    const char *system = COMBAT_SYSTEMS.labels[COMBAT_CRT];
    g_autofree char *title = g_strdup_printf("%s, turn %d", system, forces->turn);
    g_autofree char *column = crt_working_text(&tables->lookup, &tables->crt_combat);
    g_autofree char *working =
        g_strdup_printf("%s\n%s%s.", column, status->heading,
                        result.reconstructed ? " (* marks a reconstructed cell)" : "");
    combat_finish(tables, COMBAT_CRT, forces->quick ? system : title, working, status->text);
    status->next = thrown->look_up ? NEXT_ROLL : NEXT_APPLY;
}

static void describe(Tables *tables, CombatStatus *status) {
    if (!tables->table) {
        status->obstacle =
            "The shipped table is missing. Reinstall Symbiloc, or open a table of your own.";
        return;
    }
    const char *obstacle = assess(tables);
    const CrtDice dice = tables->lookup.rolled->dice;
    *status = (CombatStatus){.obstacle = obstacle,
                             .lowest = crt_dice_lowest(dice),
                             .highest = crt_dice_highest(dice),
                             .slots = {{combat_string(tables, crt_dice_text(dice)), SIDE_NONE}},
                             .die_count = 1,
                             .marked = combat_has_dice(tables, COMBAT_CRT, 1)};
    status->text = tables->lookup.assessment.may_overrun
                       ? "At 5-1 or better the attacker may overrun instead of rolling: the "
                         "defence takes c2dr and the attacker moves on."
                       : "Roll, or enter the die that you threw: type it, set it here, or click "
                         "its row's number.";
    const int needed = tables->now.thrown[COMBAT_CRT].overrun ? 0 : 1;
    if (!status->obstacle && combat_has_dice(tables, COMBAT_CRT, needed)) {
        describe_result(tables, status);
    }
}

static void roll(Tables *tables, int dice[THROWN_DICE_MAX]) {
    dice[0] = crt_dice_throw(tables->lookup.rolled->dice, &tables->dice);
}

static char *apply(Tables *tables, int choice G_GNUC_UNUSED) {
    const CrtResult result = resolve(tables);
    return crt_apply_and_describe(&tables->now.forces.crt.combat, &result);
}

const CombatRules CRT_RULES = {describe, roll, apply};

void crt_enter_overrun(Tables *tables) {
    combat_clear(tables, COMBAT_CRT);
    tables->now.thrown[COMBAT_CRT].overrun = true;
    tables_commit(tables);
}

void crt_add_unit(Tables *tables, Side side) {
    CrtForce *force = &tables->now.forces.crt.combat.forces[side];
    CrtUnit unit = crt_unit_new(decimal_of(1, 0));
    if (force->count > 0) {
        const CrtUnit *last = &force->units[force->count - 1];
        unit.power = last->power;
        unit.nation = last->nation;
        unit.quality = last->quality;
    }
    force->units[force->count++] = unit;
    tables_edited(tables, COMBAT_CRT);
}

void crt_duplicate_unit(Tables *tables, Side side, int index) {
    CrtForce *force = &tables->now.forces.crt.combat.forces[side];
    force->units[force->count++] = force->units[index];
    tables_edited(tables, COMBAT_CRT);
}

void crt_remove_unit(Tables *tables, Side side, int index) {
    CrtForce *force = &tables->now.forces.crt.combat.forces[side];
    CrtUnit *unit = &force->units[index];
    memmove(unit, unit + 1, (--force->count - index) * sizeof *unit);
    tables_edited(tables, COMBAT_CRT);
}

void crt_replace_casualty(Tables *tables, Side side, int index) {
    tables_edited_with_note(tables, COMBAT_CRT,
                            crt_replace_and_describe(&tables->now.forces.crt.combat, side, index));
}

void crt_swap_sides(Tables *tables) {
    CrtForce *forces = tables->now.forces.crt.combat.forces;
    const CrtForce attackers = forces[CRT_ATTACKER];
    forces[CRT_ATTACKER] = forces[CRT_DEFENDER];
    forces[CRT_DEFENDER] = attackers;
    tables_edited(tables, COMBAT_CRT);
}

const char *crt_next_turn(Tables *tables) {
    CrtForces *forces = &tables->now.forces.crt;
    g_autofree char *told = crt_end_turn_and_describe(&forces->combat);
    return tables_edited_with_note(tables, COMBAT_CRT,
                                   g_strdup_printf("Turn %d ends. %s", forces->turn++, told));
}

CrtQuality crt_shown_quality(const Tables *tables, Side side) {
    const CrtForce *force = &tables->crt_combat.forces[side];
    int shown = tables->shown_units[side];
    if (shown >= force->count || !crt_unit_fights(&force->units[shown])) {
        shown = crt_force_leader(force);
    }
    return crt_table_quality(tables->table->cells,
                             shown < 0 ? CRT_QUALITY_C : crt_unit_quality(&force->units[shown]));
}

int crt_next_table_unit(const Tables *tables, Side side) {
    const CrtForce *force = &tables->crt_combat.forces[side];
    const int shown = crt_shown_quality(tables, side);
    int best = -1;
    int best_distance = CRT_QUALITY_COUNT;
    for (int i = 0; i < force->count; i++) {
        const int quality =
            crt_table_quality(tables->table->cells, crt_unit_quality(&force->units[i]));
        const int distance = (quality - shown + CRT_QUALITY_COUNT) % CRT_QUALITY_COUNT;
        if (crt_unit_fights(&force->units[i]) && distance > 0 && distance < best_distance) {
            best = i;
            best_distance = distance;
        }
    }
    return best;
}

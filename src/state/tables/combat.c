// The course of a combat, which is the same in every system.
#include "state/tables/private.h"
#include "words/combat_words.h"

#include <string.h>

static const CombatRules *const RULES[COMBAT_SYSTEM_COUNT] = {&CRT_RULES, &FRONTIER_RULES,
                                                              &TABLETOP_RULES, &FRICTION_RULES};
static const ThrownDice NO_DICE = {.dice = {NOT_THROWN, NOT_THROWN, NOT_THROWN, NOT_THROWN},
                                   .entry = NO_ENTRY,
                                   .effect_entry = NO_ENTRY};

void combat_clear(Tables *tables, CombatSystem system) {
    tables->now.thrown[system] = NO_DICE;
}

bool combat_is_applied(const Tables *tables, CombatSystem system) {
    return tables->now.thrown[system].effect_entry != NO_ENTRY;
}

static int first_missing(const ThrownDice *thrown) {
    int index = 0;
    while (index < THROWN_DICE_MAX && thrown->dice[index] != NOT_THROWN) {
        index++;
    }
    return index;
}

bool combat_has_dice(const Tables *tables, CombatSystem system, int count) {
    return first_missing(&tables->now.thrown[system]) >= count &&
           !combat_is_applied(tables, system);
}

const char *combat_string(Tables *tables, char *text) {
    g_ptr_array_add(tables->strings, text);
    return text;
}

void combat_describe_sides(Tables *tables, CombatSystem system, const SideNames *names, int sides) {
    tables->status[system] = (CombatStatus){
        .lowest = 1,
        .highest = sides,
        .slots = {{side_names_get(names, SIDE_A), SIDE_A}, {side_names_get(names, SIDE_B), SIDE_B}},
        .die_count = SIDE_COUNT,
        .marked = combat_has_dice(tables, system, SIDE_COUNT),
        .text = "Roll, or enter the dice that you threw: type them, set them here, or click their "
                "square in the grid.",
        .outcomes.names = names};
}

const char *combat_tell(Tables *tables, CombatSystem system, char *words) {
    const char *last = strrchr(words, '\n');
    tables->status[system].heading = last + 1;
    tables->status[system].text = combat_string(tables, g_strndup(words, last - words));
    return combat_string(tables, words);
}

void combat_finish(Tables *tables, CombatSystem system, const char *title, const char *working,
                   const char *text) {
    tables->status[system].finished = true;
    tables->status[system].next = NEXT_APPLY;
    if (tables->now.thrown[system].entry == NO_ENTRY) {
        tables->now.thrown[system].entry = tables_log(tables, title, working, text);
    }
}

void combat_describe_all(Tables *tables) {
    g_ptr_array_set_size(tables->strings, 0);
    for (CombatSystem system = 0; system < COMBAT_SYSTEM_COUNT; system++) {
        const ThrownDice *thrown = &tables->now.thrown[system];
        CombatStatus *status = &tables->status[system];
        *status = (CombatStatus){0};
        RULES[system]->describe(tables, status);
        if (combat_is_applied(tables, system)) {
            status->heading = tables_log_entry(tables, thrown->effect_entry)->text;
            status->text = tables_log_entry(tables, thrown->entry)->text;
        } else if (status->obstacle) {
            status->text = status->obstacle;
            status->marked = false;
        }
    }
    tables->revision++;
}

// True if another die starts a new throw.
static bool is_over(const Tables *tables, CombatSystem system) {
    return tables->status[system].finished || combat_is_applied(tables, system);
}

// Starts a new throw from the first `count` of `dice`, which may be the last throw's own.
static ThrownDice *start_throw(Tables *tables, CombatSystem system, const int *dice, int count) {
    ThrownDice thrown = NO_DICE;
    memcpy(thrown.dice, dice, count * sizeof *dice);
    tables->now.thrown[system] = thrown;
    return &tables->now.thrown[system];
}

void combat_enter_dice(Tables *tables, CombatSystem system, const int *dice, int count) {
    start_throw(tables, system, dice, count);
    tables_commit(tables);
}

void combat_roll(Tables *tables, CombatSystem system, double lands_at) {
    const CombatStatus *status = &tables->status[system];
    ThrownDice *thrown = start_throw(tables, system, tables->now.thrown[system].dice,
                                     is_over(tables, system) ? 0 : status->die_count);
    if (RULES[system]->roll) {
        RULES[system]->roll(tables, thrown->dice);
    } else {
        for (int i = 0; i < status->die_count; i++) {
            if (thrown->dice[i] == NOT_THROWN) {
                thrown->dice[i] = 1 + rng_below(&tables->dice, status->highest);
            }
        }
    }
    thrown->lands_at = lands_at;
    thrown->seed = rng_next(&tables->show);
    tables_commit(tables);
}

// Keeps the first `kept` of the dice that are there.
static void enter_die(Tables *tables, CombatSystem system, int index, int value, int kept) {
    start_throw(tables, system, tables->now.thrown[system].dice, kept)->dice[index] = value;
    tables_commit(tables);
}

void combat_set_die(Tables *tables, CombatSystem system, int index, int value) {
    enter_die(tables, system, index, value,
              combat_is_applied(tables, system) ? 0 : tables->status[system].die_count);
}

void combat_type_die(Tables *tables, CombatSystem system, int value) {
    const CombatStatus *status = &tables->status[system];
    const int next = first_missing(&tables->now.thrown[system]);
    if (is_over(tables, system)) {
        enter_die(tables, system, 0, value, 0);
    } else if (next >= status->die_count) {
        enter_die(tables, system, status->thrown_again_from, value, status->thrown_again_from);
    } else {
        enter_die(tables, system, next, value, status->die_count);
    }
}

void combat_apply(Tables *tables, CombatSystem system, int choice) {
    g_autofree char *effect = RULES[system]->apply(tables, choice);
    tables_commit_effect(tables, system, effect);
}

// What the files of this folder share.
#pragma once

#include "state/tables/combat.h"

// What differs between the systems.
typedef struct {
    // Fills in a status that starts at zero, and logs any new result.
    void (*describe)(Tables *tables, CombatStatus *status);
    // Rolls those of `dice` that are NOT_THROWN. NULL rolls a die for each slot.
    void (*roll)(Tables *tables, int dice[THROWN_DICE_MAX]);
    // Changes the forces, and returns the effect in words for the caller to g_free.
    char *(*apply)(Tables *tables, int choice);
} CombatRules;

extern const CombatRules CRT_RULES, FRONTIER_RULES, TABLETOP_RULES, FRICTION_RULES;

// Works out every status again.
void combat_describe_all(Tables *tables);
void combat_clear(Tables *tables, CombatSystem system);
// True if the first `count` dice are there and their result has not been applied.
bool combat_has_dice(const Tables *tables, CombatSystem system, int count);
// Starts a status with a die for each side.
void combat_describe_sides(Tables *tables, CombatSystem system, const SideNames *names, int sides);
// Takes `text`, and keeps it for as long as the statuses last.
const char *combat_string(Tables *tables, char *text);
// Takes `words`, and makes their last line the heading and the rest the text. Returns them whole.
const char *combat_tell(Tables *tables, CombatSystem system, char *words);
// Marks the status as a result to apply, and logs it once.
void combat_finish(Tables *tables, CombatSystem system, const char *title, const char *working,
                   const char *text);

// Makes the changes to `now` one step for Undo.
void tables_commit(Tables *tables);
// The same after applying a result, with its effect for the log.
void tables_commit_effect(Tables *tables, CombatSystem system, const char *effect);
// tables_edited with a line for the log, which it takes. Returns the log's copy.
const char *tables_edited_with_note(Tables *tables, CombatSystem system, char *note);
// Returns the entry's index.
int tables_log(Tables *tables, const char *title, const char *working, const char *text);

// Reads the table that the forces name, or else goes back to the shipped one.
void tables_follow_table(Tables *tables);
void tables_autosave_open(Tables *tables);
void tables_autosave_soon(Tables *tables);
void tables_autosave_close(Tables *tables);

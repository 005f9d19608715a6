// What the Tables screen is working on: the forces, the dice, the log, and undo through them all.
#pragma once

#include "base/job.h"
#include "base/problems.h"
#include "model/crt_lookup.h"
#include "model/table_terms.h"
#include "state/tables/status.h"

enum { NOT_THROWN = -1, NO_ENTRY = -1, POWER_LENGTH = 40 };

// The dice of one system's latest combat.
typedef struct {
    int dice[THROWN_DICE_MAX]; // each may be NOT_THROWN
    double lands_at;           // they tumble until this time
    guint64 seed;              // for their flight
    bool overrun;              // in place of a die
    bool look_up;              // its result has nothing to apply
    bool picked;               // the skirmishers have put the die that counts first
    int first_side_lines; // of its words, if each line is about a unit of one side or the other
    int entry;            // of the result in the log
    int effect_entry;     // likewise of its effect; NO_ENTRY until it is applied
} ThrownDice;

typedef struct {
    char *title;   // NULL if it goes on from the entry before
    char *working; // may be NULL
    char *text;
} LogEntry;

// All that Undo brings back.
typedef struct {
    Forces forces;
    ThrownDice thrown[COMBAT_SYSTEM_COUNT];
    int log_length;
} TablesSnapshot;

// What is typed in a power field, which may not be a power yet. All zero shows the stored power.
typedef struct {
    bool typed;
    char text[4 * POWER_LENGTH + 1];
    DecimalStatus status;
} PowerDraft;

typedef struct {
    PowerDraft quick[SIDE_COUNT], frontier[SIDE_COUNT], unit;
} PowerDrafts;

typedef struct {
    TablesSnapshot now; // the screen changes the forces here, and then calls tables_edited
    TablesSnapshot committed;
    GQueue undo, redo;
    const void *typing; // what the last step edited, while further edits join it
    double typed_at;
    PowerDrafts drafts;
    Rng dice, show;
    GPtrArray *log; // of LogEntry; those past now.log_length have been undone

    // Worked out anew after each change, which also adds one to `revision`.
    CombatStatus status[COMBAT_SYSTEM_COUNT];
    GPtrArray *strings;   // that the statuses point to
    CrtCombat crt_combat; // the quick look-up's or the full forces
    CrtLookup lookup;
    unsigned revision;

    ResultsTable *table;         // NULL only if the shipped one cannot be read
    char *table_path;            // what `table` was read from, as in CrtForces
    char *table_stamp;           // of that file, when it was last looked at
    int shown_units[SIDE_COUNT]; // whose quality's table is on show, where units differ
    char *problems;              // with a file, for the screen to show and free; or NULL
    const char *problems_title;

    char *forces_path;   // that they were last opened from or saved to; or NULL
    char *autosave_path; // where the forces wait for the next start
    int autosave_lock;   // or -1
    guint autosave_timer;
    bool autosave_failed;
    bool autosave_warning; // it has just begun to fail; the screen says so and clears this
    ChangeFlag *changes;
} Tables;

// Takes up the forces of the last run.
void tables_open(Tables *tables, guint64 seed, ChangeFlag *changes);
void tables_close(Tables *tables);

// Makes a change to a system's set-up one step for Undo, and takes its dice away.
void tables_edited(Tables *tables, CombatSystem system);
// The same, but quick changes to one `field` share a step.
void tables_typed(Tables *tables, CombatSystem system, const void *field, double time);
// Keeps `text` in the draft, and stores it in `power` if it is one.
void tables_type_power(Tables *tables, CombatSystem system, PowerDraft *draft, Decimal *power,
                       const char *text, double time);
void tables_undo(Tables *tables);
void tables_redo(Tables *tables);

const LogEntry *tables_log_entry(const Tables *tables, int index);
char *tables_log_text(const Tables *tables);

// Keeps any problems for the screen to show.
void tables_report(Tables *tables, const char *title, const Problems *problems);
// These set `problems` if there are any. An empty path is the shipped table.
void tables_load_table(Tables *tables, const char *path);
// Reads the table again if its file has changed. True if it has, even if the last good one stays.
bool tables_poll_table(Tables *tables);
bool tables_load_forces(Tables *tables, const char *path);
bool tables_save_forces(Tables *tables, const char *path);
typedef enum { OPENED_NOTHING, OPENED_FORCES, OPENED_TABLE } TablesOpened;
// Loads a file that is meant as forces or as a table, and leaves any other alone.
TablesOpened tables_load_any(Tables *tables, const char *path);

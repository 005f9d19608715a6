// What the Tables screen has on it: the forces, the dice, the log, and the way back through them.
#pragma once

#include "formats/tables/forces_file.h"
#include "screens/app.h"
#include "widgets/scroll.h"

enum { CAST_DICE = 4, NOT_THROWN = -1, NO_ENTRY = -1 };

// The dice of one system's latest combat.
typedef struct {
    int dice[CAST_DICE];  // each may be NOT_THROWN
    double lands_at;      // they tumble until this time
    guint64 cue;          // for their flight
    bool overrun;         // in place of a die
    bool look_up;         // its result has nothing to apply
    bool picked;          // the skirmishers have put the die that counts first
    int first_side_lines; // of its words, if each line is about a unit of one side or the other
    int entry;            // of the result in the log
    int effect_entry;     // likewise of its effect; NO_ENTRY until it is applied
} Cast;

typedef struct {
    char *title;   // NULL if it goes on from the entry before
    char *working; // may be NULL
    char *text;
} LogEntry;

// All that Undo brings back.
typedef struct {
    Forces forces;
    Cast casts[COMBAT_SYSTEM_COUNT];
    int log_length;
} Moment;

typedef struct {
    App *app;
    Rng dice, show;
    Moment now;  // panels change this, and then call desk_edited or desk_commit
    Moment kept; // as of the last commit
    GQueue undo, redo;
    const void *typing; // what the last commit edited, while further edits join its step
    double typed_at;
    unsigned revision; // changes with `now`
    unsigned reloads;  // changes when `now` is replaced as a whole
    Scroll words;      // of the result in the tray; each step starts it at the top
    GPtrArray *log;    // of LogEntry; those past now.log_length have been undone
    CrtTable *table;   // NULL only if the shipped one cannot be read
    char *table_path;  // what `table` was read from, as in CrtForces
    char *trouble;     // problems to show in a dialog, or NULL
    const char *trouble_title;
    char *kept_path; // where the forces wait for the next start
    int lock;        // on that file, or -1
    bool cannot_keep;
    guint save_timer;
} Desk;

// Takes up the forces of the last run.
void desk_open(Desk *desk, App *app);
void desk_close(Desk *desk);

// Makes the changes to `now` one step for Undo.
void desk_commit(Desk *desk);
// The same after a change to a system's set-up, which takes its dice off the table. Quick changes
// with the same `field`, if it is not NULL, share a step.
void desk_edited(Desk *desk, CombatSystem system, const void *field);
void desk_undo(Desk *desk);
void desk_redo(Desk *desk);

void cast_clear(Cast *cast);
bool cast_is_applied(const Cast *cast);

// Adds to the log, as part of the last step, and returns the entry's index.
int desk_log(Desk *desk, const char *title, const char *working, const char *text);
// Logs a system's result, once.
void desk_log_result(Desk *desk, CombatSystem system, const char *title, const char *working,
                     const char *text);
// Commits the changes that applying a system's result made, and logs `effect`.
void desk_applied(Desk *desk, CombatSystem system, const char *effect);
const LogEntry *desk_log_entry(const Desk *desk, int index);
char *desk_log_text(const Desk *desk);

// These put any problems in `trouble`. An empty path is the shipped table.
bool desk_load_table(Desk *desk, const char *path);
bool desk_load_forces(Desk *desk, const char *path);
bool desk_save_forces(Desk *desk, const char *path);

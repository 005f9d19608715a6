// A wargame's results table as it is printed: its columns, rows, dice, legend and named shifts.
#pragma once

#include "tables/crt_table.h"

#include <glib.h>

enum {
    RESULTS_ROWS_MAX = 200,
    RESULTS_NUMBER_MAX = 9999, // in a heading or a row, and of a modifier
    RESULTS_OPTIONS_MAX = 24,
    RESULTS_NAME_MAX = 40, // characters, of an option
};

// How the attack is set against the defence.
typedef enum { COLUMNS_BY_RATIO, COLUMNS_BY_PERCENTAGE, COLUMNS_BY_DIFFERENCE } ColumnKind;

// Whole numbers from `lowest` to `highest`, and on past an end that is open.
typedef struct {
    int lowest, highest;
    bool open_below, open_above;
} Span;

typedef struct {
    char *label;
    int least; // the percentage or difference that reaches it
} ResultsColumn;

typedef struct {
    char *code; // NULL for a note
    char *meaning;
} LegendLine;

// A circumstance that the players tick.
typedef struct {
    char *name;
    int shift, modifier;
} TableOption;

typedef enum { DICE_NAMED, DICE_USUAL, DICE_UNSURE } DiceSource;

typedef struct {
    // The roll of a place in it is the index of a row. Its ratios count only for COLUMNS_BY_RATIO.
    CrtTable *cells;
    ColumnKind kind;
    ResultsColumn columns[CRT_COLUMNS_MAX];
    Span rows[RESULTS_ROWS_MAX]; // rising, with no gap
    int row_count;
    CrtDice dice;
    DiceSource dice_source;
    GArray *legend; // of LegendLine
    TableOption options[RESULTS_OPTIONS_MAX];
    int option_count;
    GHashTable *leans;      // for results_table_lean
    bool high_rolls_attack; // whether high rolls give what high columns do
} ResultsTable;

ResultsTable *results_table_new(void);
void results_table_free(ResultsTable *table);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(ResultsTable, results_table_free)

// Whether Erwin's rules go with it: it has odds, a line for each side and only c, d and r.
bool results_table_is_erwins_kind(const ResultsTable *table);
// Sets `dice` from the rows alone.
void results_table_infer_dice(ResultsTable *table);
// Call once its cells are filled in.
void results_table_weigh_codes(ResultsTable *table);
// Where a one-line table mostly has a code: from -1, in the attacker's worst corner, to 1.
double results_table_lean(const ResultsTable *table, const char *code);
// The row that a modified roll reads. Past either end, that is the end's.
int results_table_row(const ResultsTable *table, int roll);
// The table as the library takes it, with a row for each total of `dice`. The caller frees it.
CrtTable *results_table_rolled(const ResultsTable *table, CrtDice dice, int modifier);
// What the legend says of a code, or NULL.
const char *results_table_meaning(const ResultsTable *table, const char *code);
// -1 if it has no option of that name.
int results_table_find_option(const ResultsTable *table, const char *name);

// Those that tables are usually rolled with, the commonest first; ended by a count of 0.
extern const CrtDice USUAL_DICE[];
bool crt_dice_equal(CrtDice a, CrtDice b);
// "d6", "2d6" or "0-9"
char *crt_dice_text(CrtDice dice);
// "3-2"
char *crt_ratio_text(const CrtRatio *ratio);
// "3", "2–5", "≤0" or "12+"
char *span_text(Span span);

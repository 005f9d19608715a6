// An odds table: Harry Erwin's combat results table, or any other of the same shape.
#pragma once

#include "rules/battle.h"
#include "rules/rng.h"
#include "tables/decimal.h"

#define CRT_ATTACKER SIDE_A
#define CRT_DEFENDER SIDE_B

enum { CRT_COLUMNS_MAX = 40, CRT_ROWS_MAX = 100, CRT_CODE_SIZE = 48 };

// Best first.
typedef enum {
    CRT_QUALITY_A,
    CRT_QUALITY_B,
    CRT_QUALITY_C,
    CRT_QUALITY_D,
    CRT_QUALITY_E,
    CRT_QUALITY_COUNT,
} CrtQuality;

// Both terms are above zero.
typedef struct {
    Decimal attack, defence;
} CrtRatio;

// What a code such as 2c3dr means.
typedef struct {
    int casualties, disruptions;
    bool retreat;
} CrtLoss;

typedef struct {
    char code[CRT_CODE_SIZE]; // "c2d", "-", or anything in a table of one's own
    CrtLoss loss;
    bool foreign;       // not made of c, d and r, so the players carry it out and `loss` is nothing
    bool reconstructed; // not from the designer's own table
} CrtCell;

// `count` dice of `sides` faces numbered from `lowest_face`, added together.
typedef struct {
    int count, sides, lowest_face;
} CrtDice;

// C++ compilers take a flexible array member as C does, but only as an extension.
#if defined(__cplusplus) && defined(__GNUC__)
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wpedantic"
#endif
typedef struct {
    CrtRatio columns[CRT_COLUMNS_MAX]; // rising
    int column_count;
    CrtDice dice;
    bool has_quality[CRT_QUALITY_COUNT]; // at least one
    bool one_line;   // a cell is the whole result: foreign, and the same for both
    CrtCell cells[]; // see crt_table_cell()
} CrtTable;
#if defined(__cplusplus) && defined(__GNUC__)
#pragma GCC diagnostic pop
#endif

// Where a cell is. `roll` is a total of the table's dice.
typedef struct {
    CrtQuality quality;
    int roll;
    Side side;
    int column;
} CrtPlace;

// A table with empty cells and columns, to fill in and then free(). NULL if memory is short.
CrtTable *crt_table_new(int column_count, CrtDice dice);
void crt_table_set(CrtTable *table, CrtPlace place, const CrtCell *cell);
// Reads the quality that crt_table_quality() gives.
const CrtCell *crt_table_cell(const CrtTable *table, CrtPlace place);
// The nearest quality that the table has, and the better of two equally near.
CrtQuality crt_table_quality(const CrtTable *table, CrtQuality wanted);
int crt_table_quality_count(const CrtTable *table);
int crt_table_cell_count(const CrtTable *table);
int crt_table_reconstructed_count(const CrtTable *table);
bool crt_table_has_foreign_codes(const CrtTable *table);

// Reads "-" or a code of c, d and r in lower case. False for any other.
bool crt_loss_parse(const char *code, CrtLoss *loss);
// Negative, zero or positive, like strcmp().
int crt_ratio_compare(const CrtRatio *a, const CrtRatio *b);

int crt_dice_lowest(CrtDice dice);
int crt_dice_highest(CrtDice dice);
double crt_dice_chance(CrtDice dice, int total);
// Their total.
int crt_dice_throw(CrtDice dice, Rng *rng);

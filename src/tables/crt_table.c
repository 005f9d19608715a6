#include "tables/crt_table.h"

#include <stdlib.h>
#include <string.h>

int crt_dice_lowest(CrtDice dice) {
    return dice.count * dice.lowest_face;
}

int crt_dice_highest(CrtDice dice) {
    return dice.count * (dice.lowest_face + dice.sides - 1);
}

double crt_dice_chance(CrtDice dice, int total) {
    if (dice.count == 0) {
        return total == 0;
    }
    const CrtDice others = {dice.count - 1, dice.sides, dice.lowest_face};
    double sum = 0;
    for (int face = 0; face < dice.sides; face++) {
        sum += crt_dice_chance(others, total - dice.lowest_face - face);
    }
    return sum / dice.sides;
}

int crt_dice_throw(CrtDice dice, Rng *rng) {
    int total = 0;
    for (int i = 0; i < dice.count; i++) {
        total += dice.lowest_face + rng_below(rng, dice.sides);
    }
    return total;
}

static int cells_per_quality(int column_count, CrtDice dice) {
    return (crt_dice_highest(dice) - crt_dice_lowest(dice) + 1) * SIDE_COUNT * column_count;
}

static int stored_cells(int column_count, CrtDice dice) {
    return cells_per_quality(column_count, dice) * CRT_QUALITY_COUNT;
}

CrtTable *crt_table_new(int column_count, CrtDice dice) {
    const size_t cells = (size_t)stored_cells(column_count, dice);
    CrtTable *table = calloc(1, sizeof *table + cells * sizeof(CrtCell));
    if (table) {
        table->column_count = column_count;
        table->dice = dice;
    }
    return table;
}

static int cell_index(const CrtTable *table, CrtPlace place) {
    const int line = (place.roll - crt_dice_lowest(table->dice)) * SIDE_COUNT + place.side;
    return (int)place.quality * cells_per_quality(table->column_count, table->dice) +
           line * table->column_count + place.column;
}

void crt_table_set(CrtTable *table, CrtPlace place, const CrtCell *cell) {
    table->has_quality[place.quality] = true;
    table->cells[cell_index(table, place)] = *cell;
}

const CrtCell *crt_table_cell(const CrtTable *table, CrtPlace place) {
    place.quality = crt_table_quality(table, place.quality);
    return &table->cells[cell_index(table, place)];
}

CrtQuality crt_table_quality(const CrtTable *table, CrtQuality wanted) {
    for (int distance = 0; distance < CRT_QUALITY_COUNT; distance++) {
        const int better = (int)wanted - distance;
        const int worse = (int)wanted + distance;
        if (better >= 0 && table->has_quality[better]) {
            return (CrtQuality)better;
        }
        if (worse < CRT_QUALITY_COUNT && table->has_quality[worse]) {
            return (CrtQuality)worse;
        }
    }
    return wanted;
}

static int lines_per_roll(const CrtTable *table) {
    return table->one_line ? 1 : SIDE_COUNT;
}

int crt_table_quality_count(const CrtTable *table) {
    int qualities = 0;
    for (int quality = 0; quality < CRT_QUALITY_COUNT; quality++) {
        qualities += table->has_quality[quality];
    }
    return qualities;
}

int crt_table_cell_count(const CrtTable *table) {
    return crt_table_quality_count(table) * cells_per_quality(table->column_count, table->dice) /
           SIDE_COUNT * lines_per_roll(table);
}

int crt_table_reconstructed_count(const CrtTable *table) {
    const int stored = stored_cells(table->column_count, table->dice);
    int count = 0;
    for (int i = 0; i < stored; i++) {
        count += table->cells[i].reconstructed;
    }
    return count * lines_per_roll(table) / SIDE_COUNT;
}

bool crt_table_has_foreign_codes(const CrtTable *table) {
    for (int i = 0; i < stored_cells(table->column_count, table->dice); i++) {
        if (table->cells[i].foreign) {
            return true;
        }
    }
    return false;
}

// Takes "c", "2c" or "12c" off the front of a code, for the letter c. 0 if it is not there.
static int take_count(const char **code, char letter) {
    const size_t digits = strspn(*code, "0123456789");
    if (digits > 2 || (*code)[digits] != letter) {
        return 0;
    }
    const int count = digits == 0 ? 1 : (int)strtol(*code, NULL, 10);
    *code += digits + 1;
    return count;
}

bool crt_loss_parse(const char *code, CrtLoss *loss) {
    *loss = (CrtLoss){0};
    if (strcmp(code, "-") == 0) {
        return true;
    }
    const char *rest = code;
    const int casualties = take_count(&rest, 'c');
    const int disruptions = take_count(&rest, 'd');
    const bool retreat = *rest == 'r';
    if (*code == '\0' || rest[retreat] != '\0') {
        return false;
    }
    *loss = (CrtLoss){casualties, disruptions, retreat};
    return true;
}

int crt_ratio_compare(const CrtRatio *a, const CrtRatio *b) {
    return decimal_compare(decimal_multiply(a->attack, b->defence),
                           decimal_multiply(b->attack, a->defence));
}

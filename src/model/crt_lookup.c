#include "model/crt_lookup.h"

#include "base/text.h"

#include <stdlib.h>

// The attack that reaches a column of percentages or differences; zero if any does.
static Decimal attack_needed(const ResultsTable *table, int column, Decimal defence) {
    const int least = table->columns[column].least;
    const Decimal size = decimal_of(ABS(least), table->kind == COLUMNS_BY_PERCENTAGE ? 2 : 0);
    if (table->kind == COLUMNS_BY_PERCENTAGE) {
        return decimal_multiply(size, defence);
    }
    return least >= 0                           ? decimal_add(defence, size)
           : decimal_compare(defence, size) > 0 ? decimal_subtract(defence, size)
                                                : (Decimal){0};
}

// Only odds have unseen columns past the ends, so here the shifts start from a column of the table.
static void find_column(const ResultsTable *table, CrtAssessment *assessment) {
    const Decimal attack = assessment->strengths[CRT_ATTACKER].total;
    const Decimal defence = assessment->strengths[CRT_DEFENDER].total;
    const int count = table->cells->column_count;
    int start = 0;
    while (start + 1 < count &&
           decimal_compare(attack, attack_needed(table, start + 1, defence)) >= 0) {
        start++;
    }
    assessment->start_rung = start;
    assessment->column = CLAMP(start + assessment->net_shift, 0, count - 1);
    const int next = assessment->column + 1 - assessment->net_shift;
    assessment->power_to_next = assessment->column + 1 < count && next < count
                                    ? decimal_subtract(attack_needed(table, next, defence), attack)
                                    : (Decimal){0};
}

// The library has one place for other shifts, which was lent to the ticked options.
static void restore_own_shift(CrtAssessment *assessment, int shift) {
    const int last = assessment->shift_count - 1;
    assessment->shift_count -= last >= 0 && assessment->shifts[last].reason == CRT_FOR_LEADERSHIP;
    if (shift != 0) {
        assessment->shifts[assessment->shift_count++] =
            (CrtShift){.reason = CRT_FOR_LEADERSHIP, .columns = shift};
    }
}

CrtLookup crt_lookup_new(const ResultsTable *table, const CrtTableUse *use,
                         const CrtCombat *combat) {
    const bool chosen = use->dice.count > 0;
    CrtLookup lookup = {.table = table,
                        .dice_are_unsure = !chosen && table->dice_source == DICE_UNSURE,
                        .modifier = use->modifier,
                        .own_modifier = use->modifier};
    g_autofree CrtCombat *shifted = g_memdup2(combat, sizeof *combat);
    for (int i = 0; i < table->option_count; i++) {
        lookup.ticked[i] = crt_use_is_ticked(use, table->options[i].name);
        lookup.modifier += lookup.ticked[i] ? table->options[i].modifier : 0;
        shifted->situation.shift += lookup.ticked[i] ? table->options[i].shift : 0;
    }
    lookup.rolled = results_table_rolled(table, chosen ? use->dice : table->dice, lookup.modifier);
    lookup.assessed = crt_assess(lookup.rolled, shifted, &lookup.assessment);
    if (lookup.assessed) {
        restore_own_shift(&lookup.assessment, combat->situation.shift);
        lookup.assessment.may_overrun &= results_table_is_erwins_kind(table);
    }
    if (lookup.assessed && table->kind != COLUMNS_BY_RATIO) {
        find_column(table, &lookup.assessment);
    }
    return lookup;
}

void crt_lookup_clear(CrtLookup *lookup) {
    free(lookup->rolled);
    *lookup = (CrtLookup){0};
}

static bool is_same_result(const ResultChance *a, const ResultChance *b, Side told) {
    bool same = true;
    for (Side side = SIDE_A; side < SIDE_COUNT; side++) {
        same &= (told != SIDE_NONE && side != told) ||
                strcmp(a->cells[side]->code, b->cells[side]->code) == 0;
    }
    return same;
}

GArray *crt_lookup_chances(const CrtLookup *lookup, const CrtQuality qualities[SIDE_COUNT],
                           Side side) {
    const CrtTable *rolled = lookup->rolled;
    GArray *chances = g_array_new(FALSE, FALSE, sizeof(ResultChance));
    for (int roll = crt_dice_lowest(rolled->dice); roll <= crt_dice_highest(rolled->dice); roll++) {
        ResultChance result = {0};
        for (Side line = SIDE_A; line < SIDE_COUNT; line++) {
            const CrtQuality quality = qualities[rolled->one_line ? CRT_ATTACKER : line];
            result.cells[line] =
                crt_table_cell(rolled, (CrtPlace){quality, roll, line, lookup->assessment.column});
        }
        guint i = 0;
        while (i < chances->len &&
               !is_same_result(&g_array_index(chances, ResultChance, i), &result, side)) {
            i++;
        }
        if (i == chances->len) {
            g_array_append_val(chances, result);
        }
        g_array_index(chances, ResultChance, i).chance += crt_dice_chance(rolled->dice, roll);
    }
    // Six sixths add up to a little less than a certainty.
    if (chances->len == 1) {
        g_array_index(chances, ResultChance, 0).chance = 1;
    }
    return chances;
}

bool crt_use_is_ticked(const CrtTableUse *use, const char *name) {
    g_auto(GStrv) names = g_strsplit(use->ticked, "|", -1);
    for (char **ticked = names; *ticked != NULL; ticked++) {
        if (text_same(*ticked, name)) {
            return true;
        }
    }
    return false;
}

void crt_use_set_ticked(CrtTableUse *use, const ResultsTable *table, const bool *ticked) {
    *use->ticked = '\0';
    for (int i = 0; i < table->option_count; i++) {
        if (ticked[i]) {
            g_strlcat(use->ticked, *use->ticked != '\0' ? "|" : "", sizeof use->ticked);
            g_strlcat(use->ticked, table->options[i].name, sizeof use->ticked);
        }
    }
}

void crt_combat_make_plain(CrtCombat *combat) {
    combat->situation = (CrtSituation){.shift = combat->situation.shift};
    for (Side side = SIDE_A; side < SIDE_COUNT; side++) {
        for (int i = 0; i < combat->forces[side].count; i++) {
            CrtUnit *unit = &combat->forces[side].units[i];
            CrtUnit plain = crt_unit_new(unit->power);
            memcpy(plain.name, unit->name, sizeof plain.name);
            plain.quality = crt_unit_quality(unit);
            plain.duty = crt_unit_fights(unit) ? CRT_FIGHTING : CRT_RESERVE;
            *unit = plain;
        }
    }
}

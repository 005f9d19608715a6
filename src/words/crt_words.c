#include "words/crt_words.h"

#include "base/text.h"
#include "model/table_terms.h"

#include <stdlib.h>

char *crt_columns_text(int columns) {
    return columns == 0 ? g_strdup("no shift")
                        : g_strdup_printf("%d%c", abs(columns), columns < 0 ? 'L' : 'R');
}

static const char *shift_reason(const CrtShift *shift) {
    static const char *const REASONS[] = {
        [CRT_FOR_ENTRENCHED] = "Entrenched",
        [CRT_FOR_FORTIFIED] = "Fortified",
        [CRT_FOR_OUT_OF_RANGE] = "Out of HQ range",
        [CRT_FOR_COMBINED_OPEN] = "Combined arms",
        [CRT_FOR_COMBINED_CLOSE] = "Close combined arms",
        [CRT_FOR_TANKS_ON_FLAT] = "Tanks on the flat",
        [CRT_FOR_LEADERSHIP] = "Leadership or other",
    };
    const bool attacker = shift->side == CRT_ATTACKER;
    switch (shift->reason) {
    case CRT_FOR_TERRAIN:
        return CRT_TERRAINS.labels[shift->terrain];
    case CRT_FOR_WEAR:
        return attacker ? "Attacker's c and d" : "Defender's c and d";
    case CRT_FOR_UNIT_SHIFT:
        return attacker ? "Attacking units' own" : "Defending units' own";
    default:
        return REASONS[shift->reason];
    }
}

char *crt_shift_text(const CrtShift *shift) {
    if (shift->cancelled) {
        // Only works shift left and can be cancelled.
        return g_strdup_printf("%s: none %s", shift_reason(shift),
                               shift->columns < 0 ? "in a meeting engagement"
                                                  : "against antitank or armour");
    }
    g_autofree char *columns = crt_columns_text(shift->columns);
    return g_strdup_printf("%s %s", shift_reason(shift), columns);
}

char *crt_option_text(const TableOption *option) {
    g_autofree char *columns = crt_columns_text(option->shift);
    GString *text = g_string_new(option->name);
    if (option->shift != 0) {
        g_string_append_printf(text, " %s", columns);
    }
    if (option->modifier != 0) {
        g_string_append_printf(text, "%s %+d", option->shift != 0 ? "," : "", option->modifier);
    }
    return g_string_free(text, FALSE);
}

static void reason_clear(gpointer reason) {
    g_free(((Reason *)reason)->text);
}

static void add_reason(GArray *reasons, Reason reason) {
    g_array_append_val(reasons, reason);
}

GArray *crt_reasons(const CrtLookup *lookup) {
    const CrtAssessment *assessment = &lookup->assessment;
    GArray *reasons = g_array_new(FALSE, FALSE, sizeof(Reason));
    g_array_set_clear_func(reasons, reason_clear);
    for (int i = 0; i < assessment->shift_count; i++) {
        const CrtShift *shift = &assessment->shifts[i];
        add_reason(reasons, (Reason){crt_shift_text(shift),
                                     .columns = shift->cancelled ? 0 : shift->columns});
    }
    for (int i = 0; i < lookup->table->option_count; i++) {
        const TableOption *option = &lookup->table->options[i];
        if (lookup->ticked[i]) {
            add_reason(reasons, (Reason){crt_option_text(option), option->shift, option->modifier});
        }
    }
    if (lookup->own_modifier != 0) {
        add_reason(reasons, (Reason){g_strdup_printf("%+d to the roll", lookup->own_modifier),
                                     .modifier = lookup->own_modifier});
    }
    return reasons;
}

char *crt_dice_doubt(const CrtLookup *lookup) {
    const ResultsTable *table = lookup->table;
    const CrtDice dice = lookup->rolled->dice;
    const Span first = table->rows[0];
    const Span last = table->rows[table->row_count - 1];
    g_autofree char *name = crt_dice_text(dice);
    if (lookup->dice_are_unsure) {
        return g_strdup_printf(
            "the rows run from %d to %d, which fits no usual die, so they are rolled with %s%s",
            first.lowest, last.highest, dice.count == 1 ? "a " : "", name);
    }
    const bool under = crt_dice_lowest(dice) < first.lowest && !first.open_below;
    if (under || (crt_dice_highest(dice) > last.highest && !last.open_above)) {
        return g_strdup_printf("%s can roll %d, which has no row, so it reads the row for %d", name,
                               under ? crt_dice_lowest(dice) : crt_dice_highest(dice),
                               under ? first.lowest : last.highest);
    }
    return NULL;
}

char *crt_table_summary(const ResultsTable *table) {
    static const char *const KINDS[] = {"odds", "percentages", "differences"};
    const int columns = table->cells->column_count;
    const int qualities = crt_table_quality_count(table->cells);
    g_autofree char *first = span_text(table->rows[0]);
    g_autofree char *last = span_text(table->rows[table->row_count - 1]);
    GString *text = g_string_new(NULL);
    g_string_printf(text, "%d column%s of %s, from %s to %s, and rolls from %s to %s", columns,
                    columns == 1 ? "" : "s", KINDS[table->kind], table->columns[0].label,
                    table->columns[columns - 1].label, first, last);
    if (qualities > 1) {
        g_string_append_printf(text, ", for each of %d qualities", qualities);
    }
    return g_string_free(g_string_append(text, results_table_is_erwins_kind(table)
                                                   ? ". Erwin's rules apply to it."
                                                   : "."),
                         FALSE);
}

char *crt_cell_code(const CrtCell *cell) {
    return g_strconcat(cell->code, cell->reconstructed ? "*" : "", NULL);
}

char *crt_table_note(const CrtTable *table) {
    const int count = crt_table_reconstructed_count(table);
    if (count == 0) {
        return NULL;
    }
    return g_strdup_printf("* Reconstructed: %d of the table's %d cells", count,
                           crt_table_cell_count(table));
}

char *crt_unit_name(const CrtCombat *combat, Side side, int index) {
    const CrtForce *force = &combat->forces[side];
    if (!text_is_blank(force->units[index].name)) {
        return text_trim(force->units[index].name);
    }
    return force->count == 1 ? g_strdup(CRT_SIDES.labels[side])
                             : g_strdup_printf("%s %d", CRT_SIDES.labels[side], index + 1);
}

char *crt_unit_kind(const CrtUnit *unit) {
    const char *quality = CRT_QUALITIES.labels[crt_unit_quality(unit)];
    return unit->nation == CRT_NATION_NONE
               ? g_strdup_printf("%s · %s", quality, CRT_TYPES.labels[unit->type])
               : g_strdup_printf("%s · %s %s", quality, CRT_NATIONS.labels[unit->nation],
                                 CRT_TYPES.keys[unit->type]);
}

char *crt_unit_standing(const CrtUnit *unit, Side side) {
    if (crt_unit_condition(unit) == CRT_ELIMINATED) {
        return NULL;
    }
    const char *duty = unit->retreating             ? "Retreats"
                       : unit->duty == CRT_FIGHTING ? NULL
                                                    : CRT_DUTIES.labels[unit->duty];
    const char *position = side == CRT_ATTACKER ? (unit->out_of_range ? "Out of range" : NULL)
                                                : (unit->entrenched ? "Entrenched" : NULL);
    return duty && position ? g_strdup_printf("%s · %s", duty, position)
                            : g_strdup(duty ? duty : position);
}

char *crt_unit_state(const CrtUnit *unit) {
    const CrtCondition condition = crt_unit_condition(unit);
    if (condition == CRT_ELIMINATED) {
        return g_strdup(CRT_CONDITIONS.keys[condition]);
    }
    if (unit->casualties + unit->disruptions == 0) {
        return g_strdup("fresh");
    }
    if (unit->casualties == 0) {
        return g_strdup_printf("%dd", unit->disruptions);
    }
    const char *cadre = condition == CRT_CADRE ? ", cadre" : "";
    return unit->disruptions == 0
               ? g_strdup_printf("%dc%s", unit->casualties, cadre)
               : g_strdup_printf("%dc %dd%s", unit->casualties, unit->disruptions, cadre);
}

static void append_decimal(GString *text, const char *before, Decimal value) {
    const DecimalText digits = decimal_text(value);
    g_string_append_printf(text, "%s%s", before, digits.text);
}

char *crt_strength_text(const CrtCombat *combat, const CrtAssessment *assessment, Side side) {
    static const char *const METHODS[] = {
        [CRT_BY_SHIFTS] = "with its c and d as shifts",
        [CRT_BY_CHOSEN_MULTIPLIERS] = "by multipliers",
        [CRT_BY_REQUIRED_MULTIPLIERS] = "by multipliers, as the units differ",
    };
    const CrtForce *force = &combat->forces[side];
    const CrtStrength *strength = &assessment->strengths[side];
    GString *text = g_string_new(side == CRT_ATTACKER ? "Attack:" : "Defence:");
    int terms = 0;
    bool worn = false;
    for (int i = 0; i < force->count; i++) {
        if (!crt_unit_fights(&force->units[i])) {
            continue;
        }
        worn |= force->units[i].casualties + force->units[i].disruptions > 0;
        append_decimal(text, terms++ ? " + " : " ", force->units[i].power);
        if (strength->unit_shifts[i] != 0) {
            append_decimal(text, " × ", crt_multiplier(strength->unit_shifts[i]));
            terms++;
        }
    }
    if (terms > 1) {
        append_decimal(text, " = ", strength->total);
    }
    if (worn || strength->method == CRT_BY_REQUIRED_MULTIPLIERS) {
        g_string_append_printf(text, ", %s", METHODS[strength->method]);
    }
    return g_string_free(text, FALSE);
}

char *crt_rung_text(const ResultsTable *table, int rung) {
    if (rung >= 0 && rung < table->cells->column_count) {
        return g_strdup(table->columns[rung].label);
    }
    const CrtRatio unseen = crt_ladder_ratio(table->cells, rung);
    return crt_ratio_text(&unseen);
}

char *crt_column_text(const CrtLookup *lookup) {
    const CrtAssessment *assessment = &lookup->assessment;
    g_autofree char *first = crt_rung_text(lookup->table, assessment->start_rung);
    const char *last = lookup->table->columns[assessment->column].label;
    g_autofree char *shift = crt_columns_text(assessment->net_shift);
    GString *text = g_string_new(NULL);
    append_decimal(text, "", assessment->strengths[CRT_ATTACKER].total);
    append_decimal(text, " against ", assessment->strengths[CRT_DEFENDER].total);
    g_string_append_printf(text, " is %s%s",
                           lookup->table->kind == COLUMNS_BY_RATIO ? "" : "in column ", first);

    const bool beyond = assessment->start_rung + assessment->net_shift != assessment->column;
    if (beyond && assessment->net_shift != 0) {
        g_string_append_printf(text, ", and %s stops at the table's edge, %s", shift, last);
    } else if (beyond) {
        g_string_append_printf(text, ", but the table ends at %s", last);
    } else if (assessment->net_shift != 0) {
        g_string_append_printf(text, ", and %s makes it %s", shift, last);
    }
    return g_string_free(text, FALSE);
}

// Appends and frees `part`.
static void take(GString *text, const char *before, char *part) {
    g_string_append_printf(text, "%s%s", before, part);
    g_free(part);
}

char *crt_working_text(const CrtLookup *lookup, const CrtCombat *combat) {
    const CrtAssessment *assessment = &lookup->assessment;
    g_autoptr(GArray) reasons = crt_reasons(lookup);
    GString *text = g_string_new(NULL);
    take(text, "", crt_strength_text(combat, assessment, CRT_ATTACKER));
    take(text, "\n", crt_strength_text(combat, assessment, CRT_DEFENDER));
    for (guint i = 0; i < reasons->len; i++) {
        g_string_append(text, i > 0                   ? "; "
                              : lookup->modifier != 0 ? "\nShifts and modifiers: "
                                                      : "\nShifts: ");
        g_string_append(text, g_array_index(reasons, Reason, i).text);
    }
    take(text, "\n", crt_column_text(lookup));
    return g_string_free(g_string_append_c(text, '.'), FALSE);
}

char *crt_next_column_text(const CrtLookup *lookup) {
    const CrtAssessment *assessment = &lookup->assessment;
    if (assessment->column + 1 == lookup->rolled->column_count) {
        return g_strdup("This is the table's last column.");
    }
    const char *next = lookup->table->columns[assessment->column + 1].label;
    if (decimal_is_zero(assessment->power_to_next)) {
        return g_strdup_printf("No attack could reach %s.", next);
    }
    const DecimalText power = decimal_text(assessment->power_to_next);
    return g_strdup_printf("%s more attack power reaches %s.", power.text, next);
}

char *crt_roll_text(const CrtLookup *lookup, const CrtResult *result) {
    const char *column = lookup->table->columns[lookup->assessment.column].label;
    const int modifier = lookup->modifier;
    if (result->overrun) {
        return g_strdup("An overrun");
    }
    return modifier == 0 ? g_strdup_printf("A roll of %d at %s", result->roll, column)
                         : g_strdup_printf("A roll of %d %s %d = %d at %s", result->roll,
                                           modifier < 0 ? "−" : "+", abs(modifier),
                                           result->roll + modifier, column);
}

char *crt_chance_code(const CrtLookup *lookup, const ResultChance *result) {
    const char *first = result->cells[CRT_ATTACKER]->code;
    return lookup->rolled->one_line
               ? g_strdup(first)
               : g_strconcat(first, "/", result->cells[CRT_DEFENDER]->code, NULL);
}

static void append_loss(GString *text, CrtLoss loss) {
    const int parts = (loss.casualties > 0) + (loss.disruptions > 0) + loss.retreat;
    if (parts == 0) {
        g_string_append(text, "no effect");
    }
    if (loss.casualties > 0) {
        g_string_append_printf(text, "%d casualt%s%s", loss.casualties,
                               loss.casualties == 1 ? "y" : "ies",
                               parts == 3   ? ", "
                               : parts == 2 ? " and "
                                            : "");
    }
    if (loss.disruptions > 0) {
        g_string_append_printf(text, "%d disruption%s%s", loss.disruptions,
                               loss.disruptions == 1 ? "" : "s", loss.retreat ? " and " : "");
    }
    g_string_append(text, loss.retreat ? "a retreat" : "");
}

// "D2*" is explained by the legend for "D2" and for "*", if it has none of its own.
// Neither a word nor a number is cut in two.
static bool ends_part(const char *next) {
    return !(g_ascii_isalpha(next[-1]) && g_ascii_isalpha(*next)) &&
           !(g_ascii_isdigit(next[-1]) && g_ascii_isdigit(*next));
}

// The legend may explain a code whole, or its parts: the R and the * of "1/2R*".
static void append_legend(GString *text, const ResultsTable *table, const char *code) {
    const gsize start = text->len;
    for (const char *at = code; *at != '\0';) {
        const char *meaning = NULL;
        size_t length = strlen(at);
        for (; length > 0; length--) {
            g_autofree char *part = g_strndup(at, length);
            meaning = ends_part(at + length) ? results_table_meaning(table, part) : NULL;
            if (meaning != NULL) {
                g_string_append_printf(text, "%s%s", text->len == start ? " (" : "; ", meaning);
                break;
            }
        }
        for (at += MAX(length, 1); !ends_part(at); at++) {
        }
    }
    g_string_append(text, text->len > start ? ")" : "");
}

char *crt_cell_meaning(const ResultsTable *table, const CrtCell *cell) {
    GString *text = g_string_new(cell->foreign ? cell->code : NULL);
    if (cell->foreign) {
        append_legend(text, table, cell->code);
    } else {
        append_loss(text, cell->loss);
    }
    return g_string_free(text, FALSE);
}

static void append_effect(GString *text, const ResultsTable *table, const CrtUnit *unit,
                          const CrtUnitResult *result, bool lasting) {
    const CrtCell *cell = result->cell;
    if (cell->foreign) {
        take(text, "", crt_cell_meaning(table, cell));
        return;
    }
    append_loss(text, result->loss);
    const bool changes = result->loss.casualties + result->loss.disruptions > 0;
    if (changes || result->loss.retreat || cell->reconstructed) {
        take(text, " (", crt_cell_code(cell));
        const bool converted = result->loss.disruptions != cell->loss.disruptions;
        g_string_append(text, converted ? ", each d as a c)" : ")");
    }
    if (lasting && changes) {
        CrtUnit after = *unit;
        crt_unit_suffer(&after, result->loss);
        take(text, " → ", crt_unit_state(&after));
    }
}

static void append_side(GString *text, const ResultsTable *table, const CrtCombat *combat,
                        const CrtResult *result, Side side, bool lasting) {
    for (int i = 0; i < combat->forces[side].count; i++) {
        const CrtUnitResult *unit = &result->units[side][i];
        if (!unit->cell) {
            continue;
        }
        take(text, text->len ? "\n" : "", crt_unit_name(combat, side, i));
        if (!result->overrun && crt_table_quality_count(table->cells) > 1) {
            g_string_append_printf(text, " (%s)", CRT_QUALITIES.labels[unit->quality]);
        }
        g_string_append(text, ": ");
        append_effect(text, table, &combat->forces[side].units[i], unit, lasting);
        g_string_append_c(text, '.');
    }
}

char *crt_result_text(const ResultsTable *table, const CrtCombat *combat, const CrtResult *result,
                      bool lasting) {
    GString *text = g_string_new(NULL);
    if (table->cells->one_line && !result->overrun) {
        const int leader = crt_force_leader(&combat->forces[CRT_ATTACKER]);
        take(text, "Result: ", crt_cell_meaning(table, result->units[CRT_ATTACKER][leader].cell));
        return g_string_free(text, FALSE);
    }
    if (!result->overrun) {
        append_side(text, table, combat, result, CRT_ATTACKER, lasting);
    }
    append_side(text, table, combat, result, CRT_DEFENDER, lasting);
    g_string_append(text, result->overrun ? "\nThe attacker is unharmed and moves on." : "");
    return g_string_free(text, FALSE);
}

typedef enum { FATE_RETREAT, FATE_CADRE, FATE_ELIMINATED, FATE_COUNT } Fate;

static bool meets_fate(const CrtUnit *before, CrtLoss loss, Fate fate) {
    CrtUnit after = *before;
    crt_unit_suffer(&after, loss);
    if (fate == FATE_RETREAT) {
        return after.retreating;
    }
    const CrtCondition condition = fate == FATE_CADRE ? CRT_CADRE : CRT_ELIMINATED;
    return crt_unit_condition(&after) == condition && crt_unit_condition(before) != condition;
}

static void append_fate(GString *text, const CrtCombat *combat, const CrtResult *result,
                        Fate fate) {
    static const char *const HEADINGS[FATE_COUNT] = {
        "\nTo retreat: ", "\nNow a cadre: ", "\nEliminated: "};
    int count = 0;
    for (Side side = SIDE_A; side < SIDE_COUNT; side++) {
        for (int i = 0; i < combat->forces[side].count; i++) {
            const CrtUnitResult *unit = &result->units[side][i];
            if (unit->cell && meets_fate(&combat->forces[side].units[i], unit->loss, fate)) {
                take(text, count++ ? ", " : HEADINGS[fate], crt_unit_name(combat, side, i));
            }
        }
    }
    g_string_append(text, count > 0 ? "." : "");
}

char *crt_apply_and_describe(CrtCombat *combat, const CrtResult *result) {
    GString *text = g_string_new("Applied to the units.");
    for (Fate fate = 0; fate < FATE_COUNT; fate++) {
        append_fate(text, combat, result, fate);
    }
    crt_apply(combat, result);
    return g_string_free(text, FALSE);
}

char *crt_end_turn_and_describe(CrtCombat *combat) {
    GString *text = g_string_new(NULL);
    for (Side side = SIDE_A; side < SIDE_COUNT; side++) {
        for (int i = 0; i < combat->forces[side].count; i++) {
            CrtUnit *unit = &combat->forces[side].units[i];
            if (crt_unit_end_turn(unit)) {
                take(text, text->len ? "\n" : "", crt_unit_name(combat, side, i));
                take(text, " sheds a disruption in reserve; now ", crt_unit_state(unit));
                g_string_append_c(text, '.');
            }
        }
    }
    g_string_append(text, text->len ? "" : "No disrupted unit spent the whole turn in reserve.");
    return g_string_free(text, FALSE);
}

char *crt_replace_and_describe(CrtCombat *combat, Side side, int index) {
    CrtUnit *unit = &combat->forces[side].units[index];
    if (!crt_unit_replace(unit)) {
        return NULL;
    }
    g_autofree char *name = crt_unit_name(combat, side, index);
    g_autofree char *state = crt_unit_state(unit);
    return g_strdup_printf("%s has a casualty replaced; now %s.", name, state);
}

#include "formats/workbook/row_match.h"

#include "base/matching.h"

// The share of the old row's filled cells, but for the key, that the edited row has too.
static double likeness(const void *context, int base, Version version G_GNUC_UNUSED, int index) {
    const SheetEdit *edit = context;
    const SheetRow *old = sheet_row(edit->before, base);
    const SheetRow *row = sheet_row(edit->after, index);
    int same = 0;
    int filled = 0;
    for (int column = 0; column < sheet_cell_count(old); column++) {
        if (column != edit->after->key_column && *sheet_cell(old, column) != '\0') {
            filled++;
            same += g_str_equal(sheet_cell(old, column), sheet_cell(row, column));
        }
    }
    // Only the row itself, or a duplicate of it, still has its formulas.
    for (int column = 0; old->formulas != NULL && column < (int)old->formulas->len; column++) {
        const char *formula = sheet_formula(old, column);
        same += formula != NULL && g_strcmp0(formula, sheet_formula(row, column)) == 0 ? filled : 0;
    }
    return filled > 0 ? same / (filled + 0.75) : 0.5;
}

static GPtrArray *keys_of(const Sheet *sheet, int column) {
    GPtrArray *keys = g_ptr_array_new();
    for (int i = 0; i < sheet_row_count(sheet); i++) {
        g_ptr_array_add(keys, (char *)sheet_cell(sheet_row(sheet, i), column));
    }
    return keys;
}

int *row_match(SheetEdit edit) {
    g_autoptr(GPtrArray) before = keys_of(edit.before, edit.after->key_column);
    g_autoptr(GPtrArray) after = keys_of(edit.after, edit.after->key_column);
    g_autoptr(GPtrArray) none = g_ptr_array_new();
    g_autoptr(GArray) matches = match_items(
        (GPtrArray *const[]){[BASE] = before, [MINE] = after, [THEIRS] = none}, likeness, &edit);
    int *old_rows = g_new0(int, after->len + 1);
    for (guint i = 0; i < matches->len; i++) {
        const Match match = g_array_index(matches, Match, i);
        if (match.at[MINE] >= 0) {
            old_rows[match.at[MINE]] = match.at[BASE];
        }
    }
    return old_rows;
}

// The longest increasing subsequence.
bool *row_match_in_order(const int *matches, int count) {
    g_autofree int *ends = g_new0(int, count + 1); // the last row of the best run of each length
    g_autofree int *previous = g_new0(int, count + 1);
    int length = 0;
    for (int row = 0; row < count; row++) {
        if (matches[row] < 0) {
            continue;
        }
        int low = 0;
        for (int high = length; low < high;) {
            const int middle = (low + high) / 2;
            if (matches[ends[middle]] < matches[row]) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        previous[row] = low > 0 ? ends[low - 1] : -1;
        ends[low] = row;
        length = MAX(length, low + 1);
    }
    bool *in_order = g_new0(bool, count + 1);
    for (int row = length > 0 ? ends[length - 1] : -1; row >= 0; row = previous[row]) {
        in_order[row] = true;
    }
    return in_order;
}

#include "base/matching.h"
#include "base/text.h"
#include "formats/sheet_repeats.h"
#include "state/deck/merge/merge.h"

#include <string.h>

typedef struct {
    const Sheet *sheets[VERSION_COUNT];
    GArray *columns; // of Match
    Match name_column;
    int *places; // for each of `columns`, where it is in the result, or -1 until it is needed
    Sheet *result;
    int width; // of the result
    Conflicts *conflicts;
} Merge;

// One row in each version, or NULL.
typedef struct {
    const SheetRow *in[VERSION_COUNT];
} Rows;

static const Match *column_at(const Merge *merge, guint index) {
    return &g_array_index(merge->columns, Match, index);
}

static const char *cell_in(const Rows *rows, const Match *column, Version version) {
    return rows->in[version] != NULL ? sheet_cell(rows->in[version], column->at[version]) : "";
}

static Rows rows_of(const Merge *merge, const Match *match) {
    Rows rows;
    for (Version version = BASE; version < VERSION_COUNT; version++) {
        const int index = match->at[version];
        rows.in[version] = index >= 0 ? sheet_row(merge->sheets[version], index) : NULL;
    }
    return rows;
}

static Rows headers_of(const Merge *merge) {
    return (Rows){
        {merge->sheets[BASE]->header, merge->sheets[MINE]->header, merge->sheets[THEIRS]->header}};
}

// As the user knows it: the window's version, if that has one.
static const char *shown_cell(const Rows *rows, const Match *column) {
    return cell_in(rows, column, rows->in[MINE] != NULL && column->at[MINE] >= 0 ? MINE : THEIRS);
}

// A column is known only by its place once it has been renamed.
static double column_likeness(const void *context G_GNUC_UNUSED, int base G_GNUC_UNUSED,
                              Version version G_GNUC_UNUSED, int index G_GNUC_UNUSED) {
    return 0.5;
}

// The share of the filled cells, other than the name, that are the same.
static double row_likeness(const void *context, int base, Version version, int index) {
    const Merge *merge = context;
    Rows rows = {{sheet_row(merge->sheets[BASE], base)}};
    rows.in[version] = sheet_row(merge->sheets[version], index);
    int filled = 0;
    int same = 0;
    for (guint i = 0; i < merge->columns->len; i++) {
        const Match *column = column_at(merge, i);
        const char *old = cell_in(&rows, column, BASE);
        if (*old != '\0' && column->at[version] >= 0 &&
            column->at[BASE] != merge->name_column.at[BASE]) {
            filled++;
            same += strcmp(old, cell_in(&rows, column, version)) == 0;
        }
    }
    // One cell in common, such as the attack, is no reason to look elsewhere.
    return filled > 0 ? same / (filled + 0.75) : 0.5;
}

static void free_keys(GPtrArray *keys[VERSION_COUNT]) {
    for (Version version = BASE; version < VERSION_COUNT; version++) {
        g_ptr_array_unref(keys[version]);
    }
}

static void match_columns(Merge *merge) {
    GPtrArray *keys[VERSION_COUNT];
    for (Version version = BASE; version < VERSION_COUNT; version++) {
        const Sheet *sheet = merge->sheets[version];
        const int width = sheet_width(sheet);
        keys[version] = g_ptr_array_new_with_free_func(g_free);
        for (int column = 0; column < width; column++) {
            g_ptr_array_add(keys[version], text_fold_key(sheet_cell(sheet->header, column)));
        }
        merge->name_column.at[version] = sheet->key_column;
    }
    merge->columns = match_items(keys, column_likeness, merge);
    merge->width = (int)keys[THEIRS]->len;
    merge->places = g_new(int, merge->columns->len);
    for (guint i = 0; i < merge->columns->len; i++) {
        merge->places[i] = column_at(merge, i)->at[THEIRS];
    }
    free_keys(keys);
}

static GArray *match_rows(const Merge *merge) {
    GPtrArray *keys[VERSION_COUNT];
    for (Version version = BASE; version < VERSION_COUNT; version++) {
        const Sheet *sheet = merge->sheets[version];
        keys[version] = g_ptr_array_new_with_free_func(g_free);
        for (int i = 0; i < sheet_row_count(sheet); i++) {
            g_ptr_array_add(keys[version], text_fold(sheet_cell(sheet_row(sheet, i),
                                                                merge->name_column.at[version])));
        }
    }
    GArray *matches = match_items(keys, row_likeness, merge);
    free_keys(keys);
    const bool mine_leads = matches_are_reordered(matches, MINE) &&
                            (!matches_are_reordered(matches, THEIRS) ||
                             conflicts_keep_mine(merge->conflicts, "The order of the cards",
                                                 "As it is here", "As it is in the file"));
    matches_sort(matches, mine_leads ? MINE : THEIRS);
    return matches;
}

// A column that the file lacks goes after the file's own, once it has something to hold.
static void copy_my_cell(Merge *merge, SheetRow *row, const SheetRow *mine, guint column) {
    const int from = column_at(merge, column)->at[MINE];
    if (merge->places[column] < 0 && *sheet_cell(mine, from) != '\0') {
        merge->places[column] = merge->width++;
        sheet_copy_cell(merge->result->header, merge->places[column], merge->sheets[MINE]->header,
                        from);
    }
    if (merge->places[column] >= 0) {
        sheet_copy_cell(row, merge->places[column], mine, from);
    }
}

static void merge_cells(Merge *merge, SheetRow *row, const Rows *rows) {
    const Rows headers = headers_of(merge);
    for (guint i = 0; i < merge->columns->len; i++) {
        const Match *column = column_at(merge, i);
        const char *base = cell_in(rows, column, BASE);
        const char *mine = cell_in(rows, column, MINE);
        const char *theirs = cell_in(rows, column, THEIRS);
        if (strcmp(mine, base) == 0 || strcmp(mine, theirs) == 0) {
            continue;
        }
        g_autofree char *place = g_strdup_printf(
            "%s of %s", shown_cell(&headers, column),
            row == merge->result->header ? "the headings" : shown_cell(rows, &merge->name_column));
        if (strcmp(theirs, base) == 0 ||
            conflicts_keep_mine(merge->conflicts, place, mine, theirs)) {
            copy_my_cell(merge, row, rows->in[MINE], i);
        }
    }
}

// Cells of a column that only one side has say nothing about the row.
static bool is_changed(const Merge *merge, const Rows *rows, Version version) {
    for (guint i = 0; i < merge->columns->len; i++) {
        const Match *column = column_at(merge, i);
        if (column->at[version] >= 0 &&
            strcmp(cell_in(rows, column, BASE), cell_in(rows, column, version)) != 0) {
            return true;
        }
    }
    return false;
}

// A row that one side deleted stays only if the other changed it, and the user wants it.
static bool survives_deletion(const Merge *merge, const Rows *rows) {
    const bool is_here = rows->in[MINE] != NULL;
    return is_changed(merge, rows, is_here ? MINE : THEIRS) &&
           conflicts_keep_mine(merge->conflicts, shown_cell(rows, &merge->name_column),
                               is_here ? "Keep the edited card" : "Delete the card",
                               is_here ? "Delete the card" : "Keep the edited card") == is_here;
}

static void merge_row(Merge *merge, Rows rows) {
    const bool in_both = rows.in[MINE] != NULL && rows.in[THEIRS] != NULL;
    if (!in_both && rows.in[BASE] != NULL && !survives_deletion(merge, &rows)) {
        return;
    }
    SheetRow *row = rows.in[THEIRS] != NULL ? sheet_row_copy(rows.in[THEIRS]) : sheet_row_new();
    g_ptr_array_add(merge->result->rows, row);
    if (rows.in[MINE] != NULL) {
        rows.in[BASE] = in_both ? rows.in[BASE] : NULL;
        merge_cells(merge, row, &rows);
        sheet_row_trim(row);
        if (sheet_repeat_count(rows.in[MINE]) != sheet_repeat_count(rows.in[BASE])) {
            sheet_copy_repeats(row, rows.in[MINE]);
        }
    }
}

Sheet *merge_sheets(const Sheet *base, const Sheet *mine, const Sheet *theirs,
                    Conflicts *conflicts) {
    Merge merge = {{base, mine, theirs}, .result = sheet_copy(theirs), .conflicts = conflicts};
    g_ptr_array_set_size(merge.result->rows, 0);
    match_columns(&merge);
    const Rows headers = headers_of(&merge);
    merge_cells(&merge, merge.result->header, &headers);
    g_autoptr(GArray) matches = match_rows(&merge);
    for (guint i = 0; i < matches->len; i++) {
        merge_row(&merge, rows_of(&merge, &g_array_index(matches, Match, i)));
    }
    g_array_unref(merge.columns);
    g_free(merge.places);
    return merge.result;
}

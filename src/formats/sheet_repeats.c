#include "formats/sheet_repeats.h"

#include "base/text.h"

#include <string.h>

static guint hash_cells(gconstpointer row) {
    guint hash = 0;
    for (int column = 0; column < sheet_cell_count(row); column++) {
        hash = hash * 31 + g_str_hash(sheet_cell(row, column));
    }
    return hash;
}

static gboolean same_cells(gconstpointer a, gconstpointer b) {
    bool same = sheet_cell_count(a) == sheet_cell_count(b);
    for (int column = 0; same && column < sheet_cell_count(a); column++) {
        same = g_str_equal(sheet_cell(a, column), sheet_cell(b, column));
    }
    return same;
}

// Copies of a row share its list, which is therefore filled only while it is new.
static void add_repeat(SheetRow *row, SheetRepeat repeat) {
    if (row->repeats == NULL) {
        row->repeats = g_array_new(FALSE, FALSE, sizeof(SheetRepeat));
    }
    g_array_append_val(row->repeats, repeat);
}

void sheet_fold(Sheet *sheet) {
    g_autoptr(GHashTable) firsts = g_hash_table_new(hash_cells, same_cells);
    int kept = 0;
    for (int i = 0; i < sheet_row_count(sheet); i++) {
        SheetRow *row = g_steal_pointer(&sheet->rows->pdata[i]);
        SheetRow *first = g_hash_table_lookup(firsts, row);
        row->origin = row->line;
        if (first != NULL && !text_is_blank(sheet_cell(row, sheet->key_column))) {
            add_repeat(first, (SheetRepeat){row->origin, row->gap});
            sheet_row_free(row);
        } else {
            g_hash_table_add(firsts, row);
            sheet->rows->pdata[kept++] = row;
        }
    }
    g_ptr_array_set_size(sheet->rows, kept);
}

int sheet_repeat_count(const SheetRow *row) {
    return row != NULL && row->repeats != NULL ? (int)row->repeats->len : 0;
}

void sheet_copy_repeats(SheetRow *row, const SheetRow *from) {
    g_clear_pointer(&row->repeats, g_array_unref);
    row->repeats = sheet_repeat_count(from) > 0 ? g_array_ref(from->repeats) : NULL;
}

void sheet_forget_place(SheetRow *row) {
    const int count = sheet_repeat_count(row);
    row->gap = row->origin = 0;
    sheet_copy_repeats(row, NULL);
    for (int i = 0; i < count; i++) {
        add_repeat(row, (SheetRepeat){0, 0});
    }
}

static void add_place(GArray *places, SheetRow *row) {
    const SheetPlace place = {row, row->gap, false, 0};
    g_array_append_val(places, place);
}

typedef struct {
    SheetRow *row;
    SheetRepeat repeat;
} Waiting;

static int compare_origins(gconstpointer a, gconstpointer b, gpointer unused G_GNUC_UNUSED) {
    return ((const Waiting *)a)->repeat.origin - ((const Waiting *)b)->repeat.origin;
}

static void add_repeats_above(GArray *places, GSequence *waiting, int origin) {
    while (!g_sequence_is_empty(waiting)) {
        const Waiting *next = g_sequence_get(g_sequence_get_begin_iter(waiting));
        if (next->repeat.origin >= origin) {
            return;
        }
        const SheetPlace place = {next->row, next->repeat.gap, true, next->repeat.origin};
        g_array_append_val(places, place);
        g_sequence_remove(g_sequence_get_begin_iter(waiting));
    }
}

// A repeat follows its row, and waits for the first row that was below it when it was read.
GArray *sheet_places(const Sheet *sheet) {
    GArray *places = g_array_new(FALSE, FALSE, sizeof(SheetPlace));
    for (guint i = 0; i < sheet->titles->len; i++) {
        add_place(places, sheet->titles->pdata[i]);
    }
    add_place(places, sheet->header);
    g_autoptr(GSequence) waiting = g_sequence_new(g_free);
    const int count = sheet_row_count(sheet);
    for (int i = 0, old = 0; i < count; i++) {
        SheetRow *row = sheet_row(sheet, i);
        while (old < count && (old < i || sheet_row(sheet, old)->origin == 0)) {
            old++;
        }
        add_repeats_above(places, waiting, old < count ? sheet_row(sheet, old)->origin : G_MAXINT);
        add_place(places, row);
        for (int j = 0; j < sheet_repeat_count(row); j++) {
            const Waiting repeat = {row, g_array_index(row->repeats, SheetRepeat, j)};
            g_sequence_insert_sorted(waiting, g_memdup2(&repeat, sizeof repeat), compare_origins,
                                     NULL);
        }
    }
    add_repeats_above(places, waiting, G_MAXINT);
    return places;
}

Sheet *sheet_unfold(const Sheet *sheet) {
    Sheet *copy = sheet_copy(sheet);
    g_autoptr(GArray) places = sheet_places(sheet);
    g_ptr_array_set_size(copy->rows, 0);
    for (guint i = sheet->titles->len + 1; i < places->len; i++) {
        const SheetPlace place = g_array_index(places, SheetPlace, i);
        SheetRow *row = sheet_row_copy(place.row);
        row->gap = place.gap;
        row->line = place.is_repeat ? place.origin : row->line;
        sheet_copy_repeats(row, NULL);
        g_ptr_array_add(copy->rows, row);
    }
    return copy;
}

static int count_line_breaks(const SheetRow *row) {
    int count = 0;
    for (int column = 0; column < sheet_cell_count(row); column++) {
        for (const char *at = sheet_cell(row, column); (at = strchr(at, '\n')) != NULL; at++) {
            count++;
        }
    }
    return count;
}

void sheet_number_lines(Sheet *sheet) {
    g_autoptr(GArray) places = sheet_places(sheet);
    int line = 1;
    for (guint i = 0; i < places->len; i++) {
        const SheetPlace place = g_array_index(places, SheetPlace, i);
        line += place.gap;
        place.row->line = place.is_repeat ? place.row->line : line;
        line += 1 + (sheet->source == NULL ? count_line_breaks(place.row) : 0);
    }
}

#include "formats/workbook/stale_values.h"

#include "base/text.h"

#include <string.h>

// Past either, every formula is taken to be stale.
enum { MAX_ROUNDS = 16, MAX_FORMULA_BYTES = 64 * 1024 * 1024 };

// The cells of one sheet whose values have changed.
typedef struct {
    GHashTable *cells; // see cell_key
    GHashTable *spans; // from a column to the CellBlock that holds all of its own
    bool rows_moved;
} Changes;

typedef struct {
    FormulaCell cell;
    bool is_stale;
} Formula;

typedef struct {
    WorkbookFormat format;
    GArray *formulas;
    GStringChunk *strings;
    size_t bytes;
    GHashTable *changes; // by the sheet's folded name
    const Changes *own;  // of the formula that is being judged
    bool all_stale;
    guint next; // formula to be met while writing
} Search;

static void changes_free(gpointer data) {
    Changes *changes = data;
    g_hash_table_unref(changes->cells);
    g_hash_table_unref(changes->spans);
    g_free(changes);
}

static Changes *changes_in(const Search *search, const char *sheet) {
    g_autofree char *name = text_fold(sheet);
    Changes *changes = g_hash_table_lookup(search->changes, name);
    if (changes == NULL) {
        changes = g_new(Changes, 1);
        *changes = (Changes){g_hash_table_new(NULL, NULL),
                             g_hash_table_new_full(NULL, NULL, NULL, g_free), false};
        g_hash_table_insert(search->changes, g_steal_pointer(&name), changes);
    }
    return changes;
}

// Cells that share one only make more formulas stale.
static gpointer cell_key(int row, int column) {
    return GUINT_TO_POINTER((guint)column * (WORKBOOK_LAST_ROW + 1) + (guint)row);
}

static void add_change(const Changes *changes, int row, int column) {
    CellBlock *span = g_hash_table_lookup(changes->spans, GINT_TO_POINTER(column));
    if (span == NULL) {
        span = g_memdup2(&(CellBlock){row, row, column, column, false}, sizeof *span);
        g_hash_table_insert(changes->spans, GINT_TO_POINTER(column), span);
    }
    span->top = MIN(span->top, row);
    span->bottom = MAX(span->bottom, row);
    g_hash_table_add(changes->cells, cell_key(row, column));
}

static bool has_changed(const char *sheet, CellBlock block, void *context) {
    const Search *search = context;
    const Changes *changes = sheet != NULL ? changes_in(search, sheet) : search->own;
    const bool is_one_row = block.top == block.bottom;
    bool changed = changes->rows_moved && !is_one_row;
    for (int column = block.left;
         !changed && column <= block.right && g_hash_table_size(changes->spans) > 0; column++) {
        const CellBlock *span = g_hash_table_lookup(changes->spans, GINT_TO_POINTER(column));
        changed = span != NULL &&
                  (is_one_row ? g_hash_table_contains(changes->cells, cell_key(block.top, column))
                              : span->top <= block.bottom && span->bottom >= block.top);
    }
    return changed;
}

static bool collect(FormulaCell cell, void *context) {
    Search *search = context;
    search->bytes += sizeof(Formula) + strlen(cell.text);
    search->all_stale |= search->bytes > MAX_FORMULA_BYTES;
    if (!search->all_stale) {
        cell.sheet = g_string_chunk_insert_const(search->strings, cell.sheet);
        cell.text = g_string_chunk_insert(search->strings, cell.text);
        const Formula formula = {cell, false};
        g_array_append_val(search->formulas, formula);
    }
    return false;
}

// True if any more were found.
static bool find_more(Search *search) {
    bool found = false;
    for (guint i = 0; i < search->formulas->len; i++) {
        Formula *formula = &g_array_index(search->formulas, Formula, i);
        const FormulaCell cell = formula->cell;
        search->own = changes_in(search, cell.sheet);
        if (!formula->is_stale &&
            ((search->own->rows_moved && strstr(cell.text, "ROW(") != NULL) ||
             references_may_reach(cell.text, search->format, has_changed, search))) {
            formula->is_stale = found = true;
            add_change(search->own, cell.row, cell.column);
        }
    }
    return found;
}

static bool is_stale(FormulaCell cell G_GNUC_UNUSED, void *context) {
    Search *search = context;
    return search->all_stale || search->next >= search->formulas->len ||
           g_array_index(search->formulas, Formula, search->next++).is_stale;
}

GBytes *stale_values_remove(GBytes *edited, WorkbookFormat format, const RowPlan *plan,
                            const char *file, Problems *problems) {
    g_autoptr(Package) package = package_open(edited, PACKAGE_WRITE, file, problems);
    if (package == NULL) {
        return NULL;
    }
    g_autoptr(GArray) formulas = g_array_new(FALSE, FALSE, sizeof(Formula));
    g_autoptr(GStringChunk) strings = g_string_chunk_new(4096);
    g_autoptr(GHashTable) changes =
        g_hash_table_new_full(g_str_hash, g_str_equal, g_free, changes_free);
    Search search = {
        .format = format, .formulas = formulas, .strings = strings, .changes = changes};
    Changes *edits = changes_in(&search, plan->before->source->name);
    edits->rows_moved = plan->moves_rows;
    for (int i = 0; i < plan->count; i++) {
        for (int column = 0; column < plan->width; column++) {
            if (plan->rows[i].writes[column]) {
                add_change(edits, plan->rows[i].to, column);
            }
        }
    }
    void (*judge_formulas)(Package *, FormulaJudge *, void *, bool) =
        format == WORKBOOK_XLSX ? xlsx_judge_formulas : ods_judge_formulas;
    judge_formulas(package, collect, &search, false);
    int rounds = 0;
    while (!search.all_stale && find_more(&search)) {
        search.all_stale = ++rounds == MAX_ROUNDS;
    }
    if (rounds > 0 || search.all_stale) {
        judge_formulas(package, is_stale, &search, true);
    }
    return package_finish(package);
}

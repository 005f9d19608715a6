#include "state/deck/deck_history.h"

#include "base/text.h"
#include "formats/sheet_repeats.h"
#include "formats/workbook/references.h"
#include "model/deck_builder.h"

#include <string.h>

enum { MAX_STEPS = 2000, MAX_LISTED_BYTES = 200, CONTINUOUS_MICROSECONDS = 1500000 };

void step_free(Step *step) {
    for (guint i = 0; i < step->changes->len; i++) {
        const Change *change = &g_array_index(step->changes, Change, i);
        sheet_row_free(change->row);
        ini_free(change->ini);
        sheet_free(change->sheet);
        g_free(change->layout);
    }
    g_array_unref(step->changes);
    g_free(step->label);
    g_free(step);
}

static void apply(DeckDocument *document, Change *change) {
    Sheet *sheet = document->sheet;
    const Change given = *change;
    switch (given.kind) {
    case CHANGE_ROW:
        change->row = sheet_row(sheet, given.index);
        sheet->rows->pdata[given.index] = given.row;
        break;
    case CHANGE_HEADER:
        change->row = sheet->header;
        sheet->header = given.row;
        break;
    case CHANGE_INSERT:
        g_ptr_array_insert(sheet->rows, given.index, given.row);
        *change = (Change){.kind = CHANGE_REMOVE, .index = given.index};
        break;
    case CHANGE_REMOVE:
        change->kind = CHANGE_INSERT;
        change->row = g_ptr_array_steal_index(sheet->rows, given.index);
        break;
    case CHANGE_INI:
        change->ini = document->ini;
        document->ini = given.ini;
        break;
    case CHANGE_LAYOUT:
        change->layout = document->layout.text;
        document->layout.text = given.layout;
        break;
    case CHANGE_SHEET:
        change->sheet = sheet;
        document->sheet = given.sheet;
        break;
    }
}

static void record(DeckDocument *document, Change change) {
    apply(document, &change);
    g_array_append_val(document->open_step->changes, change);
}

static void note_formula(DeckDocument *document, const SheetRow *row, int column) {
    if (!sheet_is_calculated(row, column)) {
        return;
    }
    if (document->replaced_formula == NULL) {
        document->done_before_formula = document->done;
    }
    g_autofree char *cell = references_cell_name(column, row->line);
    g_autofree char *heading = text_quote(sheet_cell(document->sheet->header, column));
    g_autofree char *card = text_quote(sheet_cell(row, document->headings.at[COLUMN_NAME]));
    g_autofree char *earlier = document->replaced_formula;
    const bool is_listed = earlier == NULL || strlen(earlier) < MAX_LISTED_BYTES;
    document->replaced_formula =
        is_listed ? g_strdup_printf("%s%s of %s, in %s: %s\n", earlier != NULL ? earlier : "",
                                    heading, card, cell, sheet_formula(row, column))
                  : g_strconcat(earlier, g_str_has_suffix(earlier, "\n") ? "and others" : "", NULL);
}

void step_set_cell(DeckDocument *document, int row, int column, const char *text) {
    const SheetRow *old = row < 0 ? document->sheet->header : sheet_row(document->sheet, row);
    const bool widens_header = row < 0 && column >= sheet_cell_count(old);
    if (strcmp(sheet_cell(old, column), text) != 0 || widens_header) {
        SheetRow *copy = sheet_row_copy(old);
        note_formula(document, old, column);
        sheet_set_cell(copy, column, text);
        if (row >= 0) {
            sheet_row_trim(copy);
        }
        record(document, (Change){row < 0 ? CHANGE_HEADER : CHANGE_ROW, row, .row = copy});
    }
}

int step_require_column(DeckDocument *document, DeckColumn column) {
    DeckHeadings *headings = &document->headings;
    const char *key = deck_column_keys[column];
    if (headings->at[column] >= 0) {
        return headings->at[column];
    }
    // The user may have a column of this name, for something else.
    g_autoptr(GString) heading = g_string_new(key);
    while (sheet_column(document->sheet, heading->str) >= 0) {
        g_string_prepend(heading, "game ");
    }
    const char *chosen = g_str_equal(heading->str, key) ? NULL : heading->str;
    if (g_strcmp0(ini_get(document->ini, "columns", key), chosen) != 0) {
        ini_set(step_change_ini(document), "columns", key, chosen);
    }
    if (column == COLUMN_ATTACK &&
        g_strcmp0(ini_get(document->ini, "defaults", key), headings->defaults[column]) != 0) {
        ini_set(step_change_ini(document), "defaults", key, headings->defaults[column]);
    }
    // Past any stray cells, which must not become this column's values.
    headings->at[column] = sheet_width(document->sheet);
    step_set_cell(document, -1, headings->at[column], heading->str);
    return headings->at[column];
}

void step_set_field(DeckDocument *document, int row, DeckColumn column, const char *text) {
    const SheetRow *old = sheet_row(document->sheet, row);
    if (column == COLUMN_COPIES && sheet_repeat_count(old) > 0) {
        SheetRow *single = sheet_row_copy(old);
        sheet_copy_repeats(single, NULL);
        record(document, (Change){CHANGE_ROW, row, .row = single});
    }
    const DeckHeadings *headings = &document->headings;
    if (strcmp(deck_headings_cell(headings, old, column), text) != 0) {
        const bool hides_default = *text == '\0' && headings->defaults[column] != NULL;
        step_set_cell(document, row, step_require_column(document, column),
                      hides_default ? "-" : text);
    }
}

void step_insert_row(DeckDocument *document, int index, SheetRow *row) {
    record(document, (Change){.kind = CHANGE_INSERT, .index = index, .row = row});
}

void step_remove_row(DeckDocument *document, int index) {
    record(document, (Change){.kind = CHANGE_REMOVE, .index = index});
}

Ini *step_change_ini(DeckDocument *document) {
    record(document, (Change){.kind = CHANGE_INI, .ini = ini_copy(document->ini)});
    return document->ini;
}

void step_replace_layout(DeckDocument *document, char *text) {
    record(document, (Change){.kind = CHANGE_LAYOUT, .layout = text});
}

void step_replace_files(DeckDocument *document, Sheet *sheet, Ini *ini) {
    record(document, (Change){.kind = CHANGE_SHEET, .sheet = sheet});
    record(document, (Change){.kind = CHANGE_INI, .ini = ini});
}

static Step *step_at(const DeckDocument *document, int index) {
    return index >= 0 && index < (int)document->steps->len ? document->steps->pdata[index] : NULL;
}

guint64 deck_document_revision(const DeckDocument *document) {
    const Step *last = step_at(document, document->done - 1);
    return last != NULL ? last->revision : document->first_revision;
}

void step_begin(DeckDocument *document, const char *label, int card) {
    if (document->open_depth++ > 0) {
        return;
    }
    Step *step = g_new(Step, 1);
    *step = (Step){g_strdup(label), (CardId)card, g_array_new(FALSE, FALSE, sizeof(Change)),
                   deck_next_serial(), g_get_monotonic_time()};
    document->open_step = step;
}

static bool continues_last_step(const DeckDocument *document, const Step *last, const Step *step) {
    const bool replaces_formula =
        document->replaced_formula != NULL && document->done_before_formula == document->done;
    return last != NULL && !replaces_formula && document->done == (int)document->steps->len &&
           last->revision != document->saved_revision && last->card == step->card &&
           strcmp(last->label, step->label) == 0 &&
           step->time - last->time < CONTINUOUS_MICROSECONDS;
}

void step_end(DeckDocument *document, StepKind kind) {
    if (--document->open_depth > 0) {
        return;
    }
    Step *step = g_steal_pointer(&document->open_step);
    Step *last = step_at(document, document->done - 1);
    if (step->changes->len == 0) {
        step_free(step);
        return;
    }
    if (kind == STEP_CONTINUOUS && continues_last_step(document, last, step)) {
        g_array_append_vals(last->changes, step->changes->data, step->changes->len);
        g_array_set_size(step->changes, 0);
        last->revision = step->revision;
        last->time = step->time;
        step_free(step);
    } else {
        g_ptr_array_set_size(document->steps, document->done++);
        g_ptr_array_add(document->steps, step);
    }
    if (document->done > MAX_STEPS) {
        document->first_revision = step_at(document, 0)->revision;
        g_ptr_array_remove_index(document->steps, 0);
        document->done--;
        document->done_before_formula = MAX(document->done_before_formula - 1, 0);
    }
    deck_document_rebuild(document);
}

const char *deck_document_undo_label(const DeckDocument *document) {
    const Step *step = step_at(document, document->done - 1);
    return step != NULL ? step->label : NULL;
}

const char *deck_document_redo_label(const DeckDocument *document) {
    const Step *step = step_at(document, document->done);
    return step != NULL ? step->label : NULL;
}

CardId deck_document_undo(DeckDocument *document) {
    const Step *step = step_at(document, document->done - 1);
    if (step == NULL) {
        return CARD_NONE;
    }
    for (guint i = step->changes->len; i-- > 0;) {
        apply(document, &g_array_index(step->changes, Change, i));
    }
    if (--document->done <= document->done_before_formula) {
        g_clear_pointer(&document->replaced_formula, g_free);
    }
    deck_document_rebuild(document);
    return step->card;
}

CardId deck_document_redo(DeckDocument *document) {
    const Step *step = step_at(document, document->done);
    if (step == NULL) {
        return CARD_NONE;
    }
    for (guint i = 0; i < step->changes->len; i++) {
        apply(document, &g_array_index(step->changes, Change, i));
    }
    document->done++;
    deck_document_rebuild(document);
    return step->card;
}

#include "state/deck/deck_mapping.h"

#include "base/output.h"
#include "base/text.h"
#include "formats/deck/deck_file.h"
#include "formats/deck/deck_sheet.h"
#include "state/deck/deck_history.h"

bool deck_column_can_be_mapped(const DeckDocument *document, int column) {
    const char *heading = sheet_cell(document->sheet->header, column);
    g_autofree char *folded = text_fold_key(heading);
    return *folded != '\0' && sheet_column(document->sheet, heading) == column;
}

static void write_column(const DeckDocument *document, Ini *ini, DeckColumn key, int column) {
    ini_set(ini, "columns", deck_column_keys[key], sheet_cell(document->sheet->header, column));
}

void deck_edit_map_column(DeckDocument *document, int column, int key) {
    const int old_key = deck_headings_key(&document->headings, column);
    if (key == old_key) {
        return;
    }
    step_begin(document, "choose what a column holds", CARD_NONE);
    Ini *ini = step_change_ini(document);
    if (old_key >= 0) {
        write_column(document, ini, old_key, -1);
    }
    if (key >= 0) {
        write_column(document, ini, key, column);
    }
    step_end(document, STEP_SINGLE);
}

void deck_edit_accept_assumptions(DeckDocument *document) {
    const DeckHeadings headings = document->headings;
    if (!deck_headings_are_assumed(&headings)) {
        return;
    }
    step_begin(document, "accept the columns", CARD_NONE);
    Ini *ini = step_change_ini(document);
    for (DeckColumn key = 0; key < COLUMN_COUNT; key++) {
        if (headings.assumed[key]) {
            write_column(document, ini, key, headings.at[key]);
        }
    }
    if (headings.defaults[COLUMN_ATTACK] != NULL) {
        ini_set(ini, "defaults", deck_column_keys[COLUMN_ATTACK], headings.defaults[COLUMN_ATTACK]);
    }
    if (headings.assumes_copies) {
        ini_set(ini, "deck", "identical_rows", "copies");
    }
    step_end(document, STEP_SINGLE);
}

static bool write_settings(const DeckDocument *document, const char *text, Problems *problems) {
    g_autofree char *path = deck_ini_path(document->path);
    return output_write_text(path, text, problems);
}

bool deck_document_save_settings(DeckDocument *document, Problems *problems) {
    g_autofree char *text = ini_to_text(document->ini);
    if (!write_settings(document, text, problems)) {
        return false;
    }
    g_free(document->disk.ini);
    g_free(document->disk_checksum);
    document->disk.ini = g_steal_pointer(&text);
    document->disk.ini_is_unicode = true;
    document->disk_checksum = deck_files_checksum(document->path);
    document->saved_revision = deck_document_revision(document);
    deck_document_rebuild(document);
    return true;
}

bool deck_document_choose_sheet(const DeckDocument *document, const char *name,
                                Problems *problems) {
    g_autoptr(Ini) ini = ini_copy(document->ini);
    ini_remove_section(ini, "columns");
    ini_set(ini, "deck", "sheet", name);
    g_autoptr(Sheet) sheet =
        deck_sheet_from_workbook(document->disk.workbook, NULL, ini, document->path, problems);
    g_autofree char *text = ini_to_text(ini);
    return sheet != NULL && write_settings(document, text, problems);
}

#include "state/deck/deck_reload.h"

#include "formats/workbook/workbook.h"
#include "state/deck/deck_history.h"
#include "state/deck/deck_layout.h"
#include "state/deck/merge/merge.h"

bool deck_document_disk_changed(const DeckDocument *document) {
    g_autofree char *now = document->path != NULL ? deck_files_checksum(document->path) : NULL;
    g_autofree char *layout = deck_layout_read_disk(document);
    return g_strcmp0(now, document->disk_checksum) != 0 ||
           (document->path != NULL && g_strcmp0(layout, document->layout.disk_text) != 0);
}

DeckDocument *deck_document_reread(const DeckDocument *document, Problems *problems) {
    const char *named = deck_document_encoding(document);
    g_autofree char *saved = deck_texts_encoding(&document->disk);
    const bool is_unsaved = named != NULL && g_strcmp0(named, saved) != 0;
    return deck_document_open_as(document->path, is_unsaved ? named : NULL, problems);
}

DeckDocument *deck_document_reread_as(DeckDocument *document, const char *encoding,
                                      Problems *problems) {
    // An earlier choice may have been undone, and what it changed must not pass for edits.
    g_autoptr(DeckDocument) as_shown =
        deck_document_disk_changed(document) ? NULL : deck_document_reread(document, NULL);
    if (as_shown != NULL) {
        deck_document_take_disk_state(document, as_shown);
    }
    DeckDocument *fresh = deck_document_open_as(document->path, encoding, problems);
    if (fresh != NULL) {
        fresh->chosen_encoding = g_intern_string(encoding);
    }
    return fresh;
}

typedef struct {
    Sheet *sheet;
    Ini *ini;
    char *layout, *disk_layout;
} Merged;

static void merged_clear(Merged *merged) {
    sheet_free(merged->sheet);
    ini_free(merged->ini);
    g_free(merged->layout);
    g_free(merged->disk_layout);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Merged, merged_clear)

static Merged merge(const DeckDocument *document, const DeckDocument *fresh, Conflicts *conflicts) {
    // With no base, as in work recovered from version 1, whatever differs is a conflict.
    const DeckTexts *disk = &document->disk;
    g_autoptr(DeckDocument) base =
        disk->csv != NULL ? deck_document_from_text(disk->csv, disk->ini, document->path, NULL)
                          : NULL;
    g_autoptr(Sheet) no_sheet = sheet_new(NULL);
    g_autoptr(Ini) no_ini = ini_parse("");
    conflicts->next = 0;
    Sheet *sheet = merge_sheets(base != NULL ? base->sheet : no_sheet, document->sheet,
                                fresh->sheet, conflicts);
    Ini *ini = merge_inis(base != NULL ? base->ini : no_ini, document->ini, fresh->ini, conflicts);
    if (sheet_row_count(sheet) == 0) {
        // Each side deleted the cards that the other kept, and a deck needs one.
        g_ptr_array_add(sheet->rows, sheet_row_copy(sheet_row(fresh->sheet, 0)));
    }
    if (fresh->chosen_encoding != NULL) {
        ini_set(ini, "deck", "encoding", fresh->chosen_encoding);
    }
    char *disk_layout = deck_layout_read_disk(document);
    return (Merged){sheet, ini, deck_layout_merge(document, disk_layout, ini, conflicts),
                    disk_layout};
}

Conflicts *deck_document_conflicts(const DeckDocument *document, const DeckDocument *fresh) {
    Conflicts *conflicts = conflicts_new();
    Merged merged = merge(document, fresh, conflicts);
    merged_clear(&merged);
    return conflicts;
}

static char *text_of(const Sheet *sheet, const Ini *ini, const char *layout) {
    g_autofree char *csv = sheet_to_text(sheet);
    g_autofree char *settings = ini_to_text(ini);
    return g_strconcat(csv, "\r", settings, "\r", deck_layout_setting(ini) != NULL ? layout : NULL,
                       NULL);
}

void deck_document_merge(DeckDocument *document, DeckDocument *fresh, Conflicts *chosen) {
    g_auto(Merged) merged = merge(document, fresh, chosen);
    g_autofree char *before = text_of(document->sheet, document->ini, document->layout.text);
    g_autofree char *after = text_of(merged.sheet, merged.ini, merged.layout);
    g_autofree char *on_disk =
        text_of(fresh->sheet, fresh->ini, merged.layout != NULL ? merged.disk_layout : NULL);
    g_free(document->layout.disk_text);
    document->layout.disk_text = g_steal_pointer(&merged.disk_layout);
    deck_document_take_disk_state(document, fresh);
    if (g_str_equal(before, after)) {
        workbook_take_formulas(document->sheet, merged.sheet);
    } else {
        step_begin(document,
                   fresh->chosen_encoding != NULL ? "choose the encoding"
                                                  : "take in the file's changes",
                   CARD_NONE);
        step_replace_files(document, g_steal_pointer(&merged.sheet), g_steal_pointer(&merged.ini));
        step_replace_layout(document, g_steal_pointer(&merged.layout));
        step_end(document, STEP_SINGLE);
    }
    document->saved_revision = g_str_equal(after, on_disk) ? deck_document_revision(document) : 0;
    deck_document_refresh(document);
}

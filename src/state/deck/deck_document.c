#include "state/deck/deck_document.h"

#include "base/input.h"
#include "formats/deck/deck_compile.h"
#include "formats/deck/deck_pictures.h"
#include "formats/sheet_repeats.h"
#include "formats/workbook/workbook.h"
#include "state/deck/deck_history.h"
#include "state/deck/deck_layout.h"

#include <string.h>

static void make_deck(DeckDocument *document, bool after_edit) {
    const Deck *earlier = document->deck;
    problems_free(document->problems);
    document->problems = problems_new();
    document->deck = deck_compile_with(
        document->sheet, document->ini, document->path, after_edit ? earlier : NULL,
        deck_layout_for_compiling(document, earlier), document->problems);
    document->headings =
        deck_headings_find(document->deck, document->sheet, document->ini, NULL, NULL);
    document->sheet->key_column = MAX(document->headings.at[COLUMN_NAME], 0);
    deck_texts_warn_if_assumed(&document->disk, deck_document_encoding(document), document->path,
                               document->problems);
    deck_warn_of_outside_pictures(document->deck, document->accepted_pictures, document->path,
                                  document->problems);
    problems_sort(document->problems);
    if (after_edit) {
        deck_inherit_looks(document->deck, earlier);
    }
    deck_unref(earlier);
}

static void compile(DeckDocument *document, bool after_edit) {
    make_deck(document, after_edit);
    if (deck_layout_follow(document, document->deck)) {
        make_deck(document, true);
    }
}

void deck_document_rebuild(DeckDocument *document) {
    sheet_number_lines(document->sheet);
    compile(document, true);
}

void deck_document_refresh(DeckDocument *document) {
    compile(document, false);
}

// The Cards screen always has a card to show.
static void add_first_card(Sheet *sheet) {
    SheetRow *row = sheet_add_row(sheet);
    row->line = sheet->header->line + 1;
    const int attack = sheet_column(sheet, "attack");
    if (attack >= 0) {
        sheet_set_cell(row, attack, die_key(DIE_MELEE));
    }
    sheet_set_cell(row, sheet->key_column, "New card");
}

DeckDocument *deck_document_from_texts(DeckTexts *texts, const char *path, Problems *problems) {
    g_autoptr(Ini) settings = NULL;
    g_autoptr(Sheet) sheet = deck_texts_parse(texts, path, &settings, problems);
    if (sheet == NULL) {
        return NULL;
    }
    if (texts->workbook != NULL) {
        g_free(texts->csv);
        texts->csv = sheet_to_text(sheet);
    }
    // Saving would lose the lines past the limit.
    if (ini_line_count(settings) > INI_MAX_LINES) {
        ini_check(settings, path, problems);
        return NULL;
    }
    if (sheet_row_count(sheet) == 0) {
        add_first_card(sheet);
    }
    DeckDocument *document = g_new0(DeckDocument, 1);
    document->path = path != NULL ? g_canonicalize_filename(path, NULL) : NULL;
    document->sheet = g_steal_pointer(&sheet);
    document->ini = g_steal_pointer(&settings);
    document->steps = g_ptr_array_new_with_free_func((GDestroyNotify)step_free);
    document->first_revision = deck_next_serial();
    document->chosen_pictures = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    document->accepted_pictures = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    compile(document, false);
    return document;
}

DeckDocument *deck_document_from_text(const char *csv, const char *ini, const char *path,
                                      Problems *problems) {
    return deck_document_from_texts(&(DeckTexts){.csv = (char *)csv, .ini = (char *)ini}, path,
                                    problems);
}

DeckDocument *deck_document_new(void) {
    DeckDocument *document = deck_document_from_text(
        "name,count,attack,front,back,raises,stack_bonus,rally,cost,text,art",
        "[deck]\ntitle = New deck\n", NULL, NULL);
    document->saved_revision = document->first_revision;
    return document;
}

char *deck_files_checksum(const char *path) {
    g_autofree char *ini_path = deck_ini_path(path);
    g_autoptr(GBytes) csv = input_read_bytes(path, WORKBOOK_MAX_BYTES, NULL);
    g_autoptr(GBytes) ini = input_read_bytes(ini_path, INI_MAX_BYTES, NULL);
    g_autofree char *first = csv ? g_compute_checksum_for_bytes(G_CHECKSUM_MD5, csv) : NULL;
    g_autofree char *second = ini ? g_compute_checksum_for_bytes(G_CHECKSUM_MD5, ini) : NULL;
    return g_strconcat(first != NULL ? first : "-", second, NULL);
}

void deck_document_take_disk_state(DeckDocument *document, DeckDocument *from) {
    deck_texts_clear(&document->disk);
    g_free(document->disk_checksum);
    document->disk = from->disk;
    document->disk_checksum = g_steal_pointer(&from->disk_checksum);
    from->disk = (DeckTexts){0};
}

DeckDocument *deck_document_open_as(const char *path, const char *encoding, Problems *problems) {
    // Taken first, so that a change during the reading is noticed later.
    g_autofree char *checksum = deck_files_checksum(path);
    g_auto(DeckTexts) texts = {0};
    DeckDocument *document = deck_texts_read(path, encoding, &texts, problems)
                                 ? deck_document_from_texts(&texts, path, problems)
                                 : NULL;
    if (document != NULL) {
        document->saved_revision = document->first_revision;
        document->disk_checksum = g_steal_pointer(&checksum);
        document->disk = texts;
        texts = (DeckTexts){0};
        deck_texts_warn_if_assumed(&document->disk, deck_document_encoding(document),
                                   document->path, document->problems);
    }
    return document;
}

DeckDocument *deck_document_open(const char *path, Problems *problems) {
    return deck_document_open_as(path, NULL, problems);
}

void deck_document_free(DeckDocument *document) {
    if (document == NULL) {
        return;
    }
    g_free(document->path);
    g_free(document->disk_checksum);
    g_free(document->replaced_formula);
    deck_texts_clear(&document->disk);
    g_hash_table_unref(document->chosen_pictures);
    g_hash_table_unref(document->accepted_pictures);
    sheet_free(document->sheet);
    ini_free(document->ini);
    deck_layout_clear(&document->layout);
    deck_unref(document->deck);
    problems_free(document->problems);
    g_ptr_array_unref(document->steps);
    g_free(document);
}

const char *deck_document_cell(const DeckDocument *document, int card, DeckColumn column) {
    const Sheet *sheet = document->sheet;
    if (card < 0 || card >= sheet_row_count(sheet)) {
        return "";
    }
    return deck_headings_cell(&document->headings, sheet_row(sheet, card), column);
}

static int compare_lines(const void *line, const void *info) {
    return *(const int *)line - ((const CardInfo *)info)->line;
}

bool deck_problem_is_in_ini(const Problem *problem) {
    const char *suffix = problem->where.file != NULL ? strrchr(problem->where.file, '.') : NULL;
    return suffix != NULL && g_ascii_strcasecmp(suffix, ".ini") == 0;
}

CardId deck_document_problem_card(const DeckDocument *document, const Problem *problem) {
    const Deck *deck = document->deck;
    if (deck_problem_is_in_ini(problem) || deck_problem_is_in_layout(document, problem)) {
        return CARD_NONE;
    }
    const CardInfo *info = bsearch(&problem->where.line, deck->infos, deck->rules.card_count,
                                   sizeof(CardInfo), compare_lines);
    return info != NULL ? (CardId)(info - deck->infos) : CARD_NONE;
}

bool deck_document_is_modified(const DeckDocument *document) {
    return deck_document_revision(document) != document->saved_revision;
}

const char *deck_document_encoding(const DeckDocument *document) {
    const char *name = ini_get(document->ini, "deck", "encoding");
    return name != NULL && *name != '\0' ? name : NULL;
}

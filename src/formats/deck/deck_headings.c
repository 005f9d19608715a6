#include "formats/deck/deck_headings.h"

#include "base/text.h"
#include "formats/deck/column_contents.h"
#include "formats/deck/deck_file.h"
#include "formats/deck/heading_words.h"
#include "formats/sheet_repeats.h"

#include <string.h>

enum { SAMPLED_CELLS = 100 };

typedef struct {
    const Deck *deck;
    const Sheet *sheet;
    const Ini *ini;
    const char *file;
    Problems *problems;
    int width;
    const HeadingMeaning **meanings; // for each column
    bool left[COLUMN_COUNT];         // to the user, by the INI file
    bool is_for_the_game;            // it has the game's "name" and "attack"
    DeckHeadings found;
} Finder;

static const char *heading_at(const Finder *finder, int column) {
    return sheet_cell(finder->sheet->header, column);
}

static Where at_heading(const Finder *finder, const char *heading) {
    return (Where){finder->file, finder->sheet->header->line, heading};
}

static void report_entry(const Finder *finder, Severity severity, const char *section,
                         DeckColumn key, const char *complaint) {
    const char *name = deck_column_keys[key];
    g_autofree char *file =
        finder->file != NULL ? deck_ini_path(finder->file) : g_strdup("deck.ini");
    g_autofree char *quoted = text_quote(ini_get(finder->ini, section, name));
    const Where where = {file, ini_find(finder->ini, section, name) + 1, name};
    if (severity == SEVERITY_ERROR) {
        problems_error(finder->problems, where, "%s %s", quoted, complaint);
    } else {
        problems_warn(finder->problems, where, "%s %s", quoted, complaint);
    }
}

static int find_meaning(const Finder *finder, DeckColumn key, HeadingKind kind) {
    int first = -1;
    for (int column = 0; column < finder->width; column++) {
        const HeadingMeaning *meaning = finder->meanings[column];
        if (meaning == NULL || meaning->key != key || meaning->kind != kind) {
            continue;
        }
        // Decks from before the game read it may have several columns of rules.
        if (first >= 0 && key != COLUMN_RULES) {
            problems_error(finder->problems, at_heading(finder, heading_at(finder, column)),
                           "columns %d and %d have the same name; rename or remove one", first + 1,
                           column + 1);
        }
        first = first >= 0 ? first : column;
    }
    return first;
}

// False if the INI file has no usable word on this column.
static bool follow_ini(Finder *finder, DeckColumn key) {
    const char *chosen = ini_get(finder->ini, "columns", deck_column_keys[key]);
    if (chosen == NULL) {
        return false;
    }
    finder->found.at[key] = find_meaning(finder, key, HEADING_CHOSEN);
    finder->left[key] = finder->found.at[key] < 0 && strchr("#;", *chosen) != NULL;
    if (finder->found.at[key] < 0 && !finder->left[key]) {
        report_entry(finder, SEVERITY_WARNING, "columns", key,
                     sheet_column(finder->sheet, chosen) >= 0
                         ? "is chosen for another column too; remove one of the two lines"
                         : "is no heading of the sheet; correct this line or remove it");
    }
    return finder->found.at[key] >= 0 || finder->left[key];
}

// Other cells than these would each be an error. A picture's name never is.
static void leave_if_foreign(Finder *finder, DeckColumn key) {
    const int column = finder->found.at[key];
    if (key == COLUMN_NAME || key == COLUMN_ART) {
        return;
    }
    const ColumnFit fit = column_fit(finder->deck, key, finder->sheet, column, SAMPLED_CELLS);
    if (fit.is_foreign) {
        g_autofree char *quoted = text_quote(fit.foreign);
        const bool melee = key == COLUMN_ATTACK && finder->found.defaults[key] == NULL;
        problems_warn(finder->problems, at_heading(finder, heading_at(finder, column)),
                      "%s is not %s, nor is most of this column, so it is kept but not used%s; if "
                      "that is right, put \"%s =\" under [columns] in the INI file",
                      quoted, column_contents_in_words(key),
                      melee ? ", and every card attacks in melee" : "", deck_column_keys[key]);
        finder->found.at[key] = -1;
        finder->found.assumed[key] = true;
    }
}

// A deck that was written for the game must not be spoilt by an assumption.
static bool fits(const Finder *finder, DeckColumn key, int column) {
    if (key == COLUMN_NAME) {
        return true;
    }
    const ColumnFit fit = column_fit(finder->deck, key, finder->sheet, column,
                                     finder->is_for_the_game ? G_MAXINT : SAMPLED_CELLS);
    const int bad = fit.cells[CELL_SLIP] + fit.cells[CELL_FOREIGN];
    return finder->is_for_the_game ? bad == 0
                                   : fit.cells[CELL_GOOD] >= MAX(bad, key == COLUMN_ATTACK);
}

static int find_usual(const Finder *finder, DeckColumn key) {
    const HeadingKind loosest = finder->is_for_the_game ? HEADING_USUAL : HEADING_LIKELY;
    int best = -1;
    for (int column = 0; column < finder->width; column++) {
        const HeadingMeaning *meaning = finder->meanings[column];
        if (meaning != NULL && meaning->key == key && meaning->kind >= HEADING_USUAL &&
            meaning->kind <= loosest &&
            (best < 0 || meaning->rank < finder->meanings[best]->rank) &&
            sheet_column(finder->sheet, heading_at(finder, column)) == column &&
            fits(finder, key, column)) {
            best = column;
        }
    }
    return best;
}

static bool is_spare(const Finder *finder, int column) {
    return finder->meanings[column] == NULL && deck_headings_key(&finder->found, column) < 0;
}

static bool resembles(const Finder *finder, int column, DeckColumn key) {
    return is_spare(finder, column) &&
           text_closest(heading_at(finder, column),
                        (const char *const[]){deck_column_keys[key], NULL}) != NULL;
}

// The name and the attack are worth looking further for.
static int find_unusual(const Finder *finder, DeckColumn key) {
    for (int column = 0; column < finder->width; column++) {
        if (resembles(finder, column, key) &&
            (key == COLUMN_ATTACK ? fits(finder, key, column)
                                  : sheet_row_count(finder->sheet) < 2 ||
                                        column_holds_names(finder->sheet, column))) {
            return column;
        }
    }
    for (int column = 0; key == COLUMN_NAME && column < finder->width; column++) {
        if (is_spare(finder, column) && column_holds_names(finder->sheet, column)) {
            return column;
        }
    }
    return -1;
}

static void assume(Finder *finder, DeckColumn key) {
    int column = find_usual(finder, key);
    if (column < 0 && (key == COLUMN_NAME || key == COLUMN_ATTACK)) {
        column = find_unusual(finder, key);
    }
    if (column >= 0) {
        g_autofree char *heading = text_one_line(heading_at(finder, column));
        problems_warn(finder->problems, at_heading(finder, heading),
                      "this column was taken for \"%s\"; if that is right, put \"%s = %s\" under "
                      "[columns] in the INI file",
                      deck_column_keys[key], deck_column_keys[key], heading);
        finder->found.at[key] = column;
        finder->found.assumed[key] = true;
    }
}

static void suggest_headings(const Finder *finder) {
    for (int column = 0; column < finder->width; column++) {
        const char *meant = is_spare(finder, column)
                                ? text_closest(heading_at(finder, column), deck_column_keys)
                                : NULL;
        const int key = meant != NULL ? text_find_key(meant, deck_column_keys) : -1;
        if (key > COLUMN_NAME && key != COLUMN_ATTACK && key <= COLUMN_ART &&
            finder->found.at[key] < 0 && !finder->left[key] && !finder->found.assumed[key]) {
            problems_warn(finder->problems, at_heading(finder, heading_at(finder, column)),
                          "this column is kept but not used; did you mean \"%s\"?", meant);
        }
    }
}

static void read_default(Finder *finder, DeckColumn key) {
    const char *value = ini_get(finder->ini, "defaults", deck_column_keys[key]);
    const CellFit fit = value != NULL ? cell_fit(finder->deck, key, value) : CELL_EMPTY;
    if (fit != CELL_EMPTY && (key == COLUMN_NAME || key == COLUMN_RAISES)) {
        report_entry(finder, SEVERITY_ERROR, "defaults", key,
                     "cannot serve for every card; remove this line");
    } else if (fit == CELL_GOOD) {
        finder->found.defaults[key] = value;
    } else if (fit != CELL_EMPTY) {
        g_autofree char *complaint =
            g_strdup_printf("is not %s that the deck can use; correct this default or remove it",
                            column_contents_in_words(key));
        report_entry(finder, SEVERITY_ERROR, "defaults", key, complaint);
    }
}

static void default_to_melee(Finder *finder) {
    DeckHeadings *found = &finder->found;
    const int column = found->at[COLUMN_ATTACK];
    const bool is_empty =
        column < 0 ||
        column_fit(finder->deck, COLUMN_ATTACK, finder->sheet, column, 1).cells[CELL_EMPTY] ==
            MAX(sheet_row_count(finder->sheet), 2);
    if (found->defaults[COLUMN_ATTACK] != NULL || !is_empty) {
        return;
    }
    found->defaults[COLUMN_ATTACK] = die_key(DIE_MELEE);
    if (!found->assumed[COLUMN_ATTACK] && !finder->left[COLUMN_ATTACK]) {
        found->assumed[COLUMN_ATTACK] = true;
        problems_warn(
            finder->problems, at_heading(finder, deck_column_keys[COLUMN_ATTACK]),
            "%s, so every card attacks in melee; if that is right, put \"attack = melee\" "
            "under [defaults] in the INI file",
            column < 0 ? "the sheet has no such column" : "this column is empty");
    }
}

static void count_copies(Finder *finder) {
    int repeats = 0;
    for (int i = 0; i < sheet_row_count(finder->sheet); i++) {
        repeats += sheet_repeat_count(sheet_row(finder->sheet, i));
    }
    finder->found.assumes_copies =
        repeats > 0 && ini_get(finder->ini, "deck", "identical_rows") == NULL;
    if (finder->found.assumes_copies) {
        problems_warn(
            finder->problems, at_heading(finder, NULL),
            "%d %s the same as an earlier one, and taken for %s of it; if that is right, put "
            "\"identical_rows = copies\" under [deck] in the INI file",
            repeats, repeats == 1 ? "row is" : "rows are", repeats == 1 ? "a copy" : "copies");
    }
}

// Where cards need no attack, nothing else would tell such a row from a card.
static void warn_of_total(const Finder *finder) {
    const int count = sheet_row_count(finder->sheet);
    const SheetRow *last = count > 1 ? sheet_row(finder->sheet, count - 1) : NULL;
    const int *at = finder->found.at;
    if (last != NULL && text_is_blank(sheet_cell(last, at[COLUMN_ATTACK])) &&
        cell_labels_a_total(sheet_cell(last, at[COLUMN_NAME]))) {
        problems_warn(
            finder->problems, (Where){.file = finder->file, .line = last->line},
            "this row seems to hold totals, but is taken for a card; remove it if it is none");
    }
}

// Finds the first `count` of the game's columns.
static void find_columns(Finder *finder, DeckColumn count) {
    g_autoptr(GHashTable) words = heading_words_new(finder->ini);
    finder->width = sheet_cell_count(finder->sheet->header);
    g_autofree const HeadingMeaning **meanings = g_new0(const HeadingMeaning *, finder->width + 1);
    finder->meanings = meanings;
    for (int column = 0; column < finder->width; column++) {
        meanings[column] = heading_meaning(words, heading_at(finder, column));
    }
    memset(finder->found.at, -1, sizeof finder->found.at);
    finder->is_for_the_game =
        sheet_column(finder->sheet, "name") >= 0 && sheet_column(finder->sheet, "attack") >= 0;
    for (DeckColumn key = 0; key < count; key++) {
        if (follow_ini(finder, key)) {
            continue;
        }
        finder->found.at[key] = find_meaning(finder, key, HEADING_OWN);
        (finder->found.at[key] >= 0 ? leave_if_foreign : assume)(finder, key);
    }
    if (finder->problems != NULL) {
        suggest_headings(finder);
    }
    finder->meanings = NULL;
}

DeckHeadings deck_headings_find(const Deck *deck, const Sheet *sheet, const Ini *ini,
                                const char *file, Problems *problems) {
    Finder finder = {.deck = deck,
                     .sheet = sheet,
                     .ini = ini,
                     .file = file,
                     .problems = problems,
                     .found.ini = ini};
    for (DeckColumn key = 0; key < COLUMN_COUNT; key++) {
        read_default(&finder, key);
    }
    find_columns(&finder, COLUMN_COUNT);
    default_to_melee(&finder);
    count_copies(&finder);
    warn_of_total(&finder);
    return finder.found;
}

int deck_name_column(const Sheet *sheet, const Ini *ini) {
    Finder finder = {.sheet = sheet, .ini = ini};
    find_columns(&finder, COLUMN_NAME + 1);
    return finder.found.at[COLUMN_NAME];
}

bool deck_headings_are_assumed(const DeckHeadings *headings) {
    bool assumed = headings->assumes_copies;
    for (DeckColumn key = 0; key < COLUMN_COUNT; key++) {
        assumed |= headings->assumed[key];
    }
    return assumed;
}

int deck_headings_key(const DeckHeadings *headings, int column) {
    for (int key = 0; column >= 0 && key < COLUMN_COUNT; key++) {
        if (headings->at[key] == column) {
            return key;
        }
    }
    return -1;
}

const char *deck_headings_cell(const DeckHeadings *headings, const SheetRow *row, DeckColumn key) {
    const char *cell = sheet_cell(row, headings->at[key]);
    return headings->defaults[key] == NULL || !text_is_nothing(cell) ? cell
           : text_is_blank(cell) || key == COLUMN_ATTACK             ? headings->defaults[key]
                                                                     : "";
}

const char *deck_headings_field(const DeckHeadings *headings, const Sheet *sheet, DeckColumn key) {
    const char *const own[] = {deck_column_keys[key], NULL};
    const char *heading = sheet_cell(sheet->header, headings->at[key]);
    return headings->at[key] < 0 || text_find_key(heading, own) == 0 ? own[0] : heading;
}

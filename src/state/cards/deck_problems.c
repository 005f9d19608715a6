#include "state/cards/deck_problems.h"

#include "base/text.h"
#include "paint/check.h"
#include "state/deck/deck_edit.h"
#include "state/deck/deck_layout.h"

static int heading_at_fault(const SheetRow *header, const char *field) {
    const char *const keys[] = {field, NULL};
    int exact = -1;
    int close = -1;
    for (int i = 0; i < sheet_cell_count(header); i++) {
        exact = text_find_key(sheet_cell(header, i), keys) == 0 ? i : exact;
        close = text_closest(sheet_cell(header, i), keys) != NULL ? i : close;
    }
    return exact >= 0 ? exact : close;
}

ProblemSource problem_source(const DeckDocument *document, const Problem *problem) {
    const Sheet *sheet = document->sheet;
    const char *field = problem->where.field;
    const int index = problem->where.line - 1;
    if (deck_problem_is_in_layout(document, problem)) {
        return (ProblemSource){
            .text = deck_layout_line(document, index), .ini_line = index, .in_layout = true};
    }
    if (deck_problem_is_in_ini(problem)) {
        return (ProblemSource){.text = index >= 0 ? ini_line(document->ini, index)->text : NULL,
                               .ini_line = index};
    }
    ProblemSource source = {.ini_line = -1, .row = deck_document_problem_card(document, problem)};
    const SheetRow *row = source.row >= 0 ? sheet_row(sheet, source.row) : sheet->header;
    if (field == NULL) {
        source.column = source.row >= 0 ? sheet_cell_count(row) - 1 : -1;
    } else {
        source.column = source.row >= 0 ? sheet_column(sheet, field) : heading_at_fault(row, field);
    }
    source.text = source.column >= 0 ? sheet_cell(row, source.column) : NULL;
    return source;
}

void problem_source_replace(DeckDocument *document, ProblemSource source, const char *text) {
    if (source.in_layout) {
        deck_edit_layout_line(document, source.ini_line, text);
    } else if (source.ini_line >= 0) {
        deck_edit_ini_line(document, source.ini_line, text);
    } else {
        deck_edit_cell(document, source.row, source.column, text);
    }
}

bool problem_shares_source_with_next(const Problems *problems, int index) {
    const Problem *a = problems_get(problems, index);
    const Problem *b =
        index + 1 < problems_count(problems) ? problems_get(problems, index + 1) : NULL;
    return b != NULL && a->where.line == b->where.line &&
           g_strcmp0(a->where.field, b->where.field) == 0 && a->severity == b->severity;
}

void mark_cards(CardMark *marks, const DeckDocument *document, const GArray *picture_flaws) {
    memset(marks, 0, document->deck->rules.card_count * sizeof *marks);
    for (guint i = 0; i < picture_flaws->len; i++) {
        marks[g_array_index(picture_flaws, Flaw, i).card] = MARK_WARNING;
    }
    const Problems *problems = document->problems;
    for (int i = 0; i < problems_count(problems); i++) {
        const Problem *problem = problems_get(problems, i);
        const CardId card = deck_document_problem_card(document, problem);
        if (card != CARD_NONE && marks[card] != MARK_ERROR) {
            marks[card] = problem->severity == SEVERITY_ERROR ? MARK_ERROR : MARK_WARNING;
        }
    }
}

// True, with the flaws emptied, if they were found for another look.
static bool renew(KnownFlaws *known, guint64 look) {
    if (known->flaws != NULL && known->look == look) {
        return false;
    }
    g_clear_pointer(&known->flaws, g_array_unref);
    *known = (KnownFlaws){flaws_new(), look};
    return true;
}

static void add_messages(GPtrArray *messages, const GArray *flaws) {
    for (guint i = 0; i < flaws->len; i++) {
        g_ptr_array_add(messages, g_array_index(flaws, Flaw, i).message);
    }
}

void card_warnings_list(CardWarnings *known, Painter *painter, const DeckDocument *document,
                        const Deck *deck, CardId card, GPtrArray *messages) {
    if (renew(&known->card, deck->infos[card].look)) {
        check_card(painter, deck, card, deck->layout->shape, known->card.flaws);
    }
    if (renew(&known->style, deck->look)) {
        check_deck_style(painter, deck, known->style.flaws);
    }
    add_messages(messages, known->card.flaws);
    add_messages(messages, known->style.flaws);
    g_clear_pointer(&known->sentences, g_ptr_array_unref);
    known->sentences = g_ptr_array_new_with_free_func(g_free);
    const Problems *problems = document->problems;
    for (int i = 0; i < problems_count(problems); i++) {
        const Problem *problem = problems_get(problems, i);
        if (problem->severity == SEVERITY_WARNING &&
            deck_document_problem_card(document, problem) == card) {
            char *sentence = problem_to_sentence(
                &(Problem){.where.field = problem->where.field, .message = problem->message});
            g_ptr_array_add(known->sentences, sentence);
            g_ptr_array_add(messages, sentence);
        }
    }
}

void card_warnings_clear(CardWarnings *known) {
    g_clear_pointer(&known->card.flaws, g_array_unref);
    g_clear_pointer(&known->style.flaws, g_array_unref);
    g_clear_pointer(&known->sentences, g_ptr_array_unref);
}

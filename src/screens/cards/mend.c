// Shows what is wrong with the deck, with a field for each cell or line that can put it right.
#include "base/text.h"
#include "screens/cards/gallery.h"

#include <string.h>

enum { MAX_LISTED = 200 };

// The text at fault: a cell, a heading, a line of the INI file, or nothing.
typedef struct {
    const char *text; // NULL if there is none
    int ini_line;     // -1 for a cell
    int row, column;
} Culprit;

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

static Culprit find_culprit(const DeckDocument *document, const Problem *problem) {
    const Sheet *sheet = deck_document_sheet(document);
    const char *field = problem->where.field;
    if (deck_problem_is_in_ini(problem)) {
        const int index = problem->where.line - 1;
        return (Culprit){.text =
                             index >= 0 ? ini_line(deck_document_ini(document), index)->text : NULL,
                         .ini_line = index};
    }
    Culprit culprit = {.ini_line = -1, .row = deck_document_problem_card(document, problem)};
    const SheetRow *row = culprit.row >= 0 ? sheet_row(sheet, culprit.row) : sheet->header;
    if (field == NULL) {
        culprit.column = culprit.row >= 0 ? sheet_cell_count(row) - 1 : -1;
    } else {
        culprit.column =
            culprit.row >= 0 ? sheet_column(sheet, field) : heading_at_fault(row, field);
    }
    culprit.text = culprit.column >= 0 ? sheet_cell(row, culprit.column) : NULL;
    return culprit;
}

// Returns true if it changed the document, whose problems are then new ones.
static bool ui_mending_field(Workshop *shop, Rect *area, const Problem *problem) {
    Ui *ui = shop->ui;
    const Culprit culprit = find_culprit(shop->document, problem);
    if (culprit.text == NULL) {
        return false;
    }
    const char *name =
        ui_format(ui, "Mend %s", problem->where.field ? problem->where.field : "line");
    ui_scope_begin(ui, "mend", problem->where.line);
    const FieldEdit edit =
        ui_text_field(ui, rect_cut_top(area, CONTROL_HEIGHT, GAP), name, culprit.text,
                      (Field){.invalid = problem->severity == SEVERITY_ERROR});
    ui_tooltip(ui, "Correct it and press Enter");
    ui_scope_end(ui);
    if (!edit.committed || strcmp(edit.text, culprit.text) == 0) {
        return false;
    }
    if (culprit.ini_line >= 0) {
        deck_edit_ini_line(shop->document, culprit.ini_line, edit.text);
    } else {
        deck_edit_cell(shop->document, culprit.row, culprit.column, edit.text);
    }
    return true;
}

// Several problems in one cell share one field.
static bool is_last_in_place(const Problems *problems, int index) {
    if (index + 1 == problems_count(problems)) {
        return true;
    }
    const Where *a = &problems_get(problems, index)->where;
    const Where *b = &problems_get(problems, index + 1)->where;
    return a->line != b->line || g_strcmp0(a->field, b->field) != 0 ||
           problems_get(problems, index)->severity != problems_get(problems, index + 1)->severity;
}

static bool ui_problem(Workshop *shop, Rect *area, int index, Where shown) {
    const Problems *problems = deck_document_problems(shop->document);
    const Problem *problem = problems_get(problems, index);
    g_autofree char *text = problem_to_text(&(Problem){SEVERITY_ERROR, shown, problem->message});
    ui_notice(shop->ui, area, problem->severity == SEVERITY_ERROR ? TONE_ERROR : TONE_WARNING,
              text);
    return is_last_in_place(problems, index) && ui_mending_field(shop, area, problem);
}

void ui_bad_cells(Workshop *shop, Rect *area) {
    const Problems *problems = deck_document_problems(shop->document);
    for (int i = 0; i < problems_count(problems); i++) {
        const Problem *problem = problems_get(problems, i);
        if (problem->severity == SEVERITY_ERROR &&
            deck_document_problem_card(shop->document, problem) == shop->card &&
            ui_problem(shop, area, i, (Where){.field = problem->where.field})) {
            return;
        }
    }
}

static void ui_text_problems(Workshop *shop, Rect *area) {
    Ui *ui = shop->ui;
    const Problems *problems = deck_document_problems(shop->document);
    const int count = problems_count(problems);
    ui_paragraph(ui, area,
                 "Correct the text beneath a message and press Enter. The other "
                 "screens use this deck once it has no errors.",
                 (TextStyle){.colour = theme.muted, .wrap = true}, GAP_LARGE);
    // Errors come first, so that no number of warnings can hide them.
    int listed = 0;
    for (int i = 0; i < 2 * count && listed < MAX_LISTED; i++) {
        const Problem *problem = problems_get(problems, i % count);
        if ((problem->severity == SEVERITY_ERROR) != (i < count)) {
            continue;
        }
        Where where = problem->where;
        g_autofree char *file = where.file != NULL ? g_path_get_basename(where.file) : NULL;
        where.file = file;
        const CardId card = deck_document_problem_card(shop->document, problem);
        if (card != CARD_NONE) {
            g_autofree char *name =
                text_quote(deck_document_deck(shop->document)->infos[card].name);
            where.field =
                ui_format(ui, "%s of %s", where.field != NULL ? where.field : "row", name);
        }
        listed++;
        if (ui_problem(shop, area, i % count, where)) {
            break;
        }
    }
}

// Returns the card whose picture the user wants to put right, or CARD_NONE.
static CardId ui_picture_problems(Workshop *shop, Rect *area) {
    Ui *ui = shop->ui;
    const GArray *flaws = art_survey_flaws(shop->art_survey);
    CardId wanted = CARD_NONE;
    for (guint i = 0; i < MIN(flaws->len, MAX_LISTED); i++) {
        const Flaw *flaw = &g_array_index(flaws, Flaw, i);
        Rect side = {area->x, area->y, area->w, CONTROL_HEIGHT};
        ui_scope_begin(ui, "picture", flaw->card);
        if (ui_button_right(ui, &side, "Show the card", (Button){0})) {
            wanted = flaw->card;
        }
        ui_scope_end(ui);
        Rect words = {area->x, area->y, side.w, area->h};
        ui_notice(ui, &words, TONE_WARNING,
                  ui_format(ui, "%s: %s", shop->deck->infos[flaw->card].name, flaw->message));
        area->y = words.y;
    }
    return wanted;
}

void ui_problems_dialog(Workshop *shop, bool *open) {
    Ui *ui = shop->ui;
    const Rect view = ui_dialog_begin(ui, "Problems in the deck", 720, 520, open);
    Rect area =
        rect_inset(ui_scroll_begin(ui, &shop->dialog_scroll, rect_inset(view, -4, -4)), 4, 4);
    if (problems_count(deck_document_problems(shop->document)) > 0) {
        ui_text_problems(shop, &area);
    } else if (art_survey_flaws(shop->art_survey)->len == 0) {
        ui_notice(ui, &area, TONE_GOOD,
                  "Nothing is left to mend in the deck's cells and settings.");
    }
    const CardId wanted = ui_picture_problems(shop, &area);
    ui_scroll_end(ui, &shop->dialog_scroll, area.y);
    ui_dialog_end(ui);
    if (wanted != CARD_NONE) {
        *open = false;
        shop->page = PAGE_CARD;
        shop->form.tab = TAB_ART;
        gallery_show_all(shop->gallery);
        workshop_select(shop, wanted);
    }
}

// True, with the flaws emptied, if they were found for another look.
static bool renew_flaws(KnownFlaws *known, guint64 look) {
    if (known->look == look) {
        return false;
    }
    known->look = look;
    g_array_set_size(known->flaws, 0);
    return true;
}

static void add_messages(GPtrArray *messages, const GArray *flaws) {
    for (guint i = 0; i < flaws->len; i++) {
        g_ptr_array_add(messages, g_strdup(g_array_index(flaws, Flaw, i).message));
    }
}

static GPtrArray *list_warnings(Workshop *shop) {
    GPtrArray *warnings = g_ptr_array_new_with_free_func(g_free);
    if (shop->form.name_objection != NULL) {
        g_ptr_array_add(warnings, g_strdup(shop->form.name_objection));
    }
    Painter *painter = app_painter(shop->app);
    if (renew_flaws(&shop->card_flaws, shop->deck->infos[shop->card].look)) {
        check_card(painter, shop->deck, shop->card, SHAPE_POKER, shop->card_flaws.flaws);
    }
    if (renew_flaws(&shop->style_flaws, shop->deck->look)) {
        check_deck_style(painter, shop->deck, shop->style_flaws.flaws);
    }
    add_messages(warnings, shop->card_flaws.flaws);
    add_messages(warnings, shop->style_flaws.flaws);
    const Problems *problems = deck_document_problems(shop->document);
    for (int i = 0; i < problems_count(problems); i++) {
        const Problem *problem = problems_get(problems, i);
        if (problem->severity == SEVERITY_WARNING &&
            deck_document_problem_card(shop->document, problem) == shop->card) {
            g_ptr_array_add(warnings, g_strdup(problem->message));
        }
    }
    return warnings;
}

void ui_card_warnings(Workshop *shop, Rect row) {
    Ui *ui = shop->ui;
    g_autoptr(GPtrArray) warnings = list_warnings(shop);
    if (warnings->len == 0) {
        return;
    }
    Rect inside = rect_inset(row, GAP, 0);
    ui_box(ui, row, RADIUS, colour_faded(theme.warning, 0.14));
    ui_glyph(ui, rect_cut_left(&inside, 14, 6), GLYPH_WARNING, theme.warning);
    if (warnings->len > 1) {
        ui_text(ui, rect_cut_right(&inside, 52, 0), ui_format(ui, "+%u more", warnings->len - 1),
                (TextStyle){.font = FONT_CAPTION, .colour = theme.warning, .align = ALIGN_RIGHT});
    }
    ui_text(ui, inside, warnings->pdata[0], (TextStyle){.font = FONT_SMALL});
    ui_interact(ui, row, (Control){.name = "Warnings"});
    g_ptr_array_add(warnings, NULL);
    g_autofree char *all = g_strjoinv("\n\n", (GStrv)warnings->pdata);
    ui_tooltip(ui, all);
}

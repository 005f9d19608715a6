// Shows what is wrong with the deck, with a field for each cell or line that can put it right.
#include "base/text.h"
#include "screens/cards/cards_screen.h"

enum { MAX_LISTED = 200 };

// Several problems in one cell share one field.
bool ui_problem(CardsScreen *screen, Rect *area, int index, Where shown) {
    Ui *ui = screen->ui;
    const Problems *problems = screen->document->problems;
    const Problem *problem = problems_get(problems, index);
    const bool is_error = problem->severity == SEVERITY_ERROR;
    ui_notice(ui, area, is_error ? TONE_ERROR : TONE_WARNING,
              ui_take(ui, problem_to_text(&(Problem){SEVERITY_ERROR, shown, problem->message})));
    const ProblemSource source = problem_source(screen->document, problem);
    if (source.text == NULL || problem_shares_source_with_next(problems, index)) {
        return false;
    }
    const char *name =
        ui_format(ui, "Correct %s", problem->where.field ? problem->where.field : "line");
    FieldEdit edit;
    ui_scope_begin(ui, "correction", problem->where.line);
    FORM(ui, area, FORM_ABOVE,
         {name, TEXT_FIELD(source.text, &edit), .unlabelled = true, .field.invalid = is_error,
          .help = "Correct it and press Enter"});
    ui_scope_end(ui);
    const bool corrected = edit.committed && !g_str_equal(edit.text, source.text);
    if (corrected) {
        problem_source_replace(screen->document, source, edit.text);
    }
    return corrected;
}

void ui_bad_cells(CardsScreen *screen, Rect *area) {
    const Problems *problems = screen->document->problems;
    for (int i = 0; i < problems_count(problems); i++) {
        const Problem *problem = problems_get(problems, i);
        if (problem->severity == SEVERITY_ERROR &&
            deck_document_problem_card(screen->document, problem) == screen->card &&
            ui_problem(screen, area, i, (Where){.field = problem->where.field})) {
            return;
        }
    }
}

static void ui_text_problems(CardsScreen *screen, Rect *area) {
    Ui *ui = screen->ui;
    const Problems *problems = screen->document->problems;
    const int count = problems_count(problems);
    ui_paragraph(ui, area,
                 "Correct the text beneath a message and press Enter. The other "
                 "screens use this deck once it has no errors.",
                 TEXT_MUTED, GAP_LARGE);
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
        const CardId card = deck_document_problem_card(screen->document, problem);
        if (card != CARD_NONE) {
            g_autofree char *name = text_quote(screen->document->deck->infos[card].name);
            where.field =
                ui_format(ui, "%s of %s", where.field != NULL ? where.field : "row", name);
        }
        listed++;
        if (ui_problem(screen, area, i % count, where)) {
            break;
        }
    }
}

void ui_problems_dialog(CardsScreen *screen, bool *open) {
    Ui *ui = screen->ui;
    const GArray *pictures = screen->session->picture_check->flaws;
    Rect area = ui_dialog_begin(ui, "Problems in the deck", 720, 520, open);
    area = ui_scroll_begin_form(ui, &screen->dialog_scroll, area);
    if (problems_count(screen->document->problems) > 0) {
        ui_text_problems(screen, &area);
    } else if (pictures->len == 0) {
        ui_notice(ui, &area, TONE_GOOD,
                  "Nothing is left to correct in the deck's cells and settings.");
    }
    for (guint i = 0; i < MIN(pictures->len, MAX_LISTED); i++) {
        const Flaw *flaw = &g_array_index(pictures, Flaw, i);
        const char *text =
            ui_format(ui, "%s: %s", screen->deck->infos[flaw->card].name, flaw->message);
        ui_scope_begin(ui, "picture", flaw->card);
        if (ui_notice_with_button(ui, &area, TONE_WARNING, text, "Show the card")) {
            *open = false;
            screen->form.tab = TAB_ART;
            cards_show(screen, flaw->card);
        }
        ui_scope_end(ui);
    }
    ui_scroll_end(ui, &screen->dialog_scroll, area.y);
    ui_dialog_end(ui);
}

bool ui_warning_line(Ui *ui, Rect row, GPtrArray *messages) {
    Rect inside = rect_inset(row, GAP, 0);
    ui_box(ui, row, RADIUS, colour_faded(theme.warning, 0.14));
    ui_glyph(ui, rect_cut_left(&inside, 14, 6), GLYPH_WARNING, theme.warning);
    if (messages->len > 1) {
        ui_text_right(ui, &inside, ui_format(ui, "+%u more", messages->len - 1),
                      inked(TEXT_CAPTION, theme.warning), GAP_SMALL);
    }
    ui_text(ui, inside, messages->pdata[0], TEXT_SMALL);
    g_ptr_array_add(messages, NULL);
    return ui_interact(ui, row,
                       (Control){"Warnings",
                                 .help = ui_take(ui, g_strjoinv("\n\n", (GStrv)messages->pdata))})
        .clicked;
}

void ui_card_warnings(CardsScreen *screen, Rect row) {
    ui_formula_note(screen, &row);
    g_autoptr(GPtrArray) warnings = g_ptr_array_new();
    if (screen->form.name_objection != NULL) {
        g_ptr_array_add(warnings, (char *)screen->form.name_objection);
    }
    card_warnings_list(&screen->form.warnings, app_painter(screen->app), screen->document,
                       screen->deck, screen->card, warnings);
    if (warnings->len > 0) {
        ui_warning_line(screen->ui, row, warnings);
    }
}

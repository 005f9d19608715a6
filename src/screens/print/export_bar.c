// What would print badly, the Export button, an export's progress and result, and their dialogs.
#include "screens/print/print_screen.h"

#include "formats/overwrite/save_checks.h"
#include "screens/pieces/pieces.h"

enum { FLAW_PITCH = 62, FLAWS_IN_VIEW = 7 };

static const char *flaw_subject(const PrintState *state, const Flaw *flaw) {
    return flaw->card == CARD_NONE ? "The deck" : state->plan->deck.infos[flaw->card].name;
}

static void check_summary(PrintState *state, Ui *ui, Rect row) {
    const Rect sign = rect_cut_square(&row, 16, GAP);
    if (state->flaws == NULL) {
        ui_glyph(ui, sign, GLYPH_MORE, theme.muted);
        ui_text(ui, row, "Checking the cards…", TEXT_MUTED);
    } else if (state->flaws->len == 0) {
        ui_glyph(ui, sign, GLYPH_CHECK, theme.good);
        ui_text(ui, row, "All text fits, and every picture and letter will print well.",
                TEXT_MUTED);
    } else {
        const Flaw *first = &g_array_index(state->flaws, Flaw, 0);
        state->flaws_open |= ui_button_right(
            ui, &row, count_text(ui, (int)state->flaws->len, "problem"), (Button){0});
        ui_glyph(ui, sign, GLYPH_WARNING, theme.warning);
        ui_text(ui, row, ui_format(ui, "%s: %s", flaw_subject(state, first), first->message),
                inked(TEXT_BODY, theme.warning));
    }
}

static void status_lines(Ui *ui, Rect row, Colour colour, const char *status, const char *note) {
    ui_text(ui, rect_row(row, 0, 2, 0), status, inked(TEXT_STRONG, colour));
    ui_text(ui, rect_row(row, 1, 2, 0), note, TEXT_NOTE);
}

static void show_progress(Exporter *exporter, Ui *ui, Rect row) {
    if (ui_button_right(ui, &row, "Cancel", (Button){.key = SDLK_ESCAPE})) {
        exporter->running->cancelled = true;
    }
    const double fraction = job_progress(exporter->job);
    ui_text(ui, rect_cut_left(&row, 120, GAP),
            ui_format(ui, "Exporting %d%%", (int)(100 * fraction)), TEXT_STRONG);
    ui_progress(ui, rect_centred(row, row.w, GAP), fraction);
}

static void show_success(App *app, const Export *export, Ui *ui, Rect row) {
    const bool one_file = export->plan->options.format == FORMAT_PDF;
    if (ui_button_right(ui, &row, "Open",
                        (Button){.glyph = one_file ? GLYPH_FILE : GLYPH_FOLDER})) {
        app_launch(app, export->path);
    }
    g_autofree char *path = g_filename_display_name(export->path);
    g_autofree char *name = g_filename_display_basename(export->path);
    ui_glyph(ui, rect_cut_square(&row, 16, GAP), GLYPH_CHECK, theme.good);
    status_lines(
        ui, row, theme.good,
        one_file ? ui_format(ui, "Saved %s", name)
                 : ui_format(ui, "Saved %u files in %s", g_strv_length(export->files), name),
        export->is_unrecorded ? "The record of what this deck has printed could not be updated."
                              : plan_advice(export->plan));
    ui_tooltip_at(ui, row, ui_format(ui, "%s\n%s", path, plan_advice(export->plan)));
}

static void show_failure(const Export *export, Ui *ui, Rect row) {
    const Problem *problem = problems_get(export->problems, 0);
    if (export->cancelled) {
        status_lines(ui, row, theme.warning, "Export cancelled", "No file was changed.");
    } else {
        status_lines(ui, row, theme.danger, "The export failed", problem->message);
    }
    ui_tooltip_at(ui, row, ui_take(ui, problem_to_text(problem)));
}

void print_export_bar(PrintScreen *screen, Ui *ui, Rect area) {
    PrintState *state = &screen->state;
    Exporter *exporter = &state->exporter;
    Rect check, row, status, button;
    COLUMN(rect_inset(area, PANEL_PADDING, GAP), GAP_SMALL, {&check, CONTROL_HEIGHT},
           {&row, BUTTON_HEIGHT});
    ROW(row, GAP, {&status, FILL}, {&button, 156});
    ui_box(ui, area, PANEL_RADIUS, theme.panel);
    if (state->plan != NULL) {
        check_summary(state, ui, check);
    }
    if (exporter->running != NULL) {
        show_progress(exporter, ui, status);
    } else if (exporter->ended != NULL && exporter->ended->files != NULL) {
        show_success(screen->app, exporter->ended, ui, status);
    } else if (exporter->ended != NULL) {
        show_failure(exporter->ended, ui, status);
    } else if (state->plan != NULL) {
        status_lines(ui, status, theme.text, ui_take(ui, plan_summary(state->plan)),
                     plan_advice(state->plan));
    }
    if (ui_button(ui, button, "Export…",
                  (Button){.kind = BUTTON_PRIMARY,
                           .key = KEY_CTRL | 'p',
                           .disabled = state->plan == NULL || exporter_is_busy(exporter)})) {
        print_state_export(state);
    }
}

static void flaw_row(PrintScreen *screen, Ui *ui, Rect row, int index) {
    const Flaw *flaw = &g_array_index(screen->state.flaws, Flaw, index);
    Rect words, edit;
    ROW(rect_inset(row, 10, GAP_SMALL), GAP, {&words, FILL},
        {&edit, flaw->card != CARD_NONE ? 64 : 0});
    ui_box(ui, row, RADIUS, theme.sunken);
    ui_label(ui, &words, flaw_subject(&screen->state, flaw), TEXT_STRONG, 0);
    ui_text(ui, words, flaw->message, wrapped(TEXT_NOTE));
    ui_scope_begin(ui, "flaw", index);
    if (flaw->card != CARD_NONE &&
        ui_button(ui, rect_centred(edit, edit.w, CONTROL_HEIGHT), "Edit", (Button){0})) {
        app_request(screen->app, (Request){.kind = REQUEST_EDIT_CARD, .card = flaw->card});
        screen->state.flaws_open = false;
    }
    ui_scope_end(ui);
}

static void flaws_dialog(PrintScreen *screen, Ui *ui) {
    PrintState *state = &screen->state;
    const int count = (int)state->flaws->len;
    Rect list, foot;
    COLUMN(ui_dialog_begin(ui, "What would print badly", 700,
                           140 + MIN(count, FLAWS_IN_VIEW) * FLAW_PITCH, &state->flaws_open),
           GAP_LARGE, {&list, FILL}, {&foot, BUTTON_HEIGHT});
    for (ListRow row = ui_list(ui, &screen->flaw_scroll, list, count, FLAW_PITCH);
         ui_list_next(&row);) {
        flaw_row(screen, ui, rect_inset(row.rect, 0, GAP_SMALL / 2.0), row.index);
    }
    if (ui_button_right(ui, &foot, "Export anyway…",
                        (Button){.kind = BUTTON_PRIMARY, .autofocus = true})) {
        print_state_begin_export(state, state->plan);
    }
    state->flaws_open &= !ui_button_right(ui, &foot, "Close", (Button){0});
    ui_dialog_end(ui);
}

void print_export_dialogs(PrintScreen *screen, Ui *ui) {
    Exporter *exporter = &screen->state.exporter;
    if (screen->state.flaws_open) {
        flaws_dialog(screen, ui);
    }
    if (exporter->pending == NULL) {
        return;
    }
    if (screen->chooser == NULL) {
        g_autofree char *folder = exporter_usual_folder(exporter);
        g_autofree char *name = exporter_usual_pdf_name(exporter);
        screen->chooser = chooser_new(
            exporter->pending->options.format == FORMAT_PDF
                ? (ChooserOptions){CHOOSE_SAVE, "Save the PDF", folder, name, "pdf"}
                : (ChooserOptions){CHOOSE_FOLDER, "Choose where to make the export's folder",
                                   .folder = folder});
        chooser_check_with(screen->chooser, may_save_output);
    }
    g_autofree char *chosen = ui_chooser(ui, &screen->chooser);
    if (screen->chooser == NULL) {
        exporter_start(exporter, chosen, screen->state.choices.base_url->str);
    }
}

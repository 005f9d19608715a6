// What comes from the designer's spreadsheet and folders: formulas, pasted rows and pictures.
#include "base/text.h"
#include "screens/cards/cards_screen.h"
#include "screens/pieces/problem_toast.h"
#include "state/deck/deck_import.h"

#include <math.h>

enum { FORMULAS_LISTED = 12 };

void cards_paste_rows(CardsScreen *screen) {
    Ui *ui = screen->ui;
    g_autoptr(Problems) problems = problems_new();
    g_autofree char *text = ui_clipboard_get();
    const CardId first = (CardId)sheet_row_count(screen->document->sheet);
    const int count = deck_edit_paste_rows(screen->document, text, problems);
    if (count > 0) {
        cards_show(screen, first);
        ui_toast(ui, TONE_GOOD,
                 ui_format(ui, "Pasted %s. %s undoes that.", count_text(ui, count, "card"),
                           ui_key_name(ui, KEY_CTRL | 'z')));
    } else {
        ui_toast(ui, TONE_WARNING,
                 ui_format(ui, "No rows were pasted: %s.", problems_get(problems, 0)->message));
    }
}

void cards_match_pictures(CardsScreen *screen, const char *folder) {
    Ui *ui = screen->ui;
    g_autoptr(Problems) problems = problems_new();
    const PictureMatches matches = deck_edit_match_pictures(screen->document, folder, problems);
    const int spare = matches.pictures - matches.matched - problems_error_count(problems);
    ui_toast_problems(ui, problems);
    if (matches.matched == 0) {
        ui_toast(ui, TONE_WARNING,
                 ui_format(ui,
                           "No picture in that folder is named after a card, as “%s.png” would be.",
                           screen->deck->infos[screen->card].name));
        return;
    }
    cards_show(screen, matches.first);
    const char *rest =
        spare > 0 ? ui_format(ui, " %s had no card.", count_text(ui, spare, "picture")) : "";
    ui_toast(ui, TONE_GOOD,
             ui_format(ui, "Matched pictures to %s by name.%s",
                       count_text(ui, matches.matched, "card"), rest));
}

void ui_formula_note(CardsScreen *screen, Rect *row) {
    Ui *ui = screen->ui;
    const Sheet *sheet = screen->document->sheet;
    const SheetRow *cells = sheet_row(sheet, MIN(screen->card, sheet_row_count(sheet) - 1));
    g_autoptr(GString) note = g_string_new(NULL);
    g_autoptr(GString) help =
        g_string_new("The workbook works these out. An edit here asks before it replaces one.\n");
    for (int column = 0, count = 0;
         column < sheet_cell_count(sheet->header) && count < FORMULAS_LISTED; column++) {
        const char *heading = sheet_cell(sheet->header, column);
        if (sheet_is_calculated(cells, column) && *heading != '\0') {
            g_autofree char *formula = text_quote(sheet_formula(cells, column));
            g_string_append_printf(note, "%s%s", count++ > 0 ? ", " : "Formula in ", heading);
            g_string_append_printf(help, "\n%s: %s", heading, formula);
        }
    }
    if (note->len == 0) {
        return;
    }
    const char *text = ui_take(ui, text_one_line(note->str));
    const Rect box = rect_cut_right(
        row, fmin(row->w / 2, ui_text_width(ui, text, TEXT_SMALL) + 2 * GAP + 22), GAP_SMALL);
    Rect inside = rect_inset(box, GAP, 0);
    ui_box(ui, box, RADIUS, colour_faded(theme.accent, 0.14));
    ui_glyph(ui, rect_cut_left(&inside, 14, 6), GLYPH_INFO, theme.accent);
    ui_text(ui, inside, text, TEXT_SMALL);
    ui_interact(ui, box, (Control){"Formulas", .help = ui_format(ui, "%s", help->str)});
}

// Which results table is in use, what it is rolled with, and what its codes mean.
#include "base/text.h"
#include "formats/tables/table_notation.h"
#include "screens/tables/view.h"
#include "words/crt_words.h"

#define ERWINS_PAGE "world.std.com/~herwin/CRT.htm"

void crt_paste_table(TablesView *view) {
    g_autofree char *text = ui_clipboard_get();
    g_autoptr(Problems) problems = problems_new();
    crt_open_draft(&view->draft, table_draft_paste(text, problems));
    if (view->draft.draft == NULL) {
        tables_report(&view->tables, "There is no table to paste", problems);
    }
}

static void edit_table(TablesView *view, const char *path) {
    g_autoptr(Problems) problems = problems_new();
    crt_open_draft(&view->draft, table_draft_open(path, problems));
    if (view->draft.draft == NULL) {
        tables_report(&view->tables, "That table cannot be edited", problems);
    }
}

// A kept table goes by the name that its user gave it, and any other by its file's.
static char *table_label(const TablesView *view, const char *path) {
    char *name = g_filename_display_basename(path);
    if (g_strv_contains((const char *const *)view->kept, path)) {
        name[strlen(name) - strlen(".csv")] = '\0';
    }
    return name;
}

void crt_choose_table(TablesView *view, Ui *ui, Rect *area) {
    enum { PASTE, OPEN, EDIT };
    const char *path = ui_format(ui, "%s", view->tables.now.forces.crt.table);
    const bool is_kept = g_strv_contains((const char *const *)view->kept, path);
    g_autoptr(GPtrArray) paths = g_ptr_array_new();
    g_autoptr(GPtrArray) labels = g_ptr_array_new_with_free_func(g_free);
    g_ptr_array_add(paths, (gpointer) "");
    for (char **kept = view->kept; *kept != NULL; kept++) {
        g_ptr_array_add(paths, *kept);
    }
    if (*path && !is_kept) {
        g_ptr_array_add(paths, (gpointer)path);
    }
    int chosen = 0;
    for (guint i = 0; i < paths->len; i++) {
        g_ptr_array_add(labels, i == 0 ? g_strdup("Harry Erwin's, reconstructed")
                                       : table_label(view, paths->pdata[i]));
        chosen = g_str_equal(path, paths->pdata[i]) ? (int)i : chosen;
    }
    g_ptr_array_add(labels, g_strdup("Paste a table…"));
    g_ptr_array_add(labels, g_strdup("Open a table…"));
    g_ptr_array_add(labels, g_strdup("Edit this table…"));
    rect_cut_top(area, GAP_SMALL, 0);
    if (!FORM(ui, area, (FormStyle){.compact = true},
              {"Table", DROPDOWN(&chosen, (const char *const *)labels->pdata,
                                 (int)labels->len - !is_kept)})) {
        return;
    }
    const int action = chosen - (int)paths->len;
    if (action == PASTE) {
        crt_paste_table(view);
    } else if (action == OPEN) {
        view->table_chooser = chooser_new((ChooserOptions){CHOOSE_OPEN, "Open a results table",
                                                           .extensions = "csv xlsx ods tsv txt"});
    } else if (action == EDIT) {
        edit_table(view, path);
    } else {
        tables_load_table(&view->tables, paths->pdata[chosen]);
    }
}

bool crt_choose_dice(Ui *ui, Rect rect, const char *name, CrtDice *dice) {
    enum { CHOICES_MAX = 24 };
    CrtDice choices[CHOICES_MAX];
    const char *labels[CHOICES_MAX];
    int count = 0;
    int chosen = -1;
    for (; USUAL_DICE[count].count > 0; count++) {
        choices[count] = USUAL_DICE[count];
        chosen = crt_dice_equal(*dice, choices[count]) ? count : chosen;
    }
    if (chosen < 0 && dice->count > 0) {
        choices[chosen = count++] = *dice;
    }
    for (int i = 0; i < count; i++) {
        labels[i] = ui_take(ui, crt_dice_text(choices[i]));
    }
    const bool changed = ui_dropdown(ui, rect, name, labels, count, &chosen);
    *dice = changed ? choices[chosen] : *dice;
    return changed;
}

static void use_dice(Tables *tables, CrtDice dice) {
    tables->now.forces.crt.use.dice = dice;
    tables_edited(tables, COMBAT_CRT);
}

void crt_ask_for_dice(TablesView *view, Ui *ui, Rect area) {
    enum { OFFERED = 5, MENU_WIDTH = 96 };
    Tables *tables = &view->tables;
    const ResultsTable *table = tables->table;
    ui_label(ui, &area,
             ui_format(ui, "The rows run from %d to %d. What is this table rolled with?",
                       table->rows[0].lowest, table->rows[table->row_count - 1].highest),
             inked(TEXT_HEADING, theme.warning), GAP_SMALL);
    Rect row = rect_cut_top(&area, ROW_HEIGHT, 0);
    for (int i = 0; i < OFFERED; i++) {
        if (ui_button_left(ui, &row, ui_take(ui, crt_dice_text(USUAL_DICE[i])), (Button){0})) {
            use_dice(tables, USUAL_DICE[i]);
        }
    }
    CrtDice other = tables->now.forces.crt.use.dice;
    if (crt_choose_dice(ui, rect_cut_left(&row, MENU_WIDTH, 0), "Other", &other)) {
        use_dice(tables, other);
    }
}

void crt_set_up_dice(TablesView *view, Ui *ui, Rect *area) {
    Tables *tables = &view->tables;
    CrtDice dice = tables->lookup.dice_are_unsure ? (CrtDice){0} : tables->lookup.rolled->dice;
    Rect place = {0};
    FORM(ui, area, SET_UP_FORM, {"Rolled with", PLACE(&place)});
    if (crt_choose_dice(ui, place, "Dice", &dice)) {
        use_dice(tables, dice);
    }
    const char *doubt =
        tables->lookup.dice_are_unsure ? NULL : ui_take(ui, crt_dice_doubt(&tables->lookup));
    if (doubt) {
        ui_paragraph(ui, area, ui_format(ui, "%s.", doubt), inked(TEXT_SMALL, theme.warning),
                     GAP_SMALL);
    }
}

static void show_legend_line(Ui *ui, Rect *area, double indent, LegendLine line) {
    const double left = line.code ? indent : 0;
    Rect row = rect_cut_top(area, ui_text_height(ui, line.meaning, TEXT_NOTE, area->w - left), 2);
    Rect code = rect_cut_left(&row, left, 0);
    ui_text(ui, rect_cut_top(&code, text_line_height(TEXT_NOTE), 0), line.code,
            inked(TEXT_CAPTION, theme.text));
    ui_text(ui, row, line.meaning, wrapped(TEXT_NOTE));
}

static void point_to_erwin(TablesView *view, Ui *ui, Rect *area) {
    rect_cut_top(area, GAP_SMALL, 0);
    ui_paragraph(ui, area,
                 "Erwin's whole table is at " ERWINS_PAGE
                 ". Copy it there and paste it here, to use it in place of ours.",
                 TEXT_NOTE, GAP_SMALL);
    Rect row = rect_cut_top(area, ROW_HEIGHT, GAP_SMALL);
    const int pressed =
        BUTTONS(ui, &row, BUTTONS_EQUAL, {"Copy the address", {0}}, {"Paste a table", {0}});
    if (pressed == 0) {
        ui_clipboard_set("http://" ERWINS_PAGE);
        ui_toast(ui, TONE_INFO,
                 "The address is copied. Open it in your browser, and copy the five tables there.");
    } else if (pressed == 1) {
        crt_paste_table(view);
    }
}

void crt_explain_table(TablesView *view, Ui *ui, Rect *area) {
    static const char *const CODES[][2] = {
        {"c", "A casualty, until it is replaced"},
        {"d", "A disruption, until a turn in reserve"},
        {"r", "A retreat, made by the owner"},
    };
    const ResultsTable *table = view->tables.table;
    const GArray *legend = table->legend;
    double indent = GAP_LARGE;
    for (guint i = 0; i < legend->len; i++) {
        const char *code = g_array_index(legend, LegendLine, i).code;
        indent =
            MAX(indent, code ? MIN(ui_text_width(ui, code, TEXT_CAPTION) + GAP, area->w / 3) : 0);
    }
    rect_cut_top(area, GAP_SMALL, 0);
    for (size_t i = 0; i < G_N_ELEMENTS(CODES) && results_table_is_erwins_kind(table); i++) {
        if (results_table_meaning(table, CODES[i][0]) == NULL) {
            show_legend_line(ui, area, indent,
                             (LegendLine){(char *)CODES[i][0], (char *)CODES[i][1]});
        }
    }
    for (guint i = 0; i < legend->len; i++) {
        show_legend_line(ui, area, indent, g_array_index(legend, LegendLine, i));
    }
    if (*view->tables.now.forces.crt.table == '\0') {
        point_to_erwin(view, ui, area);
    }
}

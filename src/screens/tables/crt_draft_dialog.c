// The dialog that shows how a pasted table was read, cell by cell, and lets it be corrected.
#include "formats/workbook/references.h"
#include "screens/tables/view.h"
#include "widgets/keyboard.h"
#include "words/crt_words.h"

enum { ROWS_ABOVE = 8 };
enum { PITCH = 22, NUMBER_WIDTH = 30, CELL_LEAST = 44, CELL_MOST = 140, VERDICT_HEIGHT = 60 };

static Colour role_colour(CellRole role) {
    const Colour colours[] = {
        [CELL_LEFT_OUT] = theme.muted,
        [CELL_HEADING] = theme.accent,
        [CELL_RESULT] = theme.text,
        [CELL_ATTACKER] = theme.sides[SIDE_A],
        [CELL_DEFENDER] = theme.sides[SIDE_B],
        [CELL_NOTE] = theme.good,
        [CELL_DOUBTFUL] = theme.warning,
        [CELL_WRONG] = theme.danger,
    };
    return colours[role];
}

static const char *const ROLE_NAMES[] = {
    [CELL_LEFT_OUT] = "not used",
    [CELL_HEADING] = "a heading",
    [CELL_RESULT] = "a result",
    [CELL_ATTACKER] = "the attacker's result",
    [CELL_DEFENDER] = "the defender's result",
    [CELL_NOTE] = "part of a note",
    [CELL_DOUBTFUL] = "doubtful",
    [CELL_WRONG] = "wrong",
};

static void choose_cell(DraftView *view, int row, int column) {
    view->row = CLAMP(row, 0, (int)view->draft->rows->len - 1);
    view->column = CLAMP(column, 0, view->draft->width - 1);
    view->is_newly_chosen = true;
    scroll_reveal(&view->scroll, view->row * PITCH, PITCH);
}

void crt_open_draft(DraftView *view, TableDraft *draft) {
    *view = (DraftView){.draft = draft, .row = draft != NULL ? draft->header : 0};
    for (int i = 0; draft != NULL && i < (int)draft->rows->len * draft->width; i++) {
        if (table_draft_role(draft, i / draft->width, i % draft->width) == CELL_WRONG) {
            choose_cell(view, i / draft->width, i % draft->width);
            // The rows above it stay in view.
            view->scroll = (Scroll){0};
            if (view->row > ROWS_ABOVE) {
                scroll_reveal(&view->scroll, (view->row - ROWS_ABOVE) * PITCH, PITCH);
            }
            return;
        }
    }
}

// Returns the width that it covers.
static double show_cell(DraftView *view, Ui *ui, Rect rect, int row, int column, double room) {
    const CellRole role = table_draft_role(view->draft, row, column);
    const char *text = table_draft_cell(view->draft, row, column);
    const bool at_fault = role == CELL_WRONG || role == CELL_DOUBTFUL;
    const bool runs_on = (role == CELL_NOTE || role == CELL_LEFT_OUT) && *text != '\0';
    rect.w = runs_on ? CLAMP(ui_text_width(ui, text, TEXT_SMALL) + 10, rect.w, room) : rect.w;
    if (ui_interact(ui, rect,
                    (Control){"Cell", .index = row * view->draft->width + column, .no_focus = true})
            .clicked) {
        choose_cell(view, row, column);
    }
    rect = rect_inset(rect, 1, 1);
    if (at_fault || (role != CELL_LEFT_OUT && role != CELL_NOTE)) {
        ui_box(ui, rect, 2,
               colour_mix(theme.sunken, role_colour(role),
                          at_fault               ? 0.4
                          : role == CELL_HEADING ? 0.14
                                                 : 0));
    }
    if (row == view->row && column == view->column) {
        ui_outline(ui, rect, 2, 1.5, theme.text);
    }
    const TextStyle style = inked(role == CELL_HEADING ? TEXT_CAPTION : TEXT_SMALL,
                                  at_fault ? theme.text : role_colour(role));
    if (runs_on) {
        ui_text(ui, rect_inset(rect, 3, 0), text, style);
    } else {
        ui_text(ui, rect, at_fault && *text == '\0' ? "?" : text, centred(style));
    }
    return rect.w;
}

static void show_cells(DraftView *view, Ui *ui, Rect area) {
    const TableDraft *draft = view->draft;
    const double room = area.w - NUMBER_WIDTH - 14;
    const int count = MIN(draft->width, (int)(room / CELL_LEAST));
    const double width = MIN(room / count, CELL_MOST);
    // The columns follow the chosen cell, with a neighbour in view to click on.
    view->first_column = CLAMP(view->first_column, view->column + 2 - count, view->column - 1);
    view->first_column = CLAMP(view->first_column, 0, draft->width - count);
    const Rect letters = rect_cut_top(&area, PITCH - 4, 0);
    for (int i = 0; i < count; i++) {
        ui_text(ui, (Rect){area.x + NUMBER_WIDTH + i * width, letters.y, width, letters.h},
                ui_take(ui, references_cell_name(view->first_column + i, 0)), centred(TEXT_NOTE));
    }
    for (ListRow row = ui_list(ui, &view->scroll, area, (int)draft->rows->len, PITCH);
         ui_list_next(&row);) {
        Rect rest = row.rect;
        rest.h = PITCH;
        ui_text(ui, rect_cut_left(&rest, NUMBER_WIDTH, 0), ui_format(ui, "%d", row.index + 1),
                centred(TEXT_NOTE));
        double covered = 0;
        for (int column = view->first_column; column < view->first_column + count; column++) {
            // As in a spreadsheet, a row's last words run on over its empty cells.
            const bool is_last = column + 1 >= sheet_cell_count(draft->rows->pdata[row.index]);
            const double text_room = is_last ? rest.w : width;
            const Rect cell = rect_cut_left(&rest, width, 0);
            if (cell.x >= covered || (row.index == view->row && column == view->column)) {
                covered = cell.x + show_cell(view, ui, cell, row.index, column, text_room);
            }
        }
    }
}

static void add_line(DraftView *view, Ui *ui, Rect rect) {
    static const char *const LABELS[] = {"A row below", "A line of the legend", "A named shift",
                                         "A named modifier"};
    static const char *const CELLS[][4] = {{NULL},
                                           {"legend", "NE", "No effect"},
                                           {"shift", "River", "1L"},
                                           {"modifier", "Night", "-1"}};
    int chosen = -1;
    if (ui_dropdown(ui, rect, "Add", LABELS, G_N_ELEMENTS(LABELS), &chosen)) {
        const int row = chosen == 0 ? view->row + 1 : (int)view->draft->rows->len;
        table_draft_insert_row(view->draft, row, CELLS[chosen]);
        choose_cell(view, row, chosen == 0 ? 0 : 1);
    }
}

static void show_editor(DraftView *view, Ui *ui, Rect row) {
    TableDraft *draft = view->draft;
    const Button undo = {
        .glyph = GLYPH_UNDO, .icon_only = true, .disabled = draft->earlier->len == 0};
    if (ui_button(ui, rect_cut_right(&row, row.h, GAP), "Undo the change", undo)) {
        table_draft_undo(draft);
        choose_cell(view, view->row, view->column);
    }
    const int removed =
        BUTTONS(ui, &row, BUTTONS_RIGHT, {"Remove column", {0}}, {"Remove row", {0}});
    add_line(view, ui, rect_cut_right(&row, 84, GAP));
    if (removed >= 0) {
        removed == 0 ? table_draft_remove_column(draft, view->column)
                     : table_draft_remove_row(draft, view->row);
        choose_cell(view, view->row, view->column);
    }
    const int step = ui_key(ui, KEY_CTRL | SDLK_PAGEDOWN) - ui_key(ui, KEY_CTRL | SDLK_PAGEUP);
    const int drop = ui_key(ui, KEY_CTRL | SDLK_DOWN) - ui_key(ui, KEY_CTRL | SDLK_UP);
    if (step != 0 || drop != 0) {
        choose_cell(view, view->row + drop, view->column + step);
    }
    ui_text(ui, rect_cut_left(&row, 214, GAP),
            ui_format(ui, "%s%d is %s", ui_take(ui, references_cell_name(view->column, 0)),
                      view->row + 1, ROLE_NAMES[table_draft_role(draft, view->row, view->column)]),
            TEXT_BODY);
    ui_scope_begin(ui, "cell", view->row * SHEET_MAX_COLUMNS + view->column);
    ui_focus_next_if(ui, &view->is_newly_chosen);
    const FieldEdit edit =
        ui_text_field(ui, row, "Chosen cell", table_draft_cell(draft, view->row, view->column),
                      (Field){.max_length = 400});
    ui_scope_end(ui);
    if (edit.changed) {
        table_draft_set_cell(draft, view->row, view->column, edit.text);
    }
}

static void show_verdict(DraftView *view, Ui *ui, Rect rect) {
    enum { PROBLEMS_SHOWN = 20 };
    TableDraft *draft = view->draft;
    if (table_draft_lacks_results(draft)) {
        Rect place = rect_cut_right(&rect, 220, GAP);
        if (ui_button(ui, rect_cut_top(&place, CONTROL_HEIGHT, 0), "Put - in the empty cells",
                      (Button){0})) {
            table_draft_fill_results(draft);
        }
    }
    Rect area = ui_scroll_begin(ui, &view->verdict, rect);
    if (draft->table != NULL) {
        const bool unsure = draft->table->dice_source == DICE_UNSURE;
        ui_paragraph(
            ui, &area,
            ui_format(ui, "Read as %s%s", ui_take(ui, crt_table_summary(draft->table)),
                      unsure ? " Its rows fit no usual die, so choose its dice below." : ""),
            inked(TEXT_BODY, unsure ? theme.warning : theme.good), 2);
    }
    for (int i = 0; i < MIN(problems_count(draft->problems), PROBLEMS_SHOWN); i++) {
        const Problem *problem = problems_get(draft->problems, i);
        ui_paragraph(
            ui, &area,
            ui_format(ui, "%c%s.", g_ascii_toupper(*problem->message), problem->message + 1),
            inked(TEXT_BODY, problem->severity == SEVERITY_ERROR ? theme.danger : theme.warning),
            2);
    }
    ui_scroll_end(ui, &view->verdict, area.y);
}

static bool keep(TablesView *view, Ui *ui) {
    g_autoptr(Problems) problems = problems_new();
    g_autofree char *path = table_draft_keep(view->draft.draft, problems);
    if (path == NULL) {
        tables_report(&view->tables, "The table cannot be kept", problems);
        return false;
    }
    g_strfreev(view->kept);
    view->kept = kept_tables();
    tables_load_table(&view->tables, path);
    // The dialog has shown its warnings already.
    g_clear_pointer(&view->tables.problems, g_free);
    ui_toast(ui, TONE_GOOD, "The table is kept in your documents, in Symbiloc/Tables.");
    return true;
}

// False once it is done with.
static bool show_foot(TablesView *view, Ui *ui, Rect row) {
    TableDraft *draft = view->draft.draft;
    const bool has_dice = draft->table != NULL && draft->table->dice_source != DICE_UNSURE;
    const int pressed =
        BUTTONS(ui, &row, BUTTONS_RIGHT, {"Keep and use", {BUTTON_PRIMARY, .disabled = !has_dice}},
                {"Cancel", {0}});
    ui_text(ui, rect_cut_left(&row, 44, GAP_SMALL), "Name", TEXT_BODY);
    ui_string_field(ui, rect_cut_left(&row, 240, GAP_LARGE), "Name", draft->name,
                    (Field){.max_length = 60});
    ui_text(ui, rect_cut_left(&row, 78, GAP_SMALL), "Rolled with", TEXT_BODY);
    CrtDice dice = has_dice ? draft->table->dice : (CrtDice){0};
    ui_disable_begin(ui, draft->table == NULL);
    if (crt_choose_dice(ui, rect_cut_left(&row, STEPPER_WIDTH, 0), "Dice", &dice)) {
        table_draft_set_dice(draft, dice);
    }
    ui_disable_end(ui);
    return pressed < 0 || (pressed == 0 && !keep(view, ui));
}

void crt_show_draft_dialog(TablesView *view, Ui *ui) {
    DraftView *shown = &view->draft;
    if (shown->draft == NULL) {
        return;
    }
    bool open = true;
    Rect editor, hint, cells, verdict, foot;
    COLUMN(ui_dialog_begin(ui, "How the table reads", 1100, 760, &open), GAP,
           {&editor, CONTROL_HEIGHT}, {&hint, 14}, {&cells, FILL}, {&verdict, VERDICT_HEIGHT},
           {&foot, CONTROL_HEIGHT});
    show_editor(shown, ui, editor);
    ui_text(
        ui, hint,
        ui_key_words(
            ui,
            "Click a cell to correct it. With Ctrl, ↑ and ↓ change row, and Page Up and Page Down "
            "change column."),
        TEXT_NOTE);
    show_cells(shown, ui, cells);
    show_verdict(shown, ui, verdict);
    open &= show_foot(view, ui, foot);
    ui_dialog_end(ui);
    if (!open) {
        g_clear_pointer(&shown->draft, table_draft_free);
    }
}

// The whole odds table, with the path from the starting column to the final one, and the roll.
#include "screens/tables/view.h"
#include "words/crt_words.h"

#include <string.h>

enum { ROLL_WIDTH = 26, ARROW_HEIGHT = 16, HEADER_HEIGHT = 20, LINE_LEAST = 14, CELL_LEAST = 36 };

// The part of the table on show, and what is marked on it.
typedef struct {
    const CrtTable *table;
    const CrtAssessment *assessment; // NULL if there is no combat
    CrtQuality qualities[SIDE_COUNT];
    int first, count; // columns
    double left, cell_width;
    int roll; // that is lit, or NOT_THROWN
} Grid;

static Rect in_column(const Grid *grid, Rect row, int column) {
    return (Rect){grid->left + (column - grid->first) * grid->cell_width, row.y, grid->cell_width,
                  row.h};
}

static bool is_final(const Grid *grid, int column) {
    return grid->assessment && grid->assessment->column == column;
}

// A column that is not on show stands just past that edge.
static double arrow_x(const Grid *grid, int column) {
    return grid->left +
           CLAMP(column - grid->first + 0.5, 0.1, grid->count - 0.1) * grid->cell_width;
}

static void draw_shift_arrow(Ui *ui, const Grid *grid, Rect strip) {
    const CrtAssessment *assessment = grid->assessment;
    if (!assessment || assessment->net_shift * (assessment->column - assessment->start_rung) <= 0) {
        return;
    }
    const double y = rect_centre(strip).y;
    const Point from = {arrow_x(grid, assessment->start_rung), y};
    const Point to = {arrow_x(grid, assessment->column), y};
    const double back = to.x < from.x ? 6 : -6;
    ui_line(ui, from, to, 2, theme.accent);
    ui_line(ui, (Point){to.x + back, y - 4}, to, 2, theme.accent);
    ui_line(ui, (Point){to.x + back, y + 4}, to, 2, theme.accent);
    ui_disc(ui, from, 3.5, theme.accent);
    if (ABS(to.x - from.x) > CELL_LEAST - 1) {
        const char *text = ui_take(ui, crt_columns_text(assessment->net_shift));
        const double width = ui_text_width(ui, text, TEXT_CAPTION) + 6;
        const Rect label = {(from.x + to.x - width) / 2, strip.y, width, strip.h};
        ui_box(ui, label, 0, theme.panel);
        ui_text(ui, label, text, centred(inked(TEXT_CAPTION, theme.accent)));
    }
}

static void draw_header(Ui *ui, const Grid *grid, Rect row) {
    for (int column = grid->first; column < grid->first + grid->count; column++) {
        const Rect cell = rect_inset(in_column(grid, row, column), 1, 0);
        const bool final = is_final(grid, column);
        if (final) {
            ui_box(ui, cell, 4, theme.accent);
        } else if (grid->assessment && grid->assessment->start_rung == column) {
            ui_outline(ui, cell, 4, 1.5, theme.accent);
        }
        const TextStyle style = grid->cell_width > 54 ? TEXT_STRONG : TEXT_CAPTION;
        ui_text(ui, cell, ui_take(ui, crt_ratio_text(&grid->table->columns[column])),
                centred(inked(style, final ? theme.on_accent : theme.text)));
    }
}

static void draw_cell(Ui *ui, const Grid *grid, Rect rect, CrtPlace place) {
    const CrtCell *cell = crt_table_cell(grid->table, place);
    const bool final = is_final(grid, place.column);
    const bool lit = final && place.roll == grid->roll;
    const Colour side = grid->table->one_line ? theme.text : theme.sides[place.side];
    if (cell->loss.retreat && !lit) {
        ui_box(ui, rect_inset(rect, 1, 0), 0, colour_faded(side, 0.13));
    }
    const double fade = strcmp(cell->code, "-") == 0 && !final ? 0.45 : 0;
    const Colour ink =
        colour_mix(colour_mix(side, theme.text, final ? 0.6 : 0.2), theme.panel, fade);
    const double size = CLAMP(MIN(rect.w / 3.7, rect.h * 0.78), 10, 15);
    const TextStyle style = lit ? inked(TEXT_CAPTION, theme.on_accent) : inked(TEXT_SMALL, ink);
    ui_text(ui, rect, ui_take(ui, crt_cell_code(cell)),
            centred(sized(style, (int)(2 * size) / 2.0)));
}

static void explain_cell(Ui *ui, const Grid *grid, Rect rect, CrtPlace place) {
    const CrtCell *cell = crt_table_cell(grid->table, place);
    g_autofree char *meaning = crt_cell_meaning(cell);
    const char *whose = grid->table->one_line ? "Result" : CRT_SIDES.labels[place.side];
    ui_tooltip_at(ui, rect,
                  ui_format(ui, "%s: %s.%s", whose, meaning,
                            cell->reconstructed ? " This cell is reconstructed." : ""));
}

static void show_row(Tables *tables, Ui *ui, const Grid *grid, Rect row, int roll) {
    const int lines = grid->table->one_line ? 1 : SIDE_COUNT;
    const bool lit = roll == grid->roll;
    ui_box(ui, row, 4, lit ? colour_mix(theme.panel, theme.accent, 0.14) : theme.sunken);
    const Rect head = {row.x, row.y, ROLL_WIDTH, row.h};
    const Interaction use = ui_interact(
        ui, head,
        (Control){.name = "Row", .index = roll, .no_focus = true, .disabled = !grid->assessment});
    ui_tooltip(ui, ui_format(ui, "Enter a roll of %d", roll));
    ui_box(ui, head, 4, lit ? theme.accent : use.hovered ? theme.line : theme.raised);
    ui_text(ui, head, ui_format(ui, "%d", roll),
            centred(inked(roll < 100 ? TEXT_STRONG : TEXT_CAPTION,
                          lit ? theme.on_accent : theme.text)));
    if (use.clicked) {
        combat_enter_dice(tables, COMBAT_CRT, &roll, 1);
    }

    for (int column = grid->first; column < grid->first + grid->count; column++) {
        const Rect both = in_column(grid, row, column);
        if (is_final(grid, column)) {
            ui_box(ui, both, 3, colour_faded(theme.accent, lit ? 1 : 0.2));
        }
        for (int line = 0; line < lines; line++) {
            const Rect rect = rect_row(both, line, lines, 0);
            const CrtPlace place = {grid->qualities[line], roll, (Side)line, column};
            if (ui_is_painting(ui)) {
                draw_cell(ui, grid, rect, place);
            }
            if (ui_pointer_in(ui, rect)) {
                explain_cell(ui, grid, rect, place);
            }
        }
    }
}

static void show_key(Tables *tables, Ui *ui, const Grid *grid, Rect row) {
    for (Side side = SIDE_A; side < SIDE_COUNT && !grid->table->one_line; side++) {
        const int next = crt_next_table_unit(tables, side);
        const char *text =
            ui_format(ui, "%s %s", CRT_SIDES.labels[side], side == SIDE_A ? "above" : "below");
        if (crt_table_quality_count(grid->table) > 1) {
            text = ui_format(ui, "%s, table %s", text, CRT_QUALITIES.labels[grid->qualities[side]]);
        }
        const TextStyle style = inked(TEXT_SMALL, theme.sides[side]);
        Rect rect =
            rect_cut_left(&row, ui_text_width(ui, text, style) + (next < 0 ? 1 : 26), GAP + 2);
        if (next >= 0) {
            const Interaction use =
                ui_interact(ui, rect, (Control){.name = "Next table", .index = side});
            ui_tooltip(ui, "This side's units read different tables. Show the next");
            tables->shown_units[side] = use.clicked ? next : tables->shown_units[side];
            ui_box(ui, rect, RADIUS, use.hovered ? theme.line : theme.raised);
            rect = rect_inset(rect, GAP_SMALL, 0);
            ui_glyph(ui, rect_cut_right(&rect, 13, 0), GLYPH_SWAP, theme.text);
        }
        ui_text(ui, rect, text, style);
    }
    const char *note = ui_take(ui, crt_table_note(grid->table));
    if (note) {
        ui_text(ui, row, note, flush_right(TEXT_NOTE));
        ui_tooltip_at(ui, row,
                      "A cell marked * is not the designer's own: it was worked out from the few "
                      "that survive. If you have the original, open it as a CSV table.");
    }
}

// Enough for the longest code of the middle quality, within reason.
static double least_cell_width(const CrtTable *table) {
    enum { LETTER_WIDTH = 7, CELL_MOST = 120 };
    size_t longest = 0;
    CrtPlace place = {.quality = CRT_QUALITY_C};
    for (place.roll = crt_dice_lowest(table->dice); place.roll <= crt_dice_highest(table->dice);
         place.roll++) {
        for (int i = 0; i < SIDE_COUNT * table->column_count; i++) {
            place.side = (Side)(i % SIDE_COUNT);
            place.column = i / SIDE_COUNT;
            longest = MAX(longest, strlen(crt_table_cell(table, place)->code));
        }
    }
    return CLAMP((double)longest * LETTER_WIDTH, CELL_LEAST, CELL_MOST);
}

// A table too wide for the window shows a run of columns, with buttons to slide it.
static void fit_columns(TablesView *view, Ui *ui, Grid *grid, Rect *key, double width) {
    const int columns = grid->table->column_count;
    grid->count = CLAMP((int)(width / least_cell_width(grid->table)), 1, columns);
    grid->cell_width = width / grid->count;
    const int last_first = columns - grid->count;
    if (view->recentre && grid->assessment) {
        view->first_column = grid->assessment->column - grid->count / 2;
    }
    if (last_first > 0) {
        const Rect higher = rect_cut_right(key, ROW_HEIGHT, 2);
        const Rect lower = rect_cut_right(key, ROW_HEIGHT, GAP);
        const int step = MAX(grid->count / 2, 1);
        Button button = {
            .glyph = GLYPH_LEFT, .icon_only = true, .disabled = view->first_column <= 0};
        view->first_column -= step * ui_button(ui, lower, "Lower odds", button);
        button.glyph = GLYPH_RIGHT;
        button.disabled = view->first_column >= last_first;
        view->first_column += step * ui_button(ui, higher, "Higher odds", button);
    }
    grid->first = view->first_column = CLAMP(view->first_column, 0, last_first);
}

void crt_show_grid(TablesView *view, Ui *ui, Rect area) {
    Tables *tables = &view->tables;
    const CombatStatus *status = &tables->status[COMBAT_CRT];
    const CrtTable *table = tables->table;
    const bool tumbling = dice_are_tumbling(view, ui);
    const bool lit = status->marked && !tumbling;
    Grid grid = {
        .table = table,
        .assessment = status->obstacle ? NULL : &tables->assessment,
        .qualities = {crt_shown_quality(tables, SIDE_A), crt_shown_quality(tables, SIDE_B)},
        .left = area.x + ROLL_WIDTH,
        .roll = lit ? tables->now.thrown[COMBAT_CRT].dice[0] : NOT_THROWN};
    Rect key = rect_cut_bottom(&area, 18, 2);
    const Rect strip = rect_cut_top(&area, ARROW_HEIGHT, 0);
    const Rect header = rect_cut_top(&area, HEADER_HEIGHT, 2);

    const int rows = status->highest - status->lowest + 1;
    const double pitch = CLAMP((int)(area.h / rows), table->one_line ? 18 : 2 * LINE_LEAST + 1, 64);
    if (lit && view->recentre) {
        scroll_reveal(&view->rows, (grid.roll - status->lowest) * pitch, pitch);
    }
    // The buttons that slide the columns lie outside the scrolling rows, so its bar is allowed for.
    const double bar = rows * pitch > area.h ? 14 : 0;
    fit_columns(view, ui, &grid, &key, area.w - ROLL_WIDTH - bar);
    view->recentre &= tumbling;
    draw_shift_arrow(ui, &grid, strip);
    draw_header(ui, &grid, header);

    const Rect body = ui_scroll_begin(ui, &view->rows, area);
    const RowRange visible = ui_visible_rows(ui, body.y, pitch, rows);
    for (int i = visible.first; i < visible.end; i++) {
        show_row(tables, ui, &grid, (Rect){area.x, body.y + i * pitch, area.w - bar, pitch - 2},
                 status->lowest + i);
    }
    ui_scroll_end(ui, &view->rows, body.y + rows * pitch - 2);
    show_key(tables, ui, &grid, key);
}

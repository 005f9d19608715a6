// The whole odds table, with the path from the starting column to the final one, and the roll.
#include "screens/tables/view.h"
#include "words/crt_words.h"

#include <math.h>
#include <string.h>

enum { ARROW_HEIGHT = 16, HEADER_HEIGHT = 20, LINE_LEAST = 14, CELL_LEAST = 36 };

// The part of the table on show, and what is marked on it.
typedef struct {
    const ResultsTable *table;
    const CrtLookup *lookup;
    const CrtAssessment *assessment; // NULL if there is no combat
    CrtQuality qualities[SIDE_COUNT];
    int first, count; // columns
    double roll_width, left, cell_width;
    bool is_in_words;     // its results are long
    int row;              // that is lit, or -1
    bool marks_originals; // they are the fewer, so the reconstructed cells go unmarked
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
        ui_text(ui, cell, grid->table->columns[column].label,
                centred(inked(style, final ? theme.on_accent : theme.text)));
    }
}

Colour crt_result_colour(const ResultsTable *table, const CrtCell *cell, Side side, Colour ground) {
    const CrtLoss loss = cell->loss;
    if (!cell->foreign) {
        return colour_mix(
            ground, theme.sides[side],
            MIN(0.07 * loss.casualties + 0.035 * loss.disruptions + 0.14 * loss.retreat, 0.5));
    }
    // What is common at high odds must be bad for the defender.
    const double lean = results_table_lean(table, cell->code);
    return colour_mix(ground, theme.sides[lean > 0 ? CRT_DEFENDER : CRT_ATTACKER],
                      0.5 * fabs(lean));
}

static void draw_cell(Ui *ui, const Grid *grid, Rect rect, CrtPlace place) {
    const CrtCell *cell = crt_table_cell(grid->table->cells, place);
    const bool final = is_final(grid, place.column);
    const bool lit = final && place.roll == grid->row;
    const Colour side = grid->table->cells->one_line ? theme.text : theme.sides[place.side];
    if (!lit) {
        const Colour ground = colour_mix(theme.sunken, theme.accent, final ? 0.16 : 0);
        ui_box(ui, rect_inset(rect, 1, 0), 0,
               crt_result_colour(grid->table, cell, place.side, ground));
    }
    const double fade = strcmp(cell->code, "-") == 0 && !final ? 0.45 : 0;
    const Colour ink =
        colour_mix(colour_mix(side, theme.text, final ? 0.8 : 0.55), theme.panel, fade);
    const double size = CLAMP(MIN(rect.w / 3.7, rect.h * 0.78), 10, grid->is_in_words ? 13 : 15);
    const TextStyle style = lit ? inked(TEXT_CAPTION, theme.on_accent) : inked(TEXT_SMALL, ink);
    const char *code = grid->marks_originals ? cell->code : ui_take(ui, crt_cell_code(cell));
    TextStyle shown = centred(sized(style, (int)(2 * size) / 2.0));
    const Rect room = rect_inset(rect, cell->foreign ? 4 : 0, 0);
    // A result in words takes two lines, or else smaller letters.
    const double width = ui_text_width(ui, code, shown);
    if (width > room.w && strchr(code, ' ') != NULL && rect.h >= 36) {
        shown = wrapped(shown);
    } else if (width > room.w) {
        shown.size = MAX(floor(shown.size * room.w / width), 10);
    }
    ui_text(ui, room, code, shown);
    if (grid->marks_originals && !cell->reconstructed) {
        // Under a dash it is the wider, lest the two look like an equals sign.
        const Rect word = rect_centred(rect, MAX(width, 1.5 * size), size + 2);
        ui_box(ui, (Rect){word.x, word.y + word.h - 1, word.w, 1}, 0, lit ? theme.on_accent : ink);
    }
}

static void explain_cell(Ui *ui, const Grid *grid, Rect rect, CrtPlace place) {
    const CrtCell *cell = crt_table_cell(grid->table->cells, place);
    g_autofree char *meaning = crt_cell_meaning(grid->table, cell);
    const char *whose = grid->table->cells->one_line ? "Result" : CRT_SIDES.labels[place.side];
    ui_tooltip_at(ui, rect,
                  ui_format(ui, "%s: %s.%s", whose, meaning,
                            cell->reconstructed ? " This cell is reconstructed." : ""));
}

// The lowest roll that the modifier takes to this row, or NOT_THROWN.
static int roll_for(const Grid *grid, int row) {
    const CrtDice dice = grid->lookup->rolled->dice;
    for (int roll = crt_dice_lowest(dice); roll <= crt_dice_highest(dice); roll++) {
        if (results_table_row(grid->table, roll + grid->lookup->modifier) == row) {
            return roll;
        }
    }
    return NOT_THROWN;
}

static void show_row(Tables *tables, Ui *ui, const Grid *grid, Rect row, int index) {
    const int lines = grid->table->cells->one_line ? 1 : SIDE_COUNT;
    const Span span = grid->table->rows[index];
    const int roll = roll_for(grid, index);
    const bool lit = index == grid->row;
    ui_box(ui, row, 4, theme.sunken);
    const Rect head = {row.x, row.y, grid->roll_width, row.h};
    const Interaction use =
        ui_interact(ui, head,
                    (Control){.name = "Row",
                              .index = span.lowest,
                              .no_focus = true,
                              .disabled = !grid->assessment || roll == NOT_THROWN});
    ui_tooltip(ui, roll == NOT_THROWN ? "Only another modifier reaches this row"
                                      : ui_format(ui, "Enter a roll of %d", roll));
    ui_box(ui, head, 4,
           lit                                 ? theme.accent
           : use.hovered && roll != NOT_THROWN ? theme.line
                                               : theme.raised);
    ui_text(ui, head, ui_take(ui, span_text(span)),
            centred(inked(TEXT_STRONG, lit ? theme.on_accent : theme.text)));
    if (use.clicked) {
        combat_enter_dice(tables, COMBAT_CRT, &roll, 1);
    }

    for (int column = grid->first; column < grid->first + grid->count; column++) {
        const Rect both = in_column(grid, row, column);
        if (is_final(grid, column) && lit) {
            ui_box(ui, both, 3, theme.accent);
        }
        for (int line = 0; line < lines; line++) {
            const Rect rect = rect_row(both, line, lines, 0);
            const CrtPlace place = {grid->qualities[line], index, (Side)line, column};
            if (ui_is_painting(ui)) {
                draw_cell(ui, grid, rect, place);
            }
            if (ui_pointer_in(ui, rect)) {
                explain_cell(ui, grid, rect, place);
            }
        }
        if (is_final(grid, column) && !lit) {
            ui_outline(ui, both, 3, 1, colour_faded(theme.accent, 0.7));
        }
    }
    if (roll == NOT_THROWN && grid->assessment) {
        ui_box(ui, row, 4, colour_faded(theme.panel, 0.6));
    }
}

static void show_key(Tables *tables, Ui *ui, const Grid *grid, Rect row) {
    for (Side side = SIDE_A; side < SIDE_COUNT && !grid->table->cells->one_line; side++) {
        const int next = crt_next_table_unit(tables, side);
        const char *text =
            ui_format(ui, "%s %s", CRT_SIDES.labels[side], side == SIDE_A ? "above" : "below");
        if (crt_table_quality_count(grid->table->cells) > 1) {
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
    const CrtTable *cells = grid->table->cells;
    const int reconstructed = crt_table_reconstructed_count(cells);
    if (cells->one_line && cells->column_count > 1) {
        ui_text(
            ui, row,
            "A result has the colour of the side that it seems to hurt, judging by where it lies.",
            TEXT_NOTE);
    } else if (reconstructed > 0) {
        ui_text(ui, row,
                grid->marks_originals
                    ? ui_format(ui, "Reconstructed, unless underlined: %d of %d cells",
                                reconstructed, crt_table_cell_count(cells))
                    : ui_take(ui, crt_table_note(cells)),
                flush_right(TEXT_NOTE));
        ui_tooltip_at(ui, row,
                      "A reconstructed cell is not the designer's own: it was worked out from the "
                      "few that survive. To use the original, paste it into this panel.");
    }
}

static double roll_width(Ui *ui, const ResultsTable *table) {
    double width = 26;
    for (int row = 0; row < table->row_count; row++) {
        width =
            MAX(width,
                ui_text_width(ui, ui_take(ui, span_text(table->rows[row])), TEXT_STRONG) + GAP + 2);
    }
    return width;
}

// Enough for the longest code of the middle quality, within reason.
static double least_cell_width(const ResultsTable *printed) {
    const CrtTable *table = printed->cells;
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
    for (int column = 0; column < table->column_count; column++) {
        longest = MAX(longest, strlen(printed->columns[column].label) + 1);
    }
    return CLAMP((double)longest * LETTER_WIDTH, CELL_LEAST, CELL_MOST);
}

// A table too wide for the window shows a run of columns, with buttons to slide it.
static void fit_columns(TablesView *view, Ui *ui, Grid *grid, Rect *key, double width) {
    const int columns = grid->table->cells->column_count;
    const double least = least_cell_width(grid->table);
    grid->count = CLAMP((int)(width / least), 1, columns);
    grid->cell_width = width / grid->count;
    grid->is_in_words = least > 2 * CELL_LEAST;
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
    const CrtTable *table = tables->table->cells;
    const bool tumbling = dice_are_tumbling(view, ui);
    const bool lit = status->marked && !tumbling;
    Grid grid = {
        .table = tables->table,
        .lookup = &tables->lookup,
        .assessment = status->obstacle ? NULL : &tables->lookup.assessment,
        .qualities = {crt_shown_quality(tables, SIDE_A), crt_shown_quality(tables, SIDE_B)},
        .roll_width = roll_width(ui, tables->table),
        .row = lit ? results_table_row(tables->table, tables->now.thrown[COMBAT_CRT].dice[0] +
                                                          tables->lookup.modifier)
                   : -1,
        .marks_originals = 2 * crt_table_reconstructed_count(table) > crt_table_cell_count(table)};
    grid.left = area.x + grid.roll_width;
    Rect key = rect_cut_bottom(&area, 18, 2);
    const Rect strip = rect_cut_top(&area, ARROW_HEIGHT, 0);
    const Rect header = rect_cut_top(&area, HEADER_HEIGHT, 2);

    const int rows = tables->table->row_count;
    const double pitch = CLAMP((int)(area.h / rows), table->one_line ? 18 : 2 * LINE_LEAST + 1, 64);
    if (lit && view->recentre) {
        scroll_reveal(&view->rows, grid.row * pitch, pitch);
    }
    // The buttons that slide the columns lie outside the scrolling rows, so its bar is allowed for.
    const double bar = rows * pitch > area.h ? 14 : 0;
    fit_columns(view, ui, &grid, &key, area.w - grid.roll_width - bar);
    view->recentre &= tumbling;
    draw_shift_arrow(ui, &grid, strip);
    draw_header(ui, &grid, header);

    const Rect body = ui_scroll_begin(ui, &view->rows, area);
    const RowRange visible = ui_visible_rows(ui, body.y, pitch, rows);
    for (int i = visible.first; i < visible.end; i++) {
        show_row(tables, ui, &grid, (Rect){area.x, body.y + i * pitch, area.w - bar, pitch - 2}, i);
    }
    ui_scroll_end(ui, &view->rows, body.y + rows * pitch - 2);
    show_key(tables, ui, &grid, key);
}

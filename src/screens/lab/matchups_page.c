// A heat map of each card alone against each other. Only the cells on show are worked out.
#include "screens/lab/lab.h"

#include "screens/pieces/odds_bar.h"

#include <math.h>

enum { HEADER_HEIGHT = 74, HEADER_OVERHANG = 44, CELL_WIDTH_MIN = 23, CELL_HEIGHT_MIN = 16 };

typedef struct {
    Rect cells; // the top of it scrolls
    double name_width, cell_width, cell_height;
    int first_column, columns; // on show
    int row_count, column_count;
} Grid;

// Side A has the rows, and side B the columns.
static CardId card_at(const Lab *lab, Side side, int index) {
    return card_list_at(lab->map.cards[side], index);
}

static const char *name_at(const Lab *lab, Side side, int index) {
    return lab->pieces.deck->infos[card_at(lab, side, index)].name;
}

static Odds duel_odds(const Lab *lab, int row, int column) {
    return odds_of_stacks(&lab->pieces.deck->rules, &(Stack){{card_at(lab, SIDE_A, row)}, 1},
                          &(Stack){{card_at(lab, SIDE_B, column)}, 1}, lab->comparison.now.limit);
}

static void open_fight(Lab *lab) {
    lab_open_fight(lab, card_at(lab, SIDE_A, lab->map.row), card_at(lab, SIDE_B, lab->map.column));
}

static Rect cell_rect(const Grid *grid, int row, int column) {
    return (Rect){grid->cells.x + (column - grid->first_column) * grid->cell_width,
                  grid->cells.y + row * grid->cell_height, grid->cell_width, grid->cell_height};
}

static void draw_score(Ui *ui, Rect rect, double score, bool stalemate) {
    const double lead = fabs(2 * score - 1);
    const Colour colour = colour_mix(theme.panel, theme.sides[score > 0.5 ? SIDE_A : SIDE_B], lead);
    ui_box(ui, (Rect){rect.x, rect.y, rect.w - 1, rect.h - 1}, 0, colour);
    ui_text(ui, rect_inset(rect, -4, -2), stalemate ? "=" : ui_whole_share(ui, score),
            (TextStyle){.font = FONT_SMALL,
                        .size = rect.w < 30 || rect.h < 20 ? 10.5 : 0,
                        .colour = lead > 0.68 ? theme.on_accent : theme.text,
                        .align = ALIGN_CENTRE});
}

static TextStyle name_style(bool chosen, Side side) {
    return chosen ? inked(TEXT_CAPTION, theme.sides[side]) : TEXT_NOTE;
}

static void draw_column_names(const Lab *lab, Ui *ui, const Grid *grid, double bottom) {
    for (int column = grid->first_column; column < grid->first_column + grid->columns; column++) {
        const Rect name = {rect_centre(cell_rect(grid, 0, column)).x - 2, bottom - 14, 88, 16};
        TextStyle style = name_style(column == lab->map.column, SIDE_B);
        style.angle = -G_PI * 0.28;
        ui_text(ui, name, name_at(lab, SIDE_B, column), style);
    }
}

static void draw_row(const Lab *lab, Ui *ui, const Grid *grid, int row) {
    Rect name = {grid->cells.x - grid->name_width, cell_rect(grid, row, 0).y,
                 grid->name_width - GAP_SMALL, grid->cell_height};
    draw_die_badge(&lab->pieces, rect_centred(rect_cut_right(&name, 14, GAP_SMALL), 14, 14),
                   lab->pieces.deck->rules.cards[card_at(lab, SIDE_A, row)].modes[0]);
    ui_text(ui, name, name_at(lab, SIDE_A, row),
            flush_right(name_style(row == lab->map.row, SIDE_A)));
    for (int column = grid->first_column; column < grid->first_column + grid->columns; column++) {
        const Odds odds = duel_odds(lab, row, column);
        draw_score(ui, cell_rect(grid, row, column), odds_score(&odds, SIDE_A),
                   odds.outcomes[OUTCOME_STALEMATE] > 0.999);
    }
}

static void follow_pointer(Lab *lab, Ui *ui, const Grid *grid) {
    const Rect all = {grid->cells.x, grid->cells.y, grid->columns * grid->cell_width,
                      grid->row_count * grid->cell_height};
    const Interaction input = ui_interact(ui, all, (Control){.name = "Heat map", .no_focus = true});
    if (input.clicked || (input.hovered && lab->pointer_moved)) {
        const Point at = ui_pointer(ui);
        const int column = (int)((at.x - all.x) / grid->cell_width);
        lab->map.row = CLAMP((int)((at.y - all.y) / grid->cell_height), 0, grid->row_count - 1);
        lab->map.column = grid->first_column + CLAMP(column, 0, grid->columns - 1);
    }
    if (input.clicked) {
        open_fight(lab);
    }
}

// The chosen cell is the one control that takes the focus, and the arrow keys move it.
static void follow_keys(Lab *lab, Ui *ui, const Grid *grid) {
    HeatMap *map = &lab->map;
    map->column = CLAMP(map->column, grid->first_column, grid->first_column + grid->columns - 1);
    const Interaction input = ui_interact(ui, cell_rect(grid, map->row, map->column),
                                          (Control){.name = "Match-up",
                                                    .arrows_x = true,
                                                    .arrows_y = true,
                                                    .autofocus = true,
                                                    .radius = 1});
    if (input.clicked) {
        open_fight(lab);
    }
    if (input.step_x != 0 || input.step_y != 0) {
        map->row = CLAMP(map->row + input.step_y, 0, grid->row_count - 1);
        map->column = CLAMP(map->column + input.step_x, 0, grid->column_count - 1);
        map->first_column = CLAMP(map->first_column, map->column - grid->columns + 1, map->column);
        scroll_reveal(&map->scroll, map->row * grid->cell_height, grid->cell_height);
    }
}

static Grid lay_out_grid(Lab *lab, Ui *ui, Rect *area) {
    const int count = (int)lab->map.cards[SIDE_B]->len;
    Grid grid = {.row_count = (int)lab->map.cards[SIDE_A]->len,
                 .column_count = count,
                 .name_width = area->w > 1000 ? 150 : 112};
    const double width = area->w - grid.name_width - HEADER_OVERHANG;
    grid.cell_width = CLAMP(floor(width / count), CELL_WIDTH_MIN, 72);
    grid.columns = MIN(count, (int)(width / grid.cell_width));
    HeatMap *map = &lab->map;
    map->first_column = MIN(map->first_column, count - grid.columns);
    if (grid.columns < count) {
        Rect label, slider;
        ROW(rect_cut_bottom(area, 24, GAP_SMALL), GAP, {&label, grid.name_width - GAP},
            {&slider, grid.columns * grid.cell_width});
        ui_text(ui, label, "More columns", flush_right(TEXT_NOTE));
        ui_slider(ui, slider, "Columns", &map->first_column,
                  (SliderRange){0, count - grid.columns, 1});
    }
    grid.first_column = (int)map->first_column;
    grid.cell_height =
        CLAMP(floor((area->h - HEADER_HEIGHT) / grid.row_count), CELL_HEIGHT_MIN, 48);
    grid.cells.x = area->x + grid.name_width;
    return grid;
}

static void heat_map(Lab *lab, Ui *ui, Rect area) {
    Grid grid = lay_out_grid(lab, ui, &area);
    const Rect header = rect_cut_top(&area, HEADER_HEIGHT, 0);
    grid.cells.y = ui_scroll_begin(ui, &lab->map.scroll, area).y;
    follow_pointer(lab, ui, &grid);
    const RowRange rows = ui_visible_rows(ui, grid.cells.y, grid.cell_height, grid.row_count);
    for (int row = rows.first; row < rows.end && ui_is_painting(ui); row++) {
        draw_row(lab, ui, &grid, row);
    }
    follow_keys(lab, ui, &grid);
    ui_outline(ui, rect_inset(cell_rect(&grid, lab->map.row, lab->map.column), -1, -1), 2, 2,
               theme.text);
    ui_scroll_end(ui, &lab->map.scroll, grid.cells.y + grid.row_count * grid.cell_height);
    draw_column_names(lab, ui, &grid, rect_bottom(header));
}

static void draw_key(Ui *ui, Rect area) {
    enum { STEPS = 5 };
    Rect scale, ends, words;
    COLUMN(area, 2, {&scale, LINE_HEIGHT}, {&ends, text_line_height(TEXT_NOTE)}, {NULL, GAP_SMALL},
           {&words, FILL});
    for (int step = 0; step < STEPS; step++) {
        draw_score(ui, rect_column(scale, step, STEPS, 0), step / (STEPS - 1.0), false);
    }
    ui_text(ui, ends, "Column wins", TEXT_NOTE);
    ui_text(ui, ends, "Row wins", flush_right(TEXT_NOTE));
    ui_paragraph(
        ui, &words,
        "Each cell is the row's score when the two cards fight alone. A draw counts half, "
        "and = is a stalemate. Click a cell, or use the arrow keys and Enter, to open its fight.",
        TEXT_NOTE, 0);
}

static void chosen_fight(const Lab *lab, Ui *ui, Rect area) {
    const int chosen[SIDE_COUNT] = {lab->map.row, lab->map.column};
    const Rect cards = rect_cut_top(&area, round((area.w - GAP) / 2 / CARD_ASPECT), LAB_GAP);
    for (Side side = SIDE_A; side < SIDE_COUNT; side++) {
        draw_card(&lab->pieces, rect_column(cards, side, SIDE_COUNT, GAP),
                  card_at(lab, side, chosen[side]), CARD_FRONT, POSE_AT_REST);
    }
    const Odds odds = duel_odds(lab, chosen[SIDE_A], chosen[SIDE_B]);
    const char *const labels[OUTCOME_COUNT] = {name_at(lab, SIDE_A, chosen[SIDE_A]),
                                               name_at(lab, SIDE_B, chosen[SIDE_B]),
                                               "Both destroyed", "Stalemate"};
    for (int outcome = 0; outcome < OUTCOME_COUNT; outcome++) {
        Rect line = rect_cut_top(&area, LINE_HEIGHT, 2);
        ui_text_right(ui, &line, ui_percent(ui, odds.outcomes[outcome]), TEXT_STRONG, GAP);
        ui_text(ui, line, labels[outcome],
                outcome < SIDE_COUNT ? inked(TEXT_BODY, theme.sides[outcome]) : TEXT_MUTED);
    }
    rect_cut_top(&area, GAP_LARGE, 0);
    draw_key(ui, area);
}

void matchups_page(Lab *lab, Ui *ui, Rect area, Rect tools) {
    static const char *const orders[] = {"Deck order", "By attack", "By name"};
    static const SortBy sorts[] = {SORT_DECK, SORT_MODE, SORT_NAME};
    HeatMap *map = &lab->map;
    if (ui_segmented(ui, rect_cut_right(&tools, 300, 0), "Order", orders, G_N_ELEMENTS(orders),
                     &map->order)) {
        g_clear_pointer(&map->cards[SIDE_A], g_array_unref);
        g_clear_pointer(&map->cards[SIDE_B], g_array_unref);
    }
    if (map->cards[SIDE_A] == NULL) {
        for (Side side = SIDE_A; side < SIDE_COUNT; side++) {
            map->cards[side] = lab_card_list(lab, side, (CardQuery){.sort = sorts[map->order]});
        }
        map->row = MIN(map->row, (int)map->cards[SIDE_A]->len - 1);
        map->column = MIN(map->column, (int)map->cards[SIDE_B]->len - 1);
    }
    Rect grid, side;
    ROW(area, GAP, {&grid, FILL}, {&side, MAX(244, area.w * 0.25)});
    heat_map(lab, ui, grid);
    Rect rival = rect_cut_top(&side, CONTROL_HEIGHT, GAP);
    ui_text_left(ui, &rival, "Against", TEXT_MUTED, GAP);
    ui_rival_choice(lab->app, rival, "Its own deck");
    chosen_fight(lab, ui, ui_panel(ui, side, NULL));
    if (ui_key(ui, SDLK_RETURN)) {
        open_fight(lab);
    }
}

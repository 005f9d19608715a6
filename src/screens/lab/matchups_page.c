// A heat map of each card alone against each other. Only the cells on show are worked out.
#include "screens/lab/lab.h"

#include "screens/pieces/odds_bar.h"

#include <math.h>

enum { ORDER_DECK, ORDER_ATTACK, ORDER_NAME, ORDER_COUNT };
enum { HEADER_HEIGHT = 74, HEADER_OVERHANG = 44, CELL_WIDTH_MIN = 23, CELL_HEIGHT_MIN = 16 };

typedef struct {
    Rect cells; // the top of it scrolls
    double name_width, cell_width, cell_height;
    int first_column, columns, count;
} Grid;

static gint compare_attacks(gconstpointer left, gconstpointer right, gpointer data) {
    const Card *cards = ((const Deck *)data)->rules.cards;
    return cards[*(const CardId *)left].modes[0] - cards[*(const CardId *)right].modes[0];
}

static gint compare_names(gconstpointer left, gconstpointer right, gpointer data) {
    const CardInfo *infos = ((const Deck *)data)->infos;
    return g_utf8_collate(infos[*(const CardId *)left].name, infos[*(const CardId *)right].name);
}

static CardId *cards_in_order(const Deck *deck, int order) {
    GArray *cards = g_array_new(false, false, sizeof(CardId));
    for (int card = 0; card < deck->rules.card_count; card++) {
        g_array_append_vals(cards, &(CardId){(CardId)card}, 1);
    }
    if (order != ORDER_DECK) {
        g_array_sort_with_data(cards, order == ORDER_ATTACK ? compare_attacks : compare_names,
                               (gpointer)deck);
    }
    return (CardId *)(void *)g_array_free(cards, false);
}

static Stack alone(const Lab *lab, int index) {
    return (Stack){{lab->map.cards[index]}, 1};
}

static Odds duel_odds(const Lab *lab, int row, int column) {
    const Stack a = alone(lab, row);
    const Stack b = alone(lab, column);
    return odds_of_stacks(&lab->deck->rules, &a, &b, lab->limit);
}

static void open_fight(Lab *lab) {
    bench_open(lab, alone(lab, lab->map.row), alone(lab, lab->map.column));
}

static Rect cell_rect(const Grid *grid, int row, int column) {
    return (Rect){grid->cells.x + (column - grid->first_column) * grid->cell_width,
                  grid->cells.y + row * grid->cell_height, grid->cell_width, grid->cell_height};
}

static void draw_score(Ui *ui, Rect rect, double score, bool stalemate) {
    const double lead = fabs(2 * score - 1);
    const Colour colour = colour_mix(theme.panel, theme.sides[score > 0.5 ? SIDE_A : SIDE_B], lead);
    ui_box(ui, (Rect){rect.x, rect.y, rect.w - 1, rect.h - 1}, 0, colour);
    ui_text(ui, rect_inset(rect, -4, -2),
            stalemate ? "=" : ui_format(ui, "%ld", lrint(100 * score)),
            (TextStyle){.font = FONT_SMALL,
                        .size = rect.w < 30 || rect.h < 20 ? 10.5 : 0,
                        .colour = lead > 0.68 ? theme.on_accent : theme.text,
                        .align = ALIGN_CENTRE});
}

static TextStyle name_style(bool chosen, Side side, Align align) {
    return (TextStyle){.font = chosen ? FONT_CAPTION : FONT_SMALL,
                       .colour = chosen ? theme.sides[side] : theme.muted,
                       .align = align};
}

static void draw_column_names(const Lab *lab, Ui *ui, const Grid *grid, double bottom) {
    for (int column = grid->first_column; column < grid->first_column + grid->columns; column++) {
        const Rect name = {rect_centre(cell_rect(grid, 0, column)).x - 2, bottom - 14, 88, 16};
        TextStyle style = name_style(column == lab->map.column, SIDE_B, ALIGN_LEFT);
        style.angle = -G_PI * 0.28;
        ui_text(ui, name, lab->deck->infos[lab->map.cards[column]].name, style);
    }
}

static void draw_row(const Lab *lab, const Pieces *pieces, const Grid *grid, int row) {
    const CardId card = lab->map.cards[row];
    Rect name = {grid->cells.x - grid->name_width, cell_rect(grid, row, 0).y,
                 grid->name_width - GAP_SMALL, grid->cell_height};
    draw_die_badge(pieces, rect_centred(rect_cut_right(&name, 14, GAP_SMALL), 14, 14),
                   lab->deck->rules.cards[card].modes[0]);
    ui_text(pieces->ui, name, lab->deck->infos[card].name,
            name_style(row == lab->map.row, SIDE_A, ALIGN_RIGHT));
    for (int column = grid->first_column; column < grid->first_column + grid->columns; column++) {
        const Odds odds = duel_odds(lab, row, column);
        draw_score(pieces->ui, cell_rect(grid, row, column), odds_score(&odds, SIDE_A),
                   odds.outcomes[OUTCOME_STALEMATE] > 0.999);
    }
}

static void follow_pointer(Lab *lab, Ui *ui, const Grid *grid) {
    const Rect all = {grid->cells.x, grid->cells.y, grid->columns * grid->cell_width,
                      grid->count * grid->cell_height};
    const Interaction input = ui_interact(ui, all, (Control){.name = "Heat map", .no_focus = true});
    if (input.clicked || (input.hovered && lab->pointer_moved)) {
        const Point at = ui_pointer(ui);
        const int column = (int)((at.x - all.x) / grid->cell_width);
        lab->map.row = CLAMP((int)((at.y - all.y) / grid->cell_height), 0, grid->count - 1);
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
        map->row = CLAMP(map->row + input.step_y, 0, grid->count - 1);
        map->column = CLAMP(map->column + input.step_x, 0, grid->count - 1);
        map->first_column = CLAMP(map->first_column, map->column - grid->columns + 1, map->column);
        scroll_reveal(&map->scroll, map->row * grid->cell_height, grid->cell_height);
    }
}

static Grid lay_out_grid(Lab *lab, Ui *ui, Rect *area) {
    const int count = lab->deck->rules.card_count;
    Grid grid = {.count = count, .name_width = area->w > 1000 ? 150 : 112};
    const double width = area->w - grid.name_width - HEADER_OVERHANG;
    grid.cell_width = CLAMP(floor(width / count), CELL_WIDTH_MIN, 72);
    grid.columns = MIN(count, (int)(width / grid.cell_width));
    HeatMap *map = &lab->map;
    map->first_column = MIN(map->first_column, count - grid.columns);
    if (grid.columns < count) {
        Rect row = rect_cut_bottom(area, 24, GAP_SMALL);
        ui_text(ui, rect_cut_left(&row, grid.name_width - GAP, GAP), "More columns",
                name_style(false, SIDE_B, ALIGN_RIGHT));
        row.w = grid.columns * grid.cell_width;
        ui_slider(ui, row, "Columns", &map->first_column,
                  (SliderRange){0, count - grid.columns, 1});
    }
    grid.first_column = (int)map->first_column;
    grid.cell_height = CLAMP(floor((area->h - HEADER_HEIGHT) / count), CELL_HEIGHT_MIN, 48);
    grid.cells.x = area->x + grid.name_width;
    return grid;
}

static void heat_map(Lab *lab, const Pieces *pieces, Rect area) {
    Ui *ui = pieces->ui;
    Grid grid = lay_out_grid(lab, ui, &area);
    const Rect header = rect_cut_top(&area, HEADER_HEIGHT, 0);
    grid.cells.y = ui_scroll_begin(ui, &lab->map.scroll, area).y;
    follow_pointer(lab, ui, &grid);
    const RowRange rows = ui_visible_rows(ui, grid.cells.y, grid.cell_height, grid.count);
    for (int row = rows.first; row < rows.end && ui_is_painting(ui); row++) {
        draw_row(lab, pieces, &grid, row);
    }
    follow_keys(lab, ui, &grid);
    ui_outline(ui, rect_inset(cell_rect(&grid, lab->map.row, lab->map.column), -1, -1), 2, 2,
               theme.text);
    ui_scroll_end(ui, &lab->map.scroll, grid.cells.y + grid.count * grid.cell_height);
    draw_column_names(lab, ui, &grid, rect_bottom(header));
}

static void outcome_lines(const Lab *lab, Ui *ui, Rect *area) {
    const Odds odds = duel_odds(lab, lab->map.row, lab->map.column);
    const CardInfo *infos = lab->deck->infos;
    const char *const labels[OUTCOME_COUNT] = {infos[lab->map.cards[lab->map.row]].name,
                                               infos[lab->map.cards[lab->map.column]].name,
                                               "Both destroyed", "Stalemate"};
    for (int outcome = 0; outcome < OUTCOME_COUNT; outcome++) {
        Rect line = rect_cut_top(area, LINE_HEIGHT, 2);
        const Colour colour = outcome < SIDE_COUNT ? theme.sides[outcome] : theme.muted;
        ui_text(ui, rect_cut_right(&line, 56, 0), ui_percent(ui, odds.outcomes[outcome]),
                (TextStyle){.font = FONT_STRONG, .align = ALIGN_RIGHT});
        ui_text(ui, line, labels[outcome], (TextStyle){.colour = colour});
    }
    rect_cut_top(area, GAP_LARGE, 0);
}

static void draw_key(Ui *ui, Rect area) {
    enum { STEPS = 5 };
    const TextStyle small = {.font = FONT_SMALL, .colour = theme.muted};
    const Rect scale = rect_cut_top(&area, 20, 2);
    for (int step = 0; step < STEPS; step++) {
        draw_score(ui, rect_column(scale, step, STEPS, 0), step / (STEPS - 1.0), false);
    }
    const Rect ends = rect_cut_top(&area, 16, GAP);
    ui_text(ui, ends, "Column wins", small);
    ui_text(ui, ends, "Row wins", name_style(false, SIDE_A, ALIGN_RIGHT));
    ui_paragraph(
        ui, &area,
        "Each cell is the row's score when the two cards fight alone. A draw counts half, "
        "and = is a stalemate. Click a cell, or use the arrow keys and Enter, to open its fight.",
        small, 0);
}

static void chosen_fight(Lab *lab, const Pieces *pieces, Rect area) {
    Ui *ui = pieces->ui;
    const Rect cards = rect_cut_top(&area, round((area.w - GAP) / 2 / CARD_ASPECT), 12);
    draw_card(pieces, rect_column(cards, 0, 2, GAP), lab->map.cards[lab->map.row], CARD_FRONT,
              POSE_AT_REST);
    draw_card(pieces, rect_column(cards, 1, 2, GAP), lab->map.cards[lab->map.column], CARD_FRONT,
              POSE_AT_REST);
    outcome_lines(lab, ui, &area);
    if (ui_key(ui, SDLK_RETURN)) {
        open_fight(lab);
    }
    draw_key(ui, area);
}

void matchups_page(Lab *lab, const Pieces *pieces, Rect area, Rect tools) {
    static const char *const orders[ORDER_COUNT] = {"Deck order", "By attack", "By name"};
    HeatMap *map = &lab->map;
    if (ui_segmented(pieces->ui, rect_cut_right(&tools, 300, 0), "Order", orders, ORDER_COUNT,
                     &map->order) ||
        map->cards == NULL) {
        g_free(map->cards);
        map->cards = cards_in_order(lab->deck, map->order);
        map->row = MIN(map->row, lab->deck->rules.card_count - 1);
    }
    const Rect side = rect_cut_right(&area, MAX(244, area.w * 0.25), GAP);
    heat_map(lab, pieces, area);
    chosen_fight(lab, pieces, ui_panel(pieces->ui, side, NULL));
}

// Two stacks side by side, the cards to build them from, and their odds.
#include "screens/lab/lab.h"

#include "screens/pieces/symbol_view.h"

static void stack_heading(const Lab *lab, const Pieces *pieces, Rect row, Side side) {
    const Stack *stack = &lab->bench.editors[side].preview;
    const bool over = stack->count > stack_limit(&lab->deck->rules, stack, lab->limit);
    ui_text(pieces->ui, row, lab_side_name(side),
            (TextStyle){.font = FONT_HEADING, .colour = theme.sides[side]});
    ui_text(pieces->ui, row, stack_size_text(pieces, stack, lab->limit),
            (TextStyle){.font = FONT_SMALL,
                        .colour = over ? theme.danger : theme.muted,
                        .align = ALIGN_RIGHT});
}

static void stack_buttons(Lab *lab, Ui *ui, Rect row, Side side) {
    Bench *bench = &lab->bench;
    const Rect clear = rect_cut_right(&row, CONTROL_HEIGHT, GAP_SMALL);
    const Key key = side == SIDE_A ? 'o' : KEY_SHIFT | 'o';
    if (job_is_running(bench->order_job) && bench->ordering == side) {
        if (ui_button(ui, row, "Cancel", (Button){.key = SDLK_ESCAPE})) {
            job_cancel(bench->order_job);
        }
        ui_progress(ui, (Rect){row.x, row.y - 6, row.w, 4}, job_progress(bench->order_job));
    } else {
        const bool disabled = !bench_is_ready(lab) || bench->editors[side].stack.count < 2;
        if (ui_button(ui, row, side == SIDE_A ? "Best order for A" : "Best order for B",
                      (Button){.disabled = disabled}) ||
            (!disabled && ui_key(ui, key))) {
            bench_find_order(lab, side);
        }
        ui_tooltip(ui, ui_format(ui, "Put these cards in their best order against %s (%s)",
                                 lab_side_name(side_other(side)), ui_key_name(ui, key)));
    }
    const Button trash = {
        .glyph = GLYPH_TRASH, .icon_only = true, .disabled = bench->editors[side].stack.count == 0};
    if (ui_button(ui, clear, side == SIDE_A ? "Clear A" : "Clear B", trash)) {
        bench->editors[side].stack.count = 0;
        bench->target = side;
    }
}

static void stack_column(Lab *lab, const Pieces *pieces, Rect area, Side side) {
    Ui *ui = pieces->ui;
    StackEditor *editor = &lab->bench.editors[side];
    const Rect heading = rect_cut_top(&area, 24, GAP_SMALL);
    const Rect buttons = rect_cut_bottom(&area, CONTROL_HEIGHT, GAP);
    const Rect pool = rect_cut_bottom(&area, 24, GAP);
    ui_scope_begin(ui, "side", side);
    ui_stack_editor(pieces, area, editor, lab->limit);
    stack_heading(lab, pieces, heading, side);
    if (editor->preview.count > 0) {
        ui_symbol_row(pieces, pool, stack_pool(&lab->deck->rules, &editor->preview));
    }
    stack_buttons(lab, ui, buttons, side);
    ui_scope_end(ui);
}

static void page_tools(Lab *lab, Ui *ui, Rect row) {
    StackEditor *editors = lab->bench.editors;
    const Button undo = {.glyph = GLYPH_UNDO,
                         .icon_only = true,
                         .key = KEY_CTRL | 'z',
                         .disabled = lab->bench.history_count < 2};
    const Button swap = {.glyph = GLYPH_SWAP, .key = 's'};
    const Button deal = {.key = 'd'};
    // Laid out from the left, so that Tab meets them in order.
    row = rect_cut_right(&row,
                         ui_button_width(ui, "Undo", undo) + ui_button_width(ui, "Swap", swap) +
                             ui_button_width(ui, "Deal", deal) + 2 * GAP,
                         0);
    if (ui_button_left(ui, &row, "Undo", undo)) {
        bench_undo(lab);
    }
    if (ui_button_left(ui, &row, "Swap", swap)) {
        const Stack first = editors[SIDE_A].stack;
        editors[SIDE_A].stack = editors[SIDE_B].stack;
        editors[SIDE_B].stack = first;
    }
    if (ui_button_left(ui, &row, "Deal", deal)) {
        bench_deal(lab);
    }
    ui_tooltip(ui, "Deal two stacks at random");
}

void stacks_page(Lab *lab, const Pieces *pieces, Rect area, Rect tools) {
    Ui *ui = pieces->ui;
    page_tools(lab, ui, tools);
    const double column = CLAMP(area.w * 0.165, 168, area.h * 0.36);
    palette_panel(lab, pieces, rect_cut_left(&area, MAX(216, area.w * 0.25 - 32), 12));
    stack_column(lab, pieces, rect_cut_left(&area, column, 12), SIDE_A);
    stack_column(lab, pieces, rect_cut_right(&area, column, 12), SIDE_B);

    const Rect fight = rect_cut_bottom(&area, BUTTON_HEIGHT, GAP);
    forecast_panel(lab, ui, ui_panel(ui, area, NULL));
    if (ui_button(ui, fight, "Fight this battle",
                  (Button){.kind = BUTTON_PRIMARY, .key = 'f', .disabled = !bench_is_ready(lab)})) {
        const StackEditor *editors = lab->bench.editors;
        app_request(lab->app, (Request){.kind = REQUEST_FIGHT_STACKS,
                                        .stacks = {editors[SIDE_A].stack, editors[SIDE_B].stack},
                                        .stack_limit = lab->limit});
    }
}

// Two stacks side by side, the cards to build them from, and their odds.
#include "screens/lab/lab.h"

#include "screens/pieces/symbol_view.h"

static void stack_buttons(Lab *lab, Ui *ui, Rect row, Side side) {
    Comparison *comparison = &lab->comparison;
    Stack *stack = &comparison->now.stacks[side];
    Rect order, clear;
    ROW(row, GAP_SMALL, {&order, FILL}, {&clear, CONTROL_HEIGHT});
    if (job_is_running(comparison->order_job) && comparison->ordering == side) {
        if (ui_button(ui, order, "Cancel", (Button){.key = SDLK_ESCAPE})) {
            job_cancel(comparison->order_job);
        }
        ui_progress(ui, (Rect){order.x, order.y - 6, order.w, 4},
                    job_progress(comparison->order_job));
    } else {
        const Key key = side == SIDE_A ? 'o' : KEY_SHIFT | 'o';
        const Button button = {
            .disabled = !comparison_can_fight(comparison) || stack->count < 2,
            .help = ui_format(ui, "Put these cards in their best order against %s (%s)",
                              lab_side_name(side_other(side)), ui_key_name(ui, key))};
        if (ui_button(ui, order, side == SIDE_A ? "Best order for A" : "Best order for B",
                      button) ||
            (!button.disabled && ui_key(ui, key))) {
            comparison_find_order(comparison, side);
        }
    }
    if (ui_button(
            ui, clear, side == SIDE_A ? "Clear A" : "Clear B",
            (Button){.glyph = GLYPH_TRASH, .icon_only = true, .disabled = stack->count == 0})) {
        stack->count = 0;
        lab->palette.target = side;
    }
}

static void stack_column(Lab *lab, Ui *ui, Rect area, Side side) {
    const Pieces *pieces = &lab->pieces;
    StackEditor *editor = &lab->editors[side];
    const Stack *shown = &editor->preview;
    const int limit = lab->comparison.now.limit;
    Rect cards, pool, buttons;
    const Rect heading = rect_cut_top(&area, text_line_height(TEXT_HEADING), GAP_SMALL);
    COLUMN(area, GAP, {&cards, FILL}, {&pool, 24}, {&buttons, CONTROL_HEIGHT});
    ui_scope_begin(ui, "side", side);
    ui_stack_editor(pieces, cards, editor, limit);
    stack_editor_notice(pieces->ui, editor);
    lab->comparison.now.stacks[side] = editor->stack;
    const bool over = shown->count > stack_limit(&pieces->deck->rules, shown, limit);
    ui_text(ui, heading, lab_side_name(side), inked(TEXT_HEADING, theme.sides[side]));
    ui_text(ui, heading, stack_size_text(pieces, shown, limit),
            flush_right(inked(TEXT_SMALL, over ? theme.danger : theme.muted)));
    if (shown->count > 0) {
        ui_symbol_row(pieces, pool, stack_pool(&pieces->deck->rules, shown));
    }
    stack_buttons(lab, ui, buttons, side);
    ui_scope_end(ui);
}

static void page_tools(Lab *lab, Ui *ui, Rect row) {
    Comparison *comparison = &lab->comparison;
    const Button undo = {.glyph = GLYPH_UNDO,
                         .icon_only = true,
                         .key = KEY_CTRL | 'z',
                         .disabled = comparison->history_count < 2};
    const Button swap = {.glyph = GLYPH_SWAP, .key = 's'};
    const Button deal = {.key = 'd', .help = "Deal two stacks at random"};
    // Laid out from the left, so that Tab meets them in order.
    row = rect_cut_right(&row,
                         ui_button_width(ui, "Undo", undo) + ui_button_width(ui, "Swap", swap) +
                             ui_button_width(ui, "Deal", deal) + 2 * GAP,
                         0);
    if (ui_button_left(ui, &row, "Undo", undo)) {
        comparison_undo(comparison);
    }
    if (ui_button_left(ui, &row, "Swap", swap)) {
        comparison_swap(comparison);
    }
    if (ui_button_left(ui, &row, "Deal", deal)) {
        comparison_deal(comparison, app_fresh_seed(lab->app));
    }
}

void stacks_page(Lab *lab, Ui *ui, Rect area, Rect tools) {
    const Pairing *now = &lab->comparison.now;
    const double column = CLAMP(area.w * 0.165, 168, area.h * 0.36);
    Rect palette, stack_a, middle, stack_b, forecast, fight;
    ROW(area, LAB_GAP, {&palette, MAX(216, area.w * 0.25 - 32)}, {&stack_a, column},
        {&middle, FILL}, {&stack_b, column});
    COLUMN(middle, GAP, {&forecast, FILL}, {&fight, BUTTON_HEIGHT});
    page_tools(lab, ui, tools);
    // An editor starts afresh when its stack has been changed by anything else.
    for (Side side = SIDE_A; side < SIDE_COUNT; side++) {
        if (!stack_equal(&lab->editors[side].stack, &now->stacks[side])) {
            lab->editors[side] = (StackEditor){.stack = now->stacks[side]};
        }
    }
    palette_panel(lab, ui, palette);
    stack_column(lab, ui, stack_a, SIDE_A);
    stack_column(lab, ui, stack_b, SIDE_B);
    forecast_panel(lab, ui, ui_panel(ui, forecast, NULL));
    if (ui_button(ui, fight, "Fight this battle",
                  (Button){.kind = BUTTON_PRIMARY,
                           .key = 'f',
                           .disabled = !comparison_can_fight(&lab->comparison)})) {
        app_request(lab->app, (Request){.kind = REQUEST_FIGHT_STACKS,
                                        .stacks = {now->stacks[SIDE_A], now->stacks[SIDE_B]},
                                        .stack_limit = now->limit});
    }
}

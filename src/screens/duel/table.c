// The layout and the small parts that the duel's pages share.
#include "screens/duel/pages.h"

#include <math.h>

TableLayout table_layout(Rect area) {
    const double side = round(CLAMP(area.w * 0.215, 200, 330));
    const double gap = area.w > 1100 ? 28 : GAP_LARGE;
    area = rect_centred(area, fmin(area.w, 2 * (side + gap) + 780), area.h);
    TableLayout layout;
    layout.sides[SIDE_A] = rect_cut_left(&area, side, gap);
    layout.sides[SIDE_B] = rect_cut_right(&area, side, gap);
    layout.centre = area;
    return layout;
}

void side_heading(const Page *page, Rect *column, Side side, const char *note) {
    Rect row = rect_cut_top(column, 28, GAP);
    const TextStyle quiet = {.colour = theme.muted};
    ui_text(page->ui, rect_cut_right(&row, ui_text_width(page->ui, note, quiet) + 1, GAP), note,
            quiet);
    ui_text(page->ui, row, page->narrator.names[side],
            (TextStyle){.font = FONT_TITLE, .colour = page->colours[side]});
}

void leave_button(Page *page, Rect *row) {
    const DuelExit *leave = &page->frame->leave;
    if (leave->label != NULL &&
        ui_button_right(page->ui, row, leave->label,
                        (Button){.kind = BUTTON_QUIET, .key = leave->key})) {
        page->exit = DUEL_EXIT_LEAVE;
    }
}

StackLayout fight_stack_layout(const Page *page, Rect area) {
    const Position start = record_position(&page->view->record, 0);
    int most = 0;
    for (Side side = SIDE_A; side < SIDE_COUNT; side++) {
        const Army *army = &start.armies[side];
        const bool grows = army_raiser(&page->pieces.deck->rules, army) >= 0;
        const int kills = start.armies[side_other(side)].stack.count;
        most =
            MAX(most, grows ? MIN(army->limit, army->stack.count + 2 * kills) : army->stack.count);
    }
    return stack_layout(area, most);
}

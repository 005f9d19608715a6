#include "screens/pieces/stack_view.h"

#include "widgets/tile.h"

#include <math.h>

// Strips are squeezed down to this, as a share of their width and in units, before cards shrink.
#define STRIP_MIN_SHARE 0.16
#define STRIP_MIN_HEIGHT 20.0

StackLayout stack_layout(Rect area, int count) {
    const int strips = MAX(count - 1, 0);
    double width = fmin(area.w, area.h / (1 / CARD_ASPECT + strips * STRIP_MIN_SHARE));
    width = fmin(width, (area.h - strips * STRIP_MIN_HEIGHT) * CARD_ASPECT);
    width = floor(fmax(width, fmin(area.w, 60)));
    const double height = round(width / CARD_ASPECT);
    const double natural = strip_height(SHAPE_POKER) * width / SHAPE_POKER.width;
    return (StackLayout){
        .mainline = {round(area.x + (area.w - width) / 2), area.y, width, height},
        .strip_height = fmax(1, floor(fmin(natural, (area.h - height) / MAX(strips, 1)))),
        .room = count,
    };
}

Rect stack_layout_place(const StackLayout *layout, int place) {
    const Rect top = layout->mainline;
    if (place == 0) {
        return top;
    }
    return (Rect){top.x, rect_bottom(top) + (place - 1) * layout->strip_height, top.w,
                  layout->strip_height};
}

void ui_stack(const Pieces *pieces, const StackLayout *layout, const Stack *stack,
              const SymbolSet *lit) {
    for (int place = stack->count - 1; place >= 0; place--) {
        const CardView view = {
            .card = stack->cards[place], .lit = lit != NULL ? lit[place] : 0, .index = place};
        const Rect rect = stack_layout_place(layout, place);
        if ((place == 0 ? ui_card : ui_strip)(pieces, rect, view).clicked) {
            app_zoom_card(pieces->app, pieces->deck, view.card, CARD_FRONT);
        }
    }
}

void draw_supports(const Pieces *pieces, const StackLayout *layout, const Stack *stack, int first) {
    for (int place = stack->count - 1; place >= first; place--) {
        draw_strip(pieces, stack_layout_place(layout, place), stack->cards[place]);
    }
}

int ui_hand(const Pieces *pieces, Rect area, const Hand *hand, HandView view) {
    const int room = MAX(view.room, hand->count);
    const CardGrid grid =
        card_grid(area, room, CARD_WITH_STRIP_ASPECT, view.max_width > 0 ? view.max_width : 150);
    int clicked = -1;
    ui_scope_begin(pieces->ui, "hand", 0);
    for (int i = 0; i < hand->count; i++) {
        const CardView card = {hand->cards[i], .id = "held", .index = i,
                               .disabled = view.used != NULL && view.used[i]};
        clicked = ui_card_with_strip(pieces, card_grid_cell(&grid, i), card).clicked ? i : clicked;
    }
    ui_scope_end(pieces->ui);
    for (int i = hand->count; i < room; i++) {
        draw_empty_place(pieces->ui, card_grid_cell(&grid, i), "");
    }
    return clicked;
}

bool card_is_pointed_at(Ui *ui, Rect rect, Interaction input) {
    return ui_dragged(ui, CARD_DRAG_KIND) == NULL && ui_is_pointed_at(ui, rect, input);
}

void draw_empty_place(Ui *ui, Rect rect, const char *words) {
    const double radius = fmin(card_radius(rect.w), rect.h / 2);
    ui_box(ui, rect, radius, colour_faded(theme.panel, 0.5));
    ui_outline(ui, rect, radius, 1.5, theme.line);
    ui_text(ui, rect_inset(rect, GAP_LARGE, 0), words,
            centred(rect.h > rect.w ? wrapped(TEXT_MUTED) : inked(TEXT_SMALL, theme.faint)));
}

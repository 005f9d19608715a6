#include "screens/pieces/stack_editor.h"

#include "model/stack_room.h"

#include <math.h>

enum { OVERSHOOT = 48 };

typedef struct {
    Pieces pieces;
    CardId card;
    const StackEditor *source; // NULL if it comes from elsewhere
    int place;
} DraggedCard;

static void paint_dragged(Ui *ui, Rect rect, const void *data) {
    const DraggedCard *dragged = data;
    // Small and beside the pointer, so that it does not hide the place where it would land.
    rect.x = ui_pointer(ui).x - rect.w * 0.15;
    rect.y = ui_pointer(ui).y - rect.w * 0.15;
    ui_shadow(ui, rect, card_radius(rect.w));
    draw_card(&dragged->pieces, rect, dragged->card, CARD_FRONT, POSE_AT_REST);
}

static void begin_drag(Rect from, DraggedCard dragged) {
    const double width = CLAMP(from.w, 72, 96);
    const Rect rect = {from.x, from.y, width, width / CARD_ASPECT};
    ui_drag_begin(dragged.pieces.ui,
                  (DragPayload){CARD_DRAG_KIND, &dragged, sizeof dragged, rect, paint_dragged});
}

void card_drag_begin(const Pieces *pieces, Rect from, CardId card) {
    begin_drag(from, (DraggedCard){*pieces, card, NULL, 0});
}

const char *stack_size_text(const Pieces *pieces, const Stack *stack, int base_limit) {
    const int limit = stack_limit(&pieces->deck->rules, stack, base_limit);
    return ui_format(pieces->ui, "%d of %s", stack->count, count_text(pieces->ui, limit, "card"));
}

static bool insert_if_room(const Pieces *pieces, Stack *stack, int place, CardId card,
                           int base_limit) {
    const bool room = stack_has_room(&pieces->deck->rules, stack, card, base_limit);
    if (room) {
        stack_insert(stack, MIN(place, stack->count), card);
    }
    return room;
}

// Said on the stack itself: a toast would outlive a secret stack and tell the next player its size.
static void say_full(Ui *ui, StackEditor *editor) {
    editor->full_until = ui_time(ui) + 2.5;
}

void stack_editor_notice(Ui *ui, const StackEditor *editor) {
    const Rect mainline = editor->layout.mainline;
    if (ui_time(ui) >= editor->full_until) {
        return;
    }
    const Rect notice = rect_centred(mainline, mainline.w - GAP_LARGE, 72);
    ui_box(ui, notice, RADIUS, theme.accent);
    ui_outline(ui, notice, RADIUS, 2, theme.on_accent);
    ui_text(ui, rect_inset(notice, GAP, 0), "The stack is full. Take a card out first.",
            wrapped(centred(inked(TEXT_STRONG, theme.on_accent))));
    ui_wake_after(ui, editor->full_until - ui_time(ui));
}

void stack_editor_add(const Pieces *pieces, StackEditor *editor, CardId card, int base_limit) {
    if (!insert_if_room(pieces, &editor->stack, STACK_MAX, card, base_limit)) {
        say_full(pieces->ui, editor);
    }
}

static int place_at(const StackLayout *layout, double y) {
    const double below = y - rect_bottom(layout->mainline);
    return below < 0 ? 0 : 1 + (int)(below / layout->strip_height);
}

// Changes `stack` as letting go of the card now would. False if there is no room for it.
static bool drop_card(const Pieces *pieces, const StackEditor *editor, const DraggedCard *dragged,
                      int place, int base_limit, Stack *stack) {
    if (dragged->source != editor) {
        return insert_if_room(pieces, stack, place, dragged->card, base_limit);
    }
    if (dragged->place < stack->count) {
        const CardId card = stack_remove(stack, dragged->place);
        stack_insert(stack, MIN(place, stack->count), card);
    }
    return true;
}

static void refocus(StackEditor *editor, int place) {
    editor->refocus = true;
    editor->refocus_place = CLAMP(place, 0, MAX(editor->stack.count - 1, 0));
}

static void handle_place(const Pieces *pieces, StackEditor *editor, Rect area, Rect rect, int place,
                         Interaction input) {
    Ui *ui = pieces->ui;
    Stack *stack = &editor->stack;
    const int step = !input.focused                      ? 0
                     : ui_key(ui, KEY_SHIFT | SDLK_UP)   ? -1
                     : ui_key(ui, KEY_SHIFT | SDLK_DOWN) ? 1
                                                         : 0;
    if (input.drag_started) {
        begin_drag(rect, (DraggedCard){*pieces, stack->cards[place], editor, place});
    } else if (step != 0) {
        const int target = CLAMP(place + step, 0, stack->count - 1);
        stack_insert(stack, target, stack_remove(stack, place));
        refocus(editor, target);
    } else if (input.clicked || (input.focus_shown && ui_key(ui, SDLK_DELETE))) {
        stack_remove(stack, place);
        if (input.focus_shown && stack->count > 0) {
            refocus(editor, place);
        }
    } else if (input.drag_ended && !rect_contains(area, ui_pointer(ui))) {
        stack_remove(stack, place);
    }
}

static void draw_empty_places(Ui *ui, const StackLayout *layout, int first, int limit) {
    for (int place = first; place < limit; place++) {
        Rect rect = stack_layout_place(layout, place);
        if (place > 0) {
            rect_cut_top(&rect, fmin(GAP_SMALL, rect.h / 8), 0);
        }
        draw_empty_place(
            ui, rect, place == 0 ? "Mainline\n\nThe card here fights with its front." : "Support");
    }
}

// Each card of the stack keeps its control while the preview shows something else in its place.
static void run_places(const Pieces *pieces, StackEditor *editor, Rect area,
                       const StackLayout *layout) {
    Ui *ui = pieces->ui;
    const Stack before = editor->stack;
    const Stack *shown = &editor->preview;
    const bool refocusing = editor->refocus;
    editor->refocus = false;
    editor->pointed = -1;
    for (int place = 0; place < MAX(before.count, shown->count); place++) {
        const Rect rect = stack_layout_place(layout, place);
        const CardView view = {.card = place < shown->count ? shown->cards[place] : CARD_NONE,
                               .id = "place",
                               .index = place};
        if (refocusing && place == editor->refocus_place) {
            ui_focus_next(ui);
        }
        const Interaction input =
            view.card == CARD_NONE
                ? ui_interact(ui, rect, (Control){.name = "Place", .id = "place", .index = place})
                : (place == 0 ? ui_card : ui_strip)(pieces, rect, view);
        if (place < before.count && stack_equal(&before, &editor->stack)) {
            handle_place(pieces, editor, area, rect, place, input);
        }
        if (place < editor->stack.count && card_is_pointed_at(ui, rect, input)) {
            editor->pointed = place;
        }
    }
}

void ui_stack_editor(const Pieces *pieces, Rect cards, StackEditor *editor, int base_limit) {
    Ui *ui = pieces->ui;
    const Rules *rules = &pieces->deck->rules;
    const Stack before = editor->stack;
    const int room = MAX(stack_limit(rules, &before, base_limit), before.count);
    const StackLayout layout = stack_layout(cards, room);
    const int pointed = place_at(&layout, ui_pointer(ui).y);
    // A card that is dragged a little too far down is meant for the bottom, not for the hand.
    const Rect area = {cards.x, cards.y, cards.w, cards.h + OVERSHOOT};

    const DraggedCard *dropped = ui_dropped(ui, area, CARD_DRAG_KIND);
    if (dropped != NULL &&
        !drop_card(pieces, editor, dropped, pointed, base_limit, &editor->stack)) {
        say_full(ui, editor);
    }
    editor->preview = editor->stack;
    const DraggedCard *dragged = dropped == NULL ? ui_dragged(ui, CARD_DRAG_KIND) : NULL;
    const bool lands = dragged != NULL && rect_contains(area, ui_pointer(ui)) &&
                       drop_card(pieces, editor, dragged, pointed, base_limit, &editor->preview);
    if (dragged != NULL && !lands && dragged->source == editor && dragged->place < before.count) {
        stack_remove(&editor->preview, dragged->place);
    }

    const StackLayout shown = stack_layout(cards, MAX(room, editor->preview.count));
    ui_scope_begin(ui, "stack", 0);
    draw_empty_places(ui, &shown, editor->preview.count, room);
    run_places(pieces, editor, area, &shown);
    ui_scope_end(ui);
    if (lands) {
        const Rect target = stack_layout_place(&shown, MIN(pointed, editor->preview.count - 1));
        ui_outline(ui, target, card_radius(target.w), 3, theme.accent);
    }
    if (!stack_equal(&before, &editor->stack)) {
        editor->full_until = 0;
    }
    editor->layout = shown;
}

// Turns the pointer and keys into what happened to each control.
#include "widgets/state.h"

#include <math.h>

enum { DRAG_THRESHOLD = 5, RING_GAP = 3 };

const Placed *placed_find(const GArray *placed, Id id) {
    for (guint i = 0; id && i < placed->len; i++) {
        if (g_array_index(placed, Placed, i).id == id) {
            return &g_array_index(placed, Placed, i);
        }
    }
    return NULL;
}

static const Placed *topmost_at_pointer(const Ui *ui) {
    for (guint i = ui->placed_before->len; ui->pointer.inside && i-- > 0;) {
        const Placed *control = &g_array_index(ui->placed_before, Placed, i);
        if (control->layer == ui->top_layer && (control->traits & TRAIT_SOLID) &&
            rect_contains(control->visible, ui->pointer.at)) {
            return control;
        }
    }
    return NULL;
}

static void follow_pointer(Ui *ui) {
    Pointer *pointer = &ui->pointer;
    const Point at = {ui->input.point.x / ui->scale, ui->input.point.y / ui->scale};
    pointer->moved = (Point){at.x - pointer->at.x, at.y - pointer->at.y};
    pointer->at = at;
    pointer->inside = true;
    pointer->resting = false;
    const double distance = hypot(at.x - pointer->pressed_at.x, at.y - pointer->pressed_at.y);
    if (ui->input.kind == INPUT_MOVE && pointer->held && !pointer->dragging &&
        distance > DRAG_THRESHOLD) {
        pointer->dragging = pointer->drag_started = true;
    }
}

static void press(Ui *ui, const Placed *target) {
    Pointer *pointer = &ui->pointer;
    pointer->held = pointer->over;
    pointer->pressed_at = pointer->at;
    pointer->moved = (Point){0};
    pointer->dragging = false;
    pointer->clicks = ui->input.clicks;
    // The release that should have ended a drag can go to another window.
    ui->drag.kind = NULL;
    if (target && (target->traits & TRAIT_FOCUSABLE)) {
        focus_set(ui, target, true);
    } else if (!target || ui_is_typing(ui)) {
        ui_focus_clear(ui);
    }
}

void pointer_begin_pass(Ui *ui) {
    Pointer *pointer = &ui->pointer;
    const InputKind kind = ui->input.kind;
    pointer->moved = (Point){0};
    pointer->drag_started = pointer->over_seen = false;
    if (kind == INPUT_MOVE || kind == INPUT_PRESS || kind == INPUT_RELEASE ||
        kind == INPUT_RIGHT_PRESS) {
        follow_pointer(ui);
    } else if (kind == INPUT_LEAVE && !pointer->held) {
        pointer->inside = false;
    }
    const Placed *target = topmost_at_pointer(ui);
    pointer->over = target ? target->id : 0;
    if (kind == INPUT_PRESS) {
        press(ui, target);
    }
    if (kind == INPUT_PRESS || kind == INPUT_WHEEL || kind == INPUT_KEY) {
        ui->tooltip.dismissed = true;
    }
    pointer->resting |= kind == INPUT_KEY;
    if (ui->drag.kind && kind == INPUT_KEY) {
        // No shortcut may change what a drag refers to.
        ui->input.kind = INPUT_NONE;
        if (ui->input.key == SDLK_ESCAPE) {
            ui->drag.kind = NULL;
            pointer->held = 0;
        }
    }
}

void pointer_end_pass(Ui *ui) {
    if (ui->input.kind == INPUT_RELEASE) {
        ui->pointer.held = 0;
    }
    if (!ui->pointer.held) {
        ui->pointer.dragging = false;
        ui->drag.kind = NULL;
    }
}

bool ui_pointer_is_on_text(const Ui *ui) {
    const Placed *control = placed_find(ui->placed, ui->pointer.over);
    return control && (control->traits & TRAIT_TEXT);
}

static Id unique_id(Ui *ui, Control control) {
    const Id id = id_make(ui->context.scope, control.id ? control.id : control.name, control.index);
    const int uses = GPOINTER_TO_INT(g_hash_table_lookup(ui->id_uses, GSIZE_TO_POINTER(id)));
    g_hash_table_insert(ui->id_uses, GSIZE_TO_POINTER(id), GINT_TO_POINTER(uses + 1));
    return uses ? id_make(id, NULL, uses) : id;
}

static Traits traits_of(Control control, Traits extra) {
    if (control.disabled) {
        return control.passive ? 0 : TRAIT_SOLID;
    }
    return extra | (control.passive ? 0 : TRAIT_SOLID) |
           (control.passive || control.no_focus ? 0 : TRAIT_FOCUSABLE) |
           (control.arrows_x ? TRAIT_ARROWS_X : 0) | (control.arrows_y ? TRAIT_ARROWS_Y : 0) |
           (control.autofocus ? TRAIT_AUTOFOCUS : 0);
}

bool pointer_reaches(const Ui *ui, Rect rect) {
    const bool covered = ui->pointer.over && !ui->pointer.over_seen;
    return !covered && !ui->pointer.dragging && ui_pointer_in(ui, rect);
}

static bool is_hovered(Ui *ui, const Placed *control) {
    Pointer *pointer = &ui->pointer;
    pointer->over_seen |= pointer->over == control->id;
    if (!(control->traits & TRAIT_SOLID)) {
        return pointer_reaches(ui, control->rect);
    }
    return pointer->over == control->id && (!pointer->held || pointer->held == control->id);
}

static void read_pointer(Ui *ui, Id id, Interaction *result) {
    const Pointer *pointer = &ui->pointer;
    result->right_clicked = pointer->over == id && input_take(ui, INPUT_RIGHT_PRESS);
    if (pointer->held != id) {
        return;
    }
    const bool released = ui->input.kind == INPUT_RELEASE;
    result->pressed = input_take(ui, INPUT_PRESS);
    result->held = !released;
    result->drag_started = pointer->drag_started;
    result->dragging = pointer->dragging && !released;
    result->drag_ended = pointer->dragging && released;
    result->clicked = released && !pointer->dragging && result->hovered;
    result->double_clicked = result->clicked && pointer->clicks == 2;
    result->moved = pointer->moved;
    result->drag =
        (Point){pointer->at.x - pointer->pressed_at.x, pointer->at.y - pointer->pressed_at.y};
}

static int read_step(Ui *ui, Key back, Key forward) {
    const int step = input_take_key(ui, forward) - input_take_key(ui, back);
    if (step) {
        ui->focus.by_pointer = false;
    }
    return step;
}

static void read_keys(Ui *ui, Traits traits, Interaction *result) {
    result->focused = true;
    result->focus_shown = focus_is_shown(ui);
    if (traits & TRAIT_ARROWS_X) {
        result->step_x = read_step(ui, SDLK_LEFT, SDLK_RIGHT);
    }
    if (traits & TRAIT_ARROWS_Y) {
        result->step_y = read_step(ui, SDLK_UP, SDLK_DOWN);
    }
    if (traits & (TRAIT_TEXT | TRAIT_DIGITS)) {
        return;
    }
    if (ui->focus.activate ||
        (key_presses_focus(ui, ui->input.key) && input_take_key(ui, ui->input.key))) {
        result->clicked = result->by_keyboard = true;
        ui->focus.activate = false;
    }
}

Interaction interact_with(Ui *ui, Rect rect, Control control, Traits extra) {
    control.disabled |= ui->context.disabled;
    extra |= ui->context.leaves_enter ? TRAIT_LEAVES_ENTER : 0;
    const Placed placed = {.id = unique_id(ui, control),
                           .layer = ui->context.layer,
                           .rect = rect,
                           .visible = rect_intersection(rect, ui->context.clip),
                           .traits = traits_of(control, extra),
                           .scroll = ui->context.scroll};
    g_array_append_val(ui->placed, placed);

    const bool usable = input_is_live(ui) && !control.disabled;
    Interaction result = {.hovered = is_hovered(ui, &placed)};
    if (usable) {
        read_pointer(ui, placed.id, &result);
    }
    if (usable && (placed.traits & TRAIT_FOCUSABLE)) {
        if (ui->focus.to_next) {
            focus_set(ui, &placed, false);
        } else if (ui->focus.id == placed.id) {
            read_keys(ui, placed.traits, &result);
        }
        result.focused = ui->focus.id == placed.id;
    }
    if (result.focus_shown && control.radius >= 0) {
        const double radius = control.radius > 0 ? control.radius : RADIUS;
        ui->focus.ring =
            (Ring){rect_inset(rect, -RING_GAP, -RING_GAP),
                   rect_inset(ui->context.clip, -RING_GAP, -RING_GAP), radius + RING_GAP};
    }
    shown_item_add(ui, (ShownItem){.text = control.name,
                                   .rect = rect,
                                   .is_control = true,
                                   .usable = usable,
                                   .focused = result.focused});
    ui->last = placed;
    ui->last_interaction = result;
    ui_tooltip(ui, control.help);
    return result;
}

Interaction ui_interact(Ui *ui, Rect rect, Control control) {
    return interact_with(ui, rect, control, 0);
}

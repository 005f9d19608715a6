// Where the keyboard's focus is, and how Tab, the arrows and dialogs move it.
#include "widgets/state.h"

#include <math.h>

void focus_set(Ui *ui, const Placed *control, bool by_pointer) {
    Focus *focus = &ui->focus;
    focus->id = control->id;
    focus->traits = control->traits;
    focus->rect = control->rect;
    focus->by_pointer = by_pointer;
    focus->reveal = !by_pointer;
    focus->to_next = focus->activate = false;
    ui->unsettled = true;
}

void ui_focus_clear(Ui *ui) {
    ui->unsettled |= ui->focus.id != 0;
    ui->focus = (Focus){.by_layer = ui->focus.by_layer};
}

void ui_focus_next(Ui *ui) {
    ui->focus.to_next = true;
}

void ui_focus_next_if(Ui *ui, bool *wanted) {
    if (*wanted && input_is_live(ui)) {
        *wanted = false;
        ui_focus_next(ui);
    }
}

bool focus_is_shown(const Ui *ui) {
    return ui->focus.id && ui->keyboard_in_use && !ui->focus.by_pointer;
}

void focus_draw_ring(Ui *ui) {
    const Ring ring = ui->focus.ring;
    ui->focus.ring = (Ring){0};
    ui_clip_begin(ui, ring.clip);
    ui_outline(ui, ring.rect, ring.radius, 2, theme.focus);
    ui_clip_end(ui);
}

bool ui_has_modal(const Ui *ui) {
    return ui->top_layer != 0;
}

static const Placed *placed_at(const Ui *ui, int index) {
    return &g_array_index(ui->placed, Placed, index);
}

static bool can_focus(const Ui *ui, const Placed *control) {
    return control && control->layer == ui->top_layer && (control->traits & TRAIT_FOCUSABLE);
}

static bool layer_is_open(const Ui *ui, Id layer) {
    bool open = layer == 0;
    for (guint i = 0; i < ui->layers->len; i++) {
        open |= g_array_index(ui->layers, Id, i) == layer;
    }
    return open;
}

static void follow_top_layer(Ui *ui) {
    const Id top = ui->layers->len ? g_array_index(ui->layers, Id, ui->layers->len - 1) : 0;
    if (top == ui->top_layer) {
        return;
    }
    GHashTable *saved = ui->focus.by_layer;
    if (layer_is_open(ui, ui->top_layer)) {
        g_hash_table_insert(saved, GSIZE_TO_POINTER(ui->top_layer),
                            g_memdup2(&ui->focus, sizeof ui->focus));
    }
    const Focus *before = g_hash_table_lookup(saved, GSIZE_TO_POINTER(top));
    ui->focus = before ? *before : (Focus){.by_layer = saved};
    g_hash_table_remove(saved, GSIZE_TO_POINTER(top));
    ui->top_layer = top;
    ui->pointer.held = 0;
    ui->input.kind = INPUT_NONE;
    ui->unsettled = true;
}

// A control that replaces the focused one, as Pause does Play, inherits the focus.
static const Placed *successor(const Ui *ui) {
    for (int i = 0; i < (int)ui->placed->len; i++) {
        const Placed *control = placed_at(ui, i);
        const Rect was = ui->focus.rect;
        if (can_focus(ui, control) && !(control->traits & TRAIT_TEXT) &&
            fabs(control->rect.x - was.x) + fabs(control->rect.y - was.y) < 1 &&
            fabs(control->rect.h - was.h) < 1) {
            return control;
        }
    }
    return NULL;
}

static void keep_focus_valid(Ui *ui) {
    if (!ui->focus.id) {
        return;
    }
    const Placed *control = placed_find(ui->placed, ui->focus.id);
    if (!can_focus(ui, control)) {
        control = successor(ui);
        ui->unsettled = true;
    }
    if (!control) {
        ui_focus_clear(ui);
        return;
    }
    ui->focus.id = control->id;
    ui->focus.traits = control->traits;
    ui->focus.rect = control->rect;
    ui->focus.in_scroll = control->scroll != NULL;
}

static void autofocus(Ui *ui, bool layer_changed) {
    for (int i = 0; i < (int)ui->placed->len; i++) {
        const Placed *control = placed_at(ui, i);
        if (!can_focus(ui, control) || !(control->traits & TRAIT_AUTOFOCUS)) {
            continue;
        }
        // A field asks only as it appears, or there would be no way to leave it.
        const bool is_field = control->traits & TRAIT_TEXT;
        const bool appeared = is_field && !placed_find(ui->placed_before, control->id);
        if (appeared || (!ui->focus.id && (!is_field || layer_changed))) {
            focus_set(ui, control, false);
        }
    }
}

static const Placed *next_in_order(const Ui *ui, int direction) {
    const int count = (int)ui->placed->len;
    const Placed *current = placed_find(ui->placed, ui->focus.id);
    const int outside = direction > 0 ? -1 : count;
    const int start = current ? (int)(current - placed_at(ui, 0)) : outside;
    for (int step = 1; step <= count; step++) {
        const Placed *control = placed_at(ui, (start + direction * step + count) % count);
        if (can_focus(ui, control)) {
            return control;
        }
    }
    return NULL;
}

static Rect transposed(Rect rect) {
    return (Rect){rect.y, rect.x, rect.h, rect.w};
}

// How far `to` lies to the right of `from`, or to the left; straying from the line costs extra.
static double distance_along(Rect from, Rect to, int direction) {
    const double gap = direction > 0 ? to.x - rect_right(from) : from.x - rect_right(to);
    if (gap < -fmin(from.w, to.w) / 2) {
        return INFINITY;
    }
    const double stray = fmax(to.y - rect_bottom(from), from.y - rect_bottom(to));
    const double off_line = stray >= 0 ? 40 + 4 * stray : 0;
    return gap + off_line + fabs(to.y - from.y) / 100;
}

static const Placed *next_in_direction(const Ui *ui, int dx, int dy) {
    const Placed *from = placed_find(ui->placed, ui->focus.id);
    if (!from) {
        return next_in_order(ui, 1);
    }
    const Placed *best = NULL;
    double least = INFINITY;
    for (int i = 0; i < (int)ui->placed->len; i++) {
        const Placed *to = placed_at(ui, i);
        const bool same_area = to->scroll == from->scroll;
        if (to == from || !can_focus(ui, to) || (!same_area && rect_is_empty(to->visible))) {
            continue;
        }
        double distance = dx ? distance_along(from->rect, to->rect, dx)
                             : distance_along(transposed(from->rect), transposed(to->rect), dy);
        // Reach the end of a list before leaving it.
        distance += dy && from->scroll && !same_area ? ui->window.h : 0;
        if (distance < least) {
            least = distance;
            best = to;
        }
    }
    return best;
}

static const Placed *key_target(const Ui *ui, Key key) {
    switch (key) {
    case SDLK_TAB:
        return next_in_order(ui, 1);
    case KEY_SHIFT | SDLK_TAB:
        return next_in_order(ui, -1);
    case SDLK_LEFT:
    case SDLK_RIGHT:
        return next_in_direction(ui, key == SDLK_LEFT ? -1 : 1, 0);
    case SDLK_UP:
    case SDLK_DOWN:
        return next_in_direction(ui, 0, key == SDLK_UP ? -1 : 1);
    default:
        return NULL;
    }
}

void focus_end_pass(Ui *ui) {
    ui->focus.to_next = ui->focus.activate = false;
    ui->focus.reveal &= ui->unsettled;
    const Id layer_before = ui->top_layer;
    follow_top_layer(ui);
    keep_focus_valid(ui);
    autofocus(ui, ui->top_layer != layer_before && ui->top_layer);
    if (ui->input.kind != INPUT_KEY) {
        return;
    }
    const Placed *target = key_target(ui, ui->input.key);
    if (target) {
        focus_set(ui, target, false);
    } else if (key_activates(ui->input.key) && ui->focus.id) {
        ui->focus.activate = true;
    }
}

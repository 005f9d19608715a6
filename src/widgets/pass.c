// The life of a Ui, and the running of one pass over its frame.
#include "widgets/state.h"

#include <math.h>

enum { SETTLING_PASSES_MAX = 5, STRING_CHUNK_SIZE = 4096 };

Ui *ui_new(UiFrame frame, void *data) {
    Ui *ui = g_new0(Ui, 1);
    ui->frame = frame;
    ui->frame_data = data;
    ui->scale = 1;
    ui->strings = g_string_chunk_new(STRING_CHUNK_SIZE);
    ui->layers = g_array_new(FALSE, FALSE, sizeof(Id));
    ui->placed = g_array_new(FALSE, FALSE, sizeof(Placed));
    ui->placed_before = g_array_new(FALSE, FALSE, sizeof(Placed));
    ui->id_uses = g_hash_table_new(NULL, NULL);
    ui->focus.by_layer = g_hash_table_new_full(NULL, NULL, NULL, g_free);
    ui->tooltip.last_shown = -INFINITY;
    ui->canvas = canvas_new();
    ui->typesetter = typesetter_new();
    typing_init(&ui->typing);
    return ui;
}

void ui_free(Ui *ui) {
    g_free(ui->drag.overlay.data);
    g_free(ui->tooltip.overlay.data);
    for (int i = 0; i < TOAST_MAX; i++) {
        g_free(ui->toasts[i].text);
    }
    g_strfreev(ui->menu.options);
    g_free(ui->chooser_folder);
    typing_clear(&ui->typing);
    typesetter_free(ui->typesetter);
    canvas_free(ui->canvas);
    g_hash_table_unref(ui->focus.by_layer);
    g_hash_table_unref(ui->id_uses);
    g_array_unref(ui->placed_before);
    g_array_unref(ui->placed);
    g_array_unref(ui->layers);
    g_string_chunk_free(ui->strings);
    g_clear_pointer(&ui->shown_items, g_array_unref);
    g_clear_pointer(&ui->shown_texts, g_string_chunk_free);
    g_free(ui);
}

void ui_resize(Ui *ui, int width, int height, double scale) {
    if (scale != ui->scale) {
        g_clear_object(&ui->typing.layout);
    }
    ui->scale = scale;
    ui->window = (Rect){0, 0, width / scale, height / scale};
}

static void begin_pass(Ui *ui, Input input) {
    GArray *spare = ui->placed_before;
    ui->placed_before = ui->placed;
    ui->placed = g_array_set_size(spare, 0);
    g_array_set_size(ui->layers, 0);
    g_hash_table_remove_all(ui->id_uses);
    g_string_chunk_clear(ui->strings);
    ui->context = (Context){.clip = ui->window, .opacity = 1};
    ui->input = input;
    ui->unsettled = false;
    ui->tooltip.cut_text = NULL;
    ui->last_interaction = (Interaction){0};
    ui->scroll_hovered_before = ui->scroll_hovered;
    ui->scroll_hovered = false;
    pointer_begin_pass(ui);
}

static void run_pass(Ui *ui, Input input) {
    begin_pass(ui, input);
    const Id left_field = ui->typing.left;
    ui->frame(ui, ui->frame_data);
    g_assert(ui->depth == 0);
    if (ui->typing.left == left_field) {
        ui->typing.left = 0;
    }
    focus_draw_ring(ui);
    menu_end_pass(ui);
    toasts_draw(ui);
    overlays_end_pass(ui);
    focus_end_pass(ui);
    typing_follow_focus(ui);
    pointer_end_pass(ui);
}

void ui_handle(Ui *ui, Input input) {
    // A held key must not hurry through one screen after another.
    if (input.repeat && !ui_is_typing(ui) && key_activates(input.key)) {
        return;
    }
    run_pass(ui, input);
    if (input.kind == INPUT_KEY || input.kind == INPUT_PRESS || input.kind == INPUT_RIGHT_PRESS) {
        ui->keyboard_in_use = input.kind == INPUT_KEY;
    }
    ui->unsettled |= input.kind != INPUT_NONE && (input.kind != INPUT_MOVE || ui->pointer.held);
    for (int i = 0; i < SETTLING_PASSES_MAX && ui->unsettled; i++) {
        run_pass(ui, (Input){0});
    }
}

Canvas *ui_canvas(Ui *ui) {
    return ui->canvas;
}

Redrawn ui_paint(Ui *ui) {
    if (ui->shown_items) {
        g_array_set_size(ui->shown_items, 0);
        g_string_chunk_clear(ui->shown_texts);
    }
    ui->painting = true;
    canvas_begin(ui->canvas, (int)lround(ui->window.w * ui->scale),
                 (int)lround(ui->window.h * ui->scale), theme.background);
    ui->wake_time = INFINITY;
    run_pass(ui, (Input){0});
    if (ui->unsettled) {
        ui_animate(ui);
    }
    ui->painting = false;
    return canvas_end(ui->canvas);
}

Rect ui_window(const Ui *ui) {
    return ui->window;
}

double ui_scale(const Ui *ui) {
    return ui->scale;
}

bool ui_is_painting(const Ui *ui) {
    return ui->painting;
}

const char *ui_format(Ui *ui, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    char *text = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    return ui_take(ui, text);
}

const char *ui_take(Ui *ui, char *text) {
    const char *copy = text ? g_string_chunk_insert(ui->strings, text) : NULL;
    g_free(text);
    return copy;
}

void ui_set_time(Ui *ui, double seconds) {
    ui->time = seconds;
}

double ui_time(const Ui *ui) {
    return ui->time;
}

void ui_animate(Ui *ui) {
    ui_wake_after(ui, 0);
}

void ui_wake_after(Ui *ui, double seconds) {
    ui->wake_time = fmin(ui->wake_time, ui->time + seconds);
}

double ui_wake_time(const Ui *ui) {
    return ui->wake_time;
}

void context_push(Ui *ui) {
    g_assert(ui->depth < NESTING_MAX);
    ui->outer[ui->depth++] = ui->context;
}

void context_push_layer(Ui *ui, const char *name) {
    context_push(ui);
    const Id layer = id_make(ui->context.scope, name, (int)ui->layers->len);
    ui->context = (Context){.scope = layer, .layer = layer, .clip = ui->window, .opacity = 1};
    g_array_append_val(ui->layers, layer);
}

void context_pop(Ui *ui) {
    g_assert(ui->depth > 0);
    ui->context = ui->outer[--ui->depth];
}

// FNV-1a.
Id id_make(Id scope, const char *name, int index) {
    const guint64 prime = 0x100000001b3;
    guint64 hash = (scope ^ 0xcbf29ce484222325) * prime;
    for (const char *at = name; at && *at; at++) {
        hash = (hash ^ (guchar)*at) * prime;
    }
    hash = (hash * prime ^ (guint)index) * prime;
    return hash ? (Id)hash : 1;
}

void ui_scope_begin(Ui *ui, const char *name, int index) {
    context_push(ui);
    ui->context.scope = id_make(ui->context.scope, name, index);
}

void ui_scope_end(Ui *ui) {
    context_pop(ui);
}

void ui_disable_begin(Ui *ui, bool disabled) {
    context_push(ui);
    if (disabled && !ui->context.disabled) {
        ui->context.disabled = true;
        ui->context.opacity *= 0.42;
    }
}

void ui_disable_end(Ui *ui) {
    context_pop(ui);
}

void ui_leave_enter_begin(Ui *ui, bool leaves) {
    context_push(ui);
    ui->context.leaves_enter = leaves;
}

void ui_leave_enter_end(Ui *ui) {
    context_pop(ui);
}

void ui_record_shown_items(Ui *ui) {
    ui->shown_items = g_array_new(FALSE, FALSE, sizeof(ShownItem));
    ui->shown_texts = g_string_chunk_new(STRING_CHUNK_SIZE);
}

void shown_item_add(Ui *ui, ShownItem item) {
    if (!ui->shown_items || !ui->painting || !item.text) {
        return;
    }
    const Rect seen = rect_intersection(item.rect, ui->context.clip);
    if (!rect_is_empty(seen)) {
        item.rect = device_rect(ui, seen);
        item.text = g_string_chunk_insert(ui->shown_texts, item.text);
        g_array_append_val(ui->shown_items, item);
    }
}

const ShownItem *ui_shown_items(const Ui *ui, int *count) {
    *count = (int)ui->shown_items->len;
    return &g_array_index(ui->shown_items, ShownItem, 0);
}

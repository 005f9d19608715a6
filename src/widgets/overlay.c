// What follows the pointer above everything else: the thing being dragged, and tooltips.
#include "widgets/state.h"

#include <math.h>

static const double TOOLTIP_DELAY = 0.4;
static const double TOOLTIP_FOCUS_DELAY = 0.8;
// Having just read one tooltip, a user gets the next at once.
static const double TOOLTIP_BROWSING = 0.25;
enum { TOOLTIP_WIDTH = 320, TOOLTIP_PADDING = 10, LARGE_ANCHOR = 420 };

static const TextStyle TOOLTIP_TEXT = {.size = 13, .wrap = true};

static void overlay_set(Overlay *overlay, OverlayPaint paint, const void *data, size_t size,
                        Rect rect) {
    void *copy = g_memdup2(data, size);
    g_free(overlay->data);
    *overlay = (Overlay){paint, copy, rect};
}

void ui_drag_begin(Ui *ui, DragPayload payload) {
    ui->drag.kind = payload.kind;
    overlay_set(&ui->drag.overlay, payload.paint, payload.data, payload.size, payload.rect);
}

const void *ui_dragged(const Ui *ui, const char *kind) {
    return g_strcmp0(ui->drag.kind, kind) == 0 ? ui->drag.overlay.data : NULL;
}

const void *ui_dropped(Ui *ui, Rect rect, const char *kind) {
    const void *data = ui_dragged(ui, kind);
    if (!data || ui->input.kind != INPUT_RELEASE || !ui_pointer_in(ui, rect)) {
        return NULL;
    }
    ui->drag.kind = NULL;
    return data;
}

bool ui_tooltip_wanted(Ui *ui) {
    Tooltip *tooltip = &ui->tooltip;
    const Interaction last = ui->last_interaction;
    if (ui->pointer.held || !(ui->pointer.resting ? last.focus_shown : last.hovered)) {
        return false;
    }
    tooltip->candidate = ui->last.id;
    tooltip->anchor = ui->last.visible;
    tooltip->overlay.paint = NULL;
    return tooltip->owner == ui->last.id && !tooltip->dismissed && ui->time >= tooltip->due;
}

void ui_tooltip_custom(Ui *ui, double width, double height, OverlayPaint paint, const void *data,
                       size_t size) {
    if (ui_tooltip_wanted(ui)) {
        overlay_set(&ui->tooltip.overlay, paint, data, size, (Rect){0, 0, width, height});
    }
}

static void paint_tooltip_text(Ui *ui, Rect rect, const void *text) {
    ui_text(ui, rect, text, TOOLTIP_TEXT);
}

void ui_tooltip(Ui *ui, const char *text) {
    if (text && *text && ui_tooltip_wanted(ui)) {
        const double width = fmin(ui_text_width(ui, text, TOOLTIP_TEXT) + 1, TOOLTIP_WIDTH);
        const double height = fmin(ui_text_height(ui, text, TOOLTIP_TEXT, width), ui->window.h / 2);
        ui_tooltip_custom(ui, width, height, paint_tooltip_text, text, strlen(text) + 1);
    }
}

void ui_tooltip_at(Ui *ui, Rect rect, const char *text) {
    if (text) {
        ui_interact(ui, rect, (Control){.id = "tooltip", .help = text, .passive = true});
    }
}

void tooltip_offer_whole(Ui *ui, Rect rect, const char *text) {
    if (pointer_reaches(ui, rect)) {
        ui->tooltip.cut_text = g_string_chunk_insert(ui->strings, text);
        ui->tooltip.cut_rect = rect;
    }
}

// Below its control if there is room, else above, else beside.
static Rect place_bubble(const Ui *ui, double width, double height) {
    Rect anchor = ui->tooltip.anchor;
    if (!ui->pointer.resting && fmax(anchor.w, anchor.h) > LARGE_ANCHOR) {
        anchor = rect_inset((Rect){ui->pointer.at.x, ui->pointer.at.y, 0, 0}, -12, -12);
    }
    const Rect room = rect_inset(ui->window, GAP, GAP);
    Rect bubble = rect_centred(anchor, width, height);
    if (rect_bottom(anchor) + GAP + height <= rect_bottom(room)) {
        bubble.y = rect_bottom(anchor) + GAP;
    } else if (anchor.y - GAP - height >= room.y) {
        bubble.y = anchor.y - GAP - height;
    } else {
        const bool fits_right = rect_right(anchor) + GAP + width <= rect_right(room);
        bubble.x = fits_right ? rect_right(anchor) + GAP : anchor.x - GAP - width;
    }
    bubble.x = fmax(room.x, fmin(bubble.x, rect_right(room) - width));
    bubble.y = fmax(room.y, fmin(bubble.y, rect_bottom(room) - height));
    return bubble;
}

static void follow_tooltip_owner(Ui *ui) {
    Tooltip *tooltip = &ui->tooltip;
    if (tooltip->candidate != tooltip->owner) {
        const double pointer_delay =
            ui->time - tooltip->last_shown < TOOLTIP_BROWSING ? 0 : TOOLTIP_DELAY;
        tooltip->due = ui->time + (ui->pointer.resting ? TOOLTIP_FOCUS_DELAY : pointer_delay);
        tooltip->owner = tooltip->candidate;
        // What a click puts under the pointer was not asked about.
        tooltip->dismissed &= !ui->pointer.resting && ui->input.kind != INPUT_MOVE;
        tooltip->overlay.paint = NULL;
    }
    if (tooltip->owner && !tooltip->dismissed && !tooltip->overlay.paint &&
        ui->time <= tooltip->due) {
        ui_wake_after(ui, tooltip->due - ui->time);
    }
}

void overlays_end_pass(Ui *ui) {
    Tooltip *tooltip = &ui->tooltip;
    if (tooltip->showing) {
        tooltip->last_shown = ui->time;
    }
    if (tooltip->cut_text && !tooltip->candidate) {
        ui->last = (Placed){.id = id_make(0, tooltip->cut_text, 0), .visible = tooltip->cut_rect};
        ui->last_interaction = (Interaction){.hovered = true};
        ui_tooltip(ui, tooltip->cut_text);
    }
    follow_tooltip_owner(ui);
    const Overlay tip = tooltip->overlay;
    tooltip->showing = tip.paint != NULL;
    if (ui->painting && tip.paint) {
        const Rect bubble =
            place_bubble(ui, tip.rect.w + 2 * TOOLTIP_PADDING, tip.rect.h + 2 * TOOLTIP_PADDING);
        draw_floating(ui, bubble, RADIUS + 2, theme.sunken);
        tip.paint(ui, rect_inset(bubble, TOOLTIP_PADDING, TOOLTIP_PADDING), tip.data);
    }
    tooltip->overlay.paint = NULL;
    tooltip->candidate = 0;

    const Overlay dragged = ui->drag.overlay;
    if (ui->painting && ui->drag.kind && dragged.paint) {
        const Pointer *pointer = &ui->pointer;
        dragged.paint(ui,
                      rect_moved(dragged.rect, pointer->at.x - pointer->pressed_at.x,
                                 pointer->at.y - pointer->pressed_at.y),
                      dragged.data);
    }
}

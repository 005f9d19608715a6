#include "widgets/state.h"

#include <math.h>

enum { GUTTER = 12, BAR_WIDTH = 6, THUMB_MIN = 28, NOTCH = 56, ARROW_STEP = 40, DRAG_EDGE = 24 };
static const double UNLIMITED_HEIGHT = 1e7;

static double overflow(const Scroll *scroll) {
    const double excess = scroll->content_height - scroll->view.h;
    return excess > 0.5 ? excess : 0;
}

Rect ui_scroll_begin(Ui *ui, Scroll *scroll, Rect view) {
    scroll->view = view;
    scroll->offset = fmax(0, scroll->offset);
    ui_clip_begin(ui, view);
    ui->context.scroll = scroll;
    ui->context.first_control = ui->placed->len;
    ui->context.content_top = view.y - round(scroll->offset * ui->scale) / ui->scale;
    return (Rect){view.x, ui->context.content_top, fmax(0, view.w - (scroll->has_bar ? GUTTER : 0)),
                  UNLIMITED_HEIGHT};
}

Rect ui_scroll_begin_form(Ui *ui, Scroll *scroll, Rect area) {
    const Rect view = rect_inset(area, -GAP_SMALL, -GAP_SMALL);
    return rect_inset(ui_scroll_begin(ui, scroll, view), GAP_SMALL, GAP_SMALL);
}

void scroll_reveal(Scroll *scroll, double top, double height) {
    scroll->offset = fmax(0, fmin(top, fmax(scroll->offset, top + height - scroll->view.h)));
}

RowRange ui_visible_rows(const Ui *ui, double top, double pitch, int count) {
    const Rect clip = ui->context.clip;
    const double first = floor((clip.y - top) / pitch) - 1;
    const double end = ceil((rect_bottom(clip) - top) / pitch) + 1;
    return (RowRange){(int)fmax(0, fmin(first, count)), (int)fmax(0, fmin(end, count))};
}

static void run_bar(Ui *ui, Scroll *scroll) {
    Rect view = scroll->view;
    const Rect track = rect_cut_right(&view, GUTTER, 0);
    const double length =
        fmin(track.h, fmax(THUMB_MIN, track.h * track.h / scroll->content_height));
    const double travel = fmax(1, track.h - length);
    const double thumb_top = track.y + travel * fmin(1, scroll->offset / overflow(scroll));
    const Interaction bar = ui_interact(ui, track, (Control){.id = "scroll bar", .no_focus = true});
    if (bar.pressed) {
        const double along = ui->pointer.at.y - thumb_top;
        ui->pointer.grip = along >= 0 && along <= length ? along : length / 2;
    }
    if (bar.held) {
        scroll->offset =
            (ui->pointer.at.y - ui->pointer.grip - track.y) / travel * overflow(scroll);
    }
    const Rect thumb = {rect_right(track) - BAR_WIDTH, thumb_top, BAR_WIDTH, length};
    ui_box(ui, thumb, BAR_WIDTH, colour_faded(theme.faint, bar.hovered || bar.held ? 1 : 0.55));
}

// Carrying something to an edge scrolls towards it.
static void follow_drag(Ui *ui, Scroll *scroll) {
    if (!ui->drag.kind || !ui_pointer_in(ui, scroll->view)) {
        return;
    }
    const double above = scroll->view.y + DRAG_EDGE - ui->pointer.at.y;
    const double below = ui->pointer.at.y - rect_bottom(scroll->view) + DRAG_EDGE;
    if (ui->painting && (above > 0 || below > 0)) {
        scroll->offset += (fmax(0, below) - fmax(0, above)) / 2;
        ui_animate(ui);
    }
}

typedef struct {
    bool any_focusable;
    bool focused;
    Rect focus;
} Contents;

static Contents contents_of(const Ui *ui) {
    Contents contents = {0};
    for (guint i = ui->context.first_control; i < ui->placed->len; i++) {
        const Placed *control = &g_array_index(ui->placed, Placed, i);
        contents.any_focusable |= (control->traits & TRAIT_FOCUSABLE) != 0;
        if (control->id == ui->focus.id) {
            contents.focused = true;
            contents.focus = control->rect;
        }
    }
    return contents;
}

static void read_scroll_input(Ui *ui, Scroll *scroll, Contents contents) {
    if (!contents.any_focusable) {
        // Plain reading matter takes the focus itself, for the arrow keys.
        const Control control = {.id = "scroll", .passive = true, .arrows_y = true};
        const Interaction own = interact_with(ui, scroll->view, control, TRAIT_FOCUSABLE);
        scroll->offset += own.step_y * ARROW_STEP;
        contents.focused = own.focused;
    }
    const bool hovered = ui_pointer_in(ui, scroll->view);
    ui->scroll_hovered |= hovered;
    scroll->offset -= NOTCH * ui_wheel(ui, scroll->view);
    if (contents.focused || (!ui->focus.in_scroll && (hovered || !ui->scroll_hovered_before))) {
        const int pages = ui_key(ui, SDLK_PAGEDOWN) - ui_key(ui, SDLK_PAGEUP);
        const int ends = ui_key(ui, SDLK_END) - ui_key(ui, SDLK_HOME);
        scroll->offset += pages * 0.9 * scroll->view.h + ends * scroll->content_height;
    }
    follow_drag(ui, scroll);
    run_bar(ui, scroll);
}

void ui_scroll_end(Ui *ui, Scroll *scroll, double bottom) {
    const Scroll before = *scroll;
    const double top = ui->context.content_top;
    const Contents contents = contents_of(ui);
    ui_clip_end(ui);
    scroll->content_height = bottom - top;
    // A grid gets shorter as the bar narrows it, so the bar's room is not given back at once.
    scroll->has_bar =
        overflow(scroll) > 0 || (scroll->has_bar && scroll->content_height > 0.9 * scroll->view.h);
    if (contents.focused && ui->focus.reveal) {
        scroll_reveal(scroll, contents.focus.y - top - GAP, contents.focus.h + 2 * GAP);
    }
    if (overflow(scroll) > 0) {
        read_scroll_input(ui, scroll, contents);
    }
    scroll->offset = fmax(0, fmin(scroll->offset, overflow(scroll)));
    ui->unsettled |= !ui->painting && scroll->offset != before.offset;
    ui->unsettled |= scroll->has_bar != before.has_bar;
}

ListRow ui_list(Ui *ui, Scroll *scroll, Rect view, int count, double pitch) {
    const Rect content = ui_scroll_begin(ui, scroll, view);
    const RowRange range = ui_visible_rows(ui, content.y, pitch, count);
    const int before = range.first - 1;
    return (ListRow){before,    {content.x, content.y + before * pitch, content.w, pitch},
                     ui,        scroll,
                     range.end, content.y + count * pitch};
}

bool ui_list_next(ListRow *row) {
    row->rect.y += row->rect.h;
    if (++row->index < row->end) {
        return true;
    }
    ui_scroll_end(row->ui, row->scroll, row->bottom);
    return false;
}

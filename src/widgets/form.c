#include "widgets/form.h"

#include "base/text.h"

#include <math.h>

enum { COMPACT_HEIGHT = 28, CHECK_SAVING = 6, UNIT_WIDTH = 26, ROW_ITEMS_MAX = 8 };

static bool amount_field(Ui *ui, Rect rect, const FormItem *item) {
    const double unit_size = item->unit_size > 0 ? item->unit_size : 1;
    ui_text(ui, rect_cut_right(&rect, UNIT_WIDTH, GAP_SMALL), item->unit, TEXT_NOTE);
    const char *shown =
        ui_take(ui, text_from_number(round(*item->amount / unit_size * 1000) / 1000));
    const FieldEdit edit = ui_text_field(ui, rect, item->label, shown, (Field){.max_length = 12});
    double typed = 0;
    const bool valid = text_parse_number(edit.text, &typed) && typed >= item->range.min &&
                       typed <= item->range.max;
    if (edit.committed && !valid) {
        ui_toast(ui, TONE_WARNING,
                 ui_format(ui, "%s must be a number from %d to %d.", item->label,
                           (int)item->range.min, (int)item->range.max));
    }
    if (valid && edit.changed) {
        *item->amount = typed * unit_size;
    }
    return valid && edit.changed;
}

static bool run_control(Ui *ui, Rect rect, const FormItem *item) {
    const char *name = item->label;
    switch (item->kind) {
    case ITEM_BUTTON: {
        const bool pressed = ui_button(ui, rect, name, item->button);
        if (item->flag) {
            *item->flag |= pressed;
        }
        return pressed;
    }
    case ITEM_CHECKBOX:
        return ui_checkbox(ui, rect, name, item->flag);
    case ITEM_DROPDOWN:
        return ui_dropdown(ui, rect, name, item->options, item->max, item->number);
    case ITEM_SEGMENTS:
        return ui_segmented(ui, rect, name, item->options, item->max, item->number);
    case ITEM_STEPPER:
        return ui_stepper(ui, rect, name, item->number, item->min, item->max);
    case ITEM_SLIDER:
        return ui_slider(ui, rect, name, item->amount, item->range);
    case ITEM_AMOUNT:
        return amount_field(ui, rect, item);
    case ITEM_TEXT:
        *item->edit = ui_text_field(ui, rect, name, item->text, item->field);
        return item->edit->changed;
    default:
        *item->place = rect;
        return false;
    }
}

static bool has_label(const FormItem *item) {
    return !item->unlabelled && item->kind != ITEM_BUTTON && item->kind != ITEM_CHECKBOX;
}

static bool has_label_above(FormStyle style, const FormItem *item) {
    return has_label(item) && style.label_width == 0 && style.control_width == 0;
}

static double control_height(FormStyle style, const FormItem *item) {
    return item->height > 0 ? item->height : style.compact ? COMPACT_HEIGHT : CONTROL_HEIGHT;
}

static bool run_item(Ui *ui, Rect cell, FormStyle style, const FormItem *item) {
    ui_disable_begin(ui, item->disabled);
    Rect control = cell;
    if (has_label_above(style, item)) {
        ui_label(ui, &control, item->label, TEXT_CAPTION, GAP_SMALL);
    } else if (has_label(item)) {
        const bool at_right = style.control_width > 0;
        Rect label;
        ROW(cell, GAP_SMALL, {&label, at_right ? FILL : style.label_width - GAP_SMALL},
            {&control, at_right ? style.control_width : FILL});
        label.h = fmin(label.h, BUTTON_HEIGHT);
        ui_text(ui, label, item->label, at_right ? TEXT_BODY : TEXT_MUTED);
        ui_tooltip_at(ui, label, item->help);
    }
    control = rect_cut_bottom(&control, control_height(style, item), 0);
    const bool changed = run_control(ui, control, item);
    ui_disable_end(ui);
    if (item->kind != ITEM_PLACE) {
        ui_tooltip(ui, item->help);
    }
    return changed;
}

static const FormItem *run_row(Ui *ui, Rect *area, FormStyle style, const FormItem *items,
                               int count) {
    Rect cells[ROW_ITEMS_MAX];
    LayoutPart parts[ROW_ITEMS_MAX];
    double height = 0;
    bool only_checkboxes = true;
    for (int i = 0; i < count; i++) {
        const FormItem *item = &items[i];
        parts[i] = (LayoutPart){&cells[i], item->hidden       ? 0
                                           : item->width != 0 ? item->width
                                                              : FILL};
        if (!item->hidden) {
            const double label =
                has_label_above(style, item) ? text_line_height(TEXT_CAPTION) + GAP_SMALL : 0;
            height = fmax(height, label + control_height(style, item));
            only_checkboxes &= item->kind == ITEM_CHECKBOX;
        }
    }
    if (height == 0) {
        return NULL;
    }
    const double gap = style.compact ? GAP_SMALL : GAP;
    const Rect row = only_checkboxes
                         ? rect_cut_top(area, height - (style.compact ? 4 : CHECK_SAVING), 2)
                         : rect_cut_top(area, height, gap);
    layout_row(row, gap, parts, count);
    const FormItem *changed = NULL;
    for (int i = 0; i < count; i++) {
        changed =
            !items[i].hidden && run_item(ui, cells[i], style, &items[i]) ? &items[i] : changed;
    }
    return changed;
}

static void show_words(Ui *ui, Rect *area, FormStyle style, const FormItem *item) {
    const Colour colour = colour_or(item->colour, theme.muted);
    if (item->kind == ITEM_HEADING) {
        ui_text(ui,
                rect_cut_top(area, style.compact ? LINE_HEIGHT : 24, style.compact ? 2 : GAP_SMALL),
                item->label, inked(TEXT_CAPTION, colour));
    } else if (item->kind == ITEM_NOTE) {
        ui_paragraph(ui, area, item->label, inked(TEXT_SMALL, colour), GAP_SMALL);
    } else {
        ui_divider(ui, rect_cut_top(area, GAP_LARGE, GAP_SMALL));
    }
}

const FormItem *ui_form(Ui *ui, Rect *area, FormStyle style, const FormItem *items, int count) {
    const FormItem *changed = NULL;
    for (int first = 0, end = 1; first < count; first = end++) {
        while (end < count && items[end].beside && end - first < ROW_ITEMS_MAX) {
            end++;
        }
        if (items[first].kind >= ITEM_PLACE) {
            const FormItem *in_row = run_row(ui, area, style, &items[first], end - first);
            changed = in_row ? in_row : changed;
        } else if (!items[first].hidden) {
            show_words(ui, area, style, &items[first]);
        }
    }
    return changed;
}

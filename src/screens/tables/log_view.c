#include "screens/tables/log_view.h"

enum { ENTRIES_SHOWN = 100 };

static const char NOTHING_YET[] = "Each result is written here.";

// The entry with a title that the one before `end` goes on from.
static int combat_start(const Desk *desk, int end) {
    int first = end - 1;
    while (first > 0 && !desk_log_entry(desk, first)->title) {
        first--;
    }
    return first;
}

void desk_log_latest(const Desk *desk, Ui *ui, Rect area, bool hide_newest) {
    form_heading(ui, &area, "Latest in the log", theme.muted);
    int end = desk->now.log_length - hide_newest;
    if (end <= 0) {
        form_note(ui, &area, NOTHING_YET, theme.faint);
    }
    for (Colour colour = theme.text; end > 0 && area.h >= LINE_HEIGHT; colour = theme.muted) {
        const int first = combat_start(desk, end);
        for (int i = first; i < end && area.h >= LINE_HEIGHT; i++) {
            form_note(ui, &area, desk_log_entry(desk, i)->text, colour);
        }
        rect_cut_top(&area, GAP_SMALL, 0);
        end = first;
    }
}

static void show_entry(Ui *ui, Rect *area, const LogEntry *entry) {
    if (entry->title) {
        ui_paragraph(ui, area, entry->title, (TextStyle){.font = FONT_STRONG, .wrap = true}, 2);
    }
    if (entry->working) {
        form_note(ui, area, entry->working, theme.muted);
    }
    ui_paragraph(ui, area, entry->text, (TextStyle){.wrap = true}, 2);
}

void desk_log_dialog(const Desk *desk, Ui *ui, Scroll *scroll, bool *open) {
    Rect inside = ui_dialog_begin(ui, "Log, newest first", 680, 560, open);
    Rect buttons = rect_cut_bottom(&inside, CONTROL_HEIGHT, GAP_LARGE);
    const int length = desk->now.log_length;
    const Button copy = {.kind = BUTTON_PRIMARY,
                         .glyph = GLYPH_COPY,
                         .key = KEY_CTRL | 'c',
                         .disabled = length == 0};
    if (ui_button_right(ui, &buttons, "Copy the log", copy)) {
        ui_clipboard_set(for_this_pass(ui, desk_log_text(desk)));
        ui_toast(ui, TONE_GOOD, "The log is on the clipboard, oldest first.");
    }

    Rect area = ui_scroll_begin(ui, scroll, inside);
    int end = length;
    while (end > MAX(0, length - ENTRIES_SHOWN)) {
        const int first = combat_start(desk, end);
        for (int i = first; i < end; i++) {
            show_entry(ui, &area, desk_log_entry(desk, i));
        }
        rect_cut_top(&area, GAP_LARGE - GAP_SMALL, 0);
        end = first;
    }
    if (length == 0 || end > 0) {
        form_note(ui, &area, end > 0 ? "Copy the log to see the earlier entries." : NOTHING_YET,
                  theme.muted);
    }
    ui_scroll_end(ui, scroll, area.y);
    ui_dialog_end(ui);
}

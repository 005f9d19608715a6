// The log of combats, newest first.
#include "screens/tables/view.h"

enum { ENTRIES_SHOWN = 100 };

static const char NOTHING_YET[] = "Each result is written here.";

// The entry with a title that the one before `end` goes on from.
static int combat_start(const Tables *tables, int end) {
    int first = end - 1;
    while (first > 0 && !tables_log_entry(tables, first)->title) {
        first--;
    }
    return first;
}

void show_latest_log(const TablesView *view, Ui *ui, Rect area) {
    const Tables *tables = &view->tables;
    const bool unseen =
        dice_are_tumbling(view, ui) && tables->now.thrown[view->system].entry != NO_ENTRY;
    int end = tables->now.log_length - unseen;
    ui_label(ui, &area, "Latest in the log", TEXT_CAPTION, GAP_SMALL);
    if (end <= 0) {
        ui_paragraph(ui, &area, NOTHING_YET, inked(TEXT_SMALL, theme.faint), 0);
    }
    for (TextStyle style = TEXT_SMALL; end > 0 && area.h >= LINE_HEIGHT; style = TEXT_NOTE) {
        const int first = combat_start(tables, end);
        for (int i = first; i < end && area.h >= LINE_HEIGHT; i++) {
            ui_paragraph(ui, &area, tables_log_entry(tables, i)->text, style,
                         i + 1 < end ? GAP_SMALL : GAP);
        }
        end = first;
    }
}

static void show_entry(Ui *ui, Rect *area, const LogEntry *entry, double gap) {
    if (entry->title) {
        ui_paragraph(ui, area, entry->title, TEXT_STRONG, 2);
    }
    if (entry->working) {
        ui_paragraph(ui, area, entry->working, TEXT_NOTE, GAP_SMALL);
    }
    ui_paragraph(ui, area, entry->text, TEXT_BODY, gap);
}

void show_log_dialog(TablesView *view, Ui *ui) {
    const Tables *tables = &view->tables;
    const int length = tables->now.log_length;
    Rect inside = ui_dialog_begin(ui, "Log, newest first", 680, 560, &view->log_open);
    Rect buttons = rect_cut_bottom(&inside, CONTROL_HEIGHT, GAP_LARGE);
    const Button copy = {BUTTON_PRIMARY, .key = KEY_CTRL | 'c', .glyph = GLYPH_COPY,
                         .disabled = length == 0};
    if (ui_button_right(ui, &buttons, "Copy the log", copy)) {
        ui_clipboard_set(ui_take(ui, tables_log_text(tables)));
        ui_toast(ui, TONE_GOOD, "The log is on the clipboard, oldest first.");
    }

    Rect area = ui_scroll_begin(ui, &view->log, inside);
    int end = length;
    while (end > MAX(0, length - ENTRIES_SHOWN)) {
        const int first = combat_start(tables, end);
        for (int i = first; i < end; i++) {
            show_entry(ui, &area, tables_log_entry(tables, i), i + 1 < end ? 2 : GAP_LARGE);
        }
        end = first;
    }
    if (length == 0 || end > 0) {
        ui_paragraph(ui, &area, end > 0 ? "Copy the log to see the earlier entries." : NOTHING_YET,
                     TEXT_NOTE, 0);
    }
    ui_scroll_end(ui, &view->log, area.y);
    ui_dialog_end(ui);
}

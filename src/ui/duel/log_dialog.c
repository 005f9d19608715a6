// The battle in words, as far as it has been shown.
#include "ui/duel/pages.h"

#include <string.h>

// Each entry is a heading, then indented lines.
static GPtrArray *log_entries(const Page *page) {
    const DuelView *view = page->view;
    const Duel *duel = &view->record.duel;
    GPtrArray *entries = g_ptr_array_new_with_free_func(g_free);
    g_autofree char *a = narrate_stack(page->pieces.deck, &duel->committed[SIDE_A]);
    g_autofree char *b = narrate_stack(page->pieces.deck, &duel->committed[SIDE_B]);
    g_ptr_array_add(entries,
                    g_strdup_printf("Stacks\n  %s: %s.\n  %s: %s.", page->narrator.names[SIDE_A], a,
                                    page->narrator.names[SIDE_B], b));
    for (int round = 0; round < playback_rounds_shown(&view->playback); round++) {
        const RoundReport report = record_report(&view->record, round);
        g_ptr_array_add(entries, narrate_round(&page->narrator, &report));
    }
    if (view->playback.beat == BEAT_RESULT) {
        g_autofree char *outcome = narrate_outcome(&page->narrator, duel->position.outcome);
        g_ptr_array_add(entries, g_strdup_printf("Result\n  %s.", outcome));
    }
    return entries;
}

static void draw_entry(Ui *ui, Rect *area, const char *entry) {
    g_auto(GStrv) lines = g_strsplit(entry, "\n", -1);
    ui_text(ui, (Rect){area->x, area->y, 80, LINE_HEIGHT - 2}, lines[0],
            (TextStyle){.font = FONT_STRONG, .colour = theme.accent});
    Rect body = *area;
    rect_cut_left(&body, 80, GAP);
    for (char **line = lines + 1; *line != NULL; line++) {
        ui_paragraph(ui, &body, g_strchug(*line), (TextStyle){0}, 3);
    }
    rect_cut_top(area, body.y - area->y, 0);
    ui_divider(ui, rect_cut_top(area, 16, 0));
}

void log_dialog(Page *page) {
    Ui *ui = page->ui;
    DuelView *view = page->view;
    if (!view->log_open) {
        return;
    }
    g_autoptr(GPtrArray) entries = log_entries(page);
    Rect area = ui_dialog_begin(ui, "Battle log", 720, 640, &view->log_open);
    Rect buttons = rect_cut_bottom(&area, CONTROL_HEIGHT, 12);
    Rect content = ui_scroll_begin(ui, &view->log_scroll, area);
    for (guint i = 0; i < entries->len; i++) {
        draw_entry(ui, &content, g_ptr_array_index(entries, i));
    }
    ui_scroll_end(ui, &view->log_scroll, content.y);
    if (ui_button_right(ui, &buttons, "Done", (Button){.kind = BUTTON_PRIMARY, .key = 'l'})) {
        view->log_open = false;
    }
    if (ui_button_right(ui, &buttons, "Copy",
                        (Button){.glyph = GLYPH_COPY, .key = KEY_CTRL | 'c'})) {
        g_ptr_array_add(entries, NULL);
        g_autofree char *text = g_strjoinv("\n", (char **)entries->pdata);
        ui_clipboard_set(text);
        ui_toast(ui, TONE_GOOD, "The log is on the clipboard.");
    }
    ui_dialog_end(ui);
}

// The battle in words, as far as it has been shown.
#include "screens/duel/pages.h"

// With the choices that followed it, once the fight has gone past them.
static char *round_entry(const DuelPage *page, int round) {
    const Playback *playback = page->playback;
    const RoundReport report = record_report(page->record, round);
    g_autofree char *dice = narrate_round(&page->narrator, &report);
    GString *text = g_string_new(dice);
    int shown = playback->round > round ? record_regrouping_count(page->record, round + 1) : 0;
    if (playback->round == round + 1 && playback->stage == FIGHT_REGROUP) {
        shown = playback->regroupings;
    }
    for (int i = 0; i < shown; i++) {
        const Regrouping choice = record_regrouping(page->record, round + 1, i);
        g_autofree char *line = narrate_regroup(&page->narrator, choice.side, choice.card);
        g_string_append_printf(text, "\n  %s", line);
    }
    return g_string_free(text, FALSE);
}

// Each entry is a heading, then indented lines.
static GPtrArray *log_entries(const DuelPage *page) {
    const Duel *duel = page->duel;
    GPtrArray *entries = g_ptr_array_new_with_free_func(g_free);
    g_autofree char *a = narrate_stack(page->pieces.deck, &duel->committed[SIDE_A]);
    g_autofree char *b = narrate_stack(page->pieces.deck, &duel->committed[SIDE_B]);
    g_ptr_array_add(entries,
                    g_strdup_printf("Stacks\n  %s: %s.\n  %s: %s.", page->narrator.names[SIDE_A], a,
                                    page->narrator.names[SIDE_B], b));
    for (int round = 0; round < playback_rounds_shown(page->playback); round++) {
        g_ptr_array_add(entries, round_entry(page, round));
    }
    if (page->playback->stage == FIGHT_RESULT) {
        g_autofree char *outcome = narrate_outcome(&page->narrator, duel->position.outcome);
        g_ptr_array_add(entries, g_strdup_printf("Result\n  %s.", outcome));
    }
    return entries;
}

// The roll that a round's `index`th line tells of, or NULL. narrate_round gives the ambush a line
// before them, and then lists side A's dice and side B's.
static const Roll *roll_on_line(const RoundReport *report, int index, Side *side) {
    index -= report->ambusher != SIDE_NONE;
    for (*side = SIDE_A; *side < SIDE_COUNT && index >= 0; ++*side) {
        if (index < report->sides[*side].roll_count) {
            return &report->sides[*side].rolls[index];
        }
        index -= report->sides[*side].roll_count;
    }
    return NULL;
}

static void draw_roll(const DuelPage *page, Rect *area, const char *line, const Roll *roll,
                      Side side) {
    enum { FACE = 24 };
    const bool works = roll->verdict == VERDICT_WORKS;
    const TextStyle style = wrapped(works ? TEXT_BODY : TEXT_MUTED);
    const double words = ui_text_height(page->ui, line, style, area->w - FACE - 20);
    Rect row = rect_cut_top(area, MAX(FACE, words), 2);
    ui_box(page->ui, rect_cut_left(&row, 3, 7), 1, page->colours[side]);
    ui_fade_begin(page->ui, works ? 1 : 0.45);
    draw_die_face(&page->pieces, rect_cut_square(&row, FACE, 10), roll->die, roll->face,
                  POSE_AT_REST);
    ui_fade_end(page->ui);
    ui_text(page->ui, row, line, style);
}

// `report` is NULL unless the entry is a round's.
static void draw_entry(const DuelPage *page, Rect *area, const char *entry,
                       const RoundReport *report) {
    Ui *ui = page->ui;
    g_auto(GStrv) lines = g_strsplit(entry, "\n", -1);
    ui_text(ui, (Rect){area->x, area->y, 80, 24}, lines[0], inked(TEXT_STRONG, theme.accent));
    Rect body = *area;
    rect_cut_left(&body, 80, GAP);
    for (int i = 0; lines[i + 1] != NULL; i++) {
        const char *line = g_strchug(lines[i + 1]);
        Side side;
        const Roll *roll = report != NULL ? roll_on_line(report, i, &side) : NULL;
        if (roll != NULL) {
            draw_roll(page, &body, line, roll, side);
        } else {
            rect_cut_top(&body, 3, 0);
            ui_paragraph(ui, &body, line, TEXT_STRONG, 2);
        }
    }
    rect_cut_top(area, body.y - area->y, 0);
    ui_divider(ui, rect_cut_top(area, 16, 0));
}

void log_dialog(const DuelPage *page) {
    Ui *ui = page->ui;
    DuelView *view = page->view;
    g_autoptr(GPtrArray) entries = log_entries(page);
    Rect area = ui_dialog_begin(ui, "Battle log", 720, 640, &view->log_open);
    Rect buttons = rect_cut_bottom(&area, CONTROL_HEIGHT, 12);
    Rect content = ui_scroll_begin(ui, &view->log_scroll, area);
    for (int i = 0; i < (int)entries->len; i++) {
        const bool is_round = i >= 1 && i <= playback_rounds_shown(page->playback);
        const RoundReport report = is_round ? record_report(page->record, i - 1) : (RoundReport){0};
        draw_entry(page, &content, entries->pdata[i], is_round ? &report : NULL);
    }
    ui_scroll_end(ui, &view->log_scroll, content.y);
    if (ui_button_right(ui, &buttons, "Done", (Button){BUTTON_PRIMARY, .key = 'l'})) {
        view->log_open = false;
    }
    if (ui_button_right(ui, &buttons, "Copy",
                        (Button){.glyph = GLYPH_COPY, .key = KEY_CTRL | 'c'})) {
        g_ptr_array_add(entries, NULL);
        ui_clipboard_set(ui_take(ui, g_strjoinv("\n", (char **)entries->pdata)));
        ui_toast(ui, TONE_GOOD, "The log is on the clipboard.");
    }
    ui_dialog_end(ui);
}

#include "screens/print/flaw_list.h"

#include "base/job.h"
#include "paint/check.h"
#include "screens/app.h"
#include "widgets/widgets.h"

enum { ROW_PITCH = 62 };

typedef struct {
    const Plan *plan;
    GArray *flaws;
} Check;

struct FlawList {
    App *app;
    Job *job;
    Check *done; // NULL while checking
    Scroll scroll;
};

static void check_free(void *data) {
    Check *check = data;
    plan_unref(check->plan);
    g_clear_pointer(&check->flaws, g_array_unref);
    g_free(check);
}

static bool still_wanted(double fraction G_GNUC_UNUSED, void *run) {
    return !job_is_cancelled(run);
}

static void run_check(JobRun *run, void *task) {
    Check *check = task;
    check->flaws = plan_check(check->plan, still_wanted, run);
}

FlawList *flaw_list_new(App *app) {
    FlawList *list = g_new(FlawList, 1);
    *list = (FlawList){.app = app, .job = job_new(app_changes(app))};
    return list;
}

void flaw_list_free(FlawList *list) {
    job_free(list->job);
    g_clear_pointer(&list->done, check_free);
    g_free(list);
}

void flaw_list_check(FlawList *list, const Plan *plan) {
    g_clear_pointer(&list->done, check_free);
    Check *check = g_new(Check, 1);
    *check = (Check){.plan = plan_ref(plan)};
    job_start(list->job, run_check, check, check_free);
}

int flaw_list_count(FlawList *list) {
    if (list->done == NULL) {
        list->done = job_take(list->job);
    }
    return list->done != NULL ? (int)list->done->flaws->len : -1;
}

static const char *subject(const FlawList *list, const Flaw *flaw) {
    return flaw->card == CARD_NONE ? "The deck" : list->done->plan->deck.infos[flaw->card].name;
}

bool flaw_list_summary(FlawList *list, Ui *ui, Rect row) {
    const int count = flaw_list_count(list);
    const Rect sign = rect_centred(rect_cut_left(&row, 16, GAP), 16, 16);
    if (count <= 0) {
        ui_glyph(ui, sign, count == 0 ? GLYPH_CHECK : GLYPH_MORE,
                 count == 0 ? theme.good : theme.muted);
        ui_text(ui, row,
                count == 0 ? "All text fits, and every picture and letter will print well."
                           : "Checking the cards…",
                (TextStyle){.colour = theme.muted});
        return false;
    }
    const bool pressed = ui_button_right(
        ui, &row, count == 1 ? "1 problem" : ui_format(ui, "%d problems", count), (Button){0});
    const Flaw *first = &g_array_index(list->done->flaws, Flaw, 0);
    ui_glyph(ui, sign, GLYPH_WARNING, theme.warning);
    ui_text(ui, row, ui_format(ui, "%s: %s", subject(list, first), first->message),
            (TextStyle){.colour = theme.warning});
    return pressed;
}

// Returns true if the user leaves to mend the card.
static bool flaw_row(const FlawList *list, Ui *ui, Rect rect, int index) {
    const Flaw *flaw = &g_array_index(list->done->flaws, Flaw, index);
    bool leaving = false;
    ui_box(ui, rect, RADIUS, theme.sunken);
    rect = rect_inset(rect, 10, 3);
    if (flaw->card != CARD_NONE) {
        ui_scope_begin(ui, "flaw", index);
        const Rect button = rect_centred(rect_cut_right(&rect, 64, GAP), 64, CONTROL_HEIGHT);
        leaving = ui_button(ui, button, "Edit", (Button){0});
        ui_scope_end(ui);
    }
    if (leaving) {
        app_request(list->app, (Request){.kind = REQUEST_EDIT_CARD, .card = flaw->card});
    }
    rect_cut_top(&rect, 2, 0);
    ui_text(ui, rect_cut_top(&rect, LINE_HEIGHT, 0), subject(list, flaw),
            (TextStyle){.font = FONT_STRONG});
    ui_text(ui, rect, flaw->message,
            (TextStyle){.font = FONT_SMALL, .colour = theme.muted, .wrap = true, .middle = true});
    return leaving;
}

bool flaw_list_dialog(FlawList *list, Ui *ui, bool *open) {
    const int count = flaw_list_count(list);
    *open = *open && count > 0;
    if (!*open) {
        return false;
    }
    Rect area =
        ui_dialog_begin(ui, "What would print badly", 700, 140 + MIN(count, 7) * ROW_PITCH, open);
    Rect buttons = rect_cut_bottom(&area, BUTTON_HEIGHT, GAP_LARGE);
    const Rect rows = ui_scroll_begin(ui, &list->scroll, area);
    const RowRange visible = ui_visible_rows(ui, rows.y, ROW_PITCH, count);
    bool closing = false;
    for (int i = visible.first; i < visible.end; i++) {
        closing |=
            flaw_row(list, ui, (Rect){rows.x, rows.y + i * ROW_PITCH, rows.w, ROW_PITCH - 4}, i);
    }
    ui_scroll_end(ui, &list->scroll, rows.y + count * ROW_PITCH - 4);
    const bool anyway = ui_button_right(ui, &buttons, "Export anyway…",
                                        (Button){.kind = BUTTON_PRIMARY, .autofocus = true});
    closing |= ui_button_right(ui, &buttons, "Close", (Button){0});
    ui_dialog_end(ui);
    *open = *open && !closing && !anyway;
    return anyway;
}

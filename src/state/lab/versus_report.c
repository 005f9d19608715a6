#include "state/lab/versus_report.h"

enum { FIRST_FIGURE_DEALS = 16 };

typedef struct {
    const Deck *deck;
    const Deck *earlier; // if that is the version to measure
    VersusOptions options;
    Versus *versus;
} Task;

static void task_free(gpointer data) {
    Task *task = data;
    deck_unref(task->deck);
    deck_unref(task->earlier);
    versus_free(task->versus);
    g_free(task);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Task, task_free)

static void measure(JobRun *run, void *data) {
    Task *task = data;
    task->versus = task->earlier != NULL ? deck_versus_earlier(task->deck, task->earlier,
                                                               task->options, job_work(run))
                                         : deck_versus(task->deck, task->options, job_work(run));
}

static void start(VersusReport *report, const Deck *earlier, int deals) {
    Task *task = g_new(Task, 1);
    *task = (Task){deck_ref(report->deck), .options = report->options};
    task->options.deals = deals;
    deck_replace(&task->earlier, earlier);
    job_start(report->job, measure, task, task_free);
}

static void forget_figures(VersusReport *report) {
    g_clear_pointer(&report->versus, versus_free);
    g_clear_pointer(&report->before, versus_free);
    for (Side side = SIDE_A; side < SIDE_COUNT; side++) {
        g_clear_pointer(&report->cards[side], g_array_unref);
        g_clear_pointer(&report->symbols[side], g_array_unref);
    }
}

void versus_report_clear(VersusReport *report) {
    job_free(report->job);
    forget_figures(report);
    deck_unref(report->deck);
    deck_unref(report->earlier);
}

static void take(VersusReport *report, Task *done) {
    if (done->earlier != NULL) {
        report->before = done->earlier == report->earlier ? g_steal_pointer(&done->versus) : NULL;
        return;
    }
    report->is_final = report->versus != NULL;
    forget_figures(report);
    report->versus = g_steal_pointer(&done->versus);
    for (Side side = SIDE_A; side < SIDE_COUNT; side++) {
        report->cards[side] = versus_cards(report->deck, report->versus, side);
        report->symbols[side] = versus_symbols(report->deck, report->versus, side);
    }
}

static void start_next(VersusReport *report) {
    if (report->versus == NULL) {
        start(report, NULL, FIRST_FIGURE_DEALS);
    } else if (!report->is_final) {
        start(report, NULL, 0);
    } else if (report->earlier != NULL && report->before == NULL) {
        start(report, report->earlier, report->versus->deals);
    }
}

bool versus_report_update(VersusReport *report, const Deck *deck, const Deck *earlier,
                          VersusOptions options) {
    if (report->deck != deck || report->options.stack_limit != options.stack_limit ||
        report->options.hand_size != options.hand_size) {
        job_cancel(report->job);
        forget_figures(report);
        deck_replace(&report->deck, deck);
        report->options = options;
        report->stopped = report->is_final = false;
    }
    if (report->earlier != earlier) {
        deck_replace(&report->earlier, earlier);
        g_clear_pointer(&report->before, versus_free);
        report->stopped = false;
    }
    g_autoptr(Task) done = job_take(report->job);
    if (done != NULL && done->versus == NULL) {
        report->stopped = true;
        return false;
    }
    if (done != NULL) {
        take(report, done);
    }
    if (!report->stopped && !job_is_running(report->job)) {
        start_next(report);
    }
    return true;
}

void versus_report_stop(VersusReport *report) {
    job_cancel(report->job);
    report->stopped = true;
}

int versus_report_more_deals(const VersusReport *report) {
    return MIN(4 * report->versus->deals, VERSUS_DEALS_MAX);
}

void versus_report_deal_more(VersusReport *report) {
    report->stopped = false;
    start(report, NULL, versus_report_more_deals(report));
}

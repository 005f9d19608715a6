#include "state/lab/balance_report.h"

typedef struct {
    const Deck *deck;
    BalanceOptions options;
    Balance *balance;
} Task;

static void task_free(gpointer data) {
    Task *task = data;
    deck_unref(task->deck);
    balance_free(task->balance);
    g_free(task);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Task, task_free)

static void measure(JobRun *run, void *data) {
    Task *task = data;
    task->balance = deck_balance(task->deck, task->options, job_work(run));
}

static void forget(BalanceReport *report) {
    job_cancel(report->job);
    g_clear_pointer(&report->deck, deck_unref);
    g_clear_pointer(&report->balance, balance_free);
    g_clear_pointer(&report->ranking, g_free);
    report->stopped = false;
    report->chosen = CARD_NONE;
}

void balance_report_clear(BalanceReport *report) {
    forget(report);
    job_free(report->job);
}

bool balance_report_update(BalanceReport *report, const Deck *deck, int limit) {
    if (report->deck != deck || report->limit != limit) {
        forget(report);
        report->deck = deck_ref(deck);
        report->limit = limit;
    }
    g_autoptr(Task) done = job_take(report->job);
    if (done != NULL && done->balance == NULL) {
        report->stopped = true;
        return false;
    }
    if (done != NULL) {
        balance_free(report->balance);
        report->balance = g_steal_pointer(&done->balance);
        balance_report_rank(report, report->rank_by);
    }
    return true;
}

void balance_report_measure(BalanceReport *report) {
    const int samples = report->balance != NULL ? balance_report_more_samples(report) : 0;
    Task *task = g_new(Task, 1);
    *task = (Task){deck_ref(report->deck),
                   .options = {.stack_limit = report->limit, .samples = samples}};
    report->stopped = false;
    job_start(report->job, measure, task, task_free);
}

void balance_report_stop(BalanceReport *report) {
    job_cancel(report->job);
    report->stopped = true;
}

void balance_report_rank(BalanceReport *report, RankBy by) {
    g_free(report->ranking);
    report->rank_by = by;
    report->ranking = balance_ranking(report->deck, report->balance, by);
    report->chosen = report->chosen == CARD_NONE ? report->ranking[0] : report->chosen;
}

int balance_report_more_samples(const BalanceReport *report) {
    return MIN(4 * report->balance->samples, BALANCE_SAMPLES_MAX);
}

double balance_report_top_strength(const BalanceReport *report) {
    double top = 0.01;
    for (int card = 0; card < report->balance->card_count; card++) {
        const Estimate *overall = &report->balance->cards[card].strength.overall;
        top = MAX(top, overall->mean + overall->error);
    }
    return top;
}

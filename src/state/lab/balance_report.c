#include "state/lab/balance_report.h"

#include <math.h>

typedef struct {
    const Deck *deck;
    const Deck *earlier; // if that is the version to measure
    BalanceOptions options;
    Balance *balance;
} Task;

static void task_free(gpointer data) {
    Task *task = data;
    deck_unref(task->deck);
    deck_unref(task->earlier);
    balance_free(task->balance);
    g_free(task);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Task, task_free)

static void measure(JobRun *run, void *data) {
    Task *task = data;
    task->balance = task->earlier != NULL ? deck_balance_earlier(task->deck, task->earlier,
                                                                 task->options, job_work(run))
                                          : deck_balance(task->deck, task->options, job_work(run));
}

static void start(BalanceReport *report, const Deck *earlier, int samples) {
    Task *task = g_new(Task, 1);
    *task = (Task){deck_ref(report->deck),
                   .options = {.stack_limit = report->limit, .samples = samples}};
    deck_replace(&task->earlier, earlier);
    report->stopped = false;
    job_start(report->job, measure, task, task_free);
}

static void forget(BalanceReport *report) {
    job_cancel(report->job);
    g_clear_pointer(&report->deck, deck_unref);
    g_clear_pointer(&report->balance, balance_free);
    g_clear_pointer(&report->earlier, deck_unref);
    g_clear_pointer(&report->before, balance_free);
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
    if (done == NULL) {
        return true;
    }
    if (done->earlier == NULL) {
        g_clear_pointer(&report->before, balance_free);
        balance_free(report->balance);
        report->balance = g_steal_pointer(&done->balance);
    } else if (done->earlier == report->earlier) {
        report->before = g_steal_pointer(&done->balance);
    }
    balance_report_rank(report, report->rank_by, report->ranks_by_change);
    return true;
}

void balance_report_measure(BalanceReport *report) {
    start(report, NULL, report->balance != NULL ? balance_report_more_samples(report) : 0);
}

void balance_report_stop(BalanceReport *report) {
    job_cancel(report->job);
    report->stopped = true;
}

void balance_report_compare(BalanceReport *report, const Deck *earlier) {
    if (report->earlier != earlier) {
        deck_replace(&report->earlier, earlier);
        g_clear_pointer(&report->before, balance_free);
        report->stopped = false;
        balance_report_rank(report, report->rank_by, report->ranks_by_change);
    }
    if (earlier != NULL && report->before == NULL && !report->stopped &&
        !job_is_running(report->job)) {
        start(report, earlier, report->balance->samples);
    }
}

double balance_report_change(const BalanceReport *report, CardId card) {
    return report->balance->cards[card].strength.overall.mean -
           report->before->cards[card].strength.overall.mean;
}

static gint greater_change_first(gconstpointer left, gconstpointer right, gpointer report) {
    const double a = fabs(balance_report_change(report, *(const CardId *)left));
    const double b = fabs(balance_report_change(report, *(const CardId *)right));
    return (a < b) - (a > b);
}

void balance_report_rank(BalanceReport *report, RankBy by, bool by_change) {
    g_free(report->ranking);
    report->rank_by = by;
    report->ranking = balance_ranking(report->deck, report->balance, by);
    report->ranks_by_change = by_change;
    if (by_change && report->before != NULL) {
        g_qsort_with_data(report->ranking, report->balance->card_count, sizeof(CardId),
                          greater_change_first, report);
    }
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

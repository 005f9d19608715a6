#include "screens/cards/effect.h"

#include "base/job.h"
#include "base/text.h"

#include <math.h>

enum { PEERS_MAX_CARDS = 80 };

typedef struct {
    Appraisal appraisal;
    Symbol symbol; // switched on or off first; or SYMBOL_NONE
    CardSide side;
    bool done;
} ReportTask;

typedef struct {
    const Deck *deck;
    double *strengths; // for each card
} PeersTask;

struct Effect {
    Job *report_job, *forecast_job, *peers_job;
    const Deck *deck; // what is wanted
    CardId card;
    ReportTask *latest;
    bool is_current;
    bool card_was_chosen; // since the latest report
    bool has_change;
    EffectChange change;
    Symbol forecast_symbol;
    CardSide forecast_side;
    ReportTask *forecast;
    PeersTask *peers;
    bool peers_are_due;
};

static void report_task_free(gpointer data) {
    ReportTask *task = data;
    deck_unref(task->appraisal.deck);
    g_free(task);
}

static void peers_task_free(gpointer data) {
    PeersTask *task = data;
    deck_unref(task->deck);
    g_free(task->strengths);
    g_free(task);
}

typedef struct {
    Work work;
    JobRun *run;
} JobProgress;

static bool is_wanted(Work *work, double fraction G_GNUC_UNUSED) {
    return !job_is_cancelled(((JobProgress *)work)->run);
}

// No bar shows this work, so its progress need not wake the window.
static JobProgress quiet_progress_of(JobRun *run) {
    return (JobProgress){.work = {.progress = is_wanted}, .run = run};
}

static void make_report(JobRun *run, void *data) {
    ReportTask *task = data;
    const Deck *deck = task->appraisal.deck;
    Rules rules = deck->rules;
    g_autofree Card *cards = g_memdup2(rules.cards, rules.card_count * sizeof(Card));
    g_autofree int *counts = deck_counts(deck);
    if (task->symbol != SYMBOL_NONE) {
        Card *card = &cards[task->appraisal.card];
        *(task->side == CARD_FRONT ? &card->front : &card->back) ^= SYMBOL_BIT(task->symbol);
    }
    rules.cards = cards;
    // Were the enemy dealt it too, improving the card could lower its strength.
    counts[task->appraisal.card] = 0;
    JobProgress progress = quiet_progress_of(run);
    task->done = card_report(&(Supply){&rules, counts, deck->stack_limit}, task->appraisal.card,
                             &progress.work, &task->appraisal.report) == WORK_DONE;
}

static void measure_peers(JobRun *run, void *data) {
    PeersTask *task = data;
    task->strengths = g_new0(double, task->deck->rules.card_count);
    for (int id = 0; id < task->deck->rules.card_count && !job_is_cancelled(run); id++) {
        ReportTask one = {.appraisal = {.deck = task->deck, .card = (CardId)id},
                          .symbol = SYMBOL_NONE};
        make_report(run, &one);
        task->strengths[id] = one.appraisal.report.strength.overall.mean;
    }
}

static void start_report(const Effect *effect, Job *job, Symbol symbol, CardSide side) {
    ReportTask *task = g_new0(ReportTask, 1);
    task->appraisal = (Appraisal){.deck = deck_ref(effect->deck), .card = effect->card};
    task->symbol = symbol;
    task->side = side;
    job_start(job, make_report, task, report_task_free);
}

Effect *effect_new(App *app) {
    Effect *effect = g_new0(Effect, 1);
    effect->report_job = job_new(app_changes(app));
    effect->forecast_job = job_new(app_changes(app));
    effect->peers_job = job_new(app_changes(app));
    return effect;
}

void effect_forget(Effect *effect) {
    job_cancel(effect->report_job);
    job_cancel(effect->forecast_job);
    job_cancel(effect->peers_job);
    g_clear_pointer(&effect->deck, deck_unref);
    g_clear_pointer(&effect->latest, report_task_free);
    g_clear_pointer(&effect->forecast, report_task_free);
    g_clear_pointer(&effect->peers, peers_task_free);
    effect->is_current = effect->has_change = false;
}

void effect_free(Effect *effect) {
    effect_forget(effect);
    job_free(effect->report_job);
    job_free(effect->forecast_job);
    job_free(effect->peers_job);
    g_free(effect);
}

static EffectChange change_between(const ReportTask *from, const ReportTask *to) {
    const CardReport *before = &from->appraisal.report;
    const CardReport *after = &to->appraisal.report;
    return (EffectChange){after->strength.overall.mean - before->strength.overall.mean,
                          after->duel_score - before->duel_score};
}

// With other hands, a change of strength would be partly chance.
static bool deal_alike(const Deck *a, const Deck *b) {
    bool alike = a->rules.card_count == b->rules.card_count && a->stack_limit == b->stack_limit;
    for (int id = 0; alike && id < a->rules.card_count; id++) {
        alike = a->infos[id].count == b->infos[id].count;
    }
    return alike;
}

static void take_results(Effect *effect) {
    ReportTask *report = job_take(effect->report_job);
    if (report != NULL && report->done) {
        const Appraisal *old = effect->latest != NULL ? &effect->latest->appraisal : NULL;
        effect->has_change = old != NULL && deal_alike(old->deck, effect->deck) &&
                             !deck_plays_alike(old->deck, effect->deck) && !effect->card_was_chosen;
        effect->card_was_chosen = false;
        if (effect->has_change) {
            effect->change = change_between(effect->latest, report);
        }
        g_clear_pointer(&effect->latest, report_task_free);
        effect->latest = g_steal_pointer(&report);
        effect->is_current = true;
    }
    g_clear_pointer(&report, report_task_free);
    PeersTask *peers = job_take(effect->peers_job);
    if (peers != NULL) {
        g_clear_pointer(&effect->peers, peers_task_free);
        effect->peers = peers;
    }
}

void effect_follow(Effect *effect, const Deck *deck, CardId card) {
    const bool same_rules =
        deck == effect->deck || (effect->deck && deck_plays_alike(deck, effect->deck));
    if (deck != effect->deck) {
        deck_unref(effect->deck);
        effect->deck = deck_ref(deck);
    }
    if (!same_rules) {
        job_cancel(effect->peers_job);
        effect->peers_are_due = deck->rules.card_count <= PEERS_MAX_CARDS;
    }
    if (!same_rules || card != effect->card) {
        effect->card_was_chosen |= card != effect->card;
        effect->card = card;
        effect->is_current = false;
        effect->forecast_symbol = SYMBOL_NONE;
        job_cancel(effect->forecast_job);
        start_report(effect, effect->report_job, SYMBOL_NONE, CARD_FRONT);
    }
    take_results(effect);
    // The card's own report has the processor first.
    if (effect->peers_are_due && effect->is_current) {
        effect->peers_are_due = false;
        PeersTask *task = g_new0(PeersTask, 1);
        task->deck = deck_ref(deck);
        job_start(effect->peers_job, measure_peers, task, peers_task_free);
    }
}

const Appraisal *effect_latest(const Effect *effect) {
    return effect->latest != NULL ? &effect->latest->appraisal : NULL;
}

bool effect_is_current(const Effect *effect) {
    return effect->is_current;
}

bool effect_last_change(const Effect *effect, EffectChange *change) {
    *change = effect->change;
    return effect->has_change;
}

const double *effect_peers(const Effect *effect) {
    const PeersTask *peers = effect->peers;
    return peers != NULL && peers->deck->rules.card_count == effect->deck->rules.card_count
               ? peers->strengths
               : NULL;
}

bool effect_forecast(Effect *effect, Symbol symbol, CardSide side, EffectChange *change) {
    if (!effect->is_current) {
        return false;
    }
    if (symbol != effect->forecast_symbol || side != effect->forecast_side) {
        effect->forecast_symbol = symbol;
        effect->forecast_side = side;
        g_clear_pointer(&effect->forecast, report_task_free);
        start_report(effect, effect->forecast_job, symbol, side);
    }
    if (effect->forecast == NULL) {
        effect->forecast = job_take(effect->forecast_job);
    }
    if (effect->forecast == NULL || !effect->forecast->done) {
        return false;
    }
    *change = change_between(effect->latest, effect->forecast);
    return true;
}

const char *effect_points(Ui *ui, double score) {
    g_autofree char *digits = text_from_decimals(fabs(score) * 100, 1);
    return ui_format(ui, "%s%s", g_str_equal(digits, "0.0") ? "" : score > 0 ? "+" : "−", digits);
}

#include "state/cards/effect.h"

#include "model/deck_balance.h"
#include "model/deck_supplies.h"

#include <math.h>

enum { RANKING_MAX_CARDS = 80 };

typedef struct {
    EffectReport result;
    Symbol symbol; // switched on or off first; or SYMBOL_NONE
    CardSide side;
    double first_strength; // from the report's own few hands
    // If the task is to rank the cards.
    Balance *balance;
    double *strengths;
    bool done;
} Task;

typedef struct {
    Job *job;
    Task *finished; // the last to do so, or NULL
} Worker;

struct Effect {
    Worker report, forecast, ranking;
    const Deck *deck; // what is wanted
    CardId card;
    bool is_current;
    bool card_was_chosen; // since the latest report
    bool ranking_is_due;
    bool strengths_asked;  // since the last effect_follow
    double settled_before; // the card's settled strength before the latest edit, or NAN
    Symbol forecast_symbol;
    CardSide forecast_side;
};

static void task_free(gpointer data) {
    Task *task = data;
    deck_unref(task->result.deck);
    balance_free(task->balance);
    g_free(task->strengths);
    g_free(task);
}

// No bar shows this work, so unlike job_work it does not wake the window as it goes.
typedef struct {
    Work work;
    JobRun *run;
} QuietWork;

static bool is_wanted(Work *work, double fraction G_GNUC_UNUSED) {
    return !job_is_cancelled(((QuietWork *)work)->run);
}

static void make_report(JobRun *run, void *data) {
    Task *task = data;
    EffectReport *result = &task->result;
    g_autoptr(DeckSupplies) supplies = deck_supplies_new(result->deck, result->deck->stack_limit);
    if (task->symbol != SYMBOL_NONE) {
        Card *card = &supplies->cards[result->card];
        *(task->side == CARD_FRONT ? &card->front : &card->back) ^= SYMBOL_BIT(task->symbol);
    }
    QuietWork quiet = {{.progress = is_wanted}, run};
    task->done = card_report_in_pair(&supplies->pair, result->card, &quiet.work, &result->report) ==
                 WORK_DONE;
    task->first_strength = result->report.strength.overall.mean;
}

static void measure_every_card(JobRun *run, void *data) {
    Task *task = data;
    const Deck *deck = task->result.deck;
    QuietWork quiet = {{.progress = is_wanted}, run};
    task->balance =
        deck_balance(deck, (BalanceOptions){.stack_limit = deck->stack_limit}, &quiet.work);
    task->done = task->balance != NULL;
    task->strengths = g_new0(double, deck->rules.card_count);
    for (int id = 0; task->done && id < task->balance->card_count; id++) {
        task->strengths[id] = task->balance->cards[id].strength.overall.mean;
    }
}

static void start(const Effect *effect, Job *job, JobWork work, Symbol symbol) {
    Task *task = g_new(Task, 1);
    *task = (Task){.result = {.deck = deck_ref(effect->deck), .card = effect->card},
                   .symbol = symbol,
                   .side = effect->forecast_side};
    job_start(job, work, task, task_free);
}

// True if there is a new result, which then replaces the last.
static bool collect(Worker *worker) {
    Task *task = job_take(worker->job);
    if (task == NULL || !task->done) {
        g_clear_pointer(&task, task_free);
        return false;
    }
    g_clear_pointer(&worker->finished, task_free);
    worker->finished = task;
    return true;
}

static void reset(Worker *worker) {
    job_cancel(worker->job);
    g_clear_pointer(&worker->finished, task_free);
}

Effect *effect_new(ChangeFlag *changes) {
    Effect *effect = g_new0(Effect, 1);
    effect->report.job = job_new(changes);
    effect->forecast.job = job_new(changes);
    effect->ranking.job = job_new(changes);
    return effect;
}

void effect_forget(Effect *effect) {
    reset(&effect->report);
    reset(&effect->forecast);
    reset(&effect->ranking);
    g_clear_pointer(&effect->deck, deck_unref);
    effect->is_current = false;
}

void effect_free(Effect *effect) {
    effect_forget(effect);
    job_free(effect->report.job);
    job_free(effect->forecast.job);
    job_free(effect->ranking.job);
    g_free(effect);
}

static EffectChange change_between(const Task *before, const Task *after) {
    return (EffectChange){after->first_strength - before->first_strength,
                          after->result.report.duel_score - before->result.report.duel_score};
}

// With other hands, a change of strength would be partly chance.
static bool deal_alike(const Deck *a, const Deck *b) {
    bool alike = a->rules.card_count == b->rules.card_count && a->stack_limit == b->stack_limit &&
                 deck_side_start(a, SIDE_B) == deck_side_start(b, SIDE_B) &&
                 (a->rival == NULL || deck_plays_alike(a->rival, b->rival));
    for (int id = 0; alike && id < a->rules.card_count; id++) {
        alike = a->infos[id].count == b->infos[id].count;
    }
    return alike;
}

static void collect_report(Effect *effect) {
    Task *old = g_steal_pointer(&effect->report.finished);
    if (!collect(&effect->report)) {
        effect->report.finished = old;
        return;
    }
    EffectReport *latest = &effect->report.finished->result;
    latest->has_change = old != NULL && !effect->card_was_chosen &&
                         deal_alike(old->result.deck, effect->deck) &&
                         !deck_plays_alike(old->result.deck, effect->deck);
    if (latest->has_change) {
        latest->change = change_between(old, effect->report.finished);
        effect->settled_before =
            old->result.is_settled ? old->result.report.strength.overall.mean : NAN;
    }
    effect->card_was_chosen = false;
    effect->is_current = true;
    g_clear_pointer(&old, task_free);
}

// The first estimate gives way to the very figure that the Lab shows.
static void settle_strength(Effect *effect) {
    const Task *all = effect->ranking.finished;
    EffectReport *latest = effect->is_current ? &effect->report.finished->result : NULL;
    if (latest == NULL || latest->is_settled || all == NULL ||
        !deck_plays_alike(all->result.deck, effect->deck)) {
        return;
    }
    latest->is_settled = true;
    latest->report.strength = all->balance->cards[latest->card].strength;
    if (latest->has_change && !isnan(effect->settled_before)) {
        latest->change.strength = latest->report.strength.overall.mean - effect->settled_before;
    }
}

// Of decks that play alike.
static bool cost_alike(const Deck *a, const Deck *b) {
    bool alike = true;
    for (int id = 0; alike && a != b && id < a->rules.card_count; id++) {
        alike = a->infos[id].cost == b->infos[id].cost &&
                a->infos[id].has_cost == b->infos[id].has_cost;
    }
    return alike;
}

void effect_follow(Effect *effect, const Deck *deck, CardId card) {
    const bool same_rules =
        deck == effect->deck || (effect->deck && deck_plays_alike(deck, effect->deck));
    const bool same_costs = same_rules && cost_alike(deck, effect->deck);
    deck_replace(&effect->deck, deck);
    if (!same_costs) {
        job_cancel(effect->ranking.job);
        effect->ranking_is_due = true;
    }
    if (!same_rules || card != effect->card) {
        effect->card_was_chosen |= card != effect->card;
        effect->card = card;
        effect->is_current = false;
        effect->forecast_symbol = SYMBOL_NONE;
        reset(&effect->forecast);
        start(effect, effect->report.job, make_report, SYMBOL_NONE);
    }
    collect_report(effect);
    collect(&effect->ranking);
    settle_strength(effect);
    const bool wanted =
        deck_side_count(deck, SIDE_A) <= RANKING_MAX_CARDS || effect->strengths_asked;
    effect->strengths_asked = false;
    if (!wanted && job_is_running(effect->ranking.job)) {
        job_cancel(effect->ranking.job);
        effect->ranking_is_due = true;
    }
    // The card's own report has the processor first.
    if (wanted && effect->ranking_is_due && effect->is_current) {
        effect->ranking_is_due = false;
        start(effect, effect->ranking.job, measure_every_card, SYMBOL_NONE);
    }
}

const EffectReport *effect_latest(const Effect *effect) {
    return effect->report.finished != NULL ? &effect->report.finished->result : NULL;
}

bool effect_is_current(const Effect *effect) {
    return effect->is_current;
}

EffectRanking effect_ranking(const Effect *effect) {
    const Task *all = effect->ranking.finished;
    const int count = deck_side_count(effect->deck, SIDE_A);
    if (all == NULL || all->balance->card_count != count || count > RANKING_MAX_CARDS) {
        return (EffectRanking){0};
    }
    // The card's own report may be newer than the others.
    const EffectReport *latest = effect_latest(effect);
    const double own = latest->report.strength.overall.mean;
    EffectRanking ranking = {all->strengths, fmax(own, 0.01), own / count, 1, false};
    for (int id = 0; id < count; id++) {
        if (id != latest->card) {
            ranking.highest = fmax(ranking.highest, all->strengths[id]);
            ranking.average += all->strengths[id] / count;
            ranking.rank += all->strengths[id] > own;
            ranking.tied |= all->strengths[id] == own;
        }
    }
    return ranking;
}

const double *effect_strengths(Effect *effect, guint64 *serial) {
    const Task *all = effect->ranking.finished;
    const bool known =
        all != NULL && all->balance->card_count == deck_side_count(effect->deck, SIDE_A);
    effect->strengths_asked = true;
    *serial = known ? all->result.deck->serial : 0;
    return known ? all->strengths : NULL;
}

const Balance *effect_balance(Effect *effect) {
    const Task *all = effect->ranking.finished;
    effect->strengths_asked = true;
    return all != NULL && deck_plays_alike(all->result.deck, effect->deck) &&
                   cost_alike(all->result.deck, effect->deck)
               ? all->balance
               : NULL;
}

bool effect_forecast(Effect *effect, Symbol symbol, CardSide side, EffectChange *change) {
    if (!effect->is_current) {
        return false;
    }
    if (symbol != effect->forecast_symbol || side != effect->forecast_side) {
        effect->forecast_symbol = symbol;
        effect->forecast_side = side;
        reset(&effect->forecast);
        start(effect, effect->forecast.job, make_report, symbol);
    }
    collect(&effect->forecast);
    const Task *task = effect->forecast.finished;
    if (task != NULL) {
        *change = change_between(effect->report.finished, task);
    }
    return task != NULL;
}

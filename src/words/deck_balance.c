#include "words/deck_balance.h"

#include "base/parallel.h"
#include "base/text.h"
#include "formats/deck/deck_sources.h"
#include "model/deck_counts.h"

typedef struct {
    Work work;
    Work *caller;
} ThreadedWork;

static bool pass_progress(Work *work, double fraction) {
    return work_report(((ThreadedWork *)work)->caller, fraction);
}

Balance *deck_balance(const Deck *deck, BalanceOptions options, Work *work) {
    const int count = deck->rules.card_count;
    g_autofree int *counts = deck_counts(deck);
    g_autofree int *costs = g_new(int, count);
    for (int card = 0; card < count; card++) {
        costs[card] = deck->infos[card].has_cost ? deck->infos[card].cost : COST_NONE;
    }
    const BalanceSetup setup = {
        {&deck->rules, counts, options.stack_limit}, costs, options.samples, options.seed};
    ThreadedWork threaded = {{pass_progress, parallel_run_batch}, work};
    Balance *balance = NULL;
    balance_measure(&setup, &threaded.work, &balance);
    return balance;
}

static const struct {
    const char *key, *heading;
} kinds[FINDING_KIND_COUNT] = {
    [FINDING_OUTCLASSED] = {"outclassed", "Beaten in every respect"},
    [FINDING_TWIN] = {"twin", "The same card twice"},
    [FINDING_ALWAYS_TAKEN] = {"always_taken", "Always worth taking"},
    [FINDING_NEVER_TAKEN] = {"never_taken", "Hardly ever worth taking"},
    [FINDING_UNDERPRICED] = {"underpriced", "Too cheap"},
    [FINDING_OVERPRICED] = {"overpriced", "Too dear"},
    [FINDING_IDLE_SYMBOL] = {"idle_symbol", "Symbols that do nothing"},
    [FINDING_IDLE_ON_FRONT] = {"idle_on_front", "Symbols that do nothing on a front"},
    [FINDING_STALEMATE] = {"stalemate", "Pairs that stalemate"},
};

const char *finding_key(FindingKind kind) {
    return kinds[kind].key;
}

const char *finding_heading(FindingKind kind) {
    return kinds[kind].heading;
}

static char *idle_on_front_text(const Deck *deck, const Finding *finding) {
    const Dice *dice = &deck->rules.dice;
    return g_strdup_printf("%s does nothing on the front of %s: %s.",
                           deck->symbols[finding->symbol].label, deck->infos[finding->card].name,
                           symbols_have(dice->red | dice->blue, finding->symbol)
                               ? "it works only from a back"
                               : "it helps an attack that the card does not have");
}

static char *card_finding_text(const Deck *deck, const Balance *balance, const Finding *finding) {
    const CardInfo *info = &deck->infos[finding->card];
    const CardBalance *measured = &balance->cards[finding->card];
    const char *other = finding->other != CARD_NONE ? deck->infos[finding->other].name : "";
    switch (finding->kind) {
    case FINDING_OUTCLASSED:
        return g_strdup_printf(
            "%s beats %s in every respect%s.", other, info->name,
            info->has_cost && deck->infos[finding->other].has_cost ? ", and costs no more" : "");
    case FINDING_TWIN:
        return g_strdup_printf("%s plays exactly like %s.", info->name, other);
    case FINDING_ALWAYS_TAKEN:
    case FINDING_NEVER_TAKEN:
        return g_strdup_printf(
            "%s is worth a place in %d%% of hands%s.", info->name,
            (int)(100 * measured->strength.taken.mean + 0.5),
            deck->rules.cards[finding->card].stack_bonus > 0
                ? ", as a hero brings its own: only its count and cost hold it back"
                : "");
    case FINDING_UNDERPRICED:
    case FINDING_OVERPRICED:
        return g_strdup_printf("%s costs %d, but is as strong as a card that costs %d.", info->name,
                               info->cost, (int)(measured->fair_cost + 0.5));
    case FINDING_IDLE_ON_FRONT:
        return idle_on_front_text(deck, finding);
    default:
        return g_strdup_printf("%s against %s: neither can hurt the other without support.",
                               info->name, other);
    }
}

char *finding_text(const Deck *deck, const Balance *balance, const Finding *finding) {
    if (finding->kind == FINDING_IDLE_SYMBOL) {
        return g_strdup_printf("%s does nothing on any card that has it: it changes no roll that "
                               "this deck can make.",
                               deck->symbols[finding->symbol].label);
    }
    return card_finding_text(deck, balance, finding);
}

static void add_number(SheetRow *row, double value, int decimals) {
    g_autofree char *text = text_from_decimals(value, decimals);
    sheet_add_cell(row, text);
}

Sheet *balance_sheet(const Deck *deck, const Balance *balance) {
    static const char *const headings[] = {"name",
                                           "strength",
                                           "strength_error",
                                           "mainline",
                                           "mainline_error",
                                           "support",
                                           "support_error",
                                           "taken",
                                           "taken_error",
                                           "duel_score",
                                           "cost",
                                           "fair_cost",
                                           NULL};
    Sheet *sheet = sheet_new(headings);
    for (int card = 0; card < balance->card_count; card++) {
        const CardBalance *measured = &balance->cards[card];
        const Strength *strength = &measured->strength;
        const Estimate estimates[] = {strength->overall, strength->mainline, strength->support,
                                      strength->taken};
        SheetRow *row = sheet_add_row(sheet);
        sheet_add_cell(row, deck->infos[card].name);
        for (size_t i = 0; i < G_N_ELEMENTS(estimates); i++) {
            add_number(row, estimates[i].mean, 6);
            add_number(row, estimates[i].error, 6);
        }
        add_number(row, measured->duel_score, 6);
        if (deck->infos[card].has_cost) {
            add_number(row, deck->infos[card].cost, 0);
        } else {
            sheet_add_cell(row, "");
        }
        if (balance->has_costs) {
            add_number(row, measured->fair_cost, 2);
        }
    }
    return sheet;
}

bool balance_write(const Deck *deck, const Balance *balance, const char *path, Problems *problems) {
    g_autoptr(GHashTable) sources = deck_sources_new(deck);
    if (!deck_sources_spare(sources, path, problems)) {
        return false;
    }
    g_autoptr(Sheet) sheet = balance_sheet(deck, balance);
    return sheet_write(sheet, path, problems);
}

static double rank_key(const CardInfo *info, const CardBalance *measured, RankBy by) {
    const Strength *strength = &measured->strength;
    const double keys[] = {
        [RANK_STRENGTH] = strength->overall.mean,
        [RANK_MAINLINE] = strength->mainline.mean,
        [RANK_SUPPORT] = strength->support.mean,
        [RANK_TAKEN] = strength->taken.mean,
        [RANK_BARGAIN] = info->has_cost ? measured->fair_cost - info->cost : -G_MAXDOUBLE,
    };
    return keys[by];
}

static gint higher_key_first(gconstpointer left, gconstpointer right, gpointer data) {
    const double *keys = data;
    const CardId a = *(const CardId *)left;
    const CardId b = *(const CardId *)right;
    return keys[a] != keys[b] ? (keys[a] < keys[b]) - (keys[a] > keys[b]) : a - b;
}

CardId *balance_ranking(const Deck *deck, const Balance *balance, RankBy by) {
    g_autofree double *keys = g_new(double, balance->card_count);
    GArray *order = g_array_new(false, false, sizeof(CardId));
    for (CardId card = 0; card < balance->card_count; card++) {
        keys[card] = rank_key(&deck->infos[card], &balance->cards[card], by);
        g_array_append_val(order, card);
    }
    g_array_sort_with_data(order, higher_key_first, keys);
    return (CardId *)(void *)g_array_free(order, false);
}

// symbiloc diff: what changed between two versions of a deck, and what that did.
#include "cli/progress.h"
#include "cli/report.h"
#include "cli/two_decks.h"
#include "formats/deck/deck_file.h"
#include "model/deck_balance.h"
#include "model/deck_diff.h"
#include "words/versus_words.h"

typedef struct {
    const Deck *before, *after;
    const DeckDiff *diff;
    Balance *balance_before, *balance_after; // NULL if no card has changed
    Versus *versus_before, *versus_after;    // NULL without a rival
} Versions;

static void versions_clear(Versions *versions) {
    balance_free(versions->balance_before);
    balance_free(versions->balance_after);
    versus_free(versions->versus_before);
    versus_free(versions->versus_after);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Versions, versions_clear)

static double strength_in(const Balance *balance, const CardChange *change) {
    return balance->cards[change->after].strength.overall.mean;
}

static void add_words(cJSON *json, const char *key, GStrv words) {
    cJSON *list = cJSON_AddArrayToObject(json, key);
    for (; *words != NULL; words++) {
        cJSON_AddItemToArray(list, json_string(*words));
    }
}

static const CardId *cards_in(const GArray *cards) {
    return (const CardId *)(const void *)cards->data;
}

static void print_json(const Versions *versions) {
    const DeckDiff *diff = versions->diff;
    g_autoptr(cJSON) json = cJSON_CreateObject();
    cJSON_AddItemToObject(
        json, "added",
        report_card_list(versions->after, cards_in(diff->added), (int)diff->added->len));
    cJSON_AddItemToObject(
        json, "removed",
        report_card_list(versions->before, cards_in(diff->removed), (int)diff->removed->len));
    cJSON *changed = cJSON_AddArrayToObject(json, "changed");
    for (guint i = 0; i < diff->changed->len; i++) {
        const CardChange *change = &g_array_index(diff->changed, CardChange, i);
        cJSON *entry = cJSON_CreateObject();
        json_add_string(entry, "name", versions->after->infos[change->after].name);
        add_words(entry, "columns", change->columns);
        json_add_number(entry, "strength_before", strength_in(versions->balance_before, change));
        json_add_number(entry, "strength_after", strength_in(versions->balance_after, change));
        cJSON_AddItemToArray(changed, entry);
    }
    add_words(json, "settings", diff->settings);
    if (versions->versus_after != NULL) {
        json_add_number(json, "score_before", versions->versus_before->score.mean);
        json_add_number(json, "score_after", versions->versus_after->score.mean);
        json_add_number(json, "change_error",
                        versus_change(versions->versus_before, versions->versus_after).error);
    }
    report_json(json);
}

static void print_cards(const char *heading, const Deck *deck, const GArray *cards) {
    g_autofree char *names = report_card_names(deck, cards_in(cards), (int)cards->len);
    if (cards->len > 0) {
        report_paragraph("%s: %s", heading, names);
    }
}

static void print_changed(const Versions *versions) {
    const GArray *changed = versions->diff->changed;
    g_autoptr(Report) table = report_new("Card|Changed|>Before|>After|>Change");
    for (guint i = 0; i < changed->len; i++) {
        const CardChange *change = &g_array_index(changed, CardChange, i);
        const double before = strength_in(versions->balance_before, change);
        const double after = strength_in(versions->balance_after, change);
        g_autofree char *what = narrate_card_change(versions->before, versions->after, change);
        g_autofree char *points = narrate_gain(after - before);
        report_text(table, versions->after->infos[change->after].name);
        report_text(table, what);
        report_number(table, 100 * before, 1);
        report_number(table, 100 * after, 1);
        report_text(table, points);
    }
    report_print(table);
    report_paragraph("\nStrength is the points of score, out of 100, that a card adds to a typical "
                     "hand. Both versions were tried in the same %d hands at stack limit %d.",
                     versions->balance_after->samples, versions->balance_after->stack_limit);
}

static void print_report(const Versions *versions) {
    const DeckDiff *diff = versions->diff;
    g_autofree char *settings = g_strjoinv(", ", diff->settings);
    if (deck_diff_is_empty(diff)) {
        report_paragraph("The cards, the dice and the stack limit are the same.");
    } else if (*settings != '\0') {
        report_paragraph("Settings changed: %s", settings);
    }
    print_cards("Added", versions->after, diff->added);
    print_cards("Removed", versions->before, diff->removed);
    if (diff->changed->len > 0) {
        print_changed(versions);
    }
    if (versions->versus_after != NULL) {
        g_autofree char *score = narrate_versus(versions->after, versions->versus_after->score);
        g_autofree char *change =
            narrate_score_change(versions->versus_before, versions->versus_after);
        report_paragraph("\n%s. %s.", score, change);
    }
}

static bool measure_cards(const Call *call, Versions *versions) {
    BalanceOptions options = {.stack_limit = call->stack_limit, .seed = call_dealing_seed(call)};
    ProgressPrinter printer = progress_printer("diff, after");
    versions->balance_after = deck_balance(versions->after, options, &printer.work);
    if (versions->balance_after != NULL) {
        options.samples = versions->balance_after->samples;
        printer = progress_printer("diff, before");
        versions->balance_before =
            deck_balance_earlier(versions->after, versions->before, options, &printer.work);
    }
    return versions->balance_before != NULL;
}

static bool measure_scores(const Call *call, Versions *versions) {
    VersusOptions options = {.stack_limit = call->stack_limit, .seed = call_dealing_seed(call)};
    ProgressPrinter printer = progress_printer("diff, score after");
    versions->versus_after = deck_versus(versions->after, options, &printer.work);
    if (versions->versus_after != NULL) {
        options.deals = versions->versus_after->deals;
        printer = progress_printer("diff, score before");
        versions->versus_before =
            deck_versus_earlier(versions->after, versions->before, options, &printer.work);
    }
    return versions->versus_before != NULL;
}

static bool run(Call *call) {
    g_autofree char *path = deck_locate(call->arguments[0]);
    g_autoptr(DeckRef) before = deck_load(path, call->problems);
    if (!call_load_decks(call, call->arguments[1], call_flag(call, "against")) || before == NULL) {
        return false;
    }
    g_autoptr(DeckDiff) diff = deck_diff(before, deck_of_side(call->deck, SIDE_A));
    g_auto(Versions) versions = {before, call->deck, .diff = diff};
    if ((diff->changed->len > 0 && !measure_cards(call, &versions)) ||
        (call->deck->rival != NULL && !measure_scores(call, &versions))) {
        return call_out_of_memory(call);
    }
    (call->json ? print_json : print_report)(&versions);
    return true;
}

const Command command_diff = {
    .name = "diff",
    .summary = "List what changed between two versions of a deck",
    .usage = "OLD NEW [--against DECK]",
    .details = "Cards are matched by name. Each changed card's strength is measured before and "
               "after in the same dealt hands, so that a difference is the doing of the edits.",
    .examples = (const char *const[]){"diff orcs.csv orcs-2.csv",
                                      "diff orcs.csv orcs-2.csv --against elves.csv", NULL},
    .flags =
        (const Flag[]){
            {"against", "DECK", "measure against this rival, and give both versions' scores"},
            DEALING_SEED_FLAG,
            {0},
        },
    .shared = SHARED_STACK,
    .min_arguments = 2,
    .max_arguments = 2,
    .run = run,
};

// symbiloc balance: how strong each card is, and what stands out.
#include "base/text.h"
#include "cli/progress.h"
#include "cli/report.h"
#include "cli/two_decks.h"
#include "formats/deck/balance_file.h"
#include "model/deck_balance.h"
#include "words/balance_words.h"
#include "words/versus_words.h"

static void add_estimate(cJSON *json, const char *key, Estimate estimate) {
    g_autofree char *error_key = g_strconcat(key, "_error", NULL);
    json_add_number(json, key, estimate.mean);
    json_add_number(json, error_key, estimate.error);
}

static cJSON *card_json(const Deck *deck, const Balance *balance, int card) {
    const CardBalance *measured = &balance->cards[card];
    const CardInfo *info = &deck->infos[card];
    cJSON *json = cJSON_CreateObject();
    json_add_string(json, "name", info->name);
    add_estimate(json, "strength", measured->strength.overall);
    add_estimate(json, "mainline", measured->strength.mainline);
    add_estimate(json, "support", measured->strength.support);
    add_estimate(json, "taken", measured->strength.taken);
    json_add_number(json, "duel_score", measured->duel_score);
    cJSON_AddItemToObject(json, "cost",
                          info->has_cost ? json_number(info->cost) : cJSON_CreateNull());
    cJSON_AddItemToObject(json, "fair_cost",
                          balance->has_costs ? json_number(measured->fair_cost)
                                             : cJSON_CreateNull());
    return json;
}

static cJSON *finding_json(const Deck *deck, const Balance *balance, const Finding *finding) {
    g_autofree char *text = finding_text(deck, balance, finding);
    cJSON *json = cJSON_CreateObject();
    json_add_string(json, "kind", finding_key(finding->kind));
    if (finding->card != CARD_NONE) {
        json_add_string(json, "card", deck->infos[finding->card].name);
    }
    if (finding->other != CARD_NONE) {
        json_add_string(json, "other", deck->infos[finding->other].name);
    }
    if (finding->symbol != SYMBOL_NONE) {
        json_add_string(json, "symbol", deck->symbols[finding->symbol].key);
    }
    json_add_string(json, "text", text);
    return json;
}

static void print_json(const Deck *deck, const Balance *balance) {
    g_autoptr(cJSON) json = cJSON_CreateObject();
    json_add_number(json, "samples", balance->samples);
    json_add_number(json, "stack", balance->stack_limit);
    cJSON *cards = cJSON_AddArrayToObject(json, "cards");
    for (int card = 0; card < balance->card_count; card++) {
        cJSON_AddItemToArray(cards, card_json(deck, balance, card));
    }
    cJSON *findings = cJSON_AddArrayToObject(json, "findings");
    for (int i = 0; i < balance->finding_count; i++) {
        cJSON_AddItemToArray(findings, finding_json(deck, balance, &balance->findings[i]));
    }
    int unlisted = 0;
    for (int kind = 0; kind < FINDING_KIND_COUNT; kind++) {
        unlisted += balance->unlisted[kind];
    }
    json_add_number(json, "findings_unlisted", unlisted);
    report_json(json);
}

static void report_points(Report *table, Estimate estimate) {
    g_autofree char *text = narrate_estimate(estimate);
    report_text(table, text);
}

static void print_ranking(const Deck *deck, const Balance *balance) {
    g_autoptr(Report) table = report_new(
        balance->has_costs ? "Card|>Strength|>Mainline|>Support|>Taken|>Duels|>Cost|>Fair"
                           : "Card|>Strength|>Mainline|>Support|>Taken|>Duels");
    g_autofree CardId *order = balance_ranking(deck, balance, RANK_STRENGTH);
    for (int rank = 0; rank < balance->card_count; rank++) {
        const CardInfo *info = &deck->infos[order[rank]];
        const CardBalance *measured = &balance->cards[order[rank]];
        report_text(table, info->name);
        report_points(table, measured->strength.overall);
        report_points(table, measured->strength.mainline);
        report_points(table, measured->strength.support);
        report_whole_percent(table, measured->strength.taken.mean);
        report_whole_percent(table, measured->duel_score);
        if (balance->has_costs) {
            g_autofree char *cost = text_from_number(info->cost);
            report_text(table, info->has_cost ? cost : "-");
            report_number(table, measured->fair_cost, 1);
        }
    }
    report_print(table);
    putchar('\n');
    report_paragraph("Strength is the points of score, out of 100, that a card adds to a typical "
                     "hand, with its 95%% interval over %d dealt hands at stack limit %d. Taken is "
                     "how often the best "
                     "stack wants it. Duels is its mean score alone against each other card.%s",
                     balance->samples, balance->stack_limit,
                     balance->has_costs ? " Fair is what that strength costs in this deck." : "");
}

static void print_findings(const Deck *deck, const Balance *balance) {
    if (balance->finding_count == 0) {
        printf("\nNothing stands out.\n");
    }
    for (int i = 0; i < balance->finding_count; i++) {
        const Finding *finding = &balance->findings[i];
        if (i == 0 || finding[-1].kind != finding->kind) {
            printf("\n%s\n", finding_heading(finding->kind));
        }
        g_autofree char *text = finding_text(deck, balance, finding);
        printf("  %s\n", text);
        const bool last = i + 1 == balance->finding_count || finding[1].kind != finding->kind;
        if (last && balance->unlisted[finding->kind] > 0) {
            printf("  And %d more.\n", balance->unlisted[finding->kind]);
        }
    }
}

static bool run(Call *call) {
    BalanceOptions options = {.stack_limit = call->stack_limit, .seed = call_dealing_seed(call)};
    const char *out = call_flag(call, "out");
    if (call->json && call_has(call, "csv")) {
        return call_misuse(call, "give either --json or --csv; --out FILE writes CSV beside JSON");
    }
    if (!call_flag_int(call, "samples", 2, BALANCE_SAMPLES_MAX, &options.samples) ||
        !call_may_write(call, "out", FILE_OTHER)) {
        return false;
    }
    ProgressPrinter printer = progress_printer("balance");
    g_autoptr(Balance) balance = deck_balance(call->deck, options, &printer.work);
    if (balance == NULL) {
        return call_out_of_memory(call);
    }
    if (out != NULL && !balance_write(call->deck, balance, out, call->problems)) {
        return false;
    }
    if (call->json) {
        print_json(call->deck, balance);
    } else if (call_has(call, "csv")) {
        g_autoptr(Sheet) sheet = balance_sheet(call->deck, balance);
        g_autofree char *text = sheet_to_text(sheet);
        // Without the byte order mark, which spreadsheets need and scripts trip over.
        fputs(g_utf8_next_char(text), stdout);
    } else {
        print_ranking(call->deck, balance);
        print_findings(call->deck, balance);
    }
    return true;
}

const Command command_balance = {
    .name = "balance",
    .summary = "Rank a deck's cards by strength, and list what stands out",
    .usage = "[--csv] [--out FILE]",
    .details = "A card's strength is the score that having it adds to a typical hand. Every card "
               "is tried in the same dealt hands, and a deck always gives the same report.",
    .examples =
        (const char *const[]){"balance", "balance --deck orcs.csv --out orcs-balance.csv", NULL},
    .flags =
        (const Flag[]){
            {"csv", NULL, "print the cards' figures as CSV"},
            {"out", "FILE", "also write that CSV to a file"},
            {"samples", "N", "hands to try each card in; four times as many halve the error"},
            DEALING_SEED_FLAG,
            {0},
        },
    .shared = SHARED_DECK | SHARED_ENEMY_DECK | SHARED_STACK | SHARED_FORCE,
    .run = run,
};

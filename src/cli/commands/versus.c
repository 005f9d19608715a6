// symbiloc versus: the score of one deck against another, and what decides it.
#include "cli/progress.h"
#include "cli/report.h"
#include "cli/two_decks.h"
#include "words/versus_words.h"

enum { DECIDERS_SHOWN = 5 };

typedef enum { DECIDER_CARD, DECIDER_SYMBOL } DeciderKind;

static GArray *deciders(const Deck *deck, const Versus *versus, Side side, DeciderKind kind) {
    return (kind == DECIDER_CARD ? versus_cards : versus_symbols)(deck, versus, side);
}

static void add_deciders(cJSON *json, const char *key, const Deck *deck, const Versus *versus,
                         Side side, DeciderKind kind) {
    cJSON *list = cJSON_AddArrayToObject(json, key);
    g_autoptr(GArray) items = deciders(deck, versus, side, kind);
    for (guint i = 0; i < items->len; i++) {
        const Decider *decider = &g_array_index(items, Decider, i);
        cJSON *entry = cJSON_CreateObject();
        json_add_string(entry, "name",
                        kind == DECIDER_CARD ? deck->infos[decider->item].name
                                             : deck->symbols[decider->item].key);
        json_add_number(entry, "effect", decider->effect);
        cJSON_AddItemToArray(list, entry);
    }
}

static void print_json(const Deck *deck, const Versus *versus, VersusOptions options) {
    g_autoptr(cJSON) json = cJSON_CreateObject();
    json_add_number(json, "score", versus->score.mean);
    json_add_number(json, "score_error", versus->score.error);
    json_add_number(json, "deals", versus->deals);
    json_add_number(json, "rough_deals", versus->rough_deals);
    json_add_number(json, "hand", versus_hand_size(options));
    json_add_number(json, "stack", options.stack_limit);
    add_deciders(json, "cards", deck, versus, SIDE_A, DECIDER_CARD);
    add_deciders(json, "symbols", deck, versus, SIDE_A, DECIDER_SYMBOL);
    add_deciders(json, "enemy_cards", deck, versus, SIDE_B, DECIDER_CARD);
    add_deciders(json, "enemy_symbols", deck, versus, SIDE_B, DECIDER_SYMBOL);
    report_json(json);
}

// Two empty cells if the list has no such place.
static void report_decider(Report *table, const Deck *deck, const GArray *list, int place,
                           DeciderKind kind) {
    if (place < 0 || place >= (int)list->len) {
        report_text(table, "");
        report_text(table, "");
        return;
    }
    const Decider *decider = &g_array_index(list, Decider, place);
    g_autofree char *points = narrate_gain(decider->effect);
    report_text(table, kind == DECIDER_CARD ? deck->infos[decider->item].name
                                            : deck->symbols[decider->item].label);
    report_text(table, points);
}

static void print_side(const Deck *deck, const Versus *versus, Side side) {
    g_autofree char *title = deck_side_title(deck, side);
    g_autoptr(GArray) cards = deciders(deck, versus, side, DECIDER_CARD);
    g_autoptr(GArray) symbols = deciders(deck, versus, side, DECIDER_SYMBOL);
    g_autoptr(Report) table = report_new("Best cards|>|Worst cards|>|Best symbols|>");
    const int count = (int)cards->len;
    for (int row = 0; row < MIN(DECIDERS_SHOWN, MAX((count + 1) / 2, (int)symbols->len)); row++) {
        report_decider(table, deck, cards, row < (count + 1) / 2 ? row : -1, DECIDER_CARD);
        report_decider(table, deck, cards, row < count / 2 ? count - 1 - row : -1, DECIDER_CARD);
        report_decider(table, deck, symbols, row, DECIDER_SYMBOL);
    }
    report_paragraph("\n%s", title);
    report_print(table);
}

static void print_report(const Deck *deck, const Versus *versus, VersusOptions options) {
    g_autofree char *score = narrate_versus(deck, versus->score);
    g_autofree char *verdict = narrate_versus_verdict(deck, versus->score);
    report_paragraph("%s. %s.", score, verdict);
    print_side(deck, versus, SIDE_A);
    print_side(deck, versus, SIDE_B);
    report_paragraph("\nFigures are points of score, out of 100, with best play in %d deal%s of %d "
                     "cards a side at stack limit %d. A card's is what a copy in the hand adds, "
                     "over its deck's average card. A symbol's is what its side would lose without "
                     "it, playing the same stacks.",
                     versus->deals, versus->deals == 1 ? "" : "s", versus_hand_size(options),
                     options.stack_limit);
}

static bool run(Call *call) {
    VersusOptions options;
    if (!call_load_decks(call, call->arguments[0], call->arguments[1]) ||
        !call_versus_options(call, &options)) {
        return false;
    }
    ProgressPrinter printer = progress_printer("versus");
    g_autoptr(Versus) versus = deck_versus(call->deck, options, &printer.work);
    if (versus == NULL) {
        return call_out_of_memory(call);
    }
    if (versus_is_rough(versus)) {
        problems_warn(call->problems, NOWHERE,
                      "%d of the %d deals were too large to solve, and count with the best play "
                      "found; a smaller --hand or --stack is surer",
                      versus->rough_deals, versus->deals);
    }
    (call->json ? print_json : print_report)(call->deck, versus, options);
    return true;
}

const Command command_versus = {
    .name = "versus",
    .summary = "Score one deck against another, and show what decides it",
    .usage = "DECK DECK [--hand N] [--deals N]",
    .details = "Each side is dealt a hand from its own deck and plays it as well as can be, with "
               "the first deck's dice and stack limit. The score is the first deck's: 50 is even.",
    .examples =
        (const char *const[]){"versus crown wilds", "versus orcs.csv elves.csv --deals 4000", NULL},
    .flags =
        (const Flag[]){
            HAND_FLAG,
            {"deals", "N", "by default, as many as an error of 2 points takes"},
            DEALING_SEED_FLAG,
            {0},
        },
    .shared = SHARED_STACK,
    .min_arguments = 2,
    .max_arguments = 2,
    .run = run,
};

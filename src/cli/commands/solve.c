// symbiloc solve: the best stack against a known one, or the best mix against a hand.
#include "analysis/solve.h"
#include "base/text.h"
#include "cli/command.h"
#include "cli/report.h"

#include <math.h>

static bool check_status(Call *call, WorkStatus status) {
    return status == WORK_DONE ||
           problems_error(call->problems, NOWHERE,
                          "there is not enough memory for the search; try --quick or fewer cards");
}

static void warn_unless_proven(Call *call, bool proven) {
    if (!proven) {
        problems_warn(call->problems, NOWHERE,
                      "the search was too large to finish: this is the best answer found, and is "
                      "not proven");
    }
}

static bool solve_against_stack(Call *call, const Search *search, const Hand *hand) {
    Stack enemy;
    Reply reply;
    if (!call_read_enemy_stack(call, "--against", call_flag(call, "against"), &enemy) ||
        !check_status(call, solve_reply(search, hand, &enemy, &reply))) {
        return false;
    }
    warn_unless_proven(call, reply.proven);
    if (call->json) {
        g_autoptr(cJSON) json = cJSON_CreateObject();
        cJSON_AddItemToObject(json, "stack",
                              report_card_list(call->deck, reply.stack.cards, reply.stack.count));
        json_add_number(json, "score", reply.score);
        cJSON_AddBoolToObject(json, "proven", reply.proven);
        report_json(json);
        return true;
    }
    g_autofree char *names = report_card_names(call->deck, reply.stack.cards, reply.stack.count);
    g_autoptr(Report) table = report_new("|");
    report_text(table, reply.proven ? "Best stack" : "Best found (not proven)");
    report_text(table, names);
    report_text(table, "Score");
    report_percent(table, reply.score);
    report_print(table);
    return true;
}

static void add_mix(cJSON *json, const char *key, const Deck *deck, const Mix *mix) {
    cJSON *list = cJSON_AddArrayToObject(json, key);
    for (int i = 0; i < mix->count; i++) {
        cJSON *entry = cJSON_CreateObject();
        cJSON_AddItemToObject(entry, "stack",
                              report_card_list(deck, mix->stacks[i].cards, mix->stacks[i].count));
        json_add_number(entry, "weight", mix->weights[i]);
        cJSON_AddItemToArray(list, entry);
    }
}

static void print_mix(const char *headings, const Deck *deck, const Mix *mix) {
    g_autoptr(Report) table = report_new(headings);
    for (int i = 0; i < mix->count; i++) {
        g_autofree char *names =
            report_card_names(deck, mix->stacks[i].cards, mix->stacks[i].count);
        report_percent(table, mix->weights[i]);
        report_text(table, names);
    }
    putchar('\n');
    report_print(table);
}

static void print_equilibrium(const Deck *deck, const Equilibrium *answer) {
    g_autofree char *value = text_from_share(answer->value, 2);
    g_autofree char *gap = text_from_decimals(ceil(1e4 * answer->gap) / 100, 2);
    if (answer->proven) {
        report_paragraph("With best play on both sides, the first hand scores %s%%.", value);
    } else {
        report_paragraph("With the best play found (not proven), the first hand scores %s%%. "
                         "Neither side could gain more than %s points by deviating.",
                         value, gap);
    }
    print_mix(">How often|The first hand plays", deck, &answer->mix);
    print_mix(">How often|The enemy plays", deck, &answer->enemy_mix);
}

static bool solve_against_hand(Call *call, const Search *search, const Hand *hand) {
    Hand enemy;
    Equilibrium answer;
    if (!call_read_enemy_hand(call, "--against-hand", call_flag(call, "against-hand"), &enemy) ||
        !check_status(call, solve_equilibrium(search, hand, &enemy, &answer))) {
        return false;
    }
    warn_unless_proven(call, answer.proven);
    if (call->json) {
        g_autoptr(cJSON) json = cJSON_CreateObject();
        json_add_number(json, "value", answer.value);
        json_add_number(json, "gap", answer.gap);
        cJSON_AddBoolToObject(json, "proven", answer.proven);
        add_mix(json, "mix", call->deck, &answer.mix);
        add_mix(json, "enemy_mix", call->deck, &answer.enemy_mix);
        report_json(json);
    } else {
        print_equilibrium(call->deck, &answer);
    }
    return true;
}

static bool run(Call *call) {
    const bool known = call_has(call, "against");
    if (known == call_has(call, "against-hand")) {
        return call_misuse(call, "give either --against STACK or --against-hand HAND");
    }
    Hand hand;
    if (!call_read_hand(call, "hand", call->arguments[0], &hand)) {
        return false;
    }
    const Search search = {&call->deck->rules, call->stack_limit,
                           call_has(call, "quick") ? EFFORT_QUICK : EFFORT_THOROUGH, NULL};
    return known ? solve_against_stack(call, &search, &hand)
                 : solve_against_hand(call, &search, &hand);
}

const Command command_solve = {
    .name = "solve",
    .summary = "Find the best stack that a hand can make",
    .usage = "HAND (--against STACK | --against-hand HAND)",
    .details = "A score counts 1 for a win and a half for either draw. Of equal stacks, the "
               "shortest is given. A search stops after about 30 seconds, stays within 500 MB, and "
               "says so if its answer is not proven.",
    .examples =
        (const char *const[]){
            "solve \"Warriors|Archers|Shamans|Knights\" --against \"Pikemen|Clerics\"",
            "solve \"Warriors|Archers|Shamans\" --against-hand \"Knights|Pikemen|Clerics\"", NULL},
    .flags =
        (const Flag[]){
            {"against", "STACK", "the enemy's stack, known in advance"},
            {"against-hand", "HAND", "the enemy's hand, when both choose in secret"},
            {"quick", NULL, "stop after about half a second"},
            {0},
        },
    .shared = SHARED_DECK | SHARED_ENEMY_DECK | SHARED_STACK,
    .min_arguments = 1,
    .max_arguments = 1,
    .run = run,
};

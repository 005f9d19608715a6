// symbiloc odds: the exact odds of one battle.
#include "analysis/odds.h"
#include "cli/command.h"
#include "cli/report.h"

static void print_json(const Odds *odds, const Position *position) {
    static const char *const expected_keys[SIDE_COUNT] = {"a_expected_survivors",
                                                          "b_expected_survivors"};
    static const char *const spread_keys[SIDE_COUNT] = {"a_survivors", "b_survivors"};
    g_autoptr(cJSON) json = cJSON_CreateObject();
    for (Outcome outcome = 0; outcome < OUTCOME_COUNT; outcome++) {
        json_add_number(json, outcome_key(outcome), odds->outcomes[outcome]);
    }
    json_add_number(json, "expected_rounds", odds->expected_rounds);
    for (Side side = SIDE_A; side < SIDE_COUNT; side++) {
        json_add_number(json, expected_keys[side], odds->expected_survivors[side]);
    }
    for (Side side = SIDE_A; side < SIDE_COUNT; side++) {
        cJSON *spread = cJSON_AddArrayToObject(json, spread_keys[side]);
        for (int cards = 0; cards <= position->armies[side].limit; cards++) {
            cJSON_AddItemToArray(spread, json_number(odds->survivors[side][cards]));
        }
    }
    json_add_number(json, "score", odds_score(odds, SIDE_A));
    cJSON_AddBoolToObject(json, "exact", odds->exact);
    report_json(json);
}

static void print_survivors(const Odds *odds) {
    g_autoptr(Report) table = report_new("Survivors|>A|>B");
    for (int cards = 0; cards <= odds_most_survivors(odds); cards++) {
        report_format(table, "%d", cards);
        report_percent(table, odds->survivors[SIDE_A][cards]);
        report_percent(table, odds->survivors[SIDE_B][cards]);
    }
    report_text(table, "Expected");
    report_number(table, odds->expected_survivors[SIDE_A], 2);
    report_number(table, odds->expected_survivors[SIDE_B], 2);
    report_print(table);
}

static void print_tables(const Deck *deck, const Odds *odds, const Stack stacks[SIDE_COUNT]) {
    static const char *const labels[OUTCOME_COUNT] = {"A wins", "B wins", "Both destroyed",
                                                      "Stalemate"};
    for (Side side = SIDE_A; side < SIDE_COUNT; side++) {
        g_autofree char *names = report_card_names(deck, stacks[side].cards, stacks[side].count);
        report_paragraph("%c: %s", "AB"[side], names);
    }
    putchar('\n');
    g_autoptr(Report) table = report_new("|>");
    for (Outcome outcome = 0; outcome < OUTCOME_COUNT; outcome++) {
        report_text(table, labels[outcome]);
        report_percent(table, odds->outcomes[outcome]);
    }
    report_text(table, "Expected rounds");
    report_number(table, odds->expected_rounds, 2);
    report_print(table);
    putchar('\n');
    print_survivors(odds);
}

static bool run(Call *call) {
    Stack stacks[SIDE_COUNT];
    const bool read_a = call_read_stack(call, "stack A", call->arguments[0], &stacks[SIDE_A]);
    if (!call_read_enemy_stack(call, "stack B", call->arguments[1], &stacks[SIDE_B]) || !read_a) {
        return false;
    }
    const Rules *rules = &call->deck->rules;
    const bool regroup = call_has(call, "regroup");
    const Position opening =
        battle_open(rules, &stacks[SIDE_A], &stacks[SIDE_B], call->stack_limit);
    const Position position = regroup ? position_with_regroup(&opening) : opening;
    const Odds odds = odds_of_position(rules, &position);
    if (!odds.exact) {
        problems_warn(call->problems, NOWHERE,
                      "these stacks raise too many different cards to solve exactly; the figures "
                      "come from battles fought with dice, %s",
                      regroup ? "in which neither side regroups"
                              : "and are good to about one point");
    }
    if (call->json) {
        print_json(&odds, &position);
    } else {
        print_tables(call->deck, &odds, stacks);
    }
    return true;
}

const Command command_odds = {
    .name = "odds",
    .summary = "Work out the exact odds of a battle",
    .usage = "A B [--regroup]",
    .details = "A and B are stacks: card names split by \"|\", the mainline first. Each side takes "
               "the attack mode with the most hitting faces.",
    .examples = (const char *const[]){"odds \"Warriors|Archers\" \"Light Cavalry|Shamans\"", NULL},
    .flags =
        (const Flag[]){{"regroup", NULL, "play the house rule Regroup, as well as can be"}, {0}},
    .shared = SHARED_DECK | SHARED_ENEMY_DECK | SHARED_STACK,
    .min_arguments = 2,
    .max_arguments = 2,
    .run = run,
};

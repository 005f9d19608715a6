// `battle`: fights one battle with dice and tells it, or many and counts how they end.
#include "analysis/regroup.h"
#include "cli/command.h"
#include "cli/game_report.h"
#include "cli/report.h"
#include "formats/game/save_file.h"
#include "words/narrate.h"

#include <inttypes.h>

enum { RUNS_MAX = 1000000000 };

static const char *const NAMES[SIDE_COUNT] = {"A", "B"};

static void print_counts(const Call *call, const int counts[OUTCOME_COUNT], int runs) {
    const Narrator narrator = {call->deck, .names = {NAMES[SIDE_A], NAMES[SIDE_B]}};
    g_autoptr(cJSON) json = cJSON_CreateObject();
    g_autoptr(Report) table = report_new("Outcome|>Battles|>Share");
    for (Outcome outcome = OUTCOME_A_WINS; outcome < OUTCOME_COUNT; outcome++) {
        g_autofree char *words = narrate_outcome(&narrator, outcome);
        cJSON_AddNumberToObject(json, outcome_key(outcome), counts[outcome]);
        report_text(table, words);
        report_format(table, "%d", counts[outcome]);
        report_percent(table, (double)counts[outcome] / runs);
    }
    if (call->json) {
        report_json(json);
    } else {
        report_print(table);
        printf("Seed %" PRIu64 "\n", call->seed);
    }
}

static bool fight_many(const Call *call, const Stack stacks[SIDE_COUNT], int runs) {
    const Rules *rules = &call->deck->rules;
    const Position opening =
        battle_open(rules, &stacks[SIDE_A], &stacks[SIDE_B], call->stack_limit);
    RegroupPlan *plan = NULL;
    if (call_has(call, "regroup")) {
        const Position with_tokens = position_with_regroup(&opening);
        plan = regroup_plan_new(rules, &with_tokens);
        if (plan == NULL) {
            return problems_error(call->problems, NOWHERE,
                                  "these stacks raise too many cards for best play with --regroup "
                                  "to be worked out; shorten them, or fight one battle at a time");
        }
    }
    Rng dice = rng_seeded(call->seed, RNG_DICE);
    int counts[OUTCOME_COUNT] = {0};
    for (int run = 0; run < runs; run++) {
        const Position end =
            plan != NULL ? regroup_plan_finish(plan, &dice) : battle_finish(rules, &opening, &dice);
        counts[end.outcome]++;
    }
    regroup_plan_free(plan);
    print_counts(call, counts, runs);
    return true;
}

static bool fight_one(const Call *call, const Stack stacks[SIDE_COUNT]) {
    const Player players[SIDE_COUNT] = {player_named(NAMES[SIDE_A], PLAYER_HUMAN),
                                        player_named(NAMES[SIDE_B], PLAYER_HUMAN)};
    const DuelSetup setup = {
        .hands = {hand_of_stack(&stacks[SIDE_A]), hand_of_stack(&stacks[SIDE_B])},
        .stack_limit = call->stack_limit,
        .seed = call->seed,
        .regroup = call_has(call, "regroup"),
    };
    g_autoptr(Save) save = save_new_battle(call->deck, players, &setup);
    for (Duel duel = save_duel_at(save, 0); duel.phase != DUEL_OVER;) {
        DuelMove move = {.kind = DUEL_MOVE_ROUND, .orders = ORDERS_BEST};
        if (duel.phase == DUEL_COMMITTING) {
            move = (DuelMove){.kind = DUEL_MOVE_COMMIT, .stack = stacks[duel.turn]};
        } else if (position_regrouper(&duel.position) != SIDE_NONE) {
            move = (DuelMove){.kind = DUEL_MOVE_REGROUP,
                              .place = regroup_choices(&call->deck->rules, &duel.position).best};
        }
        duel_step(&call->deck->rules, &duel, &move, &duel, NULL);
        g_array_append_val(save->moves, move);
    }
    const char *path = call_flag(call, "save");
    if (path != NULL && !save_write(save, path, call->problems)) {
        return false;
    }
    game_report_print(save, call->json);
    return true;
}

static bool run(Call *call) {
    int runs = 0;
    if (!call_flag_int(call, "runs", 1, RUNS_MAX, &runs)) {
        return false;
    }
    if (runs > 0 && call_has(call, "save")) {
        return call_misuse(call, "--save keeps one battle, so it cannot go with --runs");
    }
    Stack stacks[SIDE_COUNT];
    bool read = call_may_write(call, "save", FILE_OTHER);
    read &= call_read_stack(call, "stack A", call->arguments[SIDE_A], &stacks[SIDE_A]);
    read &= call_read_enemy_stack(call, "stack B", call->arguments[SIDE_B], &stacks[SIDE_B]);
    if (!read) {
        return false;
    }
    return runs == 0 ? fight_one(call, stacks) : fight_many(call, stacks, runs);
}

const Command command_battle = {
    .name = "battle",
    .summary = "Fight a battle between two stacks with dice",
    .usage = "A B [--regroup] [--save FILE | --runs N]",
    .details = "A and B are stacks: card names, mainline first, split by \"|\". The same seed "
               "always gives the same battle.",
    .examples = (const char *const[]){"battle \"Warriors|Archers\" \"Light Cavalry|Shamans\"",
                                      "battle Warriors Archers --seed 7 --save duel.symbiloc",
                                      "battle Warriors Archers --runs 1000000", NULL},
    .flags = (const Flag[]){{"save", "FILE", "keep the battle, for replay or the window"},
                            {"runs", "N", "fight N battles and count how they end"},
                            {"regroup", NULL, "play the house rule Regroup, as well as can be"},
                            {0}},
    .shared = SHARED_DECK | SHARED_ENEMY_DECK | SHARED_STACK | SHARED_SEED | SHARED_FORCE,
    .min_arguments = SIDE_COUNT,
    .max_arguments = SIDE_COUNT,
    .run = run,
};

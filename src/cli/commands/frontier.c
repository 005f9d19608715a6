// `symbiloc frontier`: the odds of one Frontier combat, and the combat itself.
#include "base/text.h"
#include "cli/report.h"
#include "cli/table_flags.h"
#include "formats/power_text.h"
#include "model/table_terms.h"
#include "words/combat_words.h"

static bool read_power(Call *call, Side side, Decimal *power) {
    const char *text = call->arguments[side];
    const Where where = {.field = side == SIDE_A ? "first power" : "second power"};
    const int type = text_find_key(text, FRONTIER_TYPES.keys);
    if (type >= 0) {
        *power = frontier_type_power((FrontierType)type);
        return true;
    }
    if (text_closest(text, FRONTIER_TYPES.keys)) {
        return problems_unknown(call->problems, where, "unit type", text, FRONTIER_TYPES.keys);
    }
    return power_read_typed(text, where, power, call->problems);
}

static void print_json(const Call *call, const FrontierOdds *odds, const FrontierResult *result) {
    g_autoptr(cJSON) json = cJSON_CreateObject();
    cJSON *chances = cJSON_AddObjectToObject(json, "odds");
    for (int i = 0; i < FRONTIER_OUTCOME_COUNT; i++) {
        json_add_number(chances, FRONTIER_OUTCOMES.keys[i], odds->chances[i]);
    }
    if (call_fights(call)) {
        json_add_pair(json, "dice", result->dice);
        json_add_string(json, "outcome", FRONTIER_OUTCOMES.keys[result->outcome]);
        if (!call_has(call, "dice")) {
            json_add_seed(json, "seed", call->seed);
        }
    }
    report_json(json);
}

static void print_text(const Call *call, const FrontierCombat *combat, const FrontierOdds *odds,
                       const FrontierResult *result) {
    g_autoptr(Report) report = report_new("Outcome|>Chance");
    for (FrontierOutcome outcome = 0; outcome < FRONTIER_OUTCOME_COUNT; outcome++) {
        g_autofree char *label = frontier_outcome_text(&COMMAND_SIDES, outcome);
        report_text(report, label);
        report_percent(report, odds->chances[outcome]);
    }
    report_print(report);
    if (call_fights(call)) {
        g_autofree char *words = frontier_result_text(&COMMAND_SIDES, combat, result);
        printf("\n%s\n", words);
        if (!call_has(call, "dice")) {
            report_seed(call);
        }
    }
}

static bool run(Call *call) {
    Rng rng = rng_seeded(call->seed, RNG_DICE);
    int dice[SIDE_COUNT];
    dice[SIDE_A] = 1 + rng_below(&rng, FRONTIER_DIE);
    dice[SIDE_B] = 1 + rng_below(&rng, FRONTIER_DIE);
    int variant = FRONTIER_STANDARD;
    bool blocked[SIDE_COUNT] = {false};
    if (!call_flag_choice(call, "variant", FRONTIER_VARIANTS.keys, &variant) ||
        !flag_sides(call, "blocked", blocked) || !flag_pair(call, "dice", 1, FRONTIER_DIE, dice)) {
        return false;
    }
    FrontierCombat combat = {.variant = (FrontierVariant)variant};
    for (Side side = SIDE_A; side < SIDE_COUNT; side++) {
        combat.units[side].blocked = blocked[side];
        if (!read_power(call, side, &combat.units[side].power)) {
            return false;
        }
    }

    const FrontierOdds odds = frontier_odds(&combat);
    const FrontierResult result = frontier_resolve(&combat, dice[SIDE_A], dice[SIDE_B]);
    if (call->json) {
        print_json(call, &odds, &result);
    } else {
        print_text(call, &combat, &odds, &result);
    }
    return true;
}

const Command command_frontier = {
    .name = "frontier",
    .summary = "Give the odds of a Frontier combat, or fight it",
    .usage = "POWER POWER [--variant double] [--blocked SIDE] [--roll]",
    .details = "Bob Cordery's system for Joseph Morschauser's Frontier rules. A POWER is a number "
               "above zero, or machine-gun (6), european-infantry (5), native-infantry (4) or "
               "artillery (1). The first is side a. It gives only the odds unless you add --roll, "
               "--seed or --dice.",
    .examples =
        (const char *const[]){"frontier 6 5",
                              "frontier machine-gun native-infantry --blocked b --roll", NULL},
    .flags =
        (const Flag[]){
            {"variant", "NAME", "standard (a winning 6 destroys) or double (twice the total does)"},
            {"blocked", "SIDE", "a, b or both cannot retreat"},
            {"roll", NULL, "roll the dice"},
            {"dice", "A,B", "use the dice that you threw"},
            {0},
        },
    .shared = SHARED_SEED,
    .min_arguments = 2,
    .max_arguments = 2,
    .run = run,
};

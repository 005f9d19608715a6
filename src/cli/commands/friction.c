// `symbiloc friction`: the odds of one Friction skirmish, and the skirmish itself.
#include "cli/report.h"
#include "cli/table_flags.h"
#include "model/table_terms.h"
#include "words/combat_words.h"

typedef struct {
    FrictionCombat combat;
    FrictionResult result;
    Side picker;
    int unpicked;
    FrictionChoice choice;
} FrictionFight;

static bool read_combat(Call *call, FrictionCombat *combat) {
    bool skirmishers[SIDE_COUNT] = {false};
    bool no_light[SIDE_COUNT] = {false};
    bool flanking[SIDE_COUNT] = {false};
    bool superior[SIDE_COUNT] = {false};
    bool advantage[SIDE_COUNT] = {false};
    int flanks[SIDE_COUNT] = {0};
    if (!flag_sides(call, "skirmishers", skirmishers) || !flag_sides(call, "no-light", no_light) ||
        !flag_sides(call, "flanking", flanking) || !flag_sides(call, "superior", superior) ||
        !flag_sides(call, "advantage", advantage) ||
        !flag_pair(call, "flanks-touched", 0, FRICTION_FLANKS, flanks)) {
        return false;
    }
    for (Side side = SIDE_A; side < SIDE_COUNT; side++) {
        if (skirmishers[side] && no_light[side]) {
            return call_misuse(call, "a side cannot have both --skirmishers and --no-light");
        }
        FrictionUnit *unit = &combat->units[side];
        *unit = (FrictionUnit){
            .screen = skirmishers[side] ? FRICTION_SKIRMISHERS
                      : no_light[side]  ? FRICTION_NO_LIGHT_TROOPS
                                        : FRICTION_LIGHT_TROOPS,
            .flanks_touched = flanks[side],
            .flanking = flanking[side],
            .superior_skirmishers = superior[side],
            .advantage = advantage[side],
        };
        if (!call_read_int(call, side == SIDE_A ? "first modifier" : "second modifier",
                           call->arguments[side], -FRICTION_QUALITY_MAX, FRICTION_QUALITY_MAX,
                           &unit->quality)) {
            return false;
        }
    }
    return true;
}

static bool fight(Call *call, FrictionFight *fought) {
    static const char *const PICKS[] = {"higher", "lower", NULL};
    Rng rng = rng_seeded(call->seed, RNG_DICE);
    int dice[SIDE_COUNT];
    dice[SIDE_A] = 1 + rng_below(&rng, FRICTION_DIE);
    dice[SIDE_B] = 1 + rng_below(&rng, FRICTION_DIE);
    int second = 1 + rng_below(&rng, FRICTION_DIE);
    int lower = 0;
    int choice = FRICTION_TAKE_HIT;
    if (!flag_pair(call, "dice", 1, FRICTION_DIE, dice) ||
        !call_flag_int(call, "second-die", 1, FRICTION_DIE, &second) ||
        !call_flag_choice(call, "pick", PICKS, &lower) ||
        !call_flag_choice(call, "choose", FRICTION_CHOICES.keys, &choice)) {
        return false;
    }
    if (friction_picker(&fought->combat) == SIDE_NONE &&
        (call_has(call, "second-die") || call_has(call, "pick"))) {
        return call_misuse(call, "only a side that alone has --skirmishers picks between two dice");
    }
    // Dice that the players threw are already picked, unless they name the second one too.
    const bool picked = call_has(call, "dice") && !call_has(call, "second-die");
    fought->picker = picked ? SIDE_NONE : friction_picker(&fought->combat);
    if (fought->picker != SIDE_NONE) {
        const int first = dice[fought->picker];
        dice[fought->picker] = lower ? MIN(first, second) : MAX(first, second);
        fought->unpicked = first + second - dice[fought->picker];
    }
    fought->result = friction_resolve(&fought->combat, dice[SIDE_A], dice[SIDE_B]);
    fought->choice = (FrictionChoice)choice;
    return true;
}

static void add_fight(const Call *call, cJSON *json, const FrictionFight *fought) {
    const FrictionResult *result = &fought->result;
    json_add_pair(json, "dice", result->dice);
    if (fought->picker != SIDE_NONE) {
        json_add_number(json, "unpicked_die", fought->unpicked);
    }
    json_add_pair(json, "totals", result->totals);
    json_add_pair(json, "fatigue",
                  (const int[]){result->fatigued[SIDE_A], result->fatigued[SIDE_B]});
    const bool retreats = fought->choice == FRICTION_RETREAT;
    json_add_side(json, "advantage", result->advantage);
    json_add_side(json, "hit", retreats ? SIDE_NONE : result->hit);
    json_add_side(json, "retreats", retreats ? result->hit : SIDE_NONE);
    if (!call_has(call, "dice")) {
        json_add_seed(json, "seed", call->seed);
    }
}

static void print_json(const Call *call, const FrictionFight *fought, const FrictionOdds *odds) {
    static const char *const KEYS[SIDE_COUNT][3] = {{"a_fatigue", "a_advantage", "a_hit"},
                                                    {"b_fatigue", "b_advantage", "b_hit"}};
    g_autoptr(cJSON) json = cJSON_CreateObject();
    cJSON *chances = cJSON_AddObjectToObject(json, "odds");
    for (Side side = SIDE_A; side < SIDE_COUNT; side++) {
        json_add_number(chances, KEYS[side][0], odds->fatigue[side]);
        json_add_number(chances, KEYS[side][1], odds->advantage[side]);
        json_add_number(chances, KEYS[side][2], odds->hit[side]);
    }
    if (call_fights(call)) {
        add_fight(call, json, fought);
    }
    report_json(json);
}

static void print_fight(const Call *call, const FrictionFight *fought) {
    const FrictionResult *result = &fought->result;
    putchar('\n');
    if (fought->picker != SIDE_NONE) {
        g_autofree char *pick = friction_pick_text(&COMMAND_SIDES, fought->picker,
                                                   result->dice[fought->picker], fought->unpicked);
        puts(pick);
    }
    g_autofree char *words = friction_result_text(&COMMAND_SIDES, &fought->combat, result);
    puts(words);
    if (result->hit != SIDE_NONE && call_has(call, "choose")) {
        g_autofree char *choice = friction_choice_text(&COMMAND_SIDES, result, fought->choice);
        puts(choice);
    }
    if (!call_has(call, "dice")) {
        report_seed(call);
    }
}

static void print_odds(const FrictionCombat *combat, const FrictionOdds *odds) {
    g_autoptr(Report) report =
        report_new("Side|>Modifier|>Takes a fatigue|>Gains advantage|>Is hit");
    for (Side side = SIDE_A; side < SIDE_COUNT; side++) {
        report_text(report, COMMAND_SIDES.of[side]);
        report_format(report, "%+d", friction_modifier(&combat->units[side]));
        report_percent(report, odds->fatigue[side]);
        report_percent(report, odds->advantage[side]);
        report_percent(report, odds->hit[side]);
    }
    report_print(report);
}

static bool run(Call *call) {
    FrictionFight fought = {0};
    if (!read_combat(call, &fought.combat) || !fight(call, &fought)) {
        return false;
    }
    const FrictionOdds odds = friction_odds(&fought.combat);
    if (call->json) {
        print_json(call, &fought, &odds);
        return true;
    }
    print_odds(&fought.combat, &odds);
    if (call_fights(call)) {
        print_fight(call, &fought);
    }
    return true;
}

const Command command_friction = {
    .name = "friction",
    .summary = "Give the odds of a Friction skirmish, or fight it",
    .usage = "MOD MOD [--skirmishers SIDE] [--roll] [--choose CHOICE]",
    .details = "A MOD is what a side adds to its d6, and may be negative: its lead battalion's "
               "quality, with any modifiers that you do not give as flags. The first is side a. A "
               "SIDE is a, b or both. It gives only the odds unless you add --roll, --seed or "
               "--dice.",
    .examples =
        (const char *const[]){"friction 1 -1 --skirmishers a",
                              "friction 0 0 --flanking a --flanks-touched 0,1 --roll", NULL},
    .flags =
        (const Flag[]){
            {"skirmishers", "SIDE", "has dedicated skirmishers; if alone, picks one of two dice"},
            {"no-light", "SIDE", "has no light or skirmisher troops (-1)"},
            {"flanks-touched", "A,B", "how many of each side's flanks an enemy touches (-1 each)"},
            {"flanking", "SIDE", "is on the enemy's flank or rear (+1)"},
            {"superior", "SIDE", "has superior skirmishers (+1)"},
            {"advantage", "SIDE", "won advantage last turn (+1)"},
            {"roll", NULL, "roll the dice"},
            {"dice", "A,B", "use the dice that you threw"},
            {"second-die", "N", "the skirmishers' other die"},
            {"pick", "WHICH", "the skirmishers pick the higher die (default) or the lower"},
            {"choose", "CHOICE", "a side that is hit takes the hit or will retreat"},
            {0},
        },
    .shared = SHARED_SEED,
    .min_arguments = 2,
    .max_arguments = 2,
    .run = run,
};

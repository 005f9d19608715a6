// `symbiloc tabletop`: the odds of one Table Top Battles attack, and the attack itself.
#include "cli/report.h"
#include "cli/table_flags.h"
#include "model/table_terms.h"
#include "words/combat_words.h"

typedef struct {
    TabletopCombat combat;
    TabletopResult result;
    TabletopChoice choice;
    bool rolled;  // some die was not given
    bool settled; // there was no choice to make, or --choose made it
} Attack;

static bool read_attack(Call *call, Attack *attack) {
    enum { MOST = TABLETOP_POINTS_MAX };
    TabletopThrow thrown = {0};
    int modifiers[SIDE_COUNT] = {0};
    int mode = TABLETOP_FIRING;
    int choice = TABLETOP_HOLD;
    if (!call_flag_choice(call, "mode", TABLETOP_MODES.keys, &mode) ||
        !call_flag_choice(call, "choose", TABLETOP_CHOICES.keys, &choice) ||
        !flag_pair(call, "modifiers", -MOST, MOST, modifiers) ||
        !flag_pair(call, "dice", 1, TABLETOP_DIE, thrown.dice) ||
        !flag_pair(call, "tie-dice", 1, TABLETOP_DIE, thrown.tie_dice)) {
        return false;
    }
    attack->combat.mode = (TabletopMode)mode;
    for (Side side = SIDE_A; side < SIDE_COUNT; side++) {
        TabletopStand *stand = &attack->combat.stands[side];
        stand->modifier = modifiers[side];
        if (!call_read_int(call, side == SIDE_A ? "attacker's points" : "target's points",
                           call->arguments[side], -MOST, MOST, &stand->points)) {
            return false;
        }
    }
    Rng rng = rng_seeded(call->seed, RNG_DICE);
    attack->result = tabletop_roll(&attack->combat, thrown, &rng);
    attack->rolled = !call_has(call, "dice") ||
                     tabletop_resolve(&attack->combat, thrown).outcome == TABLETOP_TIED;
    attack->choice = (TabletopChoice)choice;
    attack->settled = attack->result.chooser == SIDE_NONE || call_has(call, "choose");
    return true;
}

static void add_fight(cJSON *json, const Attack *attack) {
    const TabletopResult *result = &attack->result;
    json_add_pair(json, "dice", result->thrown.dice);
    json_add_pair(json, "scores", result->scores);
    if (result->scores[SIDE_A] == result->scores[SIDE_B]) {
        json_add_pair(json, "tie_dice", result->thrown.tie_dice);
    }
    json_add_string(json, "outcome", TABLETOP_OUTCOMES.keys[result->outcome]);
    if (attack->settled) {
        TabletopCombat after = attack->combat;
        tabletop_apply(&after, result, attack->choice);
        json_add_pair(json, "points",
                      (const int[]){after.stands[SIDE_A].points, after.stands[SIDE_B].points});
    }
}

static void print_json(const Call *call, const Attack *attack, const TabletopOdds *odds) {
    g_autoptr(cJSON) json = cJSON_CreateObject();
    json_add_string(json, "mode", TABLETOP_MODES.keys[attack->combat.mode]);
    cJSON *chances = cJSON_AddObjectToObject(json, "odds");
    for (int i = 0; i < TABLETOP_OUTCOME_COUNT; i++) {
        json_add_number(chances, TABLETOP_OUTCOMES.keys[i], odds->chances[i]);
    }
    if (call_fights(call)) {
        add_fight(json, attack);
    }
    if (call_fights(call) && attack->rolled) {
        json_add_seed(json, "seed", call->seed);
    }
    report_json(json);
}

static void print_text(const Call *call, const Attack *attack, const TabletopOdds *odds) {
    g_autofree char *headings =
        g_strdup_printf("%s, A on B|>Chance", TABLETOP_MODES.labels[attack->combat.mode]);
    g_autoptr(Report) report = report_new(headings);
    for (TabletopOutcome outcome = 0; outcome < TABLETOP_OUTCOME_COUNT; outcome++) {
        g_autofree char *label = tabletop_outcome_text(&COMMAND_SIDES, outcome);
        report_text(report, label);
        report_percent(report, odds->chances[outcome]);
    }
    report_print(report);
    if (!call_fights(call)) {
        return;
    }
    g_autofree char *words = tabletop_result_text(&COMMAND_SIDES, &attack->combat, &attack->result);
    printf("\n%s\n", words);
    if (attack->settled) {
        g_autofree char *effect =
            tabletop_effect_text(&COMMAND_SIDES, &attack->combat, &attack->result, attack->choice);
        puts(effect);
    }
    if (attack->rolled) {
        report_seed(call);
    }
}

static bool run(Call *call) {
    Attack attack = {0};
    if (!read_attack(call, &attack)) {
        return false;
    }
    const TabletopOdds odds = tabletop_odds(&attack.combat);
    if (call->json) {
        print_json(call, &attack, &odds);
    } else {
        print_text(call, &attack, &odds);
    }
    return true;
}

const Command command_tabletop = {
    .name = "tabletop",
    .summary = "Give the odds of a Table Top Battles attack, or make it",
    .usage = "POINTS POINTS [--modifiers A,B] [--roll] [--choose CHOICE]",
    .details = "The amended results for Table Top Battles. Side a, the first, attacks. POINTS "
               "includes any modifier; give modifiers apart with --modifiers to see the points "
               "that a stand has left. It gives only the odds unless you add --roll, --seed or "
               "--dice.",
    .examples =
        (const char *const[]){"tabletop 3 2",
                              "tabletop 3 2 --modifiers 0,2 --dice 9,5 --choose hold", NULL},
    .flags =
        (const Flag[]){
            {"mode", "NAME", "firing or hand-to-hand; both use the same results"},
            {"modifiers", "A,B", "add these to the scores but not to the points"},
            {"roll", NULL, "roll the dice"},
            {"dice", "A,B", "use the d12s that you threw"},
            {"tie-dice", "A,B", "use this tie throw if the scores are equal"},
            {"choose", "CHOICE", "a stand that must choose will hold or fall-back"},
            {0},
        },
    .shared = SHARED_SEED,
    .min_arguments = 2,
    .max_arguments = 2,
    .run = run,
};

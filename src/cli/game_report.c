#include "cli/game_report.h"

#include "cli/report.h"
#include "words/narrate.h"
#include "words/narrate_campaign.h"
#include "words/narrate_coach.h"

#include <inttypes.h>

static const char *const SIDE_KEYS[SIDE_COUNT] = {"a", "b"};

static void add_optional(cJSON *object, const char *key, const char *text) {
    cJSON_AddItemToObject(object, key, text != NULL ? json_string(text) : cJSON_CreateNull());
}

static const char *card_name(const Deck *deck, CardId card) {
    return card != CARD_NONE ? deck->infos[card].name : NULL;
}

static const char *side_key(Side side) {
    return side != SIDE_NONE ? SIDE_KEYS[side] : NULL;
}

static cJSON *roll_json(const Deck *deck, const Roll *roll) {
    static const char *const verdicts[] = {
        [VERDICT_WORKS] = "works",
        [VERDICT_BLANK] = "blank",
        [VERDICT_LACKS_SYMBOL] = "lacks_symbol",
        [VERDICT_AMBUSH_SPENT] = "ambush_spent",
        [VERDICT_NOT_OUTNUMBERING] = "not_outnumbering",
        [VERDICT_STOPPED] = "stopped",
    };
    cJSON *json = cJSON_CreateObject();
    json_add_string(json, "die", die_key(roll->die));
    json_add_number(json, "face", roll->face + 1);
    json_add_string(json, "effect", face_effect_key(roll->effect));
    json_add_string(json, "verdict", verdicts[roll->verdict]);
    add_optional(json, "symbol",
                 roll->cause != SYMBOL_NONE ? deck->symbols[roll->cause].key : NULL);
    add_optional(json, "card", card_name(deck, roll->cause_card));
    return json;
}

static cJSON *round_json(const Deck *deck, const RoundReport *round, bool regroup) {
    cJSON *json = cJSON_CreateObject();
    json_add_number(json, "round", round->number);
    add_optional(json, "ambusher", side_key(round->ambusher));
    for (Side side = SIDE_A; side < SIDE_COUNT; side++) {
        const SideReport *report = &round->sides[side];
        cJSON *own = cJSON_AddObjectToObject(json, SIDE_KEYS[side]);
        cJSON *dice = cJSON_AddArrayToObject(own, "dice");
        for (int i = 0; i < report->roll_count; i++) {
            cJSON_AddItemToArray(dice, roll_json(deck, &report->rolls[i]));
        }
        json_add_number(own, "hits", report->hits);
        cJSON_AddBoolToObject(own, "healed", report->healed);
        add_optional(own, "death", card_name(deck, report->fallen));
        cJSON_AddBoolToObject(own, "rallied", report->rallied_by != CARD_NONE);
        add_optional(own, "raised", card_name(deck, report->raised));
        cJSON_AddBoolToObject(own, "raised_to_hand", report->raised_to_hand);
        if (regroup) {
            cJSON_AddNullToObject(own, "regrouped");
        }
    }
    return json;
}

// One move of a duel, with what came of it.
typedef struct {
    const DuelMove *move;
    Side side; // whose turn it was
    const Duel *after;
    const RoundReport *round;
} Played;

static CardId regrouped_card(const Played *played) {
    return played->move->place == REGROUP_KEEP
               ? CARD_NONE
               : played->after->position.armies[played->side].stack.cards[0];
}

// A regrouping is told with the round that it follows.
static void add_to_rounds(cJSON *rounds, const Deck *deck, const Played *played) {
    if (played->move->kind == DUEL_MOVE_ROUND) {
        cJSON_AddItemToArray(rounds, round_json(deck, played->round, played->after->regroup));
    } else if (played->move->kind == DUEL_MOVE_REGROUP && regrouped_card(played) != CARD_NONE) {
        const cJSON *round = cJSON_GetArrayItem(rounds, cJSON_GetArraySize(rounds) - 1);
        cJSON_ReplaceItemInObject(cJSON_GetObjectItem(round, SIDE_KEYS[played->side]), "regrouped",
                                  json_string(card_name(deck, regrouped_card(played))));
    }
}

// Takes `rounds`. A stack stays out until both are committed, as it does in the window.
static cJSON *duel_json(const Deck *deck, const Duel *duel, cJSON *rounds) {
    static const char *const stack_keys[SIDE_COUNT] = {"a_stack", "b_stack"};
    static const char *const survivor_keys[SIDE_COUNT] = {"a_survivors", "b_survivors"};
    cJSON *json = cJSON_CreateObject();
    add_optional(json, "outcome",
                 duel->phase == DUEL_OVER ? outcome_key(duel->position.outcome) : NULL);
    for (Side side = SIDE_A; side < SIDE_COUNT; side++) {
        const Stack *stack = &duel->committed[side];
        const Stack *left = &duel->position.armies[side].stack;
        const int shown = duel->phase >= DUEL_FIGHTING ? stack->count : 0;
        cJSON_AddItemToObject(json, stack_keys[side], report_card_list(deck, stack->cards, shown));
        cJSON_AddItemToObject(json, survivor_keys[side],
                              report_card_list(deck, left->cards, left->count));
    }
    cJSON_AddItemToObject(json, "rounds", rounds);
    return json;
}

static void print_stacks(const Narrator *narrator, const char *verb, const Stack *a,
                         const Stack *b) {
    const Stack *stacks[SIDE_COUNT] = {a, b};
    for (Side side = SIDE_A; side < SIDE_COUNT; side++) {
        if (stacks[side]->count > 0) {
            g_autofree char *names =
                report_card_names(narrator->deck, stacks[side]->cards, stacks[side]->count);
            printf("%s %s %s\n", narrator->names[side], verb, names);
        }
    }
}

static void print_duel_move(const Narrator *narrator, const Played *played) {
    const Duel *after = played->after;
    if (played->move->kind == DUEL_MOVE_ROUND) {
        g_autofree char *text = narrate_round(narrator, played->round);
        printf("\n%s\n", text);
    } else if (played->move->kind == DUEL_MOVE_REGROUP) {
        g_autofree char *text = narrate_regroup(narrator, played->side, regrouped_card(played));
        printf("  %s\n", text);
    } else if (after->phase >= DUEL_FIGHTING) {
        print_stacks(narrator, "commits", &after->committed[SIDE_A], &after->committed[SIDE_B]);
    }
    if (after->phase == DUEL_OVER) {
        const Army *armies = after->position.armies;
        g_autofree char *outcome = narrate_outcome(narrator, after->position.outcome);
        printf("\n%s.\n", outcome);
        print_stacks(narrator, "still has", &armies[SIDE_A].stack, &armies[SIDE_B].stack);
    }
}

static void add_reopened(cJSON *battle, bool reopened) {
    if (reopened) {
        cJSON_AddTrueToObject(battle, "reopened");
    }
}

static void add_hints(cJSON *battle, const HintsTaken *hints) {
    static const char *const keys[SIDE_COUNT] = {"a_hint", "b_hint"};
    for (Side side = SIDE_A; side < SIDE_COUNT; side++) {
        if (hints->steps[side] != HINT_NONE) {
            json_add_string(battle, keys[side], HINT_STEP_KEYS[hints->steps[side]]);
        }
    }
}

// `first` is the player who is side A in that battle.
static void print_hints(const Save *save, const HintsTaken *hints, Side first) {
    for (Side side = SIDE_A; side < SIDE_COUNT; side++) {
        if (hints->steps[side] != HINT_NONE) {
            printf("%s took a hint: %s.\n",
                   save->players[side == SIDE_A ? first : side_other(first)].name,
                   narrate_hint_step(hints->steps[side]));
        }
    }
}

static void print_battle(const Save *save, bool json) {
    const Narrator narrator = {save->deck,
                               .names = {save->players[SIDE_A].name, save->players[SIDE_B].name}};
    g_autoptr(cJSON) rounds = cJSON_CreateArray();
    Duel duel = save_duel_at(save, 0);
    const bool reopened = save->reopenings->len > 0;
    if (reopened && !json) {
        g_autofree char *warning = narrate_reopening(&narrator);
        printf("%s\n", warning);
    }
    for (guint i = 0; i < save->moves->len; i++) {
        const DuelMove *move = &g_array_index(save->moves, DuelMove, i);
        RoundReport round;
        const Played played = {move, duel.turn, &duel, &round};
        duel_step(&save->deck->rules, &duel, move, &duel, &round);
        if (json) {
            add_to_rounds(rounds, save->deck, &played);
        } else {
            print_duel_move(&narrator, &played);
        }
    }
    const HintsTaken hints = save_hints_at(save, 0);
    if (json) {
        g_autoptr(cJSON) root = duel_json(save->deck, &duel, g_steal_pointer(&rounds));
        add_reopened(root, reopened);
        add_hints(root, &hints);
        json_add_seed(root, "seed", save->duel.seed);
        report_json(root);
    } else {
        print_hints(save, &hints, SIDE_A);
        printf("%sSeed %" PRIu64 "\n", duel.phase == DUEL_OVER ? "" : "\nThe battle is not over.\n",
               save->duel.seed);
    }
}

static void add_war_result(cJSON *root, const Save *save, const Campaign *campaign) {
    static const char *const outcomes[] = {"draw", "a_wins", "b_wins"};
    add_optional(root, "outcome",
                 campaign->phase == CAMPAIGN_OVER ? outcomes[campaign->winner + 1] : NULL);
    cJSON_AddBoolToObject(root, "capital_taken", campaign->capital_taken);
    json_add_string(root, "map", save->map->title);
    json_add_number(root, "turns", campaign->turn);
    json_add_number(root, "a_territories", territories_count(campaign->realms[SIDE_A].land));
    json_add_number(root, "b_territories", territories_count(campaign->realms[SIDE_B].land));
    json_add_seed(root, "seed", save->campaign.seed);
}

static void print_campaign(const Save *save, bool json) {
    g_autoptr(cJSON) battles = cJSON_CreateArray();
    g_autoptr(cJSON) rounds = cJSON_CreateArray();
    Campaign campaign = save_campaign_at(save, 0);
    bool reopened = false;
    guint battle_start = 0;
    for (guint i = 0; i < save->moves->len; i++) {
        const CampaignMove *move = &g_array_index(save->moves, CampaignMove, i);
        CampaignReport report;
        const Duel *duel = &campaign.engagement.duel;
        const Played played = {&move->battle, duel->turn, duel, &report.round};
        campaign_step(&save->campaign, &campaign, move, &campaign, &report);
        g_autofree char *text = json ? NULL : narrate_campaign_move(save, &campaign, &report);
        if (text != NULL) {
            printf("%s\n", text);
        }
        if (save_was_reopened(save, i + 1, i + 1)) {
            reopened = true;
            printf("%s",
                   json ? "" : "The game was reopened between the next battle's two commits.\n");
        }
        battle_start = move->kind == CAMPAIGN_MOVE_BATTLE ? battle_start : i + 1;
        const Engagement *engagement = &campaign.engagement;
        if (move->kind == CAMPAIGN_MOVE_BATTLE) {
            add_to_rounds(rounds, save->deck, &played);
        }
        if (move->kind == CAMPAIGN_MOVE_BATTLE && engagement->duel.phase == DUEL_OVER) {
            cJSON *battle = duel_json(save->deck, &engagement->duel, rounds);
            json_add_number(battle, "turn", campaign.turn);
            json_add_string(battle, "territory", save->map->places[engagement->territory].name);
            json_add_string(battle, "attacker", SIDE_KEYS[campaign.mover]);
            add_reopened(battle, reopened);
            const HintsTaken hints = save_hints_at(save, battle_start);
            add_hints(battle, &hints);
            if (!json) {
                print_hints(save, &hints, campaign.mover);
            }
            cJSON_AddItemToArray(battles, battle);
            reopened = false;
            rounds = cJSON_CreateArray();
        }
    }
    if (json) {
        g_autoptr(cJSON) root = cJSON_CreateObject();
        add_war_result(root, save, &campaign);
        cJSON_AddItemToObject(root, "battles", g_steal_pointer(&battles));
        report_json(root);
    } else if (campaign.phase != CAMPAIGN_OVER) {
        printf("The war is not over.\n");
    }
}

void game_report_print(const Save *save, bool json) {
    if (save->kind == SAVE_BATTLE) {
        print_battle(save, json);
    } else {
        print_campaign(save, json);
    }
}

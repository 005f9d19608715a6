#include "rules/battle.h"

#include <assert.h>
#include <stddef.h>

// What one side's dice came to.
typedef struct {
    int hits;
    bool heals;
    bool spends_ambush;
} Tally;

static const Card *mainline(const Rules *rules, const Position *position, Side side) {
    return &rules->cards[position->armies[side].stack.cards[0]];
}

static void find_situations(const Rules *rules, const Position *position,
                            Situation situations[SIDE_COUNT]) {
    const Army *armies = position->armies;
    const SymbolSet pools[SIDE_COUNT] = {stack_pool(rules, &armies[SIDE_A].stack),
                                         stack_pool(rules, &armies[SIDE_B].stack)};
    for (Side side = SIDE_A; side < SIDE_COUNT; side++) {
        const Side enemy = side_other(side);
        situations[side] = (Situation){
            .pool = pools[side],
            .enemy_pool = pools[enemy],
            .outnumbering = armies[side].stack.count > armies[enemy].stack.count,
            .ambush_spent = armies[side].ambush_spent,
        };
    }
}

Situation position_situation(const Rules *rules, const Position *position, Side side) {
    Situation situations[SIDE_COUNT];
    find_situations(rules, position, situations);
    return situations[side];
}

bool position_side_rolls(const Position *position, Side side) {
    return position->ambusher != side_other(side);
}

bool orders_are_legal(const Rules *rules, const Position *position, Orders orders) {
    for (Side side = SIDE_A; side < SIDE_COUNT; side++) {
        const Die mode = orders.modes[side];
        if (mode != DIE_NONE && !(position_side_rolls(position, side) &&
                                  card_has_mode(mainline(rules, position, side), mode))) {
            return false;
        }
    }
    return true;
}

static bool die_can_hit(const Dice *dice, Die die, const Situation *situation) {
    for (int face = 0; face < FACE_COUNT; face++) {
        if (face_hits(&dice->faces[die][face], situation)) {
            return true;
        }
    }
    return false;
}

// Only a deck's own blue die can heal on every face.
static bool always_heals(const Dice *dice, const Situation *situation) {
    if (!dice_roll_blue(dice, situation)) {
        return false;
    }
    for (int face = FACE_COUNT - 1; face >= 0; face--) {
        if (!face_heals(&dice->faces[DIE_BLUE][face], situation)) {
            return false;
        }
    }
    return true;
}

static bool can_kill(const Dice *dice, const Card *card, const Situation *own,
                     const Situation *enemy) {
    const int needed = 1 + always_heals(dice, enemy);
    int hits = 0;
    for (int i = 0; i < card->mode_count && hits == 0; i++) {
        hits = die_can_hit(dice, card->modes[i], own);
    }
    if (hits >= needed) {
        return true;
    }
    hits += dice_roll_red(dice, own) && die_can_hit(dice, DIE_RED, own);
    hits += dice_roll_blue(dice, own) && die_can_hit(dice, DIE_BLUE, own);
    return hits >= needed;
}

Side position_regrouper(const Position *position) {
    const bool *may = position->may_regroup;
    if (may[SIDE_A] && may[SIDE_B]) {
        const Army *armies = position->armies;
        return armies[SIDE_B].stack.count > armies[SIDE_A].stack.count ? SIDE_B : SIDE_A;
    }
    return may[SIDE_A] ? SIDE_A : may[SIDE_B] ? SIDE_B : SIDE_NONE;
}

// Decides the outcome, and leaves in `situations` what the next round is rolled in.
static void decide_outcome(const Rules *rules, Position *position,
                           Situation situations[SIDE_COUNT]) {
    const bool a_lives = position->armies[SIDE_A].stack.count > 0;
    const bool b_lives = position->armies[SIDE_B].stack.count > 0;
    if (!a_lives || !b_lives) {
        position->outcome = a_lives   ? OUTCOME_A_WINS
                            : b_lives ? OUTCOME_B_WINS
                                      : OUTCOME_BOTH_DESTROYED;
        position->may_regroup[SIDE_A] = position->may_regroup[SIDE_B] = false;
        return;
    }
    find_situations(rules, position, situations);
    const Situation *a = &situations[SIDE_A];
    const Situation *b = &situations[SIDE_B];
    const bool goes_on = position->ambusher != SIDE_NONE ||
                         position_regrouper(position) != SIDE_NONE ||
                         can_kill(&rules->dice, mainline(rules, position, SIDE_A), a, b) ||
                         can_kill(&rules->dice, mainline(rules, position, SIDE_B), b, a);
    position->outcome = goes_on ? OUTCOME_UNDECIDED : OUTCOME_STALEMATE;
}

static bool opens_with_ambush(const Rules *rules, const Stack *own, const Stack *enemy) {
    return symbols_have(rules->cards[own->cards[0]].front, SYMBOL_AMBUSH) &&
           !symbols_have(stack_pool(rules, enemy), SYMBOL_DETECT);
}

Position battle_open(const Rules *rules, const Stack *a, const Stack *b, int base_limit) {
    assert(stack_is_legal(rules, a, base_limit) && stack_is_legal(rules, b, base_limit));
    const bool a_ambushes = opens_with_ambush(rules, a, b);
    const bool b_ambushes = opens_with_ambush(rules, b, a);
    Position position = {
        .armies = {{.stack = *a, .limit = stack_limit(rules, a, base_limit)},
                   {.stack = *b, .limit = stack_limit(rules, b, base_limit)}},
        .ambusher = SIDE_NONE,
    };
    if (a_ambushes != b_ambushes) {
        position.ambusher = a_ambushes ? SIDE_A : SIDE_B;
    }
    Situation situations[SIDE_COUNT];
    decide_outcome(rules, &position, situations);
    return position;
}

Position position_with_regroup(const Position *opening) {
    Position position = *opening;
    position.armies[SIDE_A].has_token = position.armies[SIDE_B].has_token = true;
    return position;
}

Position battle_regroup(const Rules *rules, const Position *before, int place) {
    const Side side = position_regrouper(before);
    assert(side != SIDE_NONE && place >= 0 && place < before->armies[side].stack.count);
    Position position = *before;
    Army *army = &position.armies[side];
    stack_insert(&army->stack, 0, stack_remove(&army->stack, place));
    army->has_token = place == REGROUP_KEEP;
    position.may_regroup[side] = false;
    Situation situations[SIDE_COUNT];
    decide_outcome(rules, &position, situations);
    return position;
}

static Roll explain_roll(const Rules *rules, const Position *position, Side side, Die die,
                         int face_index) {
    const Situation situation = position_situation(rules, position, side);
    const Face *face = &rules->dice.faces[die][face_index];
    const Verdict verdict = face_judge(face, &situation);
    const bool stopped = verdict == VERDICT_STOPPED;
    Roll roll = {
        .die = die,
        .face = face_index,
        .effect = face->effect,
        .verdict = verdict,
        .cause = symbols_first(stopped ? face->unless & situation.enemy_pool
                                       : face->with & situation.pool),
        .cause_side = SIDE_NONE,
        .cause_place = -1,
        .cause_card = CARD_NONE,
        .spends_ambush = face_spends_ambush(face, &situation),
    };
    if (roll.cause != SYMBOL_NONE) {
        roll.cause_side = stopped ? side_other(side) : side;
        const Stack *stack = &position->armies[roll.cause_side].stack;
        roll.cause_place = stack_symbol_source(rules, stack, roll.cause);
        roll.cause_card = stack->cards[roll.cause_place];
    }
    return roll;
}

// The order of draws (attack, red, blue; side A first) is part of the save format.
static Tally roll_side(const Rules *rules, const Position *position, Side side, Die mode,
                       const Situation *situation, Rng *rng, SideReport *report) {
    const Dice *dice = &rules->dice;
    if (mode == DIE_NONE) {
        mode = card_best_mode(mainline(rules, position, side), dice, situation);
    }
    Die rolled[ROLLS_MAX];
    const int count = dice_to_roll(dice, mode, situation, rolled);

    Tally tally = {0};
    for (int i = 0; i < count; i++) {
        const int face_index = rng_below(rng, FACE_COUNT);
        const Face *face = &dice->faces[rolled[i]][face_index];
        tally.hits += face_hits(face, situation);
        if (rolled[i] == DIE_BLUE) {
            tally.heals = face_heals(face, situation);
            tally.spends_ambush = face_spends_ambush(face, situation);
        }
        if (report != NULL) {
            report->rolls[report->roll_count++] =
                explain_roll(rules, position, side, rolled[i], face_index);
        }
    }
    return tally;
}

int army_raiser(const Rules *rules, const Army *army) {
    for (int place = 0; place < army->stack.count; place++) {
        if (rules->cards[army->stack.cards[place]].raises != CARD_NONE) {
            return place;
        }
    }
    return -1;
}

static void lose_mainline(const Rules *rules, Army *army, SideReport *report) {
    if (report != NULL) {
        report->fallen = army->stack.cards[0];
        for (int place = army->stack.count - 1; place >= 0; place--) {
            if (rules->cards[army->stack.cards[place]].rally) {
                report->rallied_by = army->stack.cards[place];
            }
        }
    }
    stack_remove(&army->stack, 0);
}

static void raise_dead(const Rules *rules, Army *army, SideReport *report) {
    const int place = army_raiser(rules, army);
    if (place < 0) {
        return;
    }
    const CardId raiser = army->stack.cards[place];
    const CardId raised = rules->cards[raiser].raises;
    const bool has_room = army->stack.count < army->limit;
    if (has_room) {
        stack_insert(&army->stack, army->stack.count, raised);
    }
    if (report != NULL) {
        report->raised = raised;
        report->raised_by = raiser;
        report->raised_to_hand = !has_room;
    }
}

// `situations` holds those of `position` on the way in and on the way out.
static void fight_round(const Rules *rules, Position *position, Situation situations[SIDE_COUNT],
                        Orders orders, Rng *dice, RoundReport *report) {
    SideReport *reports[SIDE_COUNT] = {NULL, NULL};
    Tally tallies[SIDE_COUNT] = {{0}, {0}};
    for (Side side = SIDE_A; side < SIDE_COUNT; side++) {
        reports[side] = report != NULL ? &report->sides[side] : NULL;
        if (position_side_rolls(position, side)) {
            tallies[side] = roll_side(rules, position, side, orders.modes[side], &situations[side],
                                      dice, reports[side]);
        }
    }

    const bool falls[SIDE_COUNT] = {tallies[SIDE_B].hits > (int)tallies[SIDE_A].heals,
                                    tallies[SIDE_A].hits > (int)tallies[SIDE_B].heals};
    for (Side side = SIDE_A; side < SIDE_COUNT; side++) {
        Army *army = &position->armies[side];
        army->ambush_spent |= tallies[side].spends_ambush;
        if (falls[side]) {
            lose_mainline(rules, army, reports[side]);
        }
        if (falls[side_other(side)]) {
            raise_dead(rules, army, reports[side]);
        }
        position->may_regroup[side] = army->has_token && falls[side] && army->stack.count > 1;
        if (reports[side] != NULL) {
            reports[side]->hits = tallies[side].hits;
            reports[side]->healed = tallies[side].heals && tallies[side_other(side)].hits > 0;
        }
    }
    position->ambusher = SIDE_NONE;
    position->rounds_fought++;
    decide_outcome(rules, position, situations);
}

Position battle_step(const Rules *rules, const Position *before, Orders orders, Rng *dice,
                     RoundReport *report) {
    assert(before->outcome == OUTCOME_UNDECIDED && position_regrouper(before) == SIDE_NONE &&
           orders_are_legal(rules, before, orders));
    if (report != NULL) {
        const SideReport nothing = {.fallen = CARD_NONE,
                                    .rallied_by = CARD_NONE,
                                    .raised = CARD_NONE,
                                    .raised_by = CARD_NONE};
        *report = (RoundReport){.number = before->rounds_fought + 1,
                                .ambusher = before->ambusher,
                                .sides = {nothing, nothing}};
    }
    Position position = *before;
    Situation situations[SIDE_COUNT];
    find_situations(rules, &position, situations);
    fight_round(rules, &position, situations, orders, dice, report);
    return position;
}

Position battle_finish(const Rules *rules, const Position *from, Rng *dice) {
    Position position = *from;
    Situation situations[SIDE_COUNT];
    find_situations(rules, &position, situations);
    while (position.outcome == OUTCOME_UNDECIDED) {
        if (position_regrouper(&position) == SIDE_NONE) {
            fight_round(rules, &position, situations, ORDERS_BEST, dice, NULL);
        } else {
            position = battle_regroup(rules, &position, REGROUP_KEEP);
        }
    }
    return position;
}

bool round_has_deaths(const RoundReport *report) {
    return report->sides[SIDE_A].fallen != CARD_NONE || report->sides[SIDE_B].fallen != CARD_NONE;
}

Side outcome_winner(Outcome outcome) {
    return outcome == OUTCOME_A_WINS ? SIDE_A : outcome == OUTCOME_B_WINS ? SIDE_B : SIDE_NONE;
}

Outcome outcome_won_by(Side side) {
    return side == SIDE_A ? OUTCOME_A_WINS : OUTCOME_B_WINS;
}

const char *outcome_key(Outcome outcome) {
    static const char *const keys[OUTCOME_COUNT] = {"a_wins", "b_wins", "both_destroyed",
                                                    "stalemate"};
    assert(outcome >= 0 && outcome < OUTCOME_COUNT);
    return keys[outcome];
}

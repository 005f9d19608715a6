// What the campaign computer commits. Both sides choose how many cards to risk, so this is a small
// game of its own: the exact odds of this battle, the cards it will cost, and what the cards held
// back can do in the battles that may follow in the same turn.
#include "analysis/campaign_private.h"
#include "analysis/odds.h"

#include <math.h>

enum { PLAY_ROUNDS = 200 };
// How often the enemy is expected to commit all that it can, whether or not that is wise.
static const double ALL_IN_SHARE = 0.6;

static bool is_first_copy(const Hand *hand, int place) {
    for (int earlier = 0; earlier < place; earlier++) {
        if (hand->cards[earlier] == hand->cards[place]) {
            return false;
        }
    }
    return true;
}

// Adds the card that does most against `enemy`, in front or at the back. False if none fits.
static bool grow(const Rules *rules, int limit, const Stack *enemy, Hand *spare, Stack *stack) {
    Stack best = *stack;
    CardId added = CARD_NONE;
    double best_score = -1;
    for (int i = 0; i < spare->count && stack->count < STACK_MAX; i++) {
        const int ends = stack->count == 0 ? 1 : 2;
        for (int end = 0; end < ends && is_first_copy(spare, i); end++) {
            Stack trial = *stack;
            stack_insert(&trial, end * stack->count, spare->cards[i]);
            if (!stack_is_legal(rules, &trial, limit)) {
                break;
            }
            const Odds odds = odds_of_stacks(rules, &trial, enemy, limit);
            if (odds_score(&odds, SIDE_A) > best_score) {
                best_score = odds_score(&odds, SIDE_A);
                best = trial;
                added = spare->cards[i];
            }
        }
    }
    *stack = best;
    return hand_take(spare, added);
}

// The ladders grow side by side, each against the other's tallest stack so far.
void campaign_ladders(const Rules *rules, const Duel *duel, Ladder ladders[SIDE_COUNT]) {
    Hand spare[SIDE_COUNT] = {duel->hands[SIDE_A], duel->hands[SIDE_B]};
    Stack stacks[SIDE_COUNT] = {{.count = 0}, {.count = 0}};
    Stack threats[SIDE_COUNT] = {{{spare[SIDE_A].cards[0]}, 1}, {{spare[SIDE_B].cards[0]}, 1}};
    ladders[SIDE_A].count = ladders[SIDE_B].count = 0;
    for (int size = 0; size < STACK_MAX; size++) {
        for (Side side = SIDE_A; side < SIDE_COUNT; side++) {
            if (ladders[side].count == size &&
                grow(rules, duel->stack_limit, &threats[side_other(side)], &spare[side],
                     &stacks[side])) {
                ladders[side].rungs[ladders[side].count++] = threats[side] = stacks[side];
            }
        }
    }
}

// A battle, present or possible, by what each way of ending adds for the attacker over a draw.
typedef struct {
    double won, lost;
    int limit;
} Stakes;

static Stakes stakes_of(const Survey *survey, const Sketch *sketch, int marker, TerritoryId to) {
    const Sketch won = sketch_after(survey, sketch, marker, to, OUTCOME_A_WINS);
    const Sketch lost = sketch_after(survey, sketch, marker, to, OUTCOME_B_WINS);
    const double drawn = sketch_value(survey, sketch);
    return (Stakes){.won = fmax(sketch_value(survey, &won) - drawn, 0.5),
                    .lost = fmin(sketch_value(survey, &lost) - drawn, -0.25),
                    .limit = survey->map->territories[to].stack_limit};
}

// The richest attack open to each army that has yet to move, no two on one territory.
static int later_battles(const Survey *survey, const Sketch *sketch, TerritoryId present,
                         Stakes later[MARKER_COUNT]) {
    TerritorySet targets = markers_places(sketch->markers[side_other(survey->mover)]);
    // A capital is worth a second assault if the first fails.
    targets &= present == survey->map->capitals[side_other(survey->mover)]
                   ? targets
                   : ~TERRITORY_BIT(present);
    int count = 0;
    for (int marker = 0; marker < MARKER_COUNT; marker++) {
        const TerritoryId from = sketch->markers[survey->mover][marker];
        if (sketch->moved[marker] || from == TERRITORY_NONE) {
            continue;
        }
        TerritoryId best = TERRITORY_NONE;
        for (TerritoryId to = 0; to < survey->map->territory_count; to++) {
            if (territories_have(targets & survey->map->territories[from].borders, to)) {
                const Stakes stakes = stakes_of(survey, sketch, marker, to);
                if (best == TERRITORY_NONE || stakes.won > later[count].won) {
                    later[count] = stakes;
                    best = to;
                }
            }
        }
        if (best != TERRITORY_NONE) {
            targets &= ~TERRITORY_BIT(best);
            count++;
        }
    }
    return count;
}

// What the mover gains by fighting those of `later` that pay, with the cards that each side has
// left.
static double later_value(const Survey *survey, const Stakes *later, int count, int attackers,
                          int defenders) {
    if (count == 0 || attackers == 0) {
        return 0;
    }
    const int a = attackers < later->limit ? attackers : later->limit;
    const int b = defenders < later->limit ? defenders : later->limit;
    const Forecast *forecast = &survey->forecasts[a][b];
    const double fought =
        forecast->wins[SIDE_A] * later->won + forecast->wins[SIDE_B] * later->lost +
        survey_card_value(survey) * (forecast->losses[SIDE_B] - forecast->losses[SIDE_A]) +
        later_value(survey, later + 1, count - 1, attackers - a, defenders - b);
    return fmax(fought, later_value(survey, later + 1, count - 1, attackers, defenders));
}

// For the attacker, by its rung and the defender's.
typedef struct {
    double values[STACK_MAX][STACK_MAX];
    int counts[SIDE_COUNT];
} Payoffs;

static Payoffs weigh_rungs(const CampaignSetup *setup, const Campaign *campaign,
                           const Ladder ladders[SIDE_COUNT]) {
    const Engagement *engagement = &campaign->engagement;
    const Hand *hands = engagement->duel.hands;
    Survey survey;
    survey_init(&survey, setup->map, campaign);
    const Sketch sketch = sketch_of(campaign);
    const Stakes stakes = stakes_of(&survey, &sketch, engagement->marker, engagement->territory);
    Stakes later[MARKER_COUNT];
    const int later_count = later_battles(&survey, &sketch, engagement->territory, later);

    Payoffs payoffs = {.counts = {ladders[SIDE_A].count, ladders[SIDE_B].count}};
    for (int i = 0; i < payoffs.counts[SIDE_A]; i++) {
        for (int j = 0; j < payoffs.counts[SIDE_B]; j++) {
            const Stack *a = &ladders[SIDE_A].rungs[i];
            const Stack *b = &ladders[SIDE_B].rungs[j];
            const Odds odds = odds_of_stacks(setup->rules, a, b, stakes.limit);
            const double cards = (b->count - odds.expected_survivors[SIDE_B]) -
                                 (a->count - odds.expected_survivors[SIDE_A]);
            payoffs.values[i][j] =
                odds.outcomes[OUTCOME_A_WINS] * stakes.won +
                odds.outcomes[OUTCOME_B_WINS] * stakes.lost + survey_card_value(&survey) * cards +
                later_value(&survey, later, later_count, hands[SIDE_A].count - a->count,
                            hands[SIDE_B].count - b->count);
        }
    }
    return payoffs;
}

static int best_rung(const double *totals, int count) {
    int best = count - 1;
    for (int rung = count - 1; rung >= 0; rung--) {
        best = totals[rung] > totals[best] ? rung : best;
    }
    return best;
}

// For `side`, when it plays `own` and the enemy `other`.
static double payoff(const Payoffs *payoffs, Side side, int own, int other) {
    return side == SIDE_A ? payoffs->values[own][other] : -payoffs->values[other][own];
}

// Fictitious play: each side keeps answering all that the other has played so far. A round taken
// at random from the later half is then a fair sample of a mix that is hard to exploit.
int campaign_choose_rung(const CampaignSetup *setup, const Campaign *campaign,
                         const Ladder ladders[SIDE_COUNT], Rng *rng) {
    const Payoffs payoffs = weigh_rungs(setup, campaign, ladders);
    const Side side = campaign->engagement.duel.turn;
    const Side enemy = side_other(side);
    const int count = payoffs.counts[side];
    const int enemy_count = payoffs.counts[enemy];
    double totals[STACK_MAX] = {0};
    double enemy_totals[STACK_MAX] = {0};
    int rung = 0;
    for (int round = PLAY_ROUNDS / 2 + rng_below(rng, PLAY_ROUNDS / 2); round > 0; round--) {
        const int answer = best_rung(enemy_totals, enemy_count);
        for (int own = 0; own < count; own++) {
            totals[own] += ALL_IN_SHARE * payoff(&payoffs, side, own, enemy_count - 1) +
                           (1 - ALL_IN_SHARE) * payoff(&payoffs, side, own, answer);
        }
        rung = best_rung(totals, count);
        for (int other = 0; other < enemy_count; other++) {
            enemy_totals[other] -= payoff(&payoffs, side, rung, other);
        }
    }
    return rung;
}

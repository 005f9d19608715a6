#include "analysis/computer/campaign_commit.h"

#include "analysis/campaign_computer.h"
#include "analysis/computer/rough_position.h"
#include "analysis/odds/summed.h"

#include <math.h>

enum { PLAY_ROUNDS = 200 };
// How often the enemy is expected to commit all that it can, whether or not that is wise.
static const double ALL_IN_SHARE = 0.6;
static const double HOPELESS_SCORE = 0.02;

static bool is_first_copy(const Hand *hand, int place) {
    for (int earlier = 0; earlier < place; earlier++) {
        if (hand->cards[earlier] == hand->cards[place]) {
            return false;
        }
    }
    return true;
}

// Adds the card that does most against `enemy`, in front or at the back. False if none fits.
static bool add_best_card(const Rules *rules, int limit, const Stack *enemy, Hand *spare,
                          Stack *stack) {
    Stack best = *stack;
    CardId added = CARD_NONE;
    double best_score = -1;
    for (int i = 0; i < spare->count && stack->count < STACK_MAX; i++) {
        const int ends = stack->count == 0 ? 1 : 2;
        for (int end = 0; end < ends && is_first_copy(spare, i); end++) {
            Stack candidate = *stack;
            stack_insert(&candidate, end * stack->count, spare->cards[i]);
            if (!stack_is_legal(rules, &candidate, limit)) {
                break;
            }
            const Odds odds = summed_odds(rules, &candidate, enemy, limit);
            if (summed_score(&odds) > best_score) {
                best_score = summed_score(&odds);
                best = candidate;
                added = spare->cards[i];
            }
        }
    }
    *stack = best;
    return hand_take(spare, added);
}

// The two sides add a card in turn, each against the other's largest stack so far.
void campaign_commit_options(const Rules *rules, const Duel *duel,
                             CommitOptions options[SIDE_COUNT]) {
    Hand spare[SIDE_COUNT] = {duel->hands[SIDE_A], duel->hands[SIDE_B]};
    Stack stacks[SIDE_COUNT] = {{.count = 0}, {.count = 0}};
    Stack threats[SIDE_COUNT] = {{{spare[SIDE_A].cards[0]}, 1}, {{spare[SIDE_B].cards[0]}, 1}};
    options[SIDE_A].count = options[SIDE_B].count = 0;
    for (int size = 0; size < STACK_MAX; size++) {
        for (Side side = SIDE_A; side < SIDE_COUNT; side++) {
            if (options[side].count == size &&
                add_best_card(rules, duel->stack_limit, &threats[side_other(side)], &spare[side],
                              &stacks[side])) {
                options[side].stacks[options[side].count++] = threats[side] = stacks[side];
            }
        }
    }
}

// A battle, present or possible, by what each way of ending adds for the attacker over a draw.
typedef struct {
    double won, lost;
    TerritoryId territory;
} Stakes;

static Stakes stakes_of(const TurnFacts *facts, const RoughPosition *rough, int marker,
                        TerritoryId to) {
    const RoughPosition won = rough_position_after(facts, rough, marker, to, OUTCOME_A_WINS);
    const RoughPosition lost = rough_position_after(facts, rough, marker, to, OUTCOME_B_WINS);
    const double drawn = rough_position_value(facts, rough);
    return (Stakes){.won = fmax(rough_position_value(facts, &won) - drawn, 0.5),
                    .lost = fmin(rough_position_value(facts, &lost) - drawn, -0.25),
                    .territory = to};
}

// The richest attack open to each army that has yet to move, no two on one territory.
static int later_battles(const TurnFacts *facts, const RoughPosition *rough, TerritoryId present,
                         Stakes later[MARKER_COUNT]) {
    TerritorySet targets = markers_places(rough->markers[side_other(facts->mover)]);
    // A capital is worth a second assault if the first fails.
    targets &= present == facts->map->capitals[side_other(facts->mover)] ? targets
                                                                         : ~TERRITORY_BIT(present);
    int count = 0;
    for (int marker = 0; marker < MARKER_COUNT; marker++) {
        const TerritoryId from = rough->markers[facts->mover][marker];
        if (rough->moved[marker] || from == TERRITORY_NONE) {
            continue;
        }
        TerritoryId best = TERRITORY_NONE;
        for (TerritoryId to = 0; to < facts->map->territory_count; to++) {
            if (territories_have(targets & facts->map->territories[from].borders, to)) {
                const Stakes stakes = stakes_of(facts, rough, marker, to);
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
static double later_value(const TurnFacts *facts, const Stakes *later, int count, int attackers,
                          int defenders) {
    if (count == 0 || attackers == 0) {
        return 0;
    }
    const double passed = later_value(facts, later + 1, count - 1, attackers, defenders);
    if (attackers < facts->least_stacks[later->territory]) {
        return passed;
    }
    const RoughBattle battle = rough_battle(facts, later->territory, attackers, defenders);
    const Forecast *forecast = battle.forecast;
    const double fought =
        forecast->wins[SIDE_A] * later->won + forecast->wins[SIDE_B] * later->lost +
        turn_card_value(facts) * (forecast->losses[SIDE_B] - forecast->losses[SIDE_A]) +
        later_value(facts, later + 1, count - 1, attackers - battle.sizes[SIDE_A],
                    defenders - battle.sizes[SIDE_B]);
    return fmax(fought, passed);
}

// For the attacker, by its option and the defender's.
typedef struct {
    double values[STACK_MAX][STACK_MAX];
    double scores[STACK_MAX][STACK_MAX]; // in this battle alone
    int firsts[SIDE_COUNT];              // smaller stacks may not be committed
    int counts[SIDE_COUNT];
    double unfought; // if the defender falls back
    double at_stake; // between winning this battle and losing it
} Payoffs;

static Payoffs weigh_options(const CampaignSetup *setup, const Campaign *campaign,
                             const CommitOptions options[SIDE_COUNT]) {
    const Engagement *engagement = &campaign->engagement;
    const Hand *hands = engagement->duel.hands;
    TurnFacts facts;
    turn_facts_init(&facts, setup->map, campaign);
    const RoughPosition rough = rough_position_of(campaign);
    const Stakes stakes = stakes_of(&facts, &rough, engagement->marker, engagement->territory);
    Stakes later[MARKER_COUNT];
    const int later_count = later_battles(&facts, &rough, engagement->territory, later);

    Payoffs payoffs = {.firsts = {duel_least_stack(&engagement->duel, SIDE_A) - 1,
                                  duel_least_stack(&engagement->duel, SIDE_B) - 1},
                       .unfought =
                           stakes.won + later_value(&facts, later, later_count, hands[SIDE_A].count,
                                                    hands[SIDE_B].count),
                       .counts = {options[SIDE_A].count, options[SIDE_B].count},
                       .at_stake = stakes.won - stakes.lost};
    for (int i = payoffs.firsts[SIDE_A]; i < payoffs.counts[SIDE_A]; i++) {
        for (int j = payoffs.firsts[SIDE_B]; j < payoffs.counts[SIDE_B]; j++) {
            const Stack *a = &options[SIDE_A].stacks[i];
            const Stack *b = &options[SIDE_B].stacks[j];
            const Odds odds = summed_odds(setup->rules, a, b, engagement->duel.stack_limit);
            const double cards = (b->count - odds.expected_survivors[SIDE_B]) -
                                 (a->count - odds.expected_survivors[SIDE_A]);
            payoffs.scores[i][j] = summed_score(&odds);
            payoffs.values[i][j] =
                odds.outcomes[OUTCOME_A_WINS] * stakes.won +
                odds.outcomes[OUTCOME_B_WINS] * stakes.lost + turn_card_value(&facts) * cards +
                later_value(&facts, later, later_count, hands[SIDE_A].count - a->count,
                            hands[SIDE_B].count - b->count);
        }
    }
    return payoffs;
}

// A pitched battle takes a minute to watch, so the computer does not start one only to use up the
// enemy's cards. This leaves `side` its largest stack, and those that have a chance against the
// enemy's. Returns false if even the largest has none.
static bool drop_hopeless_options(Payoffs *payoffs, Side side) {
    const int largest = payoffs->counts[side_other(side)] - 1;
    for (int *first = &payoffs->firsts[side];; ++*first) {
        const double score = side == SIDE_A ? payoffs->scores[*first][largest]
                                            : 1 - payoffs->scores[largest][*first];
        if (score >= HOPELESS_SCORE || *first == payoffs->counts[side] - 1) {
            return score >= HOPELESS_SCORE;
        }
    }
}

bool campaign_should_stand(const CampaignSetup *setup, const Campaign *campaign) {
    CommitOptions options[SIDE_COUNT];
    campaign_commit_options(setup->rules, &campaign->engagement.duel, options);
    Payoffs payoffs = weigh_options(setup, campaign, options);
    if (!drop_hopeless_options(&payoffs, SIDE_B)) {
        return false;
    }
    for (int j = payoffs.firsts[SIDE_B]; j < payoffs.counts[SIDE_B]; j++) {
        double worst = -HUGE_VAL;
        for (int i = payoffs.firsts[SIDE_A]; i < payoffs.counts[SIDE_A]; i++) {
            worst = fmax(worst, payoffs.values[i][j]);
        }
        if (worst < payoffs.unfought) {
            return true;
        }
    }
    return false;
}

static int best_option(const Payoffs *payoffs, Side side, const double *totals) {
    int best = payoffs->counts[side] - 1;
    for (int option = best; option >= payoffs->firsts[side]; option--) {
        best = totals[option] > totals[best] ? option : best;
    }
    return best;
}

// For `side`, when it plays `own` and the enemy `other`.
static double payoff(const Payoffs *payoffs, Side side, int own, int other) {
    return side == SIDE_A ? payoffs->values[own][other] : -payoffs->values[other][own];
}

// Fictitious play: each side keeps answering all that the other has played so far. Adds up what
// each option of `side` would have gained.
static void play_rounds(const Payoffs *payoffs, Side side, int rounds, double totals[STACK_MAX]) {
    const int count = payoffs->counts[side];
    const int enemy_count = payoffs->counts[side_other(side)];
    double enemy_totals[STACK_MAX] = {0};
    for (int round = 0; round < rounds; round++) {
        const int answer = best_option(payoffs, side_other(side), enemy_totals);
        for (int own = 0; own < count; own++) {
            totals[own] += ALL_IN_SHARE * payoff(payoffs, side, own, enemy_count - 1) +
                           (1 - ALL_IN_SHARE) * payoff(payoffs, side, own, answer);
        }
        const int option = best_option(payoffs, side, totals);
        for (int other = 0; other < enemy_count; other++) {
            enemy_totals[other] -= payoff(payoffs, side, option, other);
        }
    }
}

// A round taken at random from the later half is a fair sample of a mix that is hard to exploit.
int campaign_choose_option(const CampaignSetup *setup, const Campaign *campaign,
                           const CommitOptions options[SIDE_COUNT], Rng *rng) {
    Payoffs payoffs = weigh_options(setup, campaign, options);
    const Side side = campaign->engagement.duel.turn;
    if (campaign->pitched_battles) {
        drop_hopeless_options(&payoffs, side);
    }
    double totals[STACK_MAX] = {0};
    play_rounds(&payoffs, side, PLAY_ROUNDS / 2 + rng_below(rng, PLAY_ROUNDS / 2), totals);
    return best_option(&payoffs, side, totals);
}

void campaign_weigh_sizes(const CampaignSetup *setup, const Campaign *campaign,
                          StackSizes sizes[SIDE_COUNT]) {
    CommitOptions options[SIDE_COUNT];
    campaign_commit_options(setup->rules, &campaign->engagement.duel, options);
    const Payoffs payoffs = weigh_options(setup, campaign, options);
    for (Side side = SIDE_A; side < SIDE_COUNT; side++) {
        double totals[STACK_MAX] = {0};
        play_rounds(&payoffs, side, PLAY_ROUNDS, totals);
        const int best = best_option(&payoffs, side, totals);
        sizes[side] = (StackSizes){.most = payoffs.counts[side], .best = best + 1};
        for (int option = payoffs.firsts[side]; option < payoffs.counts[side]; option++) {
            sizes[side].costs[option + 1] =
                (totals[best] - totals[option]) / PLAY_ROUNDS / payoffs.at_stake;
        }
    }
}

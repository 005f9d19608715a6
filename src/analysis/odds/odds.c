// Carries probability forward through every pair of the two sides' states.
#include "analysis/odds.h"

#include "analysis/odds/chain.h"
#include "analysis/odds/summed.h"

#include <math.h>

enum { SAMPLED_BATTLES = 20000 };

static double *chain_cell(const Chain *chain, NodeId a, NodeId b) {
    return &chain->mass[chain_index(chain, (NodePair){{a, b}})];
}

static Turn position_turn(const Position *position) {
    return position->ambusher == SIDE_NONE ? TURN_BOTH
           : position->ambusher == SIDE_A  ? TURN_OWN
                                           : TURN_ENEMY;
}

// Mass never rests where a side has still to choose.
static void chain_add(Chain *chain, NodePair pair, double mass) {
    chain->mass[chain_index(chain, chain->scores != NULL ? chain_settle(chain, pair) : pair)] +=
        mass;
}

static void chain_spread(Chain *chain, NodeId a, NodeId b, const RoundChances *chances,
                         double mass_a_way) {
    for (int i = 0; i < chances->count; i++) {
        const Change *change = &chances->changes[i];
        if (change->ways > 0) {
            chain_add(chain, chain_after(chain, (NodePair){{a, b}}, change),
                      mass_a_way * change->ways);
        }
    }
}

// Fights exactly one round with the mass in a cell.
static void chain_step(Chain *chain, NodeId a, NodeId b, Turn turn, RoundOdds *round) {
    double *cell = chain_cell(chain, a, b);
    RoundChances chances;
    if (*cell == 0 || !chain_round_chances(chain, a, b, turn, &chances)) {
        return;
    }
    const double mass_a_way = *cell / ROUND_WAYS;
    round->fought += *cell;
    round->kills[SIDE_A] += mass_a_way * chances.kills;
    round->kills[SIDE_B] += mass_a_way * chances.deaths;
    *cell = mass_a_way * (ROUND_WAYS - chances.ways);
    chain_spread(chain, a, b, &chances, mass_a_way);
}

static void record_ending(Odds *odds, int a_cards, int b_cards, double chance) {
    const Outcome outcome = a_cards > 0 ? (b_cards > 0 ? OUTCOME_STALEMATE : OUTCOME_A_WINS)
                                        : (b_cards > 0 ? OUTCOME_B_WINS : OUTCOME_BOTH_DESTROYED);
    odds->outcomes[outcome] += chance;
    odds->survivors[SIDE_A][a_cards] += chance;
    odds->survivors[SIDE_B][b_cards] += chance;
    odds->expected_survivors[SIDE_A] += chance * a_cards;
    odds->expected_survivors[SIDE_B] += chance * b_cards;
}

static void record_position(Odds *odds, const Position *end, double chance) {
    record_ending(odds, end->armies[SIDE_A].stack.count, end->armies[SIDE_B].stack.count, chance);
}

static void chain_finish(Chain *chain, Turn turn, Odds *odds) {
    const NodeId *roots = chain->root.nodes;
    chain_add(chain, chain->root, 1);
    if (turn != TURN_BOTH) {
        chain_step(chain, roots[SIDE_A], roots[SIDE_B], turn, &(RoundOdds){0});
        odds->expected_rounds = 1;
    }
    for (NodeId a = roots[SIDE_A]; a >= 0; a--) {
        for (NodeId b = roots[SIDE_B]; b >= 0; b--) {
            const double mass = *chain_cell(chain, a, b);
            RoundChances chances;
            if (mass == 0) {
                continue;
            }
            if (chain_round_chances(chain, a, b, TURN_BOTH, &chances)) {
                // Rounds in which nothing happens only delay the next change.
                const double mass_a_way = mass / chances.ways;
                odds->expected_rounds += mass_a_way * ROUND_WAYS;
                chain_spread(chain, a, b, &chances, mass_a_way);
            } else {
                record_ending(odds, chain->graphs[SIDE_A].nodes[a].profile.count,
                              chain->graphs[SIDE_B].nodes[b].profile.count, mass);
            }
        }
    }
}

static void sample_odds(const Rules *rules, const Position *position, Odds *odds) {
    Rng dice = rng_seeded(0, RNG_ANALYSIS);
    const double share = 1.0 / SAMPLED_BATTLES;
    for (int i = 0; i < SAMPLED_BATTLES; i++) {
        const Position end = battle_finish(rules, position, &dice);
        record_position(odds, &end, share);
        odds->expected_rounds += share * (end.rounds_fought - position->rounds_fought);
    }
}

// Rounding must neither spoil a certainty nor make one, so anything less stays further from 1 than
// rounding reaches. A chance of 0 needs no such care, since it comes of adding nothing.
static double chance_against(double chance, double others) {
    return others == 0 ? 1 : fmin(chance, 1 - 2e-14);
}

static void settle_certainty(double *chances, int count) {
    int likeliest = 0;
    for (int i = 1; i < count; i++) {
        likeliest = chances[i] > chances[likeliest] ? i : likeliest;
    }
    double others = 0;
    for (int i = 0; i < count; i++) {
        others += i != likeliest ? chances[i] : 0;
    }
    chances[likeliest] = chance_against(chances[likeliest], others);
}

static Odds sum_odds(const Rules *rules, const Position *position) {
    Odds odds = {.exact = true};
    if (position->outcome != OUTCOME_UNDECIDED) {
        record_position(&odds, position, 1);
        return odds;
    }
    Chain chain;
    odds.exact = chain_open(&chain, rules, position);
    if (odds.exact) {
        chain_finish(&chain, position_turn(position), &odds);
    } else {
        sample_odds(rules, position, &odds);
    }
    chain_close(&chain);
    return odds;
}

Odds summed_odds(const Rules *rules, const Stack *a, const Stack *b, int base_limit) {
    const Position position = battle_open(rules, a, b, base_limit);
    return sum_odds(rules, &position);
}

static double half_of_draws(const Odds *odds) {
    return (odds->outcomes[OUTCOME_BOTH_DESTROYED] + odds->outcomes[OUTCOME_STALEMATE]) / 2;
}

double summed_score(const Odds *odds) {
    return odds->outcomes[OUTCOME_A_WINS] + half_of_draws(odds);
}

Odds odds_of_position(const Rules *rules, const Position *position) {
    Odds odds = sum_odds(rules, position);
    settle_certainty(odds.outcomes, OUTCOME_COUNT);
    for (Side side = SIDE_A; side < SIDE_COUNT; side++) {
        settle_certainty(odds.survivors[side], STACK_MAX + 1);
    }
    return odds;
}

Odds odds_of_stacks(const Rules *rules, const Stack *a, const Stack *b, int base_limit) {
    const Position position = battle_open(rules, a, b, base_limit);
    return odds_of_position(rules, &position);
}

double odds_score(const Odds *odds, Side side) {
    const double *outcomes = odds->outcomes;
    const double half_draws = half_of_draws(odds);
    return chance_against(outcomes[outcome_won_by(side)] + half_draws,
                          outcomes[outcome_won_by(side_other(side))] + half_draws);
}

int odds_most_survivors(const Odds *odds) {
    int most = STACK_MAX;
    while (most > 0 && odds->survivors[SIDE_A][most] + odds->survivors[SIDE_B][most] == 0) {
        most--;
    }
    return most;
}

double odds_kill_chance(const Rules *rules, const Position *position, Side side, Orders orders) {
    if (position->outcome != OUTCOME_UNDECIDED) {
        return 0;
    }
    RollProfile profiles[SIDE_COUNT];
    for (Side each = SIDE_A; each < SIDE_COUNT; each++) {
        const Army *army = &position->armies[each];
        profiles[each] = roll_profile_of(rules, &army->stack, army->ambush_spent);
    }
    if (orders.modes[side] != DIE_NONE) {
        roll_profile_keep_mode(&profiles[side], orders.modes[side]);
    }
    RoundChances chances;
    round_chances_between(&profiles[SIDE_A], &profiles[SIDE_B], position_turn(position), &chances);
    return (double)(side == SIDE_A ? chances.kills : chances.deaths) / ROUND_WAYS;
}

static void sample_rounds(const Rules *rules, const Position *from, RoundOdds *rounds, int count) {
    Rng dice = rng_seeded(0, RNG_ANALYSIS);
    const double share = 1.0 / SAMPLED_BATTLES;
    for (int i = 0; i < SAMPLED_BATTLES; i++) {
        Position position = *from;
        for (Side side = SIDE_A; side < SIDE_COUNT; side++) {
            position.armies[side].has_token = position.may_regroup[side] = false;
        }
        for (int round = 0; round < count && position.outcome == OUTCOME_UNDECIDED; round++) {
            rounds[round].fought += share;
            for (Side side = SIDE_A; side < SIDE_COUNT; side++) {
                rounds[round].kills[side] +=
                    share * odds_kill_chance(rules, &position, side, ORDERS_BEST);
            }
            position = battle_step(rules, &position, ORDERS_BEST, &dice, NULL);
        }
    }
}

void odds_by_round(const Rules *rules, const Position *position, RoundOdds *rounds, int count) {
    for (int round = 0; round < count; round++) {
        rounds[round] = (RoundOdds){0};
    }
    if (position->outcome != OUTCOME_UNDECIDED) {
        return;
    }
    Chain chain;
    if (chain_open(&chain, rules, position)) {
        chain_add(&chain, chain.root, 1);
        for (int round = 0; round < count; round++) {
            const Turn turn = round == 0 ? position_turn(position) : TURN_BOTH;
            // Mass moves only to cells that this pass has already left behind.
            for (NodeId a = 1; a <= chain.root.nodes[SIDE_A]; a++) {
                for (NodeId b = 1; b <= chain.root.nodes[SIDE_B]; b++) {
                    chain_step(&chain, a, b, turn, &rounds[round]);
                }
            }
        }
    } else {
        sample_rounds(rules, position, rounds, count);
    }
    chain_close(&chain);
}

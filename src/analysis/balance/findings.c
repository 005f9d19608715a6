#include "analysis/balance/findings.h"

#include "analysis/balance/symbol_uses.h"
#include "analysis/solve/best.h"

#include <math.h>

#define TAKEN_RARELY 0.03
// A share of hands is judged only when its interval could be this narrow.
#define TAKEN_ERROR_MAX 0.1

typedef struct {
    const BalanceSetup *setup;
    const Rules *rules;
    Balance *balance;
    SupplyPair pair;
    SymbolUses uses;
    double cost_spread;
    int listed[FINDING_KIND_COUNT];
} FindingSearch;

// Each kind fills its own part of the list, and close_gaps() joins them up.
static void add_finding(FindingSearch *search, FindingKind kind, int card, int other,
                        Symbol symbol) {
    if (search->listed[kind] == FINDINGS_OF_A_KIND) {
        search->balance->unlisted[kind]++;
        return;
    }
    search->balance->findings[kind * FINDINGS_OF_A_KIND + search->listed[kind]++] =
        (Finding){kind, (CardId)card, (CardId)other, symbol};
}

static void close_gaps(const FindingSearch *search) {
    Balance *balance = search->balance;
    for (int kind = 0; kind < FINDING_KIND_COUNT; kind++) {
        for (int i = 0; i < search->listed[kind]; i++) {
            balance->findings[balance->finding_count++] =
                balance->findings[kind * FINDINGS_OF_A_KIND + i];
        }
    }
}

static void find_idle_symbols(FindingSearch *search) {
    const Rules *rules = search->rules;
    SymbolSet shown = 0, working = 0;
    for (const Card *card = rules->cards; card < rules->cards + search->pair.first_count; card++) {
        shown |= card->front | card->back;
        working |= working_front(&search->uses, card) | (card->back & search->uses.on_backs);
    }
    for (SymbolSet idle = shown & ~working; idle != 0; idle &= idle - 1) {
        add_finding(search, FINDING_IDLE_SYMBOL, CARD_NONE, CARD_NONE, symbols_first(idle));
    }
    for (int id = 0; id < search->pair.first_count; id++) {
        const Card *card = &rules->cards[id];
        for (SymbolSet idle = card->front & working & ~working_front(&search->uses, card);
             idle != 0; idle &= idle - 1) {
            add_finding(search, FINDING_IDLE_ON_FRONT, id, CARD_NONE, symbols_first(idle));
        }
    }
}

static int cost_of(const FindingSearch *search, int card) {
    return search->setup->costs != NULL ? search->setup->costs[card] : COST_NONE;
}

// True if `other` has all that `card` has, at no higher cost.
static bool covers(const FindingSearch *search, int other, int card) {
    const Card *high = &search->rules->cards[other];
    const Card *low = &search->rules->cards[card];
    if ((low->back & search->uses.on_backs & ~high->back) != 0 ||
        (working_front(&search->uses, low) & ~high->front) != 0 ||
        low->stack_bonus > high->stack_bonus || low->rally > high->rally ||
        (low->raises != CARD_NONE && low->raises != high->raises) ||
        (cost_of(search, card) != COST_NONE && cost_of(search, other) > cost_of(search, card))) {
        return false;
    }
    for (int i = 0; i < low->mode_count; i++) {
        if (!card_has_mode(high, low->modes[i])) {
            return false;
        }
    }
    return true;
}

static bool is_dealt(const FindingSearch *search, int card) {
    return search->setup->supply.counts[card] > 0;
}

// Names one for each card. A card that is only raised competes with none.
static void find_better_card(FindingSearch *search, int card) {
    int twin = CARD_NONE;
    for (int other = 0; other < search->pair.first_count; other++) {
        if (other == card || !is_dealt(search, other) || !covers(search, other, card)) {
            continue;
        }
        if (!covers(search, card, other)) {
            add_finding(search, FINDING_OUTCLASSED, card, other, SYMBOL_NONE);
            return;
        }
        twin = twin == CARD_NONE && other < card ? other : twin;
    }
    if (twin != CARD_NONE) {
        add_finding(search, FINDING_TWIN, card, twin, SYMBOL_NONE);
    }
}

// Lays the scale of strengths over the scale of costs, matching their means and their spreads.
static void find_fair_costs(FindingSearch *search) {
    Balance *balance = search->balance;
    double count = 0, costs = 0, cost_squares = 0, strengths = 0, strength_squares = 0;
    for (int card = 0; card < balance->card_count; card++) {
        if (cost_of(search, card) != COST_NONE && is_dealt(search, card)) {
            const double cost = cost_of(search, card);
            const double strength = balance->cards[card].strength.overall.mean;
            count++;
            costs += cost;
            cost_squares += cost * cost;
            strengths += strength;
            strength_squares += strength * strength;
        }
    }
    const double cost_variation = count * cost_squares - costs * costs;
    const double strength_variation = count * strength_squares - strengths * strengths;
    balance->has_costs = count > 2 && cost_variation > 0 && strength_variation > SCORE_TIE;
    if (!balance->has_costs) {
        return;
    }
    search->cost_spread = sqrt(cost_variation) / count;
    balance->cost_of_strength = sqrt(cost_variation / strength_variation);
    balance->base_cost = (costs - strengths * balance->cost_of_strength) / count;
    for (CardBalance *card = balance->cards; card < balance->cards + balance->card_count; card++) {
        card->fair_cost =
            fmax(0, balance->base_cost + card->strength.overall.mean * balance->cost_of_strength);
    }
}

static void judge_strength(FindingSearch *search, int card) {
    const CardBalance *measured = &search->balance->cards[card];
    const Estimate taken = measured->strength.taken;
    if (taken.error < TAKEN_ERROR_MAX && fabs(taken.mean - 0.5) >= 0.5 - TAKEN_RARELY) {
        add_finding(search, taken.mean > 0.5 ? FINDING_ALWAYS_TAKEN : FINDING_NEVER_TAKEN, card,
                    CARD_NONE, SYMBOL_NONE);
    }
    if (!search->balance->has_costs || cost_of(search, card) == COST_NONE) {
        return;
    }
    const double shortfall = measured->fair_cost - cost_of(search, card);
    const double doubt = measured->strength.overall.error * search->balance->cost_of_strength;
    if (fabs(shortfall) - doubt > fmax(0.5, search->cost_spread / 2)) {
        add_finding(search, shortfall > 0 ? FINDING_UNDERPRICED : FINDING_OVERPRICED, card,
                    CARD_NONE, SYMBOL_NONE);
    }
}

static void find_stalemates(FindingSearch *search, const PreparedStack *singles, int card) {
    const RollProfile *own = &singles[card].graph.nodes[singles[card].root].profile;
    const int first = pair_is_shared(&search->pair) ? card : search->pair.first_count;
    for (int other = first; other < search->rules->card_count; other++) {
        RoundChances chances;
        round_chances_between(own, &singles[other].graph.nodes[singles[other].root].profile,
                              TURN_BOTH, &chances);
        if (round_is_stalemate(&chances)) {
            add_finding(search, FINDING_STALEMATE, card, other, SYMBOL_NONE);
        }
    }
}

void findings_list(const BalanceSetup *setup, const PreparedStack *singles, Balance *balance) {
    const Rules *rules = setup->supply.rules;
    const SupplyPair pair = {setup->supply, balance->card_count};
    FindingSearch search = {setup, rules, balance, pair, .uses = symbol_uses_in_pair(&pair)};
    find_fair_costs(&search);
    find_idle_symbols(&search);
    for (int card = 0; card < balance->card_count; card++) {
        if (is_dealt(&search, card)) {
            find_better_card(&search, card);
            judge_strength(&search, card);
        }
        find_stalemates(&search, singles, card);
    }
    close_gaps(&search);
}

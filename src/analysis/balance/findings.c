#include "analysis/balance/findings.h"

#include "analysis/solve/best.h"

#include <math.h>

#define TAKEN_RARELY 0.03
// A share of hands is judged only when its interval could be this narrow.
#define TAKEN_ERROR_MAX 0.1

// The symbols that can make a difference in this deck.
typedef struct {
    SymbolSet anywhere;            // in any pool: defences, and what works the red and blue dice
    SymbolSet in_mode[MODE_COUNT]; // only with a mainline that has the mode
    SymbolSet on_backs;
} Uses;

typedef struct {
    const BalanceSetup *setup;
    const Rules *rules;
    Balance *balance;
    Uses uses;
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

static void add_die_uses(const Dice *dice, Die die, SymbolSet in_play, Uses *uses) {
    const Situation at_best = {.pool = in_play, .outnumbering = true};
    const SymbolSet bringers = die == DIE_RED ? dice->red : die == DIE_BLUE ? dice->blue : 0;
    for (int index = 0; index < FACE_COUNT; index++) {
        const Face *face = &dice->faces[die][index];
        if (face_judge(face, &at_best) != VERDICT_WORKS) {
            continue;
        }
        uses->anywhere |= face->unless;
        uses->on_backs |= face->unless | face->with;
        *((int)die < MODE_COUNT ? &uses->in_mode[die] : &uses->anywhere) |= face->with;
        if (face->with == 0 || (face->with & in_play & ~bringers) != 0) {
            uses->on_backs |= bringers;
        }
    }
}

static Uses find_uses(const Rules *rules) {
    const Dice *dice = &rules->dice;
    SymbolSet fronts = 0, backs = 0;
    bool rolled[DIE_COUNT] = {false};
    for (const Card *card = rules->cards; card < rules->cards + rules->card_count; card++) {
        fronts |= card->front;
        backs |= card->back;
        for (int i = 0; i < card->mode_count; i++) {
            rolled[card->modes[i]] = true;
        }
    }
    rolled[DIE_RED] = (backs & dice->red) != 0;
    rolled[DIE_BLUE] = (backs & dice->blue) != 0;
    Uses uses = {0};
    if (symbols_have(fronts, SYMBOL_AMBUSH)) {
        uses.anywhere = uses.on_backs = SYMBOL_BIT(SYMBOL_DETECT);
    }
    for (Die die = 0; die < DIE_COUNT; die++) {
        if (rolled[die]) {
            add_die_uses(dice, die, dice_front_pool(dice, fronts) | backs, &uses);
        }
    }
    return uses;
}

static SymbolSet working_front(const FindingSearch *search, const Card *card) {
    SymbolSet useful = search->uses.anywhere;
    for (int i = 0; i < card->mode_count; i++) {
        useful |= search->uses.in_mode[card->modes[i]];
    }
    return card->front &
           (dice_front_pool(&search->rules->dice, useful) | SYMBOL_BIT(SYMBOL_AMBUSH));
}

static void find_idle_symbols(FindingSearch *search) {
    const Rules *rules = search->rules;
    SymbolSet shown = 0, working = 0;
    for (const Card *card = rules->cards; card < rules->cards + rules->card_count; card++) {
        shown |= card->front | card->back;
        working |= working_front(search, card) | (card->back & search->uses.on_backs);
    }
    for (SymbolSet idle = shown & ~working; idle != 0; idle &= idle - 1) {
        add_finding(search, FINDING_IDLE_SYMBOL, CARD_NONE, CARD_NONE, symbols_first(idle));
    }
    for (int id = 0; id < rules->card_count; id++) {
        const Card *card = &rules->cards[id];
        for (SymbolSet idle = card->front & working & ~working_front(search, card); idle != 0;
             idle &= idle - 1) {
            add_finding(search, FINDING_IDLE_ON_FRONT, id, CARD_NONE, symbols_first(idle));
        }
    }
}

static int cost_of(const FindingSearch *search, int card) {
    return search->setup->costs != NULL ? search->setup->costs[card] : COST_NONE;
}

// True if `rival` has all that `card` has, at no higher cost.
static bool covers(const FindingSearch *search, int rival, int card) {
    const Card *high = &search->rules->cards[rival];
    const Card *low = &search->rules->cards[card];
    if ((low->back & search->uses.on_backs & ~high->back) != 0 ||
        (working_front(search, low) & ~high->front) != 0 || low->stack_bonus > high->stack_bonus ||
        low->rally > high->rally || (low->raises != CARD_NONE && low->raises != high->raises) ||
        (cost_of(search, card) != COST_NONE && cost_of(search, rival) > cost_of(search, card))) {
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

// Names one rival for each card. A card that is only raised competes with none.
static void find_rival(FindingSearch *search, int card) {
    int twin = CARD_NONE;
    for (int rival = 0; rival < search->rules->card_count; rival++) {
        if (rival == card || !is_dealt(search, rival) || !covers(search, rival, card)) {
            continue;
        }
        if (!covers(search, card, rival)) {
            add_finding(search, FINDING_OUTCLASSED, card, rival, SYMBOL_NONE);
            return;
        }
        twin = twin == CARD_NONE && rival < card ? rival : twin;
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
    for (int other = card; other < search->rules->card_count; other++) {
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
    FindingSearch search = {
        .setup = setup, .rules = rules, .balance = balance, .uses = find_uses(rules)};
    find_fair_costs(&search);
    find_idle_symbols(&search);
    for (int card = 0; card < rules->card_count; card++) {
        if (is_dealt(&search, card)) {
            find_rival(&search, card);
            judge_strength(&search, card);
        }
        find_stalemates(&search, singles, card);
    }
    close_gaps(&search);
}

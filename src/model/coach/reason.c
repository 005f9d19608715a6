#include "model/coach/reason.h"

#include "model/coach/worth.h"

#include <math.h>

enum {
    LIKELIEST_ENEMIES = 4,
    COPIES_MAX = 2 * STACK_MAX * (2 + LIKELIEST_ENEMIES),
    BETTER = 0,
    WORSE = 1,
};
// A smaller part of the lead is no explanation.
#define LEAST_PART 0.15
#define INDIRECT_WEIGHT 0.6

// The stacks over copies of their cards, one for each place, which can be changed apart.
typedef struct {
    Card cards[COPIES_MAX];
    int count;
    int first_enemy; // the copies before it are the player's
    Stack stacks[2];
    Mix enemy;
} Copies;

static CardId copy_card(Copies *copies, const Rules *rules, CardId card) {
    const CardId copy = (CardId)copies->count++;
    copies->cards[copy] = rules->cards[card];
    if (rules->cards[card].raises != CARD_NONE) {
        copies->cards[copy].raises = (CardId)copies->count;
        copies->cards[copies->count++] = rules->cards[rules->cards[card].raises];
    }
    return copy;
}

static Stack copy_stack(Copies *copies, const Rules *rules, const Stack *stack) {
    Stack copy = *stack;
    for (int place = 0; place < stack->count; place++) {
        copy.cards[place] = copy_card(copies, rules, stack->cards[place]);
    }
    return copy;
}

static Copies copies_of(const Rules *rules, const Stack *better, const Stack *worse,
                        const Mix *enemy) {
    Copies copies = {.enemy.count =
                         enemy->count < LIKELIEST_ENEMIES ? enemy->count : LIKELIEST_ENEMIES};
    copies.stacks[BETTER] = copy_stack(&copies, rules, better);
    copies.stacks[WORSE] = copy_stack(&copies, rules, worse);
    copies.first_enemy = copies.count;
    double total = 0;
    for (int i = 0; i < copies.enemy.count; i++) {
        copies.enemy.stacks[i] = copy_stack(&copies, rules, &enemy->stacks[i]);
        total += enemy->weights[i];
    }
    for (int i = 0; i < copies.enemy.count; i++) {
        copies.enemy.weights[i] = enemy->weights[i] / total;
    }
    return copies;
}

// Leads are measured in these, so that one does not shrink merely because both stacks come to win.
static double log_odds(double worth) {
    return log((worth + 0.02) / (1.02 - worth));
}

static double lead_of(const Search *search, const Copies *copies) {
    const Rules rules = {search->rules->dice, copies->cards, copies->count};
    const Search own = {&rules, search->base_limit, search->effort, search->work};
    const Stack *worse = &copies->stacks[WORSE];
    return log_odds(worth_against(&own, &copies->stacks[BETTER], &copies->enemy)) -
           (worse->count > 0 ? log_odds(worth_against(&own, worse, &copies->enemy)) : 0);
}

// Rubs the symbols off the copies from `first` up to `end`. False if none of them had any.
static bool rub_off(Copies *copies, int first, int end, SymbolSet fronts, SymbolSet backs) {
    bool found = false;
    for (Card *card = &copies->cards[first]; card < &copies->cards[end]; card++) {
        found |= (card->front & fronts) != 0 || (card->back & backs) != 0;
        card->front &= ~fronts;
        card->back &= ~backs;
    }
    return found;
}

static int place_of(const Stack *stack, CardId card) {
    for (int place = 0; place < stack->count; place++) {
        if (stack->cards[place] == card) {
            return place;
        }
    }
    return -1;
}

typedef struct {
    const Search *search;
    const Stack *better, *worse;
    Copies copies;
    double lead;
    Reason best;
    double best_part; // of the lead
} Inquiry;

// `place` is in the better stack, or -1.
static void consider(Inquiry *inquiry, const Copies *changed, ReasonKind kind, Symbol symbol,
                     int place) {
    const CardId card = (CardId)(place >= 0 ? inquiry->better->cards[place] : CARD_NONE);
    const int other_place = place_of(inquiry->worse, card);
    if (kind == REASON_STRIP && other_place >= place) {
        return;
    }
    // Something that the player can act on makes the better lesson, unless it explains far less.
    const bool indirect = kind == REASON_ENEMY_SYMBOL ||
                          (kind == REASON_FRONT && other_place >= 0 && other_place <= place);
    const double part =
        (indirect ? INDIRECT_WEIGHT : 1) * (inquiry->lead - lead_of(inquiry->search, changed));
    if (part > inquiry->best_part + WORTH_TOLERANCE) {
        inquiry->best = (Reason){kind, symbol, card, place, other_place};
        inquiry->best_part = part;
    }
}

// Rubs one symbol off one face of the card at `place`, in both stacks.
static void consider_face(Inquiry *inquiry, int place, Symbol symbol, bool front) {
    Copies changed = inquiry->copies;
    const SymbolSet fronts = front ? SYMBOL_BIT(symbol) : 0;
    const SymbolSet backs = front ? 0 : SYMBOL_BIT(symbol);
    const int copy = changed.stacks[BETTER].cards[place];
    if ((!front && place == 0) || !rub_off(&changed, copy, copy + 1, fronts, backs)) {
        return;
    }
    for (int other = 0; other < inquiry->worse->count; other++) {
        const int twin = changed.stacks[WORSE].cards[other];
        if (inquiry->worse->cards[other] == inquiry->better->cards[place]) {
            rub_off(&changed, twin, twin + 1, fronts, backs);
        }
    }
    const ReasonKind kind = !front                                  ? REASON_STRIP
                            : symbol == SYMBOL_AMBUSH && place == 0 ? REASON_FREE_ROUND
                                                                    : REASON_FRONT;
    consider(inquiry, &changed, kind, symbol, place);
}

static void consider_abilities(Inquiry *inquiry) {
    const Stack *better = inquiry->better;
    const Card *cards = inquiry->search->rules->cards;
    int raiser = -1, hero = -1;
    for (int place = better->count - 1; place >= 0; place--) {
        const CardId card = better->cards[place];
        raiser = cards[card].raises != CARD_NONE ? place : raiser;
        hero = cards[card].stack_bonus > 0 && place_of(inquiry->worse, card) < 0 ? place : hero;
    }
    if (raiser >= 0) {
        Copies changed = inquiry->copies;
        for (int copy = 0; copy < changed.first_enemy; copy++) {
            changed.cards[copy].raises = CARD_NONE;
        }
        consider(inquiry, &changed, REASON_RAISING, SYMBOL_NONE, raiser);
    }
    if (inquiry->worse->count > 0 && better->count > inquiry->worse->count) {
        Copies changed = inquiry->copies;
        changed.stacks[BETTER].count = inquiry->worse->count;
        consider(inquiry, &changed, REASON_MORE_CARDS, SYMBOL_NONE,
                 better->count > inquiry->search->base_limit ? hero : -1);
    }
}

// Of the enemy's symbols, those that a player can play around. The rest only add hits.
static SymbolSet answerable_symbols(const Dice *dice) {
    SymbolSet symbols = dice->blue;
    for (Die die = 0; die < DIE_COUNT; die++) {
        for (int face = 0; face < FACE_COUNT; face++) {
            symbols |= dice->faces[die][face].unless;
        }
    }
    return symbols;
}

Reason reason_for(const Search *search, const Stack *better, const Stack *worse, const Mix *enemy) {
    Inquiry inquiry = {search, better, worse,
                       .copies = copies_of(search->rules, better, worse, enemy)};
    inquiry.lead = lead_of(search, &inquiry.copies);
    inquiry.best = (Reason){REASON_NONE, SYMBOL_NONE, CARD_NONE, -1, -1};
    inquiry.best_part = worse->count > 0 ? LEAST_PART * inquiry.lead : 0;
    consider_abilities(&inquiry);
    const SymbolSet answerable = answerable_symbols(&search->rules->dice);
    for (Symbol symbol = 0; symbol < SYMBOL_MAX; symbol++) {
        for (int place = 0; place < better->count; place++) {
            consider_face(&inquiry, place, symbol, true);
            consider_face(&inquiry, place, symbol, false);
        }
        Copies changed = inquiry.copies;
        const SymbolSet bit = SYMBOL_BIT(symbol);
        if (worse->count > 0 && (answerable & bit) != 0 &&
            rub_off(&changed, changed.first_enemy, changed.count, bit, bit)) {
            consider(&inquiry, &changed, REASON_ENEMY_SYMBOL, symbol, -1);
        }
    }
    return inquiry.best;
}

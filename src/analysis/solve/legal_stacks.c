#include "analysis/solve/legal_stacks.h"

// Different cards in order, each with the copies that are not yet taken.
typedef struct {
    CardId cards[HAND_MAX];
    int copies[HAND_MAX];
    int count;
    Stack taken;
} CardCopies;

typedef struct {
    const LegalStacks *legal;
    SetVisitor *visitor;
    CardCopies plain, raisers;
    int longest;
    int64_t sets_left;
} Picker;

static CardCopies copies_in_hand(const LegalStacks *legal, bool raisers) {
    CardCopies pool = {0};
    for (int i = 0; i < legal->hand->count; i++) {
        const CardId card = legal->hand->cards[i];
        if ((legal->rules->cards[card].raises != CARD_NONE) != raisers) {
            continue;
        }
        int at = 0;
        while (at < pool.count && pool.cards[at] < card) {
            at++;
        }
        if (at == pool.count || pool.cards[at] != card) {
            for (int later = pool.count++; later > at; later--) {
                pool.cards[later] = pool.cards[later - 1];
                pool.copies[later] = pool.copies[later - 1];
            }
            pool.cards[at] = card;
            pool.copies[at] = 0;
        }
        pool.copies[at]++;
    }
    return pool;
}

static bool take_copy(const Picker *picker, CardCopies *pool, int index) {
    if (pool->copies[index] == 0 ||
        picker->plain.taken.count + picker->raisers.taken.count == picker->longest) {
        return false;
    }
    pool->copies[index]--;
    pool->taken.cards[pool->taken.count++] = pool->cards[index];
    return true;
}

static void put_back(CardCopies *pool, int index) {
    pool->copies[index]++;
    pool->taken.count--;
}

static bool visit_if_legal(Picker *picker) {
    const LegalStacks *legal = picker->legal;
    Stack cards = picker->plain.taken;
    for (int i = 0; i < picker->raisers.taken.count; i++) {
        stack_insert(&cards, cards.count, picker->raisers.taken.cards[i]);
    }
    const int limit = stack_limit(legal->rules, &cards, legal->base_limit);
    const int least = legal->whole_hand ? legal->hand->count : 1;
    return --picker->sets_left >= 0 && (cards.count < least || cards.count > limit ||
                                        picker->visitor->visit(picker->visitor, &cards, limit));
}

static bool pick_plain(Picker *picker, int first) {
    bool going = visit_if_legal(picker);
    for (int i = first; going && i < picker->plain.count; i++) {
        if (take_copy(picker, &picker->plain, i)) {
            going = pick_plain(picker, i);
            put_back(&picker->plain, i);
        }
    }
    return going;
}

static bool pick_raisers(Picker *picker) {
    bool going = pick_plain(picker, 0);
    for (int i = 0; going && i < picker->raisers.count; i++) {
        if (take_copy(picker, &picker->raisers, i)) {
            going = pick_raisers(picker);
            put_back(&picker->raisers, i);
        }
    }
    return going;
}

bool legal_stacks_visit(const LegalStacks *legal, SetVisitor *visitor, int64_t max_sets) {
    int64_t longest = legal->base_limit;
    for (int i = 0; i < legal->hand->count; i++) {
        longest += legal->rules->cards[legal->hand->cards[i]].stack_bonus;
    }
    Picker picker = {
        .legal = legal,
        .visitor = visitor,
        .plain = copies_in_hand(legal, false),
        .raisers = copies_in_hand(legal, true),
        .longest = longest < STACK_MAX ? (int)longest : STACK_MAX,
        .sets_left = max_sets,
    };
    return pick_raisers(&picker);
}

// The ways to choose different cards within the plain limit, times the mainlines of each.
double legal_stacks_least_nodes(const LegalStacks *legal) {
    double sets[STACK_MAX + 1] = {1};
    for (int left = copies_in_hand(legal, false).count + copies_in_hand(legal, true).count;
         left > 0; left--) {
        for (int size = legal->base_limit; size > 0; size--) {
            sets[size] += sets[size - 1];
        }
    }
    double nodes = 0;
    for (int size = 1; size <= legal->base_limit; size++) {
        nodes += sets[size] * size;
    }
    return nodes;
}

#include "analysis/engine/muster.h"

// Different cards in order, each with the copies that are not yet taken.
typedef struct {
    CardId cards[HAND_MAX];
    int copies[HAND_MAX];
    int count;
    Stack taken;
} Pile;

typedef struct {
    const Muster *muster;
    SetVisitor *visitor;
    Pile plain, raisers;
    int longest;
    int64_t sets_left;
} Picker;

static Pile pile_of(const Muster *muster, bool raisers) {
    Pile pile = {0};
    for (int i = 0; i < muster->hand->count; i++) {
        const CardId card = muster->hand->cards[i];
        if ((muster->rules->cards[card].raises != CARD_NONE) != raisers) {
            continue;
        }
        int at = 0;
        while (at < pile.count && pile.cards[at] < card) {
            at++;
        }
        if (at == pile.count || pile.cards[at] != card) {
            for (int later = pile.count++; later > at; later--) {
                pile.cards[later] = pile.cards[later - 1];
                pile.copies[later] = pile.copies[later - 1];
            }
            pile.cards[at] = card;
            pile.copies[at] = 0;
        }
        pile.copies[at]++;
    }
    return pile;
}

static bool take(const Picker *picker, Pile *pile, int index) {
    if (pile->copies[index] == 0 ||
        picker->plain.taken.count + picker->raisers.taken.count == picker->longest) {
        return false;
    }
    pile->copies[index]--;
    pile->taken.cards[pile->taken.count++] = pile->cards[index];
    return true;
}

static void put_back(Pile *pile, int index) {
    pile->copies[index]++;
    pile->taken.count--;
}

static bool visit_if_legal(Picker *picker) {
    const Muster *muster = picker->muster;
    Stack cards = picker->plain.taken;
    for (int i = 0; i < picker->raisers.taken.count; i++) {
        stack_insert(&cards, cards.count, picker->raisers.taken.cards[i]);
    }
    const int limit = stack_limit(muster->rules, &cards, muster->base_limit);
    const int least = muster->whole_hand ? muster->hand->count : 1;
    return --picker->sets_left >= 0 && (cards.count < least || cards.count > limit ||
                                        picker->visitor->visit(picker->visitor, &cards, limit));
}

static bool pick_plain(Picker *picker, int first) {
    bool going = visit_if_legal(picker);
    for (int i = first; going && i < picker->plain.count; i++) {
        if (take(picker, &picker->plain, i)) {
            going = pick_plain(picker, i);
            put_back(&picker->plain, i);
        }
    }
    return going;
}

static bool pick_raisers(Picker *picker) {
    bool going = pick_plain(picker, 0);
    for (int i = 0; going && i < picker->raisers.count; i++) {
        if (take(picker, &picker->raisers, i)) {
            going = pick_raisers(picker);
            put_back(&picker->raisers, i);
        }
    }
    return going;
}

bool muster_visit(const Muster *muster, SetVisitor *visitor, int64_t max_sets) {
    int64_t longest = muster->base_limit;
    for (int i = 0; i < muster->hand->count; i++) {
        longest += muster->rules->cards[muster->hand->cards[i]].stack_bonus;
    }
    Picker picker = {
        .muster = muster,
        .visitor = visitor,
        .plain = pile_of(muster, false),
        .raisers = pile_of(muster, true),
        .longest = longest < STACK_MAX ? (int)longest : STACK_MAX,
        .sets_left = max_sets,
    };
    return pick_raisers(&picker);
}

// The ways to choose different cards within the plain limit, times the mainlines of each.
double muster_least_nodes(const Muster *muster) {
    double sets[STACK_MAX + 1] = {1};
    for (int left = pile_of(muster, false).count + pile_of(muster, true).count; left > 0; left--) {
        for (int size = muster->base_limit; size > 0; size--) {
            sets[size] += sets[size - 1];
        }
    }
    double nodes = 0;
    for (int size = 1; size <= muster->base_limit; size++) {
        nodes += sets[size] * size;
    }
    return nodes;
}

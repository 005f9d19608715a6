#include "analysis/engine/choices.h"

#include <stdlib.h>

// The hand's different cards, sorted with the raisers last, and the stack being made of them.
typedef struct {
    CardId cards[HAND_MAX];
    int copies[HAND_MAX]; // not yet in the stack
    int count;
    int first_raiser;
    int longest;
    int64_t visits_left;
    Stack stack;
} Picker;

static void list_cards(Picker *picker, const Muster *muster, bool raisers) {
    const Hand *hand = muster->hand;
    for (CardId last = CARD_NONE;;) {
        CardId least = CARD_NONE;
        int copies = 0;
        for (int i = 0; i < hand->count; i++) {
            const CardId card = hand->cards[i];
            if (card <= last || (muster->rules->cards[card].raises != CARD_NONE) != raisers) {
                continue;
            }
            if (least == CARD_NONE || card < least) {
                least = card;
                copies = 0;
            }
            copies += card == least;
        }
        if (least == CARD_NONE) {
            return;
        }
        picker->cards[picker->count] = last = least;
        picker->copies[picker->count++] = copies;
    }
}

static Picker picker_of(const Muster *muster, int max_nodes) {
    Picker picker = {.visits_left = 8 * (int64_t)max_nodes};
    list_cards(&picker, muster, false);
    picker.first_raiser = picker.count;
    list_cards(&picker, muster, true);
    int64_t longest = muster->base_limit;
    for (int i = 0; i < muster->hand->count; i++) {
        longest += muster->rules->cards[muster->hand->cards[i]].stack_bonus;
    }
    picker.longest = longest < STACK_MAX ? (int)longest : STACK_MAX;
    return picker;
}

// A quick lower bound on the graph's size: the ways to fill a plain stack, times its mainlines.
static double least_nodes(const Picker *picker, int base_limit) {
    double sets[STACK_MAX + 1] = {1};
    double nodes = 0;
    for (int i = 0; i < picker->count; i++) {
        for (int size = base_limit; size > 0; size--) {
            sets[size] += sets[size - 1];
        }
    }
    for (int size = 1; size <= base_limit; size++) {
        nodes += sets[size] * size;
    }
    return nodes;
}

static bool add_openings(Choices *choices, const Stack *cards, Budget *budget) {
    const Muster *muster = &choices->muster;
    const int limit = stack_limit(muster->rules, cards, muster->base_limit);
    if (cards->count > limit || (muster->whole_hand && cards->count < muster->hand->count)) {
        return true;
    }
    const int before = choices->graph.count;
    const int candidates = loose_candidates(muster->rules, cards, cards->count);
    choices->openings = budget_reserve(budget, choices->openings, &choices->opening_capacity,
                                       choices->opening_count + STACK_MAX, sizeof(NodeId));
    for (int place = 0; place < candidates && choices->openings != NULL; place++) {
        if (place == 0 || cards->cards[place] != cards->cards[place - 1]) {
            Stack stack = *cards;
            stack_promote(&stack, place);
            choices->openings[choices->opening_count++] =
                graph_add_loose(&choices->graph, &stack, limit);
        }
    }
    return budget_spend(budget, (int64_t)STEPS_A_NODE * (choices->graph.count - before)) &&
           choices->graph.status == GRAPH_OK;
}

// Other cards are taken in sorted order, and raisers in every order.
static bool pick_from(Choices *choices, Picker *picker, int first, Budget *budget) {
    Stack *stack = &picker->stack;
    bool going = --picker->visits_left > 0 && add_openings(choices, stack, budget);
    for (int i = first; going && i < picker->count && stack->count < picker->longest; i++) {
        if (picker->copies[i] > 0) {
            picker->copies[i]--;
            stack->cards[stack->count++] = picker->cards[i];
            going = pick_from(choices, picker, i < picker->first_raiser ? i : picker->first_raiser,
                              budget);
            stack->count--;
            picker->copies[i]++;
        }
    }
    return going;
}

void choices_open(Choices *choices, const Muster *muster, int max_nodes, size_t byte_limit,
                  Budget *budget) {
    *choices = (Choices){
        .muster = *muster, .graph = graph_new(muster->rules, max_nodes), .byte_limit = byte_limit};
    Picker picker = picker_of(muster, max_nodes);
    if (least_nodes(&picker, muster->base_limit) > max_nodes ||
        !pick_from(choices, &picker, 0, budget)) {
        graph_free(&choices->graph);
        choices->opening_count = 0;
    }
}

void choices_close(Choices *choices) {
    for (int i = 0; i < choices->bounds_count; i++) {
        free(choices->bounds[i].scores);
    }
    graph_free(&choices->graph);
    free(choices->openings);
}

static const Bounds *find_bounds(const Choices *choices, const Stack *foe) {
    for (int i = 0; i < choices->bounds_count; i++) {
        if (stack_equal(&choices->bounds[i].foe, foe)) {
            return &choices->bounds[i];
        }
    }
    return NULL;
}

static size_t bounds_bytes(const Choices *choices, const Contender *foe) {
    return sizeof(double) *
           ((size_t)choices->graph.count * foe->graph.count + choices->opening_count);
}

static bool field_holds(const Field *field, const Stack *stack) {
    for (int i = 0; i < field->count; i++) {
        if (stack_equal(&field->foes[i]->stack, stack)) {
            return true;
        }
    }
    return false;
}

// Drops the oldest bounds that the field does not need until its own will fit.
static bool make_room(Choices *choices, const Field *field) {
    size_t bytes = 0;
    int count = field->count;
    for (int i = 0; i < field->count; i++) {
        if (field->foes[i]->root == NODE_NONE) {
            return false;
        }
        bytes += bounds_bytes(choices, field->foes[i]);
    }
    if (bytes > choices->byte_limit) {
        return false;
    }
    for (int i = choices->bounds_count - 1; i >= 0; i--) {
        Bounds *bounds = &choices->bounds[i];
        if (field_holds(field, &bounds->foe)) {
            continue;
        }
        if (count < MIX_MAX && bytes + bounds->bytes <= choices->byte_limit) {
            count++;
            bytes += bounds->bytes;
            continue;
        }
        free(bounds->scores);
        choices->bounds_count--;
        for (int later = i; later < choices->bounds_count; later++) {
            choices->bounds[later] = choices->bounds[later + 1];
        }
    }
    return true;
}

static const Bounds *add_bounds(Choices *choices, const Contender *foe, Budget *budget) {
    const size_t bytes = bounds_bytes(choices, foe);
    double *scores = budget_allocate(budget, bytes, 1);
    if (scores == NULL || !scores_fill(&choices->graph, &foe->graph, scores, budget)) {
        free(scores);
        return NULL;
    }
    double *openings = scores + (size_t)choices->graph.count * foe->graph.count;
    for (int i = 0; i < choices->opening_count; i++) {
        openings[i] = scores_at_opening(&choices->graph, choices->openings[i], foe, scores);
    }
    Bounds *bounds = &choices->bounds[choices->bounds_count++];
    *bounds = (Bounds){foe->stack, scores, openings, bytes};
    return bounds;
}

bool choices_bound(Choices *choices, const Field *field, const Bounds *bounds[MIX_MAX],
                   Budget *budget) {
    if (choices->opening_count == 0 || !make_room(choices, field)) {
        return false;
    }
    for (int i = 0; i < field->count; i++) {
        bounds[i] = find_bounds(choices, &field->foes[i]->stack);
        if (bounds[i] == NULL && budget_remains(budget)) {
            bounds[i] = add_bounds(choices, field->foes[i], budget);
        }
        if (bounds[i] == NULL) {
            return false;
        }
    }
    return true;
}

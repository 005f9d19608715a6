// Every state that one side can pass through, with stacks that end alike sharing their nodes.
// A node comes after all those it leads to, so a pass in either direction needs no sorting.
//
// The order of some cards may be left open ("loose"), to be chosen as each comes to the front.
// Loose raisers still keep their order among themselves, since the frontmost one does the raising.
// A side with a Regroup token chooses too, among all its cards; it has no loose ones.
#pragma once

#include "analysis/linkage_private.h"
#include "analysis/odds/round_chances.h"
#include "rules/battle.h"

typedef int32_t NodeId;
enum { NODE_NONE = -1, NODE_DESTROYED = 0 };

typedef enum { MARK_AMBUSH_SPENT = 1, MARK_HAS_TOKEN = 2 } NodeMark;

typedef struct {
    Stack stack;   // unused places are 0
    uint8_t limit; // 0 if nothing raises
    uint8_t loose; // cards under the mainline, or from the top if `choosing`
    bool choosing; // the mainline has fallen and the next is not yet picked
    uint8_t marks; // NodeMark bits
} NodeKey;

typedef struct {
    RollProfile profile;
    NodeId next[EVENT_COUNT];
    int first_option, option_count; // in Graph.options; only a choosing node has any
} Node;

typedef enum { GRAPH_OK, GRAPH_FULL, GRAPH_OUT_OF_MEMORY } GraphStatus;

typedef struct {
    const Rules *rules;
    Node *nodes;
    NodeKey *keys;
    int count, capacity, max_count;
    NodeId *slots; // a hash table of twice the capacity
    NodeId *options;
    int option_count, option_capacity;
    SymbolSet ambush_symbols; // without one of these, a spent ambush makes no difference
    GraphStatus status;
} Graph;

INTERNAL Graph graph_new(const Rules *rules, int max_count);
INTERNAL void graph_free(Graph *graph);
// Forgets the nodes and keeps the memory.
INTERNAL void graph_clear(Graph *graph);

// These return NODE_NONE, and set the status, if there is no room.
INTERNAL NodeId graph_add_army(Graph *graph, const Army *army);
// The same with its choice of regrouping still to make. It has an option for each place.
INTERNAL NodeId graph_add_regrouping(Graph *graph, const Army *army);
// A fresh army whose supports are loose. They must be sorted, with the raisers last.
INTERNAL NodeId graph_add_loose(Graph *graph, const Stack *stack, int limit);

// How many of the top `count` cards, all loose, may come next: up to the first raiser.
INTERNAL int loose_candidates(const Rules *rules, const Stack *stack, int count);
// Moves one card to the top and keeps the order of the rest.
INTERNAL void stack_promote(Stack *stack, int place);

#include "analysis/odds/graph.h"

#include <stdlib.h>
#include <string.h>

enum { FIRST_CAPACITY = 16 };

static NodeId intern(Graph *graph, NodeKey key);

Graph graph_new(const Rules *rules, int max_count) {
    Graph graph = {
        .rules = rules, .max_count = max_count, .ambush_symbols = SYMBOL_BIT(SYMBOL_AMBUSH)};
    for (int index = 0; index < FACE_COUNT; index++) {
        const Face *face = &rules->dice.faces[DIE_BLUE][index];
        if (face->effect == EFFECT_AMBUSH) {
            graph.ambush_symbols |= face->with != 0 ? face->with : rules->dice.blue;
        }
    }
    return graph;
}

void graph_free(Graph *graph) {
    free(graph->nodes);
    free(graph->keys);
    free(graph->slots);
    free(graph->options);
    *graph = (Graph){0};
}

void graph_clear(Graph *graph) {
    if (graph->count > 0) {
        memset(graph->slots, 0, 2 * sizeof(NodeId) * graph->capacity);
        graph->count = 1;
    }
    graph->option_count = 0;
    graph->status = GRAPH_OK;
}

// The slot that holds the key, or else the empty one where it belongs.
static NodeId *find_slot(const Graph *graph, const NodeKey *key) {
    uint64_t words[sizeof *key / sizeof(uint64_t)];
    _Static_assert(sizeof words == sizeof *key, "a key is whole words, with no padding");
    memcpy(words, key, sizeof words);
    uint64_t hash = 0;
    for (size_t i = 0; i < sizeof words / sizeof *words; i++) {
        hash = (hash ^ (hash >> 29) ^ words[i]) * UINT64_C(0x9e3779b97f4a7c15);
    }
    const size_t mask = 2 * (size_t)graph->capacity - 1;
    for (size_t at = (hash >> 40) & mask;; at = (at + 1) & mask) {
        NodeId *slot = &graph->slots[at];
        if (*slot == 0 || memcmp(&graph->keys[*slot], words, sizeof words) == 0) {
            return slot;
        }
    }
}

static bool grow(Graph *graph) {
    const int capacity = graph->capacity == 0 ? FIRST_CAPACITY : 2 * graph->capacity;
    Node *nodes = realloc(graph->nodes, capacity * sizeof *nodes);
    graph->nodes = nodes != NULL ? nodes : graph->nodes;
    NodeKey *keys = realloc(graph->keys, capacity * sizeof *keys);
    graph->keys = keys != NULL ? keys : graph->keys;
    NodeId *slots = calloc(2 * (size_t)capacity, sizeof *slots);
    if (nodes == NULL || keys == NULL || slots == NULL) {
        free(slots);
        graph->status = GRAPH_OUT_OF_MEMORY;
        return false;
    }
    free(graph->slots);
    graph->slots = slots;
    graph->capacity = capacity;
    if (graph->count == 0) {
        nodes[NODE_DESTROYED] = (Node){0};
        keys[NODE_DESTROYED] = (NodeKey){0};
        graph->count = 1;
    }
    for (NodeId id = 1; id < graph->count; id++) {
        *find_slot(graph, &keys[id]) = id;
    }
    return true;
}

static void store_options(Graph *graph, const NodeId *options, Node *node) {
    if (graph->option_count + node->option_count > graph->option_capacity) {
        const int capacity = 2 * graph->option_capacity + 16 * STACK_MAX;
        NodeId *grown = realloc(graph->options, capacity * sizeof *grown);
        if (grown == NULL) {
            graph->status = GRAPH_OUT_OF_MEMORY;
            return;
        }
        graph->options = grown;
        graph->option_capacity = capacity;
    }
    node->first_option = graph->option_count;
    for (int i = 0; i < node->option_count; i++) {
        graph->options[graph->option_count++] = options[i];
    }
}

int loose_candidates(const Rules *rules, const Stack *stack, int count) {
    for (int i = 0; i < count; i++) {
        if (rules->cards[stack->cards[i]].raises != CARD_NONE) {
            return i + 1;
        }
    }
    return count;
}

void stack_promote(Stack *stack, int place) {
    const CardId card = stack->cards[place];
    for (; place > 0; place--) {
        stack->cards[place] = stack->cards[place - 1];
    }
    stack->cards[0] = card;
}

static void link_options(Graph *graph, const NodeKey *key, Node *node) {
    NodeId options[STACK_MAX];
    const int candidates = loose_candidates(graph->rules, &key->stack, key->loose);
    for (int place = 0; place < candidates; place++) {
        if (place == 0 || key->stack.cards[place] != key->stack.cards[place - 1]) {
            NodeKey chosen = *key;
            stack_promote(&chosen.stack, place);
            chosen.choosing = false;
            chosen.loose--;
            options[node->option_count++] = intern(graph, chosen);
        }
    }
    store_options(graph, options, node);
}

static void link_regroupings(Graph *graph, const NodeKey *key, Node *node) {
    NodeId options[STACK_MAX];
    for (int place = 0; place < key->stack.count; place++) {
        NodeKey chosen = *key;
        stack_promote(&chosen.stack, place);
        chosen.choosing = false;
        chosen.marks &= place == REGROUP_KEEP ? UINT8_MAX : MARK_AMBUSH_SPENT;
        options[node->option_count++] = intern(graph, chosen);
    }
    node->profile.count = (uint8_t)key->stack.count;
    store_options(graph, options, node);
}

static NodeKey after_death(NodeKey key) {
    stack_remove(&key.stack, 0);
    key.stack.cards[key.stack.count] = 0;
    key.choosing = key.loose > 0 || (key.marks & MARK_HAS_TOKEN) != 0;
    return key;
}

// False if a kill adds nothing to the stack.
static bool raise_dead(const Rules *rules, NodeKey *key) {
    if (key->stack.count >= key->limit) {
        return false;
    }
    const int place = army_raiser(rules, &(Army){.stack = key->stack});
    if (place >= 0) {
        stack_insert(&key->stack, key->stack.count, rules->cards[key->stack.cards[place]].raises);
    }
    return place >= 0;
}

// An event that leaves the side as it is gets NODE_NONE, since the node has no number yet.
static void link_events(Graph *graph, const NodeKey *key, Node *node) {
    NodeId *next = node->next;
    NodeKey alive = *key;
    NodeKey fallen = after_death(*key);
    next[0] = NODE_NONE;
    next[EVENT_DIES] = intern(graph, fallen);
    next[EVENT_KILLS] = raise_dead(graph->rules, &alive) ? intern(graph, alive) : NODE_NONE;
    next[EVENT_KILLS | EVENT_DIES] =
        raise_dead(graph->rules, &fallen) ? intern(graph, fallen) : next[EVENT_DIES];
    if (roll_profile_can_spend(&node->profile)) {
        NodeKey spent = *key;
        spent.marks |= MARK_AMBUSH_SPENT;
        const NodeId twin = intern(graph, spent);
        if (twin != NODE_NONE) {
            memcpy(&next[EVENT_SPENDS], graph->nodes[twin].next, EVENT_SPENDS * sizeof *next);
        }
    }
}

// Drops what can no longer matter, so that more states share a node.
static void simplify(const Graph *graph, NodeKey *key) {
    const Rules *rules = graph->rules;
    if (key->loose < 2) {
        key->loose = 0;
        key->choosing &= (key->marks & MARK_HAS_TOKEN) != 0 && key->stack.count > 1;
    }
    SymbolSet to_come = 0;
    bool raises = false;
    for (int place = 0; place < key->stack.count; place++) {
        const Card *card = &rules->cards[key->stack.cards[place]];
        to_come |= dice_front_pool(&rules->dice, card->front);
        to_come |= place > 0 || key->choosing ? card->back : 0;
        if (card->raises != CARD_NONE) {
            raises = true;
            to_come |= rules->cards[card->raises].front | rules->cards[card->raises].back;
        }
    }
    key->limit = raises ? key->limit : 0;
    const bool can_ambush = (to_come & graph->ambush_symbols) != 0;
    const bool can_regroup = raises || key->choosing || key->stack.count > 2;
    key->marks &= (can_ambush ? MARK_AMBUSH_SPENT : 0) | (can_regroup ? MARK_HAS_TOKEN : 0);
}

static NodeId intern(Graph *graph, NodeKey key) {
    if (graph->status != GRAPH_OK || (graph->count == 0 && !grow(graph))) {
        return NODE_NONE;
    }
    if (key.stack.count == 0) {
        return NODE_DESTROYED;
    }
    simplify(graph, &key);
    const NodeId known = *find_slot(graph, &key);
    if (known != 0) {
        return known;
    }

    Node node = {0};
    if (key.choosing && key.loose > 0) {
        link_options(graph, &key, &node);
    } else if (key.choosing) {
        link_regroupings(graph, &key, &node);
    } else {
        node.profile =
            roll_profile_of(graph->rules, &key.stack, (key.marks & MARK_AMBUSH_SPENT) != 0);
        link_events(graph, &key, &node);
    }
    if (graph->status == GRAPH_OK && graph->count >= graph->max_count) {
        graph->status = GRAPH_FULL;
    }
    if (graph->status != GRAPH_OK || (graph->count == graph->capacity && !grow(graph))) {
        return NODE_NONE;
    }
    const NodeId id = graph->count++;
    for (int event = 0; event < EVENT_COUNT; event++) {
        node.next[event] = node.next[event] == NODE_NONE ? id : node.next[event];
    }
    graph->nodes[id] = node;
    graph->keys[id] = key;
    *find_slot(graph, &key) = id;
    return id;
}

static NodeKey key_of(const Stack *stack, int limit) {
    NodeKey key = {.stack.count = stack->count, .limit = (uint8_t)limit};
    memcpy(key.stack.cards, stack->cards, stack->count * sizeof(CardId));
    return key;
}

static NodeKey key_of_army(const Army *army) {
    NodeKey key = key_of(&army->stack, army->limit);
    key.marks =
        (army->ambush_spent ? MARK_AMBUSH_SPENT : 0) | (army->has_token ? MARK_HAS_TOKEN : 0);
    return key;
}

NodeId graph_add_army(Graph *graph, const Army *army) {
    return intern(graph, key_of_army(army));
}

NodeId graph_add_regrouping(Graph *graph, const Army *army) {
    NodeKey key = key_of_army(army);
    key.choosing = true;
    return intern(graph, key);
}

NodeId graph_add_loose(Graph *graph, const Stack *stack, int limit) {
    NodeKey key = key_of(stack, limit);
    key.loose = (uint8_t)(stack->count - 1);
    return intern(graph, key);
}

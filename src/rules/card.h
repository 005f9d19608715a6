// Cards as the rules see them, and the stacks and hands made of them. Names and art live elsewhere.
#pragma once

#include "rules/dice.h"
#include "rules/rng.h"

// An index into Rules.cards.
typedef int16_t CardId;

enum { CARD_NONE = -1, STACK_DEFAULT_LIMIT = 5, STACK_MAX = 12, HAND_MAX = 32 };

typedef struct {
    SymbolSet front;
    SymbolSet back;
    Die modes[MODE_COUNT]; // as listed on the card; the first wins a tie
    int mode_count;        // at least 1
    int stack_bonus;       // 0 or more
    CardId raises;         // CARD_NONE, or a card that does not itself raise
    bool rally;
} Card;

// The dice and cards that a game is played with. The caller owns `cards`.
typedef struct {
    Dice dice;
    const Card *cards;
    int card_count;
} Rules;

// cards[0] is the mainline.
typedef struct {
    CardId cards[STACK_MAX];
    int count;
} Stack;

typedef struct {
    CardId cards[HAND_MAX];
    int count;
} Hand;

bool card_has_mode(const Card *card, Die mode);
// The mode with the most hitting faces, and the first listed on a tie.
Die card_best_mode(const Card *card, const Dice *dice, const Situation *situation);

// The mainline's front symbols and every support's back symbols.
SymbolSet stack_pool(const Rules *rules, const Stack *stack);
// The frontmost place whose card puts `symbol` into the pool, or -1.
int stack_symbol_source(const Rules *rules, const Stack *stack, Symbol symbol);
// `base_limit` plus the stack's heroes, at most STACK_MAX.
int stack_limit(const Rules *rules, const Stack *stack, int base_limit);
// True if the stack has at least one card and is within its limit.
bool stack_is_legal(const Rules *rules, const Stack *stack, int base_limit);
bool stack_equal(const Stack *a, const Stack *b);
// The stack must have room.
void stack_insert(Stack *stack, int place, CardId card);
CardId stack_remove(Stack *stack, int place);

Hand hand_of_stack(const Stack *stack);
// False if the hand is full.
bool hand_add(Hand *hand, CardId card);
// Removes the first copy and keeps the order of the rest. False if there is none.
bool hand_take(Hand *hand, CardId card);
// Removes every card of the stack, or nothing at all if the hand lacks one.
bool hand_take_stack(Hand *hand, const Stack *stack);

void cards_shuffle(CardId *cards, int count, Rng *rng);

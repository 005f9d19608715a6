// Puzzles: a known enemy stack, and a hand with one clearly best answer that the obvious stack
// misses.
#pragma once

#include "model/coach/reason.h"
#include "model/deck.h"

enum { PUZZLE_GRADES = 5, PUZZLE_HAND_MAX = 7 };
// The obvious stack is worth at least this much less than the answer, and every other this much.
#define PUZZLE_OBVIOUS_MISS 0.15
#define PUZZLE_CLEAR_LEAD 0.03

typedef struct {
    Hand hand; // at most PUZZLE_HAND_MAX
    Stack enemy;
    int stack_limit;
} PuzzleSetup;

typedef struct {
    PuzzleSetup setup;
    Stack answer;
    Stack obvious; // the cards that are strongest alone, strongest first, as many as fit
    double answer_worth, obvious_worth, second_worth;
    int stack_count; // the different stacks that the hand can make
    Reason reason;   // for the answer over the obvious stack
} Puzzle;

// Scores every stack. False if the set-up is no puzzle, as it may not be once its deck is edited.
bool puzzle_solve(const Deck *deck, const PuzzleSetup *setup, Puzzle *puzzle);
// The same deck, grade (1 to PUZZLE_GRADES) and seed give the same puzzle on every machine. False
// if the search finds none, or is cancelled.
bool puzzle_make(const Deck *deck, int grade, uint64_t seed, Work *work, Puzzle *puzzle);

typedef struct {
    Stack stack;
    double worth;
    int rank;      // 1 and the number of better stacks
    Reason reason; // for the answer over it, unless it is the answer
} Attempt;

// For a legal stack from the hand.
Attempt puzzle_judge(const Deck *deck, const Puzzle *puzzle, const Stack *stack);

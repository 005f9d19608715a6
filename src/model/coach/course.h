// The puzzles that everybody shares, all of the fantasy deck: the course, and one for each day.
#pragma once

#include "model/coach/puzzle.h"

enum { COURSE_LENGTH = 20 };

// Cards are named in order, split by ", ".
typedef struct {
    const char *key; // kept in players' records, so it never changes
    const char *title;
    const char *idea;   // told before
    const char *lesson; // told once the answer is known
    const char *hand, *enemy;
    int stack_limit;
} CoursePuzzle;

extern const CoursePuzzle COURSE[COURSE_LENGTH];

// False if the deck is not as it was shipped.
bool course_puzzle(const Deck *deck, int index, Puzzle *puzzle);

// A day is a GDate's Julian day. The grade rises from Monday to Sunday.
int daily_grade(int day);
bool daily_puzzle(const Deck *deck, int day, Work *work, Puzzle *puzzle);

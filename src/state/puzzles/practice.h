// One person at the puzzles: which one is up, how it is going, and what they have solved.
#pragma once

#include "base/job.h"
#include "base/problems.h"
#include "model/coach/course.h"
#include "model/coach/records.h"
#include "state/battle/used_cards.h"

typedef enum { PUZZLE_COURSE, PUZZLE_DAILY, PUZZLE_ENDLESS } PuzzleKind;

typedef enum {
    PUZZLE_MAKING,
    PUZZLE_MISSING, // the deck has none to give
    PUZZLE_OPEN,
    PUZZLE_SOLVED,
    PUZZLE_GIVEN_UP,
} PuzzleStage;

// All that belongs to the puzzle that is up.
typedef struct {
    PuzzleKind kind;
    int number; // its place in the course, its day or its grade
    PuzzleStage stage;
    Puzzle puzzle;
    Stack stack;
    UsedCards used;
    Attempt attempt; // the latest that missed; its rank is 0 until one has
    HintStep hint;
    bool aided; // by a hint or a miss, now or earlier in this sitting
} PuzzleTurn;

typedef struct {
    const Deck *shipped; // for the course and the daily puzzle
    const Deck *deck;    // of the puzzle that is up
    Job *job;
    char name[PLAYER_NAME_SIZE];
    PuzzleRecord solved;
    int grade; // of the next endless puzzle
    int run;   // of endless puzzles solved unaided at that grade
    bool course_aided[COURSE_LENGTH];
    int daily_aided; // a day
    PuzzleTurn turn;
} Practice;

enum { PRACTICE_RUN_TO_RISE = 3 };

Practice *practice_new(const Deck *shipped, ChangeFlag *changes);
void practice_free(Practice *practice);
// Reads what this player has solved. A new player starts at the highest grade that they reached.
void practice_seat(Practice *practice, const char *name, Problems *problems);
// The first puzzle of the course after `index` that is not solved, going round; or -1.
int practice_next_in_course(const Practice *practice, int index);

void practice_begin_course(Practice *practice, int index);
void practice_begin_daily(Practice *practice, int day);
void practice_begin_endless(Practice *practice, const Deck *deck, uint64_t seed);
// Takes the puzzle once it is made.
void practice_update(Practice *practice);

// These three are for an open puzzle. The first scores the stack, which must be legal.
void practice_answer(Practice *practice, Problems *problems);
// A nudge, then the mainline.
void practice_hint(Practice *practice);
void practice_give_up(Practice *practice);

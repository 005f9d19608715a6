// The script of the guided battle: three short fights with cards of the fantasy deck. The dice are
// seeded and only one stack may be committed, so each sentence can say what really happened.
#pragma once

#include <stdint.h>

enum { LESSON_COUNT = 3, LESSON_STEPS_MAX = 8, LESSON_ROUNDS_MAX = 3 };

typedef enum {
    STEP_CHANGE,     // lasts until the stack changes
    STEP_POINT,      // until the player points at the step's card
    STEP_OWN_DICE,   // until the player has read it; it is about these dice
    STEP_ENEMY_DICE, // likewise
    STEP_COMMIT,
} StepKind;

// The first step that is not over and whose pattern matches the stack is the one shown.
typedef struct {
    const char *stack; // a glob pattern over the names, as narrate_stack joins them
    StepKind kind;
    const char *card; // ringed; may be NULL
    const char *sentence;
} LessonStep;

typedef struct {
    const char *before, *after; // the roll
} LessonRound;

// Cards are named in order, split by ", ". The enemy commits its whole hand.
typedef struct {
    const char *title;
    const char *hand, *enemy;
    const char *laid_out; // at the start
    const char *answer;   // whose length is the stack limit
    uint64_t seed;
    LessonStep steps[LESSON_STEPS_MAX]; // the last matches any stack
    LessonRound rounds[LESSON_ROUNDS_MAX];
    const char *ending;
} Lesson;

extern const Lesson LESSONS[LESSON_COUNT];

// The guided battle: which lesson is being played, and what to tell the player now. It keeps out
// of the score and the autosave.
#pragma once

#include "base/problems.h"
#include "state/battle/duel_session.h"
#include "state/battle/lessons.h"

typedef struct {
    const Deck *deck;
    Player players[SIDE_COUNT];
    ChangeFlag *changes;
    int lesson;
    bool steps_over[LESSON_STEPS_MAX];
    DuelSession *session;
} Guide;

// Only the players' names are used. NULL if the deck lacks a card of the lessons.
Guide *guide_new(const Deck *deck, const Player players[SIDE_COUNT], ChangeFlag *changes,
                 Problems *problems);
void guide_free(Guide *guide);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Guide, guide_free)
void guide_begin_lesson(Guide *guide, int lesson);

// NULL once the stack is committed.
const LessonStep *guide_step(const Guide *guide);
const char *guide_sentence(const Guide *guide);
// The present step's card, or CARD_NONE.
CardId guide_card(const Guide *guide);
bool guide_may_commit(const Guide *guide);

// Ends the present step, which the player has read.
void guide_go_on(Guide *guide);
// Follows the player, who is pointing at that card of their own or at CARD_NONE, and answers their
// commit with the enemy's.
void guide_update(Guide *guide, CardId pointed);

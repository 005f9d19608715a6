// What a stack would roll, and what could hurt it, while the enemy's stack is still secret. It is
// worked out from the enemy's open hand alone.
#pragma once

#include "rules/card.h"

typedef struct {
    bool rolled;
    Verdict verdicts[FACE_COUNT];
    // Works only while the side has more cards, which it may or may not have.
    bool uncertain[FACE_COUNT];
} DieOutlook;

typedef struct {
    // From the mainline down. It is a Hand because a preview may go past any stack's limit.
    Hand cards;
    SymbolSet pool;
    // A face is stopped only by what every one of the enemy's possible mainlines shows.
    DieOutlook own[DIE_COUNT];
    // A face works if some stack from the enemy's hand could hit with it.
    DieOutlook enemy[DIE_COUNT];
    SymbolSet enemy_symbols; // all that the enemy's pool could hold
    bool may_ambush;         // it has a free round unless the enemy prevents it
    bool enemy_may_ambush;
    // For each place: the symbols that a card above already gives, and those that change no face.
    SymbolSet repeated[HAND_MAX], idle[HAND_MAX];
} Outlook;

typedef struct {
    const Rules *rules;
    const Hand *hand;
    int stack_limit;
} Opposition;

// The stack once its first `fallen` cards are gone, with `extra` at the bottom unless that is
// CARD_NONE. With no card left, nothing is rolled.
Outlook outlook_of(Opposition enemy, const Stack *stack, int fallen, CardId extra);

// True if the face is rolled and works, or is uncertain.
bool outlook_face_counts(const DieOutlook *die, int face);
int outlook_working_faces(const DieOutlook *die);
int outlook_uncertain_faces(const DieOutlook *die);
// The faces that count on all five dice.
int outlook_total(const DieOutlook dice[DIE_COUNT]);

// The inside of the page where a stack is built.
#pragma once

#include "screens/duel/pages.h"

enum { ENEMY_WORDS_WIDTH = 104 };

// A card of either hand that has the pointer or the ring.
typedef struct {
    CardId card; // or CARD_NONE
    Rect cell;
    bool own;
} PointedCard;

// What one pass over the page has found so far.
typedef struct {
    DuelPage *page;
    PointedCard pointed;
    bool pressed_again; // by key, on a card that is already in the stack
} Builder;

void commit_own_hand(Builder *builder, Rect area);
void commit_enemy_hand(Builder *builder, Rect area);
// Shows the pointed card clear of the dice, if it is too small to read where it lies.
void commit_larger_card(const Builder *builder, Rect hand, Rect outlook);
// The dice for the stack or for whatever is pointed at, the marks on the stack, and its pool.
void commit_outlook(const Builder *builder, Rect panel, Rect pool);
// Cuts the button from the left of the row, unless hints are switched off.
void commit_hint_button(const DuelPage *page, Rect *row);
// Asks two people whether to allow hints, once they have pressed for it. It lies over the page.
void commit_hint_question(const DuelPage *page);
// What the hint says now, or NULL if none has been asked for.
const char *commit_hint_text(const DuelPage *page);

// Symbol edits that make two decks even, or bring one card to a chosen strength.
#pragma once

#include "analysis/versus.h"

// One symbol put on, or taken off, one side of one card. None that is proposed adds a symbol that
// would do nothing, or makes a card play exactly as another of its deck does.
typedef struct {
    CardId card;
    bool on_back;
    bool adds;
    Symbol symbol;
    double effect; // on the score or the strength that was aimed at
} SymbolEdit;

enum { TUNE_EDITS_MAX = 50, CARD_SUGGESTIONS_MAX = 3 };

typedef struct {
    SupplyPair pair; // of two decks; side A's cards are edited
    int hand_size;
    int max_edits;      // 0 to TUNE_EDITS_MAX
    const bool *locked; // parallel to side A's cards; or NULL
    uint64_t seed;
} TuneSetup;

typedef struct {
    SymbolEdit edits[TUNE_EDITS_MAX]; // each effect follows those before it
    int edit_count;
    Estimate before, after; // side A's score, on deals that the search did not use
    bool is_even;           // `after` is within 2 points of a half
} Tuning;

// Takes under a minute for decks of 24 cards. The answer is written only with WORK_DONE.
WorkStatus tune_deck(const TuneSetup *setup, Work *work, Tuning *tuning);

typedef struct {
    double strength; // as the card is, and as balance_measure_in_pair gives it by default
    SymbolEdit edits[CARD_SUGGESTIONS_MAX]; // alternatives, the nearest first
    int count;                              // only those that come nearer than the card is
} CardSuggestions;

// For one of side A's cards. Takes about a second.
WorkStatus tune_card(const SupplyPair *pair, CardId card, double strength, Work *work,
                     CardSuggestions *suggestions);

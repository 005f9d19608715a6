// A run of single battles: the one in hand, the score, and the making of the next.
#pragma once

#include "state/battle/duel_session.h"
#include "state/battle/outdated.h"
#include "state/game_store.h"

// A draft offers both hands and two cards more, which must fit in one Hand.
enum { HAND_SIZE_MAX = HAND_MAX / 2 - 1 };

typedef struct {
    GameStore *store;
    ChangeFlag *changes;

    // For the next game.
    int deck_limit; // the deck's own stack limit, when it was last looked at
    int stack_limit;
    int hand_size;
    int budget;           // for a draft or picked hands, if the players want one
    int suggested_budget; // for the deck and the limit, when they were last looked at

    Save *game; // NULL until there is one; its score leaves this battle out
    DuelSession *session;
    bool autosave_due;
    // A trial came from another screen, and is not worth asking about before it is replaced.
    bool is_trial, proposed_is_trial;
    CardId tried_card, proposed_card; // that a trial is for; or CARD_NONE
    Outdated outdated;
} Match;

// Takes up the last game, finished or not, if there is one.
Match match_new(GameStore *store, ChangeFlag *changes);
void match_clear(Match *match);
// Also sets the hand size that suits it.
void match_set_stack_limit(Match *match, int limit);
// Takes the deck's stack limit, and the budget that suits it, if they have changed.
// It also finds whether the game is out of date.
void match_follow_deck(Match *match, const Deck *deck);

typedef struct {
    const Deck *deck;
    Player players[SIDE_COUNT];
    uint64_t seed;
    bool regroup;
    bool has_budget;
} NewGame;

// Each proposes a game to the store.
void match_deal(Match *match, NewGame new_game);
// False, with nothing proposed, if the budget cannot buy a card for each side.
bool match_draft(Match *match, NewGame new_game);
void match_play_hands(Match *match, NewGame new_game, const Hand hands[SIDE_COUNT]);
// These two are trials, with their stacks committed already. A limit of 0 is the deck's.
void match_try_stacks(Match *match, NewGame new_game, const Stack stacks[SIDE_COUNT], int limit);
// If the game in hand is an out-of-date trial of that card, this repeats it and returns true.
bool match_try_card(Match *match, NewGame new_game, CardId card);
// An out-of-date game afresh with the edited cards, and the same hands, stacks and dice. False if
// too many of its cards have been deleted.
bool match_repeat(Match *match);
// The same hands, deck and players again, with new dice, and the stacks just played on offer.
void match_rematch(Match *match, uint64_t seed, bool swap_hands);
void match_open(Match *match, const char *path);

// True if replacing the game would lose something that the player may want.
bool match_is_in_progress(const Match *match);
// Takes the game that was proposed. A finished one is shown as a replay.
void match_begin(Match *match, Save *game);
// Adds the session's new moves and its half-built stack to the game, and saves it.
void match_keep_moves(Match *match);
// True until the result has been seen, even if the last dice are already rolled.
bool match_is_unfinished(const Match *match);
// It counts this battle once its result has been seen.
Score match_score(const Match *match);
// "West 2 – 1 East". The caller frees it.
char *match_score_text(const Match *match);
// For a match that has a game: false while the score is 0 – 0.
bool match_has_score(const Match *match);
// A finished game is part of the score, so it goes too.
void match_reset_score(Match *match);

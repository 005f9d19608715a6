#include "state/battle/match.h"

#include "analysis/deal.h"
#include "model/budget.h"
#include "model/deck_supplies.h"

static void take_game(Match *match, Save *game, bool replay) {
    match_clear(match);
    match->game = game;
    match->session = duel_session_new(
        game, (DuelOptions){.replay = replay, .recorded = !game->is_trial}, match->changes);
    change_flag_raise(match->changes);
}

Match match_new(GameStore *store, ChangeFlag *changes) {
    Match match = {.store = store, .changes = changes, .tried_card = CARD_NONE};
    Save *game = game_store_resume(store);
    if (game != NULL) {
        take_game(&match, game, false);
    }
    if (game != NULL && save_is_finished(game)) {
        playback_skip_to_result(&match.session->playback);
        match.session->result_seen = true;
    }
    return match;
}

void match_clear(Match *match) {
    outdated_clear(&match->outdated);
    match->tried_card = CARD_NONE;
    g_clear_pointer(&match->session, duel_session_free);
    g_clear_pointer(&match->game, save_free);
}

void match_set_stack_limit(Match *match, int limit) {
    match->stack_limit = limit;
    match->hand_size = limit + 2;
}

void match_follow_deck(Match *match, const Deck *deck) {
    if (match->game != NULL) {
        outdated_follow(&match->outdated, match->game, deck);
    }
    if (match->deck_limit != deck->stack_limit) {
        match->deck_limit = deck->stack_limit;
        match_set_stack_limit(match, deck->stack_limit);
    }
    const int suggested = budget_suggested(deck, MIN(match->stack_limit, match->hand_size));
    if (match->suggested_budget != suggested) {
        match->budget = match->suggested_budget = suggested;
    }
}

static Score score_so_far(const Match *match) {
    const Duel *duel = &match->session->record.duel;
    Score score = match->game->score;
    if (duel->phase == DUEL_OVER) {
        const Side winner = outcome_winner(duel->position.outcome);
        ++*(winner == SIDE_NONE ? &score.draws : &score.wins[winner]);
    }
    return score;
}

Score match_score(const Match *match) {
    return match_is_unfinished(match) ? match->game->score : score_so_far(match);
}

char *match_score_text(const Match *match) {
    const Score score = match_score(match);
    const Player *players = match->game->players;
    g_autofree char *draws = g_strdup_printf(", %d drawn", score.draws);
    return g_strdup_printf("%s %d – %d %s%s", players[SIDE_A].name, score.wins[SIDE_A],
                           score.wins[SIDE_B], players[SIDE_B].name, score.draws > 0 ? draws : "");
}

bool match_has_score(const Match *match) {
    const Score *score = &match->game->score;
    return !match_is_unfinished(match) ||
           score->wins[SIDE_A] + score->wins[SIDE_B] + score->draws > 0;
}

void match_reset_score(Match *match) {
    if (match_is_unfinished(match)) {
        match->game->score = (Score){0};
        match->autosave_due = true;
        match_keep_moves(match);
    } else {
        match_clear(match);
        autosave_forget(match->store->autosave);
    }
}

bool match_is_unfinished(const Match *match) {
    return match->game != NULL && !match->session->result_seen;
}

bool match_is_in_progress(const Match *match) {
    return match->game != NULL &&
           (match->game->moves->len > 0 || match->game->building.count > 0) &&
           match->session->record.duel.phase != DUEL_OVER && !match->is_trial;
}

// Given `stacks`, it is a trial in which they are committed.
static void propose(Match *match, NewGame new_game, DuelSetup setup, const Stack *stacks) {
    const Player *players = new_game.players;
    setup.seed = new_game.seed;
    setup.regroup = new_game.regroup;
    Save *game = save_new_battle(new_game.deck, players, &setup);
    // The score runs for as long as the same two keep playing.
    if (match->game != NULL && player_equal(&players[SIDE_A], &match->game->players[SIDE_A]) &&
        player_equal(&players[SIDE_B], &match->game->players[SIDE_B])) {
        game->score = score_so_far(match);
    }
    for (Side side = SIDE_A; stacks != NULL && side < SIDE_COUNT; side++) {
        const DuelMove move = {.kind = DUEL_MOVE_COMMIT, .stack = stacks[side]};
        g_array_append_val(game->moves, move);
    }
    match->proposed_is_trial = game->is_trial = stacks != NULL;
    match->proposed_card = CARD_NONE;
    game_store_propose(match->store, game);
}

// Half from each deck, if there are two.
static Hand deal_offer(const DeckSupplies *supplies, int size, Rng *rng) {
    const SupplyPair *pair = &supplies->pair;
    const int rivals = pair->first_count < supplies->rules.card_count ? size / 2 : 0;
    Hand offer = deal_pair_cards(pair, SIDE_A, size - rivals, rng);
    const Hand more = deal_pair_cards(pair, SIDE_B, rivals, rng);
    for (int i = 0; i < more.count; i++) {
        hand_add(&offer, more.cards[i]);
    }
    return offer;
}

static DuelSetup dealt_setup(const Match *match, NewGame new_game, bool for_draft) {
    g_autoptr(DeckSupplies) supplies = deck_supplies_new(new_game.deck, match->stack_limit);
    DuelSetup setup = {.stack_limit = match->stack_limit};
    Rng rng = rng_seeded(new_game.seed, RNG_DEAL);
    if (for_draft) {
        setup.draft_picks = match->hand_size;
        setup.offer = deal_offer(supplies, SIDE_COUNT * match->hand_size + 2, &rng);
    } else {
        deal_fair_pair_hands(&supplies->pair, match->hand_size, &rng, setup.hands);
    }
    return setup;
}

void match_deal(Match *match, NewGame new_game) {
    propose(match, new_game, dealt_setup(match, new_game, false), NULL);
}

bool match_draft(Match *match, NewGame new_game) {
    DuelSetup setup = dealt_setup(match, new_game, true);
    setup.budget = new_game.has_budget ? match->budget : 0;
    budget_price_offer(new_game.deck, &setup);
    if (duel_open(&new_game.deck->rules, &setup, &(Duel){0}) != DUEL_OK) {
        return false;
    }
    propose(match, new_game, setup, NULL);
    return true;
}

void match_play_hands(Match *match, NewGame new_game, const Hand hands[SIDE_COUNT]) {
    const DuelSetup setup = {{hands[SIDE_A], hands[SIDE_B]}, .stack_limit = match->stack_limit};
    propose(match, new_game, setup, NULL);
}

// The limit rises if the stacks need it to.
static void fit_limit(const Deck *deck, const Stack stacks[SIDE_COUNT], DuelSetup *setup) {
    for (Side side = SIDE_A; side < SIDE_COUNT; side++) {
        while (stacks[side].count > stack_limit(&deck->rules, &stacks[side], setup->stack_limit)) {
            setup->stack_limit++;
        }
    }
}

void match_try_stacks(Match *match, NewGame new_game, const Stack stacks[SIDE_COUNT], int limit) {
    const Deck *deck = new_game.deck;
    DuelSetup setup = {.stack_limit = limit > 0 ? limit : deck->stack_limit};
    for (Side side = SIDE_A; side < SIDE_COUNT; side++) {
        setup.hands[side] = hand_of_stack(&stacks[side]);
    }
    fit_limit(deck, stacks, &setup);
    propose(match, new_game, setup, stacks);
}

bool match_repeat(Match *match) {
    const Save *last = match->game;
    const Duel *duel = &match->session->record.duel;
    const Deck *edited = match->outdated.edited;
    const bool has_stacks = duel->phase == DUEL_FIGHTING || duel->phase == DUEL_OVER;
    DuelSetup setup = last->duel;
    Stack stacks[SIDE_COUNT];
    if (duel->phase != DUEL_DRAFTING) {
        setup = (DuelSetup){{duel->hands[SIDE_A], duel->hands[SIDE_B]},
                            .stack_limit = duel->stack_limit};
    }
    setup.offer = deck_same_hand(last->deck, edited, &setup.offer);
    budget_price_offer(edited, &setup);
    for (Side side = SIDE_A; side < SIDE_COUNT; side++) {
        setup.hands[side] = deck_same_hand(last->deck, edited, &setup.hands[side]);
        stacks[side] =
            deck_same_stack(last->deck, edited, has_stacks ? &duel->committed[side] : &(Stack){0});
    }
    fit_limit(edited, stacks, &setup);
    if (duel_open(&edited->rules, &setup, &(Duel){0}) != DUEL_OK ||
        (has_stacks && (stacks[SIDE_A].count == 0 || stacks[SIDE_B].count == 0))) {
        return false;
    }
    const NewGame again = {edited,
                           {last->players[SIDE_A], last->players[SIDE_B]},
                           last->duel.seed,
                           .regroup = duel->regroup};
    propose(match, again, setup, has_stacks ? stacks : NULL);
    if (match->tried_card != CARD_NONE) {
        match->proposed_card = deck_same_card(last->deck, edited, match->tried_card);
    }
    return true;
}

static bool repeats_trial(const Match *match, const Deck *deck, CardId card) {
    const Deck *edited = match->outdated.edited;
    return edited != NULL && match->tried_card != CARD_NONE && edited->rival == deck->rival &&
           deck_of_side(edited, SIDE_A) == deck_of_side(deck, SIDE_A) &&
           deck_same_card(match->game->deck, deck, match->tried_card) == card;
}

bool match_try_card(Match *match, NewGame new_game, CardId card) {
    if (repeats_trial(match, new_game.deck, card) && match_repeat(match)) {
        return true;
    }
    DuelSetup setup = dealt_setup(match, new_game, false);
    setup.hands[SIDE_A].cards[0] = card;
    Stack stacks[SIDE_COUNT] = {0};
    for (Side side = SIDE_A; side < SIDE_COUNT; side++) {
        for (int i = 0; i < MIN(setup.hands[side].count, setup.stack_limit); i++) {
            stack_insert(&stacks[side], i, setup.hands[side].cards[i]);
        }
    }
    propose(match, new_game, setup, stacks);
    match->proposed_card = card;
    return false;
}

void match_rematch(Match *match, uint64_t seed, bool swap_hands) {
    const Save *last = match->game;
    const Duel *duel = &match->session->record.duel;
    const Side first = swap_hands ? SIDE_B : SIDE_A;
    const DuelSetup setup = {{duel->hands[first], duel->hands[side_other(first)]},
                             .stack_limit = duel->stack_limit};
    propose(match,
            (NewGame){last->deck,
                      {last->players[SIDE_A], last->players[SIDE_B]},
                      seed,
                      .regroup = duel->regroup},
            setup, NULL);
    Stack *offered = match->store->proposed->last_stacks;
    offered[SIDE_A] = duel->committed[first];
    offered[SIDE_B] = duel->committed[side_other(first)];
}

void match_open(Match *match, const char *path) {
    match->proposed_is_trial = false;
    match->proposed_card = CARD_NONE;
    game_store_open(match->store, path);
}

void match_begin(Match *match, Save *game) {
    take_game(match, game, save_is_finished(game));
    match->is_trial = match->proposed_is_trial;
    match->tried_card = match->proposed_card;
    game_store_autosave(match->store, game);
}

void match_keep_moves(Match *match) {
    if (match->game->moves->len > match->session->moves_taken) {
        g_array_set_size(match->game->moves, match->session->moves_taken);
        g_array_set_size(match->game->reopenings, 0);
        match->autosave_due = true;
    }
    for (DuelMove move; duel_session_take_move(match->session, &move);) {
        g_array_append_val(match->game->moves, move);
        match->autosave_due = true;
    }
    match->autosave_due |= duel_session_keep_notes(match->session, match->game);
    // A restart gives away a finished game's result, so the last round waits until that is seen.
    // A restart before then rolls the same dice.
    const bool unseen_end =
        match->session->record.duel.phase == DUEL_OVER && match_is_unfinished(match);
    if (match->autosave_due && !unseen_end) {
        game_store_autosave(match->store, match->game);
        match->autosave_due = false;
    }
}

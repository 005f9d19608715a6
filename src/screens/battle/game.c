// Making games, keeping the score and saving after every move.
#include "analysis/deal.h"
#include "screens/battle/battle_screen.h"
#include "screens/duel/set_up_form.h"

static Score score_so_far(const BattleScreen *screen) {
    const Duel *duel = duel_view_duel(screen->view);
    Score score = screen->game->score;
    if (duel->phase == DUEL_OVER) {
        const Side winner = outcome_winner(duel->position.outcome);
        ++*(winner == SIDE_NONE ? &score.draws : &score.wins[winner]);
    }
    return score;
}

const char *game_score_text(const BattleScreen *screen) {
    Ui *ui = app_ui(screen->app);
    const Score score = game_is_unfinished(screen) ? screen->game->score : score_so_far(screen);
    const Player *players = screen->game->players;
    return ui_format(ui, "%s %d – %d %s%s", players[SIDE_A].name, score.wins[SIDE_A],
                     score.wins[SIDE_B], players[SIDE_B].name,
                     score.draws > 0 ? ui_format(ui, ", %d drawn", score.draws) : "");
}

bool game_is_unfinished(const BattleScreen *screen) {
    return screen->game != NULL && !duel_view_result_seen(screen->view);
}

static bool same_player(const Player *a, const Player *b) {
    return strcmp(a->name, b->name) == 0 && a->kind == b->kind;
}

static Save *new_game(BattleScreen *screen, const DuelSetup *setup) {
    Player players[SIDE_COUNT];
    players_chosen(screen->app, players);
    Save *game = save_new_battle(app_deck(screen->app), players, setup);
    // The score runs for as long as the same two keep playing.
    if (screen->game != NULL && same_player(&players[SIDE_A], &screen->game->players[SIDE_A]) &&
        same_player(&players[SIDE_B], &screen->game->players[SIDE_B])) {
        game->score = score_so_far(screen);
    }
    return game;
}

static DuelSetup empty_setup(BattleScreen *screen) {
    return (DuelSetup){.stack_limit = screen->stack_limit, .seed = app_fresh_seed(screen->app)};
}

static DuelSetup dealt_setup(BattleScreen *screen, bool for_draft) {
    const Deck *deck = app_deck(screen->app);
    g_autofree int *counts = deck_counts(deck);
    const Supply supply = {&deck->rules, counts, screen->stack_limit};
    DuelSetup setup = empty_setup(screen);
    Rng rng = rng_seeded(setup.seed, RNG_DEAL);
    if (for_draft) {
        setup.draft_picks = screen->hand_size;
        setup.offer = deal_cards(&supply, SIDE_COUNT * screen->hand_size + 2, &rng);
    } else {
        deal_fair_hands(&supply, screen->hand_size, &rng, setup.hands);
    }
    return setup;
}

Save *game_dealt(BattleScreen *screen) {
    const DuelSetup setup = dealt_setup(screen, false);
    return new_game(screen, &setup);
}

Save *game_drafted(BattleScreen *screen) {
    const DuelSetup setup = dealt_setup(screen, true);
    return new_game(screen, &setup);
}

Save *game_of_hands(BattleScreen *screen, const Hand hands[SIDE_COUNT]) {
    DuelSetup setup = empty_setup(screen);
    memcpy(setup.hands, hands, sizeof setup.hands);
    return new_game(screen, &setup);
}

static Save *game_committed(BattleScreen *screen, const DuelSetup *setup,
                            const Stack stacks[SIDE_COUNT]) {
    Save *game = new_game(screen, setup);
    for (Side side = SIDE_A; side < SIDE_COUNT; side++) {
        const DuelMove move = {.kind = DUEL_MOVE_COMMIT, .stack = stacks[side]};
        g_array_append_val(game->moves, move);
    }
    return game;
}

Save *game_of_stacks(BattleScreen *screen, const Stack stacks[SIDE_COUNT], int base_limit) {
    const Deck *deck = app_deck(screen->app);
    DuelSetup setup = empty_setup(screen);
    setup.stack_limit = base_limit > 0 ? base_limit : deck->stack_limit;
    for (Side side = SIDE_A; side < SIDE_COUNT; side++) {
        setup.hands[side] = hand_of_stack(&stacks[side]);
        while (stacks[side].count > stack_limit(&deck->rules, &stacks[side], setup.stack_limit)) {
            setup.stack_limit++;
        }
    }
    return game_committed(screen, &setup, stacks);
}

Save *game_led_by(BattleScreen *screen, CardId card) {
    DuelSetup setup = dealt_setup(screen, false);
    setup.hands[SIDE_A].cards[0] = card;
    Stack stacks[SIDE_COUNT] = {0};
    for (Side side = SIDE_A; side < SIDE_COUNT; side++) {
        for (int i = 0; i < MIN(setup.hands[side].count, setup.stack_limit); i++) {
            stack_insert(&stacks[side], i, setup.hands[side].cards[i]);
        }
    }
    return game_committed(screen, &setup, stacks);
}

Save *game_rematch(BattleScreen *screen, bool swap_hands) {
    const Duel *duel = duel_view_duel(screen->view);
    const DuelSetup setup = {
        .hands = {duel->hands[swap_hands ? SIDE_B : SIDE_A],
                  duel->hands[swap_hands ? SIDE_A : SIDE_B]},
        .stack_limit = duel->stack_limit,
        .seed = app_fresh_seed(screen->app),
    };
    Save *game = save_new_battle(screen->game->deck, screen->game->players, &setup);
    game->score = score_so_far(screen);
    return game;
}

void game_begin(BattleScreen *screen, Save *game) {
    g_clear_pointer(&screen->view, duel_view_free);
    g_clear_pointer(&screen->game, save_free);
    screen->game = game;
    screen->is_trial = false;
    screen->view = duel_view_new(
        screen->app, &(DuelViewOptions){
                         .deck = game->deck,
                         .players = {game->players[SIDE_A], game->players[SIDE_B]},
                         .setup = game->duel,
                         .moves = (const DuelMove *)game->moves->data,
                         .move_count = (int)game->moves->len,
                         .replay = save_duel_at(game, game->moves->len).phase == DUEL_OVER,
                     });
    screen->page = BATTLE_PAGE_DUEL;
    ui_focus_clear(app_ui(screen->app));
    game_files_autosave(&screen->files, screen->game);
}

void game_propose(BattleScreen *screen, Save *game) {
    g_clear_pointer(&screen->waiting, save_free);
    screen->waiting = game;
    screen->waiting_is_trial = false;
}

void game_record_moves(BattleScreen *screen) {
    for (DuelMove move; duel_view_take_move(screen->view, &move);) {
        g_array_append_val(screen->game->moves, move);
        screen->autosave_due = true;
    }
    // A finished game is not offered again, so the last round waits until its result is seen. A
    // restart before then rolls the same dice.
    const bool unseen_end =
        duel_view_duel(screen->view)->phase == DUEL_OVER && game_is_unfinished(screen);
    if (screen->autosave_due && !unseen_end) {
        game_files_autosave(&screen->files, screen->game);
        screen->autosave_due = false;
    }
}

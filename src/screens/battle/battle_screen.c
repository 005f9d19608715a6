// The Battle screen: which page is up, and games coming in from files and other screens.
#include "screens/battle/battle_screen.h"

#include "analysis/odds.h"
#include "screens/pieces/odds_bar.h"

typedef enum { EXIT_REMATCH, EXIT_SWAP, EXIT_NEW_HANDS } Exit;

NewGame next_game(App *app) {
    NewGame game = {.deck = app_decks(app),
                    .seed = app_fresh_seed(app),
                    .regroup = app_settings(app)->regroup,
                    .has_budget = app_settings(app)->use_budget};
    players_chosen(app_settings(app)->players, game.players);
    return game;
}

static bool has_recovery(App *app) {
    return game_files_can_resume(app, SAVE_BATTLE);
}

static void *create(App *app) {
    BattleScreen *screen = g_new0(BattleScreen, 1);
    screen->app = screen->coach.app = app;
    screen->files = game_files_new(app, SAVE_BATTLE);
    screen->match = match_new(&screen->files.store, app_changes(app));
    return screen;
}

static void destroy(void *data) {
    BattleScreen *screen = data;
    guide_free(screen->guide);
    coach_pages_clear(&screen->coach);
    match_clear(&screen->match);
    game_files_clear(&screen->files);
    g_free(screen);
}

// The first side's, as the stacks first meet.
static double opening_score(const Save *game, const Duel *duel) {
    const Odds odds = odds_of_stacks(&game->deck->rules, &duel->committed[SIDE_A],
                                     &duel->committed[SIDE_B], duel->stack_limit);
    return odds_score(&odds, SIDE_A);
}

// Of a game that has been proposed in place of an out-of-date one.
static void announce_repeat(BattleScreen *screen) {
    Ui *ui = app_ui(screen->app);
    const Match *match = &screen->match;
    const Save *again = screen->files.store.proposed;
    const Duel duel = save_duel_at(again, again->moves->len);
    if (duel.phase != DUEL_FIGHTING) {
        return;
    }
    const char *was = ui_percent(ui, opening_score(match->game, &match->session->record.duel));
    const char *now = ui_percent(ui, opening_score(again, &duel));
    const char *change = g_str_equal(was, now) ? ui_format(ui, "stays at %s", now)
                                               : ui_format(ui, "goes from %s to %s", was, now);
    ui_toast(ui, TONE_INFO,
             ui_format(ui, "The same stacks and dice. %s’s score%s %s.",
                       again->players[SIDE_A].name, duel.regroup ? ", Regroup aside," : "",
                       change));
}

static void outdated_notice(BattleScreen *screen, Ui *ui, Rect *area) {
    Rect rest = rect_inset(*area, PAGE_MARGIN, GAP);
    const bool repeat = ui_notice_with_button(ui, &rest, TONE_WARNING, screen->match.outdated.text,
                                              "Fight it again");
    // The duel has a margin of its own.
    rect_cut_top(area, rest.y - area->y - PAGE_MARGIN, 0);
    if (repeat && match_repeat(&screen->match)) {
        announce_repeat(screen);
    } else if (repeat) {
        ui_toast(ui, TONE_WARNING,
                 "Too many of its cards have been deleted for it to be fought again.");
    }
}

static void request(void *data, const Request *request) {
    BattleScreen *screen = data;
    Match *match = &screen->match;
    match_follow_deck(match, app_decks(screen->app));
    if (request->kind == REQUEST_FIGHT_STACKS) {
        match_try_stacks(match, next_game(screen->app), request->stacks, request->stack_limit);
    } else if (request->kind == REQUEST_FIGHT_CARD) {
        if (match_try_card(match, next_game(screen->app), request->card)) {
            announce_repeat(screen);
        }
    } else {
        match_open(match, request->path);
    }
}

static void duel_page(BattleScreen *screen, Ui *ui, Rect area) {
    Match *match = &screen->match;
    if (match->outdated.edited != NULL) {
        outdated_notice(screen, ui, &area);
    }
    const DuelFrame frame = {
        .exits = {[EXIT_REMATCH] = {"Rematch", {BUTTON_PRIMARY, .key = 'r'}},
                  [EXIT_SWAP] = {"Swap hands", {.key = 's'}},
                  [EXIT_NEW_HANDS] = {"New hands", {.key = 'n'}}},
        .leave = "Menu",
        .context = match->game->duel.regroup ? REGROUP_EXPLAINED : NULL,
        .note = ui_take(ui, match_score_text(match)),
    };
    const int exit = duel_view_frame(screen->app, &screen->view, match->session, area, &frame);
    match_keep_moves(match);
    if (exit == DUEL_EXIT_LEAVE) {
        screen->page = BATTLE_PAGE_START;
    } else if (exit == EXIT_NEW_HANDS) {
        match_deal(match, next_game(screen->app));
    } else if (exit != DUEL_EXIT_NONE) {
        match_rematch(match, app_fresh_seed(screen->app), exit == EXIT_SWAP);
    }
}

static void frame(void *data, Ui *ui, Rect area) {
    BattleScreen *screen = data;
    Match *match = &screen->match;
    match_follow_deck(match, app_decks(screen->app));
    if (screen->guide != NULL) {
        guide_page(screen, ui, area);
    } else if (screen->coach.page != COACH_CLOSED) {
        coach_pages_frame(&screen->coach, ui, area);
    } else if (screen->page == BATTLE_PAGE_DUEL) {
        duel_page(screen, ui, area);
    } else {
        (screen->page == BATTLE_PAGE_PICK ? pick_page : start_page)(screen, ui, area);
    }
    const Question question = {.title = "Leave the battle in progress?",
                               .message = "It is not finished, and this one replaces it.",
                               .accept = "Replace it",
                               .danger = true};
    Save *game = game_files_take_proposed(&screen->files, match_is_in_progress(match), question);
    if (game != NULL) {
        match_begin(match, game);
        g_clear_pointer(&screen->guide, guide_free);
        app_settings(screen->app)->offer_guide = false;
        screen->page = BATTLE_PAGE_DUEL;
        screen->coach.page = COACH_CLOSED;
        ui_focus_clear(ui);
    }
    game_files_frame(&screen->files, screen->guide == NULL ? match->game : NULL);
}

static const KeyHelp keys[] = {
    {"Space", "Start; roll; next round; skip an animation"},
    {"N, D, P", "New hands: dealt, drafted or picked"},
    {"G, U, Y", "The guided battle; puzzles; players’ records"},
    {"Ctrl+Z", "Take back a draft pick"},
    {"1 to 9, 0", "Add that card of your hand to the stack"},
    {"Shift+↑, Shift+↓", "Move the focused card within the stack"},
    {"Backspace, C", "Take out the last card; clear the stack"},
    {"H, L", "Hint; in a rematch, your last stack"},
    {"Enter", "Commit the stack"},
    {"Z, right click", "Enlarge a card; F then flips it"},
    {"1, 2", "Change the left or right side's attack mode"},
    {"2 to 9, K", "Regroup with that card; keep the token"},
    {"A", "Fight it out, or pause"},
    {"←, →", "An earlier or later round"},
    {"Home, End", "The first round; the result"},
    {"−, +", "Slower or faster"},
    {"M", "Mute, or turn the sound on"},
    {"O, L", "Odds bar on or off; the log"},
    {"T", "The combat results table"},
    {"V", "Review the battle; ↑ and ↓ choose a decision"},
    {"R, S", "Rematch; rematch with the hands swapped"},
    {"Ctrl+S, Ctrl+O", "Save or open a game"},
    {"Esc", "Back to the menu, keeping the game"},
    {NULL, NULL},
};

const ScreenType battle_screen = {
    .create = create,
    .destroy = destroy,
    .frame = frame,
    .request = request,
    .has_recovery = has_recovery,
    .keys = keys,
};

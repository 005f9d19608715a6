// The Battle screen: which page is up, and games coming in from files and other screens.
#include "screens/battle/battle_screen.h"

typedef enum { EXIT_REMATCH, EXIT_SWAP, EXIT_NEW_HANDS } Exit;

static void follow_deck(BattleScreen *screen) {
    const Deck *deck = app_deck(screen->app);
    if (screen->deck_serial == deck->serial) {
        return;
    }
    screen->deck_serial = deck->serial;
    screen->picker = (Picker){0};
    if (screen->deck_limit != deck->stack_limit) {
        screen->deck_limit = screen->stack_limit = deck->stack_limit;
        screen->hand_size = deck->stack_limit + 2;
    }
}

static bool has_recovery(App *app) {
    return game_files_can_resume(app, SAVE_BATTLE);
}

static void *create(App *app) {
    BattleScreen *screen = g_new0(BattleScreen, 1);
    screen->app = app;
    screen->files = game_files_new(app, SAVE_BATTLE);
    Save *game = game_files_resume(&screen->files);
    if (game != NULL) {
        game_begin(screen, game);
    }
    screen->page = BATTLE_PAGE_START;
    return screen;
}

static void destroy(void *data) {
    BattleScreen *screen = data;
    g_clear_pointer(&screen->view, duel_view_free);
    g_clear_pointer(&screen->game, save_free);
    g_clear_pointer(&screen->waiting, save_free);
    game_files_clear(&screen->files);
    g_free(screen);
}

static void request(void *data, const Request *request) {
    BattleScreen *screen = data;
    follow_deck(screen);
    if (request->kind == REQUEST_FIGHT_STACKS) {
        game_propose(screen, game_of_stacks(screen, request->stacks, request->stack_limit));
    } else if (request->kind == REQUEST_FIGHT_CARD) {
        game_propose(screen, game_led_by(screen, request->card));
    } else {
        game_propose(screen, game_files_read(&screen->files, request->path));
    }
    screen->waiting_is_trial = request->kind != REQUEST_OPEN_SAVE;
}

static void begin_waiting_game(BattleScreen *screen, Ui *ui) {
    const bool precious = screen->game != NULL && screen->game->moves->len > 0 &&
                          duel_view_duel(screen->view)->phase != DUEL_OVER && !screen->is_trial;
    const Answer answer =
        !precious
            ? ANSWER_ACCEPT
            : ui_confirm(ui, (Question){.title = "Leave the battle in progress?",
                                        .message = "It is not finished, and this one replaces it.",
                                        .accept = "Replace it",
                                        .danger = true});
    if (answer == ANSWER_ACCEPT) {
        game_begin(screen, g_steal_pointer(&screen->waiting));
        screen->is_trial = screen->waiting_is_trial;
        app_redraw(screen->app);
    } else if (answer != ANSWER_PENDING) {
        g_clear_pointer(&screen->waiting, save_free);
    }
}

static void duel_page(BattleScreen *screen, Rect area) {
    const DuelFrame frame = {
        .exits = {[EXIT_REMATCH] = {"Rematch", 'r'},
                  [EXIT_SWAP] = {"Swap hands", 's'},
                  [EXIT_NEW_HANDS] = {"New hands", 'n'}},
        .leave = {"Menu", SDLK_ESCAPE},
        .note = game_score_text(screen),
    };
    const int exit = duel_view_frame(screen->view, area, &frame);
    game_record_moves(screen);
    if (exit == DUEL_EXIT_LEAVE) {
        screen->page = BATTLE_PAGE_START;
    } else if (exit == EXIT_NEW_HANDS) {
        game_begin(screen, game_dealt(screen));
    } else if (exit != DUEL_EXIT_NONE) {
        game_begin(screen, game_rematch(screen, exit == EXIT_SWAP));
    }
}

static void frame(void *data, Ui *ui, Rect area) {
    BattleScreen *screen = data;
    follow_deck(screen);
    if (screen->page == BATTLE_PAGE_DUEL) {
        duel_page(screen, area);
    } else {
        (screen->page == BATTLE_PAGE_PICK ? pick_page : start_page)(screen, ui, area);
    }
    if (screen->waiting != NULL) {
        begin_waiting_game(screen, ui);
    }
    game_files_frame(&screen->files, screen->game);
}

static const KeyHelp keys[] = {
    {"Space", "Start; roll; next round; skip an animation"},
    {"N, D, P", "New hands: dealt, drafted or picked"},
    {"1 to 9, 0", "Add that card of your hand to the stack"},
    {"Shift+↑, Shift+↓", "Move the focused card within the stack"},
    {"Backspace, C", "Take out the last card; clear the stack"},
    {"H", "Hint"},
    {"Enter", "Commit the stack"},
    {"Z, right click", "Enlarge a card; F then flips it"},
    {"1, 2", "Change the left or right side's attack mode"},
    {"A", "Fight it out, or pause"},
    {"←, →", "An earlier or later round"},
    {"Home, End", "The first round; the result"},
    {"−, +", "Slower or faster"},
    {"O, L", "Odds bar on or off; the log"},
    {"T", "The combat results table"},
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

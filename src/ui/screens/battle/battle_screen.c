// The Battle screen: which page is up, and games coming in from files and other screens.
#include "ui/screens/battle/battle_screen.h"

#include "ui/duel/set_up_form.h"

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

static Save *resume(App *app, Autosave *autosave) {
    g_autoptr(Problems) problems = problems_new();
    Save *game = autosave_resume(autosave, problems);
    if (problems_count(problems) > 0) {
        g_autofree char *reason = problems_to_text(problems);
        ui_toast(app_ui(app), TONE_WARNING, reason);
    }
    return game;
}

static bool has_recovery(App *app) {
    g_autoptr(Autosave) autosave = autosave_new(SAVE_BATTLE);
    g_autoptr(Save) game = resume(app, autosave);
    return game != NULL;
}

static void *create(App *app) {
    BattleScreen *screen = g_new0(BattleScreen, 1);
    screen->app = app;
    screen->autosave = autosave_new(SAVE_BATTLE);
    Save *game = resume(app, screen->autosave);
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
    g_clear_pointer(&screen->deck_chooser, chooser_free);
    g_clear_pointer(&screen->open_chooser, chooser_free);
    g_clear_pointer(&screen->save_chooser, chooser_free);
    autosave_free(screen->autosave);
    g_free(screen->error);
    g_free(screen);
}

static void show_problems(BattleScreen *screen, const Problems *problems) {
    g_free(screen->error);
    screen->error = problems_to_text(problems);
}

static void request(void *data, const Request *request) {
    BattleScreen *screen = data;
    g_autoptr(Problems) problems = problems_new();
    follow_deck(screen);
    g_clear_pointer(&screen->waiting, save_free);
    screen->waiting_is_trial = request->kind != REQUEST_OPEN_SAVE;
    if (request->kind == REQUEST_FIGHT_STACKS) {
        screen->waiting = game_of_stacks(screen, request->stacks, request->stack_limit);
    } else if (request->kind == REQUEST_FIGHT_CARD) {
        screen->waiting = game_led_by(screen, request->card);
    } else if ((screen->waiting = save_read(request->path, problems)) == NULL) {
        show_problems(screen, problems);
    }
}

static void begin_waiting_game(BattleScreen *screen, Ui *ui) {
    const bool precious = screen->game != NULL && screen->game->moves->len > 0 &&
                          game_is_unfinished(screen) && !screen->is_trial;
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

void battle_choose_save_to_open(BattleScreen *screen) {
    screen->open_chooser = chooser_new((ChooserOptions){
        .mode = CHOOSE_OPEN, .title = "Open a saved game", .extensions = &SAVE_SUFFIX[1]});
}

void battle_choose_where_to_save(BattleScreen *screen) {
    screen->save_chooser = chooser_new((ChooserOptions){.mode = CHOOSE_SAVE,
                                                        .title = "Save the battle",
                                                        .name = "battle" SAVE_SUFFIX,
                                                        .extensions = &SAVE_SUFFIX[1]});
}

static void file_dialogs(BattleScreen *screen, Ui *ui) {
    g_autofree char *deck = ui_chooser(ui, &screen->deck_chooser);
    g_autofree char *to_open = ui_chooser(ui, &screen->open_chooser);
    g_autofree char *to_save = ui_chooser(ui, &screen->save_chooser);
    if (deck != NULL) {
        deck_choose(screen->app, deck);
    }
    if (to_open != NULL) {
        app_open_path(screen->app, to_open);
    }
    if (to_save != NULL) {
        g_autoptr(Problems) problems = problems_new();
        if (save_write(screen->game, to_save, problems)) {
            g_autofree char *name = g_filename_display_name(to_save);
            ui_toast(ui, TONE_GOOD, ui_format(ui, "Saved as %s", name));
        } else {
            show_problems(screen, problems);
        }
    }
    if (screen->error != NULL && ui_confirm(ui, (Question){.title = "That did not work",
                                                           .message = screen->error,
                                                           .accept = "OK",
                                                           .cancel = ""}) != ANSWER_PENDING) {
        g_clear_pointer(&screen->error, g_free);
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
    if (ui_key(ui, KEY_CTRL | 'o')) {
        battle_choose_save_to_open(screen);
    }
    if (screen->game != NULL && ui_key(ui, KEY_CTRL | 's')) {
        battle_choose_where_to_save(screen);
    }
    if (screen->waiting != NULL) {
        begin_waiting_game(screen, ui);
    }
    file_dialogs(screen, ui);
}

static const KeyHelp keys[] = {
    {"Space", "Start; roll; next round; skip an animation"},
    {"N, D, P", "New hands: dealt, drafted or picked"},
    {"1 to 9", "Add that card of your hand to the stack"},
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

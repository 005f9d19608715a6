#include "screens/duel/game_files.h"

#include "formats/deck/deck_file.h"
#include "formats/game/save_file.h"
#include "formats/overwrite/save_checks.h"

GameFiles game_files_new(App *app, SaveKind kind) {
    return (GameFiles){app, .store = game_store_new(kind)};
}

void game_files_clear(GameFiles *files) {
    game_store_clear(&files->store);
    g_clear_pointer(&files->chooser, chooser_free);
}

static void show_warning(Ui *ui, GameStore *store) {
    if (store->warning != NULL) {
        ui_toast(ui, TONE_WARNING, store->warning);
        g_clear_pointer(&store->warning, g_free);
    }
}

bool game_files_can_resume(App *app, SaveKind kind) {
    GameStore store = game_store_new(kind);
    g_autoptr(Save) game = game_store_resume(&store);
    show_warning(app_ui(app), &store);
    game_store_clear(&store);
    return game != NULL && !save_is_finished(game);
}

void game_files_ask(GameFiles *files, FileQuestion question) {
    const bool battle = files->store.kind == SAVE_BATTLE;
    const ChooserOptions options[] = {
        [ASK_DECK] = {CHOOSE_OPEN, "Open a deck", .extensions = DECK_EXTENSIONS},
        [ASK_GAME] = {CHOOSE_OPEN, "Open a saved game", .extensions = &SAVE_SUFFIX[1]},
        [ASK_SAVE] = {CHOOSE_SAVE, battle ? "Save the battle" : "Save the campaign",
                      .name = battle ? "battle" SAVE_SUFFIX : "campaign" SAVE_SUFFIX,
                      .extensions = &SAVE_SUFFIX[1]},
    };
    if (files->chooser == NULL) {
        files->chooser = chooser_new(options[question]);
        chooser_check_with(files->chooser, battle ? may_save_output : may_save_campaign);
        files->asking = question;
    }
}

void game_files_use_deck(GameFiles *files, const char *path) {
    // The Cards screen shows what is wrong, or asks what the columns hold.
    if (!app_load_deck(files->app, path, NULL) || app_deck(files->app)->is_assumed) {
        app_open_path(files->app, path);
    }
}

Save *game_files_take_proposed(GameFiles *files, bool ask, Question question) {
    GameStore *store = &files->store;
    const Answer answer =
        ask && store->proposed != NULL ? ui_confirm(app_ui(files->app), question) : ANSWER_ACCEPT;
    if (answer == ANSWER_CANCEL) {
        game_store_propose(store, NULL);
    }
    return answer == ANSWER_ACCEPT ? g_steal_pointer(&store->proposed) : NULL;
}

void game_files_frame(GameFiles *files, const Save *game) {
    Ui *ui = app_ui(files->app);
    GameStore *store = &files->store;
    if (ui_key(ui, KEY_CTRL | 'o')) {
        game_files_ask(files, ASK_GAME);
    }
    if (game != NULL && ui_key(ui, KEY_CTRL | 's')) {
        game_files_ask(files, ASK_SAVE);
    }
    g_autofree char *path = ui_chooser(ui, &files->chooser);
    if (path != NULL && files->asking == ASK_DECK) {
        game_files_use_deck(files, path);
    } else if (path != NULL && files->asking == ASK_GAME) {
        app_open_path(files->app, path);
    } else if (path != NULL && game_store_save(store, game, path)) {
        const char *name = ui_take(ui, g_filename_display_name(path));
        ui_toast(ui, TONE_GOOD, ui_format(ui, "Saved as %s", name));
    }
    show_warning(ui, store);
    const Question trouble = {
        .title = "That did not work", .message = store->error, .accept = "OK", .cancel = ""};
    if (store->error != NULL && ui_confirm(ui, trouble) != ANSWER_PENDING) {
        g_clear_pointer(&store->error, g_free);
    }
}

#include "screens/duel/game_files.h"

#include "screens/duel/set_up_form.h"
#include "widgets/widgets.h"

static const char *kind_noun(SaveKind kind) {
    return kind == SAVE_BATTLE ? "battle" : "campaign";
}

GameFiles game_files_new(App *app, SaveKind kind) {
    return (GameFiles){.app = app, .kind = kind, .autosave = autosave_new(kind)};
}

void game_files_clear(GameFiles *files) {
    g_clear_pointer(&files->autosave, autosave_free);
    g_clear_pointer(&files->deck_chooser, chooser_free);
    g_clear_pointer(&files->open_chooser, chooser_free);
    g_clear_pointer(&files->save_chooser, chooser_free);
    g_clear_pointer(&files->error, g_free);
}

Save *game_files_resume(GameFiles *files) {
    g_autoptr(Problems) problems = problems_new();
    Save *game = autosave_resume(files->autosave, problems);
    if (problems_error_count(problems) > 0) {
        Ui *ui = app_ui(files->app);
        g_autofree char *reason = problems_to_text(problems);
        ui_toast(ui, TONE_WARNING,
                 ui_format(ui, "A %s could not be resumed: %s", kind_noun(files->kind), reason));
    }
    return game;
}

bool game_files_can_resume(App *app, SaveKind kind) {
    GameFiles files = game_files_new(app, kind);
    g_autoptr(Save) game = game_files_resume(&files);
    game_files_clear(&files);
    return game != NULL;
}

void game_files_autosave(GameFiles *files, const Save *game) {
    g_autoptr(Problems) problems = problems_new();
    const bool failed = !autosave_write(files->autosave, game, problems);
    if (failed && !files->autosave_failing) {
        Ui *ui = app_ui(files->app);
        g_autofree char *reason = problems_to_text(problems);
        ui_toast(ui, TONE_WARNING,
                 ui_format(ui, "The game goes on, but is not being saved: %s", reason));
    }
    files->autosave_failing = failed;
}

Save *game_files_read(GameFiles *files, const char *path) {
    g_autoptr(Problems) problems = problems_new();
    Save *game = save_read(path, problems);
    if (game != NULL && game->kind != files->kind) {
        problems_error(problems, IN_FILE(path), "this is a %s, not a %s", kind_noun(game->kind),
                       kind_noun(files->kind));
        g_clear_pointer(&game, save_free);
    }
    game_files_report(files, problems);
    return game;
}

void game_files_report(GameFiles *files, const Problems *problems) {
    if (problems_error_count(problems) > 0) {
        g_free(files->error);
        files->error = problems_to_text(problems);
    }
}

void game_files_choose_to_open(GameFiles *files) {
    files->open_chooser = chooser_new((ChooserOptions){
        .mode = CHOOSE_OPEN, .title = "Open a saved game", .extensions = &SAVE_SUFFIX[1]});
}

void game_files_choose_to_save(GameFiles *files) {
    const bool battle = files->kind == SAVE_BATTLE;
    files->save_chooser =
        chooser_new((ChooserOptions){.mode = CHOOSE_SAVE,
                                     .title = battle ? "Save the battle" : "Save the campaign",
                                     .name = battle ? "battle" SAVE_SUFFIX : "campaign" SAVE_SUFFIX,
                                     .extensions = &SAVE_SUFFIX[1]});
}

static void write_game(GameFiles *files, const Save *game, const char *path) {
    g_autoptr(Problems) problems = problems_new();
    if (save_write(game, path, problems)) {
        Ui *ui = app_ui(files->app);
        g_autofree char *name = g_filename_display_name(path);
        ui_toast(ui, TONE_GOOD, ui_format(ui, "Saved as %s", name));
    }
    game_files_report(files, problems);
}

void game_files_frame(GameFiles *files, const Save *game) {
    Ui *ui = app_ui(files->app);
    if (ui_key(ui, KEY_CTRL | 'o')) {
        game_files_choose_to_open(files);
    }
    if (game != NULL && ui_key(ui, KEY_CTRL | 's')) {
        game_files_choose_to_save(files);
    }
    g_autofree char *deck = ui_chooser(ui, &files->deck_chooser);
    g_autofree char *to_open = ui_chooser(ui, &files->open_chooser);
    g_autofree char *to_save = ui_chooser(ui, &files->save_chooser);
    if (deck != NULL) {
        deck_choose(files->app, deck);
    }
    if (to_open != NULL) {
        app_open_path(files->app, to_open);
    }
    if (to_save != NULL) {
        write_game(files, game, to_save);
    }
    const Question trouble = {
        .title = "That did not work", .message = files->error, .accept = "OK", .cancel = ""};
    if (files->error != NULL && ui_confirm(ui, trouble) != ANSWER_PENDING) {
        g_clear_pointer(&files->error, g_free);
    }
}

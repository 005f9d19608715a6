#include "state/game_store.h"
#include "formats/game/save_file.h"
#include "formats/overwrite/overwrite.h"

GameStore game_store_new(SaveKind kind) {
    return (GameStore){.kind = kind, .autosave = autosave_new(kind)};
}

void game_store_clear(GameStore *store) {
    autosave_free(store->autosave);
    save_free(store->proposed);
    g_free(store->warning);
    g_free(store->error);
}

// Takes the text.
static void add_warning(GameStore *store, char *text) {
    g_autofree char *earlier = store->warning;
    g_autofree char *added = text;
    store->warning = g_strconcat(earlier ? earlier : "", earlier ? "\n" : "", added, NULL);
}

static void warn(GameStore *store, const char *what, const Problems *problems) {
    g_autofree char *reason = problems_to_text(problems);
    add_warning(store, g_strdup_printf("%s: %s", what, reason));
}

Save *game_store_resume(GameStore *store) {
    g_autoptr(Problems) problems = problems_new();
    Save *game = autosave_resume(store->autosave, problems);
    if (problems_error_count(problems) > 0) {
        g_autofree char *what =
            g_strdup_printf("A %s could not be resumed", save_kind_key(store->kind));
        warn(store, what, problems);
    }
    if (game != NULL) {
        save_note_reopening(game);
    }
    return game;
}

void game_store_autosave(GameStore *store, const Save *game) {
    g_autoptr(Problems) problems = problems_new();
    const bool failed = !autosave_write(store->autosave, game, problems);
    if (failed && !store->autosave_failing) {
        warn(store, "The game goes on, but is not being saved", problems);
    }
    store->autosave_failing = failed;
}

void game_store_propose(GameStore *store, Save *game) {
    save_free(store->proposed);
    store->proposed = game;
}

void game_store_open(GameStore *store, const char *path) {
    g_autoptr(Problems) problems = problems_new();
    Save *game = save_read(path, problems);
    if (game != NULL && game->kind != store->kind) {
        problems_error(problems, IN_FILE(path), "this is a %s, not a %s", save_kind_key(game->kind),
                       save_kind_key(store->kind));
        g_clear_pointer(&game, save_free);
    }
    if (game != NULL) {
        save_note_reopening(game);
    }
    game_store_report(store, problems);
    game_store_propose(store, game);
}

bool game_store_save(GameStore *store, const Save *game, const char *path) {
    g_autoptr(Problems) problems = problems_new();
    const FileKind kind = game->kind == SAVE_CAMPAIGN ? FILE_CAMPAIGN : FILE_OTHER;
    const bool written = overwrite_allows(path, kind, game->deck, FORCE_UNAVAILABLE, problems) &&
                         save_write(game, path, problems);
    game_store_report(store, problems);
    return written;
}

void game_store_report(GameStore *store, const Problems *problems) {
    if (problems_error_count(problems) > 0) {
        g_free(store->error);
        store->error = problems_to_text(problems);
    } else if (problems_count(problems) > 0) {
        add_warning(store, problems_to_sentences(problems));
    }
}

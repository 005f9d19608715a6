#include "screens/app_state.h"

#include "formats/deck/deck_file.h"
#include "formats/game/save_file.h"
#include "paint/picture_formats.h"
#include "widgets/controls.h"

static void release_deck(void *deck) {
    deck_unref(deck);
}

App *app_new(Ui *ui, Desktop desktop, guint64 seed) {
    App *app = g_new(App, 1);
    *app = (App){.desktop = desktop,
                 .ui = ui,
                 .painter = painter_new_for_screen(),
                 .old_decks = g_ptr_array_new_with_free_func(release_deck),
                 .seeds = rng_seeded(seed, RNG_SHOW),
                 .next_seed = seed,
                 .stale.notify = desktop.wake};
    return app;
}

void request_free(void *request) {
    g_free((char *)((Request *)request)->path);
    g_free(request);
}

void app_free(App *app) {
    g_queue_clear_full(&app->requests, request_free);
    g_clear_pointer(&app->zoomed.deck, deck_unref);
    g_clear_pointer(&app->deck, deck_unref);
    g_ptr_array_unref(app->old_decks);
    g_free(app->deck_warning);
    settings_clear(&app->settings);
    painter_free(app->painter);
    g_free(app);
}

Ui *app_ui(App *app) {
    return app->ui;
}

Painter *app_painter(App *app) {
    return app->painter;
}

ChangeFlag *app_changes(App *app) {
    return &app->stale;
}

void app_play(App *app, SoundCue cue) {
    // Squared, so that equal steps of the slider sound about equal.
    const double volume = app->settings.muted ? 0 : app->settings.volume / 100;
    cue.strength *= volume * volume;
    if (cue.strength > 0 && app->desktop.play) {
        app->desktop.play(cue);
    }
}

Settings *app_settings(App *app) {
    return &app->settings;
}

const Deck *app_deck(App *app) {
    return app->deck;
}

void app_set_deck(App *app, const Deck *deck) {
    if (app->deck) {
        g_ptr_array_add(app->old_decks, (void *)app->deck);
    }
    app->deck = deck_ref(deck);
    if (deck->path && g_file_test(deck->path, G_FILE_TEST_EXISTS)) {
        settings_add_recent_deck(&app->settings, deck->path);
    }
    app_redraw(app);
}

bool app_load_deck(App *app, const char *path, Problems *problems) {
    g_autoptr(Problems) found = problems_new();
    g_autoptr(DeckRef) deck = deck_load(path, found);
    problems_append(problems, found);
    if (deck == NULL) {
        return false;
    }
    app_set_deck(app, deck);
    const int count = problems_count(found);
    if (count > 0) {
        // The cause alone: the way out is for the command line, or is a long list.
        const char *first = problems_get(found, 0)->message;
        g_autofree char *name = g_filename_display_basename(path);
        g_free(app->deck_warning);
        app->deck_warning =
            g_strdup_printf("%s: %.*s. See Cards for %s.", name, (int)strcspn(first, ";"), first,
                            count > 1 ? "all its warnings" : "more");
        ui_toast(app->ui, TONE_WARNING, app->deck_warning);
    }
    return true;
}

guint64 app_fresh_seed(App *app) {
    const guint64 seed = app->next_seed;
    app->next_seed = rng_next(&app->seeds);
    return seed;
}

void app_launch(App *app, const char *path) {
    if (!app->desktop.launch || !app->desktop.launch(path)) {
        g_autofree char *name = g_filename_display_name(path);
        ui_toast(app->ui, TONE_WARNING, ui_format(app->ui, "No program here can open %s", name));
    }
}

void app_redraw(App *app) {
    change_flag_raise(&app->stale);
}

ScreenId app_current_screen(const App *app) {
    return app->current;
}

void app_show(App *app, ScreenId screen) {
    app->wanted = screen;
}

void app_zoom_card(App *app, const Deck *deck, CardId card, CardSide side) {
    deck_ref(deck);
    g_clear_pointer(&app->zoomed.deck, deck_unref);
    app->zoomed = (ZoomedCard){deck, card, side};
}

void app_request(App *app, Request request) {
    request.path = g_strdup(request.path);
    g_queue_push_tail(&app->requests, g_memdup2(&request, sizeof request));
}

void app_quit(App *app) {
    app->quit_wanted = true;
}

void app_open_path_at(App *app, const char *path, Point point) {
    g_autofree char *deck = NULL;
    const char *extension = strrchr(path, '.');
    RequestKind kind = REQUEST_OPEN_DECK;
    if (save_kind_of_file(path) != SAVE_NONE) {
        kind = REQUEST_OPEN_SAVE;
    } else if (g_file_test(path, G_FILE_TEST_IS_DIR)) {
        kind = REQUEST_DROP_FOLDER;
    } else if (is_picture_name(path)) {
        kind = REQUEST_DROP_PICTURE;
    } else if (extension && g_ascii_strcasecmp(extension, ".ini") == 0) {
        deck = deck_path_beside(path);
    }
    app_request(app, (Request){.kind = kind, .path = deck != NULL ? deck : path, .point = point});
}

void app_open_path(App *app, const char *path) {
    app_open_path_at(app, path, ui_pointer(app->ui));
}

#include "screens/app_state.h"

#include "base/folders.h"
#include "formats/deck/deck_file.h"
#include "formats/game/save_file.h"
#include "paint/picture_formats.h"
#include "widgets/controls.h"

static void release_deck(void *deck) {
    deck_unref(deck);
}

App *app_new(Ui *ui, Desktop desktop, guint64 seed) {
    g_autofree char *shipped = folders_data_path("cards");
    App *app = g_new(App, 1);
    *app = (App){.desktop = desktop,
                 .ui = ui,
                 .painter = painter_new_for_screen(),
                 .shipped_decks = folders_list(shipped, ".csv"),
                 .old_decks = g_ptr_array_new_with_free_func(release_deck),
                 .seeds = rng_seeded(seed, RNG_SHOW),
                 .next_seed = seed,
                 .stale.notify = desktop.wake};
    return app;
}

void request_free(void *request) {
    g_free((char *)((Request *)request)->path);
    g_free((SymbolEdit *)((Request *)request)->edits);
    g_free(request);
}

void app_free(App *app) {
    g_queue_clear_full(&app->requests, request_free);
    g_clear_pointer(&app->zoomed.deck, deck_unref);
    g_clear_pointer(&app->deck, deck_unref);
    watched_deck_free(app->rival.watched);
    deck_unref(app->rival.joined);
    g_clear_pointer(&app->rival.chooser, chooser_free);
    g_strfreev(app->shipped_decks);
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

const Deck *app_rival(App *app) {
    return watched_deck_latest(app->rival.watched);
}

const Deck *app_decks(App *app) {
    g_autoptr(DeckRef) old = app->rival.joined != NULL ? deck_ref(app->rival.joined) : NULL;
    deck_keep_joined(&app->rival.joined, app->deck, app_rival(app));
    if (old != NULL && old != app->rival.joined) {
        g_ptr_array_add(app->old_decks, (void *)g_steal_pointer(&old));
    }
    return app->rival.joined;
}

bool app_load_rival(App *app, const char *path, Problems *problems) {
    WatchedDeck *watched = path != NULL ? watched_deck_open(path, &app->stale, problems) : NULL;
    if (path != NULL && watched == NULL) {
        return false;
    }
    watched_deck_free(app->rival.watched);
    app->rival.watched = watched;
    Settings *settings = &app->settings;
    g_free(settings->rival_deck);
    settings->rival_deck = watched != NULL ? g_strdup(app_rival(app)->path) : NULL;
    // The first of the recent decks is the one that the window opens with.
    g_autofree char *last = g_strdup(settings->recent_decks[0]);
    if (watched != NULL && last != NULL) {
        settings_add_recent_deck(settings, settings->rival_deck);
        settings_add_recent_deck(settings, last);
    }
    app_redraw(app);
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
    // A rival's card is explained in its own words, if they hold for the dice in use.
    const CardOrigin origin = deck_card_origin(deck, card);
    if (deck_dice_match(deck, origin.deck)) {
        deck = origin.deck;
        card = origin.card;
    }
    deck_ref(deck);
    g_clear_pointer(&app->zoomed.deck, deck_unref);
    app->zoomed = (ZoomedCard){deck, card, side};
}

void app_request(App *app, Request request) {
    request.path = g_strdup(request.path);
    request.edits = g_memdup2(request.edits, request.edit_count * sizeof(SymbolEdit));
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

// Starting, stepping and ending the App, and the small services that it gives screens.
#include "app/state.h"

#include "base/text.h"
#include "formats/deck/deck_file.h"
#include "formats/game/save_file.h"
#include "widgets/controls.h"

#include <math.h>

static const double SAVE_DELAY = 0.5;
static const double SCALE_STEP = 0.25;

static void release_deck(void *deck) {
    deck_unref(deck);
}

static ScreenId screen_named(const char *name) {
    ScreenId screen = 0;
    while (screen < SCREEN_COUNT &&
           !(name && app_screen_type(screen) && text_same(name, app_screen_title(screen)))) {
        screen++;
    }
    return screen;
}

static bool try_deck(App *app, const char *path, Problems *problems) {
    g_autoptr(DeckRef) deck = deck_load(path, problems);
    if (deck) {
        app_set_deck(app, deck);
    }
    return deck != NULL;
}

// The deck named, else the last one used, else the shipped one.
static bool load_first_deck(App *app, const char *path, Problems *problems) {
    if (path && save_kind_of_file(path) == SAVE_NONE && try_deck(app, path, NULL)) {
        return true;
    }
    if (path) {
        app_open_path(app, path);
    }
    g_autofree char *last = g_strdup(app->settings.recent_decks[0]);
    if (last && try_deck(app, last, NULL)) {
        return true;
    }
    if (last && !path && g_file_test(last, G_FILE_TEST_EXISTS)) {
        g_autofree char *name = g_filename_display_basename(last);
        ui_toast(app->ui, TONE_WARNING,
                 ui_format(app->ui, "%s has errors. Open it in Cards to mend them.", name));
    }
    g_autofree char *shipped = deck_default_path();
    return try_deck(app, shipped, problems);
}

static void choose_first_screen(App *app, ScreenId asked) {
    ScreenId first = NO_SCREEN;
    ScreenId recovering = NO_SCREEN;
    for (int screen = SCREEN_COUNT - 1; screen >= 0; screen--) {
        const ScreenType *type = app_screen_type((ScreenId)screen);
        app->has_recovery[screen] = type && type->has_recovery && type->has_recovery(app);
        first = type ? (ScreenId)screen : first;
        recovering = app->has_recovery[screen] ? (ScreenId)screen : recovering;
    }
    const ScreenId unasked = recovering != NO_SCREEN ? recovering : first;
    app->current = app->wanted = asked != NO_SCREEN ? asked : unasked;
}

static App *app_new(const AppOptions *options, Desktop desktop) {
    App *app = g_new0(App, 1);
    app->desktop = desktop;
    app->stale.notify = desktop.wake;
    app->ui = ui_new(shell_frame, app);
    app->painter = painter_new_for_screen();
    app->old_decks = g_ptr_array_new_with_free_func(release_deck);
    app->settings = settings_load();
    app->saved_settings = settings_copy(&app->settings);
    app->save_time = INFINITY;
    app->overlay = NO_SCREEN;
    app->next_seed =
        options->has_seed ? options->seed : (guint64)g_random_int() << 32 | g_random_int();
    app->seeds = rng_seeded(app->next_seed, RNG_SHOW);
    shell_resize(app, WINDOW_WIDTH, WINDOW_HEIGHT, 1);
    return app;
}

App *shell_new(const AppOptions *options, Desktop desktop, GError **error) {
    g_autoptr(Problems) problems = problems_new();
    App *app = app_new(options, desktop);
    if (!load_first_deck(app, options->path, problems)) {
        g_autofree char *text = problems_to_text(problems);
        g_set_error_literal(error, G_FILE_ERROR, G_FILE_ERROR_FAILED, text);
        shell_free(app);
        return NULL;
    }
    choose_first_screen(app, screen_named(options->screen));
    return app;
}

static void save_settings(App *app) {
    g_autoptr(Problems) problems = problems_new();
    if (!settings_equal(&app->settings, &app->saved_settings) &&
        !settings_save(&app->settings, &app->saved_settings, problems)) {
        g_autofree char *reason = problems_to_text(problems);
        ui_toast(app->ui, TONE_WARNING,
                 ui_format(app->ui, "Your settings could not be saved. %s", reason));
    }
    settings_clear(&app->saved_settings);
    app->saved_settings = settings_copy(&app->settings);
    app->save_time = INFINITY;
}

void shell_free(App *app) {
    screens_destroy(app);
    card_zoom_close(&app->zoom);
    save_settings(app);
    settings_clear(&app->saved_settings);
    settings_clear(&app->settings);
    g_ptr_array_unref(app->old_decks);
    g_clear_pointer(&app->deck, deck_unref);
    ui_free(app->ui);
    painter_free(app->painter);
    g_free(app);
}

// As asked, or else to suit the display and fill a large window; but all must still fit.
static void apply_scale(App *app) {
    double scale = app->settings.scale;
    const char *forced = g_getenv("SYMBILOC_SCALE");
    if (forced) {
        text_parse_number(forced, &scale);
    }
    if (scale < 0.5) {
        const double filling =
            fmin((double)app->width / WINDOW_WIDTH, (double)app->height / (WINDOW_HEIGHT - 48));
        scale = fmax(app->display_scale, floor(filling / SCALE_STEP) * SCALE_STEP);
    }
    const double fitting =
        fmin((double)app->width / WINDOW_MIN_WIDTH, (double)app->height / WINDOW_MIN_HEIGHT);
    ui_resize(app->ui, app->width, app->height, fmin(scale, fitting));
}

void shell_resize(App *app, int width, int height, double display_scale) {
    app->width = MAX(width, 1);
    app->height = MAX(height, 1);
    app->display_scale = fmax(display_scale, 1);
    app->stale.raised = true;
    apply_scale(app);
}

void shell_handle(App *app, Input input) {
    if (input.kind == INPUT_KEY && input.key == SDLK_F11) {
        app->settings.full_screen ^= !input.repeat;
    } else {
        ui_handle(app->ui, input);
    }
    screens_serve(app);
    app->stale.raised = true;
}

bool shell_step(App *app, double seconds) {
    enum { ITERATIONS_MAX = 64 };
    ui_set_time(app->ui, seconds);
    for (int i = 0; i < ITERATIONS_MAX && g_main_context_iteration(NULL, FALSE); i++) {
    }
    // The workshop watches the deck's files, whichever screen is in front.
    if (app->has_painted && app_screen_type(SCREEN_CARDS)) {
        screen_state(app, SCREEN_CARDS);
    }
    screens_serve(app);
    g_ptr_array_set_size(app->old_decks, 0);
    if (seconds >= app->save_time) {
        save_settings(app);
    } else if (isinf(app->save_time) && !settings_equal(&app->settings, &app->saved_settings)) {
        app->save_time = seconds + SAVE_DELAY;
    }
    return app->stale.raised || seconds >= ui_wake_time(app->ui);
}

void shell_paint(App *app, cairo_surface_t *surface) {
    app->stale.raised = false;
    apply_scale(app);
    ui_paint(app->ui, surface);
    app->has_painted = true;
    screens_serve(app);
}

bool shell_has_quit(const App *app) {
    return app->has_quit;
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

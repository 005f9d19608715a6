// Starting, stepping and ending the Shell.
#include "app/state.h"

#include "base/text.h"
#include "formats/deck/deck_file.h"
#include "formats/game/save_file.h"
#include "formats/settings_file.h"
#include "media/window.h"
#include "screens/rival_choice.h"

#include <math.h>

// The screens are laid out for no fewer units than this. A smaller window shrinks the units.
enum { LAYOUT_WIDTH_MIN = 1024, LAYOUT_HEIGHT_MIN = 640 };
static const double SAVE_DELAY = 0.5;
static const double SCALE_STEP = 0.25;

// The deck named, else the last one used, else the shipped one.
static bool load_first_deck(App *app, const char *path, Problems *problems) {
    if (path && save_kind_of_file(path) == SAVE_NONE && app_load_deck(app, path, NULL)) {
        return true;
    }
    if (path) {
        app_open_path(app, path);
    }
    g_autofree char *last = g_strdup(app->settings.recent_decks[0]);
    if (last && app_load_deck(app, last, NULL)) {
        return true;
    }
    if (last && !path && g_file_test(last, G_FILE_TEST_EXISTS)) {
        g_autofree char *name = g_filename_display_basename(last);
        ui_toast(app->ui, TONE_WARNING,
                 ui_format(app->ui, "%s has errors. Open it in Cards to correct them.", name));
    }
    g_autofree char *shipped = deck_default_path();
    return app_load_deck(app, shipped, problems);
}

// The one named, else the last one used.
static void load_first_rival(App *app, const char *path) {
    g_autofree char *last = g_steal_pointer(&app->settings.rival_deck);
    if (path != NULL) {
        rival_choose(app, path);
    } else if (last != NULL && !app_load_rival(app, last, NULL)) {
        g_autofree char *name = g_filename_display_basename(last);
        ui_toast(app->ui, TONE_WARNING,
                 ui_format(app->ui, "%s has gone or has errors, so there is no rival deck.", name));
    }
}

// The one asked for, else the first with something to offer back or to ask, else the battle.
static void choose_first_screen(Shell *shell, const AppOptions *options) {
    const char *name = options->screen;
    ScreenId asked = SCREEN_COUNT;
    ScreenId unasked =
        options->path && app_deck(shell->app)->is_assumed ? SCREEN_CARDS : SCREEN_BATTLE;
    for (ScreenId screen = SCREEN_COUNT; screen-- > 0;) {
        const ScreenType *type = TABS[screen].type;
        shell->has_recovery[screen] = type->has_recovery && type->has_recovery(shell->app);
        asked = name && text_same(name, TABS[screen].title) ? screen : asked;
        unasked = shell->has_recovery[screen] ? screen : unasked;
    }
    shell->app->current = shell->app->wanted = asked != SCREEN_COUNT ? asked : unasked;
}

Shell *shell_new(const AppOptions *options, Desktop desktop, GError **error) {
    const guint64 seed =
        options->has_seed ? options->seed : (guint64)g_random_int() << 32 | g_random_int();
    Shell *shell = g_new0(Shell, 1);
    shell->ui = ui_new(shell_frame, shell);
    shell->app = app_new(shell->ui, desktop, seed);
    shell->app->settings = settings_load();
    shell->saved_settings = settings_copy(&shell->app->settings);
    shell->save_time = INFINITY;
    shell_resize(shell, WINDOW_WIDTH, WINDOW_HEIGHT, 1);
    g_autoptr(Problems) problems = problems_new();
    if (!load_first_deck(shell->app, options->path, problems)) {
        g_autofree char *text = problems_to_text(problems);
        g_set_error_literal(error, G_FILE_ERROR, G_FILE_ERROR_FAILED, text);
        shell_free(shell);
        return NULL;
    }
    load_first_rival(shell->app, options->rival);
    choose_first_screen(shell, options);
    return shell;
}

static void save_settings(Shell *shell) {
    const Settings *settings = &shell->app->settings;
    g_autoptr(Problems) problems = problems_new();
    if (!settings_equal(settings, &shell->saved_settings) &&
        !settings_save(settings, &shell->saved_settings, problems)) {
        g_autofree char *reason = problems_to_text(problems);
        ui_toast(shell->ui, TONE_WARNING,
                 ui_format(shell->ui, "Your settings could not be saved. %s", reason));
    }
    settings_clear(&shell->saved_settings);
    shell->saved_settings = settings_copy(settings);
    shell->save_time = INFINITY;
}

void shell_free(Shell *shell) {
    for (ScreenId screen = 0; screen < SCREEN_COUNT; screen++) {
        if (shell->screens[screen]) {
            TABS[screen].type->destroy(shell->screens[screen]);
        }
    }
    save_settings(shell);
    settings_clear(&shell->saved_settings);
    app_free(shell->app);
    ui_free(shell->ui);
    g_free(shell);
}

App *shell_app(Shell *shell) {
    return shell->app;
}

// As asked, or else to suit the display and fill a large window; but all must still fit.
static void apply_scale(Shell *shell) {
    const double width = shell->width;
    const double height = shell->height;
    double scale = shell->app->settings.scale;
    const char *forced = g_getenv("SYMBILOC_SCALE");
    if (forced) {
        text_parse_number(forced, &scale);
    }
    if (scale < 0.5) {
        const double filling = fmin(width / WINDOW_WIDTH, height / (WINDOW_HEIGHT - 48));
        scale = fmax(shell->display_scale, floor(filling / SCALE_STEP) * SCALE_STEP);
    }
    const double fitting = fmin(width / LAYOUT_WIDTH_MIN, height / LAYOUT_HEIGHT_MIN);
    ui_resize(shell->ui, shell->width, shell->height, fmin(scale, fitting));
}

void shell_resize(Shell *shell, int width, int height, double display_scale) {
    shell->width = MAX(width, 1);
    shell->height = MAX(height, 1);
    shell->display_scale = fmax(display_scale, 1);
    shell->app->stale.raised = true;
    apply_scale(shell);
}

void shell_handle(Shell *shell, Input input) {
    if (input.kind == INPUT_KEY && input.key == SDLK_F11) {
        shell->app->settings.full_screen ^= !input.repeat;
    } else {
        ui_handle(shell->ui, input);
    }
    screens_serve(shell);
    shell->app->stale.raised = true;
}

bool shell_step(Shell *shell, double seconds) {
    enum { ITERATIONS_MAX = 64 };
    App *app = shell->app;
    ui_set_time(app->ui, seconds);
    for (int i = 0; i < ITERATIONS_MAX && g_main_context_iteration(NULL, FALSE); i++) {
    }
    // The Cards screen watches the deck's files, whichever screen is in front.
    if (shell->has_painted) {
        screen_state(shell, SCREEN_CARDS);
    }
    screens_serve(shell);
    g_ptr_array_set_size(app->old_decks, 0);
    if (seconds >= shell->save_time) {
        save_settings(shell);
    } else if (isinf(shell->save_time) && !settings_equal(&app->settings, &shell->saved_settings)) {
        shell->save_time = seconds + SAVE_DELAY;
    }
    return app->stale.raised || seconds >= ui_wake_time(app->ui);
}

Redrawn shell_paint(Shell *shell) {
    shell->app->stale.raised = false;
    apply_scale(shell);
    const Redrawn redrawn = ui_paint(shell->ui);
    shell->has_painted = true;
    screens_serve(shell);
    return redrawn;
}

bool shell_has_quit(const Shell *shell) {
    return shell->has_quit;
}

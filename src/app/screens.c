// Making screens, bringing them to the front, and carrying requests and dropped files to them.
#include "app/state.h"
#include "paint/picture_formats.h"

#include "formats/game/save_file.h"

extern const ScreenType battle_screen, campaign_screen, cards_screen, lab_screen, print_screen,
    tables_screen;

const ScreenType *app_screen_type(ScreenId screen) {
    static const ScreenType *const TYPES[SCREEN_COUNT] = {&battle_screen, &campaign_screen,
                                                          &cards_screen,  &lab_screen,
                                                          &print_screen,  &tables_screen};
    return TYPES[screen];
}

const char *app_screen_title(ScreenId screen) {
    static const char *const TITLES[SCREEN_COUNT] = {"Battle", "Campaign", "Cards",
                                                     "Lab",    "Print",    "Tables"};
    return TITLES[screen];
}

void *screen_state(App *app, ScreenId screen) {
    if (!app->screens[screen]) {
        app->screens[screen] = app_screen_type(screen)->create(app);
    }
    return app->screens[screen];
}

static void request_free(void *pointer) {
    Request *request = pointer;
    g_free((char *)request->path);
    g_free(request);
}

void screens_destroy(App *app) {
    for (ScreenId screen = 0; screen < SCREEN_COUNT; screen++) {
        if (app->screens[screen]) {
            app_screen_type(screen)->destroy(app->screens[screen]);
        }
    }
    g_queue_clear_full(&app->requests, request_free);
}

ScreenId app_current_screen(const App *app) {
    return app->current;
}

void app_show(App *app, ScreenId screen) {
    if (app_screen_type(screen)) {
        app->wanted = screen;
    }
}

void app_open_overlay(App *app, ScreenId screen) {
    const ScreenType *type = app_screen_type(screen);
    if (type && type->overlay) {
        app->overlay = screen;
    }
}

void app_request(App *app, Request request) {
    request.path = g_strdup(request.path);
    g_queue_push_tail(&app->requests, g_memdup2(&request, sizeof request));
}

void app_quit(App *app) {
    app->quit_wanted = true;
}

static bool has_extension(const char *path, const char *const *extensions) {
    const char *dot = strrchr(path, '.');
    g_autofree char *extension = g_ascii_strdown(dot ? dot + 1 : "", -1);
    return g_strv_contains(extensions, extension);
}

static void open_path_at(App *app, const char *path, Point point) {
    static const char *const STYLES[] = {"ini", NULL};
    g_autoptr(GString) full = g_string_new(path);
    RequestKind kind = REQUEST_OPEN_DECK;
    if (save_kind_of_file(path) != SAVE_NONE) {
        kind = REQUEST_OPEN_SAVE;
    } else if (is_picture_name(path)) {
        kind = REQUEST_DROP_PICTURE;
    } else if (has_extension(path, STYLES)) {
        g_string_overwrite(full, full->len - strlen("ini"), "csv");
    }
    app_request(app, (Request){.kind = kind, .path = full->str, .point = point});
}

void app_open_path(App *app, const char *path) {
    open_path_at(app, path, ui_pointer(app->ui));
}

void shell_drop(App *app, const char *path, Point point) {
    const ScreenType *type = app_screen_type(app->current);
    if (!type || !type->drop || !type->drop(screen_state(app, app->current), path)) {
        const double scale = ui_scale(app->ui);
        open_path_at(app, path, (Point){point.x / scale, point.y / scale});
    }
    screens_serve(app);
    app->stale.raised = true;
}

static ScreenId addressee(const Request *request) {
    switch (request->kind) {
    case REQUEST_FIGHT_STACKS:
    case REQUEST_FIGHT_CARD:
        return SCREEN_BATTLE;
    case REQUEST_STUDY_STACKS:
        return SCREEN_LAB;
    case REQUEST_PRINT_CARD:
        return SCREEN_PRINT;
    case REQUEST_OPEN_SAVE:
        return save_kind_of_file(request->path) == SAVE_CAMPAIGN ? SCREEN_CAMPAIGN : SCREEN_BATTLE;
    default:
        return SCREEN_CARDS;
    }
}

// Lets a field that is being typed in commit its text.
static void leave_field(App *app) {
    Rect caret;
    if (ui_caret(app->ui, &caret)) {
        ui_focus_clear(app->ui);
        ui_handle(app->ui, (Input){0});
    }
}

static void bring_to_front(App *app, ScreenId screen) {
    leave_field(app);
    if (screen != app->current) {
        ui_focus_clear(app->ui);
    }
    app->current = app->wanted = screen;
    app->overlay = NO_SCREEN;
    app->settings_open = app->help.open = false;
    card_zoom_close(&app->zoom);
    app->stale.raised = true;
}

static void try_to_quit(App *app) {
    app->quit_wanted = false;
    leave_field(app);
    for (ScreenId screen = 0; screen < SCREEN_COUNT; screen++) {
        const ScreenType *type = app_screen_type(screen);
        if (app->screens[screen] && type->may_quit && !type->may_quit(app->screens[screen])) {
            bring_to_front(app, screen);
            return;
        }
    }
    app->has_quit = true;
}

static bool serve_one(App *app) {
    if (app->wanted != app->current) {
        bring_to_front(app, app->wanted);
    } else if (!g_queue_is_empty(&app->requests)) {
        Request *request = g_queue_pop_head(&app->requests);
        const ScreenId screen = addressee(request);
        const ScreenType *type = app_screen_type(screen);
        if (type && type->request) {
            bring_to_front(app, screen);
            type->request(screen_state(app, screen), request);
        }
        request_free(request);
    } else if (app->quit_wanted) {
        try_to_quit(app);
    } else {
        return false;
    }
    return true;
}

void screens_serve(App *app) {
    bool served = false;
    while (serve_one(app)) {
        served = true;
    }
    if (served) {
        // The next input must find the controls of the screen that is now in front.
        ui_handle(app->ui, (Input){0});
    }
}

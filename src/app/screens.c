// Making screens, bringing them to the front, and carrying requests and dropped files to them.
#include "app/state.h"

#include "formats/game/save_file.h"

const Tab TABS[SCREEN_COUNT] = {
    [SCREEN_BATTLE] = {"Battle", &battle_screen},
    [SCREEN_CAMPAIGN] = {"Campaign", &campaign_screen},
    [SCREEN_CARDS] = {"Cards", &cards_screen},
    [SCREEN_LAB] = {"Lab", &lab_screen},
    [SCREEN_PRINT] = {"Print", &print_screen},
    [SCREEN_TABLES] = {"Tables", &tables_screen},
};

void *screen_state(Shell *shell, ScreenId screen) {
    if (!shell->screens[screen]) {
        shell->screens[screen] = TABS[screen].type->create(shell->app);
    }
    return shell->screens[screen];
}

void shell_drop(Shell *shell, const char *path, Point point) {
    App *app = shell->app;
    const ScreenType *type = TABS[app->current].type;
    if (!type->drop || !type->drop(screen_state(shell, app->current), path)) {
        const double scale = ui_scale(app->ui);
        app_open_path_at(app, path, (Point){point.x / scale, point.y / scale});
    }
    screens_serve(shell);
    app->stale.raised = true;
}

static ScreenId screen_for(const Request *request) {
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
static void leave_field(Ui *ui) {
    if (ui_is_typing(ui)) {
        ui_focus_clear(ui);
        ui_handle(ui, (Input){0});
    }
}

static void bring_to_front(Shell *shell, ScreenId screen) {
    App *app = shell->app;
    leave_field(app->ui);
    if (screen != app->current) {
        ui_focus_clear(app->ui);
    }
    app->current = app->wanted = screen;
    shell->tables_open = shell->settings_open = shell->help.open = false;
    zoom_dialog_close(shell);
    app->stale.raised = true;
}

static void try_to_quit(Shell *shell) {
    shell->app->quit_wanted = false;
    leave_field(shell->ui);
    for (ScreenId screen = 0; screen < SCREEN_COUNT; screen++) {
        const ScreenType *type = TABS[screen].type;
        if (shell->screens[screen] && type->may_quit && !type->may_quit(shell->screens[screen])) {
            bring_to_front(shell, screen);
            return;
        }
    }
    shell->has_quit = true;
}

static bool serve_one(Shell *shell) {
    App *app = shell->app;
    if (app->wanted != app->current) {
        bring_to_front(shell, app->wanted);
    } else if (!g_queue_is_empty(&app->requests)) {
        Request *request = g_queue_pop_head(&app->requests);
        const ScreenId screen = screen_for(request);
        if (request->kind != REQUEST_APPLY_EDITS && request->kind != REQUEST_UNDO_EDIT) {
            bring_to_front(shell, screen);
        }
        TABS[screen].type->request(screen_state(shell, screen), request);
        request_free(request);
    } else if (app->quit_wanted) {
        try_to_quit(shell);
    } else {
        return false;
    }
    return true;
}

void screens_serve(Shell *shell) {
    bool served = false;
    while (serve_one(shell)) {
        served = true;
    }
    if (served) {
        // The next input must find the controls of the screen that is now in front.
        ui_handle(shell->ui, (Input){0});
    }
}

// The event loop, which joins the App to its window and sleeps whenever it can.
#include "app/events.h"
#include "app/probe.h"
#include "app/shell.h"
#include "app/window.h"
#include "base/folders.h"

#include <SDL.h>
#include <gio/gio.h>
#include <math.h>

static const double FRAME_INTERVAL = 1.0 / 60;
// SDL cannot wait on GLib's sources, so they are looked at this often.
static const double POLL_INTERVAL = 0.2;
// A flood of input must not hold back painting for longer.
static const double INPUT_BUDGET = 0.05;
enum { ICON_SIZE = 128 };

typedef struct {
    App *app;
    Window window;
    Key modifiers;
    gint64 start;
    double painted_at;
    const char *probe;
    int probe_presses;
} Loop;

static double now(const Loop *loop) {
    return (double)(g_get_monotonic_time() - loop->start) / G_USEC_PER_SEC;
}

static void wake(void) {
    SDL_PushEvent(&(SDL_Event){.type = SDL_USEREVENT});
}

static bool launch(const char *path) {
    g_autoptr(GFile) file = g_file_new_for_path(path);
    g_autofree char *uri = g_file_get_uri(file);
    return g_app_info_launch_default_for_uri(uri, NULL, NULL);
}

static void set_icon(Loop *loop) {
    g_autofree char *path = folders_data_path("assets/icon.svg");
    cairo_surface_t *icon = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, ICON_SIZE, ICON_SIZE);
    cairo_t *cr = cairo_create(icon);
    if (paint_picture(app_painter(loop->app), cr, path, (ArtCrop){0.5, 0.5, 1},
                      (Area){0, 0, ICON_SIZE, ICON_SIZE})) {
        window_set_icon(&loop->window, icon);
    }
    cairo_destroy(cr);
    cairo_surface_destroy(icon);
}

static void measure(Loop *loop) {
    Window *window = &loop->window;
    window_measure(window);
    shell_resize(loop->app, window->width, window->height, window_display_scale(window));
}

static bool motion_follows(void) {
    SDL_Event next;
    return SDL_PeepEvents(&next, 1, SDL_PEEKEVENT, SDL_FIRSTEVENT, SDL_USEREVENT - 1) == 1 &&
           next.type == SDL_MOUSEMOTION;
}

static void handle(Loop *loop, const SDL_Event *event) {
    const Input input = input_of_event(event, loop->window.density, &loop->modifiers);
    ui_set_time(app_ui(loop->app), now(loop));
    if (loop->probe && input.key == PROBE_KEY) {
        loop->probe_presses++;
        app_redraw(loop->app);
    } else if (input.kind != INPUT_NONE) {
        if (input.kind != INPUT_MOVE || !motion_follows()) {
            shell_handle(loop->app, input);
        }
    } else if (event->type == SDL_WINDOWEVENT) {
        measure(loop);
    } else if (event->type == SDL_QUIT) {
        app_quit(loop->app);
    } else if (event->type == SDL_DROPFILE) {
        shell_drop(loop->app, event->drop.file, window_pointer(&loop->window));
    }
    if (event->type == SDL_DROPFILE || event->type == SDL_DROPTEXT) {
        SDL_free(event->drop.file);
    } else if (event->type == SDL_TEXTEDITING_EXT) {
        SDL_free(event->editExt.text);
    }
}

// Waits until `deadline` for an event, then takes all that are queued.
static void handle_events(Loop *loop, double deadline) {
    SDL_Event event;
    const int patience = (int)ceil(fmax(0, deadline - now(loop)) * 1000);
    if (!SDL_WaitEventTimeout(&event, patience)) {
        return;
    }
    const double stop = now(loop) + INPUT_BUDGET;
    do {
        handle(loop, &event);
    } while (!shell_has_quit(loop->app) && now(loop) < stop && SDL_PollEvent(&event));
}

static void follow_text_field(Loop *loop) {
    const Ui *ui = app_ui(loop->app);
    SDL_Cursor *cursor =
        ui_pointer_is_on_text(ui) ? loop->window.text_cursor : SDL_GetDefaultCursor();
    if (cursor != SDL_GetCursor()) {
        SDL_SetCursor(cursor);
    }
    Rect caret;
    if (ui_caret(ui, &caret)) {
        const double units = ui_scale(ui) / loop->window.density;
        SDL_SetTextInputRect(
            &(SDL_Rect){(int)(caret.x * units), (int)(caret.y * units), 1, (int)(caret.h * units)});
    }
}

static void paint(Loop *loop) {
    loop->painted_at = now(loop);
    window_set_full_screen(&loop->window, app_settings(loop->app)->full_screen);
    shell_paint(loop->app, loop->window.surface);
    window_present(&loop->window);
    follow_text_field(loop);
    if (loop->probe) {
        probe_write(app_ui(loop->app), loop->probe, loop->probe_presses);
    }
}

static void run(Loop *loop) {
    while (!shell_has_quit(loop->app)) {
        bool due = shell_step(loop->app, now(loop));
        if (due && now(loop) >= loop->painted_at + FRAME_INTERVAL) {
            paint(loop);
            due = shell_step(loop->app, now(loop));
        }
        const double next_frame = loop->painted_at + FRAME_INTERVAL;
        const double wanted = fmin(ui_wake_time(app_ui(loop->app)), now(loop) + POLL_INTERVAL);
        handle_events(loop, due ? next_frame : wanted);
    }
}

bool app_run(const AppOptions *options, GError **error) {
    Loop loop = {.start = g_get_monotonic_time(),
                 .painted_at = -INFINITY,
                 .probe = g_getenv("SYMBILOC_PROBE")};
    loop.app = shell_new(options, (Desktop){wake, launch}, error);
    if (!loop.app) {
        return false;
    }
    if (!window_open(&loop.window, options->width, options->height, error)) {
        shell_free(loop.app);
        return false;
    }
    if (loop.probe) {
        ui_record_shown_items(app_ui(loop.app));
    }
    set_icon(&loop);
    measure(&loop);
    run(&loop);
    // Waiting for background work to stop should not look like a hang.
    SDL_HideWindow(loop.window.handle);
    shell_free(loop.app);
    window_close(&loop.window);
    return true;
}

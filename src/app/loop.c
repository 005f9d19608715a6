// The event loop, which joins the Shell to its window and sleeps whenever it can.
#define _XOPEN_SOURCE 700 // NOLINT(bugprone-reserved-identifier)

#include "app/events.h"
#include "app/probe.h"
#include "app/shell.h"
#include "base/folders.h"
#include "base/system/process.h"
#include "media/speaker.h"
#include "media/window.h"

#include <SDL.h>
#include <math.h>
#include <signal.h>

static const double FRAME_INTERVAL = 1.0 / 60;
// SDL cannot wait on GLib's sources, so they are looked at this often.
static const double POLL_INTERVAL = 0.2;
// A flood of input must not hold back painting for longer.
static const double INPUT_BUDGET = 0.05;
enum { ICON_SIZE = 128 };

typedef struct {
    Shell *shell;
    Ui *ui;
    Window window;
    Key modifiers;
    gint64 start;
    double painted_at;
    const char *probe;
    int probe_presses;
    int early_keys; // queued before text input started, so that no text follows them
} Loop;

static double now(const Loop *loop) {
    return (double)(g_get_monotonic_time() - loop->start) / G_USEC_PER_SEC;
}

static void wake(void) {
    SDL_PushEvent(&(SDL_Event){.type = SDL_USEREVENT});
}

// One to a process, as SDL's audio is.
static Speaker *speaker;

static void play(SoundCue cue) {
    speaker_play(speaker, cue);
}

static void set_icon(Loop *loop) {
    g_autofree char *path = folders_data_path("assets/icon.svg");
    cairo_surface_t *icon = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, ICON_SIZE, ICON_SIZE);
    cairo_t *cr = cairo_create(icon);
    if (paint_picture(app_painter(shell_app(loop->shell)), cr, path, (ArtCrop){0.5, 0.5, 1},
                      (Area){0, 0, ICON_SIZE, ICON_SIZE})) {
        window_set_icon(&loop->window, icon);
    }
    cairo_destroy(cr);
    cairo_surface_destroy(icon);
}

static void refresh(Loop *loop) {
    Window *window = &loop->window;
    window_refresh(window);
    shell_resize(loop->shell, window->width, window->height, window_display_scale(window));
}

static bool motion_follows(void) {
    SDL_Event next;
    return SDL_PeepEvents(&next, 1, SDL_PEEKEVENT, SDL_FIRSTEVENT, SDL_USEREVENT - 1) == 1 &&
           next.type == SDL_MOUSEMOTION;
}

// Text input brings up input methods and on-screen keyboards, so it is on only in a field.
static void follow_text_field(Loop *loop) {
    const bool typing = ui_is_typing(loop->ui);
    if (typing) {
        const Rect caret = ui_caret(loop->ui);
        const double units = ui_scale(loop->ui) / loop->window.density;
        SDL_SetTextInputRect(
            &(SDL_Rect){(int)(caret.x * units), (int)(caret.y * units), 1, (int)(caret.h * units)});
    }
    if (typing && !SDL_IsTextInputActive()) {
        SDL_StartTextInput();
        loop->early_keys = SDL_PeepEvents(NULL, 0, SDL_PEEKEVENT, SDL_KEYDOWN, SDL_KEYDOWN);
    } else if (!typing && SDL_IsTextInputActive()) {
        SDL_StopTextInput();
    }
}

static void handle_input(Loop *loop, Input input, bool early) {
    const bool lacks_text = early && input.character && ui_is_typing(loop->ui);
    shell_handle(loop->shell, input);
    if (lacks_text) {
        char text[8] = {0};
        g_unichar_to_utf8(input.character, text);
        shell_handle(loop->shell, (Input){.kind = INPUT_TEXT, .text = text});
    }
    // A click in a field brings back an on-screen keyboard that was put away.
    if (input.kind == INPUT_PRESS && SDL_IsTextInputActive() && SDL_HasScreenKeyboardSupport() &&
        ui_is_typing(loop->ui) && ui_pointer_is_on_text(loop->ui)) {
        SDL_StartTextInput();
    }
    follow_text_field(loop);
}

static bool loses_pixels(const SDL_Event *event) {
    return event->type == SDL_RENDER_TARGETS_RESET ||
           (event->type == SDL_WINDOWEVENT && event->window.event != SDL_WINDOWEVENT_ENTER);
}

static void handle(Loop *loop, const SDL_Event *event) {
    const Input input = input_of_event(event, loop->window.density, &loop->modifiers);
    const bool early = event->type == SDL_KEYDOWN && loop->early_keys > 0;
    loop->early_keys -= early;
    ui_set_time(loop->ui, now(loop));
    if (loop->probe && input.key == PROBE_KEY) {
        loop->probe_presses++;
        app_redraw(shell_app(loop->shell));
    } else if (input.kind != INPUT_NONE) {
        if (input.kind != INPUT_MOVE || !motion_follows()) {
            handle_input(loop, input, early);
        }
    } else if (event->type == SDL_RENDER_DEVICE_RESET) {
        window_reset_device(&loop->window);
        refresh(loop);
    } else if (loses_pixels(event)) {
        refresh(loop);
    } else if (event->type == SDL_QUIT) {
        app_quit(shell_app(loop->shell));
    } else if (event->type == SDL_DROPFILE) {
        shell_drop(loop->shell, event->drop.file, window_pointer(&loop->window));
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
    } while (!shell_has_quit(loop->shell) && now(loop) < stop && SDL_PollEvent(&event));
}

static void follow_pointer(Loop *loop) {
    SDL_Cursor *cursor =
        ui_pointer_is_on_text(loop->ui) ? loop->window.text_cursor : SDL_GetDefaultCursor();
    if (cursor != SDL_GetCursor()) {
        SDL_SetCursor(cursor);
    }
}

static void paint(Loop *loop) {
    loop->painted_at = now(loop);
    const Settings *settings = app_settings(shell_app(loop->shell));
    window_set_full_screen(&loop->window, settings->full_screen);
    if (settings->muted) {
        speaker_stop(speaker);
    }
    window_present(&loop->window, shell_paint(loop->shell));
    follow_pointer(loop);
    follow_text_field(loop);
    if (loop->probe) {
        probe_write(loop->ui, loop->probe, loop->probe_presses);
    }
}

static void run(Loop *loop) {
    while (!shell_has_quit(loop->shell)) {
        bool due = shell_step(loop->shell, now(loop));
        if (due && now(loop) >= loop->painted_at + FRAME_INTERVAL) {
            paint(loop);
            due = shell_step(loop->shell, now(loop));
        }
        const double next_frame = loop->painted_at + FRAME_INTERVAL;
        const double wanted = fmin(ui_wake_time(loop->ui), now(loop) + POLL_INTERVAL);
        handle_events(loop, due ? next_frame : wanted);
    }
}

#ifdef SIGHUP
static void ask_to_quit(int number G_GNUC_UNUSED) {
    raise(SIGTERM);
}
#endif

// SDL turns a kill into a request to quit. Closing the terminal must not be less orderly.
static void quit_on_hang_up(void) {
#ifdef SIGHUP
    if (signal(SIGHUP, ask_to_quit) == SIG_IGN) {
        signal(SIGHUP, SIG_IGN);
    }
#endif
}

bool app_run(const AppOptions *options, GError **error) {
    Loop loop = {.start = g_get_monotonic_time(),
                 .painted_at = -INFINITY,
                 .probe = g_getenv("SYMBILOC_PROBE")};
    loop.shell = shell_new(options, (Desktop){wake, process_launch, play}, error);
    if (!loop.shell) {
        return false;
    }
    loop.ui = app_ui(shell_app(loop.shell));
    if (!window_open(&loop.window, ui_canvas(loop.ui), options->width, options->height, error)) {
        shell_free(loop.shell);
        return false;
    }
    if (loop.probe) {
        ui_record_shown_items(loop.ui);
    }
    quit_on_hang_up();
    set_icon(&loop);
    refresh(&loop);
    speaker = speaker_new();
    run(&loop);
    // Waiting for background work to stop should not look like a hang.
    SDL_HideWindow(loop.window.handle);
    speaker_free(speaker);
    shell_free(loop.shell);
    window_close(&loop.window);
    return true;
}

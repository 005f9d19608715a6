#include "window/window.h"

#include "support/scratch.h"
#include "support/testing.h"
#include "ui/driver_backend.h"

#include <signal.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>
#ifdef __linux__
#include <sys/prctl.h>
#endif

static const gint64 PATIENCE = 60 * G_TIME_SPAN_SECOND;
static const gulong POLL = 3 * G_TIME_SPAN_MILLISECOND;

typedef enum {
    FIELD_FLAGS,
    FIELD_X,
    FIELD_Y,
    FIELD_W,
    FIELD_H,
    FIELD_TEXT,
    FIELD_COUNT
} ProbeField;

typedef struct {
    Driver driver;
    GPid pid; // 0 once it has ended
    int status;
    char *id; // the window's
    const char *probe;
    int presses;
    GArray *shown_items;
    Point last_click;
    double start_seconds;
} RealWindow;

static GPid server;

// A test that crashes must leave nothing running.
static void end_with_parent(gpointer unused G_GNUC_UNUSED) {
#ifdef __linux__
    prctl(PR_SET_PDEATHSIG, SIGTERM);
#endif
}

static GPid spawn(const char *const *command, GSpawnFlags flags, int *output) {
    GPid pid = 0;
    g_autoptr(GError) error = NULL;
    if (!g_spawn_async_with_pipes(NULL, (char **)command, NULL,
                                  G_SPAWN_SEARCH_PATH | G_SPAWN_DO_NOT_REAP_CHILD | flags,
                                  end_with_parent, NULL, &pid, NULL, output, NULL, &error)) {
        fail_msg("%s", error->message);
    }
    return pid;
}

static void stop_display(void) {
    kill(server, SIGTERM);
    waitpid(server, NULL, 0);
}

void window_start_display(void) {
    if (server) {
        return;
    }
    int output = -1;
    server = spawn((const char *const[]){"Xvfb", "-displayfd", "1", "-screen", "0", "3840x2160x24",
                                         "-dpi", "96", "-nolisten", "tcp", "-noreset", NULL},
                   G_SPAWN_STDERR_TO_DEV_NULL, &output);
    atexit(stop_display);
    g_autoptr(GString) display = g_string_new(":");
    for (char digit = 0; read(output, &digit, 1) == 1 && digit != '\n';) {
        g_string_append_c(display, digit);
    }
    close(output);
    if (display->len == 1) {
        fail_msg("Xvfb did not start");
    }
    g_setenv("DISPLAY", display->str, TRUE);
}

static char *run(const char *const *command) {
    char *output = NULL;
    int status = 0;
    g_autoptr(GError) error = NULL;
    if (!g_spawn_sync(NULL, (char **)command, NULL, G_SPAWN_SEARCH_PATH, NULL, NULL, &output, NULL,
                      &status, &error) ||
        !g_spawn_check_wait_status(status, &error)) {
        fail_msg("%s %s: %s", command[0], command[1], error->message);
    }
    return output;
}

static bool has_ended(RealWindow *self) {
    if (self->pid && waitpid(self->pid, &self->status, WNOHANG) == self->pid) {
        self->pid = 0;
    }
    return !self->pid;
}

static void shown_item_clear(void *item) {
    g_free((char *)((ShownItem *)item)->text);
}

// Returns the count of presses that the program has seen, or -1 before its first frame.
static int read_probe(RealWindow *self) {
    g_autofree char *text = NULL;
    if (!g_file_get_contents(self->probe, &text, NULL, NULL)) {
        return -1;
    }
    g_array_set_size(self->shown_items, 0);
    g_auto(GStrv) lines = g_strsplit(text, "\n", -1);
    for (char **line = lines + 1; *line && **line; line++) {
        g_auto(GStrv) fields = g_strsplit(*line, "\t", FIELD_COUNT);
        const char *flags = fields[FIELD_FLAGS];
        const ShownItem seen = {
            .text = g_strcompress(fields[FIELD_TEXT]),
            .rect = {g_ascii_strtod(fields[FIELD_X], NULL), g_ascii_strtod(fields[FIELD_Y], NULL),
                     g_ascii_strtod(fields[FIELD_W], NULL), g_ascii_strtod(fields[FIELD_H], NULL)},
            .is_control = strchr(flags, 'c'),
            .usable = strchr(flags, 'u'),
            .focused = strchr(flags, 'f'),
            .cut_short = strchr(flags, 's')};
        g_array_append_val(self->shown_items, seen);
    }
    return (int)g_ascii_strtoll(lines[0], NULL, 10);
}

static void await_probe(RealWindow *self) {
    const gint64 deadline = g_get_monotonic_time() + PATIENCE;
    while (read_probe(self) < self->presses) {
        if (has_ended(self)) {
            assert_int_equal(self->status, 0);
            return;
        }
        if (g_get_monotonic_time() > deadline) {
            fail_msg("the window does not respond");
        }
        g_usleep(POLL);
    }
}

// Runs xdotool, then waits until the program has caught up. The words hold no spaces of their own.
G_GNUC_PRINTF(2, 3) static void act(Driver *driver, const char *format, ...) {
    RealWindow *self = (RealWindow *)driver;
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *words = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    g_autofree char *line = g_strconcat("xdotool ", words, " key --delay 0 Pause", NULL);
    g_auto(GStrv) command = g_strsplit(line, " ", -1);
    g_free(run((const char *const *)command));
    self->presses++;
    await_probe(self);
}

static void move(Driver *driver, Point point) {
    act(driver, "mousemove --window %s %d %d", ((RealWindow *)driver)->id, (int)point.x,
        (int)point.y);
}

static void button(Driver *driver, bool down) {
    act(driver, "%s 1", down ? "mousedown" : "mouseup");
}

static void click(Driver *driver, Point point, MouseButton which, int count) {
    RealWindow *self = (RealWindow *)driver;
    // Two clicks in one place would make a double click.
    if (point.x == self->last_click.x && point.y == self->last_click.y) {
        point.x += 7;
    }
    self->last_click = point;
    act(driver, "mousemove --window %s %d %d click --delay 1 --repeat %d %d", self->id,
        (int)point.x, (int)point.y, count, (int)which);
}

static void wheel(Driver *driver, int notches) {
    act(driver, "click --delay 5 --repeat %d %d", abs(notches), notches > 0 ? 4 : 5);
}

// SDL takes a key that goes up and down again within two milliseconds for one that is held.
static void press_key(Driver *driver, const char *key) {
    act(driver, "sleep 0.004 key --delay 0 %s", key);
}

static void type(Driver *driver, const char *text) {
    g_free(
        run((const char *const[]){"env", "LC_ALL=C.UTF-8", "xdotool", "type", "--", text, NULL}));
    act(driver, "sleep 0");
}

static void resize(Driver *driver, int width, int height) {
    const char *id = ((RealWindow *)driver)->id;
    act(driver, "windowmove %s 0 0 windowsize %s %d %d", id, id, width, height);
}

static void pass_time(Driver *driver, double seconds) {
    RealWindow *self = (RealWindow *)driver;
    g_usleep((gulong)(seconds * G_USEC_PER_SEC));
    if (has_ended(self)) {
        fail_msg("the program has ended, with wait status %d", self->status);
    }
    read_probe(self);
}

static const ShownItem *shown_items(Driver *driver, int *count) {
    GArray *seen = ((RealWindow *)driver)->shown_items;
    *count = (int)seen->len;
    return &g_array_index(seen, ShownItem, 0);
}

static void release(Driver *driver) {
    RealWindow *self = (RealWindow *)driver;
    if (self->pid) {
        kill(self->pid, SIGKILL);
        waitpid(self->pid, NULL, 0);
    }
    g_array_unref(self->shown_items);
    g_free(self->id);
    g_free(self);
}

static GPid start_program(DriverOptions options) {
    g_autofree char *seed = g_strdup_printf("%" G_GUINT64_FORMAT, options.seed);
    g_autofree char *size = g_strdup_printf("%dx%d", options.width, options.height);
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    g_strv_builder_add_many(builder, TEST_PROGRAM, "--seed", seed, "--size", size, options.path,
                            NULL);
    if (options.screen) {
        g_strv_builder_add_many(builder, "--screen", options.screen, NULL);
    }
    g_auto(GStrv) command = g_strv_builder_end(builder);
    return spawn((const char *const *)command, G_SPAWN_DEFAULT, NULL);
}

Driver *driver_window(DriverOptions options) {
    static const DriverBackend BACKEND = {move, button, click,     wheel,       press_key,
                                          type, resize, pass_time, shown_items, release};
    static int windows = 0;
    options = driver_prepare(options);
    window_start_display();
    g_autofree char *probe = g_strdup_printf("probe-%d", ++windows);
    RealWindow *self = g_new(RealWindow, 1);
    *self = (RealWindow){.driver = {&BACKEND},
                         .probe = scratch_path(probe),
                         .shown_items = g_array_new(FALSE, FALSE, sizeof(ShownItem))};
    g_array_set_clear_func(self->shown_items, shown_item_clear);
    g_setenv("SYMBILOC_PROBE", self->probe, TRUE);
    // Keeps the program away from the desktop of whoever runs the tests.
    g_setenv("DBUS_SESSION_BUS_ADDRESS", "disabled:", TRUE);
    const gint64 started = g_get_monotonic_time();
    self->pid = start_program(options);
    await_probe(self);
    self->start_seconds = (double)(g_get_monotonic_time() - started) / G_USEC_PER_SEC;
    g_autofree char *pid = g_strdup_printf("%d", self->pid);
    self->id = g_strstrip(run((const char *const[]){"xdotool", "search", "--all", "--onlyvisible",
                                                    "--pid", pid, "--name", "Symbiloc", NULL}));
    act(&self->driver, "windowfocus %s mousemove --window %s 1 1", self->id, self->id);
    return &self->driver;
}

double window_start_seconds(Driver *driver) {
    return ((RealWindow *)driver)->start_seconds;
}

int window_count_texts(Driver *driver, const char *text) {
    int count = 0;
    const ShownItem *seen = shown_items(driver, &count);
    int found = 0;
    for (int i = 0; i < count; i++) {
        found += !seen[i].is_control && g_str_equal(seen[i].text, text);
    }
    return found;
}

void window_keys_while_busy(Driver *driver, const char *keys) {
    kill(window_pid(driver), SIGSTOP);
    g_autofree char *line = g_strconcat("xdotool key ", keys, NULL);
    g_auto(GStrv) command = g_strsplit(line, " ", -1);
    g_free(run((const char *const *)command));
    kill(window_pid(driver), SIGCONT);
    act(driver, "sleep 0");
}

void window_set_keyboard(const char *layout) {
    window_start_display();
    // The server gives xdotool's keyboard its layout only once that has been used.
    g_free(run((const char *const[]){"xdotool", "key", "Pause", NULL}));
    g_free(run((const char *const[]){"setxkbmap", layout, NULL}));
}

GPid window_pid(Driver *driver) {
    return ((RealWindow *)driver)->pid;
}

// SDL turns this signal into the event that a window's close button sends.
void window_request_close(Driver *driver) {
    assert_int_not_equal(window_pid(driver), 0);
    kill(window_pid(driver), SIGTERM);
}

void window_expect_exit(Driver *driver) {
    RealWindow *self = (RealWindow *)driver;
    const gint64 deadline = g_get_monotonic_time() + PATIENCE;
    while (!has_ended(self)) {
        if (g_get_monotonic_time() > deadline) {
            fail_msg("the program did not quit");
        }
        g_usleep(POLL);
    }
    assert_int_equal(self->status, 0);
}

void window_quit(Driver *driver) {
    window_request_close(driver);
    window_expect_exit(driver);
}

// The driver that runs the program in this process, with no window and on a virtual clock.
#include "ui/driver_backend.h"

#include "support/testing.h"

#include <SDL.h>
#include <math.h>

static const double TICK = 0.1;

typedef struct {
    Driver driver;
    App *app; // NULL when it runs a bare frame function
    Ui *ui;
    cairo_surface_t *surface;
    double scale;
    double time;
    Point pointer;
} Headless;

static Headless *headless(Driver *driver) {
    return (Headless *)driver;
}

static void paint(Headless *self) {
    if (self->app) {
        shell_paint(self->app, self->surface);
    } else {
        ui_paint(self->ui, self->surface);
    }
}

static bool step(Headless *self) {
    ui_set_time(self->ui, self->time);
    return self->app ? shell_step(self->app, self->time) : self->time >= ui_wake_time(self->ui);
}

// As the window does, it paints again while the last frame asks for another at once.
static void show(Headless *self) {
    step(self);
    paint(self);
    if (step(self)) {
        paint(self);
    }
}

static void send(Headless *self, Input input) {
    if (self->app) {
        shell_handle(self->app, input);
    } else {
        ui_handle(self->ui, input);
    }
}

void driver_input(Driver *driver, Input input) {
    send(headless(driver), input);
    show(headless(driver));
}

static void move(Driver *driver, Point point) {
    headless(driver)->pointer = point;
    driver_input(driver, (Input){.kind = INPUT_MOVE, .point = point});
}

static void button(Driver *driver, bool down) {
    driver_input(driver, (Input){.kind = down ? INPUT_PRESS : INPUT_RELEASE,
                                 .point = headless(driver)->pointer,
                                 .clicks = 1});
}

static void click(Driver *driver, Point point, MouseButton which, int count) {
    Headless *self = headless(driver);
    self->pointer = point;
    send(self, (Input){.kind = INPUT_MOVE, .point = point});
    for (int i = 1; i <= count; i++) {
        const bool left = which == MOUSE_LEFT;
        send(self,
             (Input){.kind = left ? INPUT_PRESS : INPUT_RIGHT_PRESS, .point = point, .clicks = i});
        send(self, (Input){.kind = left ? INPUT_RELEASE : INPUT_NONE, .point = point});
    }
    show(self);
}

static void wheel(Driver *driver, int notches) {
    driver_input(driver, (Input){.kind = INPUT_WHEEL, .wheel = notches});
}

static Key key_named(const char *name) {
    static const struct {
        const char *name;
        Key key;
    } SPECIAL[] = {{"ctrl", KEY_CTRL},
                   {"shift", KEY_SHIFT},
                   {"alt", KEY_ALT},
                   {"Page_Up", SDLK_PAGEUP},
                   {"Page_Down", SDLK_PAGEDOWN},
                   {"comma", ','},
                   {"period", '.'},
                   {"plus", '+'},
                   {"minus", '-'},
                   {"equal", '='},
                   {"slash", '/'},
                   {"bracketleft", '['},
                   {"bracketright", ']'}};
    for (size_t i = 0; i < G_N_ELEMENTS(SPECIAL); i++) {
        if (g_str_equal(name, SPECIAL[i].name)) {
            return SPECIAL[i].key;
        }
    }
    const Key key = (Key)SDL_GetKeyFromName(name);
    if (!key) {
        fail_msg("there is no key \"%s\"", name);
    }
    return key;
}

static void press_key(Driver *driver, const char *chord) {
    g_auto(GStrv) parts = g_strsplit(chord, "+", -1);
    Key key = 0;
    for (char **part = parts; *part; part++) {
        key |= key_named(*part);
    }
    const Key modifiers = key & (KEY_CTRL | KEY_SHIFT | KEY_ALT);
    send(headless(driver), (Input){.kind = INPUT_KEY, .key = key, .modifiers = modifiers});
    if (key >= ' ' && key < SDLK_DELETE) {
        const char text[] = {(char)key, 0};
        send(headless(driver), (Input){.kind = INPUT_TEXT, .text = text});
    }
    show(headless(driver));
}

static void type(Driver *driver, const char *text) {
    for (const char *at = text; *at; at = g_utf8_next_char(at)) {
        g_autofree char *character = g_utf8_substring(at, 0, 1);
        if (g_ascii_isprint(*at)) {
            const Key key = (Key)g_ascii_tolower(*at) | (g_ascii_isupper(*at) ? KEY_SHIFT : 0);
            send(headless(driver), (Input){.kind = INPUT_KEY, .key = key});
        }
        send(headless(driver), (Input){.kind = INPUT_TEXT, .text = character});
    }
    show(headless(driver));
}

static void resize(Driver *driver, int width, int height) {
    Headless *self = headless(driver);
    cairo_surface_destroy(self->surface);
    self->surface = cairo_image_surface_create(CAIRO_FORMAT_RGB24, width, height);
    if (self->app) {
        shell_resize(self->app, width, height, 1);
    } else {
        ui_resize(self->ui, width, height, self->scale);
    }
    show(self);
}

static void pass_time(Driver *driver, double seconds) {
    Headless *self = headless(driver);
    const double end = self->time + seconds;
    do {
        self->time = fmin(self->time + TICK, end);
        if (step(self)) {
            paint(self);
        }
    } while (self->time < end);
}

static const ShownItem *shown_items(Driver *driver, int *count) {
    return ui_shown_items(headless(driver)->ui, count);
}

static void release(Driver *driver) {
    Headless *self = headless(driver);
    if (self->app) {
        shell_free(self->app);
    } else {
        ui_free(self->ui);
    }
    cairo_surface_destroy(self->surface);
    g_free(self);
    SDL_VideoQuit();
}

static Driver *start(App *app, Ui *ui, DriverOptions options) {
    static const DriverBackend BACKEND = {move, button, click,     wheel,       press_key,
                                          type, resize, pass_time, shown_items, release};
    // For a clipboard of its own.
    SDL_SetHint(SDL_HINT_VIDEODRIVER, "dummy");
    assert_int_equal(SDL_VideoInit(NULL), 0);
    Headless *self = g_new(Headless, 1);
    *self = (Headless){.driver = {&BACKEND}, .app = app, .ui = ui, .scale = options.scale};
    ui_record_shown_items(ui);
    resize(&self->driver, options.width, options.height);
    return &self->driver;
}

Driver *driver_headless(DriverOptions options) {
    options = driver_prepare(options);
    const AppOptions asked = {
        .path = options.path, .screen = options.screen, .has_seed = true, .seed = options.seed};
    g_autoptr(GError) error = NULL;
    App *app = shell_new(&asked, (Desktop){0}, &error);
    if (!app) {
        fail_msg("%s", error->message);
    }
    return start(app, app_ui(app), options);
}

Driver *driver_of_frame(UiFrame frame, void *data, DriverOptions options) {
    options = driver_prepare(options);
    return start(NULL, ui_new(frame, data), options);
}

App *driver_app(Driver *driver) {
    return headless(driver)->app;
}

void driver_drop(Driver *driver, const char *path, Point point) {
    shell_drop(driver_app(driver), path, point);
    show(headless(driver));
}

cairo_surface_t *driver_frame(Driver *driver) {
    return headless(driver)->surface;
}

GBytes *driver_pixels(Driver *driver) {
    cairo_surface_t *frame = driver_frame(driver);
    return g_bytes_new(cairo_image_surface_get_data(frame),
                       (gsize)cairo_image_surface_get_stride(frame) *
                           cairo_image_surface_get_height(frame));
}

bool driver_is_idle(Driver *driver) {
    Headless *self = headless(driver);
    return !step(self) && isinf(ui_wake_time(self->ui));
}

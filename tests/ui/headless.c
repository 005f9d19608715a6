// The driver that runs the program in this process, with no window and on a virtual clock.
#include "ui/driver_backend.h"

#include "support/testing.h"

#include <SDL.h>
#include <math.h>

static const double TICK = 0.1;

typedef struct {
    Driver driver;
    Shell *shell; // NULL when it runs a bare frame function
    Ui *ui;
    SDL_Surface *surface;
    SDL_Renderer *renderer;
    double scale;
    double time;
    Point pointer;
} Headless;

static Headless *headless(Driver *driver) {
    return (Headless *)driver;
}

static void paint(Headless *self) {
    if (self->shell) {
        shell_paint(self->shell);
    } else {
        ui_paint(self->ui);
    }
}

static bool step(Headless *self) {
    ui_set_time(self->ui, self->time);
    return self->shell ? shell_step(self->shell, self->time) : self->time >= ui_wake_time(self->ui);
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
    if (self->shell) {
        shell_handle(self->shell, input);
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

// As in the window, text follows a key only in a field.
static void send_key(Headless *self, Key key, gunichar character) {
    const bool typing = ui_is_typing(self->ui);
    const Key modifiers = key & (KEY_CTRL | KEY_SHIFT | KEY_ALT);
    send(self,
         (Input){.kind = INPUT_KEY, .key = key, .character = character, .modifiers = modifiers});
    if (typing && character) {
        char text[8] = {0};
        g_unichar_to_utf8(character, text);
        send(self, (Input){.kind = INPUT_TEXT, .text = text});
    }
}

static void press_key(Driver *driver, const char *chord) {
    g_auto(GStrv) parts = g_strsplit(chord, "+", -1);
    Key key = 0;
    for (char **part = parts; *part; part++) {
        key |= key_named(*part);
    }
    send_key(headless(driver), key, key >= ' ' && key < SDLK_DELETE ? key : 0);
    show(headless(driver));
}

static void type(Driver *driver, const char *text) {
    for (const char *at = text; *at; at = g_utf8_next_char(at)) {
        const gunichar character = g_utf8_get_char(at);
        const Key shift = g_unichar_isupper(character) ? KEY_SHIFT : 0;
        send_key(headless(driver), g_unichar_tolower(character) | shift, character);
    }
    show(headless(driver));
}

static void resize(Driver *driver, int width, int height) {
    Headless *self = headless(driver);
    SDL_Surface *surface =
        SDL_CreateRGBSurfaceWithFormat(0, width, height, 32, SDL_PIXELFORMAT_RGB888);
    SDL_Renderer *renderer = SDL_CreateSoftwareRenderer(surface);
    canvas_attach(ui_canvas(self->ui), renderer);
    g_clear_pointer(&self->renderer, SDL_DestroyRenderer);
    SDL_FreeSurface(self->surface);
    self->surface = surface;
    self->renderer = renderer;
    if (self->shell) {
        shell_resize(self->shell, width, height, 1);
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
    if (self->shell) {
        shell_free(self->shell);
    } else {
        ui_free(self->ui);
    }
    SDL_DestroyRenderer(self->renderer);
    SDL_FreeSurface(self->surface);
    g_free(self);
    SDL_VideoQuit();
}

static Driver *start(Shell *shell, Ui *ui, DriverOptions options) {
    static const DriverBackend BACKEND = {move, button, click,     wheel,       press_key,
                                          type, resize, pass_time, shown_items, release};
    // For a clipboard of its own.
    SDL_SetHint(SDL_HINT_VIDEODRIVER, "dummy");
    assert_int_equal(SDL_VideoInit(NULL), 0);
    Headless *self = g_new(Headless, 1);
    *self = (Headless){.driver = {&BACKEND}, .shell = shell, .ui = ui, .scale = options.scale};
    ui_record_shown_items(ui);
    resize(&self->driver, options.width, options.height);
    return &self->driver;
}

Driver *driver_headless(DriverOptions options) {
    options = driver_prepare(options);
    const AppOptions asked = {
        .path = options.path, .screen = options.screen, .has_seed = true, .seed = options.seed};
    g_autoptr(GError) error = NULL;
    Shell *shell = shell_new(&asked, (Desktop){0}, &error);
    if (!shell) {
        fail_msg("%s", error->message);
    }
    return start(shell, app_ui(shell_app(shell)), options);
}

Driver *driver_of_frame(UiFrame frame, void *data, DriverOptions options) {
    options = driver_prepare(options);
    return start(NULL, ui_new(frame, data), options);
}

Shell *driver_shell(Driver *driver) {
    return headless(driver)->shell;
}

App *driver_app(Driver *driver) {
    return shell_app(driver_shell(driver));
}

void driver_drop(Driver *driver, const char *path, Point point) {
    shell_drop(driver_shell(driver), path, point);
    show(headless(driver));
}

GBytes *driver_pixels(Driver *driver) {
    const SDL_Surface *frame = headless(driver)->surface;
    const gsize size = (gsize)frame->pitch * frame->h;
    guint32 *pixels = g_memdup2(frame->pixels, size);
    // SDL leaves anything in the unused byte.
    for (gsize i = 0; i < size / sizeof *pixels; i++) {
        pixels[i] &= 0xffffff;
    }
    return g_bytes_new_take(pixels, size);
}

bool driver_is_idle(Driver *driver) {
    Headless *self = headless(driver);
    return !step(self) && isinf(ui_wake_time(self->ui));
}

bool driver_comes_to_rest(Driver *driver) {
    for (int frames = 0; frames < 200; frames++) {
        if (driver_is_idle(driver)) {
            return true;
        }
        driver_wait(driver, 0);
        g_usleep(10 * G_TIME_SPAN_MILLISECOND);
    }
    return false;
}

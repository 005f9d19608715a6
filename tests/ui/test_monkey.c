// Random clicks, drags, keys, drops and resizes on every screen. After each burst the program must
// still let the user out of whatever it is showing. For a longer run: ui_monkey EVENTS [SEED].
// Files are chosen only inside the scratch folder, and nothing is launched.
#include "base/folders.h"
#include "support/scratch.h"
#include "support/testing.h"
#include "ui/driver.h"

#include <stdlib.h>

enum { DEFAULT_EVENTS = 3000, BURST = 250, BURSTS_IN_A_RUN = 36, ESCAPES_MAX = 40 };
enum { FRAME_ONE_IN = 5, NAME_SIZE = 64 };

#define PICK(monkey, array) ((array)[rng_below(&(monkey)->rng, G_N_ELEMENTS(array))])

static long event_budget = DEFAULT_EVENTS;
static guint64 seed = 1;

typedef struct {
    Driver *driver;
    Rng rng;
    long events;
    GHashTable *names; // of the controls that it has met
} Monkey;

static bool one_in(Monkey *monkey, int chances) {
    return rng_below(&monkey->rng, chances) == 0;
}

// Several events may arrive between two frames, as they do in the window.
static void send(Monkey *monkey, Input input) {
    shell_handle(driver_shell(monkey->driver), input);
    monkey->events++;
}

static Point anywhere(Monkey *monkey) {
    const Ui *ui = app_ui(driver_app(monkey->driver));
    return (Point){rng_below(&monkey->rng, (int)(ui_window(ui).w * ui_scale(ui)) + 40) - 20,
                   rng_below(&monkey->rng, (int)(ui_window(ui).h * ui_scale(ui)) + 40) - 20};
}

// Mostly on a control, and seldom in the header, which would keep leading away.
static Point somewhere(Monkey *monkey) {
    const double header = 48 * ui_scale(app_ui(driver_app(monkey->driver)));
    int count = 0;
    const ShownItem *seen = driver_shown_items(monkey->driver, &count);
    for (int tries = one_in(monkey, 8) ? 0 : count; tries > 0; tries--) {
        const ShownItem *one = &seen[rng_below(&monkey->rng, count)];
        if (one->usable && (one->rect.y > header || one_in(monkey, 20))) {
            g_hash_table_add(monkey->names, g_strndup(one->text, NAME_SIZE));
            return (Point){one->rect.x + one->rect.w * rng_unit(&monkey->rng),
                           one->rect.y + one->rect.h * rng_unit(&monkey->rng)};
        }
    }
    return anywhere(monkey);
}

static void click(Monkey *monkey) {
    const Point point = somewhere(monkey);
    const int count = one_in(monkey, 10) ? 2 : 1;
    for (int clicks = 1; clicks <= count; clicks++) {
        send(monkey, (Input){.kind = INPUT_PRESS, .point = point, .clicks = clicks});
        send(monkey, (Input){.kind = INPUT_RELEASE, .point = point});
    }
}

static void press_key(Monkey *monkey) {
    static const Key COMMON[] = {SDLK_TAB, SDLK_TAB,  SDLK_RETURN, SDLK_RETURN, SDLK_SPACE,
                                 SDLK_UP,  SDLK_DOWN, SDLK_LEFT,   SDLK_RIGHT,  SDLK_SPACE};
    static const Key RARE[] = {SDLK_ESCAPE, SDLK_ESCAPE, SDLK_BACKSPACE, SDLK_DELETE,
                               SDLK_HOME,   SDLK_END,    SDLK_PAGEUP,    SDLK_PAGEDOWN,
                               SDLK_F1,     SDLK_F2,     SDLK_F11,       SDLK_INSERT};
    static const Key MODIFIERS[] = {KEY_CTRL, KEY_CTRL, KEY_SHIFT, KEY_ALT, KEY_CTRL | KEY_SHIFT};
    static const char LETTERS[] = "abcdefghijklmnopqrstuvwxyz0123456789+-,[]";
    const char letter[] = {LETTERS[rng_below(&monkey->rng, sizeof LETTERS - 1)], 0};
    const Key named = one_in(monkey, 4) ? PICK(monkey, RARE) : PICK(monkey, COMMON);
    const Key key = one_in(monkey, 2) ? named : (Key)*letter;
    const Key modifiers = one_in(monkey, 5) ? PICK(monkey, MODIFIERS) : 0;
    send(monkey, (Input){.kind = INPUT_KEY, .key = key | modifiers, .modifiers = modifiers});
    if (key == (Key)*letter && !modifiers) {
        send(monkey, (Input){.kind = INPUT_TEXT, .text = letter});
    }
}

static void drag(Monkey *monkey) {
    const Point to = somewhere(monkey);
    send(monkey, (Input){.kind = INPUT_PRESS, .point = somewhere(monkey), .clicks = 1});
    send(monkey, (Input){.kind = INPUT_MOVE, .point = anywhere(monkey)});
    if (one_in(monkey, 5)) {
        press_key(monkey);
    }
    send(monkey, (Input){.kind = INPUT_MOVE, .point = to});
    driver_wait(monkey->driver, 0.02);
    send(monkey, (Input){.kind = INPUT_RELEASE, .point = to});
}

static void type(Monkey *monkey) {
    static const char *const TEXTS[] = {
        "0",
        "-1",
        "0,3",
        "7",
        "1e308",
        "nan",
        "99999999999",
        " ",
        "=1+1",
        "Орк",
        "さむらい",
        "فارس",
        "<b>R&D</b>",
        "%s%n",
        "\"a,b\";|",
        "Warriors",
        "#ff8800",
        "The Most Ancient and Honourable Company of Exceedingly Long-Winded Halberdiers"};
    if (one_in(monkey, 2)) {
        send(monkey, (Input){.kind = INPUT_KEY, .key = KEY_CTRL | 'a', .modifiers = KEY_CTRL});
    }
    send(monkey, (Input){.kind = one_in(monkey, 20) ? INPUT_PREEDIT : INPUT_TEXT,
                         .text = PICK(monkey, TEXTS)});
}

static void hover(Monkey *monkey) {
    send(monkey, (Input){.kind = INPUT_MOVE, .point = somewhere(monkey)});
    if (one_in(monkey, 2)) {
        send(monkey, (Input){.kind = INPUT_WHEEL, .wheel = rng_unit(&monkey->rng) * 10 - 6});
    } else {
        driver_wait(monkey->driver, 0.5);
    }
}

static void drop(Monkey *monkey) {
    g_autofree char *space = folders_data_path("cards/space.csv");
    g_autofree char *picture = folders_data_path("assets/icon.svg");
    const char *const paths[] = {
        space,
        picture,
        scratch_write("one.csv", "name,attack\nLoner,melee\n"),
        scratch_write("flawed.csv", "name,attack,front\nA,tickle,\nA,melee,sheild\n"),
        scratch_write("broken.png", "not a picture"),
        scratch_write("cut.symbiloc", "{\"format\":"),
        scratch_path("missing.csv"),
    };
    driver_drop(monkey->driver, PICK(monkey, paths), anywhere(monkey));
    monkey->events++;
}

static void surprise(Monkey *monkey) {
    if (one_in(monkey, 2)) {
        send(monkey, (Input){.kind = INPUT_RIGHT_PRESS, .point = somewhere(monkey)});
    } else if (!one_in(monkey, 4)) {
        send(monkey, (Input){.kind = INPUT_LEAVE});
    } else if (one_in(monkey, 2)) {
        driver_resize(monkey->driver, 900 + rng_below(&monkey->rng, 700),
                      560 + rng_below(&monkey->rng, 500));
        monkey->events++;
    } else {
        drop(monkey);
    }
}

static void act(Monkey *monkey) {
    static void (*const ACTIONS[])(Monkey *) = {
        click,     click,     click,     click,     click,     click,     click,
        press_key, press_key, press_key, press_key, press_key, press_key, press_key,
        drag,      drag,      type,      hover,     surprise};
    PICK(monkey, ACTIONS)(monkey);
    if (one_in(monkey, FRAME_ONE_IN)) {
        driver_wait(monkey->driver, 0.1);
    }
}

// Escape closes most dialogs; the rest need one of their buttons.
static void go_to(Monkey *monkey, ScreenId screen) {
    App *app = driver_app(monkey->driver);
    for (int tries = 0; ui_has_modal(app_ui(app)) && tries < ESCAPES_MAX; tries++) {
        driver_keys(monkey->driver, "Escape");
        if (tries > ESCAPES_MAX / 4) {
            click(monkey);
        }
    }
    send(monkey, (Input){.kind = INPUT_KEY, .key = KEY_CTRL | ('1' + (Key)screen)});
    driver_wait(monkey->driver, 0);
    if (app_current_screen(app) != screen && !shell_has_quit(driver_shell(monkey->driver))) {
        fail_msg("stuck after %ld events:\n%s", monkey->events, driver_describe(monkey->driver));
    }
}

// One start of the program, which finds whatever the last left behind.
static void run(Monkey *monkey, int number) {
    static const double SCALES[] = {1, 1, 1, 1.5};
    g_autoptr(Driver) driver = driver_headless((DriverOptions){
        .seed = seed + number, .scale = PICK(monkey, SCALES), .keep_home = number % 3 != 0});
    monkey->driver = driver;
    if (number % 2 == 0) {
        app_load_rival(driver_app(driver), TEST_DATA "/horde.csv", NULL);
    }
    for (int burst = 0; burst < BURSTS_IN_A_RUN && monkey->events < event_budget; burst++) {
        const ScreenId screen = (ScreenId)(burst % SCREEN_COUNT);
        go_to(monkey, screen);
        for (const long end = monkey->events + BURST; monkey->events < end;) {
            act(monkey);
        }
    }
    go_to(monkey, SCREEN_BATTLE);
}

TEST(random_input_breaks_nothing) {
    g_autoptr(GHashTable) names = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    Monkey monkey = {.rng = rng_seeded(seed, RNG_SHOW), .names = names};
    for (int number = 0; monkey.events < event_budget; number++) {
        run(&monkey, number);
        g_print("%ld events, %u different controls\n", monkey.events, g_hash_table_size(names));
    }
}

int main(int argc, char **argv) {
    event_budget = argc > 1 ? strtol(argv[1], NULL, 10) : event_budget;
    seed = argc > 2 ? strtoull(argv[2], NULL, 10) : seed;
    // A critical warning from GLib or Pango is a fault of ours.
    g_log_set_always_fatal(G_LOG_LEVEL_CRITICAL);
    const struct CMUnitTest tests[] = {cmocka_unit_test(random_input_breaks_nothing)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}

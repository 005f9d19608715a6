#include "ui/driver_backend.h"

#include "base/text.h"
#include "media/window.h"
#include "support/scratch.h"
#include "support/testing.h"

#include <glib/gstdio.h>

// Far longer than anything should take, even on a busy machine under the sanitizers.
static const gint64 PATIENCE = 60 * G_TIME_SPAN_SECOND;
static const double LOOK_INTERVAL = 0.1;
enum { TABS_MAX = 400, DRAG_STEPS = 3 };

const char *driver_home(void) {
    return scratch_path("home");
}

DriverOptions driver_prepare(DriverOptions options) {
    static const char *const UNSET[] = {"WAYLAND_DISPLAY", "SDL_VIDEODRIVER"};
    static int homes = 0;
    if (!options.keep_home) {
        g_autofree char *old = g_strdup_printf("%s-%d", driver_home(), ++homes);
        g_rename(driver_home(), old);
    }
    assert_int_equal(g_mkdir_with_parents(driver_home(), 0700), 0);
    for (size_t i = 0; i < G_N_ELEMENTS(UNSET); i++) {
        g_unsetenv(UNSET[i]);
    }
    // One font cache serves every home.
    g_setenv("XDG_CACHE_HOME", scratch_path("cache"), TRUE);
    scratch_use_home(driver_home());
    g_autofree char *root = g_path_get_dirname(driver_home());
    g_setenv("SYMBILOC_CHOOSER_ROOT", root, TRUE);
    g_setenv("SYMBILOC_CHOOSER", "builtin", TRUE);

    options.seed = options.seed ? options.seed : 1;
    options.scale = options.scale > 0 ? options.scale : 1;
    options.width = options.width ? options.width : (int)(WINDOW_WIDTH * options.scale);
    options.height = options.height ? options.height : (int)(WINDOW_HEIGHT * options.scale);
    g_autofree char *scale = text_from_number(options.scale);
    g_setenv("SYMBILOC_SCALE", scale, TRUE);
    return options;
}

void driver_free(Driver *driver) {
    driver->backend->free(driver);
}

const ShownItem *driver_shown_items(Driver *driver, int *count) {
    return driver->backend->shown_items(driver, count);
}

char *driver_describe(Driver *driver) {
    GString *text = g_string_new("");
    int count = 0;
    const ShownItem *seen = driver_shown_items(driver, &count);
    for (int i = 0; i < count; i++) {
        const char *control = seen[i].usable ? "control" : "unusable";
        g_string_append_printf(text, "%-8s %4d,%-4d %s%s\n", seen[i].is_control ? control : "text",
                               (int)seen[i].rect.x, (int)seen[i].rect.y, seen[i].text,
                               seen[i].focused ? " (focused)" : "");
    }
    return g_string_free(text, FALSE);
}

static void give_up(Driver *driver, const char *complaint, const char *name) {
    g_autofree char *description = driver_describe(driver);
    g_printerr("On screen:\n%s", description);
    fail_msg("%s \"%s\"", complaint, name);
}

static const ShownItem *last_named(Driver *driver, const char *name, bool control) {
    int count = 0;
    const ShownItem *seen = driver_shown_items(driver, &count);
    for (int i = count - 1; i >= 0; i--) {
        if (seen[i].is_control == control && g_str_equal(seen[i].text, name) &&
            (!control || seen[i].usable)) {
            return &seen[i];
        }
    }
    return NULL;
}

const ShownItem *driver_control(Driver *driver, const char *name) {
    return last_named(driver, name, true);
}

// The label of a control that is not yet usable is no place to click.
static const ShownItem *target(Driver *driver, const char *name) {
    int count = 0;
    const ShownItem *seen = driver_shown_items(driver, &count);
    bool is_control = false;
    for (int i = 0; i < count; i++) {
        is_control |= seen[i].is_control && g_str_equal(seen[i].text, name);
    }
    return last_named(driver, name, is_control);
}

bool driver_sees(Driver *driver, const char *part) {
    int count = 0;
    const ShownItem *seen = driver_shown_items(driver, &count);
    bool found = false;
    for (int i = 0; i < count; i++) {
        found |= !seen[i].is_control && strstr(seen[i].text, part);
    }
    return found;
}

static bool has_gone(Driver *driver, const char *part) {
    return !driver_sees(driver, part);
}

static bool has_target(Driver *driver, const char *name) {
    return target(driver, name) != NULL;
}

static void await(Driver *driver, bool (*holds)(Driver *, const char *), const char *name,
                  const char *complaint) {
    const gint64 deadline = g_get_monotonic_time() + PATIENCE;
    while (!holds(driver, name)) {
        if (g_get_monotonic_time() > deadline) {
            give_up(driver, complaint, name);
        }
        driver_wait(driver, LOOK_INTERVAL);
        // Background work runs on the real clock.
        g_usleep(2 * G_TIME_SPAN_MILLISECOND);
    }
}

void driver_expect(Driver *driver, const char *part) {
    await(driver, driver_sees, part, "never saw");
}

void driver_expect_gone(Driver *driver, const char *part) {
    await(driver, has_gone, part, "still see");
}

Point driver_find(Driver *driver, const char *name) {
    await(driver, has_target, name, "found no usable");
    const ShownItem *found = target(driver, name);
    return found ? rect_centre(found->rect) : (Point){0};
}

const char *driver_focus(Driver *driver) {
    int count = 0;
    const ShownItem *seen = driver_shown_items(driver, &count);
    for (int i = 0; i < count; i++) {
        if (seen[i].focused) {
            return seen[i].text;
        }
    }
    return "";
}

void driver_click(Driver *driver, const char *name) {
    driver_click_at(driver, driver_find(driver, name));
}

void driver_click_at(Driver *driver, Point point) {
    driver->backend->click(driver, point, MOUSE_LEFT, 1);
}

void driver_double_click(Driver *driver, Point point) {
    driver->backend->click(driver, point, MOUSE_LEFT, 2);
}

void driver_right_click(Driver *driver, Point point) {
    driver->backend->click(driver, point, MOUSE_RIGHT, 1);
}

void driver_move(Driver *driver, Point point) {
    driver->backend->move(driver, point);
}

void driver_button(Driver *driver, bool down) {
    driver->backend->button(driver, down);
}

void driver_drag(Driver *driver, Point from, Point to) {
    driver_move(driver, from);
    driver_button(driver, true);
    for (int step = 1; step <= DRAG_STEPS; step++) {
        driver_move(driver, (Point){from.x + (to.x - from.x) * step / DRAG_STEPS,
                                    from.y + (to.y - from.y) * step / DRAG_STEPS});
    }
    driver_button(driver, false);
}

void driver_wheel(Driver *driver, int notches) {
    driver->backend->wheel(driver, notches);
}

void driver_keys(Driver *driver, const char *keys) {
    g_auto(GStrv) names = g_strsplit(keys, " ", -1);
    for (char **name = names; *name; name++) {
        driver->backend->key(driver, *name);
    }
}

void driver_type(Driver *driver, const char *text) {
    driver->backend->type(driver, text);
}

void driver_fill(Driver *driver, const char *name, const char *text) {
    driver_click(driver, name);
    driver_keys(driver, *text ? "ctrl+a" : "ctrl+a BackSpace");
    driver_type(driver, text);
}

void driver_tab_to(Driver *driver, const char *name) {
    for (int i = 0; !g_str_equal(driver_focus(driver), name); i++) {
        if (i == TABS_MAX) {
            give_up(driver, "Tab never reached", name);
        }
        driver_keys(driver, "Tab");
    }
}

void driver_resize(Driver *driver, int width, int height) {
    driver->backend->resize(driver, width, height);
}

void driver_wait(Driver *driver, double seconds) {
    driver->backend->wait(driver, seconds);
}

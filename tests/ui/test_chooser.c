// Choosing files, with the built-in dialog and with a stand-in for the desktop's.
#include "support/scratch.h"
#include "support/testing.h"
#include "ui/driver.h"
#include "widgets/widgets.h"

#include <glib/gstdio.h>

typedef struct {
    Chooser *chooser;
    const char *path;
} Choice;

static void frame(Ui *ui, void *data) {
    Choice *choice = data;
    g_autofree char *path = ui_chooser(ui, &choice->chooser);
    if (path) {
        choice->path = g_intern_string(path);
    }
}

static void ask(Driver *driver, Choice *choice, ChooserMode mode) {
    scratch_write("decks/orcs.csv", "");
    scratch_write("decks/notes.txt", "");
    scratch_write("decks/old/Élves.CSV", "");
    *choice =
        (Choice){.chooser = chooser_new((ChooserOptions){.mode = mode,
                                                         .title = "Pick; $(one)",
                                                         .folder = scratch_path("decks/not/yet"),
                                                         .name = mode == CHOOSE_SAVE ? "new" : NULL,
                                                         .extensions = "csv"})};
    driver_input(driver, (Input){0});
}

TEST(a_file_is_opened_by_pointer_by_keys_or_by_its_path) {
    Choice choice = {0};
    g_autoptr(Driver) driver = driver_of_frame(frame, &choice, (DriverOptions){0});
    ask(driver, &choice, CHOOSE_OPEN);
    assert_false(driver_sees(driver, "notes.txt"));
    driver_double_click(driver, driver_find(driver, "orcs.csv"));
    assert_string_equal(choice.path, scratch_path("decks/orcs.csv"));

    ask(driver, &choice, CHOOSE_OPEN);
    driver_keys(driver, "Down Return alt+Up Down Return Down Return");
    assert_string_equal(choice.path, scratch_path("decks/old/Élves.CSV"));

    ask(driver, &choice, CHOOSE_OPEN);
    driver_type(driver, "missing.csv");
    driver_keys(driver, "Return");
    assert_true(driver_sees(driver, "There is no file “missing.csv”"));
    g_autofree char *address = g_filename_to_uri(scratch_path("decks/notes.txt"), NULL, NULL);
    driver_fill(driver, "File name", address);
    driver_click(driver, "Open");
    assert_string_equal(choice.path, scratch_path("decks/notes.txt"));

    ask(driver, &choice, CHOOSE_OPEN);
    driver_keys(driver, "Escape");
    assert_null(choice.chooser);
    assert_null(choice.path);
}

TEST(saving_adds_the_extension_and_asks_before_replacing) {
    Choice choice = {0};
    g_autoptr(Driver) driver = driver_of_frame(frame, &choice, (DriverOptions){0});
    ask(driver, &choice, CHOOSE_SAVE);
    driver_type(driver, "orcs");
    driver_keys(driver, "Return");
    assert_true(driver_sees(driver, "“orcs.csv” already exists"));
    driver_keys(driver, "Return");
    assert_null(choice.path);
    driver_keys(driver, "Return");
    driver_click(driver, "Replace");
    assert_string_equal(choice.path, scratch_path("decks/orcs.csv"));

    ask(driver, &choice, CHOOSE_SAVE);
    driver_click(driver, "New folder");
    driver_type(driver, "war");
    driver_keys(driver, "Return Return");
    assert_string_equal(choice.path, scratch_path("decks/war/new.csv"));
}

TEST(a_folder_is_the_one_shown_or_the_one_selected) {
    Choice choice = {0};
    g_autoptr(Driver) driver = driver_of_frame(frame, &choice, (DriverOptions){0});
    ask(driver, &choice, CHOOSE_FOLDER);
    driver_keys(driver, "Return");
    assert_string_equal(choice.path, scratch_path("decks"));
    ask(driver, &choice, CHOOSE_FOLDER);
    driver_click(driver, "old");
    driver_click(driver, "Choose");
    assert_string_equal(choice.path, scratch_path("decks/old"));
}

TEST(a_confined_chooser_stays_inside_its_root) {
    Choice choice = {0};
    g_autoptr(Driver) driver = driver_of_frame(frame, &choice, (DriverOptions){0});
    g_setenv("SYMBILOC_CHOOSER_ROOT", scratch_path("decks"), TRUE);
    ask(driver, &choice, CHOOSE_SAVE);
    driver_type(driver, "../decks-too");
    driver_keys(driver, "Return alt+Up");
    assert_null(choice.path);
    assert_true(driver_sees(driver, "orcs.csv"));
    chooser_free(choice.chooser);

    // Not even the first folder can be opened.
    g_setenv("SYMBILOC_CHOOSER_ROOT", scratch_path("elsewhere"), TRUE);
    ask(driver, &choice, CHOOSE_OPEN);
    driver_keys(driver, "Down Return");
    assert_true(driver_sees(driver, "You may not open"));
    chooser_free(choice.chooser);
}

static void ask_desktop(Driver *driver, Choice *choice, const char *script) {
    g_autofree char *text = g_strconcat("#!/bin/sh\n", script, "\n", NULL);
    g_remove(scratch_path("bin/zenity"));
    g_chmod(scratch_write("bin/zenity", text), 0700);
    g_autofree char *search_path = g_strdup(g_getenv("PATH"));
    g_setenv("PATH", scratch_path("bin"), TRUE);
    g_unsetenv("SYMBILOC_CHOOSER");
    ask(driver, choice, CHOOSE_SAVE);
    g_setenv("PATH", search_path, TRUE);
}

static void await_desktop(Driver *driver) {
    while (driver_sees(driver, "the window that has just opened")) {
        g_usleep(G_TIME_SPAN_MILLISECOND);
        driver_wait(driver, 0.2);
    }
}

static gboolean note_call(gpointer called) {
    *(bool *)called = true;
    return G_SOURCE_REMOVE;
}

TEST(the_desktops_dialog_is_used_and_can_fail_or_be_left) {
    skip_on_windows();
    Choice choice = {0};
    g_autoptr(Driver) driver = driver_of_frame(frame, &choice, (DriverOptions){0});
    ask_desktop(driver, &choice, "printf '%s\\n' \"$@\" > \"$0.arguments\"; echo \"${3#*=}\"");
    await_desktop(driver);
    assert_string_equal(choice.path, scratch_path("decks/new.csv"));
    g_autofree char *arguments = scratch_read(scratch_path("bin/zenity.arguments"));
    assert_contains(arguments, "--title=Pick; $(one)\n");
    assert_contains(arguments, "--file-filter=*.csv *.CSV\n--save\n");

    ask_desktop(driver, &choice, "exit 1");
    await_desktop(driver);
    assert_null(choice.chooser);
    assert_null(choice.path);

    ask_desktop(driver, &choice, "exit 255");
    await_desktop(driver);
    driver_click(driver, "Cancel");

    ask_desktop(driver, &choice, "exec /bin/sleep 60");
    // GLib's callbacks may replace the deck, so none may run within a pass.
    bool called = false;
    const guint idle = g_idle_add_full(G_PRIORITY_HIGH, note_call, &called, NULL);
    driver_click(driver, "Browse here instead");
    assert_false(called);
    g_source_remove(idle);
    driver_click(driver, "Save");
    assert_string_equal(choice.path, scratch_path("decks/new.csv"));
}

TEST(an_extension_that_the_desktops_dialog_doubles_is_dropped) {
    skip_on_windows();
    Choice choice = {0};
    g_autoptr(Driver) driver = driver_of_frame(frame, &choice, (DriverOptions){0});
    const char *const doubling = "echo \"${3#*=}.csv.csv\"";
    ask_desktop(driver, &choice, doubling);
    await_desktop(driver);
    assert_string_equal(choice.path, scratch_path("decks/new.csv"));

    // The dialog has not asked about the shorter name.
    scratch_write("decks/new.csv", "");
    ask_desktop(driver, &choice, doubling);
    await_desktop(driver);
    driver_click(driver, "Replace");
    assert_string_equal(choice.path, scratch_path("decks/new.csv"));

    scratch_write("decks/new.csv.csv", "");
    ask_desktop(driver, &choice, doubling);
    await_desktop(driver);
    assert_string_equal(choice.path, scratch_path("decks/new.csv.csv"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_file_is_opened_by_pointer_by_keys_or_by_its_path),
        cmocka_unit_test(saving_adds_the_extension_and_asks_before_replacing),
        cmocka_unit_test(a_folder_is_the_one_shown_or_the_one_selected),
        cmocka_unit_test(a_confined_chooser_stays_inside_its_root),
        cmocka_unit_test(the_desktops_dialog_is_used_and_can_fail_or_be_left),
        cmocka_unit_test(an_extension_that_the_desktops_dialog_doubles_is_dropped),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

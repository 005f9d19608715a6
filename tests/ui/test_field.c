// Text fields: editing, the clipboard, undo, input methods and other scripts.
#include "support/testing.h"
#include "ui/driver.h"
#include "widgets/widgets.h"

typedef struct {
    char name[256];    // takes every change
    char notes[256];   // likewise, on several lines
    char settled[256]; // takes only what is committed
    int shortcuts, saves, undos;
} Form;

static void frame(Ui *ui, void *data) {
    Form *form = data;
    // Before the fields, so that it has the first chance at each key.
    form->shortcuts += ui_key(ui, 'a') + ui_key(ui, SDLK_DELETE) + ui_key(ui, KEY_CTRL | 'c');
    form->saves += ui_key(ui, KEY_CTRL | 's');
    form->undos += ui_key(ui, KEY_CTRL | 'z');
    FieldEdit edit =
        ui_text_field(ui, (Rect){20, 20, 300, 32}, "Name", form->name, (Field){.max_length = 40});
    if (edit.changed) {
        g_strlcpy(form->name, edit.text, sizeof form->name);
    }
    edit = ui_text_field(ui, (Rect){20, 60, 300, 90}, "Notes", form->notes,
                         (Field){.multiline = true});
    if (edit.changed) {
        g_strlcpy(form->notes, edit.text, sizeof form->notes);
    }
    edit = ui_text_field(ui, (Rect){20, 160, 300, 32}, "Settled", form->settled, (Field){0});
    if (edit.committed) {
        g_strlcpy(form->settled, edit.text, sizeof form->settled);
    }
}

static Driver *show(Form *form, const char *name) {
    *form = (Form){0};
    g_strlcpy(form->name, name, sizeof form->name);
    Driver *driver = driver_of_frame(frame, form, (DriverOptions){0});
    driver_keys(driver, "Tab");
    return driver;
}

TEST(typing_fires_no_plain_shortcut) {
    Form form;
    g_autoptr(Driver) driver = show(&form, "old");
    driver_type(driver, "a <b>R&D</b>");
    driver_keys(driver, "Delete ctrl+c ctrl+s");
    assert_string_equal(form.name, "a <b>R&D</b>");
    assert_int_equal(form.shortcuts, 0);
    assert_int_equal(form.saves, 1);
    driver_keys(driver, "Escape a");
    assert_int_equal(form.shortcuts, 1);
}

TEST(words_are_selected_cut_and_pasted) {
    Form form;
    g_autoptr(Driver) driver = show(&form, "Light Cavalry Scouts");
    driver_keys(driver, "End ctrl+Left ctrl+shift+Left ctrl+x Home ctrl+v");
    assert_string_equal(form.name, "Cavalry Light Scouts");
    driver_keys(driver, "End ctrl+BackSpace Home ctrl+Delete");
    assert_string_equal(form.name, " Light ");
}

TEST(a_mac_goes_by_lines_with_command_and_by_words_with_option) {
    Form form;
    g_setenv("SYMBILOC_KEYS", "mac", TRUE);
    g_autoptr(Driver) driver = show(&form, "Light Cavalry Scouts");
    driver_keys(driver, "End alt+Left ctrl+shift+Left ctrl+x ctrl+Right ctrl+v");
    assert_string_equal(form.name, "ScoutsLight Cavalry ");
    driver_keys(driver, "alt+BackSpace");
    assert_string_equal(form.name, "ScoutsLight ");
    driver_keys(driver, "ctrl+z End Left ctrl+BackSpace");
    assert_string_equal(form.name, " ");
    g_unsetenv("SYMBILOC_KEYS");
}

TEST(the_pointer_places_the_caret_and_selects) {
    Form form;
    g_autoptr(Driver) driver = show(&form, "Light Cavalry");
    driver_double_click(driver, (Point){40, 36});
    driver_type(driver, "Heavy");
    driver_click_at(driver, (Point){300, 36});
    driver_type(driver, "!");
    assert_string_equal(form.name, "Heavy Cavalry!");
    driver_drag(driver, (Point){300, 36}, (Point){0, 36});
    driver_keys(driver, "BackSpace");
    assert_string_equal(form.name, "");
}

TEST(undo_goes_by_words_and_then_passes_to_the_screen) {
    Form form;
    g_autoptr(Driver) driver = show(&form, "");
    driver_type(driver, "one two");
    driver_keys(driver, "ctrl+z");
    assert_string_equal(form.name, "one ");
    driver_keys(driver, "ctrl+z");
    assert_int_equal(form.undos, 0);
    driver_keys(driver, "ctrl+z ctrl+y ctrl+shift+z");
    assert_int_equal(form.undos, 1);
    assert_string_equal(form.name, "one two");
}

TEST(other_scripts_are_edited_by_whole_characters) {
    Form form;
    g_autoptr(Driver) driver = show(&form, "");
    driver_type(driver, "Орк侍e\u0301");
    driver_keys(driver, "BackSpace Left BackSpace");
    assert_string_equal(form.name, "Ор侍");
    // In Arabic, Right goes towards the start.
    driver_fill(driver, "Name", "فارس");
    driver_keys(driver, "Right BackSpace");
    assert_string_equal(form.name, "فاس");
}

TEST(a_composition_shows_but_is_not_yet_text) {
    Form form;
    g_autoptr(Driver) driver = show(&form, "");
    driver_input(driver, (Input){.kind = INPUT_PREEDIT, .text = "さむらい"});
    driver_keys(driver, "Left BackSpace");
    assert_true(driver_sees(driver, "さむらい"));
    assert_string_equal(form.name, "");
    driver_input(driver, (Input){.kind = INPUT_TEXT, .text = "侍"});
    assert_string_equal(form.name, "侍");
    assert_false(driver_sees(driver, "さむらい"));
}

TEST(pasted_text_is_cleaned_and_limited) {
    Form form;
    g_autoptr(Driver) driver = show(&form, "");
    ui_clipboard_set("two\r\nlines\tand \xff\r\n");
    driver_keys(driver, "ctrl+v");
    assert_string_equal(form.name, "two lines and \uFFFD");
    driver_keys(driver, "ctrl+v ctrl+v ctrl+v");
    assert_int_equal(g_utf8_strlen(form.name, -1), 40);
}

TEST(several_lines_are_walked_and_left_by_the_arrows) {
    Form form;
    g_autoptr(Driver) driver = show(&form, "");
    driver_keys(driver, "Down a Return b Up Home c ctrl+End d Down");
    assert_string_equal(form.notes, "ca\nbd");
    assert_string_equal(driver_focus(driver), "Settled");
}

TEST(leaving_a_field_commits_it_whichever_way_the_focus_goes) {
    Form form;
    g_autoptr(Driver) driver = show(&form, "");
    driver_fill(driver, "Settled", "first");
    assert_string_equal(form.settled, "");
    driver_keys(driver, "shift+Tab");
    assert_string_equal(form.settled, "first");
    driver_fill(driver, "Settled", "second");
    driver_click(driver, "Name");
    assert_string_equal(form.settled, "second");
    driver_fill(driver, "Settled", "third");
    driver_keys(driver, "Escape");
    assert_string_equal(form.settled, "third");
}

TEST(a_focused_field_follows_a_change_from_elsewhere_and_then_sleeps) {
    Form form;
    g_autoptr(Driver) driver = show(&form, "");
    driver_type(driver, "mine");
    g_strlcpy(form.name, "theirs", sizeof form.name);
    driver_type(driver, "!");
    assert_string_equal(form.name, "theirs!");
    driver_wait(driver, 10);
    assert_true(driver_is_idle(driver));
}

static void search_frame(Ui *ui, void *text) {
    if (ui_key(ui, 'f')) {
        ui_focus_next(ui);
    }
    ui_string_field(ui, (Rect){20, 20, 300, 32}, "Search", text, (Field){0});
}

// An input method keeps the keys to itself, and may send no composition before its text.
TEST(an_input_method_reaches_a_field_that_a_letter_opened) {
    g_autoptr(GString) text = g_string_new("");
    g_autoptr(Driver) driver = driver_of_frame(search_frame, text, (DriverOptions){0});
    driver_keys(driver, "f");
    driver_input(driver, (Input){.kind = INPUT_TEXT, .text = "侍"});
    assert_string_equal(text->str, "侍");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(typing_fires_no_plain_shortcut),
        cmocka_unit_test(words_are_selected_cut_and_pasted),
        cmocka_unit_test(a_mac_goes_by_lines_with_command_and_by_words_with_option),
        cmocka_unit_test(the_pointer_places_the_caret_and_selects),
        cmocka_unit_test(undo_goes_by_words_and_then_passes_to_the_screen),
        cmocka_unit_test(other_scripts_are_edited_by_whole_characters),
        cmocka_unit_test(a_composition_shows_but_is_not_yet_text),
        cmocka_unit_test(pasted_text_is_cleaned_and_limited),
        cmocka_unit_test(several_lines_are_walked_and_left_by_the_arrows),
        cmocka_unit_test(leaving_a_field_commits_it_whichever_way_the_focus_goes),
        cmocka_unit_test(a_focused_field_follows_a_change_from_elsewhere_and_then_sleeps),
        cmocka_unit_test(an_input_method_reaches_a_field_that_a_letter_opened),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

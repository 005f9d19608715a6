// Buttons, choices, numbers, focus, dialogs and tooltips, on a page that has one of each.
#include "support/testing.h"
#include "ui/driver.h"
#include "widgets/widgets.h"

typedef struct {
    int goes, stops, nevers, shortcuts;
    bool ticked;
    int size, fruit, number;
    double level;
    bool asking;
    Answer answer;
} Page;

static void choices(Ui *ui, Rect area, Page *page) {
    static const char *const SIZES[] = {"Small", "Medium", "Large"};
    static const char *const FRUITS[] = {"Apple", "Banana", "Blueberry", "Cherry"};
    ui_checkbox(ui, rect_row(area, 0, 5, GAP), "Tick", &page->ticked);
    ui_segmented(ui, rect_row(area, 1, 5, GAP), "Size", SIZES, 3, &page->size);
    ui_dropdown(ui, rect_row(area, 2, 5, GAP), "Fruit", FRUITS, 4, &page->fruit);
    ui_stepper(ui, rect_row(area, 3, 5, GAP), "Number", &page->number, 72, 1200);
    ui_slider(ui, rect_row(area, 4, 5, GAP), "Level", &page->level, (SliderRange){0, 10, 0.5});
}

static void frame(Ui *ui, void *data) {
    Page *page = data;
    Rect area = {20, 20, 400, 240};
    Rect row = rect_cut_top(&area, CONTROL_HEIGHT, GAP);
    page->goes += ui_button_left(ui, &row, "Go", (Button){.key = SDLK_SPACE});
    page->nevers += ui_button_left(ui, &row, "Never", (Button){.key = 'n', .disabled = true});
    ui_tooltip(ui, "Not yet");
    page->stops += ui_button_left(ui, &row, "Stop", (Button){0});
    page->asking |= ui_button_left(ui, &row, "Ask", (Button){0});
    ui_tooltip(ui, "Asks a question");
    choices(ui, area, page);
    page->shortcuts += ui_key(ui, 's') + ui_key(ui, '3');
    if (page->asking) {
        page->answer = ui_confirm(
            ui, (Question){
                    .title = "Sure?", .message = "<b>R&D</b>", .accept = "Burn", .danger = true});
        page->asking = page->answer == ANSWER_PENDING;
    }
}

static Driver *show(Page *page) {
    *page = (Page){.number = 100};
    return driver_of_frame(frame, page, (DriverOptions){0});
}

TEST(a_button_acts_once_for_a_click_or_its_key) {
    Page page;
    g_autoptr(Driver) driver = show(&page);
    driver_click(driver, "Go");
    driver_keys(driver, "space");
    driver_input(driver, (Input){.kind = INPUT_KEY, .key = SDLK_SPACE, .repeat = true});
    assert_int_equal(page.goes, 2);
    driver_drag(driver, driver_find(driver, "Go"), driver_find(driver, "Stop"));
    assert_int_equal(page.goes + page.stops, 2);
}

TEST(a_disabled_button_only_explains_itself) {
    Page page;
    g_autoptr(Driver) driver = show(&page);
    const Point never = {driver_find(driver, "Stop").x - 60, 36};
    driver_move(driver, never);
    driver_expect(driver, "Not yet");
    driver_click_at(driver, never);
    driver_keys(driver, "n Tab Tab");
    assert_int_equal(page.nevers, 0);
    assert_string_equal(driver_focus(driver), "Stop");
}

TEST(space_goes_to_the_focus_only_while_its_ring_shows) {
    Page page;
    g_autoptr(Driver) driver = show(&page);
    driver_click(driver, "Stop");
    driver_keys(driver, "space");
    assert_int_equal(page.stops, 1);
    assert_int_equal(page.goes, 1);
    driver_keys(driver, "Tab shift+Tab space");
    assert_int_equal(page.stops, 2);
    assert_int_equal(page.goes, 1);
}

TEST(arrows_move_the_focus_unless_a_control_uses_them) {
    Page page;
    g_autoptr(Driver) driver = show(&page);
    driver_keys(driver, "Tab Right");
    assert_string_equal(driver_focus(driver), "Stop");
    driver_keys(driver, "Left Down space Down Right Right Right");
    assert_true(page.ticked);
    assert_string_equal(driver_focus(driver), "Size");
    assert_int_equal(page.size, 2);
    driver_click(driver, "Medium");
    assert_int_equal(page.size, 1);
}

TEST(a_dropdown_is_worked_by_pointer_keys_or_spelling) {
    Page page;
    g_autoptr(Driver) driver = show(&page);
    driver_click(driver, "Fruit");
    driver_click(driver, "Cherry");
    assert_int_equal(page.fruit, 3);
    driver_keys(driver, "Return Up Up Return");
    assert_int_equal(page.fruit, 1);
    driver_keys(driver, "Return b l Return");
    assert_int_equal(page.fruit, 2);
    driver_keys(driver, "Return Down s Escape");
    assert_int_equal(page.fruit, 2);
    assert_string_equal(driver_focus(driver), "Fruit");

    const Point go = driver_find(driver, "Go");
    driver_click(driver, "Fruit");
    driver_click_at(driver, go);
    assert_false(driver_sees(driver, "Cherry"));
    assert_int_equal(page.goes + page.shortcuts, 0);
}

TEST(a_stepper_steps_repeats_and_takes_typed_numbers) {
    Page page;
    g_autoptr(Driver) driver = show(&page);
    driver_click(driver, "Number +");
    assert_int_equal(page.number, 101);
    driver_button(driver, true);
    driver_wait(driver, 1);
    driver_button(driver, false);
    assert_true(page.number > 105);
    driver_tab_to(driver, "Number");
    driver_type(driver, "300");
    driver_keys(driver, "Left");
    assert_int_equal(page.number, 299);
    driver_wait(driver, 2);
    driver_type(driver, "999999999999999999999999");
    assert_int_equal(page.number, 1200);
    assert_int_equal(page.shortcuts, 0);
}

TEST(a_slider_keeps_to_its_steps_and_range) {
    Page page;
    g_autoptr(Driver) driver = show(&page);
    const Point middle = driver_find(driver, "Level");
    driver_click_at(driver, (Point){middle.x + 3, middle.y});
    driver_keys(driver, "Right");
    assert_near(page.level, 5.5, 0);
    driver_drag(driver, middle, (Point){1200, 700});
    assert_near(page.level, 10, 0);
}

TEST(a_dialog_holds_all_input_and_gives_the_focus_back) {
    Page page;
    g_autoptr(Driver) driver = show(&page);
    const Point go = driver_find(driver, "Go");
    driver_tab_to(driver, "Ask");
    driver_keys(driver, "Return s");
    driver_click_at(driver, go);
    assert_true(driver_sees(driver, "<b>R&D</b>"));
    assert_int_equal(page.goes + page.shortcuts, 0);
    driver_keys(driver, "Return");
    assert_int_equal(page.answer, ANSWER_CANCEL);
    assert_string_equal(driver_focus(driver), "Ask");
    driver_keys(driver, "Return Tab Return");
    assert_int_equal(page.answer, ANSWER_ACCEPT);
    driver_keys(driver, "Return Escape");
    assert_int_equal(page.answer, ANSWER_CANCEL);
}

TEST(a_tooltip_shows_on_focus_and_the_window_then_sleeps) {
    Page page;
    g_autoptr(Driver) driver = show(&page);
    assert_true(driver_is_idle(driver));
    driver_tab_to(driver, "Ask");
    assert_false(driver_sees(driver, "Asks a question"));
    driver_wait(driver, 1);
    assert_true(driver_sees(driver, "Asks a question"));
    assert_true(driver_is_idle(driver));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_button_acts_once_for_a_click_or_its_key),
        cmocka_unit_test(a_disabled_button_only_explains_itself),
        cmocka_unit_test(space_goes_to_the_focus_only_while_its_ring_shows),
        cmocka_unit_test(arrows_move_the_focus_unless_a_control_uses_them),
        cmocka_unit_test(a_dropdown_is_worked_by_pointer_keys_or_spelling),
        cmocka_unit_test(a_stepper_steps_repeats_and_takes_typed_numbers),
        cmocka_unit_test(a_slider_keeps_to_its_steps_and_range),
        cmocka_unit_test(a_dialog_holds_all_input_and_gives_the_focus_back),
        cmocka_unit_test(a_tooltip_shows_on_focus_and_the_window_then_sleeps),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

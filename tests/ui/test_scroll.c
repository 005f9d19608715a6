// A long scrolling list whose rows can be dragged to a bin.
#include "support/testing.h"
#include "ui/driver.h"
#include "widgets/widgets.h"

enum { ROWS = 10000, PITCH = 30 };
static const Rect VIEW = {20, 20, 300, 300};
static const Rect BIN = {400, 20, 100, 100};

typedef struct {
    Scroll scroll;
    int laid_out; // rows, in the last pass
    int binned;
    int drags_ended;
} List;

static void paint_carried(Ui *ui, Rect rect, const void *data) {
    ui_text(ui, rect, ui_format(ui, "Carrying %d", *(const int *)data), (TextStyle){0});
}

static void frame(Ui *ui, void *data) {
    List *list = data;
    const Rect rows = ui_scroll_begin(ui, &list->scroll, VIEW);
    const RowRange range = ui_visible_rows(ui, rows.y, PITCH, ROWS);
    list->laid_out = range.end - range.first;
    for (int i = range.first; i < range.end; i++) {
        const Rect rect = rect_cell(rows, i, 1, PITCH, 0);
        const Interaction row =
            ui_list_row(ui, rect, (Control){.name = ui_format(ui, "Row %d", i)}, false);
        if (row.drag_started) {
            ui_drag_begin(ui, (DragPayload){"row", &i, sizeof i, rect, paint_carried});
        }
        list->drags_ended += row.drag_ended;
    }
    ui_scroll_end(ui, &list->scroll, rows.y + ROWS * PITCH);
    ui_button(ui, (Rect){20, 330, 300, 32}, "Below", (Button){0});
    const int *dropped = ui_dropped(ui, BIN, "row");
    list->binned = dropped ? *dropped : list->binned;
}

TEST(wheel_keys_and_bar_reach_both_ends_cheaply) {
    List list = {0};
    g_autoptr(Driver) driver = driver_of_frame(frame, &list, (DriverOptions){0});
    driver_move(driver, rect_centre(VIEW));
    driver_input(driver, (Input){.kind = INPUT_WHEEL, .wheel = -0.25});
    assert_near(list.scroll.offset, 14, 0);
    driver_wheel(driver, 5);
    assert_near(list.scroll.offset, 0, 0);
    driver_keys(driver, "End");
    assert_non_null(driver_control(driver, "Row 9999"));
    assert_in_range(list.laid_out, 10, 13);
    driver_drag(driver, (Point){316, 310}, (Point){316, 0});
    assert_non_null(driver_control(driver, "Row 0"));
}

TEST(the_list_follows_the_focus) {
    List list = {0};
    g_autoptr(Driver) driver = driver_of_frame(frame, &list, (DriverOptions){0});
    for (int i = 0; i <= 30; i++) {
        driver_keys(driver, i % 2 ? "Tab" : "Down");
    }
    assert_string_equal(driver_focus(driver), "Row 30");
    assert_near(driver_control(driver, "Row 30")->rect.h, PITCH, 0);
}

TEST(a_drag_carries_its_payload_and_escape_cancels_it) {
    List list = {0};
    g_autoptr(Driver) driver = driver_of_frame(frame, &list, (DriverOptions){0});
    driver_drag(driver, driver_find(driver, "Row 3"), rect_centre(BIN));
    assert_int_equal(list.binned, 3);

    driver_move(driver, driver_find(driver, "Row 5"));
    driver_button(driver, true);
    driver_move(driver, rect_centre(BIN));
    assert_true(driver_sees(driver, "Carrying 5"));
    driver_keys(driver, "Escape");
    assert_false(driver_sees(driver, "Carrying"));
    driver_button(driver, false);
    assert_int_equal(list.binned, 3);
    assert_int_equal(list.drags_ended, 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(wheel_keys_and_bar_reach_both_ends_cheaply),
        cmocka_unit_test(the_list_follows_the_focus),
        cmocka_unit_test(a_drag_carries_its_payload_and_escape_cancels_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

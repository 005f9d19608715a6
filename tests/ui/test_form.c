// Rows, columns, button rows and forms.
#include "support/testing.h"
#include "ui/driver.h"
#include "widgets/widgets.h"

TEST(a_row_shares_what_its_fixed_parts_leave) {
    Rect fixed, left_out, one, two;
    ROW(((Rect){10, 20, 430, 50}), 10, {&fixed, 100}, {&left_out, 0}, {&one, FILL}, {NULL, 30},
        {&two, SHARE(2)});
    assert_near(left_out.w, 0, 0);
    assert_near(one.x, rect_right(fixed) + 10, 1e-9);
    assert_near(one.w, 90, 1e-9);
    assert_near(two.w, 180, 1e-9);
    assert_near(rect_right(two), 440, 1e-9);
    assert_near(two.h, 50, 0);
}

TEST(a_column_that_is_too_short_cuts_its_last_parts) {
    Rect first, middle, last;
    COLUMN(((Rect){0, 0, 50, 100}), 0, {&first, 80}, {&middle, FILL}, {&last, 80});
    assert_near(first.h, 80, 0);
    assert_near(middle.h, 0, 0);
    assert_near(rect_bottom(last), 100, 0);
}

typedef enum { PAPER_SMALL, PAPER_LARGE } PaperSize;

typedef struct {
    PaperSize paper;
    bool marks;
    int copies;
    double margin; // in halves of the unit shown
    const char *changed;
    int button;
} Order;

static void order_form(Ui *ui, void *data) {
    static const char *const PAPERS[] = {"Small", "Large"};
    Order *order = data;
    Rect area = {20, 20, 400, 400};
    const FormItem *changed = FORM(
        ui, &area, FORM_BESIDE(90), {"Paper", SEGMENTS(&order->paper, PAPERS, 2)},
        {"Marks", CHECKBOX(&order->marks), .help = "Lines to cut along"},
        {"Copies", STEPPER(&order->copies, -9, 99), .beside = true},
        {"Margin", AMOUNT(&order->margin, 0, 20, "mm"), .unit_size = 2, .hidden = !order->marks});
    order->changed = changed ? changed->label : order->changed;
    area.h = BUTTON_HEIGHT;
    const int pressed =
        BUTTONS(ui, &area, BUTTONS_EQUAL, {"Send", {.key = 's'}}, {NULL, {0}}, {"Keep", {0}});
    order->button = pressed >= 0 ? pressed : order->button;
}

TEST(a_form_edits_its_values_and_says_which_changed) {
    Order order = {0};
    g_autoptr(Driver) driver = driver_of_frame(order_form, &order, (DriverOptions){0});
    driver_click(driver, "Large");
    assert_int_equal(order.paper, PAPER_LARGE);
    assert_string_equal(order.changed, "Paper");
    assert_near(driver_find(driver, "Marks").y, driver_find(driver, "Copies").y, 1);
    driver_tab_to(driver, "Copies");
    driver_keys(driver, "minus 4 plus");
    assert_int_equal(order.copies, -3);

    assert_null(driver_control(driver, "Margin"));
    driver_move(driver, driver_find(driver, "Marks"));
    driver_expect(driver, "Lines to cut along");
    driver_click(driver, "Marks");
    driver_fill(driver, "Margin", "3.5");
    assert_near(order.margin, 7, 0);
    driver_keys(driver, "x Return");
    driver_expect(driver, "Margin must be a number from 0 to 20.");
    assert_near(order.margin, 7, 0);

    driver_click(driver, "Keep");
    assert_int_equal(order.button, 2);
    assert_near(driver_control(driver, "Keep")->rect.w, (400 - GAP) / 2.0, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_row_shares_what_its_fixed_parts_leave),
        cmocka_unit_test(a_column_that_is_too_short_cuts_its_last_parts),
        cmocka_unit_test(a_form_edits_its_values_and_says_which_changed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

// The released form of printer.ini is read whole, and written back the same.
#include "state/print/printer_file.h"
#include "support/scratch.h"
#include "support/testing.h"

#include <glib/gstdio.h>
#include <math.h>

TEST(the_released_file_keeps_every_value) {
    g_autofree char *sample = scratch_read(TEST_DATA "/printer.ini");
    const char *path = scratch_write("symbiloc/printer.ini", sample);
    g_setenv("XDG_CONFIG_HOME", scratch_path(""), TRUE);
    PrintOptions options = {0};
    printer_file_read(&options);
    assert_int_equal(options.paper, PAPER_LETTER);
    assert_int_equal(options.layout, SHEET_DUPLEX_SHORT);
    assert_true(fabs(options.offset_x + 1.5 * POINTS_PER_MM) < 1e-9);

    assert_int_equal(g_remove(path), 0);
    printer_file_write(&options);
    g_autofree char *written = scratch_read(path);
    assert_string_equal(written, sample);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(the_released_file_keeps_every_value)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}

// The App's services: screens, decks, seeds and background jobs.
#include "base/job.h"
#include "support/scratch.h"
#include "support/testing.h"
#include "ui/driver.h"

TEST(every_screen_is_reached_by_its_key_and_then_sleeps) {
    g_autoptr(Driver) driver = driver_headless((DriverOptions){0});
    for (int screen = SCREEN_COUNT - 1; screen >= 0; screen--) {
        g_autofree char *key = g_strdup_printf("ctrl+%d", screen + 1);
        driver_keys(driver, key);
        assert_int_equal(app_current_screen(driver_app(driver)), screen);
        const gint64 deadline = g_get_monotonic_time() + G_TIME_SPAN_MINUTE;
        while (!driver_is_idle(driver)) {
            assert_true(g_get_monotonic_time() < deadline);
            g_usleep(20 * G_TIME_SPAN_MILLISECOND);
            driver_wait(driver, 0.1);
        }
    }
}

TEST(the_last_deck_is_remembered_while_it_loads) {
    const char *path = scratch_write("orcs.csv", "name,attack\nGrunts,melee\nWolves,melee\n");
    driver_free(driver_headless((DriverOptions){.path = path}));
    Driver *driver = driver_headless((DriverOptions){.keep_home = true});
    assert_string_equal(app_deck(driver_app(driver))->path, path);
    driver_free(driver);

    scratch_write("orcs.csv", "name,attack\nGrunts,tickle\n");
    driver = driver_headless((DriverOptions){.keep_home = true});
    assert_true(driver_sees(driver, "orcs.csv has errors"));
    assert_string_equal(app_deck(driver_app(driver))->title, "Fantasy");
    driver_free(driver);
}

TEST(a_dropped_file_goes_to_the_screen_that_can_use_it) {
    g_autoptr(Driver) driver = driver_headless((DriverOptions){0});
    App *app = driver_app(driver);
    driver_keys(driver, "F1");
    const char *deck = scratch_write("elves.csv", "name,attack\nScouts,ranged\n");
    driver_drop(driver, scratch_write("elves.ini", "[deck]\ntitle = Elves\n"), (Point){0});
    assert_int_equal(app_current_screen(app), SCREEN_CARDS);
    assert_string_equal(app_deck(app)->path, deck);
    assert_false(ui_has_modal(app_ui(app)));
}

TEST(t_shows_the_results_table_over_a_battle) {
    g_autoptr(Driver) driver = driver_headless((DriverOptions){0});
    const char *title = tables_screen.overlay_title;
    driver_keys(driver, "t");
    assert_true(driver_sees(driver, title));
    assert_int_equal(app_current_screen(driver_app(driver)), SCREEN_BATTLE);
    driver_keys(driver, "Escape");
    assert_false(driver_sees(driver, title));
}

static guint64 third_seed(guint64 first) {
    g_autoptr(Driver) driver = driver_headless((DriverOptions){.seed = first});
    const guint64 earlier = app_fresh_seed(driver_app(driver));
    assert_true(app_fresh_seed(driver_app(driver)) != earlier);
    return app_fresh_seed(driver_app(driver));
}

TEST(seeds_follow_from_the_first) {
    assert_true(third_seed(7) == third_seed(7));
    assert_true(third_seed(7) != third_seed(8));
}

static void spin_until_cancelled(JobRun *run, void *task G_GNUC_UNUSED) {
    while (job_report(run, 0.5)) {
        g_usleep(100);
    }
}

static void double_it(JobRun *run G_GNUC_UNUSED, void *task) {
    *(int *)task *= 2;
}

TEST(only_the_latest_task_gives_a_result) {
    g_autoptr(Driver) driver = driver_headless((DriverOptions){0});
    Job *job = job_new(app_changes(driver_app(driver)));
    job_start(job, spin_until_cancelled, g_new0(int, 1), g_free);
    while (job_progress(job) < 0.5) {
        g_usleep(100);
    }
    for (int number = 1; number <= 50; number++) {
        job_start(job, double_it, g_memdup2(&number, sizeof number), g_free);
    }
    g_autofree int *result = NULL;
    while (!result) {
        assert_true(job_is_running(job));
        result = job_take(job);
    }
    assert_int_equal(*result, 100);
    assert_false(job_is_running(job));
    assert_false(driver_is_idle(driver));

    job_start(job, spin_until_cancelled, g_new0(int, 1), g_free);
    job_free(job);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_screen_is_reached_by_its_key_and_then_sleeps),
        cmocka_unit_test(the_last_deck_is_remembered_while_it_loads),
        cmocka_unit_test(a_dropped_file_goes_to_the_screen_that_can_use_it),
        cmocka_unit_test(t_shows_the_results_table_over_a_battle),
        cmocka_unit_test(seeds_follow_from_the_first),
        cmocka_unit_test(only_the_latest_task_gives_a_result),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

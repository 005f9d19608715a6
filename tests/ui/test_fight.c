// The fight page: what it says and when, skipping, reduced motion and the dice as cubes.
#include "screens/pieces/die_cube.h"
#include "support/program.h"
#include "support/scratch.h"
#include "support/testing.h"
#include "ui/driver.h"

static const char DECK[] = TEST_DATA "/deck.csv";

// In its first round A's Melee hit is healed, its Red hit kills and its Blue die cannot work. B
// hits twice.
static Driver *replaying(void) {
    const char *path = scratch_path("fight.symbiloc");
    cJSON_Delete(RUN_JSON("battle", "Warriors|Shamans|Light Cavalry",
                          "Shamans|Knights|Clerics|Warlocks", "--deck", DECK, "--seed", "2",
                          "--save", path));
    return driver_headless((DriverOptions){.path = path});
}

static Driver *ready(void) {
    Driver *driver = replaying();
    driver_expect(driver, "Roll");
    return driver;
}

TEST(a_match_up_says_where_its_dice_come_from) {
    g_autoptr(Driver) driver = ready();
    assert_true(driver_sees(driver, "Blue: 0 of 6 work"));
    assert_true(driver_sees(driver, "Thanks to Heal, on Clerics"));
    assert_true(driver_sees(driver, "Thanks to Flank and Affliction"));
    assert_true(driver_sees(driver, "extra hits are wasted"));
    assert_true(driver_comes_to_rest(driver));
}

TEST(the_words_wait_for_the_dice_and_the_hits) {
    g_autoptr(Driver) driver = ready();
    driver_keys(driver, "space");
    driver_expect(driver, "Not thrown");
    assert_false(driver_sees(driver, "Hit"));
    driver_expect(driver, "No Maneuver to stop it");
    assert_false(driver_sees(driver, "Heals one hit") || driver_sees(driver, "healed"));
    driver_expect(driver, "Heals one hit");
    assert_true(driver_sees(driver, "Hit, but healed"));
    assert_false(driver_sees(driver, "Killed"));
    driver_expect(driver, "Extra hit, wasted");
    assert_true(driver_sees(driver, "Killed"));
    driver_expect(driver, "a side loses only one card a round");
    assert_true(driver_comes_to_rest(driver));
}

TEST(any_key_or_a_click_on_the_table_skips_but_never_rolls) {
    g_autoptr(Driver) driver = replaying();
    assert_true(driver_sees(driver, "Skip"));
    driver_keys(driver, "x x x");
    assert_true(driver_sees(driver, "Roll"));
    driver_keys(driver, "space Tab m plus");
    assert_true(driver_sees(driver, "Skip"));
    driver_click(driver, "Table");
    assert_true(driver_sees(driver, "Next round"));
}

TEST(reduced_motion_shows_it_all_in_still_pictures) {
    g_autoptr(Driver) driver = replaying();
    app_settings(driver_app(driver))->reduced_motion = true;
    driver_expect(driver, "leads with Shamans");
    g_autoptr(GBytes) first = driver_pixels(driver);
    driver_wait(driver, 1);
    g_autoptr(GBytes) later = driver_pixels(driver);
    assert_true(g_bytes_equal(first, later));
    driver_expect(driver, "Roll");
    driver_keys(driver, "space");
    assert_true(driver_sees(driver, "Extra hit, wasted"));
    assert_true(driver_sees(driver, "Killed"));
    driver_keys(driver, "a");
    driver_expect(driver, "Round 2");
    driver_expect(driver, "No cards left");
    assert_false(driver_sees(driver, "Chance of winning"));
    driver_expect(driver, "Chance of winning");
}

TEST(m_mutes_and_the_next_start_remembers) {
    Driver *first = ready();
    driver_keys(first, "m");
    assert_non_null(driver_control(first, "Turn the sound on"));
    driver_free(first);
    g_autoptr(Driver) driver = driver_headless((DriverOptions){.keep_home = true});
    assert_true(app_settings(driver_app(driver))->muted);
}

TEST(a_cube_turned_to_a_face_shows_that_face_upright) {
    for (int face = 0; face < FACE_COUNT; face++) {
        const Rotation seen = rotation_then(rotation_to_cube_face(face), die_cube_showing(face));
        assert_true(rotation_apply(seen, VECTOR_Z).z > 0.9999);
        assert_true(rotation_apply(seen, VECTOR_Y).y > 0.9999);
        const Vector normal = rotation_apply(rotation_to_cube_face(face), VECTOR_Z);
        for (int other = 0; other < face; other++) {
            const Vector its = rotation_apply(rotation_to_cube_face(other), VECTOR_Z);
            assert_true(vector_dot(normal, its) < 1e-9);
        }
    }
}

TEST(m_mutes_while_a_stack_is_built_too) {
    g_autoptr(Driver) driver = driver_headless((DriverOptions){0});
    driver_keys(driver, "space");
    driver_expect(driver, "Commit stack");
    driver_keys(driver, "m");
    driver_expect(driver, "The sound is off.");
    assert_true(app_settings(driver_app(driver))->muted);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_match_up_says_where_its_dice_come_from),
        cmocka_unit_test(the_words_wait_for_the_dice_and_the_hits),
        cmocka_unit_test(any_key_or_a_click_on_the_table_skips_but_never_rolls),
        cmocka_unit_test(reduced_motion_shows_it_all_in_still_pictures),
        cmocka_unit_test(m_mutes_and_the_next_start_remembers),
        cmocka_unit_test(a_cube_turned_to_a_face_shows_that_face_upright),
        cmocka_unit_test(m_mutes_while_a_stack_is_built_too),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

// Comparing settings, and the list of recent decks.
#include "model/settings.h"
#include "support/testing.h"

#include <glib.h>

TEST(recent_decks_are_few_and_have_no_repeats) {
    Settings settings = {0};
    for (int i = 0; i < 20; i++) {
        g_autofree char *path = g_strdup_printf("/%d.csv", i);
        settings_add_recent_deck(&settings, path);
    }
    settings_add_recent_deck(&settings, "/decks/../17.csv");
    g_autofree char *all = g_strjoinv("", settings.recent_decks);
    assert_string_equal(g_strdelimit(all, G_DIR_SEPARATOR_S, '/'),
                        "/17.csv/19.csv/18.csv/16.csv/15.csv/14.csv/13.csv/12.csv");
    settings_clear(&settings);
}

TEST(a_change_to_any_setting_is_noticed) {
    const Settings start = settings_default();
    Settings changed[10];
    for (size_t i = 0; i < G_N_ELEMENTS(changed); i++) {
        changed[i] = settings_copy(&start);
        assert_true(settings_equal(&changed[i], &start));
    }
    changed[0].scale = 2;
    changed[1].animation_speed = 2;
    changed[2].reduced_motion = true;
    changed[3].show_odds = false;
    changed[4].show_hint = false;
    changed[5].full_screen = true;
    changed[6].players[SIDE_A].kind = PLAYER_HARD;
    changed[7].players[SIDE_B] = player_named("North", PLAYER_HUMAN);
    settings_add_recent_deck(&changed[8], "/deck.csv");
    changed[9].hints_between_people = true;
    for (size_t i = 0; i < G_N_ELEMENTS(changed); i++) {
        assert_false(settings_equal(&changed[i], &start));
        settings_clear(&changed[i]);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(recent_decks_are_few_and_have_no_repeats),
        cmocka_unit_test(a_change_to_any_setting_is_noticed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

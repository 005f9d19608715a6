// Settings: the stored form, damage, and two copies of the program sharing one file.
#include "formats/settings_file.h"
#include "support/scratch.h"
#include "support/testing.h"

#include <glib/gstdio.h>

static const char FILE_NAME[] = "config/symbiloc/settings.ini";

static Settings load_from(const char *text) {
    g_remove(scratch_path(FILE_NAME));
    scratch_write(FILE_NAME, text);
    return settings_load();
}

TEST(version_1_is_read_and_comes_back_the_same) {
    g_autofree char *sample = scratch_read(TEST_DATA "/settings-1.ini");
    Settings read = load_from(sample);
    assert_near(read.scale, 1.5, 0);
    assert_near(read.animation_speed, 2, 0);
    assert_true(read.full_screen && read.reduced_motion && !read.show_odds && !read.show_hint);
    assert_string_equal(read.players[0].name, "West");
    assert_string_equal(read.players[1].name, "Zoë");
    assert_int_equal(read.players[1].kind, PLAYER_HARD);
    assert_string_equal(read.recent_decks[0],
                        G_DIR_SEPARATOR_S "decks" G_DIR_SEPARATOR_S "orcs and elves.csv");

    const Settings defaults = load_from("");
    assert_true(read.volume == defaults.volume && !read.muted && read.offer_guide);
    read.offer_guide = false;
    read.volume = 35;
    read.muted = true;
    read.players[0] = player_named("\"A\" = [b] ; #c", PLAYER_EASY);
    // A name on Windows is always Unicode.
    settings_add_recent_deck(&read,
                             G_DIR_SEPARATOR == '/' ? "/decks/caf\xe9\n.csv" : "C:/decks/café.csv");
    assert_true(settings_save(&read, &defaults, NULL));
    Settings again = settings_load();
    assert_true(settings_equal(&again, &read));
    settings_clear(&again);
    settings_clear(&read);
}

TEST(what_is_damaged_takes_its_default) {
    static const char *const DAMAGED[] = {
        "\x89PNG\r\n\x1a\n\x01\x02",
        "[window\nscale",
        "[window]\nscale=nan\nfull_screen=maybe\n[play]\nanimation_speed=0\n",
        "[sound]\nvolume=101\nmuted=loud\n",
        "[window]\nscale=1e99\n[player 1]\nname=\nkind=wizard\n[recent decks]\n1=x\n",
    };
    const Settings defaults = load_from("");
    assert_true(defaults.show_odds && defaults.scale == 0 && defaults.animation_speed == 1);
    for (size_t i = 0; i < G_N_ELEMENTS(DAMAGED); i++) {
        Settings read = load_from(DAMAGED[i]);
        assert_true(settings_equal(&read, &defaults));
        read.reduced_motion = true;
        assert_true(settings_save(&read, &defaults, NULL));
        assert_true(settings_load().reduced_motion);
    }
    assert_near(load_from("\xef\xbb\xbf[Window]\r\nScale = 1,5\r\n").scale, 1.5, 0);
}

TEST(two_copies_keep_each_others_changes) {
    const Settings start = load_from("");
    Settings first = start;
    Settings second = start;
    first.scale = 2;
    settings_add_recent_deck(&first, "/first.csv");
    second.show_odds = false;
    settings_add_recent_deck(&second, "/second.csv");
    assert_true(settings_save(&first, &start, NULL));
    assert_true(settings_save(&second, &start, NULL));

    Settings merged = settings_load();
    assert_true(merged.scale == 2 && !merged.show_odds);
    assert_string_equal(merged.recent_decks[0], G_DIR_SEPARATOR_S "second.csv");
    assert_string_equal(merged.recent_decks[1], G_DIR_SEPARATOR_S "first.csv");
    settings_clear(&merged);
    settings_clear(&second);
    settings_clear(&first);
}

int main(void) {
    g_setenv("XDG_CONFIG_HOME", scratch_path("config"), TRUE);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(version_1_is_read_and_comes_back_the_same),
        cmocka_unit_test(what_is_damaged_takes_its_default),
        cmocka_unit_test(two_copies_keep_each_others_changes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

// The latest unfinished game comes back, and running copies leave each other's games alone.
#include "base/folders.h"
#include "state/autosave.h"
#include "support/random_games.h"
#include "support/scratch.h"
#include "support/testing.h"

#include <glib/gstdio.h>

static int empty_the_folder(void **state __attribute__((unused))) {
    g_autofree char *folder = folders_user_path(FOLDER_STATE, "autosave");
    g_auto(GStrv) paths = folders_list(folder, "");
    for (char **path = paths; *path != NULL; path++) {
        g_remove(*path);
    }
    return 0;
}

static void keep(Autosave *autosave, uint64_t seed, guint move_count) {
    g_autoptr(Save) save = test_campaign(seed);
    Rng rng = rng_seeded(seed, RNG_OPPONENT);
    play_at_random(save, move_count, &rng);
    // Longer than a tick of the file system's clock.
    g_usleep(20000);
    assert_true(autosave_write(autosave, save, NULL));
}

static void leave_game(uint64_t seed) {
    g_autoptr(Autosave) autosave = autosave_new(SAVE_CAMPAIGN);
    keep(autosave, seed, 5);
}

// 0 if there is no game.
static uint64_t seed_offered(Autosave *autosave, Problems *problems) {
    g_autoptr(Save) save = autosave_resume(autosave, problems);
    return save != NULL ? save->campaign.seed : 0;
}

TEST(the_latest_game_of_that_kind_is_offered) {
    g_autoptr(Autosave) autosave = autosave_new(SAVE_CAMPAIGN);
    g_autoptr(Autosave) battles = autosave_new(SAVE_BATTLE);
    assert_int_equal(seed_offered(autosave, NULL), 0);
    leave_game(1);
    leave_game(2);
    assert_null(autosave_resume(battles, NULL));
    assert_int_equal(seed_offered(autosave, NULL), 2);
    keep(autosave, 2, G_MAXUINT);
    assert_int_equal(seed_offered(autosave, NULL), 1);
}

TEST(a_finished_game_is_not) {
    g_autoptr(Autosave) autosave = autosave_new(SAVE_CAMPAIGN);
    keep(autosave, 1, 5);
    keep(autosave, 1, G_MAXUINT);
    assert_int_equal(seed_offered(autosave, NULL), 0);
}

TEST(running_copies_keep_to_their_own_slots) {
    g_autoptr(Autosave) first = autosave_new(SAVE_CAMPAIGN);
    g_autoptr(Autosave) second = autosave_new(SAVE_CAMPAIGN);
    g_autoptr(Autosave) third = autosave_new(SAVE_CAMPAIGN);
    keep(first, 1, 5);
    keep(second, 2, 5);
    keep(first, 1, 6);
    assert_int_equal(seed_offered(third, NULL), 0);
    g_clear_pointer(&second, autosave_free);
    assert_int_equal(seed_offered(third, NULL), 2);
    assert_int_equal(seed_offered(first, NULL), 1);
}

TEST(a_damaged_slot_is_reported_once_and_set_aside) {
    leave_game(1);
    leave_game(2);
    g_autofree char *path = folders_user_path(FOLDER_STATE, "autosave/campaign-2" SAVE_SUFFIX);
    g_file_set_contents(path, "{\"format\": \"symbiloc-save\", ", -1, NULL);
    g_autoptr(Autosave) autosave = autosave_new(SAVE_CAMPAIGN);
    g_autoptr(Problems) problems = problems_new();
    assert_int_equal(seed_offered(autosave, problems), 1);
    assert_int_equal(seed_offered(autosave, problems), 1);
    assert_int_equal(problems_count(problems), 1);
    g_autofree char *aside = folders_user_path(FOLDER_STATE, "autosave/campaign-2.damaged");
    assert_true(g_file_test(aside, G_FILE_TEST_EXISTS));
}

int main(void) {
    g_setenv("XDG_STATE_HOME", scratch_path("state"), TRUE);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup(the_latest_game_of_that_kind_is_offered, empty_the_folder),
        cmocka_unit_test_setup(a_finished_game_is_not, empty_the_folder),
        cmocka_unit_test_setup(running_copies_keep_to_their_own_slots, empty_the_folder),
        cmocka_unit_test_setup(a_damaged_slot_is_reported_once_and_set_aside, empty_the_folder),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

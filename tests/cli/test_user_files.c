// No command overwrites, litters or quietly misreads the user's files, or overstates a chance.
#include "support/program.h"
#include "support/scratch.h"
#include "support/testing.h"

#include <string.h>

enum { WRITER_COUNT = 4, FORCES_WRITER = 3 };

// `last` is one more flag, or NULL.
static Run *write_with(int writer, const char *path, const char *last) {
    const char *deck = scratch_write("tiny.csv", "name,attack\nOrcs,melee\n");
    switch (writer) {
    case 0:
        return RUN("balance", "--deck", deck, "--samples", "2", "--out", path, last);
    case 1:
        return RUN("battle", "Warriors", "Archers", "--save", path, last);
    case 2:
        return RUN("export", "--deck", deck, "--format", "pdf", "--out", path, last);
    default:
        return RUN("crt", "12", "5", "--save", path, last);
    }
}

static void assert_kept(const char *text, const char *kind, int writers) {
    for (int writer = 0; writer < writers; writer++) {
        const char *path = scratch_write("precious", text);
        g_autoptr(Run) run = write_with(writer, path, NULL);
        assert_int_equal(run->status, 1);
        assert_contains(run->err, kind);
        assert_contains(run->err, "--force");
        g_autofree char *after = scratch_read(path);
        assert_string_equal(after, text);
    }
}

TEST(no_command_replaces_a_file_of_another_kind) {
    const char *const samples[][2] = {
        {TEST_DATA "/deck.csv", "is a deck,"},
        {TEST_DATA "/river.map", "is a map"},
        {TEST_DATA "/tables/classic.csv", "is a results table"},
        {TEST_DATA "/saves/v1-campaign.symbiloc", "is a saved campaign"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(samples); i++) {
        g_autofree char *text = scratch_read(samples[i][0]);
        assert_kept(text, samples[i][1], WRITER_COUNT);
    }
    assert_kept("{\"version\": 1, \"format\": \"symbiloc-forces\",}", "is a forces file",
                FORCES_WRITER);
    assert_kept("My orcs\nName;Attack\n\"\xCE\xF0\x98;melee\n", "is a deck,", 1);
    assert_kept("# Ours\n[deck]\ntitle = Orcs\n", "is a deck's INI file", 1);
    assert_kept("[layout]\nversion = 1\n", "is a card layout", 1);
}

TEST(force_replaces_it_and_a_command_may_write_its_own_output_again) {
    for (int writer = 0; writer < WRITER_COUNT; writer++) {
        const char *path = scratch_write("output", "name,attack\nElves,magic\n");
        g_autoptr(Run) forced = write_with(writer, path, "--force");
        g_autoptr(Run) again = write_with(writer, path, NULL);
        assert_int_equal(forced->status, 0);
        assert_int_equal(again->status, 0);
        g_autofree char *after = scratch_read(path);
        assert_null(strstr(after, "Elves"));
    }
    g_autoptr(Run) over_notes = write_with(0, scratch_write("notes.txt", "To do\n"), NULL);
    assert_int_equal(over_notes->status, 0);
}

TEST(an_encoding_is_assumed_aloud_or_named) {
    const char *deck = scratch_write("old.csv", "name,attack\n\xCE\xF0\xEA,melee\n");
    g_autoptr(Run) assumed = RUN("check", deck);
    assert_contains(assumed->err, "Windows-1252 was assumed");
    assert_contains(assumed->out, "Îðê");
    g_autoptr(Run) named = RUN("--encoding", "windows-1251", "check", deck);
    assert_string_equal(named->err, "");
    assert_contains(named->out, "Орк");
    g_autoptr(Run) unknown = RUN("check", deck, "--encoding", "russian?");
    assert_int_equal(unknown->status, 2);
}

TEST(a_power_that_could_be_thousands_is_pointed_out) {
    g_autoptr(Run) doubtful = RUN("crt", "1.500", "900");
    assert_int_equal(doubtful->status, 0);
    assert_contains(doubtful->err, "if it means thousands, write 1500");
    g_autoptr(Run) plain = RUN("crt", "1.5", "0.125");
    assert_string_equal(plain->err, "");
}

TEST(only_a_certainty_is_shown_as_one) {
    const char *deck = scratch_write("uneven.csv", "name,attack,front\nWall,melee,blade fury "
                                                   "shield armor helm maneuver heal\nM,melee,\n");
    g_autoptr(Run) certain = RUN("odds", "--deck", deck, "Wall", "M");
    assert_contains(certain->out, " 100.00%\nB wins             0.00%");
    g_autoptr(Run) likely =
        RUN("odds", "--deck", deck, "--stack", "12", "M|M|M|M|M|M|M|M|M|M|M|M", "M");
    assert_contains(likely->out, ">99.99%\nB wins            <0.01%");
}

TEST(only_an_image_replaces_a_picture) {
    assert_kept("<?xml version='1.0'?>\n<svg/>", "is a picture", WRITER_COUNT);
    const char *deck = scratch_write("one.csv", "name,attack\nOrcs,melee\n");
    const char *folder = scratch_path("faces");
    for (int i = 0; i < 2; i++) {
        g_autoptr(Run) run = RUN("export", "--deck", deck, "--format", "png", "--out", folder);
        assert_int_equal(run->status, 0);
    }
    g_autoptr(Run) run = write_with(0, scratch_write("photo.JPG", "\xFF\xD8\xFF\xE0"), NULL);
    assert_contains(run->err, "is a picture");
}

TEST(new_forces_keep_the_own_keys_of_the_file_that_they_replace) {
    const char *path = scratch_write(
        "own.json", "{\"format\": \"symbiloc-forces\", \"version\": 1, \"scenario\": \"Kursk\"}");
    g_autoptr(Run) run = write_with(FORCES_WRITER, path, NULL);
    assert_int_equal(run->status, 0);
    g_autofree char *after = scratch_read(path);
    assert_contains(after, "Kursk");
    assert_contains(after, "quick_power");
}

TEST(forces_in_an_assumed_encoding_are_not_saved_over) {
    const char *text =
        "{\"format\": \"symbiloc-forces\", \"version\": 1, \"note\": \"\xCE\xF0\xEA\"}";
    const char *path = scratch_write("old.json", text);
    g_autoptr(Run) assumed = RUN("crt", "--forces", path, "--end-turn", "--save", path);
    assert_int_equal(assumed->status, 1);
    assert_contains(assumed->err, "its letters may be misread");
    g_autofree char *kept = scratch_read(path);
    assert_string_equal(kept, text);
    g_autoptr(Run) named =
        RUN("crt", "--forces", path, "--end-turn", "--save", path, "--encoding", "windows-1251");
    assert_int_equal(named->status, 0);
    g_autofree char *saved = scratch_read(path);
    assert_contains(saved, "Орк");
}

TEST(a_ranking_is_written_again_whatever_its_cards_are_called) {
    const char *deck = scratch_write("odd.csv", "name,attack\n[Map],melee\n[Die] Hard,magic\n");
    for (int i = 0; i < 2; i++) {
        g_autoptr(Run) run =
            RUN("balance", "--deck", deck, "--samples", "2", "--out", scratch_path("ranking.csv"));
        assert_int_equal(run->status, 0);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_command_replaces_a_file_of_another_kind),
        cmocka_unit_test(force_replaces_it_and_a_command_may_write_its_own_output_again),
        cmocka_unit_test(an_encoding_is_assumed_aloud_or_named),
        cmocka_unit_test(a_power_that_could_be_thousands_is_pointed_out),
        cmocka_unit_test(only_a_certainty_is_shown_as_one),
        cmocka_unit_test(only_an_image_replaces_a_picture),
        cmocka_unit_test(new_forces_keep_the_own_keys_of_the_file_that_they_replace),
        cmocka_unit_test(forces_in_an_assumed_encoding_are_not_saved_over),
        cmocka_unit_test(a_ranking_is_written_again_whatever_its_cards_are_called),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

// export --changed-since.
#include "support/program.h"
#include "support/scratch.h"
#include "support/testing.h"

#include <string.h>

#define SVG(colour)                                                                                \
    "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 9 9'><circle r='7' fill='" colour        \
    "'/></svg>"
#define HEAD "name,count,attack,art,version,notes\n"
#define ORCS "Orcs,2,melee,orcs.svg,1,\n"
#define ELVES "Elves,3,ranged,,1,\n"
#define LAYOUT                                                                                     \
    "[layout]\n[front.art]\ntype = art\n[front.frame]\ntype = picture\nfile = frame.svg\n"         \
    "when = version = 9\n[front.name]\ntype = text\nbox = 5,5,50,20\n"                             \
    "text = {name} v{version} {today}\n"

// Two decks alike, in two folders.
static int write_decks(void **state G_GNUC_UNUSED) {
    const char *const files[][2] = {{"deck.csv", HEAD ORCS ELVES},
                                    {"deck.ini", "[deck]\nlayout = own.layout"},
                                    {"own.layout", LAYOUT},
                                    {"frame.svg", SVG("blue")},
                                    {"orcs.svg", SVG("red")}};
    for (size_t i = 0; i < 2 * G_N_ELEMENTS(files); i++) {
        g_autofree char *name = g_strconcat(i % 2 ? "old/" : "new/", files[i / 2][0], NULL);
        scratch_write(name, files[i / 2][1]);
    }
    return 0;
}

#define SINCE                                                                                      \
    "export", "--deck", scratch_path("new/deck.csv"), "--changed-since",                           \
        scratch_path("old/deck.csv")
#define IMAGES "--format", "png", "--dpi", "72", "--out", scratch_path("images")
#define SHEETS "--format", "pdf", "--out", scratch_path("cards.pdf")

static void assert_images_of(const char *cards) {
    g_autoptr(cJSON) json = RUN_JSON(SINCE, IMAGES);
    g_autoptr(GString) names = g_string_new(NULL);
    for (const cJSON *file = json_get(json, "files")->child; file; file = file->next->next) {
        g_autofree char *name = g_path_get_basename(file->valuestring);
        g_string_append_len(names, name, (gssize)strcspn(name, "-") + 1);
    }
    assert_string_equal(names->str, cards);
}

TEST(order_notes_folder_and_unused_files_change_nothing_and_nothing_is_written) {
    scratch_write("new/deck.csv", HEAD "Elves,1,ranged,,1,fewer\n" ORCS);
    scratch_write("new/frame.svg", SVG("pink"));
    assert_images_of("");
    g_autoptr(Run) run = RUN(SINCE, "--format", "pdf", "--out", scratch_path("none.pdf"));
    assert_int_equal(run->status, 0);
    assert_contains(run->out, "No card is new or changed, so nothing was written.");
    assert_string_equal(run->err, "");
    assert_false(g_file_test(scratch_path("none.pdf"), G_FILE_TEST_EXISTS));
    g_autoptr(Run) extras = RUN(SINCE, SHEETS, "--stickers");
    assert_contains(extras->out, "1 page.");
}

TEST(a_new_card_a_printed_cell_a_picture_and_the_layout_count) {
    scratch_write("new/deck.csv", HEAD ORCS "Elves,3,ranged,,2,\nTroll,1,melee\n");
    assert_images_of("Elves-Troll-");
    scratch_write("new/deck.csv", HEAD ORCS ELVES);
    scratch_write("new/orcs.svg", SVG("tan"));
    assert_images_of("Orcs-");
    scratch_write("new/own.layout", LAYOUT "size = 11\n");
    assert_images_of("Orcs-Elves-");
    g_autoptr(Run) only = RUN(SINCE, SHEETS, "--only", "elves");
    assert_contains(only->out, "3 cards, 9 to a sheet");
    g_autoptr(Run) framed = RUN(SINCE, SHEETS, "--frame", "classic");
    assert_contains(framed->out, "1 card is changed.");
}

TEST(a_change_to_the_backs_is_none_to_sheets_of_fronts) {
    scratch_write("new/own.layout", LAYOUT "[back.art]\ntype = art\n");
    assert_images_of("Orcs-Elves-");
    g_autoptr(Run) fronts = RUN(SINCE, SHEETS, "--layout", "fronts");
    assert_contains(fronts->out, "nothing was written");
}

TEST(a_higher_count_gives_the_further_copies_where_copies_are_counted) {
    scratch_write("new/deck.csv", HEAD ORCS "Elves,7,ranged,,1,\n");
    assert_images_of("");
    g_autoptr(Run) sheets = RUN(SINCE, SHEETS);
    assert_contains(sheets->out, "1 card is short of copies.");
    assert_contains(sheets->out, "4 cards, 9 to a sheet");
    g_autoptr(Run) shop = RUN(SINCE, IMAGES, "--quantities");
    assert_int_equal(shop->status, 0);
    g_autofree char *list = scratch_read(scratch_path("images/quantities.csv"));
    assert_contains(list, "Elves,4,");
    assert_null(strstr(list, "Orcs"));

    scratch_write("old/deck.csv", HEAD ORCS "Elves,0,ranged,,1,\n");
    g_autoptr(Run) from_none = RUN(SINCE, IMAGES, "--quantities");
    assert_int_equal(from_none->status, 0);
    g_autofree char *all = scratch_read(scratch_path("images/quantities.csv"));
    assert_contains(all, "Elves,7,");
}

TEST(an_old_deck_that_is_missing_or_was_copied_alone_is_reported) {
    const char *alone = scratch_write("alone/deck.csv", HEAD ORCS ELVES);
    g_autoptr(Run) run = RUN(SINCE, SHEETS, "--changed-since", alone);
    assert_contains(run->err, "it has no INI file");
    assert_contains(run->err, "pictures such as this one are missing");
    g_autoptr(Run) missing = RUN(SINCE, SHEETS, "--changed-since", scratch_path("gone.csv"));
    assert_int_equal(missing->status, 1);
    assert_contains(missing->err, "gone.csv");
}

TEST(a_reprint_warns_of_the_list_that_it_replaces_and_keeps_the_old_decks_files) {
    scratch_write("new/deck.csv", HEAD ORCS "Elves,3,ranged,,2,\n");
    for (int again = 0; again < 2; again++) {
        g_autoptr(Run) run = RUN(SINCE, IMAGES, "--quantities", "--out", scratch_path("order"));
        assert_int_equal(run->status, 0);
        assert_int_equal(strstr(run->err, "only the new and changed cards") != NULL, again);
    }
    g_autoptr(Run) other = RUN(SINCE, SHEETS, "--only", "Orcs");
    assert_contains(other->out, "No chosen card is new or changed");
    g_autoptr(Run) over = RUN(SINCE, SHEETS, "--out", scratch_path("old/orcs.svg"));
    assert_int_equal(over->status, 1);
    g_autofree char *kept = scratch_read(scratch_path("old/orcs.svg"));
    assert_string_equal(kept, SVG("red"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup(a_change_to_the_backs_is_none_to_sheets_of_fronts, write_decks),
        cmocka_unit_test_setup(
            order_notes_folder_and_unused_files_change_nothing_and_nothing_is_written, write_decks),
        cmocka_unit_test_setup(a_new_card_a_printed_cell_a_picture_and_the_layout_count,
                               write_decks),
        cmocka_unit_test_setup(a_higher_count_gives_the_further_copies_where_copies_are_counted,
                               write_decks),
        cmocka_unit_test_setup(an_old_deck_that_is_missing_or_was_copied_alone_is_reported,
                               write_decks),
        cmocka_unit_test_setup(
            a_reprint_warns_of_the_list_that_it_replaces_and_keeps_the_old_decks_files,
            write_decks),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

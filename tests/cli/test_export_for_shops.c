// The export command's papers, its layouts for shops, and the list of quantities.
#include "support/program.h"
#include "support/scratch.h"
#include "support/testing.h"

#include <string.h>

#define BOM "\xef\xbb\xbf"

static const char *small_deck(void) {
    return scratch_write("small.csv", "name,count,attack,raises\n"
                                      "\"Orcs, \"\"big\"\"\",3,melee\n"
                                      "=Lich,1,magic,Bones\n"
                                      "Bones,0,melee\n"
                                      "Draft,0,melee");
}

#define EXPORT_IMAGES(folder, ...)                                                                 \
    RUN("export", "--deck", small_deck(), "--format", "png", "--dpi", "72", "--quantities",        \
        "--out", scratch_path(folder), __VA_ARGS__)

TEST(quantities_count_as_sheets_do_and_keep_names_as_text) {
    g_autoptr(Run) run = EXPORT_IMAGES("all", "--reference", "--stickers", "--stack", "4");
    assert_int_equal(run->status, 0);
    assert_contains(run->out, "quantities.csv");
    g_autofree char *list = scratch_read(scratch_path("all/quantities.csv"));
    assert_true(g_str_has_prefix(list, BOM "name,count,front,back"));
    const char *const rows[] = {"\n\"Orcs, \"\"big\"\"\",3,\"Orcs, ",
                                "\n'=Lich,1,'=Lich-front.png,'=Lich-back.png",
                                "\nBones,4,Bones-front.png,Bones-back.png",
                                "\nDraft,0,Draft-front.png,Draft-back.png",
                                "\nReference,2,Reference-front.png,Reference-back.png",
                                "\n\"Blue die, face 6\",2,die-blue-6.png,"};
    for (size_t i = 0; i < G_N_ELEMENTS(rows); i++) {
        assert_contains(list, rows[i]);
    }
}

TEST(a_list_replaces_an_earlier_one_but_not_a_deck_with_its_headings) {
    g_autoptr(Run) first = EXPORT_IMAGES("again", "--copies", "7");
    assert_int_equal(first->status, 0);
    g_autofree char *sevens = scratch_read(scratch_path("again/quantities.csv"));
    assert_contains(sevens, "\nDraft,7,");
    g_autoptr(Run) second = EXPORT_IMAGES("again", "--only", "Draft");
    assert_int_equal(second->status, 0);
    g_autofree char *one = scratch_read(scratch_path("again/quantities.csv"));
    assert_contains(one, "\nDraft,1,");
    assert_null(strstr(one, "Bones"));

    scratch_write("again/quantities.csv", "name,count,front,back\nOrcs,2,blade,shield\n");
    g_autoptr(Run) refused = EXPORT_IMAGES("again", "--only", "Draft");
    assert_int_equal(refused->status, 1);
    assert_contains(refused->err, "this is a deck");
}

TEST(papers_and_layouts_are_made_or_refused_with_the_reason) {
    static const struct {
        const char *flags[3];
        int status;
        const char *says;
    } CASES[] = {
        {{"--paper", "A3"}, 0, "9 cards, 18 to a sheet; 2 pages"},
        {{"--paper", "320x450mm"}, 0, "9 cards, 18 to a sheet; 2 pages"},
        {{"--paper", "4 × 6in"}, 0, "9 cards, 2 to a sheet; 10 pages"},
        {{"--layout", "fronts"}, 0, "9 cards, 9 to a sheet; 1 page"},
        {{"--layout", "pages"}, 0, "4 designs on 8 pages, with a bleed of 3.175 mm"},
        {{"--paper", "b9"}, 2, "320x450mm"},
        {{"--paper", "49x300"}, 2, "50 to 1200 mm"},
        {{"--paper", "300x1201"}, 2, "50 to 1200 mm"},
        {{"--paper", "70x70"}, 1, "does not fit the paper"},
        {{"--paper=50x300", "--margin=40", "--card=30x30"}, 1, "does not fit the paper"},
        {{"--paper", "4x6in", "--cubes"}, 1, "125 × 185 mm"},
        {{"--layout", "pages", "--stickers"}, 2, "holds only cards"},
        {{"--quantities"}, 2, "--format png"},
        {{"--game-crafter"}, 2, "--format png"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(CASES); i++) {
        const char *const *flags = CASES[i].flags;
        g_autoptr(Run) run = RUN("export", "--deck", small_deck(), "--format", "pdf", "--out",
                                 scratch_path("cards.pdf"), flags[0], flags[1], flags[2]);
        assert_contains(CASES[i].status == 0 ? run->out : run->err, CASES[i].says);
        assert_int_equal(run->status, CASES[i].status);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(quantities_count_as_sheets_do_and_keep_names_as_text),
        cmocka_unit_test(a_list_replaces_an_earlier_one_but_not_a_deck_with_its_headings),
        cmocka_unit_test(papers_and_layouts_are_made_or_refused_with_the_reason),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

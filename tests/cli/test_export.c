// The export command: its flags, output, warnings and exit status.
#include "support/program.h"
#include "support/scratch.h"
#include "support/testing.h"

static const char *small_deck(void) {
    return scratch_write("small.csv",
                         "name,count,attack,art\nOrcs,2,melee\nDraft,0,magic,gone.png");
}

TEST(png_lists_a_front_and_a_back_for_every_card) {
    g_autoptr(cJSON) json = RUN_JSON("export", "--deck", small_deck(), "--format", "png", "--dpi",
                                     "72", "--out", scratch_path("new/images"));
    const cJSON *files = json_get(json, "files");
    const char *const names[] = {"new/images/Orcs-front.png", "new/images/Orcs-back.png",
                                 "new/images/Draft-front.png", "new/images/Draft-back.png"};
    assert_int_equal(cJSON_GetArraySize(files), 4);
    for (int i = 0; i < 4; i++) {
        assert_string_equal(cJSON_GetArrayItem(files, i)->valuestring, scratch_path(names[i]));
        assert_true(g_file_test(scratch_path(names[i]), G_FILE_TEST_IS_REGULAR));
    }
}

TEST(only_the_chosen_cards_are_printed_and_warned_about) {
    g_autoptr(Run) usual =
        RUN("export", "--deck", small_deck(), "--format", "pdf", "--out", scratch_path("a.pdf"));
    assert_contains(usual->out, "2 cards, 9 to a sheet; 2 pages");
    assert_string_equal(usual->err, "");
    g_autoptr(Run) chosen =
        RUN("export", "--deck", small_deck(), "--format", "pdf", "--out", scratch_path("a.pdf"),
            "--only", "draft", "--copies", "5", "--layout", "fold", "--paper", "letter");
    assert_int_equal(chosen->status, 0);
    assert_contains(chosen->out, "5 cards, 4 to a sheet; 2 pages");
    assert_contains(chosen->err,
                    "small.csv:3: \"Draft\": warning: the picture \"gone.png\" cannot be found");
}

TEST(a_flag_outranks_the_layout_of_the_deck) {
    const char *deck = scratch_write("own.csv", "name,attack\nOrcs,melee");
    const char *out = scratch_path("own");
    scratch_write("own.ini", "[deck]\nlayout = own.layout");
    scratch_write("own.layout", "[layout]\ncard = 1.5x2in");
    const char *other = scratch_write("other.layout", "[layout]\ncard = 2x2in");
    const char *const cases[][3] = {{"--only", "Orcs", "450 × 600"},
                                    {"--layout-file", other, "600 × 600"},
                                    {"--frame", "console", "750 × 1050"}};
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(Run) run = RUN("export", "--deck", deck, "--format", "png", "--bleed", "0",
                                 "--out", out, cases[i][0], cases[i][1]);
        assert_contains(run->out, cases[i][2]);
    }
}

TEST(bad_usage_exits_2_and_bad_input_1_with_nothing_written) {
    static const struct {
        const char *flag, *value;
        int status;
        const char *says;
    } CASES[] = {
        {"--format", "gif", 2, "png"},
        {"--dpi", "71", 2, "72"},
        {"--dpi", "1201", 2, "1200"},
        {"--card", "huge", 2, "63x88mm"},
        {"--bleed", "-1", 2, "--bleed"},
        {"--back-offset", "1", 2, "0.5,-1"},
        {"--out", "", 2, "--out"},
        {"--only", "Orks", 1, "did you mean \"Orcs\""},
        {"--card", "200x200", 1, "does not fit the paper"},
        {"--no-cards", NULL, 1, "nothing to export"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(CASES); i++) {
        g_autoptr(Run) run = RUN("export", "--deck", small_deck(), "--format", "pdf", "--out",
                                 scratch_path("never.pdf"), CASES[i].flag, CASES[i].value);
        assert_int_equal(run->status, CASES[i].status);
        assert_contains(run->err, CASES[i].says);
        assert_false(g_file_test(scratch_path("never.pdf"), G_FILE_TEST_EXISTS));
    }
}

TEST(a_failed_write_exits_1_and_names_the_place) {
    const char *file = scratch_write("taken", "earlier");
    g_autoptr(Run) run = RUN("export", "--format", "png", "--out", file, "--json");
    assert_int_equal(run->status, 1);
    assert_contains(run->err, file);
    assert_string_equal(run->out, "");
    g_autofree char *kept = scratch_read(file);
    assert_string_equal(kept, "earlier");
}

TEST(an_export_never_replaces_a_file_of_the_deck) {
    const char *csv = "name,attack,art\nOrcs,melee,Orcs-front.png";
    const char *deck = scratch_write("own/orcs.csv", csv);
    const char *art = scratch_write("own/Orcs-front.png", "art");
    g_autoptr(Run) pdf = RUN("export", "--deck", deck, "--format", "pdf", "--out",
                             scratch_path("own/../own/orcs.csv"));
    g_autoptr(Run) png =
        RUN("export", "--deck", deck, "--format", "png", "--out", scratch_path("own"));
    assert_int_equal(pdf->status, 1);
    assert_int_equal(png->status, 1);
    assert_contains(png->err, "Orcs-front.png: this is part of the deck");
    g_autofree char *deck_now = scratch_read(deck);
    g_autofree char *art_now = scratch_read(art);
    assert_string_equal(deck_now, csv);
    assert_string_equal(art_now, "art");
}

TEST(a_deck_with_no_copies_is_refused_rather_than_exported_empty) {
    const char *deck = scratch_write("none.csv", "name,count,attack\nOrcs,0,melee");
    g_autoptr(Run) run =
        RUN("export", "--deck", deck, "--format", "tts", "--out", scratch_path("none"));
    assert_int_equal(run->status, 1);
    assert_contains(run->err, "count of 0");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_export_never_replaces_a_file_of_the_deck),
        cmocka_unit_test(a_deck_with_no_copies_is_refused_rather_than_exported_empty),
        cmocka_unit_test(png_lists_a_front_and_a_back_for_every_card),
        cmocka_unit_test(only_the_chosen_cards_are_printed_and_warned_about),
        cmocka_unit_test(a_flag_outranks_the_layout_of_the_deck),
        cmocka_unit_test(bad_usage_exits_2_and_bad_input_1_with_nothing_written),
        cmocka_unit_test(a_failed_write_exits_1_and_names_the_place),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

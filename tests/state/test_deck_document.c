// Editing, undoing, saving and recovering a deck.
#include "formats/deck/deck_file.h"
#include "formats/deck/deck_pictures.h"
#include "formats/json.h"
#include "state/deck/deck_edit.h"
#include "state/deck/deck_recovery.h"
#include "state/deck/deck_reload.h"
#include "state/deck/deck_watch.h"
#include "support/scratch.h"
#include "support/testing.h"

#include <glib/gstdio.h>

static DeckDocument *open_text(const char *name, const char *csv) {
    DeckDocument *document = deck_document_open(scratch_write(name, csv), NULL);
    assert_non_null(document);
    return document;
}

static char *text_of(const DeckDocument *document) {
    g_autofree char *csv = sheet_to_text(document->sheet);
    g_autofree char *ini = ini_to_text(document->ini);
    return g_strconcat(csv, ini, NULL);
}

TEST(saving_keeps_all_that_the_edit_did_not_touch) {
    const char *ini = scratch_write("keep.ini", "; mine\n[deck]\nstack=4\nauthor = me\n");
    g_autoptr(DeckDocument) document =
        open_text("keep.csv", "Draft 3\nNotes;NAME;Attack;front\nfirst;\xC9lan;Melee;Shield, "
                              "helm\n\n;Orcs;magic;sheild\n");
    deck_edit_toggle_symbol(document, 1, COLUMN_FRONT, SYMBOL_WARD);
    deck_edit_field(document, 1, COLUMN_TEXT, "=1+1");
    deck_edit_setting(document, "deck", "stack", "6");
    assert_true(deck_document_save(document, scratch_path("keep.csv"), NULL));
    assert_false(deck_document_is_modified(document));
    g_autofree char *csv = scratch_read(scratch_path("keep.csv"));
    g_autofree char *settings = scratch_read(ini);
    assert_string_equal(csv,
                        "\uFEFFDraft 3\r\nNotes;NAME;Attack;front;text\r\n"
                        "first;Élan;Melee;Shield, helm;\r\n\r\n;Orcs;magic;ward sheild;'=1+1\r\n");
    assert_string_equal(settings, "; mine\n[deck]\nstack=6\nauthor = me\n");
}

TEST(a_deck_with_errors_opens_and_points_at_its_cards) {
    g_autoptr(DeckDocument) document =
        open_text("bad.csv", "name,attack,count\nA,melee,1\nA,laser,x\n");
    const Problems *problems = document->problems;
    assert_int_equal(problems_error_count(problems), 3);
    assert_int_equal(deck_document_problem_card(document, problems_get(problems, 0)), 1);
    deck_edit_rename(document, 1, "B");
    deck_edit_toggle_mode(document, 1, DIE_MAGIC);
    deck_edit_field(document, 1, COLUMN_COPIES, "2");
    assert_int_equal(problems_count(document->problems), 0);
}

TEST(raisers_follow_a_rename_and_forget_a_deleted_card) {
    g_autoptr(DeckDocument) document =
        open_text("raise.csv", "name,attack,raises\nLich,magic,ZOMBIES\nZombies,melee,\n");
    deck_edit_rename(document, 1, "Ghouls");
    assert_string_equal(deck_document_cell(document, 0, COLUMN_RAISES), "Ghouls");
    deck_edit_rename(document, 1, " lich");
    assert_string_equal(deck_document_cell(document, 1, COLUMN_NAME), "Ghouls");
    deck_edit_delete_card(document, 1);
    assert_string_equal(deck_document_cell(document, 0, COLUMN_RAISES), "");
    assert_int_equal(deck_document_undo(document), 1);
    assert_int_equal(document->deck->rules.cards[0].raises, 1);
}

TEST(typing_is_one_step_and_undoing_it_leaves_nothing_to_save) {
    g_autoptr(DeckDocument) document = open_text("type.csv", "name,attack\nA,melee\nB,melee\n");
    const guint64 looks[] = {document->deck->infos[0].look, document->deck->infos[1].look};
    deck_edit_rename(document, 0, "Or");
    deck_edit_rename(document, 0, "Orcs");
    assert_true(document->deck->infos[0].look != looks[0]);
    assert_true(document->deck->infos[1].look == looks[1]);
    assert_string_equal(deck_document_undo_label(document), "rename the card");
    deck_document_undo(document);
    assert_null(deck_document_undo_label(document));
    assert_false(deck_document_is_modified(document));
}

TEST(cells_that_used_a_label_survive_its_change) {
    scratch_write(
        "label.ini",
        "[symbol shield]\nlabel = Hull\n[die melee]\nlabel = Guns\n1 = hit unless hull\n");
    g_autoptr(DeckDocument) document = open_text("label.csv", "name,attack,front\nA,guns,hull\n");
    g_autoptr(DeckRef) before = deck_ref(document->deck);
    deck_edit_label(document, EMBLEM_OF_SYMBOL(SYMBOL_SHIELD), "Plating");
    deck_edit_label(document, EMBLEM_OF_DIE(DIE_MELEE), "Cannons");
    assert_int_equal(problems_count(document->problems), 0);
    assert_true(deck_plays_alike(before, document->deck));
}

TEST(a_shipped_deck_is_saved_as_a_copy_with_its_pictures) {
    g_autofree char *shipped = deck_default_path();
    g_autoptr(DeckDocument) document = deck_document_open(shipped, NULL);
    g_autofree char *first_art = g_strdup(document->deck->infos[0].art_path);
    assert_false(deck_document_save(document, shipped, NULL));
    const char *same_name = scratch_write(
        "elsewhere/archers.svg", "<svg xmlns='http://www.w3.org/2000/svg' width='9' height='9'/>");
    g_autofree char *imported = deck_document_import(document, same_name, NULL);
    deck_edit_art(document, 0, imported);
    assert_true(deck_document_save(document, scratch_path("copy/Mine.csv"), NULL));

    assert_int_equal(g_rename(scratch_path("copy"), scratch_path("shared")), 0);
    g_autoptr(Problems) problems = problems_new();
    g_autoptr(DeckRef) deck = deck_load(scratch_path("shared/Mine.csv"), problems);
    deck_check_pictures(deck, deck->path, problems);
    assert_int_equal(problems_count(problems), 0);
    assert_string_equal(deck->infos[0].art, "Mine/archers.svg");
    assert_string_equal(deck->infos[1].art, "Mine/archers-2.svg");
    deck_document_undo(document);
    assert_string_equal(document->deck->infos[0].art_path, first_art);
}

TEST(a_failed_save_keeps_the_old_files_and_the_edits) {
    g_autoptr(DeckDocument) document = open_text("fail.csv", "name,attack\nA,melee\n");
    deck_edit_rename(document, 0, "B");
    deck_edit_setting(document, "deck", "stack", "3");
    scratch_write("fail.ini/a folder is in the way", "");
    g_autoptr(Problems) problems = problems_new();
    assert_false(deck_document_save(document, scratch_path("fail.csv"), problems));
    assert_contains(problems_get(problems, 0)->message, "cannot write");
    g_autofree char *csv = scratch_read(scratch_path("fail.csv"));
    assert_string_equal(csv, "name,attack\nA,melee\n");
    assert_true(deck_document_is_modified(document));
}

TEST(an_edit_looks_again_only_for_pictures_that_were_missing) {
    scratch_write("seen/Orcs.svg", "");
    g_autoptr(DeckDocument) document =
        open_text("seen/deck.csv", "name,attack,art\nOrcs,melee,orcs.svg\nElves,magic,elves.svg\n");
    g_unlink(scratch_path("seen/Orcs.svg"));
    scratch_write("seen/Elves.svg", "");
    deck_edit_move_card(document, 0, 1);
    const CardInfo *infos = document->deck->infos;
    assert_string_equal(infos[0].art_path, scratch_path("seen/Elves.svg"));
    assert_string_equal(infos[1].art_path, scratch_path("seen/Orcs.svg"));
    deck_document_refresh(document);
    assert_string_equal(document->deck->infos[1].art_path, scratch_path("seen/orcs.svg"));
}

TEST(changes_on_disk_are_noticed) {
    scratch_write("watch.svg", "one");
    g_autoptr(DeckDocument) document =
        open_text("watch.csv", "name,attack,art\nA,melee,watch.svg\n");
    DeckWatch watch = {0};
    const Deck *deck = document->deck;
    deck_watch_poll(&watch, deck, 0);
    scratch_write("watch.svg", "other");
    const DeckChanges changes = deck_watch_poll(&watch, deck, 0);
    assert_true(changes.pictures && !changes.files && !deck_document_disk_changed(document));
    scratch_write("watch.ini", "[deck]\n");
    assert_true(deck_watch_poll(&watch, deck, 0).files && deck_document_disk_changed(document));
    deck_watch_clear(&watch);
}

TEST(work_is_offered_back_only_once_its_owner_has_gone) {
    g_autoptr(DeckDocument) document = open_text("work.csv", "name,attack\nA,melee\n");
    deck_edit_add_card(document, 0);
    DeckRecovery owner = {0};
    g_auto(DeckRecovery) next = {0};
    CardId card = 0;
    assert_true(deck_recovery_write(&owner, document, 1, NULL));
    assert_null(deck_recovery_find(&next, &card));
    deck_recovery_release(&owner);
    g_autoptr(DeckDocument) found = deck_recovery_find(&next, &card);
    assert_string_equal(deck_document_cell(found, card, COLUMN_NAME), "New card");
    assert_true(deck_document_is_modified(found) && !deck_document_disk_changed(found));
    deck_recovery_discard(&next);
    assert_null(deck_recovery_find(&next, &card));
}

TEST(a_version_1_recovery_file_is_read) {
    g_autofree char *sample = scratch_read(TEST_DATA "/recovery-v1.json");
    scratch_write("state/symbiloc/recovery/deck-1.json", "{\"version\": 1, \"csv\"");
    scratch_write("state/symbiloc/recovery/deck-2.json", sample);
    g_auto(DeckRecovery) recovery = {0};
    CardId card = 0;
    g_autoptr(DeckDocument) found = deck_recovery_find(&recovery, &card);
    assert_string_equal(found->deck->infos[card].name, "Élan");
    assert_string_equal(found->deck->title, "Kept");
}

static char *awkward_text(Rng *rng) {
    static const char *const pieces[] = {"=",  "+1",  "-",   "@",  "'",    "\"",   ",", ";",
                                         "\t", "\n",  " ",   "|",  " # ",  "sep=", "É", "e\u0301",
                                         "侍", "عرب", "<b>", "\\", "name", "Orc"};
    GString *text = g_string_new(NULL);
    for (int i = rng_below(rng, 5); i >= 0; i--) {
        g_string_append(text, pieces[rng_below(rng, G_N_ELEMENTS(pieces))]);
    }
    return g_string_free(text, FALSE);
}

static void edit_settings_at_random(DeckDocument *document, Rng *rng, const char *text,
                                    Symbol symbol) {
    switch (rng_below(rng, 5)) {
    case 0:
        deck_edit_setting(document, "deck", "title", text);
        break;
    case 1:
        deck_edit_label(document, EMBLEM_OF_SYMBOL(symbol), text);
        break;
    case 2:
        deck_edit_add_symbol(document, text, NULL);
        break;
    case 3:
        deck_edit_face(document, rng_below(rng, DIE_COUNT), rng_below(rng, FACE_COUNT),
                       (Face){.effect = EFFECT_HIT, .with = SYMBOL_BIT(symbol)});
        break;
    default:
        if (symbol >= SYMBOL_STANDARD_COUNT) {
            deck_edit_delete_symbol(document, symbol);
        }
    }
}

static void edit_at_random(DeckDocument *document, Rng *rng) {
    const Deck *deck = document->deck;
    const CardId card = (CardId)rng_below(rng, deck->rules.card_count);
    const Symbol symbol = deck->symbol_count - 1 - rng_below(rng, 6);
    g_autofree char *text = awkward_text(rng);
    switch (rng_below(rng, 12)) {
    case 0:
        deck_edit_duplicate_card(document, card);
        break;
    case 1:
        (rng_below(rng, 2) ? deck_edit_add_card : deck_edit_delete_card)(document, card);
        break;
    case 2:
        deck_edit_move_card(document, card, rng_below(rng, deck->rules.card_count));
        break;
    case 3:
        deck_edit_rename(document, card, text);
        break;
    case 4:
        deck_edit_field(document, card, COLUMN_TEXT, text);
        break;
    case 5:
        deck_edit_cell(document, card, 0, text);
        break;
    case 6:
        deck_edit_toggle_symbol(document, card, COLUMN_FRONT + rng_below(rng, 2), symbol);
        break;
    case 7:
        deck_edit_toggle_mode(document, card, rng_below(rng, MODE_COUNT));
        break;
    case 8:
        deck_edit_crop(document, card, (ArtCrop){rng_unit(rng), rng_unit(rng), 1 + rng_unit(rng)});
        break;
    default:
        edit_settings_at_random(document, rng, text, symbol);
    }
}

static void expect_same_cards(const DeckDocument *saved, const DeckDocument *read) {
    const Deck *a = saved->deck;
    const Deck *b = read->deck;
    g_autofree char *problems = problems_to_text(read->problems);
    if (problems_error_count(read->problems) > 0) {
        fail_msg("%s", problems);
    }
    assert_true(deck_plays_alike(a, b));
    assert_string_equal(a->title, b->title);
    assert_int_equal(saved->sheet->separator, read->sheet->separator);
    for (int id = 0; id < a->rules.card_count; id++) {
        assert_string_equal(a->infos[id].name, b->infos[id].name);
        assert_string_equal(a->infos[id].text, b->infos[id].text);
        assert_near(a->infos[id].crop.x, b->infos[id].crop.x, 0);
        assert_string_equal(sheet_cell(sheet_row(saved->sheet, id), 0),
                            sheet_cell(sheet_row(read->sheet, id), 0));
    }
}

TEST(any_edits_survive_saving_and_can_all_be_undone_and_redone) {
    for (int seed = 0; seed < 90; seed++) {
        Rng rng = rng_seeded(seed, RNG_SHOW);
        g_autofree char *csv =
            g_strdup("notes,name,attack,raises\n,Lich,magic,Zombies\nx,Zombies,melee,\n");
        g_autofree char *name = g_strdup_printf("random-%d.csv", seed);
        g_autoptr(DeckDocument) document =
            open_text(name, g_strdelimit(csv, ",", ",;\t"[seed % 3]));
        g_autofree char *original = text_of(document);
        for (int i = 0; i < 40; i++) {
            edit_at_random(document, &rng);
        }
        assert_true(deck_document_save(document, scratch_path(name), NULL));
        g_autoptr(DeckDocument) read = deck_document_open(scratch_path(name), NULL);
        expect_same_cards(document, read);

        while (deck_document_undo_label(document) != NULL) {
            deck_document_undo(document);
        }
        g_autofree char *undone = text_of(document);
        assert_string_equal(undone, original);
        while (deck_document_redo_label(document) != NULL) {
            deck_document_redo(document);
        }
        expect_same_cards(document, read);
        assert_false(deck_document_is_modified(document));
    }
}

TEST(a_version_2_recovery_file_merges_and_is_written_back_whole) {
    const char *path = scratch_write("kept.csv", "name,attack\nOrcs,ranged\nÉlan,melee\n");
    scratch_write("kept.ini", "[deck]\ntitle = Caf\xE9\n");
    g_autofree char *uri = g_filename_to_uri(path, NULL, NULL);
    g_autofree char *text = scratch_read(TEST_DATA "/recovery-v2.json");
    g_autoptr(GString) sample = g_string_new(text);
    g_string_replace(sample, "file:///decks/kept.csv", uri, 1);
    const char *slot = scratch_write("state/symbiloc/recovery/deck-1.json", sample->str);
    g_auto(DeckRecovery) recovery = {0};
    CardId card = 0;
    g_autoptr(DeckDocument) found = deck_recovery_find(&recovery, &card);
    assert_string_equal(found->deck->infos[card].name, "Élan");
    assert_true(found->disk.csv_is_unicode && !found->disk.ini_is_unicode);
    assert_true(g_hash_table_contains(found->chosen_pictures, "/pictures/orcs.png"));

    assert_true(deck_recovery_write(&recovery, found, card, NULL));
    g_autofree char *written = scratch_read(slot);
    g_autoptr(cJSON) before = cJSON_Parse(sample->str);
    g_autoptr(cJSON) after = cJSON_Parse(written);
    assert_true(cJSON_Compare(before, after, true));
    deck_recovery_discard(&recovery);

    g_autoptr(DeckDocument) fresh = deck_document_reread(found, NULL);
    g_autoptr(Conflicts) conflicts = deck_document_conflicts(found, fresh);
    assert_int_equal(conflicts->items->len, 0);
    deck_document_merge(found, fresh, conflicts);
    assert_string_equal(deck_document_cell(found, 0, COLUMN_ATTACK), "ranged");
    assert_string_equal(deck_document_cell(found, 1, COLUMN_ATTACK), "magic");
    assert_int_equal(found->deck->stack_limit, 4);
}

int main(void) {
    g_setenv("XDG_STATE_HOME", scratch_path("state"), TRUE);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(saving_keeps_all_that_the_edit_did_not_touch),
        cmocka_unit_test(a_deck_with_errors_opens_and_points_at_its_cards),
        cmocka_unit_test(raisers_follow_a_rename_and_forget_a_deleted_card),
        cmocka_unit_test(typing_is_one_step_and_undoing_it_leaves_nothing_to_save),
        cmocka_unit_test(cells_that_used_a_label_survive_its_change),
        cmocka_unit_test(a_shipped_deck_is_saved_as_a_copy_with_its_pictures),
        cmocka_unit_test(a_failed_save_keeps_the_old_files_and_the_edits),
        cmocka_unit_test(an_edit_looks_again_only_for_pictures_that_were_missing),
        cmocka_unit_test(changes_on_disk_are_noticed),
        cmocka_unit_test(work_is_offered_back_only_once_its_owner_has_gone),
        cmocka_unit_test(a_version_1_recovery_file_is_read),
        cmocka_unit_test(any_edits_survive_saving_and_can_all_be_undone_and_redone),
        cmocka_unit_test(a_version_2_recovery_file_merges_and_is_written_back_whole),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

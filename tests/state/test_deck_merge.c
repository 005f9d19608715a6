// Edits made in the window and in another program both survive, cell by cell.
#include "state/deck/deck_edit.h"
#include "state/deck/deck_recovery.h"
#include "state/deck/deck_reload.h"
#include "state/deck/merge/merge.h"
#include "support/scratch.h"
#include "support/testing.h"

#include <string.h>

// Rows end in "/", to keep each case on a line.
static Sheet *sheet_of(const char *rows) {
    g_autofree char *text = g_strdelimit(g_strdup(rows), "/", '\n');
    return sheet_parse(text, NULL, deck_column_keys, NULL);
}

static void assert_sheet(const Sheet *sheet, const char *rows) {
    g_autoptr(Sheet) wanted = sheet_of(rows);
    g_autofree char *text = sheet_to_text(sheet);
    g_autofree char *wanted_text = sheet_to_text(wanted);
    assert_string_equal(text, wanted_text);
}

#define HEAD "name,attack,cost,text/"
#define A "A,melee,1,a/"
#define B "B,magic,2,b/"
#define C "C,ranged,3,c/"

TEST(changes_to_different_cells_are_both_kept) {
    static const struct {
        const char *mine, *theirs, *merged;
    } cases[] = {
        {HEAD "A,melee,9,a/" B C, HEAD "A,melee,1,=D9/" B C, HEAD "A,melee,9,=D9/" B C},
        {HEAD "Z,melee,1,a/" B C, HEAD C B "A,melee,7,a/", HEAD C B "Z,melee,7,a/"},
        {HEAD "A,melee,9,a/" B C, HEAD C B "Y,melee,1,a/", HEAD C B "Y,melee,9,a/"},
        {HEAD A "N,melee,,/" B C, HEAD "T,magic,,/" A B, HEAD "T,magic,,/" A "N,melee,,/" B},
        {HEAD C A B, HEAD A "T,magic,,/" B C, HEAD C A "T,magic,,/" B},
        {HEAD A C, HEAD A C, HEAD A C},
        {HEAD A B "C,ranged,9,c/",
         "text,notes,name,cost,attack/a,n,A,1,melee/b,,B,2,magic/c,,C,3,ranged/",
         "text,notes,name,cost,attack/a,n,A,1,melee/b,,B,2,magic/c,,C,9,ranged/"},
        {"name,attack,cost,text,art/A,melee,1,a,x/" B C,
         "name,attack,cost,text,set/" A B "C,ranged,3,c,7/",
         "name,attack,cost,text,set,art/A,melee,1,a,,x/" B "C,ranged,3,c,7/"},
        {HEAD "A,melee,1,z/" B C, "name,attack,cost,flavour/" A B C,
         "name,attack,cost,flavour/A,melee,1,z/" B C},
        {HEAD "A,melee,9,a/" B C, "name,attack,cost/A,melee,1/B,magic,2/C,ranged,3/",
         "name,attack,cost/A,melee,9/B,magic,2/C,ranged,3/"},
    };
    g_autoptr(Sheet) base = sheet_of(HEAD A B C);
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(Sheet) mine = sheet_of(cases[i].mine);
        g_autoptr(Sheet) theirs = sheet_of(cases[i].theirs);
        g_autoptr(Conflicts) conflicts = conflicts_new();
        g_autoptr(Sheet) merged = merge_sheets(base, mine, theirs, conflicts);
        assert_sheet(merged, cases[i].merged);
        assert_int_equal(conflicts->items->len, 0);
    }
}

TEST(only_what_both_changed_is_a_conflict_and_either_side_can_win_it) {
    static const struct {
        const char *mine, *theirs, *place, *if_mine, *if_theirs;
    } cases[] = {
        {HEAD "A,melee,8,x/" B C, HEAD "A,magic,9,a/" B C, "cost of A", HEAD "A,magic,8,x/" B C,
         HEAD "A,magic,9,x/" B C},
        {HEAD A "B,magic,8,b/" C, HEAD A C, "B", HEAD A "B,magic,8,b/" C, HEAD A C},
        {HEAD A C, HEAD A "B,magic,8,b/" C, "B", HEAD A C, HEAD A "B,magic,8,b/" C},
        {HEAD A B C "N,melee,1,/", HEAD A B C "n,melee,1,/", "name of N", HEAD A B C "N,melee,1,/",
         HEAD A B C "n,melee,1,/"},
        {HEAD B A C, HEAD A C B, "The order of the cards", HEAD B A C, HEAD A C B},
    };
    g_autoptr(Sheet) base = sheet_of(HEAD A B C);
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(Sheet) mine = sheet_of(cases[i].mine);
        g_autoptr(Sheet) theirs = sheet_of(cases[i].theirs);
        g_autoptr(Conflicts) conflicts = conflicts_new();
        g_autoptr(Sheet) kept = merge_sheets(base, mine, theirs, conflicts);
        assert_sheet(kept, cases[i].if_mine);
        assert_int_equal(conflicts->items->len, 1);
        Conflict *conflict = conflicts->items->pdata[0];
        assert_string_equal(conflict->place, cases[i].place);
        conflict->takes_theirs = true;
        conflicts->next = 0;
        g_autoptr(Sheet) given_up = merge_sheets(base, mine, theirs, conflicts);
        assert_sheet(given_up, cases[i].if_theirs);
    }
}

static Sheet *edited_at_random(const Sheet *base, Rng *rng, char mark) {
    Sheet *sheet = sheet_copy(base);
    for (int i = 0; i < 5; i++) {
        const int row = rng_below(rng, sheet_row_count(sheet));
        const int action = rng_below(rng, 6);
        g_autofree char *text = g_strdup_printf("%c%d", mark, i);
        if (action == 0) {
            g_ptr_array_remove_index(sheet->rows, row);
        } else if (action == 1) {
            SheetRow *moved = g_ptr_array_steal_index(sheet->rows, row);
            g_ptr_array_insert(sheet->rows, rng_below(rng, sheet_row_count(sheet)), moved);
        } else {
            sheet_set_cell(action == 2 ? sheet_add_row(sheet) : sheet_row(sheet, row),
                           action == 2 ? 0 : rng_below(rng, 4), text);
        }
    }
    return sheet;
}

static void assert_edits_kept_or_asked_about(const Sheet *side, char mark, const char *merged,
                                             const Conflicts *conflicts) {
    for (int row = 0; row < sheet_row_count(side); row++) {
        for (int column = 0; column < 4; column++) {
            const char *cell = sheet_cell(sheet_row(side, row), column);
            bool found = cell[0] != mark || strstr(merged, cell) != NULL;
            for (guint i = 0; i < conflicts->items->len; i++) {
                const Conflict *conflict = conflicts->items->pdata[i];
                found |= g_str_equal(conflict->theirs, cell) ||
                         g_str_equal(conflict->mine, "Delete the card");
            }
            assert_true(found);
        }
    }
}

TEST(no_edit_is_lost_without_a_question) {
    g_autoptr(Sheet) base = sheet_of(HEAD A B C "D,melee,4,d/E,melee,5,e/F,magic,6,f/G,melee,7,g/");
    for (int seed = 0; seed < 2000; seed++) {
        Rng rng = rng_seeded(seed, RNG_SHOW);
        g_autoptr(Sheet) mine = edited_at_random(base, &rng, '<');
        g_autoptr(Sheet) theirs = edited_at_random(base, &rng, '>');
        g_autoptr(Conflicts) conflicts = conflicts_new();
        g_autoptr(Sheet) merged = merge_sheets(base, mine, theirs, conflicts);
        g_autofree char *text = sheet_to_text(merged);
        assert_edits_kept_or_asked_about(mine, '<', text, conflicts);
        assert_edits_kept_or_asked_about(theirs, '>', text, conflicts);

        g_autoptr(Conflicts) none = conflicts_new();
        g_autoptr(Sheet) only_mine = merge_sheets(base, mine, base, none);
        g_autoptr(Sheet) only_theirs = merge_sheets(base, base, theirs, none);
        g_autofree char *my_text = sheet_to_text(mine);
        g_autofree char *their_text = sheet_to_text(theirs);
        assert_sheet(only_mine, my_text);
        assert_sheet(only_theirs, their_text);
        assert_int_equal(none->items->len, 0);
    }
}

TEST(settings_merge_by_entry_and_keep_the_files_comments) {
    g_autoptr(Ini) base = ini_parse("[deck]\ntitle = A\nstack = 4\n[symbol oil]\nlabel = Oil\n");
    g_autoptr(Ini) mine = ini_parse("[deck]\ntitle = Mine\nstack = 4\nink = #000000\n");
    g_autoptr(Ini) theirs =
        ini_parse("# note\n[deck]\ntitle = Theirs\nstack = 6\n[symbol oil]\nlabel = Oil\n");
    g_autoptr(Conflicts) conflicts = conflicts_new();
    g_autoptr(Ini) merged = merge_inis(base, mine, theirs, conflicts);
    g_autofree char *text = ini_to_text(merged);
    assert_string_equal(text, "# note\n[deck]\ntitle = Mine\nstack = 6\nink = #000000\n");
    assert_int_equal(conflicts->items->len, 1);
}

static void take_changes(DeckDocument *document) {
    g_autoptr(DeckDocument) fresh = deck_document_reread(document, NULL);
    g_autoptr(Conflicts) conflicts = deck_document_conflicts(document, fresh);
    assert_int_equal(conflicts->items->len, 0);
    deck_document_merge(document, fresh, conflicts);
    assert_false(deck_document_disk_changed(document));
}

TEST(undo_goes_back_through_a_reload) {
    const char *path = scratch_write("undo.csv", "name,attack\nA,melee\nB,melee\n");
    g_autoptr(DeckDocument) document = deck_document_open(path, NULL);
    deck_edit_rename(document, 0, "Mine");
    assert_true(deck_document_save(document, path, NULL));
    scratch_write("undo.csv", "cost,name,attack\n1,T,magic\n,Mine,melee\n,B,ranged\n");
    take_changes(document);
    assert_false(deck_document_is_modified(document));
    deck_document_undo(document);
    assert_sheet(document->sheet, "name,attack/Mine,melee/B,melee/");
    assert_true(deck_document_is_modified(document));
    deck_document_undo(document);
    assert_sheet(document->sheet, "name,attack/A,melee/B,melee/");
}

TEST(recovered_work_merges_with_a_file_that_changed_meanwhile) {
    const char *path = scratch_write("lost.csv", "name,attack\nA,melee\nB,melee\n");
    g_autoptr(DeckDocument) document = deck_document_open(path, NULL);
    deck_edit_field(document, 0, COLUMN_ATTACK, "magic");
    g_auto(DeckRecovery) recovery = {0};
    assert_true(deck_recovery_write(&recovery, document, 0, NULL));
    deck_recovery_release(&recovery);
    scratch_write("lost.csv", "name,attack\nA,melee\nB,ranged\n");
    g_autoptr(DeckDocument) found = deck_recovery_find(&recovery, &(CardId){0});
    take_changes(found);
    assert_sheet(found->sheet, "name,attack/A,magic/B,ranged/");
    assert_true(deck_document_is_modified(found));
}

int main(void) {
    g_setenv("XDG_STATE_HOME", scratch_path("state"), TRUE);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(changes_to_different_cells_are_both_kept),
        cmocka_unit_test(only_what_both_changed_is_a_conflict_and_either_side_can_win_it),
        cmocka_unit_test(no_edit_is_lost_without_a_question),
        cmocka_unit_test(settings_merge_by_entry_and_keep_the_files_comments),
        cmocka_unit_test(undo_goes_back_through_a_reload),
        cmocka_unit_test(recovered_work_merges_with_a_file_that_changed_meanwhile),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

// Every kind of file that the program writes, against a full disk, a kill in mid-write and a second
// copy writing at the same moment.

#include "formats/deck/deck_file.h"
#include "formats/game/records_file.h"
#include "formats/settings_file.h"
#include "formats/tables/forces_file.h"
#include "robustness/child.h"
#include "state/autosave.h"
#include "state/deck/deck_document.h"
#include "state/deck/deck_recovery.h"
#include "support/scratch.h"
#include "support/testing.h"

#include <glib/gstdio.h>
#include <signal.h>

enum { ARGUMENTS_MAX = 16 };

// What is written depends on the deck, which a command gets as --deck.
typedef struct {
    const char *name;
    const char *arguments[ARGUMENTS_MAX];
    bool (*function)(const char *deck, Problems *problems);
} Writer;

static bool write_deck(const char *deck, Problems *problems) {
    g_autoptr(DeckDocument) document = deck_document_open(deck, problems);
    return deck_document_save(document, scratch_path("home/saved.csv"), problems);
}

static bool write_recovery(const char *deck, Problems *problems) {
    g_autoptr(DeckDocument) document = deck_document_open(deck, problems);
    g_auto(DeckRecovery) recovery = {0};
    CardId card = 0;
    // Takes over the earlier slot, so that the write replaces a file.
    deck_document_free(deck_recovery_find(&recovery, &card));
    return deck_recovery_write(&recovery, document, 0, problems);
}

static bool write_autosave(const char *path, Problems *problems) {
    g_autoptr(DeckRef) deck = deck_load(path, problems);
    const Player players[] = {player_named("A", PLAYER_HUMAN), player_named("B", PLAYER_HUMAN)};
    const DuelSetup setup = {.stack_limit = 1, .hands = {{.count = 1}, {.count = 1}}};
    g_autoptr(Save) save = save_new_battle(deck, players, &setup);
    g_autoptr(Autosave) autosave = autosave_new(SAVE_BATTLE);
    save_free(autosave_resume(autosave, problems));
    return autosave_write(autosave, save, problems);
}

static bool write_settings(const char *deck, Problems *problems) {
    Settings before = settings_load();
    Settings settings = settings_copy(&before);
    settings.players[SIDE_A] = player_named(deck, PLAYER_HUMAN);
    const bool saved = settings_save(&settings, &before, problems);
    settings_clear(&settings);
    settings_clear(&before);
    return saved;
}

static bool write_forces(const char *deck, Problems *problems) {
    g_autofree Forces *forces = g_new(Forces, 1);
    forces_reset(forces);
    forces_set_name(forces->frontier.names.of[SIDE_A], deck);
    return forces_write(forces, "forces.json", NULL, problems);
}

static bool write_records(const char *deck, Problems *problems) {
    RecordsEdit edit;
    if (!records_begin(&edit, problems)) {
        return false;
    }
    g_array_set_size(edit.records, 0);
    records_claim(edit.records, deck);
    return records_commit(&edit, problems);
}

static const Writer WRITERS[] = {
    {"save", .arguments = {"battle", "Guards", "Witches", "--seed", "1", "--save", "a.symbiloc"}},
    {"balance", .arguments = {"balance", "--samples", "20", "--out", "balance.csv"}},
    {"pdf", .arguments = {"export", "--format", "pdf", "--out", "cards.pdf"}},
    {"png", .arguments = {"export", "--format", "png", "--dpi", "72", "--out", "."}},
    {"tts", .arguments = {"export", "--format", "tts", "--dpi", "72", "--out", "."}},
    {"deck", .function = write_deck},
    {"recovery", .function = write_recovery},
    {"autosave", .function = write_autosave},
    {"settings", .function = write_settings},
    {"forces", .function = write_forces},
    {"records", .function = write_records},
};

typedef enum { EDITION_OLD, EDITION_NEW } Edition;

static const char *deck_of(Edition edition) {
    return scratch_path(edition == EDITION_OLD ? "old/deck.csv" : "new/deck.csv");
}

static int write_decks(void **state G_GNUC_UNUSED) {
    scratch_write("old/deck.csv", "name,attack,front\nGuards,melee,shield\nWitches,magic,ward\n");
    scratch_write("old/deck.ini", "[deck]\nstack = 4\n");
    scratch_write("new/deck.csv", "name,attack,front\nGuards,melee,fury\nWitches,ranged,helm\n");
    scratch_write("new/deck.ini", "[deck]\nstack = 3\n");
    return 0;
}

static Child *start(const Writer *writer, Edition edition, Limits limits) {
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    g_strv_builder_addv(builder, (const char **)writer->arguments);
    g_strv_builder_add_many(builder, "--deck", deck_of(edition), NULL);
    g_auto(GStrv) arguments = g_strv_builder_end(builder);
    return child_start((Task){(const char *const *)arguments, writer->function, deck_of(edition)},
                       limits);
}

static void finish(Child *started, int status, const char *words) {
    g_autoptr(Child) child = started;
    child_wait(child);
    child_expect(child, status, words);
}

// The home folder at one moment.
typedef struct {
    GHashTable *files; // from path to GBytes
    int drafts;        // temporary files, which are not among `files`
    size_t largest;
} Snapshot;

static void snapshot_clear(Snapshot *snapshot) {
    g_hash_table_unref(snapshot->files);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Snapshot, snapshot_clear)

static void add_folder(Snapshot *snapshot, const char *folder) {
    g_autoptr(GDir) listing = g_dir_open(folder, 0, NULL);
    for (const char *name = NULL; (name = g_dir_read_name(listing)) != NULL;) {
        g_autofree char *path = g_build_filename(folder, name, NULL);
        char *bytes = NULL;
        size_t size = 0;
        if (g_file_test(path, G_FILE_TEST_IS_DIR)) {
            add_folder(snapshot, path);
        } else if (name[0] == '.') {
            snapshot->drafts++;
        } else if (!g_str_has_suffix(name, ".lock")) {
            assert_true(g_file_get_contents(path, &bytes, &size, NULL));
            g_hash_table_insert(snapshot->files, g_strdup(path), g_bytes_new_take(bytes, size));
            snapshot->largest = MAX(snapshot->largest, size);
        }
    }
}

static Snapshot snapshot_home(void) {
    Snapshot snapshot = {.files = g_hash_table_new_full(g_str_hash, g_str_equal, g_free,
                                                        (GDestroyNotify)g_bytes_unref)};
    add_folder(&snapshot, scratch_path("home"));
    return snapshot;
}

static Snapshot write_whole(const Writer *writer, Edition edition) {
    finish(start(writer, edition, (Limits){0}), 0, "");
    return snapshot_home();
}

static bool holds(const Snapshot *snapshot, const GBytes *contents) {
    g_autoptr(GList) files = g_hash_table_get_values(snapshot->files);
    return g_list_find_custom(files, contents, g_bytes_compare) != NULL;
}

// How many files of `now` are in neither of the others.
static int count_other_files(const Snapshot *now, const Snapshot *one, const Snapshot *other) {
    g_autoptr(GList) files = g_hash_table_get_values(now->files);
    int count = 0;
    for (const GList *file = files; file != NULL; file = file->next) {
        count += !holds(one, file->data) && !holds(other, file->data);
    }
    return count;
}

static void expect_harmless(const Writer *writer, const Snapshot *old, Disk disk, size_t room) {
    Child *child = start(writer, EDITION_NEW, (Limits){.disk = disk, .file_bytes = room});
    finish(child, disk == DISK_FULL ? 1 : -SIGXFSZ, disk == DISK_FULL ? "cannot write" : "");
    g_auto(Snapshot) now = snapshot_home();
    assert_int_equal(g_hash_table_size(now.files), g_hash_table_size(old->files));
    assert_int_equal(count_other_files(&now, old, old), 0);
    assert_true(disk == DISK_KILLS || now.drafts == 0);
}

static void survives_every_failure(void **state) {
    const Writer *writer = *state;
    g_auto(Snapshot) old = write_whole(writer, EDITION_OLD);
    assert_true(old.largest > 0);
    expect_harmless(writer, &old, DISK_FULL, 0);
    // Room for the smaller files of a set, and for part of the largest.
    expect_harmless(writer, &old, DISK_FULL, old.largest * 3 / 4);
    expect_harmless(writer, &old, DISK_KILLS, old.largest * 3 / 4);

    g_auto(Snapshot) new = write_whole(writer, EDITION_NEW);
    assert_true(count_other_files(&new, &old, &old) > 0);

    Child *one = start(writer, EDITION_OLD, (Limits){0});
    Child *other = start(writer, EDITION_NEW, (Limits){0});
    finish(one, 0, "");
    finish(other, 0, "");
    g_auto(Snapshot) contested = snapshot_home();
    assert_int_equal(count_other_files(&contested, &old, &new), 0);
}

static int set_home_aside(void **state) {
    return g_rename(scratch_path("home"), scratch_path(((const Writer *)*state)->name));
}

int main(void) {
    struct CMUnitTest tests[G_N_ELEMENTS(WRITERS)];
    for (size_t i = 0; i < G_N_ELEMENTS(WRITERS); i++) {
        tests[i] = (struct CMUnitTest){.name = WRITERS[i].name,
                                       .test_func = survives_every_failure,
                                       .teardown_func = set_home_aside,
                                       .initial_state = (void *)&WRITERS[i]};
    }
    return cmocka_run_group_tests(tests, write_decks, NULL);
}

#include "support/scratch.h"

#include "support/testing.h"

#include <glib/gstdio.h>
#include <stdlib.h>
#include <string.h>

static const char *folder;

static void remove_tree(const char *path) {
    if (!g_file_test(path, G_FILE_TEST_IS_SYMLINK) && g_file_test(path, G_FILE_TEST_IS_DIR)) {
        g_chmod(path, 0700);
        g_autoptr(GDir) listing = g_dir_open(path, 0, NULL);
        for (const char *name = NULL; listing != NULL && (name = g_dir_read_name(listing));) {
            g_autofree char *child = g_build_filename(path, name, NULL);
            remove_tree(child);
        }
    }
    g_remove(path);
}

static void remove_folder(void) {
    remove_tree(folder);
}

const char *scratch_path(const char *name) {
    if (folder == NULL) {
        folder = g_dir_make_tmp("symbiloc-test-XXXXXX", NULL);
        assert_non_null(folder);
        atexit(remove_folder);
    }
    g_autofree char *path = g_build_filename(folder, name, NULL);
    return g_intern_string(g_strdelimit(path, "/", G_DIR_SEPARATOR));
}

// Windows finds none of these from HOME.
void scratch_use_home(const char *home) {
    static const char *const places[][2] = {{"HOME"},
                                            {"XDG_CONFIG_HOME", ".config"},
                                            {"XDG_DATA_HOME", ".local/share"},
                                            {"XDG_STATE_HOME", ".local/state"},
                                            {"SYMBILOC_DOCUMENTS_DIR", "Documents"}};
    for (size_t i = 0; i < G_N_ELEMENTS(places); i++) {
        g_autofree char *path = g_build_filename(home, places[i][1], NULL);
        g_setenv(places[i][0], g_strdelimit(path, "/", G_DIR_SEPARATOR), TRUE);
    }
}

const char *scratch_write_bytes(const char *name, const void *bytes, size_t size) {
    const char *path = scratch_path(name);
    g_autofree char *parent = g_path_get_dirname(path);
    assert_int_equal(g_mkdir_with_parents(parent, 0700), 0);
    assert_true(g_file_set_contents_full(path, bytes, (gssize)size, G_FILE_SET_CONTENTS_CONSISTENT,
                                         0600, NULL));
    return path;
}

const char *scratch_write(const char *name, const char *text) {
    return scratch_write_bytes(name, text, strlen(text));
}

char *scratch_read(const char *path) {
    char *text = NULL;
    if (!g_file_get_contents(path, &text, NULL, NULL)) {
        fail_msg("cannot read %s", path);
    }
    return text;
}

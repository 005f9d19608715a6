#include "base/folders.h"

#include "base/system/files.h"

#include <SDL_filesystem.h>
#include <string.h>

static char *program_folder(void) {
    char *base = SDL_GetBasePath();
    if (base != NULL) {
        char *folder = g_strdup(base);
        SDL_free(base);
        return folder;
    }
    // On Linux, SDL cannot tell without /proc.
    g_autofree char *path = g_find_program_in_path("symbiloc");
    return g_path_get_dirname(path != NULL ? path : ".");
}

static char *find_data_folder(void) {
    const char *chosen = g_getenv("SYMBILOC_DATA_DIR");
    if (chosen != NULL && *chosen != '\0') {
        return g_canonicalize_filename(chosen, NULL);
    }
    g_autofree char *found = program_folder();
    g_autofree char *folder = g_canonicalize_filename(found, NULL);
    g_autofree char *beside = g_canonicalize_filename("share/symbiloc", folder);
    if (g_file_test(beside, G_FILE_TEST_IS_DIR)) {
        return g_steal_pointer(&beside);
    }
    return g_canonicalize_filename("../share/symbiloc", folder);
}

static const char *data_folder(void) {
    static char *folder;
    if (g_once_init_enter(&folder)) {
        g_once_init_leave(&folder, find_data_folder());
    }
    return folder;
}

// Paths are compared as text, so all must have the system's own kind of slash.
static char *with_own_slashes(char *path) {
    return g_strdelimit(path, "/", G_DIR_SEPARATOR);
}

char *folders_data_path(const char *relative) {
    return with_own_slashes(g_build_filename(data_folder(), relative, NULL));
}

bool folders_check_data(Problems *problems) {
    g_autofree char *assets = folders_data_path("assets");
    return g_file_test(assets, G_FILE_TEST_IS_DIR) ||
           problems_error(problems, IN_FILE(data_folder()),
                          "the program's decks, fonts and pictures are missing; install it again, "
                          "or set SYMBILOC_DATA_DIR to the folder that holds them");
}

const char *folders_relative(const char *path, const char *folder) {
    const char *rest = *folder != '\0' ? system_path_after(path, folder) : NULL;
    if (rest == NULL || G_IS_DIR_SEPARATOR(rest[-1])) {
        return rest;
    }
    return G_IS_DIR_SEPARATOR(*rest) ? rest + 1 : NULL;
}

char *folders_path_from(const char *path, const char *folder) {
    const char *rest = path != NULL && folder != NULL ? folders_relative(path, folder) : NULL;
    return rest != NULL ? g_strdelimit(g_strdup(rest), "\\", '/') : g_strdup(path);
}

bool folders_is_shipped(const char *path) {
    g_autofree char *full = g_canonicalize_filename(path, NULL);
    return folders_relative(full, data_folder()) != NULL;
}

static int compare_paths(gconstpointer a, gconstpointer b) {
    return strcmp(*(char *const *)a, *(char *const *)b);
}

GStrv folders_list(const char *folder, const char *suffix) {
    GPtrArray *paths = g_ptr_array_new();
    g_autoptr(GDir) listing = g_dir_open(folder, 0, NULL);
    for (const char *name = NULL; listing != NULL && (name = g_dir_read_name(listing)) != NULL;) {
        if (name[0] != '.' && g_str_has_suffix(name, suffix)) {
            g_ptr_array_add(paths, g_build_filename(folder, name, NULL));
        }
    }
    g_ptr_array_sort(paths, compare_paths);
    g_ptr_array_add(paths, NULL);
    return (GStrv)g_ptr_array_free(paths, FALSE);
}

static char *documents_folder(void) {
    const char *chosen = g_getenv("SYMBILOC_DOCUMENTS_DIR");
    if (chosen != NULL && *chosen != '\0') {
        return g_canonicalize_filename(chosen, NULL);
    }
    const char *known = g_get_user_special_dir(G_USER_DIRECTORY_DOCUMENTS);
    return known != NULL ? g_strdup(known) : g_build_filename(g_get_home_dir(), "Documents", NULL);
}

char *folders_user_path(UserFolder folder, const char *relative) {
    if (folder == FOLDER_DOCUMENTS) {
        g_autofree char *documents = documents_folder();
        return with_own_slashes(g_build_filename(documents, "Symbiloc", relative, NULL));
    }
    const char *base = folder == FOLDER_CONFIG ? g_get_user_config_dir() : g_get_user_state_dir();
    return with_own_slashes(g_build_filename(base, "symbiloc", relative, NULL));
}

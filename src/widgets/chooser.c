// A file chooser's course, and what it does to the file system.
#include "widgets/chooser_state.h"

#include "base/output.h"
#include "widgets/dialog.h"
#include "widgets/state.h"

enum { ENTRIES_MAX = 20000 };
static const double DESKTOP_POLL = 0.2;

static void entry_clear(void *pointer) {
    FolderEntry *entry = pointer;
    g_free(entry->name);
    g_free(entry->shown);
    g_free(entry->sort_key);
}

Chooser *chooser_new(ChooserOptions options) {
    Chooser *chooser = g_new(Chooser, 1);
    *chooser = (Chooser){
        .mode = options.mode,
        .title = g_strdup(options.title ? options.title : "Choose"),
        .extensions = g_strsplit(options.extensions ? options.extensions : "", " ", -1),
        .folder = g_strdup(options.folder),
        .name = g_string_new(options.name),
        .entries = g_array_new(FALSE, FALSE, sizeof(FolderEntry)),
        .selected = -1,
    };
    g_array_set_clear_func(chooser->entries, entry_clear);
    return chooser;
}

void chooser_free(Chooser *chooser) {
    if (!chooser) {
        return;
    }
    g_clear_pointer(&chooser->desktop, desktop_dialog_free);
    g_free(chooser->title);
    g_strfreev(chooser->extensions);
    g_free(chooser->folder);
    g_string_free(chooser->name, TRUE);
    g_array_unref(chooser->entries);
    g_free(chooser->error);
    g_free(chooser->replacing);
    if (chooser->new_folder) {
        g_string_free(chooser->new_folder, TRUE);
    }
    g_free(chooser->result);
    g_free(chooser);
}

void chooser_check_with(Chooser *chooser, SaveCheck check) {
    chooser->check = check;
}

static void complain(Chooser *chooser, const char *complaint, const char *path) {
    g_autofree char *name = g_filename_display_basename(path);
    g_free(chooser->error);
    chooser->error = g_strdup_printf("%s “%s”.", complaint, name);
}

// With $SYMBILOC_CHOOSER_ROOT set, as for tests with random input, nothing outside it is offered.
static bool is_allowed(const char *path) {
    const char *root = g_getenv("SYMBILOC_CHOOSER_ROOT");
    if (!root) {
        return true;
    }
    const size_t length = strlen(root);
    return strncmp(path, root, length) == 0 && (!path[length] || G_IS_DIR_SEPARATOR(path[length]));
}

static bool has_wanted_extension(const Chooser *chooser, const char *name) {
    const char *dot = strrchr(name, '.');
    g_autofree char *extension = g_ascii_strdown(dot ? dot + 1 : "", -1);
    return !*chooser->extensions ||
           g_strv_contains((const char *const *)chooser->extensions, extension);
}

static int compare_entries(gconstpointer first, gconstpointer second) {
    const FolderEntry *a = first;
    const FolderEntry *b = second;
    return a->is_folder != b->is_folder ? b->is_folder - a->is_folder
                                        : strcmp(a->sort_key, b->sort_key);
}

static void list_entries(Chooser *chooser, GDir *folder) {
    g_array_set_size(chooser->entries, 0);
    const char *name = NULL;
    while (chooser->entries->len < ENTRIES_MAX && (name = g_dir_read_name(folder))) {
        g_autofree char *path = g_build_filename(chooser->folder, name, NULL);
        FolderEntry entry = {.is_folder = g_file_test(path, G_FILE_TEST_IS_DIR)};
        const bool wanted_file =
            chooser->mode != CHOOSE_FOLDER && has_wanted_extension(chooser, name);
        if (name[0] != '.' && (entry.is_folder || wanted_file)) {
            entry.name = g_strdup(name);
            entry.shown = g_filename_display_name(name);
            g_autofree char *folded = g_utf8_casefold(entry.shown, -1);
            entry.sort_key = g_utf8_collate_key_for_filename(folded, -1);
            g_array_append_val(chooser->entries, entry);
        }
    }
    g_array_sort(chooser->entries, compare_entries);
}

void chooser_enter_folder(Chooser *chooser, const char *folder) {
    g_autofree char *full = g_canonicalize_filename(folder, NULL);
    g_autoptr(GDir) listing = is_allowed(full) ? g_dir_open(full, 0, NULL) : NULL;
    if (!listing) {
        complain(chooser, "You may not open the folder", full);
        return;
    }
    g_clear_pointer(&chooser->error, g_free);
    g_free(chooser->folder);
    chooser->folder = g_steal_pointer(&full);
    chooser->selected = -1;
    chooser->scroll = (Scroll){0};
    list_entries(chooser, listing);
}

static char *resolve(const Chooser *chooser, const char *name) {
    // A file copied in a file manager is pasted as its address.
    g_autofree char *addressed = g_filename_from_uri(name, NULL, NULL);
    name = addressed ? addressed : name;
    if (name[0] == '~' && (!name[1] || G_IS_DIR_SEPARATOR(name[1]))) {
        return g_canonicalize_filename(name + 1 + (name[1] != 0), g_get_home_dir());
    }
    return g_canonicalize_filename(name, chooser->folder);
}

static void finish(Chooser *chooser, const char *path) {
    chooser->result = g_strdup(path);
    chooser->done = true;
}

static void accept_for_saving(Chooser *chooser, const char *typed, bool confirmed) {
    const bool complete = has_wanted_extension(chooser, typed);
    g_autofree char *path =
        complete ? g_strdup(typed) : g_strconcat(typed, ".", chooser->extensions[0], NULL);
    g_autofree char *folder = g_path_get_dirname(path);
    g_autoptr(Problems) refusal = problems_new();
    if (!g_file_test(folder, G_FILE_TEST_IS_DIR)) {
        complain(chooser, "There is no folder", folder);
    } else if (chooser->check && !chooser->check(path, refusal)) {
        g_free(chooser->error);
        chooser->error = problems_to_sentences(refusal);
    } else if (g_file_test(path, G_FILE_TEST_EXISTS) && !(confirmed && complete)) {
        chooser->replacing = g_steal_pointer(&path);
    } else {
        finish(chooser, path);
    }
}

void chooser_accept(Chooser *chooser, const char *name) {
    g_autofree char *path = resolve(chooser, name);
    const bool is_folder = g_file_test(path, G_FILE_TEST_IS_DIR);
    if (!is_allowed(path)) {
        complain(chooser, "You may not use", path);
    } else if (chooser->mode == CHOOSE_FOLDER) {
        if (is_folder ||
            (!g_file_test(path, G_FILE_TEST_EXISTS) && output_make_folder(path, NULL))) {
            finish(chooser, path);
        } else {
            complain(chooser, "Cannot make the folder", path);
        }
    } else if (is_folder) {
        g_string_truncate(chooser->name, 0);
        chooser_enter_folder(chooser, path);
    } else if (chooser->mode == CHOOSE_SAVE) {
        accept_for_saving(chooser, path, false);
    } else if (g_file_test(path, G_FILE_TEST_EXISTS)) {
        finish(chooser, path);
    } else {
        complain(chooser, "There is no file", path);
    }
}

void chooser_make_folder(Chooser *chooser, const char *name) {
    g_autofree char *path = resolve(chooser, name);
    if (is_allowed(path) && output_make_folder(path, NULL)) {
        chooser_enter_folder(chooser, path);
    } else {
        complain(chooser, "Cannot make the folder", path);
    }
}

static void start(Ui *ui, Chooser *chooser) {
    const char *const choices[] = {chooser->folder, ui->chooser_folder,
                                   g_get_user_special_dir(G_USER_DIRECTORY_DOCUMENTS),
                                   g_get_home_dir()};
    const char *first = g_get_home_dir();
    for (size_t i = G_N_ELEMENTS(choices); i-- > 0;) {
        first = choices[i] && is_allowed(choices[i]) ? choices[i] : first;
    }
    // A folder that is yet to be made gives way to the nearest one above it.
    char *folder = g_canonicalize_filename(first, NULL);
    while (!g_file_test(folder, G_FILE_TEST_IS_DIR) && *g_path_skip_root(folder)) {
        g_autofree char *child = folder;
        folder = g_path_get_dirname(child);
    }
    g_free(chooser->folder);
    chooser->folder = folder;
    chooser_enter_folder(chooser, folder);
    if (g_strcmp0(g_getenv("SYMBILOC_CHOOSER"), "builtin") != 0) {
        chooser->desktop = desktop_dialog_start(chooser);
    }
    chooser->started = true;
}

// A dialog may add the extension of its selected type to one that was typed, as in "orcs.xlsx.csv".
static void accept_from_desktop(Chooser *chooser, const char *path) {
    const char *dot = strrchr(path, '.');
    g_autofree char *typed = g_strndup(path, dot != NULL ? (gsize)(dot - path) : 0);
    const bool doubled = *chooser->extensions != NULL && has_wanted_extension(chooser, path) &&
                         has_wanted_extension(chooser, typed) &&
                         !g_file_test(path, G_FILE_TEST_EXISTS);
    accept_for_saving(chooser, doubled ? typed : path, !doubled);
}

static void await_desktop(Ui *ui, Chooser *chooser) {
    ui_wake_after(ui, DESKTOP_POLL);
    const Question question = {.title = chooser->title,
                               .message = "Choose in the window that has just opened.",
                               .other = DESKTOP_DIALOG_IS_MODAL ? NULL : "Browse here instead"};
    const Answer answer = ui_confirm(ui, question);
    g_autofree char *path = NULL;
    const DesktopStatus status = desktop_dialog_status(chooser->desktop, &path);
    if (status == DESKTOP_CHOSEN && chooser->mode == CHOOSE_SAVE) {
        accept_from_desktop(chooser, path);
    } else if (status == DESKTOP_CHOSEN) {
        finish(chooser, path);
    }
    chooser->done |= status == DESKTOP_CANCELLED || answer == ANSWER_CANCEL;
    if (status != DESKTOP_WAITING || answer != ANSWER_PENDING) {
        g_clear_pointer(&chooser->desktop, desktop_dialog_free);
        ui->unsettled = true;
    }
}

static void confirm_replacing(Ui *ui, Chooser *chooser) {
    g_autofree char *name = g_filename_display_basename(chooser->replacing);
    const Answer answer =
        ui_confirm(ui, (Question){.title = "Replace the file?",
                                  .message = ui_format(ui, "“%s” already exists.", name),
                                  .accept = "Replace",
                                  .danger = true});
    if (answer == ANSWER_ACCEPT) {
        finish(chooser, chooser->replacing);
    }
    if (answer != ANSWER_PENDING) {
        g_clear_pointer(&chooser->replacing, g_free);
    }
}

char *ui_chooser(Ui *ui, Chooser **chooser) {
    Chooser *open = *chooser;
    if (!open) {
        return NULL;
    }
    if (!open->started) {
        start(ui, open);
    }
    if (open->desktop) {
        await_desktop(ui, open);
    } else {
        chooser_browse(ui, open);
    }
    if (open->replacing) {
        confirm_replacing(ui, open);
    }
    if (!open->done) {
        return NULL;
    }
    char *path = g_steal_pointer(&open->result);
    if (path) {
        g_free(ui->chooser_folder);
        ui->chooser_folder = g_path_get_dirname(path);
    }
    g_clear_pointer(chooser, chooser_free);
    ui->unsettled = true;
    return path;
}

// Windows' own file dialog, run on a thread so that the window goes on painting.
#define COBJMACROS

#include "widgets/chooser_state.h"

#include "base/system/wide_windows.h"

#include <shobjidl.h>
#include <stdatomic.h>
#include <string.h>

enum { POLL_MILLISECONDS = 100 };

const bool DESKTOP_DIALOG_IS_MODAL = true;

// Counted by reference, since either the thread or the chooser may be the last to need it.
struct DesktopDialog {
    ChooserMode mode;
    wchar_t *title, *folder, *name;
    GStrv patterns; // such as "*.png;*.jpg"; none for any file
    HWND owner;
    IFileDialog *shown;
    char *path; // set before the status is
    _Atomic DesktopStatus status;
    atomic_bool abandoned;
};

static void dialog_clear(gpointer data) {
    DesktopDialog *dialog = data;
    g_free(dialog->title);
    g_free(dialog->folder);
    g_free(dialog->name);
    g_strfreev(dialog->patterns);
    g_free(dialog->path);
}

// Saving offers each type by itself, starting with that of the suggested name.
static void offer_types(const DesktopDialog *dialog) {
    g_autoptr(GPtrArray) texts = g_ptr_array_new_with_free_func(g_free);
    g_autofree COMDLG_FILTERSPEC *types = g_new(COMDLG_FILTERSPEC, g_strv_length(dialog->patterns));
    const wchar_t *suffix = wcsrchr(dialog->name, '.');
    UINT first = 0;
    for (UINT i = 0; dialog->patterns[i] != NULL; i++) {
        wchar_t *pattern = to_wide(dialog->patterns[i]);
        g_ptr_array_add(texts, pattern);
        types[i] = (COMDLG_FILTERSPEC){pattern, pattern};
        first = suffix != NULL && _wcsicmp(suffix, pattern + strlen("*")) == 0 ? i : first;
    }
    IFileDialog_SetFileTypes(dialog->shown, texts->len, types);
    IFileDialog_SetFileTypeIndex(dialog->shown, first + 1);
    if (dialog->mode == CHOOSE_SAVE) {
        IFileDialog_SetDefaultExtension(dialog->shown, types[first].pszSpec + strlen("*."));
    }
}

static void describe(const DesktopDialog *dialog) {
    IFileDialog *shown = dialog->shown;
    FILEOPENDIALOGOPTIONS options = 0;
    IFileDialog_GetOptions(shown, &options);
    IFileDialog_SetOptions(shown, options | FOS_FORCEFILESYSTEM | FOS_NOCHANGEDIR |
                                      (dialog->mode == CHOOSE_FOLDER ? FOS_PICKFOLDERS : 0));
    IFileDialog_SetTitle(shown, dialog->title);
    IFileDialog_SetFileName(shown, dialog->name);
    if (dialog->mode != CHOOSE_FOLDER && dialog->patterns[0] != NULL) {
        offer_types(dialog);
    }
    IShellItem *folder = NULL;
    if (SUCCEEDED(
            SHCreateItemFromParsingName(dialog->folder, NULL, &IID_IShellItem, (void **)&folder))) {
        IFileDialog_SetFolder(shown, folder);
        IShellItem_Release(folder);
    }
}

static char *chosen_path(IFileDialog *shown) {
    IShellItem *item = NULL;
    if (FAILED(IFileDialog_GetResult(shown, &item))) {
        return NULL;
    }
    wchar_t *wide = NULL;
    char *path = SUCCEEDED(IShellItem_GetDisplayName(item, SIGDN_FILESYSPATH, &wide))
                     ? from_wide(wide)
                     : NULL;
    CoTaskMemFree(wide);
    IShellItem_Release(item);
    return path;
}

static GPrivate dialog_of_thread;

// Only the dialog's own thread may close it.
static void CALLBACK close_if_abandoned(HWND window G_GNUC_UNUSED, UINT message G_GNUC_UNUSED,
                                        UINT_PTR timer G_GNUC_UNUSED, DWORD time G_GNUC_UNUSED) {
    const DesktopDialog *dialog = g_private_get(&dialog_of_thread);
    if (dialog->abandoned) {
        IFileDialog_Close(dialog->shown, HRESULT_FROM_WIN32(ERROR_CANCELLED));
    }
}

static DesktopStatus ask(DesktopDialog *dialog) {
    const CLSID *kind = dialog->mode == CHOOSE_SAVE ? &CLSID_FileSaveDialog : &CLSID_FileOpenDialog;
    if (FAILED(CoCreateInstance(kind, NULL, CLSCTX_INPROC_SERVER, &IID_IFileDialog,
                                (void **)&dialog->shown))) {
        return DESKTOP_FAILED;
    }
    describe(dialog);
    g_private_set(&dialog_of_thread, dialog);
    const UINT_PTR timer = SetTimer(NULL, 0, POLL_MILLISECONDS, close_if_abandoned);
    const HRESULT result = IFileDialog_Show(dialog->shown, dialog->owner);
    KillTimer(NULL, timer);
    dialog->path = result == S_OK ? chosen_path(dialog->shown) : NULL;
    IFileDialog_Release(dialog->shown);
    return dialog->path != NULL                            ? DESKTOP_CHOSEN
           : result == HRESULT_FROM_WIN32(ERROR_CANCELLED) ? DESKTOP_CANCELLED
                                                           : DESKTOP_FAILED;
}

static gpointer run(gpointer data) {
    DesktopDialog *dialog = data;
    if (SUCCEEDED(CoInitializeEx(NULL, COINIT_APARTMENTTHREADED | COINIT_DISABLE_OLE1DDE))) {
        dialog->status = ask(dialog);
        CoUninitialize();
    } else {
        dialog->status = DESKTOP_FAILED;
    }
    g_atomic_rc_box_release_full(dialog, dialog_clear);
    return NULL;
}

DesktopDialog *desktop_dialog_start(const Chooser *chooser) {
    g_autofree char *joined =
        g_strjoinv(chooser->mode == CHOOSE_SAVE ? " *." : ";*.", chooser->extensions);
    g_autofree char *patterns = g_strconcat(*joined != '\0' ? "*." : "", joined, NULL);
    DesktopDialog *dialog = g_atomic_rc_box_new(DesktopDialog);
    *dialog = (DesktopDialog){
        .mode = chooser->mode,
        .title = to_wide(chooser->title),
        .folder = to_wide(chooser->folder),
        .name = to_wide(chooser->name->str),
        .patterns = g_strsplit(patterns, " ", -1),
        .owner = GetActiveWindow(),
        .status = DESKTOP_WAITING,
    };
    g_thread_unref(g_thread_new("file dialog", run, g_atomic_rc_box_acquire(dialog)));
    return dialog;
}

DesktopStatus desktop_dialog_status(DesktopDialog *dialog, char **path) {
    const DesktopStatus status = dialog->status;
    if (status == DESKTOP_CHOSEN) {
        *path = g_strdup(dialog->path);
    }
    return status;
}

// Waiting for the thread would hang, since the dialog sends messages to its owner as it closes.
void desktop_dialog_free(DesktopDialog *dialog) {
    dialog->abandoned = true;
    g_atomic_rc_box_release_full(dialog, dialog_clear);
}

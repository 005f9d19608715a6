// What a file chooser holds, shared by its desktop and built-in forms. Private to the kit.
#pragma once

#include "widgets/chooser.h"
#include "widgets/scroll.h"

typedef struct {
    char *name;  // as the system has it
    char *shown; // as valid text
    char *sort_key;
    bool is_folder;
} FolderEntry;

typedef struct DesktopDialog DesktopDialog;
typedef enum { DESKTOP_WAITING, DESKTOP_CHOSEN, DESKTOP_CANCELLED, DESKTOP_FAILED } DesktopStatus;

struct Chooser {
    ChooserMode mode;
    char *title;
    GStrv extensions; // empty for any
    char *folder;     // NULL until it is known
    GString *name;    // typed or suggested
    SaveCheck check;  // or NULL
    bool started;
    DesktopDialog *desktop; // the desktop's own dialog, while it is open

    GArray *entries; // of FolderEntry
    int selected;    // -1 for none
    bool refocus;    // the name field takes the focus back
    Scroll scroll;
    char *error;
    GString *new_folder; // its name, while the user is asked for one
    char *replacing;     // a file that exists, awaiting confirmation

    char *result;
    bool done;
};

// chooser_desktop_posix.c or chooser_desktop_windows.c
extern const bool DESKTOP_DIALOG_IS_MODAL; // the window takes no input while it is open
// NULL if the desktop has no dialog.
DesktopDialog *desktop_dialog_start(const Chooser *chooser);
// `*path` is set, for the caller to free, with DESKTOP_CHOSEN.
DesktopStatus desktop_dialog_status(DesktopDialog *dialog, char **path);
// Closes it if it is still open.
void desktop_dialog_free(DesktopDialog *dialog);

// chooser.c
void chooser_enter_folder(Chooser *chooser, const char *folder);
// Acts on a name or a path as typed: enters a folder, finishes, or sets the error.
void chooser_accept(Chooser *chooser, const char *name);
void chooser_make_folder(Chooser *chooser, const char *name);

// chooser_view.c
void chooser_browse(Ui *ui, Chooser *chooser);

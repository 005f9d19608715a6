// Choosing a file or folder: with the desktop's dialog where there is one, else with our own.
#pragma once

#include "base/problems.h"
#include "widgets/ui.h"

typedef enum { CHOOSE_OPEN, CHOOSE_SAVE, CHOOSE_FOLDER } ChooserMode;

typedef struct {
    ChooserMode mode;
    const char *title;
    const char *folder;     // where to start; default the last one used, or the user's documents
    const char *name;       // suggested when saving
    const char *extensions; // such as "png jpg svg"; saving adds the first if none is given
} ChooserOptions;

typedef struct Chooser Chooser;

// Copies the options.
Chooser *chooser_new(ChooserOptions options);
void chooser_free(Chooser *chooser);

// False, with an error, if saving there would destroy something.
typedef bool (*SaveCheck)(const char *path, Problems *problems);
// A name that fails the check is refused in the chooser, before any question about replacing.
void chooser_check_with(Chooser *chooser, SaveCheck check);

// Call it last in each frame; it does nothing while `*chooser` is NULL. When the user is done it
// frees and clears `*chooser`, and returns the path for the caller to g_free, or NULL if cancelled.
// Replacing a file has already been confirmed.
char *ui_chooser(Ui *ui, Chooser **chooser);

// What the window has exported of each deck, kept apart for each format. Any thread may use it.
#pragma once

#include "print/printed.h"

enum { PRINTED_FILE_VERSION = 1 };

typedef struct {
    Printed *cards; // NULL if nothing is known
    char *date;     // of the last export, as 2024-05-17
    bool is_newer;  // a later release wrote it
} PrintedFile;

void printed_file_clear(PrintedFile *file);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(PrintedFile, printed_file_clear)

// A shop's PDF has a record apart from that of sheets.
char *printed_file_path(const Deck *deck, const PrintOptions *options);
// That there is no such file is no error.
PrintedFile printed_file_read(const char *path, Problems *problems);
// Adds an export of the deck. A damaged file is kept under another name, and a newer one is left.
bool printed_file_add(const char *path, const Printed *later, const Deck *deck, Problems *problems);

// Copies pictures into the folder NAME beside NAME.csv.
#pragma once

#include "base/output.h"

enum { PICTURE_MAX_BYTES = 64 * 1024 * 1024 };

typedef struct {
    char *deck_folder;
    char *art_folder;
    OutputBatch *batch;
    GHashTable *copies; // from the source's path to the copy's
    GHashTable *taken;  // the copies' paths, folded, since they do not exist until the commit
    Problems *problems;
    bool failed;
} PictureCopier;

// Nothing is copied until its batch is committed.
PictureCopier copier_new(const char *path, Problems *problems);
void copier_clear(PictureCopier *copier);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(PictureCopier, copier_clear)

// The copy's path from the deck's folder, or NULL if the source cannot be read.
char *copier_copy(PictureCopier *copier, const char *source, Problems *unreadable);
// Copies it to just that path from the deck's folder, and fails if another file is there.
void copier_copy_as(PictureCopier *copier, const char *source, const char *relative);
// From the deck's folder if the file is in it, and otherwise in full.
char *copier_path_from_deck(const PictureCopier *copier, const char *path);

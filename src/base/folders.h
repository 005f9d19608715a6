// Where the shipped files and the user's own files are. Every `char *` result is the caller's.
#pragma once

#include "base/problems.h"

// A shipped file such as "cards/fantasy.csv". The data folder is $SYMBILOC_DATA_DIR, or else
// share/symbiloc beside the program or one folder up, so an installation may be moved.
char *folders_data_path(const char *relative);
// Reports an error if the data folder is missing.
bool folders_check_data(Problems *problems);
bool folders_is_shipped(const char *path);
// The part of a full path that lies below `folder`, or NULL if it is elsewhere.
const char *folders_relative(const char *path, const char *folder);
// That part as a deck writes it, with the "/" that every system reads; or else the whole path.
// Either argument may be NULL.
char *folders_path_from(const char *path, const char *folder);
// The full paths of the files in `folder` whose names end in `suffix`, sorted. Never NULL.
GStrv folders_list(const char *folder, const char *suffix);

typedef enum {
    FOLDER_CONFIG,    // settings
    FOLDER_STATE,     // autosaves and recovery files
    FOLDER_DOCUMENTS, // what the user should find: Documents/Symbiloc
} UserFolder;

// A path in one of the program's folders, which may not exist yet: see output_make_folder.
// `relative` may be NULL.
char *folders_user_path(UserFolder folder, const char *relative);

// What a file on disk is meant as, from how it begins. A damaged file still has its kind.
#pragma once

typedef enum {
    FILE_OTHER, // or missing, or something that can be made again, such as an export
    FILE_DECK,
    FILE_DECK_SETTINGS,
    FILE_LAYOUT,
    FILE_WORKBOOK,
    FILE_CAMPAIGN,
    FILE_MAP,
    FILE_TABLE,
    FILE_FORCES,
    FILE_PICTURE,
} FileKind;

FileKind file_kind_of(const char *path);
// With its article: "a saved campaign".
const char *file_kind_name(FileKind kind);

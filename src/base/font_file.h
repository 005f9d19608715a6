// What a font file says of itself.
#pragma once

#include <stdbool.h>

enum { FONT_FILE_MAX_MEGABYTES = 64 };

typedef struct {
    const char *path;
    const char *stamp; // names this version of this file
    const char *family;
    int weight; // 400 is regular, and 700 bold
    bool italic;
} FontFile;

// Whether it ends in .ttf, .otf or .ttc.
bool font_file_has_suffix(const char *name);
// NULL if the file is missing, too large or no font. The result is kept until the program ends.
const FontFile *font_file_read(const char *path);

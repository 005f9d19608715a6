// What breaking text into lines asks of the fonts. Private to this folder.
#pragma once

#include "base/cache.h"
#include "media/typesetter.h"

struct Typesetter {
    Cache *fonts, *blocks;
    PangoContext *pango; // made when first needed
    GString *key;
};

// typefaces.c
Cache *typefaces_open(void);
void typefaces_close(Cache *fonts);
// Chooses the library that sets the text in the block's font, and fills in its line's measures.
void typeface_prepare(Typesetter *typesetter, TextBlock *block, const char *text);
// Between the lines of a paragraph.
int typeface_line_gap(TextFont font);
bool typeface_runs_right_to_left(Typesetter *typesetter, TextFont font, const char *text);
int typeface_width(Typesetter *typesetter, const TextBlock *block, const char *line);

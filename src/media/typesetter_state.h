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
// False if the text needs another font, or has marks that change its direction.
bool typeface_covers(Typesetter *typesetter, TextFont font, const char *text);
int typeface_ascent(Typesetter *typesetter, TextFont font);
int typeface_line_height(Typesetter *typesetter, TextFont font);
// Between the lines of a paragraph.
int typeface_line_gap(TextFont font);
int typeface_width(Typesetter *typesetter, const TextBlock *block, const char *line);

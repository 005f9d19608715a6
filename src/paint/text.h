// Text fitted into an area: shrunk and wrapped as needed, the same at every scale, and never read
// as markup.
#pragma once

#include "paint/painter.h"

typedef enum { LETTERING_REGULAR, LETTERING_ITALIC, LETTERING_SEMIBOLD, LETTERING_BOLD } Lettering;

typedef struct {
    const char *words;
    const char *family;
    Lettering style;
    Flush align;
    Area area;       // the lines are centred in its height
    double size;     // used if the words fit
    double min_size; // below this they are cut short instead; 0 for half of `size`
    double tracking; // extra space between letters, as a share of the size
} TextBlock;

typedef struct {
    double size;
    double width; // of the longest line
    int lines;
    bool cut_short;
} TextFit;

TextFit text_fit(Painter *painter, const TextBlock *block);
TextFit paint_text(Painter *painter, cairo_t *cr, const TextBlock *block, Rgb colour);

// Appends to `missing` each character that no font has and that it does not already hold.
void text_find_missing(Painter *painter, const TextBlock *block, GString *missing);
bool text_has_family(Painter *painter, const char *family);

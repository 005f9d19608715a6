// Text fitted into an area: shrunk and wrapped as needed, and the same at every scale.
#pragma once

#include "paint/painter.h"

// Far more than a card can show. Any more are cut off.
enum { TEXT_MAX_CHARACTERS = 3000 };

typedef enum { LETTERING_REGULAR, LETTERING_SEMIBOLD, LETTERING_BOLD } Lettering;
typedef enum { RISE_MIDDLE, RISE_TOP, RISE_BOTTOM } TextRise;

typedef struct {
    const char *words;
    const char *family;
    Lettering style;
    Flush align;
    Area area;
    double size;      // used if the words fit
    double min_size;  // below this they are cut short instead; 0 for half of `size`
    double tracking;  // extra space between letters, as a share of the size
    double leading;   // from line to line, as a share of the size; 0 for the usual
    const Deck *deck; // whose font files `family` may name; or NULL
    Colour outline;
    double outline_width;
    TextRise rise;
    bool italic, capitals;
    bool wraps_first; // or else a slightly smaller line beats a second line
    bool markup;      // as model/markup.h reads it; needs `deck`
} TextBlock;

typedef struct {
    double size;
    double width, height; // of the longest line, and of them all
    int lines;
    bool cut_short;
} TextFit;

TextFit text_fit(Painter *painter, const TextBlock *block);
// What the fitted lines cover.
Area text_extent(const TextBlock *block, TextFit fit);
TextFit paint_text(Painter *painter, cairo_t *cr, const TextBlock *block, Rgb colour);
TextFit paint_text_in(Painter *painter, cairo_t *cr, const TextBlock *block, Colour colour);

// Appends to `missing` each character that no font has and that it does not already hold.
// Returns what text_fit would, which saves shaping the letters twice.
TextFit text_find_missing(Painter *painter, const TextBlock *block, GString *missing);
bool text_has_family(Painter *painter, const char *family);

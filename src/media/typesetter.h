// Interface text, in device pixels. SDL2_ttf sets it; Pango takes over for a string that the
// bundled font cannot show alone. Interface thread only.
#pragma once

#include "media/canvas.h"

#include <pango/pangocairo.h>

typedef struct Typesetter Typesetter;

typedef enum { TYPEFACE_REGULAR, TYPEFACE_SEMIBOLD, TYPEFACE_BOLD, TYPEFACE_SERIF_BOLD } Typeface;

typedef struct {
    Typeface face;
    int half_pixels; // the size; no finer, so that an animated one does not load a font each frame
    bool italic;
} TextFont;

enum { TEXT_UNLIMITED = -1 };

// What does not fit ends in an ellipsis. The first line always shows.
typedef struct {
    int width, height;
    bool wrap; // otherwise line breaks become spaces
} TextRoom;

typedef struct {
    char *text;
    int width, top;
    char *key; // of its texture
} TextLine;

typedef struct {
    TextFont font;
    bool by_pango, right_to_left;
    GArray *lines; // of TextLine
    int width, height, line_height, ascent;
    bool cut_short;
} TextBlock;

Typesetter *typesetter_new(void);
void typesetter_free(Typesetter *typesetter);

// The text may be any bytes. The result is cached, and lasts until the next call.
const TextBlock *typesetter_set(Typesetter *typesetter, const char *text, TextFont font,
                                TextRoom room);
// `corner` is the line's top left. The angle turns it about the middle of its left end.
void typesetter_draw(Typesetter *typesetter, Canvas *canvas, const TextBlock *block,
                     const TextLine *line, Point corner, double angle, Colour colour);

// For text that is being edited, whose cursor needs Pango.
PangoLayout *typesetter_layout_new(Typesetter *typesetter, TextFont font);

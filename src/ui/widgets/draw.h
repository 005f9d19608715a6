// Boxes, text, glyphs and cached pictures. All of it is skipped in a pass that does not paint.
#pragma once

#include "ui/widgets/theme.h"
#include "ui/widgets/ui.h"

#include <cairo.h>

// Edges snap to device pixels. Outlines lie inside the rectangle.
void ui_box(Ui *ui, Rect rect, double radius, Colour colour);
void ui_outline(Ui *ui, Rect rect, double radius, double thickness, Colour colour);
void ui_line(Ui *ui, Point from, Point to, double thickness, Colour colour);
void ui_disc(Ui *ui, Point centre, double radius, Colour colour);
// A soft shadow for a box about to be drawn at `rect`.
void ui_shadow(Ui *ui, Rect rect, double radius);
Rect ui_snap(const Ui *ui, Rect rect);

// Clips drawing and pointing.
void ui_clip_begin(Ui *ui, Rect rect);
void ui_clip_end(Ui *ui);
// Multiplies the opacity of each thing that the kit draws.
void ui_fade_begin(Ui *ui, double opacity);
void ui_fade_end(Ui *ui);

// The frame's context, in logical units, or NULL in a pass that does not paint. Save and restore
// around changes. Boxes, text and sprites follow a transform set on it; pointing does not.
cairo_t *ui_cairo(Ui *ui);
// Sets that context's source, with the current fade.
void ui_set_colour(Ui *ui, Colour colour);

typedef enum { ALIGN_LEFT, ALIGN_CENTRE, ALIGN_RIGHT } Align;

typedef struct {
    Font font;
    Colour colour; // default theme.text
    Align align;
    double size; // replaces the font's own
    bool italic;
    bool wrap;   // as many lines as fit, from the top; otherwise one line, centred vertically
    bool middle; // centres wrapped text vertically
} TextStyle;

// Text is always plain. What does not fit ends in an ellipsis, and shows whole under the pointer.
// Returns the area that it covers.
Rect ui_text(Ui *ui, Rect rect, const char *text, TextStyle style);
// Cuts as much from the top of `area` as the wrapped text needs, then `gap`.
void ui_paragraph(Ui *ui, Rect *area, const char *text, TextStyle style, double gap);
double ui_text_width(Ui *ui, const char *text, TextStyle style);
// Its height when wrapped to `width`.
double ui_text_height(Ui *ui, const char *text, TextStyle style, double width);

typedef enum {
    GLYPH_NONE,
    GLYPH_CLOSE,
    GLYPH_PLUS,
    GLYPH_MINUS,
    GLYPH_CHECK,
    GLYPH_LEFT,
    GLYPH_RIGHT,
    GLYPH_UP,
    GLYPH_DOWN,
    GLYPH_WARNING,
    GLYPH_INFO,
    GLYPH_SEARCH,
    GLYPH_UNDO,
    GLYPH_REDO,
    GLYPH_PLAY,
    GLYPH_PAUSE,
    GLYPH_SWAP,
    GLYPH_COPY,
    GLYPH_TRASH,
    GLYPH_FOLDER,
    GLYPH_FILE,
    GLYPH_MORE,
    GLYPH_COUNT,
} Glyph;

// Fills the largest square in `rect`; 16 units suits body text.
void ui_glyph(Ui *ui, Rect rect, Glyph glyph, Colour colour);

// Paints into (0, 0, width, height), in the same logical units as the sprite's rectangle.
typedef void (*SpritePaint)(cairo_t *cr, double width, double height, const void *data);

typedef struct {
    const char *key; // names all that the picture depends on, but for its size
    SpritePaint paint;
    const void *data; // used during the call only
    // The size to paint and cache at, if not the rectangle's: set it while a size is animated,
    // so that the picture is stretched rather than painted anew.
    double width, height;
    double angle; // radians clockwise about the centre
} Sprite;

// Paints once, then copies from a cache that drops the least recently used past its memory cap.
void ui_sprite(Ui *ui, Rect rect, Sprite sprite);

// Boxes, text, glyphs and cached pictures. All of it is skipped in a pass that does not paint.
#pragma once

#include "widgets/layout.h"
#include "widgets/text.h"

#include <cairo.h>

// Edges snap to device pixels. Outlines lie inside the rectangle.
void ui_box(Ui *ui, Rect rect, double radius, Colour colour);
void ui_outline(Ui *ui, Rect rect, double radius, double thickness, Colour colour);
void ui_line(Ui *ui, Point from, Point to, double thickness, Colour colour);
void ui_disc(Ui *ui, Point centre, double radius, Colour colour);
// A convex shape. Its edges are not smoothed, so cover a slanting one with a line.
void ui_polygon(Ui *ui, const Point *corners, int count, Colour colour);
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
    double angle; // radians clockwise about the centre, for a picture in motion
    double tilt;  // the same for one at rest: it is painted turned, and so stays sharp
} Sprite;

// Paints once, then copies from a cache that drops the least recently used past its memory cap.
void ui_sprite(Ui *ui, Rect rect, Sprite sprite);

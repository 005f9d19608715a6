// Boxes, text, glyphs and cached pictures. All of it is skipped in a pass that does not paint.
#pragma once

#include "media/canvas.h"
#include "widgets/layout.h"
#include "widgets/text.h"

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
    GLYPH_SOUND,
    GLYPH_MUTED,
    GLYPH_BOLD,
    GLYPH_ITALIC,
    GLYPH_REVERSE,
    GLYPH_TEXT,
    GLYPH_PICTURE,
    GLYPH_SHAPE,
    GLYPH_ROWS,
    GLYPH_DIE,
    GLYPH_BRACES,
    GLYPH_ALIGN_LEFT,
    GLYPH_ALIGN_CENTRE,
    GLYPH_ALIGN_RIGHT,
    GLYPH_ALIGN_TOP,
    GLYPH_ALIGN_MIDDLE,
    GLYPH_ALIGN_BOTTOM,
    GLYPH_LOCK,
    GLYPH_UNLOCKED,
    GLYPH_COUNT,
} Glyph;

// Fills the largest square in `rect`; 16 units suits body text.
void ui_glyph(Ui *ui, Rect rect, Glyph glyph, Colour colour);

// Paints it once, in the same units as the rectangle, and from then on copies its texture.
void ui_sprite(Ui *ui, Rect rect, Sprite sprite);
// Triangles, with their corners in the kit's units.
void ui_mesh(Ui *ui, const Mesh *mesh);

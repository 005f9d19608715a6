// A frame as a list of drawing calls, in device pixels. When the frame ends, SDL's renderer draws
// only the parts of it that differ from the last one.
#pragma once

#include "base/colour.h"
#include "base/rect.h"

#include <cairo.h>
#include <stdbool.h>

typedef struct Canvas Canvas;
struct SDL_Renderer;

Canvas *canvas_new(void);
// Free it before its renderer.
void canvas_free(Canvas *canvas);
// Forgets every texture, so call it again when the device is reset.
void canvas_attach(Canvas *canvas, struct SDL_Renderer *renderer);
// The next frame is drawn whole: the renderer's target no longer holds the last one.
void canvas_invalidate(Canvas *canvas);

// The parts of the target that a frame drew. They do not overlap, and last until the next frame.
typedef struct {
    const struct SDL_Rect *rects;
    int count;
} Redrawn;

void canvas_begin(Canvas *canvas, int width, int height, Colour background);
Redrawn canvas_end(Canvas *canvas);

// Applies to the calls that follow.
void canvas_clip(Canvas *canvas, Rect rect);

// Edges fall on the nearest whole pixels. Outlines lie inside the rectangle.
void canvas_box(Canvas *canvas, Rect rect, double radius, Colour colour);
void canvas_outline(Canvas *canvas, Rect rect, double radius, int thickness, Colour colour);
// Smooth, with round ends; one of no length is a disc.
void canvas_line(Canvas *canvas, Point from, Point to, double thickness, Colour colour);
// Not smoothed.
void canvas_triangle(Canvas *canvas, Point a, Point b, Point c, Colour colour);

// Paints into (0, 0, width, height).
typedef void (*SpritePaint)(cairo_t *cr, double width, double height, const void *data);

typedef struct {
    const char *key; // names all that the picture depends on, but for its size and tilt
    SpritePaint paint;
    const void *data; // used during the call only
    // The size to paint at, if not the rectangle's: set it while a size is animated, so that the
    // picture is stretched rather than painted anew.
    double width, height;
    double angle; // radians clockwise about the centre, for a picture in motion
    double tilt;  // the same for one at rest: it is painted turned, and so stays sharp
} Sprite;

// Paints the sprite into a texture the first time, at `scale` pixels to one of its units, and
// copies that with each channel multiplied by the tint's. Its size must be given.
void canvas_sprite(Canvas *canvas, Rect rect, Sprite sprite, double scale, Colour tint);

typedef struct {
    Point point;
    Colour colour; // blended across the triangle; it multiplies the part's picture
    Point spot;    // in that picture, from 0 to 1 each way
} MeshCorner;

typedef struct {
    const MeshCorner *corners; // three to a triangle
    int count;
    Sprite sprite; // opaque, and with its size given; with no key, the part is plain
} MeshPart;

// A solid thing seen from one side, as opaque triangles drawn in order.
typedef struct {
    const char *name; // the same from frame to frame, and no other mesh's in this frame
    const MeshPart *parts;
    int part_count;
    bool fleeting; // it moves too fast for detail to be seen, so it is drawn with less
} Mesh;

// Smooth, at `scale` pixels to one of its units. A mesh that has not changed costs only a copy.
void canvas_mesh(Canvas *canvas, const Mesh *mesh, double scale, Colour tint);

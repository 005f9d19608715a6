// Records a frame's drawing calls, and plays them to the renderer wherever the frame has changed.
#include "media/canvas_state.h"

#include <math.h>

// Textures may take this much, or room for this many windows if that is more.
enum { TEXTURE_BYTES = 56 << 20, TEXTURE_WINDOWS = 5, TEXTURE_SIDE_MAX = 8192 };

typedef enum { CALL_FILL, CALL_COPY, CALL_TRIANGLE } CallKind;

// All that decides a call's pixels. It is hashed as bytes, so it has no padding.
typedef struct {
    CallKind kind;
    SDL_Color colour;
    SDL_Rect bounds; // what it can touch, within its clip
    SDL_Rect rect, part;
    SDL_Point corners[3];
    int texture_serial;
    float degrees;
} Appearance;

typedef struct {
    Appearance is;
    Texture *texture;
} Call;

static void call_clear(void *call) {
    g_clear_pointer(&((Call *)call)->texture, texture_release);
}

Canvas *canvas_new(void) {
    Canvas *canvas = g_new(Canvas, 1);
    *canvas = (Canvas){.textures = cache_new(TEXTURE_BYTES, texture_release),
                       .calls = g_array_new(FALSE, FALSE, sizeof(Call)),
                       .damage = damage_new()};
    g_array_set_clear_func(canvas->calls, call_clear);
    return canvas;
}

void canvas_free(Canvas *canvas) {
    damage_free(canvas->damage);
    g_array_unref(canvas->calls);
    cache_free(canvas->textures);
    g_free(canvas);
}

void canvas_attach(Canvas *canvas, SDL_Renderer *renderer) {
    cache_free(canvas->textures);
    canvas->textures = cache_new(TEXTURE_BYTES, texture_release);
    canvas->renderer = renderer;
    SDL_RendererInfo info = {0};
    SDL_GetRendererInfo(renderer, &info);
    const int side = MIN(info.max_texture_width, info.max_texture_height);
    canvas->side_max = side > 0 ? MIN(side, TEXTURE_SIDE_MAX) : TEXTURE_SIDE_MAX;
    canvas_invalidate(canvas);
}

void canvas_invalidate(Canvas *canvas) {
    canvas->invalidations++;
    damage_forget(canvas->damage);
}

static int nearest(double value) {
    enum { FAR = 1 << 28 };
    return (int)fmax(-FAR, fmin(floor(value + 0.5), FAR));
}

SDL_Rect pixels_of(Rect rect) {
    const int x = nearest(rect.x);
    const int y = nearest(rect.y);
    return (SDL_Rect){x, y, nearest(rect_right(rect)) - x, nearest(rect_bottom(rect)) - y};
}

void canvas_clip(Canvas *canvas, Rect rect) {
    const SDL_Rect wanted = pixels_of(rect);
    SDL_IntersectRect(&wanted, &canvas->bounds, &canvas->clip);
}

static Uint8 channel(double value) {
    return (Uint8)nearest(fmax(0, fmin(value, 1)) * 255);
}

SDL_Color colour_bytes(Colour colour) {
    return (SDL_Color){channel(colour.red), channel(colour.green), channel(colour.blue),
                       channel(colour.alpha)};
}

static bool is_transformed(const Appearance *call) {
    return call->kind == CALL_COPY &&
           (call->degrees != 0 || call->rect.w != call->part.w || call->rect.h != call->part.h);
}

static void record(Canvas *canvas, Appearance call, SDL_Rect reach, Colour colour,
                   Texture *texture) {
    call.colour = colour_bytes(colour);
    if (call.colour.a > 0 && SDL_IntersectRect(&reach, &canvas->clip, &call.bounds)) {
        damage_add(canvas->damage, call.bounds, &call, sizeof call, is_transformed(&call));
        g_array_append_val(canvas->calls,
                           ((Call){call, texture ? g_rc_box_acquire(texture) : NULL}));
    }
}

void canvas_fill(Canvas *canvas, SDL_Rect rect, Colour colour) {
    record(canvas, (Appearance){.kind = CALL_FILL}, rect, colour, NULL);
}

void canvas_copy(Canvas *canvas, Texture *texture, SDL_Rect part, SDL_Rect rect, double angle,
                 Colour tint) {
    const Rect upright = {rect.x, rect.y, rect.w, rect.h};
    const Appearance call = {.kind = CALL_COPY,
                             .rect = rect,
                             .part = part,
                             .texture_serial = texture->serial,
                             .degrees = (float)(angle * 180 / G_PI)};
    if (texture->handle && !SDL_RectEmpty(&rect)) {
        record(canvas, call,
               angle == 0 ? rect : pixels_of(rect_inset(rect_turned(upright, angle), -2, -2)), tint,
               texture);
    }
}

void canvas_triangle(Canvas *canvas, Point a, Point b, Point c, Colour colour) {
    const Appearance call = {.kind = CALL_TRIANGLE,
                             .corners = {{nearest(a.x), nearest(a.y)},
                                         {nearest(b.x), nearest(b.y)},
                                         {nearest(c.x), nearest(c.y)}}};
    SDL_Rect reach;
    SDL_EnclosePoints(call.corners, G_N_ELEMENTS(call.corners), NULL, &reach);
    record(canvas, call, reach, colour, NULL);
}

void canvas_begin(Canvas *canvas, int width, int height, Colour background) {
    canvas->bounds = canvas->clip = (SDL_Rect){0, 0, width, height};
    cache_set_budget(canvas->textures,
                     MAX(TEXTURE_BYTES, (size_t)width * height * 4 * TEXTURE_WINDOWS));
    damage_begin(canvas->damage, width, height);
    canvas_fill(canvas, canvas->bounds, background);
}

static void play(SDL_Renderer *renderer, const Call *call) {
    const Appearance *is = &call->is;
    const SDL_Color colour = is->colour;
    if (is->kind == CALL_COPY) {
        SDL_Texture *texture = call->texture->handle;
        SDL_SetTextureColorMod(texture, colour.r, colour.g, colour.b);
        SDL_SetTextureAlphaMod(texture, colour.a);
        SDL_RenderCopyEx(renderer, texture, &is->part, &is->rect, is->degrees, NULL, SDL_FLIP_NONE);
        return;
    }
    SDL_SetRenderDrawBlendMode(renderer, colour.a == SDL_ALPHA_OPAQUE ? SDL_BLENDMODE_NONE
                                                                      : SDL_BLENDMODE_BLEND);
    if (is->kind == CALL_FILL) {
        SDL_SetRenderDrawColor(renderer, colour.r, colour.g, colour.b, colour.a);
        SDL_RenderFillRect(renderer, &is->bounds);
        return;
    }
    SDL_Vertex corners[G_N_ELEMENTS(is->corners)];
    for (size_t i = 0; i < G_N_ELEMENTS(corners); i++) {
        corners[i] =
            (SDL_Vertex){{(float)is->corners[i].x, (float)is->corners[i].y}, .color = colour};
    }
    SDL_RenderGeometry(renderer, NULL, corners, G_N_ELEMENTS(corners), NULL, 0);
}

Redrawn canvas_end(Canvas *canvas) {
    const Redrawn redrawn = damage_end(canvas->damage);
    for (int i = 0; i < redrawn.count; i++) {
        for (guint at = 0; at < canvas->calls->len; at++) {
            const Call *call = &g_array_index(canvas->calls, Call, at);
            SDL_Rect clip;
            if (SDL_IntersectRect(&call->is.bounds, &redrawn.rects[i], &clip)) {
                SDL_RenderSetClipRect(canvas->renderer, &clip);
                play(canvas->renderer, call);
            }
        }
    }
    SDL_RenderSetClipRect(canvas->renderer, NULL);
    SDL_RenderFlush(canvas->renderer);
    g_array_set_size(canvas->calls, 0);
    return redrawn;
}

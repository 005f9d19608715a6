// Shaded and textured triangles. The renderer's geometry has jagged edges and whole-pixel corners,
// so a mesh is drawn enlarged and then reduced into a texture, which is kept until the mesh
// changes.
#include "media/canvas_state.h"

#include <math.h>

// How many times larger it is drawn. Small pixels need less, and the software renderer pays for
// each.
static double enlargement(const Mesh *mesh, double scale) {
    return mesh->fleeting ? fmin(1.45, 1.7 / scale) : fmin(2, 1 + 1 / (scale * scale));
}

// At least that large. Sizes are powers of two, so that a moving mesh keeps its texture.
static Texture *target(Canvas *canvas, const char *name, SDL_Rect area) {
    const int side = 1 << g_bit_storage(MAX(area.w, area.h));
    g_autofree char *key = g_strdup_printf("mesh %d %s", side, name);
    Texture *texture = cache_find(canvas->textures, key);
    if (!texture) {
        texture = texture_add(canvas, key, NULL, side, side, 0);
        texture->handle = SDL_CreateTexture(canvas->renderer, SDL_PIXELFORMAT_ARGB8888,
                                            SDL_TEXTUREACCESS_TARGET, side, side);
        SDL_SetTextureScaleMode(texture->handle, SDL_ScaleModeLinear);
    }
    return g_rc_box_acquire(texture);
}

static SDL_Rect mesh_bounds(const Mesh *mesh, double scale) {
    Point least = {INFINITY, INFINITY};
    Point most = {-INFINITY, -INFINITY};
    for (int i = 0; i < mesh->part_count; i++) {
        for (int j = 0; j < mesh->parts[i].count; j++) {
            const Point point = mesh->parts[i].corners[j].point;
            least = (Point){MIN(least.x, point.x), MIN(least.y, point.y)};
            most = (Point){MAX(most.x, point.x), MAX(most.y, point.y)};
        }
    }
    const Rect reach = {least.x * scale, least.y * scale, (most.x - least.x) * scale,
                        (most.y - least.y) * scale};
    return pixels_of(rect_inset(reach, -2, -2));
}

static guint mesh_hash(const Canvas *canvas, const Mesh *mesh, double scale) {
    guint hash = g_double_hash(&scale) + (guint)canvas->invalidations * 2 + mesh->fleeting;
    for (int i = 0; i < mesh->part_count; i++) {
        const MeshPart *part = &mesh->parts[i];
        g_autoptr(GBytes) bytes =
            g_bytes_new_static(part->corners, part->count * sizeof *part->corners);
        hash = hash * 31 + g_bytes_hash(bytes);
        hash = hash * 31 + (part->sprite.key ? g_str_hash(part->sprite.key) : 0);
    }
    return hash;
}

static void draw_part(Canvas *canvas, const MeshPart *part, Point origin, double density) {
    const Texture *texture =
        part->sprite.key ? texture_of_sprite(canvas, &part->sprite, density) : NULL;
    g_autofree SDL_Vertex *vertices = g_new(SDL_Vertex, part->count);
    for (int i = 0; i < part->count; i++) {
        const MeshCorner *corner = &part->corners[i];
        vertices[i] = (SDL_Vertex){{(float)((corner->point.x - origin.x) * density),
                                    (float)((corner->point.y - origin.y) * density)},
                                   .color = colour_bytes(corner->colour)};
        if (texture) {
            vertices[i].tex_coord = texture_spot(texture, corner->spot);
        }
    }
    if (texture) {
        SDL_SetTextureBlendMode(texture->handle, SDL_BLENDMODE_NONE);
    }
    SDL_RenderGeometry(canvas->renderer, texture ? texture->handle : NULL, vertices, part->count,
                       NULL, 0);
}

static void draw_into(Canvas *canvas, Texture *kept, const Mesh *mesh, SDL_Rect place,
                      double scale) {
    SDL_Renderer *renderer = canvas->renderer;
    const double times = enlargement(mesh, scale);
    const SDL_Rect enlarged = pixels_of((Rect){0, 0, place.w * times, place.h * times});
    Texture *large = target(canvas, "enlarged", enlarged);
    SDL_Texture *frame = SDL_GetRenderTarget(renderer);
    if (large->handle && kept->handle && SDL_SetRenderTarget(renderer, large->handle) == 0) {
        SDL_SetRenderDrawBlendMode(renderer, SDL_BLENDMODE_NONE);
        SDL_SetRenderDrawColor(renderer, 0, 0, 0, SDL_ALPHA_TRANSPARENT);
        SDL_RenderFillRect(renderer, &(SDL_Rect){0, 0, enlarged.w + 1, enlarged.h + 1});
        for (int i = 0; i < mesh->part_count; i++) {
            if (mesh->parts[i].count > 0) {
                draw_part(canvas, &mesh->parts[i], (Point){place.x / scale, place.y / scale},
                          scale * times);
            }
        }
        SDL_SetRenderTarget(renderer, kept->handle);
        SDL_RenderCopy(renderer, large->handle, &enlarged, &(SDL_Rect){0, 0, place.w, place.h});
        SDL_SetRenderTarget(renderer, frame);
        SDL_SetTextureBlendMode(kept->handle, SDL_BLENDMODE_BLEND);
    }
    texture_release(large);
}

void canvas_mesh(Canvas *canvas, const Mesh *mesh, double scale, Colour tint) {
    const SDL_Rect place = mesh_bounds(mesh, scale);
    const guint hash = mesh_hash(canvas, mesh, scale);
    Texture *kept = target(canvas, mesh->name, place);
    if (kept->mesh_hash != hash) {
        kept->mesh_hash = hash;
        kept->serial = ++canvas->textures_made;
        draw_into(canvas, kept, mesh, place, scale);
    }
    canvas_copy(canvas, kept, (SDL_Rect){0, 0, place.w, place.h}, place, 0, tint);
    texture_release(kept);
}

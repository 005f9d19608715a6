#include "media/damage.h"

#include <glib.h>

enum { CELL_SIZE = 32 };

static const guint64 FNV_PRIME = 0x100000001b3;

typedef struct {
    guint64 hash, hash_before;
} Cell;

// Rectangles are in cells until the frame ends.
struct Damage {
    SDL_Rect frame; // in pixels
    int columns, rows;
    Cell *cells;
    GArray *indivisible, *changed; // of SDL_Rect
};

Damage *damage_new(void) {
    Damage *damage = g_new(Damage, 1);
    *damage = (Damage){.indivisible = g_array_new(FALSE, FALSE, sizeof(SDL_Rect)),
                       .changed = g_array_new(FALSE, FALSE, sizeof(SDL_Rect))};
    return damage;
}

void damage_free(Damage *damage) {
    g_array_unref(damage->changed);
    g_array_unref(damage->indivisible);
    g_free(damage->cells);
    g_free(damage);
}

void damage_forget(Damage *damage) {
    damage->frame = (SDL_Rect){0};
}

void damage_begin(Damage *damage, int width, int height) {
    if (width != damage->frame.w || height != damage->frame.h) {
        damage->frame = (SDL_Rect){0, 0, width, height};
        damage->columns = (width + CELL_SIZE - 1) / CELL_SIZE;
        damage->rows = (height + CELL_SIZE - 1) / CELL_SIZE;
        g_free(damage->cells);
        damage->cells = g_new0(Cell, (size_t)damage->columns * damage->rows);
    }
    for (int i = 0; i < damage->columns * damage->rows; i++) {
        damage->cells[i].hash = 1;
    }
    g_array_set_size(damage->indivisible, 0);
    g_array_set_size(damage->changed, 0);
}

static Cell *cell_at(const Damage *damage, int x, int y) {
    return &damage->cells[y * damage->columns + x];
}

// Areas that overlap become one, since redrawing either would cut through the other.
static void add_indivisible(Damage *damage, SDL_Rect area) {
    for (guint i = 0; i < damage->indivisible->len;) {
        const SDL_Rect other = g_array_index(damage->indivisible, SDL_Rect, i++);
        if (SDL_HasIntersection(&area, &other)) {
            SDL_UnionRect(&area, &other, &area);
            g_array_remove_index_fast(damage->indivisible, i - 1);
            i = 0;
        }
    }
    g_array_append_val(damage->indivisible, area);
}

void damage_add(Damage *damage, SDL_Rect bounds, const void *call, size_t size, bool indivisible) {
    guint64 hash = 0xcbf29ce484222325;
    for (size_t i = 0; i < size; i++) {
        hash = (hash ^ ((const guchar *)call)[i]) * FNV_PRIME;
    }
    SDL_Rect area = {bounds.x / CELL_SIZE, bounds.y / CELL_SIZE, 0, 0};
    area.w = (bounds.x + bounds.w - 1) / CELL_SIZE + 1 - area.x;
    area.h = (bounds.y + bounds.h - 1) / CELL_SIZE + 1 - area.y;
    for (int y = area.y; y < area.y + area.h; y++) {
        for (int x = area.x; x < area.x + area.w; x++) {
            Cell *cell = cell_at(damage, x, y);
            cell->hash = (cell->hash ^ hash) * FNV_PRIME;
        }
    }
    if (indivisible) {
        add_indivisible(damage, area);
    }
}

static int count_changed(const Damage *damage, SDL_Rect area) {
    int count = 0;
    for (int y = area.y; y < MIN(area.y + area.h, damage->rows); y++) {
        for (int x = area.x; x < MIN(area.x + area.w, damage->columns); x++) {
            count += cell_at(damage, x, y)->hash != cell_at(damage, x, y)->hash_before;
        }
    }
    return count;
}

static void redraw(Damage *damage, SDL_Rect area) {
    for (int y = area.y; y < area.y + area.h; y++) {
        for (int x = area.x; x < area.x + area.w; x++) {
            cell_at(damage, x, y)->hash_before = cell_at(damage, x, y)->hash;
        }
    }
    SDL_Rect pixels = {area.x * CELL_SIZE, area.y * CELL_SIZE, area.w * CELL_SIZE,
                       area.h * CELL_SIZE};
    SDL_IntersectRect(&pixels, &damage->frame, &pixels);
    g_array_append_val(damage->changed, pixels);
}

// The changed cells to the right of this one, and as many rows below as have changed beneath them.
static SDL_Rect changed_block(const Damage *damage, int x, int y) {
    SDL_Rect block = {x, y, 0, 1};
    while (count_changed(damage, (SDL_Rect){x + block.w, y, 1, 1}) > 0) {
        block.w++;
    }
    while (block.w > 0 &&
           count_changed(damage, (SDL_Rect){x, y + block.h, block.w, 1}) == block.w) {
        block.h++;
    }
    return block;
}

Redrawn damage_end(Damage *damage) {
    for (guint i = 0; i < damage->indivisible->len; i++) {
        const SDL_Rect area = g_array_index(damage->indivisible, SDL_Rect, i);
        if (count_changed(damage, area) > 0) {
            redraw(damage, area);
        }
    }
    for (int y = 0; y < damage->rows; y++) {
        for (int x = 0; x < damage->columns; x++) {
            const SDL_Rect block = changed_block(damage, x, y);
            if (block.w > 0) {
                redraw(damage, block);
            }
        }
    }
    return (Redrawn){(const SDL_Rect *)damage->changed->data, (int)damage->changed->len};
}

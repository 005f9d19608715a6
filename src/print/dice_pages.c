// The deck's dice as stickers and as cubes to fold.
#include "paint/draw.h"
#include "print/extras.h"

#define MM POINTS_PER_MM
#define CUBE_SIZE (20 * MM)
// In sides of a cube.
#define TAB_DEPTH 0.28
#define NET_WIDTH (4 + TAB_DEPTH)
#define NET_HEIGHT (3 + 2 * TAB_DEPTH)

static const Rgb CUT_LINE = {0.35, 0.35, 0.35};

void paint_square_face(const PageCanvas *canvas, Die die, int face, Area area, double bleed) {
    draw_fill_area(canvas->cr, area_inset(area, -bleed), canvas->deck->dice[die].colour);
    paint_die_face(canvas->painter, canvas->cr, canvas->deck, die,
                   &canvas->deck->rules.dice.faces[die][face], area);
}

void paint_stickers(const PageCanvas *canvas) {
    const Area room =
        paint_page_heading(canvas, "Dice stickers",
                           "Each row is one die, and each sticker is 16 mm square. Print "
                           "on label paper at actual size, and cut along the thin lines.");
    const int rows = DIE_COUNT * DICE_SETS;
    const double pitch = MIN(21 * MM, room.height / rows);
    const double left =
        area_right(area_centre_square(room, FACE_COUNT * pitch)) - FACE_COUNT * pitch;
    for (int row = 0; row < rows; row++) {
        const Die die = row / DICE_SETS;
        const double y = room.y + row * pitch;
        if (left - room.x > 12 * MM) {
            paint_page_text(canvas, canvas->deck->dice[die].label,
                            (Area){room.x, y, left - room.x - 3 * MM, pitch}, 10,
                            LETTERING_SEMIBOLD, FLUSH_RIGHT);
        }
        for (int face = 0; face < FACE_COUNT; face++) {
            const Area sticker =
                area_centre_square((Area){left + face * pitch, y, pitch, pitch}, STICKER_SIZE);
            paint_square_face(canvas, die, face, sticker, MIN(1 * MM, (pitch - STICKER_SIZE) / 2));
            // Just outside the sticker, so that no trace of it is left.
            draw_rounded(canvas->cr, area_inset(sticker, -0.15), 1.5 * MM);
            draw_stroke(canvas->cr, ink_for(canvas->deck->dice[die].colour), 0.3);
        }
    }
}

// A net is a cross lying on its side: a belt of four faces, with one above and one below.
static const int NET_CELLS[FACE_COUNT][2] = {{0, 1}, {1, 1}, {2, 1}, {3, 1}, {1, 0}, {1, 2}};

// One of each pair of edges that meet, from corner to corner clockwise about the net.
static const int TAB_EDGES[][4] = {{1, 1, 1, 0}, {1, 0, 2, 0}, {2, 0, 2, 1}, {4, 1, 4, 2},
                                   {2, 2, 2, 3}, {2, 3, 1, 3}, {1, 3, 1, 2}};

static void add_tab(cairo_t *cr, const int edge[4]) {
    const double dx = edge[2] - edge[0];
    const double dy = edge[3] - edge[1];
    cairo_move_to(cr, edge[0], edge[1]);
    cairo_rel_line_to(cr, (dx + dy) * TAB_DEPTH, (dy - dx) * TAB_DEPTH);
    cairo_rel_line_to(cr, dx * (1 - 2 * TAB_DEPTH), dy * (1 - 2 * TAB_DEPTH));
    cairo_line_to(cr, edge[2], edge[3]);
}

static void paint_net(const PageCanvas *canvas, Die die, Area area, double size) {
    cairo_t *cr = canvas->cr;
    const double x = area.x + (area.width - NET_WIDTH * size) / 2;
    const double y = area.y + (area.height - 3 * size) / 2;
    cairo_save(cr);
    draw_enter(cr, (Area){x, y, size, size});
    for (size_t tab = 0; tab < G_N_ELEMENTS(TAB_EDGES); tab++) {
        add_tab(cr, TAB_EDGES[tab]);
    }
    cairo_restore(cr);
    draw_set_colour(cr, (Rgb){0.93, 0.93, 0.93});
    cairo_fill_preserve(cr);
    draw_stroke(cr, CUT_LINE, 0.4);

    for (int face = 0; face < FACE_COUNT; face++) {
        const Area cell = {x + NET_CELLS[face][0] * size, y + NET_CELLS[face][1] * size, size,
                           size};
        paint_square_face(canvas, die, face, area_inset(cell, 1), 1);
        draw_rounded(cr, cell, 0);
        draw_stroke(cr, rgb_mix(canvas->deck->dice[die].colour, RGB_BLACK, 0.45), 0.4);
    }
    paint_page_text(canvas, canvas->deck->dice[die].label,
                    (Area){x + 2.5 * size, y + 0.3 * size, 1.7 * size, 0.5 * size}, 10,
                    LETTERING_SEMIBOLD, FLUSH_LEFT);
}

void paint_cubes(const PageCanvas *canvas) {
    const Area room =
        paint_page_heading(canvas, "Dice to fold: one player's set",
                           "Print on card. Cut around each shape with its grey tabs, score "
                           "every line, fold it into a cube and glue the tabs inside.");
    const double width = room.width / 2;
    const double height = room.height / 3;
    const double size = MIN(CUBE_SIZE, 0.98 * MIN(width / NET_WIDTH, height / NET_HEIGHT));
    for (Die die = 0; die < DIE_COUNT; die++) {
        const int row = die / 2;
        paint_net(canvas, die,
                  (Area){room.x + die % 2 * width, room.y + row * height, width, height}, size);
    }
}

#include "screens/pieces/die_cube.h"

#include "paint/deck_piece.h"
#include "paint/fight_art.h"
#include "state/battle/dice_throw.h"

// Each side is a grid whose outermost cells curve over half of an edge. The flat part is divided
// too, because the software renderer searches the whole box around each long, thin triangle.
enum { CELLS = 4, LINES = CELLS + 1, CELL_CORNERS = 6 };
enum { FLAT_CORNERS = (CELLS - 2) * (CELLS - 2) * CELL_CORNERS };
enum { EDGE_CORNERS = FACE_COUNT * (CELLS * CELLS * CELL_CORNERS - FLAT_CORNERS) };

static const double FLAT_WIDTH = 1 - 2 * DIE_EDGE_RADIUS;
// Unit vectors: towards the lamp, and the way that an edge faces when it glints.
static const Vector LIGHT = {-0.36, 0.48, 0.8};
static const Vector GLINT = {-0.42, 0.56, 0.714};

typedef struct {
    MeshCorner corners[LINES][LINES];
    double brightness; // of the flat part
} SideGrid;

Rotation die_cube_showing(int face) {
    return rotation_inverse(rotation_to_cube_face(face));
}

static double brightness(Vector normal) {
    return fmin(1, 0.56 + 0.5 * vector_dot(normal, LIGHT));
}

static Colour lit(Rgb colour, Vector normal, bool curved) {
    const double light = brightness(normal);
    const Colour shaded = {colour.red * light, colour.green * light, colour.blue * light, 1};
    const double glint = curved ? pow(fmax(0, vector_dot(normal, GLINT)), 4) : 0;
    return colour_mix(shaded, (Colour){1, 1, 1, 1}, 0.55 * glint);
}

static SideGrid side_grid(const DieCube *cube, Rgb colour, int face) {
    const Rotation turn = rotation_then(rotation_to_cube_face(face), cube->rotation);
    SideGrid grid = {.brightness = brightness(rotation_apply(turn, VECTOR_Z))};
    for (int row = 0; row < LINES; row++) {
        for (int column = 0; column < LINES; column++) {
            const Point spot = {(CLAMP(column, 1, CELLS - 1) - 1.0) / (CELLS - 2),
                                (CLAMP(row, 1, CELLS - 1) - 1.0) / (CELLS - 2)};
            const Vector lean = {(column == CELLS) - (column == 0), (row == 0) - (row == CELLS), 1};
            const Vector normal = rotation_apply(turn, vector_unit(lean));
            const Vector core = rotation_apply(turn, (Vector){spot.x - 0.5, 0.5 - spot.y, 0.5});
            const Vector at = vector_add(vector_scaled(core, FLAT_WIDTH), normal, DIE_EDGE_RADIUS);
            grid.corners[row][column] = (MeshCorner){
                {cube->centre.x + at.x * cube->size, cube->centre.y - at.y * cube->size},
                lit(colour, normal, lean.x != 0 || lean.y != 0),
                spot};
        }
    }
    return grid;
}

// Adds those of the cell's two triangles that face the viewer, and returns how many corners.
static int add_cell(const SideGrid *grid, int row, int column, MeshCorner *corners) {
    const MeshCorner *around[] = {&grid->corners[row][column], &grid->corners[row][column + 1],
                                  &grid->corners[row + 1][column + 1],
                                  &grid->corners[row + 1][column]};
    // The cut runs towards the nearest corner of the cube, which keeps that corner convex.
    const int first = (row < CELLS / 2) != (column < CELLS / 2);
    int count = 0;
    for (int i = first; i < first + 4; i += 2) {
        const MeshCorner triangle[] = {*around[i % 4], *around[(i + 1) % 4], *around[(i + 2) % 4]};
        const Point a = triangle[0].point;
        const Point b = triangle[1].point;
        const Point c = triangle[2].point;
        if ((b.x - a.x) * (c.y - a.y) > (b.y - a.y) * (c.x - a.x)) {
            memcpy(&corners[count], triangle, sizeof triangle);
            count += G_N_ELEMENTS(triangle);
        }
    }
    return count;
}

void draw_die_cube(const Pieces *pieces, const DieCube *cube) {
    Ui *ui = pieces->ui;
    if (!ui_is_painting(ui)) {
        return;
    }
    const Deck *deck = pieces->deck;
    MeshCorner edges[EDGE_CORNERS];
    MeshCorner flats[FACE_COUNT][FLAT_CORNERS];
    DeckPiece faces[FACE_COUNT];
    MeshPart parts[1 + FACE_COUNT] = {{.corners = edges}};
    for (int face = 0; face < FACE_COUNT; face++) {
        const SideGrid grid = side_grid(cube, deck->dice[cube->die].colour, face);
        faces[face] = (DeckPiece){PIECE_DIE_FACE, cube->die, face, deck, app_painter(pieces->app)};
        MeshPart *flat = &parts[1 + face];
        *flat = (MeshPart){flats[face], .sprite = {ui_format(ui, "cube %" G_GUINT64_FORMAT " %d %d",
                                                             deck->look, cube->die, face),
                                                   paint_cube_face, &faces[face],
                                                   .width = cube->usual_size * FLAT_WIDTH,
                                                   .height = cube->usual_size * FLAT_WIDTH}};
        for (int cell = 0; cell < CELLS * CELLS; cell++) {
            const int row = cell / CELLS;
            const int column = cell % CELLS;
            if (MIN(row, column) == 0 || MAX(row, column) == CELLS - 1) {
                parts[0].count += add_cell(&grid, row, column, &edges[parts[0].count]);
            } else {
                flat->count += add_cell(&grid, row, column, &flats[face][flat->count]);
            }
        }
        for (int i = 0; i < flat->count; i++) {
            flats[face][i].colour = (Colour){grid.brightness, grid.brightness, grid.brightness, 1};
        }
    }
    ui_mesh(ui, &(Mesh){ui_format(ui, "cube %d", cube->index), parts, G_N_ELEMENTS(parts),
                        cube->fleeting});
}

#include "state/layout/small_print.h"

#include "formats/layout/layout_text.h"

#define WIDTH (16 * POINTS_PER_MM)
#define HEIGHT (2.4 * POINTS_PER_MM)

static Area line_at_foot(Area area) {
    return (Area){area.x, area_bottom(area) - HEIGHT, area.width, HEIGHT};
}

static Area seen_box(const Element *element) {
    return area_turned_bounds(element->style.box, element->style.turn);
}

static void set_box(Ini *ini, const char *section, Area box) {
    g_autofree char *text = layout_text_of_box(box);
    ini_set(ini, section, "box", text);
}

// Other small print leaves the opposite corner free, and a column can give way.
static bool takes_the_foot(const Element *element) {
    const bool is_small = element->style.box.width < WIDTH + 1 && element->style.turn == 0;
    return element->type == ELEMENT_TEXT && element->column < 0 && !is_small;
}

void small_print_place(const Layout *layout, Ini *file, CardSide side, SmallPrint corner,
                       Ini *element, const char *section) {
    const Area safe = area_inset(shape_area(layout->shape), SHAPE_SAFE_MARGIN + 0.5);
    Area line = line_at_foot(safe);
    const Element *art = NULL;
    const Element *strip = NULL;
    const Element *lowest = NULL;
    bool is_taken = false;
    for (int i = 0; i < layout->element_count; i++) {
        const Element *other = &layout->elements[i];
        if (other->side != side) {
            continue;
        }
        is_taken |= takes_the_foot(other) && areas_overlap(seen_box(other), line);
        art = other->type == ELEMENT_ART && other->leader < 0 ? other : art;
        if (other->type == ELEMENT_STRIP && areas_overlap(seen_box(other), line)) {
            strip = other;
        } else if (other->type == ELEMENT_TEXT &&
                   (lowest == NULL ||
                    area_bottom(seen_box(other)) > area_bottom(seen_box(lowest)))) {
            lowest = other;
        }
    }
    if (strip != NULL) {
        const Area above = {safe.x, safe.y, safe.width, seen_box(strip).y - safe.y};
        line = line_at_foot(area_inset(above, 2 * POINTS_PER_MM));
    }
    const bool left = corner == SMALL_PRINT_LEFT;
    if (is_taken && art != NULL) {
        line = line_at_foot(area_intersection(area_inset(art->style.box, POINTS_PER_MM), safe));
        ini_set(element, section, "colour", "white");
        ini_set(element, section, "outline", "black");
        ini_set(element, section, "follow", art->name);
    } else if (lowest != NULL) {
        // Whatever lies at the foot, the words that are there already show on it.
        ini_set(element, section, "colour", ini_get(file, lowest->section, "colour"));
        Area shorter = lowest->style.box;
        shorter.height = line.y - shorter.y;
        if (lowest->column >= 0 && areas_overlap(lowest->style.box, line) &&
            shorter.height > HEIGHT) {
            set_box(file, lowest->section, shorter);
        }
    }
    set_box(element, section,
            (Area){left ? line.x : area_right(line) - WIDTH, line.y, WIDTH, HEIGHT});
    ini_set(element, section, "align", left ? "left" : "right");
    ini_set(element, section, "anchor", left ? "left bottom" : "right bottom");
    ini_set(element, section, "font", "{deck.label_font}");
    ini_set(element, section, "size", "6");
}

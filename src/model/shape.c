#include "model/shape.h"

#include "base/text.h"
#include "model/size_text.h"

#include <math.h>

const NamedShape NAMED_SHAPES[NAMED_SHAPE_COUNT] = {
    {"poker", "Poker", {180, 252}},
    {"bridge", "Bridge", {162, 252}},
    {"tarot", "Tarot", {198, 342}},
    {"mini", "Mini", {126, 180}},
};

bool area_contains(Area outer, Area inner) {
    return inner.x >= outer.x && inner.y >= outer.y && area_right(inner) <= area_right(outer) &&
           area_bottom(inner) <= area_bottom(outer);
}

bool areas_overlap(Area a, Area b) {
    return a.x < area_right(b) && b.x < area_right(a) && a.y < area_bottom(b) &&
           b.y < area_bottom(a);
}

Area area_intersection(Area a, Area b) {
    const double x = fmax(a.x, b.x);
    const double y = fmax(a.y, b.y);
    return (Area){x, y, fmax(0, fmin(area_right(a), area_right(b)) - x),
                  fmax(0, fmin(area_bottom(a), area_bottom(b)) - y)};
}

Area area_turned_about(Area area, Area pivot, double turn) {
    if (turn == 0) {
        return area;
    }
    const double sine = sin(turn * G_PI / 180);
    const double cosine = cos(turn * G_PI / 180);
    const double pivot_x = pivot.x + pivot.width / 2;
    const double pivot_y = pivot.y + pivot.height / 2;
    const double x = area.x + area.width / 2 - pivot_x;
    const double y = area.y + area.height / 2 - pivot_y;
    const double width = area.width * fabs(cosine) + area.height * fabs(sine);
    const double height = area.width * fabs(sine) + area.height * fabs(cosine);
    return (Area){pivot_x + x * cosine - y * sine - width / 2,
                  pivot_y + x * sine + y * cosine - height / 2, width, height};
}

double shape_scale(CardShape shape) {
    return fmin(shape.width / SHAPE_POKER.width, shape.height / SHAPE_POKER.height);
}

bool shape_parse(const char *text, CardShape *shape) {
    g_autofree char *words = text_fold(text);
    for (int i = 0; i < NAMED_SHAPE_COUNT; i++) {
        if (g_str_equal(words, NAMED_SHAPES[i].key)) {
            *shape = NAMED_SHAPES[i].shape;
            return true;
        }
    }
    return size_parse(text, SHAPE_MIN_MM, SHAPE_MAX_MM, shape);
}

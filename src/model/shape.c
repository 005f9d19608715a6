#include "model/shape.h"

#include "base/text.h"

#include <math.h>
#include <string.h>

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

static bool parse_side(const char *text, double points_per_unit, double *points) {
    double length = 0;
    if (!text_parse_number(text, &length)) {
        return false;
    }
    *points = length * points_per_unit;
    const double mm = *points / POINTS_PER_MM;
    return mm > SHAPE_MIN_MM - 1e-6 && mm < SHAPE_MAX_MM + 1e-6;
}

bool shape_parse(const char *text, CardShape *shape) {
    g_autofree char *words = text_fold(text);
    for (int i = 0; i < NAMED_SHAPE_COUNT; i++) {
        if (g_str_equal(words, NAMED_SHAPES[i].key)) {
            *shape = NAMED_SHAPES[i].shape;
            return true;
        }
    }
    const bool inches = g_str_has_suffix(words, "in");
    if (inches || g_str_has_suffix(words, "mm")) {
        words[strlen(words) - 2] = '\0';
    }
    g_auto(GStrv) sides = g_strsplit(words, strstr(words, "×") != NULL ? "×" : "x", -1);
    const double unit = inches ? POINTS_PER_INCH : POINTS_PER_MM;
    CardShape parsed;
    if (g_strv_length(sides) != 2 || !parse_side(sides[0], unit, &parsed.width) ||
        !parse_side(sides[1], unit, &parsed.height)) {
        return false;
    }
    *shape = parsed;
    return true;
}

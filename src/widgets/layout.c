#include "widgets/layout.h"

#include <math.h>

typedef Rect (*Cut)(Rect *area, double size, double gap);

static void divide(Rect area, double length, Cut cut, double gap, const LayoutPart *parts,
                   int count) {
    double spare = length + gap;
    double weights = 0;
    for (int i = 0; i < count; i++) {
        spare -= parts[i].size == 0 ? 0 : fmax(parts[i].size, 0) + gap;
        weights += fmax(-parts[i].size, 0);
    }
    for (int i = 0; i < count; i++) {
        const double size = parts[i].size;
        const Rect rect =
            cut(&area, size < 0 ? -size / weights * spare : size, size == 0 ? 0 : gap);
        if (parts[i].rect) {
            *parts[i].rect = rect;
        }
    }
}

void layout_row(Rect area, double gap, const LayoutPart *parts, int count) {
    divide(area, area.w, rect_cut_left, gap, parts, count);
}

void layout_column(Rect area, double gap, const LayoutPart *parts, int count) {
    divide(area, area.h, rect_cut_top, gap, parts, count);
}

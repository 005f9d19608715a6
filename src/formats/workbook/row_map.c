#include "formats/workbook/row_map.h"

#include "formats/workbook/workbook.h"

static RowFate fate_of(const RowMap *map, int row) {
    const int to = row + map->shift;
    return row <= map->last ? map->rows[row] : (RowFate){to, true, to, to};
}

int row_map_row(const RowMap *map, int row) {
    const int to = fate_of(map, row).to;
    return to <= WORKBOOK_LAST_ROW ? to : 0;
}

int row_map_place(const RowMap *map, int row, bool goes_along) {
    const RowFate fate = fate_of(map, row);
    const int place = fate.stays || (goes_along && fate.to > 0) ? fate.to : fate.above + 1;
    return MIN(place, WORKBOOK_LAST_ROW);
}

bool row_map_range(const RowMap *map, int *top, int *bottom) {
    const RowFate start = fate_of(map, *top);
    const RowFate end = fate_of(map, *bottom);
    int first = start.below;
    int last = *bottom == WORKBOOK_LAST_ROW ? *bottom : end.above;
    if (*top < *bottom && *top <= map->first && *bottom >= map->last) {
        first = MIN(first, map->new_first);
        last = MAX(last, map->new_last);
    } else if (first > last) {
        first = start.to > 0 ? start.to : end.to;
        last = end.to >= first ? end.to : first;
    }
    *top = MIN(first, WORKBOOK_LAST_ROW);
    *bottom = MIN(last, WORKBOOK_LAST_ROW);
    return first > 0;
}

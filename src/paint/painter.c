#include "paint/painter_state.h"

Painter *painter_new(void) {
    return painter_new_among(1);
}

Painter *painter_new_among(int count) {
    Painter *painter = g_new(Painter, 1);
    *painter = (Painter){.store = picture_store_new(count)};
    return painter;
}

Painter *painter_new_for_screen(void) {
    Painter *painter = painter_new();
    painter->keeps_drawings = true;
    return painter;
}

void painter_free(Painter *painter) {
    if (painter == NULL) {
        return;
    }
    g_clear_object(&painter->layout);
    picture_store_free(&painter->store);
    g_free(painter);
}

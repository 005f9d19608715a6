#include "paint/painter_state.h"

#include <glib-object.h>

enum { TEXT_LAYOUTS_KEPT = 12, SHOWINGS_KEPT = 128 };

Painter *painter_new(void) {
    return painter_new_among(1);
}

Painter *painter_new_among(int count) {
    Painter *painter = g_new(Painter, 1);
    *painter = (Painter){.text_layouts = cache_new(TEXT_LAYOUTS_KEPT, g_object_unref),
                         .showings = cache_new(SHOWINGS_KEPT, g_free),
                         .store = picture_store_new(count)};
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
    cache_free(painter->text_layouts);
    cache_free(painter->showings);
    picture_store_free(&painter->store);
    g_free(painter);
}

#include "screens/pieces/frame_choice.h"

#include "formats/layout/layout_file.h"

const char *frame_title(const char *name) {
    const Layout *layout = layout_shipped(name, NULL);
    g_autofree char *title = g_strdup(layout != NULL && *layout->title ? layout->title : name);
    title[0] = g_ascii_toupper(title[0]);
    return g_intern_string(title);
}

FrameChoice frame_choice(const Deck *deck, const char *frame) {
    const char *const *shipped = layout_shipped_names();
    FrameChoice choice = {0};
    if (deck->has_own_layout) {
        choice.titles[choice.count++] = "Own layout";
    } else if (frame == NULL) {
        frame = deck->style.frame;
    }
    for (; *shipped != NULL && choice.count < FRAME_CHOICES_MAX; shipped++) {
        choice.chosen = g_strcmp0(*shipped, frame) == 0 ? choice.count : choice.chosen;
        choice.names[choice.count] = *shipped;
        choice.titles[choice.count++] = frame_title(*shipped);
    }
    return choice;
}

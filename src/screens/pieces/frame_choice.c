#include "screens/pieces/frame_choice.h"

#include "formats/layout/layout_file.h"

FrameChoice frame_choice(const Deck *deck, const char *frame) {
    const char *const *shipped = layout_shipped_names();
    FrameChoice choice = {0};
    if (deck->has_own_layout) {
        choice.titles[choice.count++] = "Own layout";
    } else if (frame == NULL) {
        frame = deck->style.frame;
    }
    for (; *shipped != NULL && choice.count < FRAME_CHOICES_MAX; shipped++) {
        const Layout *layout = layout_shipped(*shipped, NULL);
        choice.chosen = g_strcmp0(*shipped, frame) == 0 ? choice.count : choice.chosen;
        choice.names[choice.count] = *shipped;
        choice.titles[choice.count++] = layout != NULL && *layout->title ? layout->title : *shipped;
    }
    return choice;
}

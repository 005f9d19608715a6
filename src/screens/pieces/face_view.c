#include "screens/pieces/face_view.h"

#include "widgets/tile.h"
#include "words/narrate.h"

#include <math.h>

void draw_judged_face(const Pieces *pieces, Rect rect, Die die, int face, Verdict verdict) {
    ui_fade_begin(pieces->ui, verdict == VERDICT_WORKS     ? 1
                              : verdict == VERDICT_STOPPED ? 0.3
                                                           : 0.2);
    draw_die_face(pieces, rect, die, face, POSE_AT_REST);
    ui_fade_end(pieces->ui);
    if (verdict == VERDICT_STOPPED) {
        ui_strike_through(pieces->ui, rect);
    }
}

Rect face_place(Rect row, int face) {
    const double size = floor(fmin(row.h, (row.w + GAP_SMALL) / FACE_COUNT - GAP_SMALL));
    return rect_moved(rect_cut_square(&row, size, 0), face * (size + GAP_SMALL), 0);
}

static void explain(const Pieces *pieces, Rect rect, Die die, int face) {
    Ui *ui = pieces->ui;
    const Deck *deck = pieces->deck;
    ui_interact(ui, rect, (Control){.name = deck->dice[die].label, .index = face, .passive = true});
    if (ui_tooltip_wanted(ui)) {
        const char *rule = ui_take(ui, narrate_face(deck, &deck->rules.dice.faces[die][face]));
        ui_tooltip(ui, ui_format(ui, "%s %d: %s", deck->dice[die].label, face + 1, rule));
    }
}

int ui_die_faces(const Pieces *pieces, Rect row, Die die, const Situation *situation) {
    int working = 0;
    for (int face = 0; face < FACE_COUNT; face++) {
        const Verdict verdict = face_judge(&pieces->deck->rules.dice.faces[die][face], situation);
        working += verdict == VERDICT_WORKS;
        draw_judged_face(pieces, face_place(row, face), die, face, verdict);
        explain(pieces, face_place(row, face), die, face);
    }
    return working;
}

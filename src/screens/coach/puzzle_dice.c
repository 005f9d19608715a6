// The dice that two known cards would roll against each other.
#include "screens/coach/coach_pages.h"
#include "screens/pieces/face_view.h"

#include <math.h>

static Stack after_losses(Stack stack, int fallen) {
    while (fallen-- > 0) {
        stack_remove(&stack, 0);
    }
    return stack;
}

static void side_dice(const Pieces *pieces, Rect area, CardId mainline, const Situation *situation,
                      const char *whose, Colour colour) {
    Ui *ui = pieces->ui;
    const Deck *deck = pieces->deck;
    ui_label(ui, &area, ui_format(ui, "%s %s in front", whose, deck->infos[mainline].name),
             inked(TEXT_STRONG, colour), GAP_SMALL);
    Die dice[ROLLS_MAX];
    const Die mode = card_best_mode(&deck->rules.cards[mainline], &deck->rules.dice, situation);
    const int count = dice_to_roll(&deck->rules.dice, mode, situation, dice);
    for (int i = 0; i < count; i++) {
        Rect label, faces, figure;
        const Rect row = rect_row(area, i, ROLLS_MAX, GAP_SMALL);
        ROW(row, GAP, {&label, 64}, {&faces, fmin(row.w - 130, FACE_COUNT * (row.h + GAP_SMALL))},
            {&figure, FILL});
        ui_text(ui, label, deck->dice[dice[i]].label, TEXT_CAPTION);
        const int working = ui_die_faces(pieces, faces, dice[i], situation);
        ui_text(ui, figure, ui_format(ui, "%d of %d", working, FACE_COUNT), TEXT_STRONG);
    }
}

void ui_puzzle_dice(const Pieces *pieces, Rect area, const Stack stacks[SIDE_COUNT],
                    const int fallen[SIDE_COUNT]) {
    const Rules *rules = &pieces->deck->rules;
    Position position = {0};
    for (Side side = SIDE_A; side < SIDE_COUNT; side++) {
        position.armies[side].stack = after_losses(stacks[side], fallen[side]);
    }
    for (Side side = SIDE_A; side < SIDE_COUNT; side++) {
        const Situation situation = position_situation(rules, &position, side);
        ui_scope_begin(pieces->ui, "dice", side);
        side_dice(pieces, rect_column(area, side, SIDE_COUNT, GAP_LARGE),
                  position.armies[side].stack.cards[0], &situation,
                  side == SIDE_A ? "Your" : "Their", theme.sides[side]);
        ui_scope_end(pieces->ui);
    }
}

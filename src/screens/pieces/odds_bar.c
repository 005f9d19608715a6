#include "screens/pieces/odds_bar.h"

#include "base/text.h"

#include <math.h>

const char *ui_percent(Ui *ui, double chance) {
    const char *digits = ui_take(ui, text_from_share(chance, 1));
    const bool certain = g_str_equal(digits, "0.0") || g_str_equal(digits, "100.0");
    return ui_format(ui, "%s%%", certain ? ui_whole_share(ui, chance) : digits);
}

const char *ui_whole_share(Ui *ui, double share) {
    return ui_take(ui, text_from_share(share, 0));
}

static Colour side_colour(const OddsBar *odds, Side side) {
    return theme.sides[side != odds->left];
}

static void draw_side(Ui *ui, Rect half, const OddsBar *odds, Side side) {
    const char *chance = ui_percent(ui, odds->outcomes[outcome_won_by(side)]);
    (side == odds->left ? ui_text_left : ui_text_right)(
        ui, &half, chance, inked(TEXT_HEADING, side_colour(odds, side)), GAP);
    ui_text(ui, half, odds->names[side],
            side == odds->left ? TEXT_STRONG : flush_right(TEXT_STRONG));
}

static void draw_bar(Ui *ui, Rect bar, const OddsBar *odds) {
    const struct {
        Outcome outcome;
        Colour colour;
    } parts[OUTCOME_COUNT] = {
        {outcome_won_by(odds->left), theme.sides[0]},
        {OUTCOME_BOTH_DESTROYED, theme.faint},
        {OUTCOME_STALEMATE, theme.line},
        {outcome_won_by(side_other(odds->left)), theme.sides[1]},
    };
    Rect part = {bar.x, bar.y, 0, bar.h};
    for (int i = 0; i < OUTCOME_COUNT; i++) {
        part.x += part.w;
        part.w = bar.w * odds->outcomes[parts[i].outcome];
        ui_clip_begin(ui, ui_snap(ui, part));
        ui_box(ui, bar, RADIUS, parts[i].colour);
        ui_clip_end(ui);
    }
}

void ui_odds_bar(Ui *ui, Rect rect, const OddsBar *odds) {
    Rect heads, bar, foot;
    COLUMN(rect, GAP_SMALL, {&heads, 22}, {&bar, FILL}, {&foot, text_line_height(TEXT_NOTE)});
    for (Side side = SIDE_A; side < SIDE_COUNT; side++) {
        draw_side(ui, rect_column(heads, side != odds->left, SIDE_COUNT, GAP_LARGE), odds, side);
    }
    draw_bar(ui, bar, odds);

    const char *draws =
        ui_format(ui, "both destroyed %s", ui_percent(ui, odds->outcomes[OUTCOME_BOTH_DESTROYED]));
    if (odds->outcomes[OUTCOME_STALEMATE] > 1e-12) {
        draws = ui_format(ui, "%s · stalemate %s", draws,
                          ui_percent(ui, odds->outcomes[OUTCOME_STALEMATE]));
    }
    ui_text_right(ui, &foot, draws, TEXT_NOTE, GAP);
    ui_text(ui, foot, odds->caption, TEXT_NOTE);
}

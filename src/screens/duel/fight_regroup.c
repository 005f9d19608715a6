// The choice of whether to regroup, laid out on the table, and then what was chosen.
#include "screens/duel/fight.h"

enum { CAPTION_HEIGHT = 54, NUMBERED_PLACES = 9, WORDY_WIDTH = 76, ROW_NAME_WIDTH = 32 };

static void caption_lines(Ui *ui, Rect area, const char *action, const char *kills,
                          const char *dies) {
    ui_label(ui, &area, action, centred(inked(TEXT_CAPTION, theme.accent)), 2);
    ui_label(ui, &area, kills, centred(TEXT_SMALL), 0);
    ui_label(ui, &area, dies, centred(TEXT_SMALL), 0);
}

// What a player could count from the dice. It does not say which choice is best.
static void caption(const DuelPage *page, Rect area, const Position *position, int place) {
    Ui *ui = page->ui;
    const Rules *rules = &page->pieces.deck->rules;
    const Side side = position_regrouper(position);
    const Position after = battle_regroup(rules, position, place);
    const bool wordy = area.w >= WORDY_WIDTH;
    const char *key = place < NUMBERED_PLACES ? ui_format(ui, "%d", place + 1) : "";
    const char *action = place == REGROUP_KEEP ? "Stay" : wordy ? "To front" : key;
    const double kills = odds_kill_chance(rules, &after, side, ORDERS_BEST);
    const double dies = odds_kill_chance(rules, &after, side_other(side), ORDERS_BEST);
    caption_lines(ui, area, wordy && *key != '\0' ? ui_format(ui, "%s · %s", key, action) : action,
                  ui_format(ui, "%s%s%%", wordy ? "Kills " : "", ui_whole_share(ui, kills)),
                  ui_format(ui, "%s%s%%", wordy ? "Dies " : "", ui_whole_share(ui, dies)));
}

// Returns the place that was chosen, or -1.
static int choices(const DuelPage *page, Rect area, const Position *position) {
    const Stack *stack = &position->armies[position_regrouper(position)].stack;
    // Narrow columns hold only figures, and their rows are named at the left.
    const bool wordy = floor(area.w / stack->count) >= WORDY_WIDTH;
    const Rect names = rect_cut_left(&area, wordy ? 0 : ROW_NAME_WIDTH, 0);
    const double pitch = floor(fmin(area.w / stack->count, 170));
    const double width = floor(fmin(pitch - (wordy ? GAP : GAP_SMALL),
                                    (area.h - CAPTION_HEIGHT) * CARD_WITH_STRIP_ASPECT));
    const double height = round(width / CARD_WITH_STRIP_ASPECT);
    const Rect row = rect_centred(area, pitch * stack->count, height + CAPTION_HEIGHT);
    if (!wordy) {
        const Rect lines = {names.x, row.y + height + GAP_SMALL, names.w, CAPTION_HEIGHT};
        caption_lines(page->ui, lines, "Key", "Kills", "Dies");
    }
    int chosen = -1;
    for (int place = 0; place < stack->count; place++) {
        Rect column = rect_column(row, place, stack->count, 0);
        const Rect cell = rect_centred(rect_cut_top(&column, height, GAP_SMALL), width, height);
        const CardView card = {stack->cards[place], .id = "regroup", .index = place};
        if (ui_card_with_strip(&page->pieces, cell, card).clicked ||
            (place < NUMBERED_PLACES && ui_key(page->ui, (Key)('1' + place)))) {
            chosen = place;
        }
        caption(page, column, position, place);
    }
    return chosen;
}

static void ask(const Fight *fight, Side side) {
    const DuelPage *page = fight->page;
    Ui *ui = page->ui;
    const Position position = playback_position(page->playback);
    const Side enemy = side_other(side);
    ui_text(ui, fight->title, ui_format(ui, "%s, regroup?", page->narrator.names[side]),
            centred(inked(sized(TEXT_TITLE, 17), page->colours[side])));
    const char *words = ui_format(
        ui,
        "Spend your one token to bring a card to the front, or keep it for a later loss. The "
        "chances are for one round%s.",
        position.may_regroup[enemy]
            ? ui_format(ui, ", if %s does not regroup after you", page->narrator.names[enemy])
            : "");
    ui_text(ui, rect_inset(fight->banner, TABLE_GAP, 0), words,
            wrapped(centred(sized(TEXT_BODY, 13))));
    const double top = rect_bottom(fight->title);
    const int place = choices(
        page, (Rect){fight->banner.x, top, fight->banner.w, fight->banner.y - top}, &position);
    if (place >= 0) {
        playback_regroup(page->playback, place);
        playback_advance(page->playback, 0);
        ui_focus_clear(ui);
    }
}

void fight_regroup(const Fight *fight) {
    const DuelPage *page = fight->page;
    const Side asked = playback_regrouper(page->playback);
    Regrouping made;
    if (asked != SIDE_NONE) {
        ask(fight, asked);
    } else if (playback_regrouping(page->playback, &made)) {
        const bool kept = made.place == REGROUP_KEEP;
        ui_text(
            page->ui, rect_inset(fight->felt, 2 * GAP_LARGE, GAP_LARGE),
            ui_take(page->ui, narrate_regroup(&page->narrator, made.side, made.card)),
            wrapped(centred(inked(sized(TEXT_DISPLAY, kept ? 20 : 28), page->colours[made.side]))));
    }
}

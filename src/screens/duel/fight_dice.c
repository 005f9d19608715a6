// The panel between the stacks: the dice about to be rolled, their throw, and what each did.
#include "screens/duel/pages.h"
#include "screens/pieces/face_view.h"

#include <math.h>

// Each cycles through one side's modes.
static const Key mode_keys[SIDE_COUNT] = {'1', '2'};

static void mode_choice(const DuelPage *page, Rect rect, Side side, const Card *card,
                        const Situation *situation) {
    Playback *playback = page->playback;
    const Deck *deck = page->pieces.deck;
    const char *labels[MODE_COUNT];
    int before = 0;
    for (int i = 0; i < card->mode_count; i++) {
        const char *label = deck->dice[card->modes[i]].label;
        const int hits = dice_hitting_faces(&deck->rules.dice, card->modes[i], situation);
        labels[i] =
            rect.w / card->mode_count < 100 ? label : ui_format(page->ui, "%s %d/6", label, hits);
        before = card->modes[i] == playback_mode(playback, side) ? i : before;
    }
    int chosen = before;
    ui_segmented(page->ui, rect, "Attack mode", labels, card->mode_count, &chosen);
    chosen = (chosen + ui_key(page->ui, mode_keys[side])) % card->mode_count;
    if (chosen != before) {
        playback->orders.modes[side] = card->modes[chosen];
    }
}

static void ready_column(const DuelPage *page, Rect area, double pitch, Side side) {
    Ui *ui = page->ui;
    const Playback *playback = page->playback;
    const Deck *deck = page->pieces.deck;
    const Card *card = playback_mainline(playback, side);
    const Situation situation = playback_situation(playback, side);
    Die dice[ROLLS_MAX];
    const int count = playback_dice(playback, side, dice);
    for (int i = 0; i < count; i++) {
        Rect row = rect_cut_top(&area, pitch - GAP, GAP);
        row = rect_centred(row, row.w, fmin(row.h, 32 + row.w / FACE_COUNT));
        const Rect caption = rect_cut_top(&row, 28, GAP_SMALL);
        const int working = ui_die_faces(&page->pieces, row, dice[i], &situation);
        if (i == 0 && playback_may_choose(playback, side)) {
            mode_choice(page, caption, side, card, &situation);
            continue;
        }
        const bool chosen = i == 0 && card->mode_count > 1;
        ui_text(ui, caption,
                ui_format(ui, "%s%s: %d of 6 %s", chosen ? "Chooses " : "",
                          deck->dice[dice[i]].label, working, dice[i] == DIE_BLUE ? "work" : "hit"),
                inked(TEXT_STRONG, chosen ? theme.accent : theme.text));
    }
}

static void verdict(const DuelPage *page, Rect area, const RoundReport *report, Side side,
                    const Roll *roll) {
    Ui *ui = page->ui;
    const char *reason = ui_take(ui, narrate_roll_reason(&page->narrator, roll));
    const double head = text_line_height(TEXT_HEADING);
    const bool fits = head + ui_text_height(ui, reason, TEXT_MUTED, area.w) <= area.h;
    const TextStyle style = wrapped(fits ? TEXT_MUTED : TEXT_NOTE);
    area =
        rect_centred(area, area.w, fmin(area.h, head + ui_text_height(ui, reason, style, area.w)));
    ui_label(ui, &area, narrate_roll_headline(report, side, roll),
             inked(TEXT_HEADING, roll->verdict == VERDICT_WORKS ? theme.text : theme.muted), 0);
    ui_text(ui, area, reason, style);
}

static void rolled_column(const DuelPage *page, Rect area, double pitch, Side side) {
    Ui *ui = page->ui;
    const Playback *playback = page->playback;
    const RoundReport report = playback_report(playback);
    for (int i = 0; i < report.sides[side].roll_count; i++) {
        const Roll *roll = &report.sides[side].rolls[i];
        Rect row = rect_cut_top(&area, pitch - GAP, GAP);
        const double size = floor(fmin(fmin(row.h - GAP_SMALL, row.w * 0.3), 104));
        const Rect rest = rect_cut_square(&row, size, 14);
        if (playback->stage == FIGHT_THROW) {
            const DieThrow throw = {rest, FACE_COUNT, roll->face,
                                    (guint64)(playback->round * SIDE_COUNT + side) * ROLLS_MAX + i,
                                    side == SIDE_A ? -1.4 : 2.6};
            // Each lands a moment after the one above.
            const ThrownDie thrown =
                thrown_die_at(throw, playback_progress(playback) / (0.8 + 0.1 * i));
            draw_die_face(&page->pieces, rest, roll->die, thrown.face, thrown.pose);
            continue;
        }
        const double shown = playback_verdict_shown(playback, i);
        ui_fade_begin(ui, roll->verdict == VERDICT_WORKS ? 1 : 1 - 0.55 * shown);
        ui_die_face(&page->pieces, rest, roll->die, roll->face);
        ui_fade_end(ui);
        ui_fade_begin(ui, shown);
        verdict(page, row, &report, side, roll);
        ui_fade_end(ui);
    }
}

static char *ready_words(const DuelPage *page) {
    const Playback *playback = page->playback;
    const Position position = playback_position(playback);
    g_autofree char *opening = position.ambusher != SIDE_NONE
                                   ? narrate_ambush(&page->narrator, position.ambusher)
                                   : narrate_foiled_ambush(&page->narrator, &position);
    GString *words = g_string_new(opening);
    for (Side side = SIDE_A; side < SIDE_COUNT; side++) {
        if (playback_may_choose(playback, side)) {
            g_string_append_printf(words, "\n%s, choose an attack above (key %c).",
                                   page->narrator.names[side], (char)mode_keys[side]);
        }
    }
    return g_strchug(g_string_free(words, FALSE));
}

static char *raise_words(const DuelPage *page, const RoundReport *report) {
    g_autofree char *a = narrate_raise(&page->narrator, report, SIDE_A);
    g_autofree char *b = narrate_raise(&page->narrator, report, SIDE_B);
    return a != NULL && b != NULL ? g_strjoin("\n", a, b, NULL) : g_strdup(a != NULL ? a : b);
}

static void banner(const DuelPage *page, Rect rect) {
    const Playback *playback = page->playback;
    g_autofree char *words = NULL;
    Colour tint = theme.accent;
    if (playback->stage == FIGHT_READY) {
        words = ready_words(page);
    } else if (playback->stage >= FIGHT_SUMMARY) {
        const RoundReport report = playback_report(playback);
        const bool raising = playback->stage == FIGHT_RAISE;
        words = raising ? raise_words(page, &report) : narrate_casualties(&page->narrator, &report);
        tint = raising ? theme.good : round_has_deaths(&report) ? theme.danger : theme.muted;
    }
    const TextStyle style = wrapped(centred(sized(TEXT_STRONG, 15)));
    const Rect inside = rect_inset(rect, TABLE_GAP, 0);
    if (words != NULL && words[0] != '\0') {
        const bool fits = ui_text_height(page->ui, words, style, inside.w) <= inside.h;
        ui_box(page->ui, rect, GAP, colour_faded(tint, 0.17));
        ui_text(page->ui, inside, words, fits ? style : sized(style, 12));
    } else if (playback->stage == FIGHT_READY) {
        ui_placeholder(page->ui, inside,
                       "Bright faces work this round. Point at anything to see why.");
    }
}

void fight_dice(const DuelPage *page, Rect area) {
    Ui *ui = page->ui;
    const Playback *playback = page->playback;
    area = rect_inset(ui_panel(ui, area, NULL), GAP_SMALL, -2);
    if (playback->stage == FIGHT_REVEAL) {
        ui_text(ui, area, "To battle", centred(TEXT_DISPLAY));
        return;
    }
    const char *title = ui_format(ui, "Round %d", playback->round + 1);
    if (playback_rounds_thrown(playback) < record_rounds(page->record)) {
        title = ui_format(ui, "%s of %d", title, record_rounds(page->record));
    }
    const bool ambush = playback_position(playback).ambusher != SIDE_NONE;
    if (ambush) {
        title = ui_format(ui, "%s · %s!", title, page->pieces.deck->symbols[SYMBOL_AMBUSH].label);
    }
    ui_label(ui, &area, title, centred(inked(TEXT_HEADING, ambush ? theme.accent : theme.text)),
             GAP);
    banner(page, rect_cut_bottom(&area, 54, 10));
    ui_divider(ui, rect_centred(area, 1, area.h));
    const double pitch = fmin((area.h + GAP) / ROLLS_MAX, 124);
    Die dice[ROLLS_MAX];
    const int counts[SIDE_COUNT] = {playback_dice(playback, SIDE_A, dice),
                                    playback_dice(playback, SIDE_B, dice)};
    area = rect_centred(area, area.w, pitch * MAX(counts[SIDE_A], counts[SIDE_B]) - GAP);
    for (Side side = SIDE_A; side < SIDE_COUNT; side++) {
        const Rect column = rect_column(area, side, SIDE_COUNT, 32);
        if (counts[side] == 0) {
            ui_placeholder(ui, column, "Taken by surprise:\nrolls nothing this round.");
        }
        ui_scope_begin(ui, "dice", side);
        (playback->stage == FIGHT_READY ? ready_column : rolled_column)(page, column, pitch, side);
        ui_scope_end(ui);
    }
}

// The panel between the stacks: the dice about to be rolled, their throw, and what each did.
#include "base/motion.h"
#include "screens/duel/pages.h"
#include "screens/pieces/symbol_view.h"

#include <math.h>

// Each cycles through one side's modes.
static const Key mode_keys[SIDE_COUNT] = {'1', '2'};

double fight_verdict_shown(const Playback *playback, int index) {
    if (playback->beat != BEAT_VERDICT) {
        return playback->beat > BEAT_VERDICT;
    }
    const RoundReport report = record_report(playback->record, playback->round);
    const int rows = MAX(report.sides[SIDE_A].roll_count, report.sides[SIDE_B].roll_count);
    return CLAMP(playback_progress(playback) * rows - index, 0, 1);
}

static void say_surprised(const Page *page, Rect area) {
    ui_text(
        page->ui, area, "Taken by surprise:\nrolls nothing this round.",
        (TextStyle){.colour = theme.muted, .align = ALIGN_CENTRE, .wrap = true, .middle = true});
}

static void mode_choice(Page *page, Rect rect, Side side, const Card *card,
                        const Situation *situation) {
    Playback *playback = &page->view->playback;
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

static void ready_column(Page *page, Rect area, double pitch, Side side) {
    Ui *ui = page->ui;
    const Playback *playback = &page->view->playback;
    const Deck *deck = page->pieces.deck;
    const Position position = record_position(playback->record, playback->round);
    if (!position_side_rolls(&position, side)) {
        say_surprised(page, area);
        return;
    }
    const Card *card = &deck->rules.cards[position.armies[side].stack.cards[0]];
    const Situation situation = position_situation(&deck->rules, &position, side);
    Die dice[ROLLS_MAX];
    const int count =
        dice_to_roll(&deck->rules.dice, playback_mode(playback, side), &situation, dice);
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
                (TextStyle){.font = FONT_STRONG, .colour = chosen ? theme.accent : theme.text});
    }
}

static void verdict(const Page *page, Rect area, const RoundReport *report, Side side,
                    const Roll *roll) {
    Ui *ui = page->ui;
    g_autofree char *reason = narrate_roll_reason(&page->narrator, roll);
    TextStyle small = {.colour = theme.muted, .wrap = true};
    if (24 + ui_text_height(ui, reason, small, area.w) > area.h) {
        small.font = FONT_SMALL;
    }
    area = rect_centred(area, area.w, fmin(area.h, 24 + ui_text_height(ui, reason, small, area.w)));
    ui_text(ui, rect_cut_top(&area, 24, 0), narrate_roll_headline(report, side, roll),
            (TextStyle){.font = FONT_HEADING,
                        .colour = roll->verdict == VERDICT_WORKS ? theme.text : theme.muted});
    ui_text(ui, area, reason, small);
}

static void rolled_column(const Page *page, Rect area, double pitch, Side side) {
    Ui *ui = page->ui;
    const Playback *playback = &page->view->playback;
    const RoundReport report = record_report(playback->record, playback->round);
    if (report.sides[side].roll_count == 0) {
        say_surprised(page, area);
    }
    for (int i = 0; i < report.sides[side].roll_count; i++) {
        const Roll *roll = &report.sides[side].rolls[i];
        Rect row = rect_cut_top(&area, pitch - GAP, GAP);
        const double size = floor(fmin(fmin(row.h - GAP_SMALL, row.w * 0.3), 104));
        const Rect rest = rect_centred(rect_cut_left(&row, size, 14), size, size);
        if (playback->beat == BEAT_TUMBLE) {
            const DieThrow throw = {rest, FACE_COUNT, roll->face,
                                    (guint64)(playback->round * SIDE_COUNT + side) * ROLLS_MAX + i,
                                    side == SIDE_A ? -1.4 : 2.6};
            // Each lands a moment after the one above.
            const ThrownDie thrown =
                thrown_die_at(throw, playback_progress(playback) / (0.8 + 0.1 * i));
            draw_die_face(&page->pieces, rest, roll->die, thrown.face, thrown.pose);
            continue;
        }
        const double shown = fight_verdict_shown(playback, i);
        ui_fade_begin(ui, roll->verdict == VERDICT_WORKS ? 1 : 1 - 0.55 * shown);
        ui_die_face(&page->pieces, rest, roll->die, roll->face);
        ui_fade_end(ui);
        ui_fade_begin(ui, shown);
        verdict(page, row, &report, side, roll);
        ui_fade_end(ui);
    }
}

static char *ready_words(const Page *page) {
    const Playback *playback = &page->view->playback;
    const Position position = record_position(playback->record, playback->round);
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

static char *raise_words(const Page *page, const RoundReport *report) {
    g_autofree char *a = narrate_raise(&page->narrator, report, SIDE_A);
    g_autofree char *b = narrate_raise(&page->narrator, report, SIDE_B);
    return a != NULL && b != NULL ? g_strjoin("\n", a, b, NULL) : g_strdup(a != NULL ? a : b);
}

static void banner(const Page *page, Rect rect) {
    const Playback *playback = &page->view->playback;
    g_autofree char *words = NULL;
    Colour tint = theme.accent;
    if (playback->beat == BEAT_READY) {
        words = ready_words(page);
    } else if (playback->beat >= BEAT_READ) {
        const RoundReport report = record_report(playback->record, playback->round);
        const bool raising = playback->beat == BEAT_RAISE;
        words = raising ? raise_words(page, &report) : narrate_casualties(&page->narrator, &report);
        tint = raising ? theme.good : round_has_deaths(&report) ? theme.danger : theme.muted;
    }
    const bool quiet = words == NULL || words[0] == '\0';
    if (quiet && playback->beat != BEAT_READY) {
        return;
    }
    TextStyle style = {
        .font = FONT_STRONG, .size = 15, .align = ALIGN_CENTRE, .wrap = true, .middle = true};
    const Rect inside = rect_inset(rect, 12, 0);
    if (quiet) {
        style.font = FONT_BODY;
        style.colour = theme.muted;
        ui_text(page->ui, inside, "Bright faces work this round. Point at anything to see why.",
                style);
        return;
    }
    if (ui_text_height(page->ui, words, style, inside.w) > inside.h) {
        style.size = 12;
    }
    ui_box(page->ui, rect, GAP, colour_faded(tint, 0.17));
    ui_text(page->ui, inside, words, style);
}

// The most dice that either side rolls in this round.
static int rows_needed(const Page *page, const Position *position) {
    const Rules *rules = &page->pieces.deck->rules;
    int rows = 1;
    for (Side side = SIDE_A; side < SIDE_COUNT; side++) {
        const Situation situation = position_situation(rules, position, side);
        Die dice[ROLLS_MAX];
        if (position_side_rolls(position, side)) {
            rows = MAX(rows, dice_to_roll(&rules->dice, DIE_MELEE, &situation, dice));
        }
    }
    return rows;
}

void fight_dice(Page *page, Rect area) {
    Ui *ui = page->ui;
    const Playback *playback = &page->view->playback;
    const Position position = record_position(playback->record, playback->round);
    ui_box(ui, area, PANEL_RADIUS, theme.panel);
    area = rect_inset(area, 20, 14);
    if (playback->beat == BEAT_REVEAL) {
        ui_text(ui, area, "To battle", (TextStyle){.font = FONT_DISPLAY, .align = ALIGN_CENTRE});
        return;
    }
    const bool free_round = position.ambusher != SIDE_NONE;
    const bool earlier =
        playback->round + (playback->beat > BEAT_READY) < record_rounds(playback->record);
    ui_text(ui, rect_cut_top(&area, 24, GAP),
            ui_format(ui, "Round %d%s%s", playback->round + 1,
                      earlier ? ui_format(ui, " of %d", record_rounds(playback->record)) : "",
                      free_round
                          ? ui_format(ui, " · %s!", page->pieces.deck->symbols[SYMBOL_AMBUSH].label)
                          : ""),
            (TextStyle){.font = FONT_HEADING,
                        .colour = free_round ? theme.accent : theme.text,
                        .align = ALIGN_CENTRE});
    banner(page, rect_cut_bottom(&area, 54, 10));
    ui_divider(ui, rect_centred(area, 1, area.h));
    const double pitch = fmin((area.h + GAP) / ROLLS_MAX, 124);
    area = rect_centred(area, area.w, pitch * rows_needed(page, &position) - GAP);
    for (Side side = SIDE_A; side < SIDE_COUNT; side++) {
        const Rect column = rect_column(area, side, SIDE_COUNT, 32);
        ui_scope_begin(ui, "dice", side);
        if (playback->beat == BEAT_READY) {
            ready_column(page, column, pitch, side);
        } else {
            rolled_column(page, column, pitch, side);
        }
        ui_scope_end(ui);
    }
}

// The table between the stacks and the words on it: what each die could do, and what it did.
#include "paint/fight_art.h"
#include "screens/duel/fight.h"
#include "screens/pieces/face_view.h"
#include "words/narrate_dice.h"

void draw_fight_art(Ui *ui, Rect rect, const char *name, SpritePaint paint, Colour colour,
                    double angle) {
    const char *key = ui_format(ui, "%s %.2f %.2f %.2f %.2f", name, colour.red, colour.green,
                                colour.blue, colour.alpha);
    ui_sprite(ui, rect, (Sprite){key, paint, &colour, .angle = angle});
}

Rect square_at(Point centre, double side) {
    return (Rect){centre.x - side / 2, centre.y - side / 2, side, side};
}

// Cycles through the side's modes.
static Key mode_key(const Fight *fight, Side side) {
    return side == fight->page->left ? '1' : '2';
}

// Words keep close to their dice, which stand down the middle.
static TextStyle beside_die(const Fight *fight, Side side, TextStyle style) {
    return side == fight->page->left ? flush_right(style) : style;
}

static void mode_choice(const Fight *fight, Rect rect, Side side, const Situation *situation) {
    const DuelPage *page = fight->page;
    Playback *playback = page->playback;
    const Deck *deck = page->pieces.deck;
    const Card *card = playback_mainline(playback, side);
    const char *labels[MODE_COUNT];
    int before = 0;
    for (int i = 0; i < card->mode_count; i++) {
        const char *label = deck->dice[card->modes[i]].label;
        const int hits = dice_hitting_faces(&deck->rules.dice, card->modes[i], situation);
        labels[i] =
            rect.w / card->mode_count < 96 ? label : ui_format(page->ui, "%s %d/6", label, hits);
        before = card->modes[i] == playback_mode(playback, side) ? i : before;
    }
    int chosen = before;
    ui_segmented(page->ui, rect, "Attack mode", labels, card->mode_count, &chosen);
    chosen = (chosen + ui_key(page->ui, mode_key(fight, side))) % card->mode_count;
    if (chosen != before) {
        playback->orders.modes[side] = card->modes[chosen];
    }
}

// Why the side has the die. The words take a second line where the row has room for one.
static void die_source(const Fight *fight, Side side, int index, Rect line) {
    Ui *ui = fight->page->ui;
    const Playback *playback = fight->page->playback;
    const Deck *deck = fight->page->pieces.deck;
    const Die die = fight->dice[side][index];
    const Stack stack = playback_position(playback).armies[side].stack;
    g_autofree char *source =
        narrate_die_source(deck, &stack, playback_die_symbols(playback, side, die));
    if (source != NULL) {
        TextStyle style = beside_die(fight, side, TEXT_NOTE);
        style.wrap = rect_bottom(fight->words[side][index]) - rect_bottom(line) >= GAP;
        line.h *= 1 + style.wrap;
        ui_text(ui, line, source, style);
    }
    if (ui_pointer_in(ui, fight->places[side][index])) {
        g_autofree char *when = narrate_die(deck, die);
        ui_tooltip_at(ui, fight->places[side][index],
                      ui_format(ui, "%s die. %s", deck->dice[die].label, when));
    }
}

static void working_faces(const Fight *fight, Side side, int index) {
    const DuelPage *page = fight->page;
    Ui *ui = page->ui;
    const Deck *deck = page->pieces.deck;
    const Die die = fight->dice[side][index];
    const Situation situation = playback_situation(page->playback, side);
    const bool choosing = index == 0 && playback_may_choose(page->playback, side);
    const double above = choosing ? 30 : LINE_HEIGHT + 2;
    Rect area = fight->words[side][index];
    const double below = (int)die < MODE_COUNT ? 0 : 2 + text_line_height(TEXT_NOTE);
    const double face = face_place((Rect){0, 0, area.w, area.h - above - below}, 0).w;
    area = rect_centred(area, area.w, above + face + below);
    const Rect caption = rect_cut_top(&area, above - 3, 3);
    Rect faces = rect_cut_top(&area, face, 2);
    if (side == page->left) {
        faces = rect_cut_right(&faces, FACE_COUNT * (face + GAP_SMALL) - GAP_SMALL, 0);
    }
    const int working = ui_die_faces(&page->pieces, faces, die, &situation);
    die_source(fight, side, index, area);
    if (choosing) {
        mode_choice(fight, caption, side, &situation);
        return;
    }
    const bool chosen = index == 0 && playback_mainline(page->playback, side)->mode_count > 1;
    ui_text(ui, caption,
            ui_format(ui, "%s%s: %d of 6 %s", chosen ? "Chooses " : "", deck->dice[die].label,
                      working, die == DIE_BLUE ? "work" : "hit"),
            beside_die(fight, side,
                       inked(TEXT_STRONG, working == 0 ? theme.muted
                                          : chosen     ? theme.accent
                                                       : theme.text)));
}

static const char *headline(const Fight *fight, Side side, int index) {
    switch (fight->script.dice[side][index].fate) {
    case FATE_IDLE:
        return "Not thrown";
    case FATE_HEALED:
        return fight->script_time <
                       round_script_arrival(&fight->script, side_other(side), FATE_HEALS)
                   ? "Hit"
                   : "Hit, but healed";
    case FATE_WASTED:
        return "Extra hit, wasted";
    default:
        return narrate_roll_headline(&fight->report, side, &fight->report.sides[side].rolls[index]);
    }
}

static const char *reason(const Fight *fight, Side side, int index) {
    const DuelPage *page = fight->page;
    const Roll *roll = &fight->report.sides[side].rolls[index];
    const Situation situation = playback_situation(page->playback, side);
    if (fight->script.dice[side][index].fate != FATE_IDLE) {
        return ui_take(page->ui, narrate_roll_reason(&page->narrator, roll));
    }
    g_autofree char *why = narrate_idle_die(page->pieces.deck, roll->die, &situation);
    return ui_format(page->ui, "%s%s", why, roll->spends_ambush ? ". The surprise is spent" : "");
}

static void verdict(const Fight *fight, Side side, int index) {
    Ui *ui = fight->page->ui;
    const Deck *deck = fight->page->pieces.deck;
    const Roll *roll = &fight->report.sides[side].rolls[index];
    const DieFate fate = fight->script.dice[side][index].fate;
    const double shown = fight_verdict_shown(fight, side, index);
    if (shown == 0) {
        return;
    }
    const char *why = reason(fight, side, index);
    Rect area =
        rect_moved(fight->words[side][index], -fight_outwards(fight, side) * 12 * (1 - shown), 0);
    const double head = text_line_height(TEXT_HEADING);
    const bool fits = head + ui_text_height(ui, why, TEXT_MUTED, area.w) <= area.h;
    const TextStyle style = beside_die(fight, side, wrapped(fits ? TEXT_MUTED : TEXT_NOTE));
    area = rect_centred(area, area.w, fmin(area.h, head + ui_text_height(ui, why, style, area.w)));
    const Colour ink = fate == FATE_KILLS    ? theme.accent
                       : fate == FATE_HEALS  ? theme.focus
                       : fate > FATE_STOPPED ? theme.text
                                             : theme.muted;
    ui_fade_begin(ui, shown);
    ui_label(ui, &area, headline(fight, side, index),
             beside_die(fight, side, inked(TEXT_HEADING, ink)), 0);
    ui_text(ui, area, why, style);
    ui_fade_end(ui);
    if (fate != FATE_IDLE && ui_pointer_in(ui, fight->places[side][index])) {
        g_autofree char *rule = narrate_face(deck, &deck->rules.dice.faces[roll->die][roll->face]);
        ui_tooltip_at(
            ui, fight->places[side][index],
            ui_format(ui, "%s %d: %s", deck->dice[roll->die].label, roll->face + 1, rule));
    }
}

static char *ready_words(const Fight *fight) {
    const DuelPage *page = fight->page;
    const Position position = playback_position(page->playback);
    g_autofree char *opening = position.ambusher != SIDE_NONE
                                   ? narrate_ambush(&page->narrator, position.ambusher)
                                   : narrate_foiled_ambush(&page->narrator, &position);
    GString *words = g_string_new(opening);
    for (Side side = SIDE_A; side < SIDE_COUNT; side++) {
        if (playback_may_choose(page->playback, side)) {
            g_string_append_printf(words, "\n%s, choose an attack above (key %c).",
                                   page->narrator.names[side], (char)mode_key(fight, side));
        }
    }
    return g_strchug(g_string_free(words, FALSE));
}

static char *raise_words(const Fight *fight) {
    g_autofree char *a = narrate_raise(&fight->page->narrator, &fight->report, SIDE_A);
    g_autofree char *b = narrate_raise(&fight->page->narrator, &fight->report, SIDE_B);
    return a != NULL && b != NULL ? g_strjoin("\n", a, b, NULL) : g_strdup(a != NULL ? a : b);
}

static const char *ready_hint(const Fight *fight) {
    const Position position = playback_position(fight->page->playback);
    bool costs = false;
    for (Side side = SIDE_A; side < SIDE_COUNT; side++) {
        costs |= fight->page->pieces.deck->infos[position.armies[side].stack.cards[0]].has_cost;
    }
    return ui_format(
        fight->page->ui, "Bright faces work. One hit kills a card, and extra hits are wasted.%s",
        costs ? "\nThe number in a card’s corner is its cost, which does not fight." : "");
}

static void banner(const Fight *fight) {
    Ui *ui = fight->page->ui;
    const FightStage stage = fight->page->playback->stage;
    g_autofree char *words = NULL;
    Colour tint = theme.accent;
    if (stage == FIGHT_READY) {
        words = ready_words(fight);
    } else if (stage == FIGHT_RAISE) {
        words = raise_words(fight);
        tint = theme.good;
    } else if (stage >= FIGHT_SUMMARY) {
        words = narrate_round_summary(&fight->page->narrator, &fight->report);
        tint = round_has_deaths(&fight->report) ? theme.danger : theme.muted;
    }
    const TextStyle style = wrapped(centred(sized(TEXT_STRONG, 15)));
    const Rect inside = rect_inset(fight->banner, TABLE_GAP, 0);
    if (words != NULL && words[0] != '\0') {
        const bool fits = ui_text_height(ui, words, style, inside.w) <= inside.h;
        ui_box(ui, fight->banner, GAP, colour_mix(theme.background, tint, 0.14));
        ui_outline(ui, fight->banner, GAP, 1, colour_faded(tint, 0.4));
        ui_text(ui, inside, words, fits ? style : sized(style, 12));
    } else if (stage == FIGHT_READY) {
        ui_text(ui, inside, ready_hint(fight), wrapped(centred(sized(TEXT_NOTE, 13))));
    }
}

static void title(const Fight *fight) {
    const DuelPage *page = fight->page;
    Ui *ui = page->ui;
    const char *title = ui_format(ui, "Round %d", page->playback->round + 1);
    if (playback_rounds_thrown(page->playback) < record_rounds(page->record)) {
        title = ui_format(ui, "%s of %d", title, record_rounds(page->record));
    }
    const bool ambush = playback_position(page->playback).ambusher != SIDE_NONE;
    if (ambush) {
        title = ui_format(ui, "%s · %s!", title, page->pieces.deck->symbols[SYMBOL_AMBUSH].label);
    }
    ui_text(ui, fight->title, title,
            centred(inked(sized(TEXT_TITLE, 17), ambush ? theme.accent : theme.text)));
}

static void side_words(const Fight *fight, Side side) {
    Ui *ui = fight->page->ui;
    const Playback *playback = fight->page->playback;
    if (playback->stage == FIGHT_THROW || playback->stage == FIGHT_GATHER ||
        playback->stage == FIGHT_RAISE) {
        return;
    }
    const double arrived = ease_in_out(2.5 * playback_progress(playback) - 1.5);
    ui_fade_begin(ui, playback->stage == FIGHT_PREPARE ? arrived : fight->dice_opacity);
    if (fight->counts[side] == 0) {
        ui_placeholder(ui, fight->columns[side], "Taken by surprise:\nrolls nothing this round.");
    }
    ui_scope_begin(ui, "dice", side);
    for (int i = 0; i < fight->counts[side]; i++) {
        (fight->rolled ? verdict : working_faces)(fight, side, i);
    }
    ui_scope_end(ui);
    ui_fade_end(ui);
}

void fight_table(const Fight *fight) {
    const FightStage stage = fight->page->playback->stage;
    ui_sprite(fight->page->ui, fight->table, (Sprite){"table", .paint = paint_table});
    if (stage == FIGHT_REVEAL || stage == FIGHT_VICTORY) {
        (stage == FIGHT_REVEAL ? fight_reveal : fight_victory)(fight);
        return;
    }
    if (stage == FIGHT_REGROUP) {
        fight_regroup(fight);
        return;
    }
    title(fight);
    banner(fight);
    for (Side side = SIDE_A; side < SIDE_COUNT; side++) {
        side_words(fight, side);
    }
}

// The parts of the fight page, and what they share.
#pragma once

#include "screens/duel/pages.h"
#include "screens/pieces/die_cube.h"

// Where everything lies in this pass, and how far the round has got.
typedef struct {
    const DuelPage *page;
    Rect table, felt, title, banner;
    Rect headings[SIDE_COUNT];
    StackLayout stacks[SIDE_COUNT];
    double die_size; // of a die that has been thrown

    // Each side's dice, which are none outside a round, with the place and the words of each.
    int counts[SIDE_COUNT];
    Die dice[SIDE_COUNT][ROLLS_MAX];
    Rect places[SIDE_COUNT][ROLLS_MAX];
    Rect words[SIDE_COUNT][ROLLS_MAX];
    Rect columns[SIDE_COUNT];

    // From FIGHT_THROW to FIGHT_RAISE.
    bool rolled;
    RoundReport report;
    RoundScript script;
    double script_time;
    double dice_opacity; // they and their words give way to the next match-up's
} Fight;

// In the order in which they are drawn.
void fight_table(const Fight *fight);
void fight_stack(const Fight *fight, Side side);
void fight_reveal(const Fight *fight);
void fight_regroup(const Fight *fight); // may make the choice that it shows
void fight_victory(const Fight *fight);
void fight_dice(const Fight *fight);
void fight_strikes(const Fight *fight);

// The middle of a symbol on that place's card, or of the card if its layout does not show it.
Point fight_symbol_place(const Fight *fight, Side side, int place, Symbol symbol);

// Seconds into the reveal. With reduced motion it stands still, with both sides announced.
static inline double fight_reveal_time(const Playback *playback) {
    return playback->reduced_motion ? REVEAL_SECONDS - 0.3 : playback->elapsed;
}

// -1 for the side on the left, and 1 for the other.
static inline double fight_outwards(const Fight *fight, Side side) {
    return side == fight->page->left ? -1 : 1;
}

// How far what the side's die did has been put into words, from 0 to 1.
static inline double fight_verdict_shown(const Fight *fight, Side side, int index) {
    return ease_out((fight->script_time - fight->script.dice[side][index].arrives) / 0.25);
}

// A picture from paint/fight_art.h, in a colour. `name` tells it from the others.
void draw_fight_art(Ui *ui, Rect rect, const char *name, SpritePaint paint, Colour colour,
                    double angle);
Rect square_at(Point centre, double side);

// How printed tables write their dice, rolls, odds and shifts. Each takes text as table_cell_text
// gives it, and returns false if the text is not of its kind.
#pragma once

#include "model/results_table.h"

#define DICE_ADVICE "use d6, d10, 0-9, 2d6, 3d6, d100 or the like, with a total of at most 100"

// d6, 2D6, d% or 0-9.
bool notation_dice(const char *text, CrtDice *dice);
// The same within a heading, such as "Roll (2d6)".
bool notation_dice_within(const char *text, CrtDice *dice);
// 3, -1, 2-5, 96-00, +2 to +3, +4,5, 12+, ≤0, <1, 0 or less.
bool notation_span(const char *text, Span *span);
// The same with per cent signs, of which there must be one.
bool notation_percentage(const char *text, Span *span);
// 3-1, 3:1, 1.5 to 1, and each with an open end. `is_plain` is false if it has one other than +.
bool notation_ratio(const char *text, CrtRatio *ratio, bool *is_plain);
// 2, -2, 2R or 2L.
bool notation_shift(const char *text, int *shift);
// B, Table B, Quality B or B quality.
bool notation_quality(const char *text, CrtQuality *quality);
// "a date" or "a time" if a spreadsheet has made one of it; otherwise NULL.
const char *notation_spoilt_as(const char *text);

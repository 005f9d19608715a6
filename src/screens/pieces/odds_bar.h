// The four outcomes of a battle as one bar.
#pragma once

#include "rules/battle.h"
#include "widgets/draw.h"

enum { ODDS_BAR_HEIGHT = 66 };

typedef struct {
    const char *names[SIDE_COUNT];
    double outcomes[OUTCOME_COUNT];
    Side left;           // the side at the left end, in the first colour
    const char *caption; // what the figures are: "Exact odds after this roll"
} OddsBar;

// Each side's chance above its end of the bar; the caption and the draws beneath.
void ui_odds_bar(Ui *ui, Rect rect, const OddsBar *odds);

// "84.2%", never rounding a chance to 0% or 100%; lasts until the end of this pass.
const char *ui_percent(Ui *ui, double chance);
// Likewise in whole hundredths, with no per cent sign.
const char *ui_whole_share(Ui *ui, double share);

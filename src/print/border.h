// A shop's cut may stray as far as the safe margin, and a thinner border then comes out lopsided.
#pragma once

#include "model/layout.h"
#include "print/options.h"

// How far to move this side's contents in from the cut, all round, to make its border as wide as
// the safe margin. It is 0 for a side with no border, or with one that is wide enough.
double border_shortfall(const Layout *layout, CardSide side);
// What this side of the layout is fitted to: the card, less any widening of its border.
CardShape border_inner_shape(const Layout *layout, CardSide side, const PrintOptions *options);

// A TextBlock's words as Pango holds them: their font, styles and icons, not yet wrapped.
#pragma once

#include "model/markup.h"
#include "paint/text.h"

#include <pango/pangocairo.h>

// Everything is laid out at one size and then scaled: each new size would cost a font search.
#define TEXT_EM 64.0
// In sizes of the type: an icon's side, and the room that it takes in its line.
#define TEXT_ICON_SIZE 1.08
#define TEXT_ICON_WIDTH 1.18

typedef struct {
    PangoLayout *layout; // the painter's, until it is next asked for one
    GArray *marks;       // of Mark
    bool clipped;        // there were more than TEXT_MAX_CHARACTERS
} TextLayout;

TextLayout text_layout_new(Painter *painter, const TextBlock *block);
// Replaces all from this byte on with an ellipsis.
void text_layout_cut(TextLayout *text, int length);
void text_layout_clear(TextLayout *text);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(TextLayout, text_layout_clear)

// Text: its styles, and placing it in a rectangle, a row or a column.
#pragma once

#include "widgets/theme.h"
#include "widgets/ui.h"

typedef enum { ALIGN_LEFT, ALIGN_CENTRE, ALIGN_RIGHT } Align;

typedef struct {
    Font font;
    Colour colour; // default theme.text
    Align align;
    double size; // replaces the font's own
    bool italic;
    bool wrap;    // as many lines as fit, from the top; otherwise one line, centred vertically
    bool middle;  // centres wrapped text vertically
    double angle; // turns one line clockwise, in radians, about the middle of the rectangle's left
                  // edge
} TextStyle;

#define TEXT_BODY ((TextStyle){.font = FONT_BODY})
#define TEXT_MUTED ((TextStyle){.colour = theme.muted})
#define TEXT_STRONG ((TextStyle){.font = FONT_STRONG})
#define TEXT_SMALL ((TextStyle){.font = FONT_SMALL})
#define TEXT_NOTE ((TextStyle){.font = FONT_SMALL, .colour = theme.muted})
#define TEXT_CAPTION ((TextStyle){.font = FONT_CAPTION, .colour = theme.muted})
#define TEXT_HEADING ((TextStyle){.font = FONT_HEADING})
#define TEXT_TITLE ((TextStyle){.font = FONT_TITLE})
#define TEXT_DISPLAY ((TextStyle){.font = FONT_DISPLAY})

// Each gives the style with one change: `centred(inked(TEXT_STRONG, theme.accent))`.
TextStyle inked(TextStyle style, Colour colour);
TextStyle sized(TextStyle style, double size);
TextStyle centred(TextStyle style);
TextStyle flush_right(TextStyle style);
// Wrapped, in the middle of its rectangle from top to bottom.
TextStyle wrapped(TextStyle style);
// The room for one line: 16 for the small fonts, 20 for the body, 24 for a heading.
double text_line_height(TextStyle style);

// Text is always plain. What does not fit ends in an ellipsis, and shows whole under the pointer.
// Returns the area that it covers.
Rect ui_text(Ui *ui, Rect rect, const char *text, TextStyle style);
// Cuts one line from the top of `area`, then `gap`.
void ui_label(Ui *ui, Rect *area, const char *text, TextStyle style, double gap);
// Each cuts the text's own width, or all that is left, from that end of `row`, then `gap`.
void ui_text_left(Ui *ui, Rect *row, const char *text, TextStyle style, double gap);
void ui_text_right(Ui *ui, Rect *row, const char *text, TextStyle style, double gap);
// A few quiet words in the middle of an area that has nothing else to show.
void ui_placeholder(Ui *ui, Rect area, const char *text);
// Cuts as much from the top of `area` as the wrapped text needs, then `gap`.
void ui_paragraph(Ui *ui, Rect *area, const char *text, TextStyle style, double gap);
double ui_text_width(Ui *ui, const char *text, TextStyle style);
// Its height when wrapped to `width`.
double ui_text_height(Ui *ui, const char *text, TextStyle style, double width);

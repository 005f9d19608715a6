// An area that scrolls vertically by wheel, trackpad, bar, Page keys and by following the focus.
#pragma once

#include "widgets/ui.h"

// Starts at zero. The caller keeps it between frames.
typedef struct {
    double offset;
    double content_height; // as of the last pass
    Rect view;
    bool has_bar;
} Scroll;

// Clips to `view` and returns the content's area: moved up by the offset, narrower if a bar shows,
// and of unlimited height, ready for rect_cut_top.
Rect ui_scroll_begin(Ui *ui, Scroll *scroll, Rect view);
// The same for controls that reach the edges of `area`: the view is wider, for their focus rings.
Rect ui_scroll_begin_form(Ui *ui, Scroll *scroll, Rect area);
// `bottom` is where the content ended: the area's `y` after its last cut.
void ui_scroll_end(Ui *ui, Scroll *scroll, double bottom);

typedef struct {
    int first, end;
} RowRange;

// Of `count` rows, each `pitch` high from `top`, those that are visible and one more each way.
// Lay out only these, giving each control its row as `index`; the bottom is top + count * pitch.
RowRange ui_visible_rows(const Ui *ui, double top, double pitch, int count);

typedef struct {
    int index;
    Rect rect;
    // The rest is the kit's own.
    Ui *ui;
    Scroll *scroll;
    int end;
    double bottom;
} ListRow;

// A scrolling list of `count` rows, each `pitch` high. The loop visits those in view, and must run
// to its end:
//
//     for (ListRow row = ui_list(ui, &scroll, area, count, 28); ui_list_next(&row);) {
ListRow ui_list(Ui *ui, Scroll *scroll, Rect view, int count, double pitch);
bool ui_list_next(ListRow *row);

// Scrolls just enough to show `height` units starting `top` below the start of the content.
void scroll_reveal(Scroll *scroll, double top, double height);

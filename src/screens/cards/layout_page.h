// What the parts of the Layout page share.
#pragma once

#include "screens/cards/cards_screen.h"
#include "state/layout/fit_check.h"
#include "state/layout/layout_editor.h"

enum { LAYOUT_ROW_HEIGHT = 28 };

struct LayoutPage {
    LayoutEditor editor;
    FitCheck *fit_check;
    Scroll layers_scroll, form_scroll;
    int revealed; // the element that the list and the form last scrolled to
    int pointed_layer;
    bool hides_guides, focus_canvas, focus_content;
    const LayoutKey *key; // whose colour, file or column is being chosen; NULL for the background
    Point new_picture_at;
};

// layout_page.c
// True if the edit had no error. Otherwise shows the first.
bool layout_page_report(CardsScreen *screen, const Problems *problems);
void layout_page_add_picture(CardsScreen *screen, const char *written);
// The first flaw of that element on the card that is shown, or NULL.
const Flaw *layout_page_flaw(const CardsScreen *screen, int element);

void ui_layout_canvas(CardsScreen *screen, Rect area);
void ui_layout_layers(CardsScreen *screen, Rect area);
// Each of these cuts itself from the top of `area`.
void ui_element_form(CardsScreen *screen, Rect *area);
void ui_layout_form(CardsScreen *screen, Rect *area);

// layout_values.c
// A row for a key of the selected elements, or with NULL, for the layout's background.
void ui_layout_value(CardsScreen *screen, Rect *area, const LayoutKey *key);

Glyph element_glyph(ElementType type);
const char *element_type_label(ElementType type);

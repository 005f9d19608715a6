// The colours, spacing and type that every screen shares.
#pragma once

#include "base/colour.h"

typedef struct {
    Colour background; // the window
    Colour panel;      // panels, dialogs and the header
    Colour raised;     // buttons, and boxes on a panel
    Colour sunken;     // fields, tracks and lists
    Colour line;       // dividers and outlines
    Colour text, muted, faint;
    Colour accent, on_accent; // the main action or the chosen item, and ink on it
    Colour focus;
    Colour good, warning, danger; // each readable as text on a panel
    Colour sides[2];              // teal, then orange
} Theme;

extern const Theme theme;

enum {
    GAP_SMALL = 4,
    GAP = 8,
    GAP_LARGE = 16,
    PAGE_MARGIN = 16, // between a screen's panels and the window's edge
    PANEL_PADDING = 16,
    CONTROL_HEIGHT = 32, // fields, dropdowns and buttons in forms
    BUTTON_HEIGHT = 40,  // a screen's main actions
    LINE_HEIGHT = 20,    // one line of FONT_BODY
    RADIUS = 6,
    PANEL_RADIUS = 12,
};

typedef enum {
    FONT_BODY,    // Inter 14
    FONT_STRONG,  // Inter semibold 14
    FONT_SMALL,   // Inter 12
    FONT_CAPTION, // Inter semibold 12
    FONT_HEADING, // Inter bold 17
    FONT_TITLE,   // Inter bold 21
    FONT_DISPLAY, // Vollkorn bold 32
    FONT_NAME,    // Vollkorn bold 17, as on cards
    FONT_COUNT,
} Font;

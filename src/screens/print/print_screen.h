// What the parts of the Print screen share.
#pragma once

#include "screens/app.h"
#include "state/print/print_state.h"
#include "widgets/widgets.h"

enum { EXPORT_BAR_HEIGHT = CONTROL_HEIGHT + BUTTON_HEIGHT + 3 * GAP };
enum { CARD_PITCH = CONTROL_HEIGHT + GAP_SMALL };

typedef struct {
    App *app;
    PrintState state;
    bool regroup_seen; // the setting, when it was last looked at
    int tab;           // in a window too narrow to show the options beside the cards
    Scroll option_scroll, card_scroll, flaw_scroll;
    Chooser *chooser;
} PrintScreen;

// It cuts its place from the top of `area`.
void print_preset_buttons(PrintState *state, Ui *ui, Rect *area);
void print_option_form(PrintScreen *screen, Ui *ui, Rect area);
void print_card_list(PrintScreen *screen, Ui *ui, Rect area);

// What has changed since the last export, and what is left out. It cuts its place from the top.
void print_offer_notice(PrintState *state, Ui *ui, Rect *area);

// There must be a plan.
void print_preview_panel(PrintPreview *preview, Ui *ui, Rect area);

void print_export_bar(PrintScreen *screen, Ui *ui, Rect area);
// Call it last in each frame.
void print_export_dialogs(PrintScreen *screen, Ui *ui);

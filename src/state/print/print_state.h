// What the Print screen is working on: the choices, their plan, its check, preview and export.
#pragma once

#include "paint/check.h"
#include "state/print/choices.h"
#include "state/print/exporter.h"
#include "state/print/offer.h"
#include "state/print/preview.h"

typedef struct {
    PrintChoices choices;
    const Plan *plan; // NULL if the choices cannot be met
    char *refusal;    // why not
    Job *check;
    GArray *flaws;       // of Flaw: what would print badly; NULL until the plan is checked
    bool export_waiting; // for the check to finish
    bool flaws_open;     // the user is looking at them, and may export anyway
    ReprintOffer offer;
    PrintPreview preview;
    Exporter exporter;
} PrintState;

PrintState print_state_new(const Deck *deck, ChangeFlag *changes);
void print_state_clear(PrintState *state);

// Follows the deck, and takes up the results of background work. Call it in each frame.
void print_state_update(PrintState *state, const Deck *deck);
// Call it after each change to the choices.
void print_state_replan(PrintState *state);

// Leaves the plan pending in the exporter, whatever its flaws.
void print_state_begin_export(PrintState *state, const Plan *plan);
// The same for the state's own plan once it is checked; if it has flaws, it opens them instead.
void print_state_export(PrintState *state);
void print_state_export_calibration(PrintState *state);

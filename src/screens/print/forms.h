// The controls that edit a PrintChoices. Each returns true when the user changes something.
#pragma once

#include "screens/print/choices.h"
#include "widgets/widgets.h"

// These two cut what they need from the top of `area`.
bool print_preset_buttons(Ui *ui, Rect *area, PrintChoices *choices);
// Sets `calibrate` if the user asks for the calibration page alone.
bool print_option_form(Ui *ui, Rect *area, PrintChoices *choices, bool *calibrate);

bool print_card_list(Ui *ui, Rect area, PrintChoices *choices, Scroll *scroll);
// How far that list is scrolled when the card is near its top.
double print_card_list_offset(CardId card);

// A deck's balance as a spreadsheet.
#pragma once

#include "formats/sheet.h"
#include "model/deck_balance.h"

// One row a card, in file order.
Sheet *balance_sheet(const Deck *deck, const Balance *balance);
bool balance_write(const Deck *deck, const Balance *balance, const char *path, Problems *problems);
// True if it is headed like such a report, and has not been made into a deck.
bool balance_recognises(const Sheet *sheet);

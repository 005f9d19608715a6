// A deck's balance as a spreadsheet.
#pragma once

#include "formats/sheet.h"
#include "model/deck_balance.h"

// One row a card, in file order.
Sheet *balance_sheet(const Deck *deck, const Balance *balance);
// Writes that sheet, but never over the deck itself.
bool balance_write(const Deck *deck, const Balance *balance, const char *path, Problems *problems);

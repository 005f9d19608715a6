// Symbols that explain themselves when pointed at.
#pragma once

#include "screens/pieces/pieces.h"

// For the control just before: what the symbol does, with the faces that it turns on or stops.
// `idle` adds that it does nothing where it lies.
void symbol_tooltip(const Pieces *pieces, Symbol symbol, bool idle);

// A badge with that tooltip. It takes no clicks and no focus.
void ui_symbol(const Pieces *pieces, Rect rect, Symbol symbol);
// A row of them from the left, as large as fits, or "No symbols".
void ui_symbol_row(const Pieces *pieces, Rect rect, SymbolSet symbols);
// Cuts the badge, its label and what it does from the top of `area`.
void ui_symbol_entry(const Pieces *pieces, Rect *area, Symbol symbol, bool idle);

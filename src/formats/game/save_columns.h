// The part of a save that holds the columns which its deck's layout uses.
#pragma once

#include "formats/json.h"
#include "model/deck.h"

// A list of rows, each a list of cells, with the headings first. NULL if the layout uses no column.
cJSON *save_columns_to_json(const Deck *deck);
// Gives them to a deck that nothing has seen yet. False if they are not a row for each card.
bool save_columns_read(const cJSON *rows, const Deck *deck);

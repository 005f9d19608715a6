// Reading a deck from its CSV file or workbook and its INI file, or from their text.
#pragma once

#include "base/problems.h"
#include "model/deck.h"

#define DECK_EXTENSIONS "csv xlsx ods tsv txt"

// Reports every problem. NULL if any of them is an error; a deck has at least one card.
const Deck *deck_load(const char *path, Problems *problems);
// With this layout, unless it is NULL, in place of its own.
const Deck *deck_load_with(const char *path, const Layout *layout, Problems *problems);
// The path of the shipped deck of that name, such as "space"; and of the fantasy deck.
char *deck_shipped_path(const char *name);
char *deck_default_path(void);
// `name` itself, unless there is no such file and it names a shipped deck, as "space" does.
char *deck_locate(const char *name);
// NAME.ini for NAME.csv. A link that has none of its own has that of the file it leads to.
char *deck_ini_path(const char *csv_path);
// The deck that NAME.ini belongs to.
char *deck_path_beside(const char *ini_path);

// `ini` may be NULL. `path` is where the CSV file is taken to be, for messages and pictures; it
// need not exist, and may be NULL.
const Deck *deck_from_text(const char *csv, const char *ini, const char *path, Problems *problems);
const Deck *deck_from_text_with(const char *csv, const char *ini, const char *path,
                                const Layout *layout, Problems *problems);
// Text from which deck_from_text, given deck->path, makes the same deck again, but for the
// designer's own columns.
char *deck_to_csv(const Deck *deck);
char *deck_to_ini(const Deck *deck);

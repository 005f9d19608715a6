// The pictures and fonts that a deck names: which are missing, and which lie outside its folder.
#pragma once

#include "base/problems.h"
#include "model/deck.h"

typedef struct {
    const char *path; // the deck's own string
    bool in_ini;
    int line;
    const char *field;
    const char *layout; // the name of the layout file that the line is in, if it is in one
    bool is_font;
} PictureUse;

// Of PictureUse: each card's art, each icon that the INI file names, and once each, the layout's
// pictures and the font files.
GArray *deck_picture_uses(const Deck *deck);
// The last two kinds alone.
GArray *deck_layout_uses(const Deck *deck);
// `file` and `ini` are the names of the deck's two files in messages.
Where picture_use_place(const PictureUse *use, const char *file, const char *ini);

// Warns of each whose file is missing. `file` is the CSV file's name in messages.
void deck_check_pictures(const Deck *deck, const char *file, Problems *problems);

// Whether the file, with every link followed, is in the deck's folder or is shipped.
bool deck_owns_file(const Deck *deck, const char *path);
// The files that it uses and does not own, once each, as the deck's own strings. Paths in the set
// `accepted` are passed over, and those that it owns are added, so as not to be looked up again.
GPtrArray *deck_outside_pictures(const Deck *deck, GHashTable *accepted);
// Those in a few lines, one for each folder.
char *deck_summarise_paths(const GPtrArray *paths);
// One warning that names them all. `accepted` may be NULL.
void deck_warn_of_outside_pictures(const Deck *deck, GHashTable *accepted, const char *file,
                                   Problems *problems);

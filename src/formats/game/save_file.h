// A game as the file that docs/saves.md describes. A Save that was read has been replayed, so all
// its moves are legal.
#pragma once

#include "formats/game/map_file.h"
#include "model/save.h"

#define SAVE_SUFFIX ".symbiloc"

// The file is replaced whole or not at all.
bool save_write(const Save *save, const char *path, Problems *problems);
// NULL, with the reason, if the file is damaged, cut off, too new or holds an illegal move.
Save *save_read(const char *path, Problems *problems);

// The same in memory. `name` stands for the file in messages.
char *save_to_text(const Save *save);
Save *save_parse(const char *name, const char *bytes, gsize length, Problems *problems);

// SAVE_NONE, from its name and first bytes alone, if it is not a save. A damaged save still has a
// kind, so that save_read can say what is wrong with it.
SaveKind save_kind_of_file(const char *path);

// Keeps the game in hand safe in the user's folder, and finds it again at the next start. Each
// running copy of the program writes to a slot of its own.
#pragma once

#include "base/problems.h"
#include "model/save.h"

typedef struct Autosave Autosave;

// One for each screen. It touches the disk only when it is used.
Autosave *autosave_new(SaveKind kind);
// Leaves the slot's game for the next start.
void autosave_free(Autosave *autosave);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Autosave, autosave_free)

// Call after every move. It replaces the slot's game; a finished campaign empties the slot, and a
// finished battle stays in it for the sake of the running score.
bool autosave_write(Autosave *autosave, const Save *save, Problems *problems);

// Empties the slot.
void autosave_forget(Autosave *autosave);

// The latest unfinished game that no other running copy is playing, or else the latest finished
// one, or NULL. Its slot becomes this one's, so the next write replaces it. A damaged slot is set
// aside, and `problems` then says why, even if an older game is returned.
Save *autosave_resume(Autosave *autosave, Problems *problems);

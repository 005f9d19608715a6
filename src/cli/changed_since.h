// The export command's --changed-since.
#pragma once

#include "cli/command.h"
#include "print/options.h"

typedef struct {
    const Deck *old_deck;
    char *words; // what has changed; empty if nothing has
} Changes;

void changes_clear(Changes *changes);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Changes, changes_clear)

// Lowers `copies` to what the deck needs beyond the old one. `each` is --copies, or 0. The result
// has no words after an error.
Changes call_keep_changed(Call *call, const PrintOptions *options, int each, int *copies);
// Warns of each list among `paths` that is about to give way to one of only the changed cards.
void call_warn_of_replaced_lists(Call *call, GStrv paths);

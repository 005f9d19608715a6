// What the commands that set one deck against another share.
#pragma once

#include "cli/command.h"
#include "model/deck_versus.h"

#define HAND_FLAG                                                                                  \
    { "hand", "N", "cards dealt to each side; the stack limit plus 2 by default" }
#define DEALING_SEED_FLAG                                                                          \
    { "seed", "N", "deal other hands; 0 by default" }

// The seed for work that is to give the same answer each time, unless asked not to.
uint64_t call_dealing_seed(const Call *call);
// From --hand, --deals and --seed. call_load_decks must have joined two.
bool call_versus_options(Call *call, VersusOptions *options);
// Returns false.
bool call_out_of_memory(Call *call);

// Spreads painting over all cores, and hands the results back in order.
#pragma once

#include "paint/painter.h"

typedef struct {
    int count;
    size_t bytes_each; // the memory that making one takes, which limits the threads
    // Called on any thread, with that thread's painter. Never returns NULL.
    void *(*make)(Painter *painter, int index, const void *context);
    // Called on the caller's thread, for 0, 1, 2 and so on. False stops the work.
    bool (*take)(void *made, int index, void *context);
    GDestroyNotify free_made;
    void *context;
} CrewWork;

// False if `take` stopped it.
bool crew_run(const CrewWork *work);

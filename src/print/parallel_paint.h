// Spreads painting over all cores, and hands the results back in order.
#pragma once

#include "paint/painter.h"

// A ParallelWork whose pieces each need a painter.
typedef struct {
    int count;
    size_t bytes_each; // the memory that making one takes, which limits the threads
    // Called on any thread, with a painter that no other is using.
    void *(*make)(Painter *painter, int index, const void *context);
    // Called on the caller's thread, for 0, 1, 2 and so on. False stops the work.
    bool (*take)(void *made, int index, void *context);
    GDestroyNotify free_made;
    void *context;
    bool small_caches; // no painter keeps over a quarter of the usual, as `take` needs memory
    bool in_pairs;     // one painter makes a front and its back, and so decodes their photo once
} PaintWork;

// False if `take` stopped it.
bool parallel_paint(const PaintWork *work);

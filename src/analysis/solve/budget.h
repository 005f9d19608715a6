// What a search may still do. A step is one pair of states matched, about 25 ns.
#pragma once

#include "analysis/linkage_private.h"
#include "analysis/work.h"

#include <stddef.h>
#include <stdint.h>

enum { STEPS_A_NODE = 12 }; // to add one to a graph

typedef struct {
    int64_t steps;
    int64_t spent;
    int64_t next_report;
    size_t table_bytes; // for all the score tables together
    Work *work;
    WorkStatus status;
} Budget;

INTERNAL Budget budget_new(int64_t steps, size_t table_bytes, Work *work);
// For one of many small games: about 20 ms.
INTERNAL Budget budget_rough(void);
// Both return false once the steps are used up, the work is cancelled or memory has run out.
INTERNAL bool budget_spend(Budget *budget, int64_t steps);
INTERNAL bool budget_remains(const Budget *budget);
// Zeroed memory, or NULL with the status set.
INTERNAL void *budget_allocate(Budget *budget, size_t count, size_t size);
// Makes room for `count` items. On failure it frees `items`, sets the status and returns NULL.
INTERNAL void *budget_reserve(Budget *budget, void *items, size_t *capacity, size_t count,
                              size_t size);

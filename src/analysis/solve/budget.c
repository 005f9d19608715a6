#include "analysis/solve/budget.h"

#include <stdlib.h>

enum { STEPS_BETWEEN_REPORTS = 200000 };

Budget budget_new(int64_t steps, size_t table_bytes, Work *work) {
    return (Budget){.steps = steps, .table_bytes = table_bytes, .work = work};
}

Budget budget_rough(void) {
    return budget_new(800000, (size_t)16 << 20, NULL);
}

bool budget_remains(const Budget *budget) {
    return budget->status == WORK_DONE && budget->spent < budget->steps;
}

bool budget_spend(Budget *budget, int64_t steps) {
    budget->spent += steps;
    if (budget->spent >= budget->next_report && budget_remains(budget)) {
        budget->next_report = budget->spent + STEPS_BETWEEN_REPORTS;
        if (!work_report(budget->work, (double)budget->spent / (double)budget->steps)) {
            budget->status = WORK_CANCELLED;
        }
    }
    return budget_remains(budget);
}

void *budget_allocate(Budget *budget, size_t count, size_t size) {
    void *items = calloc(count > 0 ? count : 1, size);
    if (items == NULL) {
        budget->status = WORK_OUT_OF_MEMORY;
    }
    return items;
}

void *budget_reserve(Budget *budget, void *items, size_t *capacity, size_t count, size_t size) {
    if (count <= *capacity) {
        return items;
    }
    *capacity = count + count / 2;
    void *grown = realloc(items, *capacity * size);
    if (grown == NULL) {
        free(items);
        *capacity = 0;
        budget->status = WORK_OUT_OF_MEMORY;
    }
    return grown;
}

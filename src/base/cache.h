// A table that forgets its least recently used values once they cost more than a budget.
#pragma once

#include <glib.h>

typedef struct Cache Cache;

Cache *cache_new(size_t budget, GDestroyNotify free_value);
void cache_free(Cache *cache);
// Takes effect at the next cache_add.
void cache_set_budget(Cache *cache, size_t budget);

// NULL if there is none. A value lives at least until the next cache_add.
void *cache_find(Cache *cache, const char *key);
// Takes the value. The key must not be present.
void cache_add(Cache *cache, const char *key, void *value, size_t cost);

// Things that are slow to make, dropped least recently used first when they cost too much memory.
#pragma once

#include <glib.h>

enum { CACHE_KEY_NUMBERS = 6 };

typedef struct {
    const char *text;
    int numbers[CACHE_KEY_NUMBERS];
} CacheKey;

typedef struct Cache Cache;

Cache *cache_new(size_t capacity, GDestroyNotify free_value);
void cache_free(Cache *cache);
void cache_clear(Cache *cache);
// NULL if absent. A value lasts until the next addition.
void *cache_find(Cache *cache, const CacheKey *key);
// The key must be absent. The newest value is kept whatever it costs.
void cache_add(Cache *cache, const CacheKey *key, void *value, size_t cost);

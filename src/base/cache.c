#include "base/cache.h"

typedef struct {
    GList link; // in Cache.recent
    char *key;
    void *value;
    size_t cost;
} Entry;

struct Cache {
    GHashTable *entries;
    GQueue recent; // the newest first
    GDestroyNotify free_value;
    size_t budget, spent;
};

Cache *cache_new(size_t budget, GDestroyNotify free_value) {
    Cache *cache = g_new(Cache, 1);
    *cache = (Cache){.entries = g_hash_table_new(g_str_hash, g_str_equal),
                     .free_value = free_value,
                     .budget = budget};
    return cache;
}

static void forget_oldest(Cache *cache) {
    Entry *entry = g_queue_pop_tail_link(&cache->recent)->data;
    g_hash_table_remove(cache->entries, entry->key);
    cache->spent -= entry->cost;
    cache->free_value(entry->value);
    g_free(entry->key);
    g_free(entry);
}

void cache_free(Cache *cache) {
    while (cache->recent.length > 0) {
        forget_oldest(cache);
    }
    g_hash_table_unref(cache->entries);
    g_free(cache);
}

void cache_set_budget(Cache *cache, size_t budget) {
    cache->budget = budget;
}

void *cache_find(Cache *cache, const char *key) {
    Entry *entry = g_hash_table_lookup(cache->entries, key);
    if (entry == NULL) {
        return NULL;
    }
    g_queue_unlink(&cache->recent, &entry->link);
    g_queue_push_head_link(&cache->recent, &entry->link);
    return entry->value;
}

void cache_add(Cache *cache, const char *key, void *value, size_t cost) {
    while (cache->recent.length > 0 && cache->spent + cost > cache->budget) {
        forget_oldest(cache);
    }
    Entry *entry = g_new(Entry, 1);
    *entry = (Entry){.link.data = entry, .key = g_strdup(key), .value = value, .cost = cost};
    g_hash_table_insert(cache->entries, entry->key, entry);
    g_queue_push_head_link(&cache->recent, &entry->link);
    cache->spent += cost;
}

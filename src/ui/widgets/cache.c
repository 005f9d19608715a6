#include "ui/widgets/cache.h"

#include <string.h>

typedef struct {
    CacheKey key;
    void *value;
    size_t cost;
    GList link;
    char text[];
} Entry;

struct Cache {
    GHashTable *entries;
    GQueue by_use; // most recent first
    size_t cost, capacity;
    GDestroyNotify free_value;
};

static guint key_hash(gconstpointer pointer) {
    const CacheKey *key = pointer;
    guint hash = g_str_hash(key->text);
    for (int i = 0; i < CACHE_KEY_NUMBERS; i++) {
        hash = hash * 31 + (guint)key->numbers[i];
    }
    return hash;
}

static gboolean key_equal(gconstpointer first, gconstpointer second) {
    const CacheKey *a = first;
    const CacheKey *b = second;
    return memcmp(a->numbers, b->numbers, sizeof a->numbers) == 0 && g_str_equal(a->text, b->text);
}

Cache *cache_new(size_t capacity, GDestroyNotify free_value) {
    Cache *cache = g_new(Cache, 1);
    *cache = (Cache){.entries = g_hash_table_new(key_hash, key_equal),
                     .capacity = capacity,
                     .free_value = free_value};
    return cache;
}

static void drop_oldest(Cache *cache) {
    Entry *entry = g_queue_pop_tail_link(&cache->by_use)->data;
    g_hash_table_remove(cache->entries, &entry->key);
    cache->cost -= entry->cost;
    cache->free_value(entry->value);
    g_free(entry);
}

void cache_clear(Cache *cache) {
    while (cache->by_use.length > 0) {
        drop_oldest(cache);
    }
}

void cache_free(Cache *cache) {
    cache_clear(cache);
    g_hash_table_unref(cache->entries);
    g_free(cache);
}

void *cache_find(Cache *cache, const CacheKey *key) {
    Entry *entry = g_hash_table_lookup(cache->entries, key);
    if (!entry) {
        return NULL;
    }
    g_queue_unlink(&cache->by_use, &entry->link);
    g_queue_push_head_link(&cache->by_use, &entry->link);
    return entry->value;
}

void cache_add(Cache *cache, const CacheKey *key, void *value, size_t cost) {
    const size_t text_size = strlen(key->text) + 1;
    cost += sizeof(Entry) + text_size;
    while (cache->by_use.length > 0 && cache->cost + cost > cache->capacity) {
        drop_oldest(cache);
    }
    Entry *entry = g_malloc(sizeof(Entry) + text_size);
    *entry = (Entry){.key = *key, .value = value, .cost = cost, .link.data = entry};
    entry->key.text = memcpy(entry->text, key->text, text_size);
    g_hash_table_insert(cache->entries, &entry->key, entry);
    g_queue_push_head_link(&cache->by_use, &entry->link);
    cache->cost += cost;
}

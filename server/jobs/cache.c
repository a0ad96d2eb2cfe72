/* A balanced tree finds an entry, so no choice of keys can slow it, and a queue orders entries by use. */
#include "jobs/cache.h"

#include <pthread.h>
#include <search.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>
#include <sys/queue.h>

/* The tree's node and the allocator's headers. */
enum { OVERHEAD_BYTES = 96 };

typedef struct Entry {
    CacheValue value;
    atomic_int holders; /* the cache is one */
    const void *key;
    size_t key_size;
    TAILQ_ENTRY(Entry) by_use;
} Entry;

struct Cache {
    pthread_mutex_t lock;
    size_t capacity;
    CacheCounts counts;
    void *tree;
    TAILQ_HEAD(, Entry) by_use; /* the oldest first */
};

static int compare_keys(const void *left, const void *right) {
    const Entry *a = left, *b = right;
    if (a->key_size != b->key_size) return a->key_size < b->key_size ? -1 : 1;
    return memcmp(a->key, b->key, a->key_size);
}

static size_t weight_of(size_t key_size, CacheValue value) {
    return OVERHEAD_BYTES + sizeof(Entry) + key_size + value.bytes;
}

Cache *cache_new(size_t capacity) {
    Cache *cache = calloc(1, sizeof *cache);
    if (!cache) return NULL;
    pthread_mutex_init(&cache->lock, NULL);
    TAILQ_INIT(&cache->by_use);
    cache->capacity = capacity;
    return cache;
}

void cache_release(const CacheValue *value) {
    Entry *entry = (Entry *)value;
    if (--entry->holders) return;
    entry->value.destroy(entry->value.data);
    free(entry);
}

static void shrink_to(Cache *cache, size_t bytes) {
    for (Entry *entry = TAILQ_FIRST(&cache->by_use), *next; entry && cache->counts.bytes > bytes;
         entry = next) {
        next = TAILQ_NEXT(entry, by_use);
        TAILQ_REMOVE(&cache->by_use, entry, by_use);
        tdelete(entry, &cache->tree, compare_keys);
        cache->counts.bytes -= weight_of(entry->key_size, entry->value);
        cache_release(&entry->value);
    }
}

void cache_free(Cache *cache) {
    if (!cache) return;
    shrink_to(cache, 0);
    pthread_mutex_destroy(&cache->lock);
    free(cache);
}

const CacheValue *cache_get(Cache *cache, const void *key, size_t key_size) {
    pthread_mutex_lock(&cache->lock);
    Entry *const *found = tfind(&(Entry){.key = key, .key_size = key_size}, &cache->tree, compare_keys);
    Entry *entry = found ? *found : NULL;
    ++*(entry ? &cache->counts.hits : &cache->counts.misses);
    if (entry) {
        entry->holders++;
        TAILQ_REMOVE(&cache->by_use, entry, by_use);
        TAILQ_INSERT_TAIL(&cache->by_use, entry, by_use);
    }
    pthread_mutex_unlock(&cache->lock);
    return entry ? &entry->value : NULL;
}

const CacheValue *cache_put(Cache *cache, const void *key, size_t key_size, CacheValue value) {
    size_t weight = weight_of(key_size, value);
    Entry *entry = weight <= cache->capacity ? malloc(sizeof *entry + key_size) : NULL;
    if (!entry) return NULL;
    *entry = (Entry){value, 2, memcpy(entry + 1, key, key_size), key_size};
    pthread_mutex_lock(&cache->lock);
    Entry *const *found = tsearch(entry, &cache->tree, compare_keys);
    if (found && *found == entry) {
        shrink_to(cache, cache->capacity - weight);
        TAILQ_INSERT_TAIL(&cache->by_use, entry, by_use);
        cache->counts.bytes += weight;
    } else {
        free(entry);
        entry = NULL;
    }
    pthread_mutex_unlock(&cache->lock);
    return entry ? &entry->value : NULL;
}

CacheCounts cache_counts(Cache *cache) {
    pthread_mutex_lock(&cache->lock);
    CacheCounts counts = cache->counts;
    pthread_mutex_unlock(&cache->lock);
    return counts;
}

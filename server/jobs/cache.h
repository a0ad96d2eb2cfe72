/* A bounded store that drops what was used longest ago. Keys are compared whole, so a hit is never a
 * different request's. Any thread may call it. */
#ifndef SERVER_JOBS_CACHE_H
#define SERVER_JOBS_CACHE_H

#include <stddef.h>
#include <stdint.h>

typedef struct Cache Cache;

typedef struct {
    void *data;
    size_t bytes;
    void (*destroy)(void *data);
} CacheValue;

typedef struct {
    size_t bytes;
    int64_t hits, misses;
} CacheCounts;

/* NULL if memory is short. */
Cache *cache_new(size_t capacity);
void cache_free(Cache *cache);

/* A value that stays valid until it is released, or NULL. */
const CacheValue *cache_get(Cache *cache, const void *key, size_t key_size);

/* Takes the value over, and returns it as cache_get() would. NULL means that the caller still owns it. */
const CacheValue *cache_put(Cache *cache, const void *key, size_t key_size, CacheValue value);

void cache_release(const CacheValue *value);

CacheCounts cache_counts(Cache *cache);

#endif

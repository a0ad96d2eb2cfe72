#include "solo/funded/pool.h"

#include <stdalign.h>

/* Loops over values may read this far past the last. */
enum { SPARE_BYTES = 64 };

/* A small pool doubles. */
enum { SMALL_POOL_BYTES = 4 << 20, SLAB_BYTES = 16 << 20 };

typedef struct Chunk {
    struct Chunk *next;
    alignas(double) char bytes[];
} Chunk;

static void push(const Pool *pool, Chunks *chunks, Chunk *chunk) {
    chunk->next = chunks->first;
    *chunks = (Chunks){.first = chunk, .bytes = chunks->bytes + pool->chunk_bytes};
}

static Chunk *pop(const Pool *pool, Chunks *chunks) {
    Chunk *chunk = chunks->first;
    if (chunk) *chunks = (Chunks){.first = chunk->next, .bytes = chunks->bytes - pool->chunk_bytes};
    return chunk;
}

/* It grows by slabs, which the system takes back whole, and can give huge pages. Their memory is not touched
 * yet. */
static Chunk *new_chunk(Pool *pool) {
    size_t size = sizeof(Chunk) + pool->chunk_bytes + SPARE_BYTES;
    if (!pool->unused) {
        size_t count = (pool->bytes < SMALL_POOL_BYTES ? pool->bytes : SLAB_BYTES) / size + 1;
        pool->slab = caravan_budget_alloc(pool->budget, count * size);
        if (!pool->slab) return NULL;
        pool->unused = count;
        pool->bytes += count * size;
    }
    return (Chunk *)(void *)(pool->slab + --pool->unused * size);
}

static void lock(Pool *pool) {
    while (atomic_exchange(&pool->is_locked, true)) continue;
}

/* The first write to a chunk may wait for the system to clear a huge page, so it is made without the lock. */
static Chunk *take_chunk(Pool *pool, Chunks *chunks) {
    lock(pool);
    Chunk *chunk = pop(pool, &pool->free);
    if (!chunk) chunk = new_chunk(pool);
    pool->is_locked = false;
    if (!chunk) return NULL;
    chunk->next = NULL;
    lock(pool);
    push(pool, chunks, chunk);
    pool->is_locked = false;
    return chunk;
}

void *pool_take(CaravanBudget *budget, Cursor *cursor, size_t bytes) {
    bytes += -bytes % alignof(double);
    if (bytes > cursor->rest) {
        budget_insist(budget, bytes <= cursor->pool->chunk_bytes, "a row fits in a chunk");
        Chunk *chunk = take_chunk(cursor->pool, cursor->chunks);
        if (!chunk) budget_out_of_memory(budget);
        cursor->next = chunk->bytes;
        cursor->rest = cursor->pool->chunk_bytes;
    }
    cursor->next += bytes;
    cursor->rest -= bytes;
    return cursor->next - bytes;
}

void pool_give_back(Pool *pool, Chunks *chunks) {
    lock(pool);
    for (Chunk *chunk; (chunk = pop(pool, chunks));) push(pool, &pool->free, chunk);
    pool->is_locked = false;
}

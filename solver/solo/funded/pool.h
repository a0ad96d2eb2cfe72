/* Chunks of memory that threads take as they need them, and that are used again. Fresh pages cost as much as
 * the work that fills them. */
#ifndef SOLVER_SOLO_FUNDED_POOL_H
#define SOLVER_SOLO_FUNDED_POOL_H

#include "base/budget.h"

/* Zeros are an empty list. */
typedef struct {
    struct Chunk *first;
    size_t bytes;
} Chunks;

typedef struct {
    CaravanBudget *budget; /* used by nothing else */
    size_t chunk_bytes;    /* a multiple of 8 */
    Chunks free;
    size_t bytes;  /* of all its slabs */
    char *slab;    /* the newest */
    size_t unused; /* of its chunks */
    atomic_bool is_locked;
} Pool;

/* One thread's place in a list. */
typedef struct {
    Pool *pool;
    Chunks *chunks;
    char *next;
    size_t rest;
} Cursor;

/* At most a chunk's bytes. `budget` is the thread's own, for a failure. */
void *pool_take(CaravanBudget *budget, Cursor *cursor, size_t bytes);

void pool_give_back(Pool *pool, Chunks *chunks);

#endif

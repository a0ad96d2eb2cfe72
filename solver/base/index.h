/* Numbers distinct byte strings from 0, in the order first seen: a hash table with open addressing. */
#ifndef SOLVER_BASE_INDEX_H
#define SOLVER_BASE_INDEX_H

#include "base/budget.h"

typedef struct {
    const void *bytes;
    uint32_t size, hash;
} IndexKey;

/* Zeros are an empty index. */
typedef struct {
    LIST(IndexKey) keys;
    int *slots; /* a key's number plus 1, or 0 */
    size_t slot_count;
} Index;

/* The key's number, or -1. */
int index_find(const Index *index, const void *bytes, size_t size);

/* The key's number. A new key is copied, and gets the next number. */
int index_add(CaravanBudget *budget, Index *index, const void *bytes, size_t size);

#endif

/* A binary heap that gives the least key first, and among equal keys the least tie. */
#ifndef SOLVER_BASE_HEAP_H
#define SOLVER_BASE_HEAP_H

#include "base/budget.h"

typedef struct {
    int64_t key, tie;
    void *item;
} HeapEntry;

typedef LIST(HeapEntry) Heap;

void heap_push(CaravanBudget *budget, Heap *heap, HeapEntry entry);
HeapEntry heap_pop(Heap *heap);

#endif

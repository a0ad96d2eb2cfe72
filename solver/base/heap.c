#include "base/heap.h"

static bool comes_first(const HeapEntry *a, const HeapEntry *b) {
    return a->key != b->key ? a->key < b->key : a->tie < b->tie;
}

void heap_push(CaravanBudget *budget, Heap *heap, HeapEntry entry) {
    PUSH(budget, *heap) = entry;
    int at = heap->count - 1;
    for (; at > 0 && comes_first(&entry, &heap->items[(at - 1) / 2]); at = (at - 1) / 2)
        heap->items[at] = heap->items[(at - 1) / 2];
    heap->items[at] = entry;
}

HeapEntry heap_pop(Heap *heap) {
    HeapEntry *items = heap->items, first = items[0], last = items[--heap->count];
    int at = 0;
    for (int child = 1; child < heap->count; at = child, child = 2 * at + 1) {
        if (child + 1 < heap->count && comes_first(&items[child + 1], &items[child])) child++;
        if (!comes_first(&items[child], &last)) break;
        items[at] = items[child];
    }
    items[at] = last;
    return first;
}

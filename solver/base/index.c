#include "base/index.h"

#include <string.h>

static uint32_t hash_of(const unsigned char *bytes, size_t size) {
    uint64_t hash = size;
    while (size) {
        uint64_t word = 0;
        size_t taken = size < sizeof word ? size : sizeof word;
        memcpy(&word, bytes, taken);
        hash = (hash ^ word) * UINT64_C(0x9e3779b97f4a7c15);
        hash ^= hash >> 29;
        bytes += taken;
        size -= taken;
    }
    return (uint32_t)(hash * UINT64_C(0xbf58476d1ce4e5b9) >> 32);
}

/* The slot that holds the key, or the empty one where it would go. */
static int *slot_of(const Index *index, IndexKey key) {
    for (size_t at = key.hash;; at++) {
        int *slot = &index->slots[at & (index->slot_count - 1)];
        if (!*slot) return slot;
        const IndexKey *held = &index->keys.items[*slot - 1];
        if (held->hash == key.hash && held->size == key.size && memcmp(held->bytes, key.bytes, key.size) == 0)
            return slot;
    }
}

static IndexKey key_of(const void *bytes, size_t size) {
    return (IndexKey){bytes, (uint32_t)size, hash_of(bytes, size)};
}

int index_find(const Index *index, const void *bytes, size_t size) {
    return index->slot_count ? *slot_of(index, key_of(bytes, size)) - 1 : -1;
}

static void widen(CaravanBudget *budget, Index *index) {
    size_t count = index->slot_count ? 2 * index->slot_count : 128;
    index->slots = NEW(budget, int, count);
    index->slot_count = count;
    for (int i = 0; i < index->keys.count; i++) *slot_of(index, index->keys.items[i]) = i + 1;
}

int index_add(CaravanBudget *budget, Index *index, const void *bytes, size_t size) {
    if (2 * (size_t)index->keys.count >= index->slot_count) widen(budget, index);
    IndexKey key = key_of(bytes, size);
    int *slot = slot_of(index, key);
    if (!*slot) {
        key.bytes = COPY(budget, char, bytes, size);
        PUSH(budget, index->keys) = key;
        *slot = index->keys.count;
    }
    return *slot - 1;
}

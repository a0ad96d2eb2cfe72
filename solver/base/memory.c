/* A budget's memory: a list of blocks, each charged to the budget and to all its ancestors.
 * Small allocations share a block; a large one has its own. */
#include "base/budget.h"

#include <stdalign.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>

enum {
    SHARED_BLOCK_BYTES = 32 * 1024,
    FIRST_BLOCK_BYTES = 4 * 1024, /* many budgets hold little, such as one result of a sweep */
    HUGE_PAGE_BYTES = 2 << 20,
    LARGE_BLOCK_BYTES = 8 << 20,
    ALIGNMENT = alignof(max_align_t),
    FIRST_CAPACITY = 16
};

/* AddressSanitizer sees an overrun only at the edge of a malloc, so under it nothing shares a block. */
#ifdef CARAVAN_SEPARATE_BLOCKS
enum { LARGEST_SHARED = 0 };
#else
enum { LARGEST_SHARED = SHARED_BLOCK_BYTES / 4 };
#endif

typedef struct Block {
    struct Block *next, **link;
    size_t bytes;
    alignas(max_align_t) char data[];
} Block;

static void refund(CaravanBudget *budget, const CaravanBudget *until, size_t bytes) {
    for (; budget != until; budget = budget->parent) budget->held -= bytes;
}

static void raise_to(atomic_size_t *most, size_t bytes) {
    size_t seen = *most;
    while (bytes > seen && !atomic_compare_exchange_weak(most, &seen, bytes)) continue;
}

/* Returns the nearest budget whose limit refuses the bytes, or NULL once all have paid. */
static CaravanBudget *try_charge(CaravanBudget *budget, size_t bytes) {
    for (CaravanBudget *payer = budget; payer; payer = payer->parent) {
        if (bytes > payer->limit) {
            refund(budget, payer, bytes);
            return payer;
        }
        if (atomic_fetch_add(&payer->held, bytes) > payer->limit - bytes) {
            refund(budget, payer->parent, bytes);
            return payer;
        }
    }
    for (; budget; budget = budget->parent) raise_to(&budget->peak, budget->held);
    return NULL;
}

/* Faulting in a large table by 4 KiB pages takes longer than computing it. */
static void ask_for_huge_pages(char *memory, size_t bytes) {
#ifdef MADV_HUGEPAGE
    size_t skipped = -(uintptr_t)memory % HUGE_PAGE_BYTES;
    if (bytes >= LARGE_BLOCK_BYTES)
        madvise(memory + skipped, (bytes - skipped) / HUGE_PAGE_BYTES * HUGE_PAGE_BYTES, MADV_HUGEPAGE);
#else
    (void)memory, (void)bytes;
#endif
}

static CaravanBudget *root_of(CaravanBudget *budget) {
    while (budget->parent) budget = budget->parent;
    return budget;
}

/* Puts a block, or NULL, in the root's one spare slot, and returns what was there. The root pays for it. */
static Block *swap_spare(CaravanBudget *root, Block *block) {
    if (block) root->held += block->bytes;
    Block *old = atomic_exchange(&root->spare, block);
    if (old) root->held -= old->bytes;
    return old;
}

void caravan_budget_recycle(CaravanBudget *root, bool recycles) {
    root->recycles = recycles;
    if (!recycles) free(swap_spare(root, NULL));
}

static bool charge(CaravanBudget *budget, size_t bytes) {
    if (!try_charge(budget, bytes)) return true;
    free(swap_spare(root_of(budget), NULL));
    const CaravanBudget *refuser = try_charge(budget, bytes);
    if (!refuser) return true;
    for (; budget != refuser; budget = budget->parent) raise_to(&budget->denied, budget->held + bytes);
    return false;
}

bool caravan_budget_charge(CaravanBudget *budget, ptrdiff_t bytes) {
    if (bytes >= 0) return charge(budget, (size_t)bytes);
    refund(budget, NULL, (size_t)-bytes);
    return true;
}

CaravanUsage caravan_budget_usage(const CaravanBudget *budget) {
    return (CaravanUsage){.held = budget->held, .peak = budget->peak, .denied = budget->denied};
}

static Block *obtain_block(CaravanBudget *budget, size_t bytes) {
    Block *block = bytes >= LARGE_BLOCK_BYTES ? swap_spare(root_of(budget), NULL) : NULL;
    if (block && block->bytes >= bytes && block->bytes <= bytes + bytes / 4 &&
        !try_charge(budget, block->bytes))
        return block;
    free(block);
    if (!charge(budget, bytes)) return NULL;
    block = malloc(bytes);
    if (!block) {
        refund(budget, NULL, bytes);
        return NULL;
    }
    ask_for_huge_pages((char *)block, bytes);
    block->bytes = bytes;
    return block;
}

static void *new_block(CaravanBudget *budget, size_t bytes) {
    Block *block = bytes > SIZE_MAX / 4 ? NULL : obtain_block(budget, bytes + sizeof(Block));
    if (!block) return NULL;
    *block = (Block){.next = budget->blocks, .link = &budget->blocks, .bytes = block->bytes};
    if (block->next) block->next->link = &block->next;
    budget->blocks = block;
    return block->data;
}

static void free_block(CaravanBudget *budget, Block *block) {
    refund(budget, NULL, block->bytes);
    bool is_worth_keeping = block->bytes >= LARGE_BLOCK_BYTES && root_of(budget)->recycles;
    free(is_worth_keeping ? swap_spare(root_of(budget), block) : block);
}

static bool has_own_block(size_t bytes) {
    return bytes >= (size_t)LARGEST_SHARED + 1 || bytes == 0;
}

static bool is_due_to_fail(Faults *faults) {
    long count = ++faults->allocations;
    return faults->allocation &&
           (faults->for_good ? count >= faults->allocation : count == faults->allocation);
}

void *caravan_budget_alloc(CaravanBudget *budget, size_t bytes) {
    if (budget->faults && is_due_to_fail(budget->faults)) return NULL;
    if (has_own_block(bytes)) return new_block(budget, bytes);
    bytes = (bytes + ALIGNMENT - 1) / ALIGNMENT * ALIGNMENT;
    if (bytes > budget->rest) {
        size_t size = !budget->blocks && bytes <= FIRST_BLOCK_BYTES ? FIRST_BLOCK_BYTES : SHARED_BLOCK_BYTES;
        char *fresh = new_block(budget, size);
        if (!fresh) return NULL;
        budget->cursor = fresh;
        budget->rest = size;
    }
    budget->cursor += bytes;
    budget->rest -= bytes;
    return budget->cursor - bytes;
}

void *budget_raw(CaravanBudget *budget, size_t count, size_t size) {
    size_t bytes;
    void *memory = __builtin_mul_overflow(count, size, &bytes) ? NULL : caravan_budget_alloc(budget, bytes);
    if (!memory) budget_out_of_memory(budget);
    return memory;
}

void *budget_zeroed(CaravanBudget *budget, size_t count, size_t size) {
    return memset(budget_raw(budget, count, size), 0, count * size);
}

void *budget_copy(CaravanBudget *budget, const void *source, size_t count, size_t size) {
    void *copy = budget_raw(budget, count, size);
    return count ? memcpy(copy, source, count * size) : copy;
}

void *budget_grow(CaravanBudget *budget, void *items, int *capacity, size_t size) {
    size_t old_bytes = (size_t)*capacity * size;
    size_t count = *capacity ? 2 * (size_t)*capacity : FIRST_CAPACITY;
    void *grown = budget_raw(budget, count > INT32_MAX ? SIZE_MAX : count, size);
    *capacity = (int)count;
    if (!old_bytes) return grown;
    memcpy(grown, items, old_bytes);
    if (has_own_block(old_bytes)) {
        Block *block = (Block *)((char *)items - offsetof(Block, data));
        *block->link = block->next;
        if (block->next) block->next->link = block->link;
        free_block(budget, block);
    }
    return grown;
}

static char *format_text(CaravanBudget *budget, const char *format, va_list arguments) {
    va_list measured;
    va_copy(measured, arguments);
    size_t size = (size_t)vsnprintf(NULL, 0, format, measured) + 1;
    va_end(measured);
    char *text = NEW_RAW(budget, char, size);
    vsnprintf(text, size, format, arguments);
    return text;
}

char *budget_text(CaravanBudget *budget, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    char *text = format_text(budget, format, arguments);
    va_end(arguments);
    return text;
}

char *budget_message(CaravanBudget *budget, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    char *text = format_text(budget, budget_translate(budget, format), arguments);
    va_end(arguments);
    return text;
}

void budget_defer(CaravanBudget *budget, void (*cleanup)(void *), void *argument) {
    Cleanup *entry = NEW(budget, Cleanup, 1);
    *entry = (Cleanup){budget->cleanups, cleanup, argument};
    budget->cleanups = entry;
}

void budget_clear(CaravanBudget *budget) {
    for (const Cleanup *entry = budget->cleanups; entry; entry = entry->next) entry->run(entry->argument);
    for (Block *block = budget->blocks, *next; block; block = next) {
        next = block->next;
        free_block(budget, block);
    }
    budget->cleanups = NULL;
    budget->blocks = NULL;
    budget->rest = 0;
}

void budget_detach(CaravanBudget *budget) {
    refund(budget->parent, NULL, budget->held);
    budget->parent = NULL;
    budget->owner = budget;
}

size_t budget_allowance(const CaravanBudget *budget) {
    while (budget->limit == SIZE_MAX && budget->parent) budget = budget->parent;
    return budget->limit;
}

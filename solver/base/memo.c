#include "base/memo.h"

#include <string.h>

typedef struct {
    CaravanBudget *home; /* while this job owns the table */
    const void *ticket;  /* while the memo does */
    CaravanMemoRelease *release;
} Loan;

void memo_key_add(CaravanBudget *budget, MemoKey *key, const void *bytes, size_t size) {
    while ((size_t)(key->capacity - key->count) < size)
        key->items = budget_grow(budget, key->items, &key->capacity, 1);
    if (size) memcpy(key->items + key->count, bytes, size);
    key->count += (int)size;
}

static void end_loan(void *context) {
    Loan *loan = context;
    caravan_budget_free(loan->home);
    if (loan->ticket) loan->release(loan->ticket);
}

static Loan *open_loan(CaravanBudget *budget) {
    Loan *loan = NEW(budget, Loan, 1);
    loan->release = budget->owner->hooks.memo_release;
    budget_defer(budget, end_loan, loan);
    return loan;
}

bool memo_is_kept(const CaravanBudget *budget) {
    return budget->owner->hooks.memo_get != NULL;
}

const void *memo_find(CaravanBudget *budget, const MemoKey *key) {
    const CaravanHooks *hooks = &budget->owner->hooks;
    if (!hooks->memo_get) return NULL;
    Loan *loan = open_loan(budget);
    CaravanBudget *kept = NULL;
    loan->ticket = hooks->memo_get(hooks->memo_context, key->items, (size_t)key->count, &kept);
    return kept ? kept->table : NULL;
}

const void *memo_obtain(CaravanBudget *budget, const MemoKey *key,
                        const void *(*build)(CaravanBudget *home, const void *argument),
                        const void *argument) {
    const void *table = memo_find(budget, key);
    if (table) return table;
    const CaravanHooks *hooks = &budget->owner->hooks;
    Loan *loan = open_loan(budget);
    CaravanBudget *home = loan->home = caravan_budget_new(budget, 0);
    if (!home) budget_out_of_memory(budget);
    home->owner = budget->owner;
    home->table = build(home, argument);
    if (hooks->memo_put)
        loan->ticket = hooks->memo_put(hooks->memo_context, key->items, (size_t)key->count, home);
    if (loan->ticket) {
        budget_detach(home);
        loan->home = NULL;
    }
    return home->table;
}

/* Tables that outlive a job, if the caller keeps a memo. */
#ifndef SOLVER_BASE_MEMO_H
#define SOLVER_BASE_MEMO_H

#include "base/budget.h"

/* The bytes of everything that a table depends on. Zeros are an empty key. */
typedef LIST(char) MemoKey;

void memo_key_add(CaravanBudget *budget, MemoKey *key, const void *bytes, size_t size);
#define MEMO_KEY_ADD(budget, key, value) memo_key_add(budget, key, &(value), sizeof(value))

/* Whether the caller keeps a memo at all. */
bool memo_is_kept(const CaravanBudget *budget);

/* The table from the memo, valid until `budget` is cleared, or NULL. */
const void *memo_find(CaravanBudget *budget, const MemoKey *key);

/* The table from the memo, or else from `build`, which must allocate all of it from `home`. It is
 * read-only, and valid until `budget` is cleared. */
const void *memo_obtain(CaravanBudget *budget, const MemoKey *key,
                        const void *(*build)(CaravanBudget *home, const void *argument),
                        const void *argument);

#endif

/* What a program that runs many jobs, such as a server, can lend to a budget and learn from it.
 * None of it changes a finished answer. */
#ifndef CARAVAN_HOST_H
#define CARAVAN_HOST_H

#include "budget.h"

struct CaravanPlan;

typedef struct {
    const char *phase;
    double fraction;                /* of this phase, from 0 to 1; negative if it is not known */
    bool improved;                  /* whether this report brings a better answer, worth `best` */
    double best, bound;             /* in coins; NAN if not known */
    const struct CaravanPlan *plan; /* the better answer, or NULL; valid during the report only */
} CaravanProgress;

/* Called on the thread that called the library. */
typedef void CaravanListener(void *context, const CaravanProgress *progress);

/* Maps an English message, or its printf format, to another language's, which takes the same arguments and
 * outlives the budget. It returns `english` if it has no translation. It is called from any thread. */
typedef const char *CaravanTranslator(void *context, const char *english);

typedef void CaravanTask(void *argument, int index);

/* Runs task(argument, i) for each i below count, on any threads, and returns when all have finished. */
typedef void CaravanLoop(void *context, int count, CaravanTask *task, void *argument);

/* A memo keeps costly tables between jobs. A table is a budget: `put` may take it over, and frees it with
 * caravan_budget_free() when it is dropped. `get` and `put` return a ticket that keeps the table alive
 * until it is released, or NULL if there is no such table or it was not taken. */
typedef const void *CaravanMemoGet(void *context, const void *key, size_t key_size, CaravanBudget **table);
typedef const void *CaravanMemoPut(void *context, const void *key, size_t key_size, CaravanBudget *table);
typedef void CaravanMemoRelease(const void *ticket);

/* Each hook may be NULL, and is called with the context after it, which stays the caller's. A new child takes
 * its parent's translator and loop. */
typedef struct {
    CaravanListener *listener;
    void *listener_context;
    CaravanTranslator *translator; /* for problems, reasons, violations and a playbook's sentences */
    void *translator_context;
    CaravanLoop *loop; /* lends threads to the library, which starts none of its own */
    void *loop_context;
    CaravanMemoGet *memo_get; /* these three are set together */
    CaravanMemoPut *memo_put;
    CaravanMemoRelease *memo_release;
    void *memo_context;
} CaravanHooks;

/* The budget's own hooks, for the caller to set between calls. */
CARAVAN_API CaravanHooks *caravan_budget_hooks(CaravanBudget *budget);

/* The bytes of a budget and its children. */
typedef struct {
    size_t held; /* now */
    size_t peak; /* the most at once */
    /* If a parent's limit has refused memory that the budget's own allowed, the most that the budget would
     * then have held, and otherwise 0. Such work may succeed once the parent has that much free. */
    size_t denied;
} CaravanUsage;

/* Safe from any thread. */
CARAVAN_API CaravanUsage caravan_budget_usage(const CaravanBudget *budget);

/* Counts memory that the caller holds elsewhere against the budget and its parents, or gives false if that
 * would pass a limit. A negative count takes it back, which must be done before the budget is freed. Safe
 * from any thread. */
CARAVAN_API bool caravan_budget_charge(CaravanBudget *budget, ptrdiff_t bytes);

/* Whether a budget with no parent keeps the last large block that a child frees, for the next child that
 * needs one. That saves clearing fresh pages. Turning it off frees the block. Safe from any thread. */
CARAVAN_API void caravan_budget_recycle(CaravanBudget *root, bool recycles);

#endif

/* A budget owns the memory of one job and carries its limits: bytes, time and cancellation.
 * One thread at a time may use a budget, except where a call says otherwise. */
#ifndef CARAVAN_BUDGET_H
#define CARAVAN_BUDGET_H

#include "base.h"

typedef struct CaravanBudget CaravanBudget;

typedef struct {
    char field[128];   /* a JSON pointer, such as "/rules/load_limit"; empty if no field is at fault */
    char message[512]; /* what is wrong, and what to change */
} CaravanProblem;

/* A budget of at most `memory_limit` bytes (0: no limit), or NULL if memory is short. A child counts
 * against its parent, and stops with it. Many threads may make children of one
 * parent; each child must be freed before it. */
CARAVAN_API CaravanBudget *caravan_budget_new(CaravanBudget *parent, size_t memory_limit);

/* Frees the budget and all that was made with it. NULL is allowed. */
CARAVAN_API void caravan_budget_free(CaravanBudget *budget);

/* Stops work `seconds` from now, unless it is already due to stop sooner. */
CARAVAN_API void caravan_budget_limit_time(CaravanBudget *budget, double seconds);

/* Stops work at its next check. Safe from any thread and from a signal handler. */
CARAVAN_API void caravan_budget_cancel(CaravanBudget *budget);

/* Whether work should stop now, and why. Safe from any thread. */
CARAVAN_API CaravanStop caravan_budget_stopped(CaravanBudget *budget);

/* Uninitialised memory that lives as long as the budget, or NULL if it would pass the limit. */
CARAVAN_API void *caravan_budget_alloc(CaravanBudget *budget, size_t bytes);

/* Why the last call on this budget failed. */
CARAVAN_API const CaravanProblem *caravan_budget_problem(const CaravanBudget *budget);

#endif

#ifndef SOLVER_BASE_PARALLEL_H
#define SOLVER_BASE_PARALLEL_H

#include "base/budget.h"

/* Runs task(own, argument, i) for each i below count, perhaps on several threads. Each gets a budget of its
 * own that ends with it. If any fails, the rest are skipped and the failure jumps from here. */
void parallel_for(CaravanBudget *budget, int count,
                  void (*task)(CaravanBudget *own, void *argument, int index), void *argument);

/* Makes the kernel supply fresh memory now, a stretch to each thread. Threads that met on one huge page
 * would each clear a copy of it. */
void parallel_touch(CaravanBudget *budget, char *memory, size_t bytes);

/* One task on this thread, likewise with a budget of its own. So its memory goes when it ends, and the job's
 * listener does not hear of its progress. It may allocate from no other. */
void budget_run_aside(CaravanBudget *budget, void (*task)(CaravanBudget *own, void *argument),
                      void *argument);

#endif

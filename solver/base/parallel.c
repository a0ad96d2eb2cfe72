#include "base/parallel.h"

typedef struct {
    CaravanBudget *budget;
    void (*task)(CaravanBudget *, void *, int);
    void *argument;
    atomic_int error;
    CaravanProblem problem; /* written by the task that set `error` */
} Batch;

static CaravanError run_guarded(CaravanBudget *own, const Batch *batch, int index) {
    RETURN_GUARDED(own, (budget_poll(own), batch->task(own, batch->argument, index)));
}

static void run_task(void *context, int index) {
    Batch *batch = context;
    if (batch->error) return;
    CaravanBudget *own = caravan_budget_new(batch->budget, 0);
    int none = CARAVAN_OK, error = own ? (int)run_guarded(own, batch, index) : CARAVAN_NO_MEMORY;
    if (error && atomic_compare_exchange_strong(&batch->error, &none, error) && own)
        batch->problem = own->problem;
    caravan_budget_free(own);
}

void parallel_for(CaravanBudget *budget, int count,
                  void (*task)(CaravanBudget *own, void *argument, int index), void *argument) {
    Batch batch = {budget, task, argument};
    caravan_budget_loop(budget, count, run_task, &batch);
    if (batch.error)
        budget_fail(budget, (CaravanError)batch.error, batch.problem.field, "%s", batch.problem.message);
}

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
    Batch batch = {.budget = budget, .task = task, .argument = argument};
    if (budget->hooks.loop && count > 1)
        budget->hooks.loop(budget->hooks.loop_context, count, run_task, &batch);
    else
        for (int i = 0; i < count; i++) run_task(&batch, i);
    if (batch.error)
        budget_fail(budget, (CaravanError)batch.error, batch.problem.field, "%s", batch.problem.message);
}

typedef struct {
    void (*task)(CaravanBudget *, void *);
    void *argument;
} Aside;

static void run_aside(CaravanBudget *own, void *context, int index) {
    (void)index;
    const Aside *aside = context;
    aside->task(own, aside->argument);
}

void budget_run_aside(CaravanBudget *budget, void (*task)(CaravanBudget *own, void *argument),
                      void *argument) {
    parallel_for(budget, 1, run_aside, &(Aside){task, argument});
}

enum { PAGE_BYTES = 4096, STRETCH_BYTES = 8 << 20 };

typedef struct {
    char *memory;
    size_t bytes;
} Span;

static void touch_stretch(CaravanBudget *own, void *context, int index) {
    (void)own;
    const Span *span = context;
    size_t first = (size_t)index * STRETCH_BYTES;
    for (size_t at = first; at < span->bytes && at < first + STRETCH_BYTES; at += PAGE_BYTES)
        span->memory[at] = 0;
}

void parallel_touch(CaravanBudget *budget, char *memory, size_t bytes) {
    parallel_for(budget, (int)(bytes / STRETCH_BYTES) + 1, touch_stretch,
                 &(Span){.memory = memory, .bytes = bytes});
}

/* Makes and frees budgets. */
#include "base/budget.h"

#include <math.h>
#include <stdlib.h>

static void inherit(CaravanBudget *budget, CaravanBudget *parent, size_t limit) {
    budget->parent = parent;
    budget->owner = budget;
    budget->limit = limit ? limit : SIZE_MAX;
    budget->deadline = INFINITY;
    if (!parent) return;
    budget->deadline = parent->deadline;
    const CaravanHooks *hooks = &parent->hooks;
    budget->hooks = (CaravanHooks){.translator = hooks->translator,
                                   .translator_context = hooks->translator_context,
                                   .loop = hooks->loop,
                                   .loop_context = hooks->loop_context};
    budget->faults = parent->faults;
    budget->switches = parent->switches;
}

CaravanBudget *caravan_budget_new(CaravanBudget *parent, size_t memory_limit) {
    CaravanBudget *budget = calloc(1, sizeof *budget);
    if (budget) inherit(budget, parent, memory_limit);
    return budget;
}

void caravan_budget_free(CaravanBudget *budget) {
    if (!budget) return;
    caravan_budget_recycle(budget, false);
    budget_clear(budget);
    free(budget);
}

static void clear_scratch(void *scratch) {
    budget_clear(scratch);
}

CaravanBudget *budget_scratch(CaravanBudget *parent) {
    CaravanBudget *scratch = NEW(parent, CaravanBudget, 1);
    inherit(scratch, parent, 0);
    scratch->owner = parent->owner;
    budget_defer(parent, clear_scratch, scratch);
    parent->cleanups->clears_scratch = true;
    return scratch;
}

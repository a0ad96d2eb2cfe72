/* Balances the two halves of the work. A coarse bound is quick but leaves many labels, so the forward program
 * gives up once its labels have cost as much as a finer bound would, and starts again with that. */
#include "solo/forward/solve.h"

/* In a table's units of work. Advice solves several times a day on one bound, so it starts with a finer one.
 */
#define FIRST_WORK 5e7
#define FIRST_WORK_FOR_ADVICE 2e8
#define WORK_OF_A_LABEL 150.0

/* The first bound takes about this much work, and a later one has cells of half the size. */
static void build_bound(ForwardSolver *solver, double work) {
    Scope scope = {.root = solver->start.state, .coverage = solver->coverage};
    if (solver->start.upper_bound) scope.cell_boxes = solver->start.upper_bound->table->scope.cell_boxes / 2;
    solver->start.upper_bound = NULL;
    budget_clear(solver->tables);
    solver->start.upper_bound = upper_bound_build(solver->tables, solver->model, scope, work);
}

ForwardSolver forward_solver_open(CaravanBudget *budget, const Model *model, ForwardStart start,
                                  Coverage coverage) {
    return (ForwardSolver){.tables = budget_scratch(budget),
                           .model = model,
                           .coverage = coverage,
                           .start = start,
                           .bound = INT64_MAX};
}

double forward_first_bound(ForwardSolver *solver) {
    build_bound(solver, FIRST_WORK);
    return start_bound(&solver->start);
}

int64_t forward_bound_labels(const ForwardSolver *solver) {
    return (int64_t)(solver->start.upper_bound->table->work / WORK_OF_A_LABEL);
}

ForwardResult forward_solve(CaravanBudget *budget, ForwardSolver *solver, CaravanMoney ceiling) {
    solver->bound = ceiling;
    if (!solver->start.upper_bound)
        build_bound(solver, solver->coverage == ANY_FIRST_STEP ? FIRST_WORK_FOR_ADVICE : FIRST_WORK);
    for (int64_t nodes = 0;;) {
        double finer = upper_bound_finer_work(solver->start.upper_bound);
        solver->start.most_labels = isfinite(finer) ? (int64_t)(finer / WORK_OF_A_LABEL) + 1 : 0;
        ForwardResult result = forward_best(budget, &solver->start, 0, solver->bound);
        result.nodes = nodes += result.nodes;
        solver->bound = min64(solver->bound, result.bound);
        if (!result.gave_up) return result;
        build_bound(solver, 0);
    }
}

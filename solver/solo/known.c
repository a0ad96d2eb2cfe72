/* One player in known weather: chooses the method. */
#include "solo/known.h"

#include "play/play.h"
#include "solo/forward/solution.h"
#include "solo/search/solve.h"

KnownSolution *known_solve_restricted(CaravanBudget *budget, const Model *model,
                                      const Restriction *restriction) {
    if (restriction->flaw) {
        KnownSolution solution = {.status = CARAVAN_INFEASIBLE, .reason = restriction->flaw};
        return COPY(budget, KnownSolution, &solution, 1);
    }
    /* The search chooses day 0's purchase last, so it cannot start from one. */
    if (restriction->buyer || !model_is_uniform(model) || budget->switches & WITHOUT_SEARCH)
        return forward_solution(budget, model, restriction);
    const CaravanPlan *plan = restriction->plan;
    if (plan) return search_solve_plan(budget, model, plan_copy(budget, plan, plan->length));
    return restriction->route ? search_solve_route(budget, model, restriction->route)
                              : search_solve(budget, model);
}

KnownSolution *known_solve(CaravanBudget *budget, const Model *model) {
    return known_solve_restricted(budget, model, &(Restriction){0});
}

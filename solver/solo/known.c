/* One player in known weather: chooses the method. */
#include "solo/known.h"

#include "play/play.h"
#include "solo/forward/solution.h"
#include "solo/search/solve.h"

CaravanSolution *known_solve_restricted(CaravanBudget *budget, const Model *model,
                                        const Restriction *restriction) {
    if (restriction->flaw) {
        CaravanSolution solution = {.status = CARAVAN_INFEASIBLE, .reason = restriction->flaw};
        return COPY(budget, CaravanSolution, &solution, 1);
    }
    /* The search chooses day 0's purchase last, so it cannot start from one. */
    if (restriction->buyer || !model_is_uniform(model) || budget->switches & WITHOUT_SEARCH)
        return forward_solution(budget, model, restriction);
    const CaravanPlan *plan = restriction->plan;
    if (plan) return search_solve_plan(budget, model, plan_copy(budget, plan, plan->length));
    return restriction->route ? search_solve_route(budget, model, restriction->route)
                              : search_solve(budget, model);
}

CaravanSolution *known_solve(CaravanBudget *budget, const Model *model) {
    return known_solve_restricted(budget, model, &(Restriction){0});
}

static CaravanSolution *solve(CaravanBudget *budget, const CaravanLevel *level,
                              const CaravanRestriction *given) {
    const Model *model = model_compile_known_solo(budget, level);
    Restriction restriction = restriction_of(budget, model, given);
    return known_solve_restricted(budget, model, &restriction);
}

CaravanError caravan_solve_restricted(CaravanBudget *budget, const CaravanLevel *level,
                                      const CaravanRestriction *restriction, CaravanSolution **solution) {
    RETURN_GUARDED(budget, *solution = solve(budget, level, restriction));
}

CaravanError caravan_solve(CaravanBudget *budget, const CaravanLevel *level, CaravanSolution **solution) {
    return caravan_solve_restricted(budget, level, NULL, solution);
}

/* In these two calls, a missing route or plan is an empty one, and so is refused. */
CaravanError caravan_solve_route(CaravanBudget *budget, const CaravanLevel *level, const int *route,
                                 int length, CaravanSolution **solution) {
    CaravanRestriction restriction = {.route = route ? route : &length, .route_length = route ? length : 0};
    return caravan_solve_restricted(budget, level, &restriction, solution);
}

CaravanError caravan_solve_plan(CaravanBudget *budget, const CaravanLevel *level, const CaravanPlan *plan,
                                CaravanSolution **solution) {
    CaravanRestriction restriction = {.plan = plan ? plan : &(CaravanPlan){0}};
    return caravan_solve_restricted(budget, level, &restriction, solution);
}

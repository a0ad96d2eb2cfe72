/* One player in known weather: chooses the method. */
#include "solo/known.h"

#include "model/reason.h"
#include "model/route.h"
#include "play/play.h"
#include "solo/forward/solution.h"
#include "solo/search/solve.h"

CaravanSolution *known_solve(CaravanBudget *budget, const Model *model) {
    return model_is_uniform(model) ? search_solve(budget, model) : forward_solution(budget, model);
}

CaravanError caravan_solve(CaravanBudget *budget, const CaravanLevel *level, CaravanSolution **solution) {
    RETURN_GUARDED(budget, *solution = known_solve(budget, model_compile_known_solo(budget, level)));
}

static CaravanSolution *solve_route(CaravanBudget *budget, const Model *model, const int *regions,
                                    int length) {
    Route route = route_of(budget, model, regions, length);
    return model_is_uniform(model) ? search_solve_route(budget, model, &route)
                                   : forward_solution_of_route(budget, model, &route);
}

CaravanError caravan_solve_route(CaravanBudget *budget, const CaravanLevel *level, const int *route,
                                 int length, CaravanSolution **solution) {
    RETURN_GUARDED(budget,
                   *solution = solve_route(budget, model_compile_known_solo(budget, level), route, length));
}

static CaravanSolution *solve_plan(CaravanBudget *budget, const Model *model, const CaravanPlan *given) {
    const CaravanPlay *rehearsal = play_rehearsal(budget, model, given);
    if (rehearsal->arrived) {
        CaravanPlan *plan = plan_copy(budget, rehearsal->plan, rehearsal->plan->length);
        return model_is_uniform(model) ? search_solve_plan(budget, model, plan)
                                       : forward_solution_of_plan(budget, model, plan);
    }
    const CaravanViolation *first = rehearsal->violations[0];
    CaravanSolution solution = {
        .status = CARAVAN_INFEASIBLE,
        .reason = reason_new(budget, first->code,
                             budget_message(budget, "Day %d: %s", first->day, first->message))};
    return COPY(budget, CaravanSolution, &solution, 1);
}

CaravanError caravan_solve_plan(CaravanBudget *budget, const CaravanLevel *level, const CaravanPlan *plan,
                                CaravanSolution **solution) {
    RETURN_GUARDED(budget, *solution = solve_plan(budget, model_compile_known_solo(budget, level), plan));
}

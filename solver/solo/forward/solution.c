/* Runs the forward program from day 0, replays its plan, and explains a level that has none. */
#include "solo/forward/solution.h"

#include "model/reason.h"
#include "model/variants.h"
#include "play/play.h"
#include "solo/forward/solve.h"
#include "solo/table/build.h"
#include "solo/table/purchased.h"

typedef struct {
    CaravanBudget *budget, *scratch;
    const Model *model;
    const Model *searched; /* the same, or with part of the answer fixed */
    const Restriction *restriction;
    ForwardSolver forward;
    CaravanSolution *solution;
} Solver;

static ForwardSolver open_from_start(const Solver *solver, const Model *model) {
    return forward_solver_open(solver->scratch, model, (ForwardStart){.state = first_state(model)},
                               BEST_PLAY);
}

static ForwardSolver open_restricted(const Solver *solver) {
    ForwardStart start = {.state = state_after_purchase(solver->searched, solver->restriction->buyer),
                          .has_bought = solver->restriction->buyer != NULL};
    return forward_solver_open(solver->scratch, solver->searched, start, BEST_PLAY);
}

/* For a model other than the one that is searched. */
static ForwardResult solve_variant(const Solver *solver, const Model *model) {
    ForwardSolver forward = open_from_start(solver, model);
    ForwardResult result = forward_solve(solver->scratch, &forward, INT64_MAX);
    budget_clear(forward.tables);
    solver->solution->nodes += result.nodes;
    return result;
}

static void publish(const Solver *solver, ForwardResult result, CaravanMoney bound) {
    const CaravanPlay *play =
        play_alone(solver->budget, solver->model, solver->model->weather.known, result.plan);
    budget_insist(solver->budget, play->arrived && play->payoff == result.payoff,
                  "the plan is worth its payoff");
    solver->solution->play = play;
    solver->solution->status = CARAVAN_FEASIBLE;
    budget_report(solver->budget, &(CaravanProgress){.phase = "search",
                                                     .fraction = -1,
                                                     .improved = true,
                                                     .best = caravan_coins(play->payoff),
                                                     .bound = caravan_coins(bound),
                                                     .plan = play->plan});
}

/* Going straight to the end is the yardstick of a strategy, and the answer if the time runs out. */
static void solve_direct(const Solver *solver) {
    ForwardResult direct = solve_variant(solver, model_going_straight(solver->scratch, solver->model));
    if (!direct.plan) return;
    solver->solution->has_direct = true;
    solver->solution->direct_funds = direct.payoff;
    if (solver->searched == solver->model && !solver->restriction->buyer)
        publish(solver, direct, solver->solution->bound);
}

/* Lifts one rule after another, until a plan arrives. */
static const CaravanReason *explain(const Solver *solver) {
    CaravanBudget *budget = solver->budget;
    if (solver->restriction->buyer) return reason_of_purchase(budget, solver->restriction);
    bool is_free = solver->searched == solver->model;
    const Model *rich = model_with_ample_funds(solver->scratch, solver->searched);
    if (solve_variant(solver, rich).plan)
        return is_free ? reason_of_funds(budget, solver->model)
                       : reason_of_fixed_funds(budget, solver->model);
    if (solve_variant(solver, model_without_consumption(solver->scratch, rich)).plan)
        return is_free ? reason_of_load(budget, solver->model) : reason_of_fixed_load(budget, solver->model);
    return solver->searched->script ? reason_of_items(budget, solver->model)
                                    : reason_of_halts(budget, solver->model);
}

static void search(void *context) {
    Solver *solver = context;
    CaravanSolution *solution = solver->solution;
    const Model *searched = solver->searched;
    int moves = searched->to_end[searched->start], calm_days = model_calm_days(searched);
    solution->reason = solver->restriction->route
                           ? reason_of_fixed_timing(solver->budget, solver->model, moves, calm_days)
                           : reason_of_timing(solver->budget, solver->model, moves, calm_days);
    if (solution->reason) return;
    solve_direct(solver);
    ForwardResult best = forward_solve(solver->scratch, &solver->forward, solution->bound);
    budget_clear(solver->forward.tables);
    solution->nodes += best.nodes;
    if (!best.plan) {
        solution->reason = explain(solver);
        return;
    }
    restriction_restore(solver->restriction, best.plan);
    publish(solver, best, best.payoff);
    solution->status = CARAVAN_OPTIMAL;
}

CaravanSolution *forward_solution(CaravanBudget *budget, const Model *model, const Restriction *restriction) {
    Solver solver = {.budget = budget,
                     .scratch = budget_scratch(budget),
                     .model = model,
                     .searched = restriction_model(budget, model, restriction),
                     .restriction = restriction,
                     .solution = NEW(budget, CaravanSolution, 1)};
    CaravanSolution *solution = solver.solution;
    solver.forward = open_restricted(&solver);
    solution->bound = model_ceiling(model);
    CaravanStop stopped = budget_try(budget, search, &solver);
    solution->stopped = stopped;
    solution->bound = min64(solution->bound, solver.forward.bound);
    if (solution->reason) solution->status = CARAVAN_INFEASIBLE;
    budget_clear(solver.scratch);
    return solution;
}

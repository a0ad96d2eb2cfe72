/* Known weather, start to finish: search for a schedule, buy its supplies, and replay it. */
#include "solo/search/solve.h"

#include "model/reason.h"
#include "play/play.h"
#include "solo/search/purchases.h"
#include "solo/search/search.h"

#include <math.h>

typedef struct {
    CaravanBudget *budget, *scratch;
    const Model *model;
    const Route *route; /* NULL if the path is free */
    bool is_free;       /* whether going straight to the end is among the choices */
    ScaledModel scaled;
    Incumbent incumbent;
    KnownSolution *solution;
} Solver;

static CaravanMoney bound_so_far(const Solver *solver) {
    const Incumbent *incumbent = &solver->incumbent;
    if (incumbent->bound == INT64_MAX) return model_ceiling(solver->model);
    return min64(model_ceiling(solver->model),
                 score_to_money(&solver->scaled, max64(incumbent->bound, incumbent->score)));
}

static void announce(void *context) {
    Solver *solver = context;
    if (!budget_is_heard(solver->budget)) return;
    purchases_late(solver->scratch, solver->model, &solver->scaled, NULL, solver->incumbent.plan);
    budget_report(
        solver->budget,
        &(CaravanProgress){.phase = "search",
                           .fraction = -1,
                           .improved = true,
                           .best = caravan_coins(score_to_money(&solver->scaled, solver->incumbent.score)),
                           .bound = caravan_coins(bound_so_far(solver)),
                           .plan = solver->incumbent.plan});
}

/* Going straight to the end is the yardstick of a strategy, and the first plan to beat. */
static void search_direct(void *context) {
    Solver *solver = context;
    Incumbent direct = solver->incumbent;
    Network network = network_direct(solver->scratch, solver->model);
    search_network(solver->scratch, &solver->scaled, &network, &direct, NULL, NULL);
    budget_clear(solver->scratch);
    if (direct.score == NO_SCORE) return;
    solver->solution->has_direct = true;
    solver->solution->direct_funds = score_to_money(&solver->scaled, direct.score);
    if (!solver->is_free) return;
    solver->incumbent.score = direct.score;
    announce(solver);
}

static void search(void *context) {
    Solver *solver = context;
    const Model *model = solver->model;
    Network network = {0};
    if (solver->route) network = network_of_route(solver->budget, model, solver->route);
    int moves = solver->route ? network.count - 1 : model->to_end[model->start];
    int calm_days = model_calm_days(model);
    solver->solution->reason = solver->route ? reason_of_fixed_timing(solver->budget, model, moves, calm_days)
                                             : reason_of_timing(solver->budget, model, moves, calm_days);
    if (solver->solution->reason) return;
    search_direct(solver);
    if (!solver->route) network = network_condense(solver->scratch, model);
    search_network(solver->scratch, &solver->scaled, &network, &solver->incumbent, announce, solver);
}

static Solver new_solver(CaravanBudget *budget, const Model *model) {
    return (Solver){
        .budget = budget,
        .scratch = budget_scratch(budget),
        .model = model,
        .scaled = scaled_model_of(budget, model),
        .incumbent = {.score = NO_SCORE, .plan = plan_new(budget, model->days + 1), .bound = INT64_MAX},
        .solution = NEW(budget, KnownSolution, 1)};
}

static void buy_by_program(void *context) {
    Solver *solver = context;
    purchases_by_program(solver->scratch, solver->model, solver->incumbent.plan);
    budget_poll(solver->budget);
}

/* Takes the incumbent plan, with its late purchases, through GLPK and the simulator. */
static void buy_and_replay(Solver *solver) {
    KnownSolution *solution = solver->solution;
    const CaravanPlan *plan = solver->incumbent.plan;
    if (!solution->stopped) solution->stopped = budget_try(solver->budget, buy_by_program, solver);
    budget_clear(solver->scratch);
    solution->play = play_alone(solver->budget, solver->model, solver->scaled.skies, plan);
    budget_insist(solver->budget, solution->play->arrived, "the plan arrives");
}

static const CaravanReason *why_unsupplied(const Solver *solver, bool is_carriable) {
    if (solver->is_free)
        return (is_carriable ? reason_of_funds : reason_of_load)(solver->budget, solver->model);
    return (is_carriable ? reason_of_fixed_funds : reason_of_fixed_load)(solver->budget, solver->model);
}

static KnownSolution *conclude(Solver *solver, CaravanStop stopped) {
    CaravanBudget *budget = solver->budget;
    KnownSolution *solution = solver->solution;
    const Incumbent *incumbent = &solver->incumbent;
    budget_clear(solver->scratch);
    solution->stopped = stopped;
    solution->nodes = incumbent->nodes;
    solution->bound = bound_so_far(solver);
    if (incumbent->score != NO_SCORE) {
        purchases_late(solver->scratch, solver->model, &solver->scaled, NULL, incumbent->plan);
        buy_and_replay(solver);
        CaravanMoney claimed = score_to_money(&solver->scaled, incumbent->score);
        CaravanMoney payoff = solution->play->payoff;
        budget_insist(budget, claimed <= payoff && payoff <= solution->bound, "the plan is worth its score");
        solution->status = stopped ? CARAVAN_FEASIBLE : CARAVAN_OPTIMAL;
    } else if (!stopped) {
        solution->status = CARAVAN_INFEASIBLE;
        if (!solution->reason) solution->reason = why_unsupplied(solver, incumbent->carriable);
    }
    return solution;
}

KnownSolution *search_solve_route(CaravanBudget *budget, const Model *model, const Route *route) {
    Solver solver = new_solver(budget, model);
    solver.route = route;
    solver.is_free = !route;
    return conclude(&solver, budget_try(budget, search, &solver));
}

KnownSolution *search_solve(CaravanBudget *budget, const Model *model) {
    return search_solve_route(budget, model, NULL);
}

KnownSolution *search_solve_plan(CaravanBudget *budget, const Model *model, CaravanPlan *plan) {
    Solver solver = new_solver(budget, model);
    KnownSolution *solution = solver.solution;
    solution->status = CARAVAN_INFEASIBLE;
    Supply supply = purchases_late(budget, model, &solver.scaled, NULL, plan);
    if (supply != SUPPLIED) {
        solution->reason = why_unsupplied(&solver, supply != TOO_HEAVY);
        return solution;
    }
    solution->stopped = budget_try(budget, search_direct, &solver);
    solver.incumbent.plan = plan;
    buy_and_replay(&solver);
    solution->status = CARAVAN_OPTIMAL;
    solution->bound = solution->play->payoff;
    return solution;
}

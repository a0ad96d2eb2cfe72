/* Runs the forward program from day 0, replays its plan, and explains a level that has none. */
#include "solo/forward/solution.h"

#include "model/reason.h"
#include "model/variants.h"
#include "play/play.h"
#include "solo/forward/solve.h"

typedef struct {
    CaravanBudget *budget, *scratch;
    const Model *model;
    const Model *searched; /* the same, or with part of the answer fixed */
    const Restriction *restriction;
    KnownSolution *solution;
} Solver;

/* For a model other than the one that is searched. */
static ForwardResult solve_variant(const Solver *solver, const Model *model) {
    CaravanBudget *tables = budget_scratch(solver->scratch);
    ForwardResult result =
        forward_solve(solver->scratch, tables, model, &(ForwardStart){.state = first_state(model)}, NULL);
    budget_clear(tables);
    solver->solution->nodes += result.nodes;
    return result;
}

/* A plan that pays as much as the one in hand replaces it, since a later pass may end sooner. */
static void publish(const Solver *solver, const CaravanPlan *plan, CaravanMoney payoff) {
    KnownSolution *solution = solver->solution;
    if (solution->play && payoff < solution->play->payoff) return;
    bool is_better = !solution->play || payoff > solution->play->payoff;
    const CaravanPlay *play = play_alone(solver->budget, solver->model, solver->model->weather.known, plan);
    budget_insist(solver->budget, play->arrived && play->payoff == payoff, "the plan is worth its payoff");
    solution->play = play;
    solution->status = CARAVAN_FEASIBLE;
    budget_report(solver->budget, &(CaravanProgress){.phase = "search",
                                                     .fraction = -1,
                                                     .improved = is_better,
                                                     .best = caravan_coins(payoff),
                                                     .bound = caravan_coins(solution->bound),
                                                     .plan = play->plan});
}

static void hear(void *context, const ForwardResult *found) {
    const Solver *solver = context;
    solver->solution->bound = min64(solver->solution->bound, found->bound);
    if (!found->plan) return;
    CaravanPlan *plan = plan_copy(solver->scratch, found->plan, found->plan->length);
    restriction_restore(solver->restriction, plan);
    publish(solver, plan, found->payoff);
}

/* Going straight to the end is the yardstick of a strategy. */
static void solve_direct(const Solver *solver) {
    ForwardResult direct = solve_variant(solver, model_going_straight(solver->scratch, solver->model));
    solver->solution->has_direct = direct.plan != NULL;
    solver->solution->direct_funds = direct.payoff;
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
    KnownSolution *solution = solver->solution;
    const Model *searched = solver->searched;
    int moves = searched->to_end[searched->start], calm_days = model_calm_days(searched);
    solution->reason = solver->restriction->route
                           ? reason_of_fixed_timing(solver->budget, solver->model, moves, calm_days)
                           : reason_of_timing(solver->budget, solver->model, moves, calm_days);
    if (solution->reason) return;
    const Player *buyer = solver->restriction->buyer;
    ForwardStart start = {.state = state_after_purchase(searched, buyer), .has_bought = buyer != NULL};
    CaravanBudget *tables = budget_scratch(solver->scratch);
    ForwardResult best =
        forward_solve(solver->scratch, tables, searched, &start, &(ForwardListener){hear, solver});
    budget_clear(tables);
    solution->nodes += best.nodes;
    if (best.plan) {
        hear(solver, &best);
        solution->status = CARAVAN_OPTIMAL;
    } else {
        solution->reason = explain(solver);
    }
    solve_direct(solver);
}

KnownSolution *forward_solution(CaravanBudget *budget, const Model *model, const Restriction *restriction) {
    Solver solver = {.budget = budget,
                     .scratch = budget_scratch(budget),
                     .model = model,
                     .searched = restriction_model(budget, model, restriction),
                     .restriction = restriction,
                     .solution = NEW(budget, KnownSolution, 1)};
    KnownSolution *solution = solver.solution;
    solution->bound = model_ceiling(model);
    CaravanStop stopped = budget_try(budget, search, &solver);
    solution->stopped = stopped;
    if (solution->reason) solution->status = CARAVAN_INFEASIBLE;
    budget_clear(solver.scratch);
    return solution;
}

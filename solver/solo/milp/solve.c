/* The second method for known weather: hands the whole model to GLPK, or writes it out. */
#include "solo/milp/solve.h"

#include "model/reason.h"
#include "model/variants.h"
#include "play/play.h"
#include "solo/milp/formulation.h"

#include <math.h>

/* GLPK cannot be interrupted while it solves one node, so its model is kept small. It works in floating
 * point, and can tell plans one unit of money apart only while the sums are moderate. */
enum { MOST_SOLVED_CHOICES = 10000, MOST_WRITTEN_CHOICES = 500000 };
#define LARGEST_TRUSTED_SUM 1e9

typedef struct {
    CaravanBudget *budget, *scratch;
    const Model *model;
    KnownSolution *solution;
} Solver;

/* Solves the program, and keeps its plan if it has one. */
static ProgramAnswer run(Solver *solver, const Formulation *formulation) {
    ProgramAnswer answer = program_solve(&formulation->program, 0);
    solver->solution->nodes += answer.nodes;
    if (answer.values) {
        const CaravanPlay *play = play_alone(solver->budget, solver->model, solver->model->weather.known,
                                             formulation_plan(formulation, solver->model, answer.values));
        budget_insist(solver->budget, play->arrived, "the integer program's plan arrives");
        solver->solution->play = play;
    }
    return answer;
}

/* Holds the objective at its optimum, and bars the last day's steps until no plan is left. Minimising the
 * days instead would leave the purchases without an objective, and branching would wander among them.
 * False if it was cut short. */
static bool seek_earliest(Solver *solver, Formulation *formulation, int64_t optimum) {
    Program *program = &formulation->program;
    int held = program_constraint(program, AT_LEAST, optimum, NULL);
    for (int i = 0; i < program->columns.count; i++)
        program_term(program, held, i, program->columns.items[i].gain);
    for (int arrival; (arrival = solver->solution->play->days - 1) > 0;) {
        for (int i = 0; i < formulation->choices.count; i++)
            if (formulation->choices.items[i].day >= arrival)
                program->columns.items[formulation->choices.items[i].column].most = 0;
        CaravanStatus status = run(solver, formulation).status;
        if (status != CARAVAN_OPTIMAL) return status == CARAVAN_INFEASIBLE;
    }
    return true;
}

static bool can_be_crossed(Solver *solver, const Model *model) {
    Formulation formulation = formulation_build(solver->scratch, model, MOST_SOLVED_CHOICES);
    /* Without an objective, branching wanders among equal purchases. */
    for (int i = 0; i < formulation.program.columns.count; i++)
        formulation.program.columns.items[i].gain = -(int64_t)formulation.program.columns.items[i].branch;
    bool has_plan = program_solve(&formulation.program, 0).values != NULL;
    budget_poll(solver->budget);
    return has_plan;
}

/* If the level can be crossed with free supplies, it is the funds that fail; if with none, the load. */
static const CaravanReason *explain(Solver *solver) {
    const Model *model = model_without_money(solver->scratch, solver->model);
    if (can_be_crossed(solver, model)) return reason_of_funds(solver->budget, solver->model);
    bool is_walkable = model_is_uniform(solver->model) ||
                       can_be_crossed(solver, model_without_consumption(solver->scratch, model));
    return (is_walkable ? reason_of_load : reason_of_halts)(solver->budget, solver->model);
}

static void require_trusted_sums(const Solver *solver, const Formulation *formulation) {
    Pair price = pair_max(model_usual_shop(solver->model)->price, model_dearest_price(solver->model));
    CaravanMoney largest = max64(model_ceiling(solver->model), max64(price.water, price.food));
    for (int i = 0; i < solver->model->item_count; i++) {
        const Item *item = model_item(solver->model, i);
        largest = max64(largest, max64(item->price, item->value));
    }
    CaravanMoney units = largest / formulation->unit;
    if ((double)units > LARGEST_TRUSTED_SUM)
        budget_fail(
            solver->budget, CARAVAN_LIMIT, "/options/method",
            "These sums of money have too many digits for GLPK. Round them, or use the default search.");
}

static void optimise(void *context) {
    Solver *solver = context;
    KnownSolution *solution = solver->solution;
    Formulation formulation = formulation_build(solver->scratch, solver->model, MOST_SOLVED_CHOICES);
    require_trusted_sums(solver, &formulation);
    budget_progress(solver->budget, "integer program", -1);
    ProgramAnswer answer = run(solver, &formulation);
    if (answer.bound * (double)formulation.unit < (double)solution->bound)
        solution->bound =
            max64((int64_t)floor(answer.bound * (1 + 1e-9) + 1e-3), answer.objective) * formulation.unit;
    if (answer.values) solution->status = answer.status;
    if (answer.status == CARAVAN_INFEASIBLE) {
        solution->reason = explain(solver);
        solution->status = CARAVAN_INFEASIBLE;
        return;
    }
    if (answer.status == CARAVAN_OPTIMAL) {
        solution->bound = solution->play->payoff;
        budget_insist(solver->budget, solution->bound == answer.objective * formulation.unit,
                      "the plan is worth the objective");
        if (seek_earliest(solver, &formulation, answer.objective)) return;
    }
    budget_poll(solver->budget);
}

KnownSolution *milp_solve(CaravanBudget *budget, const Model *model) {
    Solver solver = {.budget = budget,
                     .scratch = budget_scratch(budget),
                     .model = model,
                     .solution = NEW(budget, KnownSolution, 1)};
    KnownSolution *solution = solver.solution;
    solution->bound = model_ceiling(model);
    solution->reason = reason_of_timing(budget, model, model->to_end[model->start], model_calm_days(model));
    if (solution->reason)
        solution->status = CARAVAN_INFEASIBLE;
    else
        solution->stopped = budget_try(budget, optimise, &solver);
    budget_clear(solver.scratch);
    return solution;
}

static const char *export_model(CaravanBudget *budget, const Model *model) {
    Formulation formulation = formulation_build(budget, model, MOST_WRITTEN_CHOICES);
    double unit = caravan_coins(formulation.unit);
    return program_text(
        &formulation.program,
        budget_text(budget, "Crossing the Desert. The objective is in coins; other money is in units of %g.",
                    unit),
        unit);
}

CaravanError caravan_export_lp(CaravanBudget *budget, const CaravanLevel *level, const char **text) {
    RETURN_GUARDED(budget, *text = export_model(budget, model_compile_known_solo(budget, level)));
}

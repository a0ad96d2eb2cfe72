/* The second method for known weather: hands the whole model to GLPK, or writes it out. */
#include "core/play.h"
#include "core/reason.h"
#include "milp/model.h"

#include <math.h>

/* GLPK cannot be interrupted while it solves one node, so its model is kept small. It works in floating
 * point, and can tell plans one unit of money apart only while the sums are moderate. */
enum { MOST_SOLVED_CHOICES = 10000, MOST_WRITTEN_CHOICES = 500000 };
#define LARGEST_TRUSTED_SUM 1e9

typedef struct {
    CaravanBudget *budget, *scratch;
    const CaravanLevel *level;
    CaravanSolution *solution;
} Solver;

/* Solves the program, and keeps its plan if it has one. */
static ProgramAnswer run(Solver *solver, const Model *model) {
    ProgramAnswer answer = program_solve(&model->program, 0);
    solver->solution->nodes += answer.nodes;
    if (answer.values) {
        const CaravanPlay *play = play_alone(solver->budget, solver->level, solver->level->weather->known,
                                             model_plan(model, solver->level, answer.values));
        budget_insist(solver->budget, play->arrived, "the integer program's plan arrives");
        solver->solution->play = play;
    }
    return answer;
}

/* Holds the objective at its optimum, and bars the last day's steps until no plan is left. Minimising the
 * days instead would leave the purchases without an objective, and branching would wander among them.
 * False if it was cut short. */
static bool seek_earliest(Solver *solver, Model *model, int64_t optimum) {
    Program *program = &model->program;
    int held = program_constraint(program, AT_LEAST, optimum, NULL);
    for (int i = 0; i < program->columns.count; i++)
        program_term(program, held, i, program->columns.items[i].gain);
    for (int arrival; (arrival = solver->solution->play->days - 1) > 0;) {
        for (int i = 0; i < model->choices.count; i++)
            if (model->choices.items[i].day >= arrival)
                program->columns.items[model->choices.items[i].column].most = 0;
        CaravanStatus status = run(solver, model).status;
        if (status != CARAVAN_OPTIMAL) return status == CARAVAN_INFEASIBLE;
    }
    return true;
}

/* If the level can be crossed with free supplies, it is the funds that fail. */
static const CaravanReason *explain(Solver *solver) {
    CaravanLevel *level = level_copy(solver->scratch, solver->level);
    level->rules->price = (Pair){0, 0};
    level->rules->mine_income = 0;
    Model model = model_build(solver->scratch, level, MOST_SOLVED_CHOICES);
    /* Without an objective, branching wanders among equal purchases. */
    for (int i = 0; i < model.program.columns.count; i++)
        model.program.columns.items[i].gain = -(int64_t)model.program.columns.items[i].branch;
    bool carriable = program_solve(&model.program, 0).values != NULL;
    budget_poll(solver->budget);
    return (carriable ? reason_of_funds : reason_of_load)(solver->budget, solver->level);
}

static void require_trusted_sums(const Solver *solver, const Model *model) {
    Pair price = rules_village_price(solver->level->rules, 1);
    CaravanMoney largest = max64(level_ceiling(solver->level), max64(price.water, price.food)),
                 units = largest / model->unit;
    if ((double)units > LARGEST_TRUSTED_SUM)
        budget_fail(
            solver->budget, CARAVAN_LIMIT, "/options/method",
            "These sums of money have too many digits for GLPK. Round them, or use the default search.");
}

static void optimise(void *context) {
    Solver *solver = context;
    CaravanSolution *solution = solver->solution;
    Model model = model_build(solver->scratch, solver->level, MOST_SOLVED_CHOICES);
    require_trusted_sums(solver, &model);
    budget_progress(solver->budget, "integer program", -1);
    ProgramAnswer answer = run(solver, &model);
    if (answer.bound * (double)model.unit < (double)solution->bound)
        solution->bound =
            max64((int64_t)floor(answer.bound * (1 + 1e-9) + 1e-3), answer.objective) * model.unit;
    if (answer.values) solution->status = answer.status;
    if (answer.status == CARAVAN_INFEASIBLE) {
        solution->reason = explain(solver);
        solution->status = CARAVAN_INFEASIBLE;
        return;
    }
    if (answer.status == CARAVAN_OPTIMAL) {
        solution->bound = solution->play->payoff;
        budget_insist(solver->budget, solution->bound == answer.objective * model.unit,
                      "the plan is worth the objective");
        if (seek_earliest(solver, &model, answer.objective)) return;
    }
    budget_poll(solver->budget);
}

static CaravanSolution *solve(CaravanBudget *budget, const CaravanLevel *level) {
    level_check_known_solo(budget, level);
    Solver solver = {budget, budget_scratch(budget), level, NEW(budget, CaravanSolution, 1)};
    CaravanSolution *solution = solver.solution;
    solution->bound = level_ceiling(level);
    solution->reason =
        reason_of_timing(budget, level, reason_distance(budget, level), level_calm_days(level));
    if (solution->reason)
        solution->status = CARAVAN_INFEASIBLE;
    else
        solution->stopped = budget_try(budget, optimise, &solver);
    budget_clear(solver.scratch);
    return solution;
}

CaravanError caravan_solve_milp(CaravanBudget *budget, const CaravanLevel *level,
                                CaravanSolution **solution) {
    RETURN_GUARDED(budget, *solution = solve(budget, level));
}

static const char *export_model(CaravanBudget *budget, const CaravanLevel *level) {
    level_check_known_solo(budget, level);
    Model model = model_build(budget, level, MOST_WRITTEN_CHOICES);
    double unit = caravan_coins(model.unit);
    return program_text(
        &model.program,
        budget_text(budget, "Crossing the Desert. The objective is in coins; other money is in units of %g.",
                    unit),
        unit);
}

CaravanError caravan_export_lp(CaravanBudget *budget, const CaravanLevel *level, const char **text) {
    RETURN_GUARDED(budget, *text = export_model(budget, level));
}

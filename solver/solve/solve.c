/* caravan_solve(): picks the solver for the level's players and weather, and adds the parts that were asked
 * for. */
#include "rivals/solve.h"
#include "base/estimate.h"
#include "model/compile.h"
#include "play/play.h"
#include "solo/alternatives.h"
#include "solo/forecast/solve.h"
#include "solo/hindsight.h"
#include "solo/known.h"
#include "solo/milp/solve.h"
#include "solo/playbook/find.h"
#include "solo/playbook/score.h"
#include "solve/options.h"
#include "teams/solve.h"

typedef struct {
    CaravanBudget *budget;
    const Model *model;
    const CaravanOptions *options;
    const KnownSolution *known;
    CaravanSolution *solution;
} Task;

/* The main answer stands even if a further part is cut short. */
static void add_part(Task *task, void (*part)(void *)) {
    CaravanStop stopped = budget_try(task->budget, part, task);
    if (stopped) task->solution->stopped = stopped;
}

static void add_alternatives(void *context) {
    const Task *task = context;
    const Alternatives *found =
        alternatives_find(task->budget, task->model, task->known, task->options->alternatives);
    task->solution->alternative_count = found->count;
    task->solution->alternatives = found->items;
    task->solution->nodes += found->nodes;
    if (found->stopped) task->solution->stopped = found->stopped;
}

static void add_hindsight(void *context) {
    const Task *task = context;
    task->solution->hindsight = hindsight_measure(task->budget, task->model, task->options);
}

static void add_playbook(void *context) {
    const Task *task = context;
    const CaravanPlaybook *playbook =
        playbook_find(task->budget, task->model, task->solution,
                      task->options->limits_rules ? task->options->max_rules : ANY_RULES);
    task->solution->playbook_result =
        playbook_score(task->budget, task->model, playbook, task->options->skies);
    task->solution->playbook = playbook;
}

static void solve_known(Task *task) {
    task->solution = NEW(task->budget, CaravanSolution, 1);
    Restriction restriction = restriction_of(task->budget, task->model, task->options);
    const KnownSolution *known = task->known =
        task->options->method == CARAVAN_MILP
            ? milp_solve(task->budget, task->model)
            : known_solve_restricted(task->budget, task->model, &restriction);
    *task->solution =
        (CaravanSolution){.status = known->status,
                          .stopped = known->stopped,
                          .reason = known->reason,
                          .objective = estimate_exact(known->play ? caravan_coins(known->play->payoff) : NAN),
                          .upper_bound = caravan_coins(known->bound),
                          .nodes = known->nodes,
                          .play = known->play,
                          .success_probability = known->play ? 1 : NAN,
                          .has_direct = known->has_direct,
                          .direct_funds = known->direct_funds};
    if (task->options->alternatives) add_part(task, add_alternatives);
}

static void solve_unknown(Task *task) {
    task->solution = forecast_solve(task->budget, task->model, task->options);
    if (!task->solution->play) return;
    if (task->options->wants_hindsight) add_part(task, add_hindsight);
    if (task->options->wants_playbook) add_part(task, add_playbook);
}

static CaravanSolution *solve_alone(CaravanBudget *budget, const Model *model,
                                    const CaravanOptions *options) {
    Task task = {.budget = budget, .model = model, .options = options};
    (model->weather.is_known ? solve_known : solve_unknown)(&task);
    task.solution->regret = NAN;
    if (task.solution->reason) task.solution->upper_bound = NAN;
    return task.solution;
}

static CaravanSolution *solve(CaravanBudget *budget, const Model *model, CaravanOptions options) {
    options_check(budget, model, &options);
    options.skies = options.skies && !model->weather.is_known
                        ? COPY(budget, CaravanSky, play_skies(budget, model, options.skies), model->days)
                        : model_draw_weather(budget, model, options.seed);
    CaravanSolution *solution = (model->players > 1 ? rivals_solve : solve_alone)(budget, model, &options);
    if (model->teams > 1) teams_solve(budget, model, &options, solution);
    solution->skies = options.skies;
    return solution;
}

CaravanError caravan_solve_with(CaravanBudget *budget, const CaravanLevel *level,
                                const CaravanOptions *options, CaravanSolution **solution) {
    RETURN_GUARDED(budget, *solution = solve(budget, model_compile(budget, level),
                                             options ? *options : (CaravanOptions){0}));
}

CaravanError caravan_solve(CaravanBudget *budget, const CaravanLevel *level, CaravanSolution **solution) {
    return caravan_solve_with(budget, level, NULL, solution);
}

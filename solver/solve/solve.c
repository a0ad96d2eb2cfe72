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
#include "solve/payoffs.h"
#include "solve/scores.h"
#include "teams/solve.h"

typedef struct {
    CaravanBudget *budget;
    const Model *model, *others; /* the second in each weather to score on */
    const CaravanOptions *options;
    const KnownSolution *known;
    CaravanSolution *solution;
} Task;

/* The main answer stands even if a further part is cut short. */
static void add_part(Task *task, void (*part)(void *)) {
    CaravanStop stopped = budget_try_to_improve(task->budget, true, part, task);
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

static void add_scores(void *context) {
    const Task *task = context;
    scores_add(task->budget, task->model, task->others, task->options, task->solution);
}

static void add_payoffs(void *context) {
    const Task *task = context;
    payoffs_add(task->budget, task->model, task->solution);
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
    if (task->options->score_on_count) add_part(task, add_scores);
}

static void solve_alone(Task *task) {
    (task->model->weather.is_known ? solve_known : solve_unknown)(task);
    task->solution->regret = NAN;
    if (task->solution->reason) task->solution->upper_bound = NAN;
}

static CaravanSolution *solve(CaravanBudget *budget, const CaravanLevel *level, const CaravanOptions *given) {
    const Model *model = model_compile(budget, level);
    CaravanOptions options = given ? *given : (CaravanOptions){0};
    options_check(budget, model, &options);
    const Model *others = scores_compile(budget, level, &options);
    options.skies = options.skies && !model->weather.is_known
                        ? COPY(budget, CaravanSky, play_skies(budget, model, options.skies), model->days)
                        : model_draw_weather(budget, model, options.seed);
    Task task = {.budget = budget, .model = model, .others = others, .options = &options};
    if (model->players > 1)
        task.solution = rivals_solve(budget, model, &options);
    else
        solve_alone(&task);
    CaravanSolution *solution = task.solution;
    if (model->teams > 1) teams_solve(budget, model, &options, solution);
    solution->skies = options.skies;
    if (options.wants_payoffs && model->weather.is_known &&
        (solution->player_count || solution->chance_count) && model_entrants(model) == 2)
        add_part(&task, add_payoffs);
    return solution;
}

CaravanError caravan_solve_with(CaravanBudget *budget, const CaravanLevel *level,
                                const CaravanOptions *options, CaravanSolution **solution) {
    RETURN_GUARDED(budget, *solution = solve(budget, level, options));
}

CaravanError caravan_solve(CaravanBudget *budget, const CaravanLevel *level, CaravanSolution **solution) {
    return caravan_solve_with(budget, level, NULL, solution);
}

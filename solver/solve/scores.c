#include "solve/scores.h"

#include "base/parallel.h"
#include "model/compile.h"
#include "solo/forecast/other_weather.h"
#include "solo/forecast/solve.h"
#include "solo/known.h"
#include "solo/playbook/score.h"

typedef struct {
    const Model *model, *others;
    const CaravanOptions *options;
    const CaravanSolution *solution;
    int current; /* the weather in hand */
} Task;

const Model *scores_compile(CaravanBudget *budget, const CaravanLevel *level, const CaravanOptions *options) {
    if (options->score_on_count < 0 || options->score_on_count > CARAVAN_MAX_SCORES)
        budget_fail(budget, CARAVAN_LIMIT, "/options/score_on", "Give 1 to %d models of the weather.",
                    CARAVAN_MAX_SCORES);
    Model *others = NEW(budget, Model, options->score_on_count);
    for (int i = 0; i < options->score_on_count; i++)
        others[i] = *model_compile_in(budget, level, options->score_on[i],
                                      budget_text(budget, "/options/score_on/%d", i));
    return others;
}

static void score_policy(CaravanBudget *own, void *context) {
    const Task *task = context;
    forecast_score_on(own, task->model, task->options, task->solution, task->others);
}

static void score_playbook(CaravanBudget *own, void *context) {
    const Task *task = context;
    const CaravanScore *scored =
        playbook_score(own, &task->others[task->current], task->solution->playbook, NULL)->score;
    task->solution->scores[task->current]->playbook_objective = scored->objective;
    task->solution->scores[task->current]->playbook_success_probability = scored->success_probability;
}

static void find_optimum(CaravanBudget *own, void *context) {
    const Task *task = context;
    const Model *model = &task->others[task->current];
    CaravanRescore *score = task->solution->scores[task->current];
    CaravanOptions options = *task->options;
    options.wants_policy = false;
    if (model->weather.is_known) {
        Restriction restriction = restriction_of(own, model, &options);
        const KnownSolution *best = known_solve_restricted(own, model, &restriction);
        budget_resume_stop(own, best->stopped);
        score->best_status = best->status;
        score->best_objective = best->play ? caravan_coins(best->play->payoff) : NAN;
        return;
    }
    const CaravanSolution *best = forecast_solve(own, model, &options);
    budget_resume_stop(own, best->stopped);
    score->best_status = best->status;
    score->best_objective = best->objective.value;
}

void scores_add(CaravanBudget *budget, const Model *model, const Model *others, const CaravanOptions *options,
                CaravanSolution *solution) {
    CaravanRescore **scores = NEW(budget, CaravanRescore *, options->score_on_count),
                   blank = {NAN, NAN, NAN, NAN, NAN, CARAVAN_UNKNOWN};
    for (int i = 0; i < options->score_on_count; i++) scores[i] = COPY(budget, CaravanRescore, &blank, 1);
    solution->scores = scores;
    solution->score_count = options->score_on_count;
    Task task = {.model = model, .others = others, .options = options, .solution = solution};
    budget_progress(budget, "scores", 0);
    budget_run_aside(budget, score_policy, &task);
    for (; task.current < solution->score_count; task.current++) {
        budget_progress(budget, "scores", (task.current + 1.0) / (solution->score_count + 1));
        if (solution->playbook) budget_run_aside(budget, score_playbook, &task);
        budget_run_aside(budget, find_optimum, &task);
    }
}

#include "solve/scores.h"

#include "base/parallel.h"
#include "model/compile.h"
#include "solo/forecast/other_weather.h"
#include "solo/playbook/score.h"

typedef struct {
    const CaravanLevel *level;
    const Model *model;
    const CaravanOptions *options;
    const CaravanSolution *solution;
    int current; /* the weather in hand */
} Task;

/* For one player, and in that weather. */
static CaravanLevel level_with(const CaravanLevel *level, const CaravanWeather *weather) {
    CaravanLevel other = *level;
    other.weather = (CaravanWeather *)weather;
    other.players = 1;
    return other;
}

void scores_check(CaravanBudget *budget, const CaravanLevel *level, const CaravanOptions *options) {
    if (options->score_on_count < 0 || options->score_on_count > CARAVAN_MAX_SCORES)
        budget_fail(budget, CARAVAN_LIMIT, "/options/score_on", "Give 1 to %d models of the weather.",
                    CARAVAN_MAX_SCORES);
    for (int i = 0; i < options->score_on_count; i++) {
        CaravanLevel other = level_with(level, options->score_on[i]);
        CaravanError error = caravan_level_check(budget, &other);
        if (error)
            budget_fail(budget, error, budget_text(budget, "/options/score_on/%d", i), "%s",
                        budget_text(budget, "%s", caravan_budget_problem(budget)->message));
    }
}

static void score_policy(CaravanBudget *own, void *context) {
    const Task *task = context;
    Weather *weathers = NEW(own, Weather, task->solution->score_count);
    for (int i = 0; i < task->solution->score_count; i++) {
        CaravanLevel other = level_with(task->level, task->options->score_on[i]);
        weathers[i] = weather_compile(&other);
    }
    forecast_score_on(own, task->model, task->options, task->solution->objective.value, weathers,
                      task->solution->scores, task->solution->score_count);
}

static void score_playbook(CaravanBudget *own, const CaravanLevel *level, const CaravanPlaybook *playbook,
                           CaravanRescore *score) {
    const CaravanScore *scored = playbook_score(own, model_compile(own, level), playbook, NULL)->score;
    score->playbook_objective = scored->objective;
    score->playbook_success_probability = scored->success_probability;
}

static void compare(CaravanBudget *own, void *context) {
    const Task *task = context;
    const CaravanOptions *given = task->options;
    CaravanLevel level = level_with(task->level, given->score_on[task->current]);
    CaravanRescore *score = task->solution->scores[task->current];
    if (task->solution->playbook) score_playbook(own, &level, task->solution->playbook, score);
    CaravanOptions options = {
        .purchase = given->purchase, .route = given->route, .route_length = given->route_length};
    CaravanSolution *best;
    budget_check(own, caravan_solve_with(own, &level, &options, &best));
    budget_resume_stop(own, best->stopped);
    score->best_status = best->status;
    score->best_objective = best->objective.value;
}

void scores_add(CaravanBudget *budget, const CaravanLevel *level, const Model *model,
                const CaravanOptions *options, CaravanSolution *solution) {
    CaravanRescore **scores = NEW(budget, CaravanRescore *, options->score_on_count);
    for (int i = 0; i < options->score_on_count; i++)
        scores[i] =
            COPY(budget, CaravanRescore, &((CaravanRescore){NAN, NAN, NAN, NAN, NAN, CARAVAN_UNKNOWN}), 1);
    solution->scores = scores;
    solution->score_count = options->score_on_count;
    Task task = {.level = level, .model = model, .options = options, .solution = solution};
    budget_progress(budget, "scores", 0);
    budget_run_aside(budget, score_policy, &task);
    for (; task.current < solution->score_count; task.current++) {
        budget_progress(budget, "scores", (task.current + 1.0) / (solution->score_count + 1));
        budget_run_aside(budget, compare, &task);
    }
}

#include "rivals/solve.h"

#include "base/estimate.h"
#include "base/thresholds.h"
#include "model/variants.h"
#include "play/play.h"
#include "rivals/known/cooperate.h"
#include "rivals/known/game.h"
#include "rivals/known/nash.h"
#include "rivals/known/reply.h"
#include "rivals/known/symmetric.h"
#include "rivals/known/turns.h"
#include "rivals/unknown/solve.h"
#include "solo/known.h"

#include <math.h>

typedef struct {
    CaravanBudget *budget;
    const Model *model;
    CaravanConcept concept;
    const CaravanPlan *const *plans; /* to reply to, in place of a concept; or NULL */
    CaravanSolution *result;
} Task;

/* `solo` is a plan for one who is alone, and no player who arrives can pass `ceiling`. */
static Game open_game(const Task *task, const CaravanPlan *solo, CaravanMoney ceiling) {
    const Model *model = task->model;
    CaravanBudget *scratch = budget_scratch(task->budget);
    Game game = {.budget = scratch,
                 .model = model,
                 .players = model->players,
                 .purchaser = purchaser_new(scratch, model, ceiling),
                 .solo = solo,
                 .arrival_bound = ceiling,
                 .failure_bound =
                     model_is_over(model, model->start) ? 0 : model_failure(model, model_ceiling(model)),
                 .result_budget = task->budget,
                 .result = task->result};
    if (!task->plans)
        game.result->upper_bound = caravan_coins(max64(ceiling, game.failure_bound)) *
                                   (task->concept == CARAVAN_SYMMETRIC ? 1 : game.players);
    return game;
}

/* On a large level even the best plan for one takes time, so before it the players simply walk to the end. */
static void publish_walks(const Task *task) {
    const Model *model = task->model;
    CaravanPlan *idle = plan_new(task->budget, 1);
    idle->steps[0].place = model->start;
    Game game = open_game(task, idle, model_ceiling(model));
    Profile profile = {0};
    for (int i = 0; task->plans && i < game.players; i++) profile.plans[i] = task->plans[i];
    if (task->concept == CARAVAN_SYMMETRIC) {
        symmetric_publish_safe_plan(&game);
    } else {
        profile = turns_fill(&game, profile, !task->plans);
        game_publish(&game, &profile, NULL);
    }
    budget_clear(game.budget);
}

/* If the search for one player is cut short, its plan may still beat all that the walkers have. */
static void publish_lone_plan(const Task *task, const KnownSolution *alone) {
    Game game = open_game(task, alone->play->plan, alone->bound);
    CaravanPlan *idle = plan_copy(game.budget, game.solo, 1);
    idle->steps[0].buy = (Pair){0, 0};
    Profile profile = {.plans = {game.solo}};
    for (int i = 1; i < game.players; i++) profile.plans[i] = idle;
    profile_play(&game, &profile);
    if (!(game.result->objective.value >= caravan_coins(profile.total))) game_publish(&game, &profile, NULL);
}

/* No player who arrives in a crowd ends with more: see cooperate.c. */
static const KnownSolution *best_alone(const Task *task) {
    const KnownSolution *alone =
        known_solve(task->budget, model_with_cheapest_shops(task->budget, task->model));
    if (alone->stopped && alone->play && !task->plans && task->concept != CARAVAN_SYMMETRIC)
        publish_lone_plan(task, alone);
    budget_resume_stop(task->budget, alone->stopped);
    return alone;
}

static void solve_known(void *context) {
    const Task *task = context;
    const Model *model = task->model;
    const CaravanSolution blank = *task->result;
    if (model->places * model->days > MANY_STATES || task->budget->switches & NARROW_BEAM)
        publish_walks(task);
    const KnownSolution *best = best_alone(task);
    if (!best->play) {
        *task->result = blank;
        task->result->reason = best->reason;
        task->result->status = CARAVAN_INFEASIBLE;
        return;
    }
    Game game = open_game(task, best->play->plan, best->play->payoff);
    if (task->plans)
        reply_solve(&game, task->plans);
    else if (task->concept == CARAVAN_SYMMETRIC)
        symmetric_solve(&game);
    else
        nash_solve(&game, cooperative_solve(&game), task->concept == CARAVAN_NASH);
    budget_clear(game.budget);
}

CaravanSolution *rivals_solve(CaravanBudget *budget, const Model *model, const CaravanOptions *options) {
    CaravanConcept concept = options->plans ? CARAVAN_NASH : options->solution_concept;
    CaravanSolution *result = NEW(budget, CaravanSolution, 1);
    *result = (CaravanSolution){
        .objective = estimate_exact(NAN), .upper_bound = NAN, .success_probability = NAN, .regret = NAN};
    if (!model->weather.is_known) {
        rivals_solve_unknown(budget, model, options, result);
        return result;
    }
    Task task = {
        .budget = budget, .model = model, .concept = concept, .plans = options->plans, .result = result};
    CaravanStop stopped = budget_try(budget, solve_known, &task);
    result->stopped = stopped;
    return result;
}

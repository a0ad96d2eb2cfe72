#include "rivals/solve.h"

#include "base/estimate.h"
#include "model/variants.h"
#include "play/play.h"
#include "rivals/known/cooperate.h"
#include "rivals/known/game.h"
#include "rivals/known/nash.h"
#include "rivals/known/symmetric.h"
#include "rivals/unknown/solve.h"
#include "solo/known.h"
#include "solo/table/build.h"

#include <math.h>

/* In a table's units of work. Every best reply uses the bound, so it is worth a fine one. */
#define BOUND_WORK 4e8

/* No player who arrives in a crowd ends with more: see cooperate.c. */
static const CaravanSolution *best_alone(CaravanBudget *budget, const Model *model) {
    const Model *alone = model_with_cheapest_shops(budget, model);
    const CaravanSolution *solution = known_solve(budget, alone);
    budget_resume_stop(budget, solution->stopped);
    return solution;
}

static void solve_concept(CaravanBudget *budget, const Model *model, CaravanConcept concept,
                          CaravanRivalry *result) {
    const CaravanSolution *best = best_alone(budget, model);
    if (!best->play) {
        result->reason = best->reason;
        result->status = CARAVAN_INFEASIBLE;
        return;
    }
    CaravanBudget *scratch = budget_scratch(budget);
    Game game = {.budget = scratch,
                 .model = model,
                 .players = model->players,
                 .upper_bound = upper_bound_build(
                     scratch, model, (Scope){.root = first_state(model), .coverage = ANY_STEP}, BOUND_WORK),
                 .purchaser = purchaser_new(scratch, model, best->play->payoff),
                 .solo = best->play->plan,
                 .arrival_bound = best->play->payoff,
                 .result_budget = budget,
                 .result = result};
    game.failure_bound = model_is_over(model, model->start) ? 0 : model_failure(model, model_ceiling(model));
    result->bound = caravan_coins(max64(game.arrival_bound, game.failure_bound)) *
                    (concept == CARAVAN_SYMMETRIC ? 1 : game.players);
    if (concept == CARAVAN_SYMMETRIC)
        symmetric_solve(&game);
    else
        nash_solve(&game, cooperative_solve(&game), concept == CARAVAN_NASH);
    budget_clear(scratch);
}

typedef struct {
    CaravanBudget *budget;
    const Model *model;
    CaravanConcept concept;
    CaravanRivalry *result;
} Task;

static void solve_known(void *context) {
    const Task *task = context;
    solve_concept(task->budget, task->model, task->concept, task->result);
}

CaravanRivalry *rivals_solve(CaravanBudget *budget, const Model *model, CaravanConcept concept,
                             const CaravanSky *skies, uint64_t seed) {
    if (model->players < 2)
        budget_fail(budget, CARAVAN_BAD_VALUE, "/players", "Rivals need players from 2 to %d.",
                    CARAVAN_MAX_PLAYERS);
    if ((unsigned)concept > CARAVAN_SYMMETRIC)
        budget_fail(budget, CARAVAN_BAD_VALUE, "/options/concept", "Use nash, cooperative or symmetric.");
    CaravanRivalry *result = NEW(budget, CaravanRivalry, 1);
    *result = (CaravanRivalry){.objective = estimate_exact(NAN), .bound = NAN, .regret = NAN};
    if (!model->weather.is_known) {
        rivals_solve_unknown(budget, model, concept, play_skies(budget, model, skies), seed, result);
        return result;
    }
    CaravanStop stopped = budget_try(
        budget, solve_known, &(Task){.budget = budget, .model = model, .concept = concept, .result = result});
    result->stopped = stopped;
    return result;
}

CaravanError caravan_solve_rivals(CaravanBudget *budget, const CaravanLevel *level, CaravanConcept concept,
                                  const CaravanSky *skies, uint64_t seed, CaravanRivalry **rivalry) {
    RETURN_GUARDED(budget,
                   *rivalry = rivals_solve(budget, model_compile(budget, level), concept, skies, seed));
}

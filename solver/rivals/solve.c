#include "rivals/solve.h"

#include "base/estimate.h"
#include "model/variants.h"
#include "play/play.h"
#include "rivals/known/cooperate.h"
#include "rivals/known/game.h"
#include "rivals/known/nash.h"
#include "rivals/known/reply.h"
#include "rivals/known/symmetric.h"
#include "rivals/unknown/solve.h"
#include "solo/known.h"

#include <math.h>

/* No player who arrives in a crowd ends with more: see cooperate.c. */
static const CaravanSolution *best_alone(CaravanBudget *budget, const Model *model) {
    const Model *alone = model_with_cheapest_shops(budget, model);
    const CaravanSolution *solution = known_solve(budget, alone);
    budget_resume_stop(budget, solution->stopped);
    return solution;
}

typedef struct {
    CaravanBudget *budget;
    const Model *model;
    CaravanConcept concept;
    const CaravanPlan *const *plans; /* to reply to, in place of a concept; or NULL */
    CaravanRivalry *result;
} Task;

static void solve_concept(Game *game, CaravanConcept concept) {
    game->result->bound = caravan_coins(max64(game->arrival_bound, game->failure_bound)) *
                          (concept == CARAVAN_SYMMETRIC ? 1 : game->players);
    if (concept == CARAVAN_SYMMETRIC)
        symmetric_solve(game);
    else
        nash_solve(game, cooperative_solve(game), concept == CARAVAN_NASH);
}

static void solve_known(void *context) {
    const Task *task = context;
    CaravanBudget *budget = task->budget;
    const Model *model = task->model;
    CaravanRivalry *result = task->result;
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
                 .purchaser = purchaser_new(scratch, model, best->play->payoff),
                 .solo = best->play->plan,
                 .arrival_bound = best->play->payoff,
                 .result_budget = budget,
                 .result = result};
    game.failure_bound = model_is_over(model, model->start) ? 0 : model_failure(model, model_ceiling(model));
    if (task->plans)
        reply_solve(&game, task->plans);
    else
        solve_concept(&game, task->concept);
    budget_clear(scratch);
}

static CaravanRivalry *new_rivalry(CaravanBudget *budget, const Model *model) {
    if (model->players < 2)
        budget_fail(budget, CARAVAN_BAD_VALUE, "/players", "Rivals need players from 2 to %d.",
                    CARAVAN_MAX_PLAYERS);
    CaravanRivalry *result = NEW(budget, CaravanRivalry, 1);
    *result = (CaravanRivalry){.objective = estimate_exact(NAN), .bound = NAN, .regret = NAN};
    return result;
}

CaravanRivalry *rivals_solve(CaravanBudget *budget, const Model *model, CaravanConcept concept,
                             const CaravanSky *skies, uint64_t seed) {
    CaravanRivalry *result = new_rivalry(budget, model);
    if ((unsigned)concept > CARAVAN_SYMMETRIC)
        budget_fail(budget, CARAVAN_BAD_VALUE, "/options/concept", "Use nash, cooperative or symmetric.");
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

static CaravanRivalry *best_reply(CaravanBudget *budget, const Model *model,
                                  const CaravanPlan *const *plans) {
    CaravanRivalry *result = new_rivalry(budget, model);
    if (!model->weather.is_known)
        budget_fail(
            budget, CARAVAN_UNSUPPORTED, "/plans",
            "A best reply to fixed plans needs known weather. Give a list of days, or leave plans out.");
    int open = 0;
    for (int i = 0; i < model->players; i++) {
        if (plans[i]) plan_check(budget, model, plans[i], budget_text(budget, "/plans/%d", i));
        open += !plans[i];
    }
    if (open != 1)
        budget_fail(budget, CARAVAN_BAD_VALUE, "/plans",
                    "Make exactly one plan null: that of the player whose best reply you want.");
    CaravanStop stopped = budget_try(
        budget, solve_known, &(Task){.budget = budget, .model = model, .plans = plans, .result = result});
    result->stopped = stopped;
    return result;
}

CaravanError caravan_best_reply(CaravanBudget *budget, const CaravanLevel *level,
                                const CaravanPlan *const *plans, CaravanRivalry **rivalry) {
    RETURN_GUARDED(budget, *rivalry = best_reply(budget, model_compile(budget, level), plans));
}

#include "rivals/solve.h"

#include "core/estimate.h"
#include "core/play.h"
#include "crowd/solve.h"
#include "known/solve.h"
#include "rivals/game.h"

#include <math.h>

static const CaravanSolution *best_alone(CaravanBudget *budget, const CaravanLevel *level) {
    CaravanLevel *alone = level_copy(budget, level);
    alone->rules->village_percent = rules_cheapest_village_percent(level->rules);
    const CaravanSolution *solution = known_solve(budget, alone);
    budget_resume_stop(budget, solution->stopped);
    return solution;
}

static void solve_concept(CaravanBudget *budget, const CaravanLevel *level, CaravanConcept concept,
                          CaravanRivalry *result) {
    const CaravanSolution *best = best_alone(budget, level);
    if (!best->play) {
        result->reason = best->reason;
        result->status = CARAVAN_INFEASIBLE;
        return;
    }
    CaravanBudget *room = budget_scratch(budget);
    Game game = {room,
                 level,
                 (int)level->players,
                 horizon_build(room, level),
                 economy_of(room, level),
                 best->play->plan,
                 best->play->payoff,
                 .home = budget,
                 .result = result};
    game.failing =
        level->start == level->end ? 0 : level->rules->initial_funds + horizon_failing(game.horizon, 0);
    result->bound =
        caravan_coins(max64(game.arriving, game.failing)) * (concept == CARAVAN_SYMMETRIC ? 1 : game.players);
    if (concept == CARAVAN_SYMMETRIC)
        seek_mixture(&game);
    else
        seek_equilibrium(&game, cooperate(&game), concept == CARAVAN_NASH);
    budget_clear(room);
}

typedef struct {
    CaravanBudget *budget;
    const CaravanLevel *level;
    CaravanConcept concept;
    CaravanRivalry *result;
} Task;

static void solve_known(void *context) {
    const Task *task = context;
    solve_concept(task->budget, task->level, task->concept, task->result);
}

CaravanRivalry *rivals_solve(CaravanBudget *budget, const CaravanLevel *level, CaravanConcept concept,
                             const CaravanSky *skies, uint64_t seed) {
    level_check(budget, level);
    if (level->players < 2)
        budget_fail(budget, CARAVAN_BAD_VALUE, "/players", "Rivals need players from 2 to %d.",
                    CARAVAN_MAX_PLAYERS);
    if ((unsigned)concept > CARAVAN_SYMMETRIC)
        budget_fail(budget, CARAVAN_BAD_VALUE, "/options/concept", "Use nash, cooperative or symmetric.");
    CaravanRivalry *result = NEW(budget, CaravanRivalry, 1);
    *result = (CaravanRivalry){.objective = estimate_exact(NAN), .bound = NAN, .regret = NAN};
    if (level->weather->form != CARAVAN_WEATHER_KNOWN) {
        crowd_solve(budget, level, concept, play_skies(budget, level, skies), seed, result);
        return result;
    }
    CaravanStop stopped = budget_try(budget, solve_known, &(Task){budget, level, concept, result});
    result->stopped = stopped;
    return result;
}

CaravanError caravan_solve_rivals(CaravanBudget *budget, const CaravanLevel *level, CaravanConcept concept,
                                  const CaravanSky *skies, uint64_t seed, CaravanRivalry **rivalry) {
    RETURN_GUARDED(budget, *rivalry = rivals_solve(budget, level, concept, skies, seed));
}

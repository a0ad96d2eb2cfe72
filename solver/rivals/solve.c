#include "crowd/solve.h"
#include "rivals/solve.h"

#include "core/estimate.h"
#include "rivals/game.h"

#include <math.h>

typedef struct {
    CaravanBudget *budget;
    const CaravanLevel *level;
    CaravanConcept concept;
    CaravanRivalry *result;
} Task;

static void solve_known(void *context) {
    const Task *task = context;
    rivals_known(task->budget, task->level, task->concept, task->result);
}

CaravanRivalry *rivals_solve(CaravanBudget *budget, const CaravanLevel *level, CaravanConcept concept,
                             const CaravanSky *skies, uint64_t seed) {
    level_check(budget, level);
    if (level->players < 2)
        budget_fail(budget, CARAVAN_BAD_VALUE, "/players", "Rivals need players from 2 to %d.",
                    CARAVAN_MAX_PLAYERS);
    CaravanRivalry *result = NEW(budget, CaravanRivalry, 1);
    *result = (CaravanRivalry){.objective = estimate_exact(NAN), .bound = NAN, .regret = NAN};
    if (level->weather->form != CARAVAN_WEATHER_KNOWN) {
        crowd_solve(budget, level, concept, skies, seed, result);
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

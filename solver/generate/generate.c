/* Rejection sampling: draws the seed's levels in order, solves each, and keeps those that are as wanted.
 *
 * State: the levels kept, and the work done.
 * Cost: a solve for each level, and a second itinerary for those whose objective and gain pass.
 * Why it is right: every figure is proven, and work is counted in states, so the clock decides nothing. */
#include "model/compile.h"
#include "model/random_level.h"
#include "solo/alternatives.h"
#include "solo/known.h"

#include <math.h>

enum { MOST_LEVELS = 100, MOST_REGIONS = 200, MOST_EFFORT = 100000 };

/* In states of the forward program. The search's states are dearer. */
enum { WORK_OF_A_LEVEL = 20000, WORK_OF_A_SEARCH_STATE = 10, WORK_OF_AN_EFFORT = 1000000 };

typedef struct {
    CaravanBudget *budget, *scratch;
    LevelSource source;
    const CaravanWanted *wanted;
    CaravanGeneration *made;
} Generator;

static bool allows(CaravanInterval interval, double value) {
    if (isnan(value)) return isinf(interval.min) && isinf(interval.max);
    return interval.min <= value && value <= interval.max;
}

static bool is_wanted(const Generator *generator, CaravanGenerated *figures) {
    CaravanBudget *budget = generator->scratch;
    const CaravanWanted *wanted = generator->wanted;
    const Model *model = model_compile_known_solo(budget, figures->level);
    const KnownSolution *best = known_solve(budget, model);
    budget_resume_stop(budget, best->stopped);
    generator->made->nodes += model_is_uniform(model) ? WORK_OF_A_LEVEL + best->nodes * WORK_OF_A_SEARCH_STATE
                                                      : WORK_OF_AN_EFFORT + best->nodes;
    if (!best->play) return false;
    figures->objective = caravan_coins(best->play->payoff);
    figures->gain = best->has_direct ? caravan_coins(best->play->payoff - best->direct_funds) : NAN;
    if (!allows(wanted->objective, figures->objective) || !allows(wanted->gain, figures->gain)) return false;
    const Alternatives *two = alternatives_find(budget, model, best, 2);
    budget_resume_stop(budget, two->stopped);
    generator->made->nodes += two->nodes;
    figures->margin =
        two->count > 1 ? caravan_coins(best->play->payoff - two->items[1]->play->payoff) : INFINITY;
    return allows(wanted->margin, figures->margin);
}

static CaravanGenerated draw(const Generator *generator, CaravanBudget *budget) {
    return draw_level(budget, generator->source, generator->wanted, generator->made->tried);
}

/* A level that is kept is drawn again, in memory that lasts. */
static void sample(void *context) {
    const Generator *generator = context;
    const CaravanWanted *wanted = generator->wanted;
    CaravanGeneration *made = generator->made;
    for (; made->count < wanted->count && made->nodes < wanted->effort * WORK_OF_AN_EFFORT; made->tried++) {
        budget_poll(generator->budget);
        CaravanGenerated found = draw(generator, generator->scratch);
        bool is_kept = is_wanted(generator, &found);
        budget_clear(generator->scratch);
        if (!is_kept) continue;
        found.level = draw(generator, generator->budget).level;
        made->levels[made->count] = COPY(generator->budget, CaravanGenerated, &found, 1);
        made->count++;
    }
}

static void require_between(CaravanBudget *budget, const char *field, int64_t value, int least, int most) {
    if (value < least || value > most)
        budget_fail(budget, value < least ? CARAVAN_BAD_VALUE : CARAVAN_LIMIT, field,
                    "Give %s from %d to %d.", field + 1, least, most);
}

static CaravanGeneration *generate(CaravanBudget *budget, const CaravanLevel *level,
                                   const CaravanWanted *wanted) {
    require_between(budget, "/count", wanted->count, 1, MOST_LEVELS);
    require_between(budget, "/mines", wanted->mines, 0, CARAVAN_MAX_GENERATED_SITES);
    require_between(budget, "/villages", wanted->villages, 0, CARAVAN_MAX_GENERATED_SITES);
    require_between(budget, "/regions", wanted->regions,
                    (int)(wanted->mines + wanted->villages) + count_own_sites(level) + 2, MOST_REGIONS);
    require_between(budget, "/effort", wanted->effort, 1, MOST_EFFORT);
    Generator generator = {.budget = budget,
                           .scratch = budget_scratch(budget),
                           .source = {.level = level, .weather = &model_compile_solo(budget, level)->weather},
                           .wanted = wanted,
                           .made = NEW(budget, CaravanGeneration, 1)};
    generator.made->levels = NEW(budget, const CaravanGenerated *, wanted->count);
    generator.made->stopped = budget_try(budget, sample, &generator);
    budget_clear(generator.scratch);
    return generator.made;
}

CaravanError caravan_generate(CaravanBudget *budget, const CaravanLevel *level, const CaravanWanted *wanted,
                              CaravanGeneration **generation) {
    RETURN_GUARDED(budget, *generation = generate(budget, level, wanted));
}

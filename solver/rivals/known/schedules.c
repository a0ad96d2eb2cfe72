/* Depth-first enumeration on the whole map, since a detour that is wasteful alone may avoid a crowd.
 *
 * State: the actions so far, and their worth at base prices.
 * Cost: at most MOST_STEPS partial schedules for each floor tried.
 * Why it is right: the horizon's outlook at base prices bounds every completion. */
#include "rivals/known/schedules.h"
#include "model/variants.h"

#include "play/play.h"

#include <stdlib.h>

enum { MOST_STEPS = 1000000 };

typedef struct {
    CaravanBudget *budget, *scratch;
    const Game *game;
    CaravanMoney floor;
    int most, steps;
    CaravanPlan *plan;
    CaravanRow *rows;
    Schedules found;
} Walk;

static bool is_too_long(const Walk *walk) {
    return walk->steps > MOST_STEPS || walk->found.list.count > walk->most;
}

static void arrive(Walk *walk, int day) {
    CaravanMoney value;
    walk->plan->length = day + 1;
    walk->steps += day;
    const CaravanPlan *plan = game_supply(walk->scratch, walk->game, walk->plan, walk->rows, &value);
    int order = walk->found.list.count;
    if (plan && value >= walk->floor)
        PUSH(walk->budget, walk->found.list) =
            (Schedule){plan_copy(walk->budget, plan, plan->length), value, order};
    budget_clear(walk->scratch);
}

static void extend(Walk *walk, int day, Step step, CaravanMoney worth) {
    const Model *model = walk->game->model;
    if (++walk->steps % 1024 == 0) budget_poll(walk->budget);
    if (day) {
        walk->rows[day] = (CaravanRow){.used = step.use, .income = step.income};
        if (model_load(model, walk->rows[day].used) > model->load_limit) return;
        worth += walk->rows[day].income - pair_dot(model->opening.price, walk->rows[day].used);
    }
    if (is_too_long(walk) ||
        (double)worth + upper_bound_at_base_prices(walk->game->upper_bound, day, step.place) <
            (double)walk->floor)
        return;
    *walk->plan->steps[day] = step_in_plan(&step);
    if (step.arrives) {
        arrive(walk, day);
        return;
    }
    Step next;
    FOR_EACH_STEP (next, model, day + 1, model->weather.known[day], step.place)
        extend(walk, day + 1, next, worth);
}

static int best_first(const void *left, const void *right) {
    const Schedule *a = left, *b = right;
    if (a->value != b->value) return a->value > b->value ? -1 : 1;
    return a->plan->length != b->plan->length ? a->plan->length - b->plan->length : a->order - b->order;
}

Schedules schedules_above(const Game *game, CaravanMoney floor, int most) {
    const Model *model = game->model;
    Schedules kept = {.rest = max64(game->arriving, game->failing)};
    /* Values at uncrowded prices bound nothing if a crowd lowers them. */
    bool bounds_hold = !model_rewards_crowds(model);
    CaravanMoney gap = 0, step = max64(pair_dot(model->opening.price,
                                                model_usual_use(model, CARAVAN_SUNNY, CARAVAN_STAY)),
                                       CARAVAN_COIN);
    for (floor = max64(floor, 0);; gap += step + gap / 3) {
        Walk walk = {game->budget,
                     budget_scratch(game->budget),
                     game,
                     max64(floor, game->arriving - gap),
                     most,
                     .plan = plan_new(game->budget, model->days + 1),
                     .rows = NEW(game->budget, CaravanRow, model->days + 1)};
        extend(&walk, 0,
               (Step){.action = CARAVAN_START,
                      .place = model->start,
                      .arrives = model_is_over(model, model->start)},
               model->funds);
        if (is_too_long(&walk)) break;
        kept.list = walk.found.list;
        if (bounds_hold) kept.rest = max64(walk.floor ? walk.floor - 1 : INT64_MIN, game->failing);
        if (walk.floor == floor) break;
    }
    if (kept.list.count) qsort(kept.list.items, (size_t)kept.list.count, sizeof(Schedule), best_first);
    return kept;
}

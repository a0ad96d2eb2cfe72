/* Lists the schedules (a plan's actions, without purchases) that pay a player alone at least some floor.
 *
 * The floor starts at the optimum and falls until the list is too long or the caller's floor is reached.
 * The enumeration is depth first and on the whole map, since a day's detour that is wasteful alone may
 * avoid a crowd.
 *
 * State: the actions so far, and their worth: the funds that are left if every box costs its base price.
 * Cost: at most MOST_STEPS partial schedules for each floor tried.
 * Why it is right: a partial schedule is dropped only if its worth, with an upper bound on the rest of the
 * game at base prices, is below the floor. */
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
    Pair cheapest;
    double *to_come; /* [day][place]; NAN until it is needed */
    Schedules found;
} Enumeration;

static bool is_too_long(const Enumeration *enumeration) {
    return enumeration->steps > MOST_STEPS || enumeration->found.list.count > enumeration->most;
}

static void arrive(Enumeration *enumeration, int day) {
    CaravanMoney value;
    enumeration->plan->length = day + 1;
    enumeration->steps += day;
    const CaravanPlan *plan = game_best_purchases(enumeration->scratch, enumeration->game, enumeration->plan,
                                                  enumeration->rows, &value);
    int order = enumeration->found.list.count;
    if (plan && value >= enumeration->floor)
        PUSH(enumeration->budget, enumeration->found.list) = (Schedule){
            .plan = plan_copy(enumeration->budget, plan, plan->length), .value = value, .order = order};
    budget_clear(enumeration->scratch);
}

/* The most that the rest of a game adds, in money, if the stock in hand is paid for at the cheapest prices.
 */
static double to_come(const Enumeration *enumeration, int day, int place) {
    const Game *game = enumeration->game;
    double *known = &enumeration->to_come[(size_t)day * game->model->places + place];
    if (isnan(*known)) {
        BoundPlane plane = upper_bound_plane(game->upper_bound, day, place, (Items){0}, true);
        *known = bound_of_plane(&plane, enumeration->cheapest) * CARAVAN_COIN;
    }
    return *known;
}

static void extend(Enumeration *enumeration, int day, Step step, CaravanMoney worth) {
    const Model *model = enumeration->game->model;
    if (++enumeration->steps % 1024 == 0) budget_poll(enumeration->budget);
    if (day) {
        enumeration->rows[day] = (CaravanRow){.used = step.use, .income = step.income};
        if (model_load(model, enumeration->rows[day].used) > model->load_limit) return;
        worth += enumeration->rows[day].income - pair_dot(enumeration->cheapest, step.use);
    }
    if (is_too_long(enumeration)) return;
    double bound = (double)worth + (step.arrives ? 0 : to_come(enumeration, day, step.place));
    if (bound < (double)enumeration->floor) return;
    *enumeration->plan->steps[day] = step_in_plan(&step);
    if (step.arrives) {
        arrive(enumeration, day);
        return;
    }
    Step next;
    FOR_EACH_STEP (next, model, day + 1, model->weather.known[day], step.place)
        extend(enumeration, day + 1, next, worth);
}

static int best_first(const void *left, const void *right) {
    const Schedule *a = left, *b = right;
    if (a->value != b->value) return a->value > b->value ? -1 : 1;
    return a->plan->length != b->plan->length ? a->plan->length - b->plan->length : a->order - b->order;
}

Schedules schedules_above(const Game *game, CaravanMoney floor, int most) {
    const Model *model = game->model;
    Schedules kept = {.rest = max64(game->arrival_bound, game->failure_bound)};
    /* Values at uncrowded prices bound nothing if a crowd lowers them. */
    bool bounds_hold = !model_rewards_crowds(model);
    Pair one_day = model_usual_use(model, CARAVAN_SUNNY, CARAVAN_STAY);
    CaravanMoney step = max64(pair_dot(model->opening.price, one_day), CARAVAN_COIN);
    CaravanMoney gap = 0;
    size_t states = (size_t)(model->days + 1) * model->places;
    double *bounds = NEW_RAW(game->budget, double, states);
    for (size_t i = 0; i < states; i++) bounds[i] = NAN;
    for (floor = max64(floor, 0);; gap += step + gap / 3) {
        Enumeration enumeration = {.budget = game->budget,
                                   .scratch = budget_scratch(game->budget),
                                   .game = game,
                                   .floor = max64(floor, game->arrival_bound - gap),
                                   .most = most,
                                   .plan = plan_new(game->budget, model->days + 1),
                                   .cheapest = model_cheapest_price(model),
                                   .to_come = bounds,
                                   .rows = NEW(game->budget, CaravanRow, model->days + 1)};
        extend(&enumeration, 0,
               (Step){.action = CARAVAN_START,
                      .place = model->start,
                      .arrives = model_is_over(model, model->start)},
               model->funds);
        if (is_too_long(&enumeration)) break;
        kept.list = enumeration.found.list;
        if (bounds_hold)
            kept.rest = max64(enumeration.floor ? enumeration.floor - 1 : INT64_MIN, game->failure_bound);
        if (enumeration.floor == floor) break;
    }
    if (kept.list.count) qsort(kept.list.items, (size_t)kept.list.count, sizeof(Schedule), best_first);
    return kept;
}

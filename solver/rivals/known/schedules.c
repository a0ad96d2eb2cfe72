/* Lists the schedules (a plan's actions, without purchases) that pay a player alone at least some floor.
 *
 * The floor starts at the optimum and falls until the list is too long or the caller's floor is reached.
 * The enumeration is depth first and on the whole map, since a day's detour that is wasteful alone may
 * avoid a crowd.
 *
 * State: the actions so far, and their worth: the funds that are left if every box costs the least that any
 * shop before its use has asked.
 * Cost: at most MOST_STEPS partial schedules for each floor tried, and MOST_PROGRAMS programs in all.
 * Why it is right: a partial schedule is dropped only if its worth, with an upper bound on the rest of the
 * game and a stock at those least prices, is below the floor. */
#include "rivals/known/schedules.h"

#include "model/variants.h"
#include "play/play.h"

#include <stdlib.h>

enum { MOST_STEPS = 1000000, MOST_PROGRAMS = 4000 };

typedef struct {
    CaravanBudget *budget, *scratch;
    const Game *game;
    CaravanMoney floor;
    int most, steps;
    CaravanPlan *plan;
    CaravanRow *rows;
    Schedules found;
} Enumeration;

static bool is_too_long(const Enumeration *enumeration) {
    return enumeration->steps > MOST_STEPS || enumeration->found.list.count > enumeration->most;
}

static void arrive(Enumeration *enumeration, int day) {
    Purchaser *purchaser = enumeration->game->purchaser;
    Schedules *found = &enumeration->found;
    enumeration->plan->length = day + 1;
    enumeration->steps += day;
    Purchases best = purchases_best(enumeration->scratch, purchaser, enumeration->plan, enumeration->rows);
    if (purchaser_programs(purchaser) > MOST_PROGRAMS) enumeration->steps += MOST_STEPS;
    if (!purchases_are_proven(&best)) found->rest = max64(found->rest, best.bound);
    int order = found->list.count;
    if (best.plan && best.payoff >= enumeration->floor)
        PUSH(enumeration->budget, found->list) = (Schedule){
            .plan = plan_copy(enumeration->budget, best.plan, day + 1), .value = best.payoff, .order = order};
    budget_clear(enumeration->scratch);
}

static Pair cheaper_of(Pair price, const Shop *shop) {
    if (shop->sells[WATER]) price.water = min64(price.water, shop->price.water);
    if (shop->sells[FOOD]) price.food = min64(price.food, shop->price.food);
    return price;
}

/* `cheapest` is the least that the shops before this day have asked, and `room` the kg that the last of them
 * could still have supplied. */
static void extend(Enumeration *enumeration, int day, Step step, CaravanMoney worth, Pair cheapest,
                   int64_t room) {
    const Model *model = enumeration->game->model;
    if (++enumeration->steps % 1024 == 0) budget_poll(enumeration->budget);
    if (day) {
        enumeration->rows[day] = (CaravanRow){.used = step.use, .income = step.income};
        room -= model_load(model, step.use);
        if (room < 0) return;
        worth += enumeration->rows[day].income - pair_dot(cheapest, step.use);
    }
    if (is_too_long(enumeration)) return;
    double rest = game_most_to_come(enumeration->game, day, &step, cheapest, room) * CARAVAN_COIN;
    if ((double)worth + rest < (double)enumeration->floor) return;
    enumeration->plan->steps[day] = step_in_plan(&step);
    if (step.arrives) {
        arrive(enumeration, day);
        return;
    }
    if (day == model->days) return;
    cheapest = cheaper_of(cheapest, model_shop(model, day, step.place));
    if (model_has_shop(model, day, step.place)) room = model->load_limit;
    Step next;
    FOR_EACH_STEP (next, model, day + 1, model->weather.known[day], step.place)
        extend(enumeration, day + 1, next, worth, cheapest, room);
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
    for (floor = max64(floor, 0);; gap += step + gap / 3) {
        Enumeration enumeration = {.budget = game->budget,
                                   .scratch = budget_scratch(game->budget),
                                   .game = game,
                                   .floor = max64(floor, game->arrival_bound - gap),
                                   .most = most,
                                   .plan = plan_new(game->budget, model->days + 1),
                                   .found.rest = game->failure_bound,
                                   .rows = NEW(game->budget, CaravanRow, model->days + 1)};
        extend(&enumeration, 0,
               (Step){.action = CARAVAN_START,
                      .place = model->start,
                      .location = model->start,
                      .arrives = model_is_over(model, model->start)},
               model->funds, model->opening.price, model->load_limit);
        if (is_too_long(&enumeration)) break;
        kept.list = enumeration.found.list;
        if (bounds_hold)
            kept.rest = max64(enumeration.floor ? enumeration.floor - 1 : INT64_MIN, enumeration.found.rest);
        if (enumeration.floor == floor) break;
    }
    if (kept.list.count) qsort(kept.list.items, (size_t)kept.list.count, sizeof(Schedule), best_first);
    return kept;
}

/* The best purchases for a fixed schedule. Under the contest's rules they have a closed form. Otherwise they
 * are an integer program, which is solved once for all the schedules that have the same visits to shops. */
#include "rivals/known/purchases.h"

#include "base/index.h"
#include "play/play.h"
#include "play/visits.h"
#include "solo/search/purchases.h"

enum { MOST_NODES = 200 };

struct Purchaser {
    CaravanBudget *budget, *scratch;
    const Model *model;
    bool is_uniform;
    ScaledModel scaled; /* if it is */
    CaravanMoney ceiling;
    Index seen;
    LIST(Shopping) solved;
};

Purchaser *purchaser_new(CaravanBudget *budget, const Model *model, CaravanMoney ceiling) {
    Purchaser purchaser = {.budget = budget,
                           .scratch = budget_scratch(budget),
                           .model = model,
                           .is_uniform = model_is_uniform(model),
                           .ceiling = ceiling};
    if (purchaser.is_uniform) purchaser.scaled = scaled_model_of(budget, model);
    return COPY(budget, Purchaser, &purchaser, 1);
}

int purchaser_programs(const Purchaser *purchaser) {
    return purchaser->solved.count;
}

/* No refund is above the base price, so with day 0's shop alone it is best to buy just what is used. */
static Shopping buy_once(CaravanBudget *budget, const Model *model, Pair needed) {
    CaravanMoney cost = pair_dot(model->opening.price, needed);
    const int64_t bought[GOODS] = {[WATER] = needed.water, [FOOD] = needed.food};
    return (Shopping){.bought = cost <= model->funds ? COPY(budget, int64_t, bought, GOODS) : NULL,
                      .gain = model_refund(model, needed) - cost,
                      .is_proven = true};
}

static Shopping solve_visits(CaravanBudget *budget, Purchaser *purchaser, const ShopVisits *visits) {
    if (!visits->count) return (Shopping){.is_proven = true};
    if (visits->count == 1) return buy_once(budget, purchaser->model, visits->items[0].needed);
    int at = index_add(purchaser->budget, &purchaser->seen, visits->items,
                       (size_t)visits->count * sizeof *visits->items);
    if (at == purchaser->solved.count) {
        Shopping solved = visits_shop(purchaser->scratch, purchaser->model, visits, MOST_NODES);
        if (solved.bought)
            solved.bought = COPY(purchaser->budget, int64_t, solved.bought, visits->count * GOODS);
        budget_clear(purchaser->scratch);
        PUSH(purchaser->budget, purchaser->solved) = solved;
    }
    return purchaser->solved.items[at];
}

static Purchases by_program(CaravanBudget *budget, Purchaser *purchaser, CaravanPlan *plan,
                            const CaravanRow *rows) {
    const Model *model = purchaser->model;
    ShopVisits visits = visits_of(budget, model, plan, rows);
    Shopping solved = solve_visits(budget, purchaser, &visits);
    if (solved.is_proven && !solved.bought) return (Purchases){.bound = NO_PURCHASES};
    CaravanMoney before_gain =
        model->funds + visits.earned - model_refund(model, visits.items[visits.count - 1].needed);
    Purchases purchases = {.plan = solved.bought ? plan : NULL, .payoff = before_gain + solved.gain};
    purchases.bound = solved.is_proven ? purchases.payoff
                                       : (CaravanMoney)fmin((double)purchaser->ceiling,
                                                            (double)before_gain + solved.most_gain);
    if (solved.bought) visits_write(&visits, solved.bought, plan);
    return purchases;
}

/* It leaves no box over. */
static Purchases by_closed_form(CaravanBudget *budget, const Purchaser *purchaser, CaravanPlan *plan,
                                const CaravanRow *rows) {
    const Model *model = purchaser->model;
    if (purchases_late(budget, model, &purchaser->scaled, rows, plan) != SUPPLIED)
        return (Purchases){.bound = NO_PURCHASES};
    CaravanMoney payoff = model->funds;
    for (int day = 0; day < plan->length; day++)
        payoff += rows[day].income -
                  pair_dot(model_shop(model, day, plan->steps[day].place)->price, plan->steps[day].buy);
    return (Purchases){.plan = plan, .payoff = payoff, .bound = payoff};
}

Purchases purchases_best(CaravanBudget *budget, Purchaser *purchaser, const CaravanPlan *schedule,
                         const CaravanRow *rows) {
    CaravanPlan *plan = plan_copy(budget, schedule, schedule->length);
    return purchaser->is_uniform ? by_closed_form(budget, purchaser, plan, rows)
                                 : by_program(budget, purchaser, plan, rows);
}

/* The best purchases for a fixed schedule under the contest's rules.
 *
 * State: the day-0 purchases that leave every later leg payable (feasible_set.c).
 * Cost: a few operations for each shop.
 * Why it is right: villages share one price, so it is best to buy there only what reaches the next. The
 * integer program of play/visits.c solves the same problem, and each checks the other. */
#include "solo/search/purchases.h"

#include "play/visits.h"
#include "solo/search/feasible_set.h"

enum { MOST_NODES = 50 };

Supply purchases_late(CaravanBudget *budget, const Model *model, const ScaledModel *scaled,
                      const CaravanRow *rows, CaravanPlan *plan) {
    ShopVisits visits = visits_of(budget, model, plan, rows);
    if (!visits.count) return TOO_HEAVY;
    FeasibleSet feasible = feasible_set_open(scaled, visits.items[0].needed);
    /* Prices are whole money units, so the part of a money unit in a sum of shares pays for nothing. */
    for (const ShopVisit *visit = visits.items + 1; visit < visits.items + visits.count; visit++)
        feasible_set_add_leg(scaled, &feasible, visit->used, visit->needed,
                             visit->earned / scaled->money_unit * scaled->unit_score);
    Pair bought;
    if (feasible_set_best(scaled, &feasible, visits.items[visits.count - 1].needed, &bought) < 0)
        return TOO_DEAR;
    for (int day = 0; day < plan->length; day++) plan->steps[day].buy = day ? (Pair){0, 0} : bought;
    for (int i = 1; i < visits.count; i++) {
        plan->steps[visits.days[i]].buy = pair_excess(visits.items[i].needed, bought);
        bought = pair_max(bought, visits.items[i].needed);
    }
    return SUPPLIED;
}

void purchases_by_program(CaravanBudget *budget, const Model *model, CaravanPlan *plan) {
    ShopVisits visits = visits_of(budget, model, plan, NULL);
    Shopping best = visits_shop(budget, model, &visits, MOST_NODES);
    if (!best.bought) return;
    CaravanMoney gain = model_refund(model, visits.items[visits.count - 1].needed);
    for (int day = 0; day < plan->length; day++)
        gain -= pair_dot(model_shop(model, day, plan->steps[day].place)->price, plan->steps[day].buy);
    budget_insist(budget, best.gain <= gain, "no purchases beat the search's");
    if (best.gain == gain) visits_write(&visits, best.bought, plan);
}

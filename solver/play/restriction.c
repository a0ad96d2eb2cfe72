#include "play/restriction.h"

#include "model/reason.h"
#include "model/variants.h"
#include "play/play.h"

static const CaravanReason *reason_of_violation(CaravanBudget *budget, const CaravanViolation *violation) {
    return reason_new(budget, violation->code,
                      budget_message(budget, "Day %d: %s", violation->day, violation->message));
}

static void fix_purchase(CaravanBudget *budget, const Model *model, const CaravanStep *purchase,
                         Restriction *restriction) {
    CaravanPlan *plan = plan_new(budget, 1);
    plan->steps[0] = (CaravanStep){.action = CARAVAN_START, .place = model->start, .buy = purchase->buy};
    memcpy(plan->steps[0].buy_items, purchase->buy_items, sizeof purchase->buy_items);
    plan_check(budget, model, plan, "/buy");
    Player player = referee_new_player(model);
    player.step = plan->steps[0];
    referee_buy(model, 0, &player, 1);
    restriction->buyer = COPY(budget, Player, &player, 1);
    if (!player.faults) {
        model_check_holding(budget, model, 0, player.items, player.funds, "/buy");
        return;
    }
    Fault first = (Fault)__builtin_ctz(player.faults);
    restriction->flaw = reason_of_violation(budget, violation_of_fault(budget, model, 0, &player, first));
}

static void fix_plan(CaravanBudget *budget, const Model *model, const CaravanPlan *plan,
                     Restriction *restriction) {
    if (!model->weather.is_known || restriction->route)
        budget_fail(budget, CARAVAN_UNSUPPORTED, "/plan",
                    "A plan can be fixed only in known weather, and in place of a route.");
    const CaravanPlay *dry_run = play_dry_run(budget, model, plan);
    if (dry_run->arrived)
        restriction->plan = dry_run->plan;
    else if (!restriction->flaw)
        restriction->flaw = reason_of_violation(budget, dry_run->violations[0]);
}

Restriction restriction_of(CaravanBudget *budget, const Model *model, const CaravanOptions *given) {
    Restriction restriction = {0};
    if (given->route) {
        Route route = route_of(budget, model, given->route, given->route_length);
        restriction.route = COPY(budget, Route, &route, 1);
    }
    if (given->purchase) fix_purchase(budget, model, given->purchase, &restriction);
    if (given->plan) fix_plan(budget, model, given->plan, &restriction);
    return restriction;
}

const Model *restriction_model(CaravanBudget *budget, const Model *model, const Restriction *restriction) {
    if (restriction->route) return model_along(budget, model, restriction->route);
    return restriction->plan ? model_following(budget, model, restriction->plan) : model;
}

void restriction_restore(const Restriction *restriction, CaravanPlan *plan) {
    if (restriction->route) route_restore_places(restriction->route, plan);
    if (restriction->buyer) plan->steps[0] = restriction->buyer->step;
}

const CaravanReason *reason_of_purchase(CaravanBudget *budget, const Restriction *restriction) {
    long long water = restriction->buyer->stock.water, food = restriction->buyer->stock.food;
    if (restriction->route || restriction->plan)
        return reason_new(budget, "purchase",
                          budget_message(budget,
                                         "With %lld water and %lld food bought on day 0, the route or plan "
                                         "that was given cannot be sure to reach the end. Change either.",
                                         water, food));
    return reason_new(budget, "purchase",
                      budget_message(budget,
                                     "With %lld water and %lld food bought on day 0, no play is sure to "
                                     "reach the end. Change buy, or leave it out.",
                                     water, food));
}

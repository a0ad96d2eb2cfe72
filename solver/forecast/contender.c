#include "forecast/contender.h"

#include "core/play.h"

/* A policy that minds its funds has a state for each amount. If those are too many, it keeps a purse that
 * is rounded down, so that it still cannot overspend and can still be evaluated exactly. */
enum { MOST_NODES_WITH_FUNDS = 400000, FIRST_PURSE_LEVELS = 64 };

Decision contender_opening(const Policy *policy, CaravanMoney outlay) {
    return policy_open(policy, policy->level->start, (Pair){0, 0}, outlay);
}

static Move decide(const void *context, int day, const Standpoint *standpoint, CaravanSky sky) {
    const Contender *contender = context;
    Moment moment = {day, standpoint->place, standpoint->memory, {standpoint->water, standpoint->food}};
    Decision decision = policy_decide(&contender->policy, moment, sky,
                                      rules_village_price(contender->level->rules, 1), standpoint->purse);
    return (Move){decision.buy, {decision.action, decision.place}};
}

Contender *contender_new(CaravanBudget *budget, const CaravanLevel *level, Policy policy, Pair opening,
                         bool on_credit) {
    const CaravanRules *rules = level->rules;
    CaravanMoney funds = rules->initial_funds - pair_dot(rules->price, opening);
    Contender *contender = NEW(budget, Contender, 1);
    *contender = (Contender){
        level,
        policy,
        opening,
        {decide,
         contender,
         {level->start, 0, (int32_t)opening.water, (int32_t)opening.food, on_credit ? ANY_FUNDS : funds},
         funds,
         1}};
    CaravanBudget *room = budget_scratch(budget);
    CaravanMoney *step = &contender->strategy.purse_step,
                 finest = pair_dot(rules_village_price(rules, 1), rules_capacity(rules)) / FIRST_PURSE_LEVELS;
    for (;; *step = max64(4 * *step, finest)) {
        bool is_last = on_credit || *step > level_ceiling(level) / 4;
        contender->evaluation =
            evaluate(room, level, &contender->strategy, is_last ? 0 : MOST_NODES_WITH_FUNDS);
        if (contender->evaluation.outcome != TOO_MANY_STATES) break;
        budget_clear(room);
    }
    const Evaluation *evaluation = &contender->evaluation;
    contender->worth = !climate_is_worst_case(level) ? evaluation->expected
                       : evaluation->can_fail        ? -INFINITY
                                                     : evaluation->guaranteed;
    if (evaluation->outcome == OVERSPENDS) contender->worth = -INFINITY;
    return contender;
}

CaravanPlan *contender_plan(CaravanBudget *budget, const Contender *contender, const CaravanSky *skies) {
    const CaravanLevel *level = contender->level;
    CaravanPlan *plan = plan_new(budget, level_days(level) + 1);
    *plan->steps[0] = (CaravanStep){CARAVAN_START, level->start, contender->opening};
    /* Weather that the model rules out may find even a policy that was safe on credit short of funds. */
    Standpoint standpoint = contender->strategy.first;
    standpoint.purse = contender->strategy.first_funds;
    plan->length = 1;
    for (bool goes_on = contender->evaluation.counts[0]; goes_on; plan->length++) {
        int day = plan->length - 1;
        Branch branch = evaluation_step(level, &contender->strategy, day, &standpoint, skies[day]);
        if (day) plan->steps[day]->buy = (Pair){branch.water_bought, branch.food_bought};
        *plan->steps[day + 1] = (CaravanStep){.action = branch.action, .place = branch.place};
        goes_on = branch.next >= 0;
    }
    return plan;
}

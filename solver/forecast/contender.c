#include "forecast/contender.h"

#include "core/play.h"
#include "core/reason.h"

/* A policy that minds its funds has a state for each amount. If those are too many, it keeps a purse that
 * is rounded down, so that it still cannot overspend and can still be evaluated exactly. */
enum { MOST_NODES_WITH_FUNDS = 400000, FIRST_PURSE_LEVELS = 64 };

Decision contender_opening(const Policy *policy, CaravanMoney outlay) {
    return policy_open(policy, policy->level->start, (Pair){0, 0}, outlay);
}

const CaravanReason *contender_why_hopeless(CaravanBudget *budget, const Policy *policy) {
    const CaravanReason *timing = reason_of_worst_timing(budget, policy->level);
    bool is_carriable = isfinite(contender_opening(policy, ANY_FUNDS).value);
    return timing ? timing : (is_carriable ? reason_of_funds : reason_of_load)(budget, policy->level);
}

static Move decide(const void *context, int day, const Standpoint *standpoint, CaravanSky sky) {
    const Contender *contender = context;
    Moment moment = {day, standpoint->place, standpoint->memory, {standpoint->water, standpoint->food}};
    bool is_first = day == contender->strategy.first_day;
    if (is_first && contender->first_step) return (Move){.step = *contender->first_step};
    Pair price = rules_village_price(contender->level->rules, 1);
    Pair buy =
        is_first ? (Pair){0, 0} : policy_buy(&contender->policy, moment, sky, price, standpoint->purse);
    moment.stock = pair_add(moment.stock, buy);
    Decision decision = policy_act(&contender->policy, moment, sky);
    return (Move){buy, {decision.action, decision.place}};
}

static Strategy strategy_from(const Contender *contender, Moment moment, CaravanMoney funds, bool on_credit) {
    Standpoint first = {moment.place, moment.memory, (int32_t)moment.stock.water, (int32_t)moment.stock.food,
                        on_credit ? ANY_FUNDS : funds};
    return (Strategy){decide, contender, first, funds, moment.day, .purse_step = 1};
}

static void judge(CaravanBudget *budget, Contender *contender) {
    const CaravanLevel *level = contender->level;
    Strategy *strategy = &contender->strategy;
    CaravanBudget *room = budget_scratch(budget);
    CaravanMoney finest =
        pair_dot(rules_village_price(level->rules, 1), rules_capacity(level->rules)) / FIRST_PURSE_LEVELS;
    for (;; strategy->purse_step = max64(4 * strategy->purse_step, finest)) {
        bool is_last = strategy->first.purse == ANY_FUNDS || strategy->purse_step > level_ceiling(level) / 4;
        contender->evaluation = evaluate(room, level, strategy, is_last ? 0 : MOST_NODES_WITH_FUNDS);
        if (contender->evaluation.outcome != TOO_MANY_STATES) break;
        budget_clear(room);
    }
    const Evaluation *evaluation = &contender->evaluation;
    contender->worth = !climate_is_worst_case(level) ? evaluation->expected
                       : evaluation->can_fail        ? -INFINITY
                                                     : evaluation->guaranteed;
    if (evaluation->outcome == OVERSPENDS) contender->worth = -INFINITY;
}

Contender *contender_new(CaravanBudget *budget, const CaravanLevel *level, Policy policy, Pair opening,
                         bool on_credit) {
    Contender *contender = NEW(budget, Contender, 1);
    CaravanMoney funds = level->rules->initial_funds - pair_dot(level->rules->price, opening);
    *contender = (Contender){
        level, policy, opening,
        strategy_from(contender, (Moment){.place = level->start, .stock = opening}, funds, on_credit)};
    judge(budget, contender);
    return contender;
}

Prospects contender_worth_from(CaravanBudget *budget, Policy policy, Moment moment, CaravanMoney funds,
                               CaravanSky today, const CaravanStep *step) {
    Contender contender = {policy.level, policy, .first_step = step};
    for (int on_credit = 1; on_credit >= 0 && (on_credit || contender.evaluation.outcome == OVERSPENDS);
         on_credit--) {
        contender.strategy = strategy_from(&contender, moment, funds, on_credit);
        contender.strategy.today = step ? &today : NULL;
        judge(budget, &contender);
    }
    return (Prospects){contender.worth, contender.evaluation.success};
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

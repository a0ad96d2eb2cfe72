#include "solo/table/candidate.h"

#include "model/reason.h"
#include "play/play.h"

/* A policy that minds its funds has a state for each amount. If those are too many, it keeps a purse that
 * is rounded down, so that it still cannot overspend and can still be evaluated exactly. */
enum { MOST_NODES_WITH_FUNDS = 400000, FIRST_PURSE_LEVELS = 64 };

Decision candidate_opening(const Policy *policy, CaravanMoney outlay) {
    return policy_open(policy, policy->model->start, (Pair){0, 0}, outlay);
}

const CaravanReason *candidate_why_hopeless(CaravanBudget *budget, const Policy *policy) {
    const CaravanReason *timing = reason_of_worst_timing(budget, policy->model);
    bool is_carriable = isfinite(candidate_opening(policy, ANY_FUNDS).value);
    return timing ? timing : (is_carriable ? reason_of_funds : reason_of_load)(budget, policy->model);
}

static Move decide(const void *context, int day, const Standpoint *standpoint, CaravanSky sky) {
    const Candidate *candidate = context;
    Moment moment = {day, standpoint->place, standpoint->memory, {standpoint->water, standpoint->food}};
    bool is_first = day == candidate->strategy.first_day;
    if (is_first && candidate->first_step) return (Move){.step = *candidate->first_step};
    Pair price = model_usual_shop(candidate->model)->price;
    Pair buy =
        is_first ? (Pair){0, 0} : policy_buy(&candidate->policy, moment, sky, price, standpoint->purse);
    moment.stock = pair_add(moment.stock, buy);
    Decision decision = policy_act(&candidate->policy, moment, sky);
    return (Move){buy, {decision.action, decision.place}};
}

static Strategy strategy_from(const Candidate *candidate, Moment moment, CaravanMoney funds, bool on_credit) {
    Standpoint first = {moment.place, moment.memory, (int32_t)moment.stock.water, (int32_t)moment.stock.food,
                        on_credit ? ANY_FUNDS : funds};
    return (Strategy){decide, candidate, first, funds, moment.day, .purse_step = 1};
}

static void judge(CaravanBudget *budget, Candidate *candidate) {
    const Model *model = candidate->model;
    Strategy *strategy = &candidate->strategy;
    CaravanBudget *room = budget_scratch(budget);
    CaravanMoney finest = pair_dot(model_usual_shop(model)->price, model->capacity) / FIRST_PURSE_LEVELS;
    for (;; strategy->purse_step = max64(4 * strategy->purse_step, finest)) {
        bool is_last = strategy->first.purse == ANY_FUNDS || strategy->purse_step > model_ceiling(model) / 4;
        candidate->evaluation = evaluate(room, model, strategy, is_last ? 0 : MOST_NODES_WITH_FUNDS);
        if (candidate->evaluation.outcome != TOO_MANY_STATES) break;
        budget_clear(room);
    }
    const Evaluation *evaluation = &candidate->evaluation;
    candidate->worth = !model->weather.is_worst_case ? evaluation->expected
                       : evaluation->can_fail        ? -INFINITY
                                                     : evaluation->guaranteed;
    if (evaluation->outcome == OVERSPENDS) candidate->worth = -INFINITY;
}

Candidate *candidate_new(CaravanBudget *budget, const Model *model, Policy policy, Pair opening,
                         bool on_credit) {
    Candidate *candidate = NEW(budget, Candidate, 1);
    CaravanMoney funds = model->funds - pair_dot(model->opening.price, opening);
    *candidate = (Candidate){
        model, policy, opening,
        strategy_from(candidate, (Moment){.place = model->start, .stock = opening}, funds, on_credit)};
    judge(budget, candidate);
    return candidate;
}

Worth candidate_worth_from(CaravanBudget *budget, Policy policy, Moment moment, CaravanMoney funds,
                           CaravanSky today, const CaravanStep *step) {
    Candidate candidate = {policy.model, policy, .first_step = step};
    for (int on_credit = 1; on_credit >= 0 && (on_credit || candidate.evaluation.outcome == OVERSPENDS);
         on_credit--) {
        candidate.strategy = strategy_from(&candidate, moment, funds, on_credit);
        candidate.strategy.today = step ? &today : NULL;
        judge(budget, &candidate);
    }
    return (Worth){candidate.worth, candidate.evaluation.success};
}

CaravanPlan *candidate_plan(CaravanBudget *budget, const Candidate *candidate, const CaravanSky *skies) {
    const Model *model = candidate->model;
    CaravanPlan *plan = plan_new(budget, model->days + 1);
    *plan->steps[0] = (CaravanStep){CARAVAN_START, model->start, candidate->opening};
    /* Weather that the model rules out may find even a policy that was safe on credit short of funds. */
    Standpoint standpoint = candidate->strategy.first;
    standpoint.purse = candidate->strategy.first_funds;
    plan->length = 1;
    for (bool goes_on = candidate->evaluation.counts[0]; goes_on; plan->length++) {
        int day = plan->length - 1;
        Branch branch = evaluation_step(model, &candidate->strategy, day, &standpoint, skies[day]);
        if (day) plan->steps[day]->buy = (Pair){branch.water_bought, branch.food_bought};
        *plan->steps[day + 1] = (CaravanStep){.action = branch.action, .place = branch.place};
        goes_on = branch.next >= 0;
    }
    return plan;
}

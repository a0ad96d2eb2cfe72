/* A user's fixed plan as a strategy in unknown weather. */
#include "core/climate.h"
#include "core/play.h"
#include "forecast/evaluation.h"

#include <caravan/forecast.h>

static Move next_step(const void *context, int day, const Standpoint *standpoint, CaravanSky sky) {
    (void)day;
    const CaravanPlan *plan = context;
    if (standpoint->step == plan->length) return (Move){.resigns = true};
    CaravanStep step = *plan->steps[standpoint->step];
    if (step.action == CARAVAN_MOVE && !rules_allow_move(sky))
        return (Move){.step = {CARAVAN_STAY, standpoint->place}, .note = standpoint->step};
    return (Move){.step = step, .note = standpoint->step + 1};
}

static CaravanScore score_plan(CaravanBudget *budget, const CaravanLevel *level, const CaravanPlan *plan) {
    Player player = referee_seat(level);
    player.step = *plan->steps[0];
    referee_buy(level, 0, &player, 1);
    if (player.fate != CARAVAN_PLAYING)
        return (CaravanScore){caravan_coins(referee_payoff(level, &player)), player.fate == CARAVAN_ARRIVED};
    Strategy strategy = {
        next_step,
        plan,
        {player.place, 0, (int32_t)player.stock.water, (int32_t)player.stock.food, player.funds, 1},
        player.funds,
        .purse_step = 1};
    Evaluation evaluation = evaluate(budget, level, &strategy, 0);
    if (climate_is_worst_case(level)) return (CaravanScore){evaluation.guaranteed, !evaluation.can_fail};
    return (CaravanScore){evaluation.expected, evaluation.success};
}

static CaravanScore *score_checked(CaravanBudget *budget, const CaravanLevel *level,
                                   const CaravanPlan *plan) {
    level_check_solo(budget, level);
    plan_check(budget, level, plan, "/plan");
    CaravanBudget *scratch = budget_scratch(budget);
    CaravanScore score = score_plan(scratch, level, plan);
    budget_clear(scratch);
    return COPY(budget, CaravanScore, &score, 1);
}

CaravanError caravan_score_plan(CaravanBudget *budget, const CaravanLevel *level, const CaravanPlan *plan,
                                CaravanScore **score) {
    RETURN_GUARDED(budget, *score = score_checked(budget, level, plan));
}

/* A user's fixed plan as a strategy in unknown weather. */
#include "model/steps.h"
#include "play/play.h"
#include "solo/table/evaluation.h"

#include <caravan/forecast.h>

typedef struct {
    const Model *model;
    const CaravanPlan *plan;
} FixedPlan;

static Move next_step(const void *context, int day, const Standpoint *standpoint, CaravanSky sky) {
    const FixedPlan *fixed = context;
    const CaravanPlan *plan = fixed->plan;
    if (standpoint->step == plan->length) return (Move){.resigns = true};
    CaravanStep step = *plan->steps[standpoint->step];
    if (model_step(fixed->model, day + 1, sky, step.action, step.place).is_halted)
        return (Move){.step = {CARAVAN_STAY, standpoint->place}, .note = standpoint->step};
    return (Move){.step = step, .note = standpoint->step + 1};
}

static CaravanScore score_plan(CaravanBudget *budget, const Model *model, const CaravanPlan *plan) {
    Player player = referee_new_player(model);
    player.step = *plan->steps[0];
    referee_buy(model, 0, &player, 1);
    if (player.fate != CARAVAN_PLAYING)
        return (CaravanScore){caravan_coins(referee_payoff(model, &player)), player.fate == CARAVAN_ARRIVED};
    Strategy strategy = {
        next_step,
        &(FixedPlan){.model = model, .plan = plan},
        {player.place, 0, (int32_t)player.stock.water, (int32_t)player.stock.food, player.funds, 1},
        player.funds,
        .purse_step = 1};
    Evaluation evaluation = evaluate(budget, model, &strategy, 0);
    if (model->weather.is_worst_case) return (CaravanScore){evaluation.guaranteed, !evaluation.can_fail};
    return (CaravanScore){evaluation.expected, evaluation.success};
}

static CaravanScore *score_checked(CaravanBudget *budget, const Model *model, const CaravanPlan *plan) {
    plan_check(budget, model, plan, "/plan");
    CaravanBudget *scratch = budget_scratch(budget);
    CaravanScore score = score_plan(scratch, model, plan);
    budget_clear(scratch);
    return COPY(budget, CaravanScore, &score, 1);
}

CaravanError caravan_score_plan(CaravanBudget *budget, const CaravanLevel *level, const CaravanPlan *plan,
                                CaravanScore **score) {
    RETURN_GUARDED(budget, *score = score_checked(budget, model_compile_solo(budget, level), plan));
}

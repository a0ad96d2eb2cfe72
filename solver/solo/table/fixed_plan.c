/* A user's fixed plan as a strategy in unknown weather. */
#include "model/steps.h"
#include "play/play.h"
#include "solo/table/evaluation.h"

#include <caravan/forecast.h>

typedef struct {
    const Model *model;
    const CaravanPlan *plan;
} FixedPlan;

static void next_step(const void *context, int day, const Observation *seen, CaravanSky sky, Move *move) {
    const FixedPlan *fixed = context;
    move->resigns = seen->note == fixed->plan->length;
    if (move->resigns) return;
    move->step = *fixed->plan->steps[seen->note];
    move->note = seen->note + 1;
    /* An item is kept on a day that it would not protect. */
    if (model_planned_step(fixed->model, day + 1, sky, &move->step).obstacle == ITEM_IS_USELESS)
        move->step.use = 0;
    if (model_planned_step(fixed->model, day + 1, sky, &move->step).obstacle)
        *move = (Move){.step = {.action = CARAVAN_STAY, .place = seen->place}, .note = seen->note};
}

static CaravanScore score_plan(CaravanBudget *budget, const Model *model, const CaravanPlan *plan) {
    Player player = referee_new_player(model);
    player.step = *plan->steps[0];
    referee_buy(model, 0, &player, 1);
    if (player.fate != CARAVAN_PLAYING)
        return (CaravanScore){.objective = caravan_coins(referee_payoff(model, &player)),
                              .success_probability = player.fate == CARAVAN_ARRIVED};
    Strategy strategy = {.decide = next_step,
                         .context = &(FixedPlan){.model = model, .plan = plan},
                         .first = {.place = player.place,
                                   .water = (int32_t)player.stock.water,
                                   .food = (int32_t)player.stock.food,
                                   .note = 1,
                                   .items = player.items,
                                   .purse = player.funds},
                         .first_funds = player.funds};
    Evaluation evaluation = evaluate(budget, model, &strategy, NULL);
    return evaluation_score(model, &evaluation);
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

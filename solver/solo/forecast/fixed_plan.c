/* A user's fixed plan as a strategy in unknown weather. */
#include "play/play.h"
#include "solo/forecast/score.h"

typedef struct {
    const Model *model;
    const CaravanPlan *plan;
} FixedPlan;

static void next_step(const void *context, int day, const Observation *seen, CaravanSky sky, Move *move) {
    const FixedPlan *fixed = context;
    move->resigns = seen->note == fixed->plan->length;
    if (move->resigns) return;
    move->step = fixed->plan->steps[seen->note];
    move->note = seen->note + 1;
    /* An item is kept on a day that it would not protect. */
    if (model_planned_step(fixed->model, day + 1, sky, &move->step).obstacle == ITEM_IS_USELESS)
        move->step.use = 0;
    if (model_planned_step(fixed->model, day + 1, sky, &move->step).obstacle)
        *move = (Move){.step = {.action = CARAVAN_STAY, .place = seen->place}, .note = seen->note};
}

static CaravanScore *score_plan(CaravanBudget *budget, const Model *model, const CaravanPlan *plan) {
    plan_check(budget, model, plan, "/plan");
    Strategy strategy = {
        .decide = next_step, .context = &(FixedPlan){.model = model, .plan = plan}, .first.note = 1};
    CaravanScore *score = score_strategy(budget, model, &plan->steps[0], strategy);
    if (model->weather.is_known) return score; /* the one game's own fault stands */
    /* A dry run finds the faults that no weather avoids, except for day 0's purchase, which comes first. */
    const CaravanPlay *dry_run = play_dry_run(budget, model, plan);
    if (!dry_run->arrived && score->success_probability == 0 && score->violations[0]->day) {
        score->violation_count = dry_run->violation_count;
        score->violations = dry_run->violations;
    }
    return score;
}

CaravanError caravan_score_plan(CaravanBudget *budget, const CaravanLevel *level, const CaravanPlan *plan,
                                CaravanScore **score) {
    RETURN_GUARDED(budget, *score = score_plan(budget, model_compile_solo(budget, level), plan));
}

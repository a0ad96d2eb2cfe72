/* A user's fixed plan as a strategy in unknown weather. */
#include "play/play.h"
#include "solo/forecast/score.h"

typedef struct {
    const Model *model;
    const CaravanPlan *plan;
} FixedPlan;

/* A forced stay counts as the plan's next row if that is a stay too. A purchase that was missed by losing the
 * way is made at the end of the last one. */
static void wait_while_lost(const FixedPlan *fixed, const Observation *seen, Move *move) {
    const CaravanStep *next = &fixed->plan->steps[seen->note];
    bool is_last = model_lost_days(fixed->model, seen->place) == 1;
    bool counts = next->action == CARAVAN_STAY && !next->use && pair_is_zero(next[-1].buy) &&
                  (is_last || pair_is_zero(next->buy));
    *move = (Move){.step = {.action = CARAVAN_STAY, .place = model_location(fixed->model, seen->place)},
                   .note = seen->note + counts};
    if (is_last) move->step.buy = counts ? next->buy : next[-1].buy;
}

static void next_step(const void *context, int day, const Observation *seen, CaravanSky sky, Move *move) {
    const FixedPlan *fixed = context;
    const Model *model = fixed->model;
    move->resigns = seen->note == fixed->plan->length;
    if (move->resigns) return;
    if (model_lost_days(model, seen->place)) {
        wait_while_lost(fixed, seen, move);
        return;
    }
    move->step = fixed->plan->steps[seen->note];
    move->note = seen->note + 1;
    /* An item is kept on a day that it would not protect. */
    if (model_planned_step(model, day + 1, sky, seen->place, &move->step).obstacle == ITEM_IS_USELESS)
        move->step.use = 0;
    Step step = model_planned_step(model, day + 1, sky, seen->place, &move->step);
    if (step.obstacle == STEP_IS_HALTED)
        *move = (Move){.step = {.action = CARAVAN_STAY, .place = model_location(model, seen->place)},
                       .note = seen->note};
    else if (model_lost_days(model, step.place))
        move->step.buy = (Pair){0, 0};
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

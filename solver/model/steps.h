/* Which steps are open from a place on a day in a weather, and what each uses and earns. */
#ifndef SOLVER_MODEL_STEPS_H
#define SOLVER_MODEL_STEPS_H

#include "model/ending.h"
#include "model/shops.h"

/* Stay, move and mine: the actions of a day after day 0. */
#define ACTIONS 3

/* One day's action, with its effect on a player who is alone. */
typedef struct {
    CaravanAction action;
    int place;      /* where the day ends */
    bool is_halted; /* whether it is a move that the weather forbids */
    bool arrives;
    Pair use;
    CaravanMoney income;
} Step;

/* Whether a weather forbids a move. */
static inline bool model_halts(const Model *model, CaravanSky sky) {
    (void)model;
    return sky == CARAVAN_SANDSTORM;
}

/* What an action uses on plain ground. */
static inline Pair model_usual_use(const Model *model, CaravanSky sky, CaravanAction action) {
    return pair_times(model->rules.consumption[sky], model->rules.action_factors[action]);
}

/* The step that ends `day`, counted from 1, in `place`. The caller knows that the map allows it. */
static inline Step model_step(const Model *model, int day, CaravanSky sky, CaravanAction action, int place) {
    (void)day;
    return (Step){.action = action,
                  .place = place,
                  .is_halted = action == CARAVAN_MOVE && model_halts(model, sky),
                  .arrives = model_arrives(model, action, place),
                  .use = model_usual_use(model, sky, action),
                  .income = action == CARAVAN_MINE ? model_site(model, place)->income : 0};
}

/* The same step for one of `crowd` players who take it together. */
static inline Step step_in_crowd(Step step, int crowd) {
    if (step.action == CARAVAN_MOVE) step.use = pair_times(step.use, crowd);
    if (crowd > 1) step.income /= crowd;
    return step;
}

/* Whether two players share a road, in one direction, or a mine. */
static inline bool steps_crowd(int from, const CaravanStep *step, int other_from, const CaravanStep *other) {
    return step->action != CARAVAN_STAY && step->action == other->action && from == other_from &&
           step->place == other->place;
}

/* The step as a row of a plan, without a purchase. */
static inline CaravanStep step_in_plan(const Step *step) {
    return (CaravanStep){.action = step->action, .place = step->place};
}

static inline bool step_matches(const Step *step, const CaravanStep *planned) {
    return step->action == planned->action && step->place == planned->place;
}

/* The fewest moves that are left to make after a step. */
static inline int step_to_end(const Model *model, const Step *step) {
    return step->arrives ? 0 : model->to_end[step->place];
}

/* Goes through the open steps from a place: the stay, any mining, and then the moves. */
typedef struct {
    const Model *model;
    int day, from;
    CaravanSky sky;
    int next; /* -2 is the stay, -1 the mining, and the rest count the moves */
} StepCursor;

static inline StepCursor model_steps(const Model *model, int day, CaravanSky sky, int from) {
    return (StepCursor){.model = model, .day = day, .from = from, .sky = sky, .next = -2};
}

/* No place has more open steps than this says. */
static inline int model_most_steps(const Model *model, int from) {
    return 2 + model->moves.first[from + 1] - model->moves.first[from];
}

static inline bool steps_next(StepCursor *cursor, Step *step) {
    const Model *model = cursor->model;
    int from = cursor->from, first = model->moves.first[from];
    if (cursor->next == -1 && !model_is_mine(model, from)) cursor->next++;
    if (cursor->next < 0) {
        CaravanAction action = cursor->next++ == -2 ? CARAVAN_STAY : CARAVAN_MINE;
        *step = model_step(model, cursor->day, cursor->sky, action, from);
        return true;
    }
    if (model_halts(model, cursor->sky) || first + cursor->next == model->moves.first[from + 1]) return false;
    *step =
        model_step(model, cursor->day, cursor->sky, CARAVAN_MOVE, model->moves.to[first + cursor->next++]);
    return true;
}

/* Runs the statement that follows with each open step in the variable `step`. */
#define FOR_EACH_STEP(step, model, day, sky, from)                                                           \
    for (StepCursor step##_cursor = model_steps(model, day, sky, from); steps_next(&step##_cursor, &(step));)

/* The days up to the deadline on which the known weather allows a move. */
int model_calm_days(const Model *model);

/* The most of each good that one day can use in this weather, for one of `crowd` players. */
Pair model_heaviest_use(const Model *model, CaravanSky sky, int crowd);

/* What a stay uses in the contest's two kinds of weather for walking, whichever is more. It gives a scale to
 * searches that step by "about a day's supplies". */
Pair model_daily_supplies(const Model *model);

#endif

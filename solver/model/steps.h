/* Which steps are open from a place on a day in a weather, and what each uses and earns. */
#ifndef SOLVER_MODEL_STEPS_H
#define SOLVER_MODEL_STEPS_H

#include "model/compile.h"
#include "model/ending.h"
#include "model/shops.h"

/* Stay, move and mine: the actions of a day after day 0. */
#define ACTIONS 3

/* Why a step that the map allows is not open. */
typedef enum {
    STEP_IS_OPEN,
    STEP_IS_HALTED,  /* it is a move that the weather forbids */
    ITEM_IS_USELESS, /* its item does not protect against the day's weather */
    MINE_IS_CLOSED,
    MINE_IS_WORKED_OUT,
    PLAYER_IS_LOST /* and it is not a stay without an item */
} Obstacle;

/* One day's action, with its effect on a player who is alone. */
typedef struct {
    CaravanAction action;
    int place; /* where the day ends */
    int item;  /* the one that it uses up, counted from 1; 0 for none */
    Obstacle obstacle;
    bool arrives;
    int location; /* of `place`, which is what a plan names */
    Pair use;
    CaravanMoney income;
    Items yield;
} Step;

/* Whether a weather forbids a move on plain ground, with no item. */
static inline bool model_halts(const Model *model, CaravanSky sky) {
    return model->rules.conditions[sky].halts;
}

/* What an action uses on plain ground, with no item. */
static inline Pair model_usual_use(const Model *model, CaravanSky sky, CaravanAction action) {
    return pair_times(model->rules.conditions[sky].consumption, model->rules.action_factors[action]);
}

/* Places with the same number have the same terrain. */
static inline int model_ground(const Model *model, int place) {
    return model->rules.ground_at ? model->rules.ground_at[place] : 0;
}

/* For messages. NULL on plain ground. */
static inline const Ground *model_terrain(const Model *model, int place) {
    return model_ground(model, place) ? &model->rules.grounds[model_ground(model, place)] : NULL;
}

/* The weather of a day that ends in this place, when the level's is `sky`. */
static inline CaravanSky model_local_sky(const Model *model, int day, CaravanSky sky, int place) {
    const Ground *terrain = model_terrain(model, place);
    return terrain ? ground_sky(terrain, day, sky) : sky;
}

/* Gives a step the place and the obstacle that the past of `from` and the day's own weather call for. */
void step_meet_events(const Model *model, int day, CaravanSky sky, int from, Step *step);

/* The step from a place that ends `day`, counted from 1, in this location. The caller knows that the map
 * allows it. */
static inline Step model_step_with(const Model *model, int day, CaravanSky sky, int from,
                                   CaravanAction action, int location, int item) {
    const Rules *rules = &model->rules;
    sky = model_local_sky(model, day, sky, location);
    bool is_protected = item && rules->items[item - 1].protects[sky];
    const Conditions *conditions =
        is_protected ? &rules->items[item - 1].protected[sky] : &rules->conditions[sky];
    int ground = model_ground(model, location);
    int64_t factor = rules->action_factors[action] * (ground ? rules->grounds[ground].factor : 1);
    Step step = {.action = action,
                 .place = location,
                 .location = location,
                 .item = item,
                 .arrives = model_arrives(model, action, location),
                 .use = pair_times(conditions->consumption, factor)};
    if (action == CARAVAN_MOVE && conditions->halts) step.obstacle = STEP_IS_HALTED;
    if (item && !is_protected) step.obstacle = ITEM_IS_USELESS;
    if (action == CARAVAN_MINE) {
        step.income = model_site(model, location)->income;
        step.yield = model_site(model, location)->yield;
    }
    if (!rules->has_events) return step;
    Step met = step; /* a copy, so that the usual step stays in registers */
    step_meet_events(model, day, sky, from, &met);
    return met;
}

/* A stay or a day's mining, with no item. */
static inline Step model_step_at(const Model *model, int day, CaravanSky sky, CaravanAction action,
                                 int place) {
    return model_step_with(model, day, sky, place, action, model_location(model, place), 0);
}

/* The step of a plan's row. A level without items never looks at `use`. */
static inline Step model_planned_step(const Model *model, int day, CaravanSky sky, int from,
                                      const CaravanStep *row) {
    return model_step_with(model, day, sky, from, row->action, row->place, model->item_count ? row->use : 0);
}

/* Takes the step's item and adds its yield. False if that item is not held. A count stops at the most that
 * it can show, which no packs can carry. */
static inline bool step_change_items(const Step *step, Items *items) {
    if (step->item && items->count[step->item - 1]-- == 0) return false;
    for (int i = 0; i < CARAVAN_MAX_ITEMS && step->action == CARAVAN_MINE; i++)
        items->count[i] = (int16_t)min_int(items->count[i] + step->yield.count[i], INT16_MAX);
    return true;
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
    return (CaravanStep){.action = step->action, .place = step->location, .use = step->item};
}

static inline bool step_matches(const Step *step, const CaravanStep *planned) {
    return step->action == planned->action && step->location == planned->place && step->item == planned->use;
}

/* The fewest moves that are left to make after a step. */
static inline int step_to_end(const Model *model, const Step *step) {
    return step->arrives ? 0 : model->to_end[step->place];
}

/* Goes through the open steps from a place: the stay, any mining, and then the moves. Each comes first with
 * no item, and then with each item that protects it, whether or not the player holds one. */
typedef struct {
    const Model *model;
    int day, from;
    CaravanSky sky;
    int next; /* -2 is the stay, -1 the mining, and the rest count the moves */
    int item;
} StepCursor;

static inline StepCursor model_steps(const Model *model, int day, CaravanSky sky, int from) {
    return (StepCursor){.model = model, .day = day, .from = from, .sky = sky, .next = -2};
}

/* No place has more open steps than this says. */
static inline int model_most_steps(const Model *model, int from) {
    return (2 + model->moves.first[from + 1] - model->moves.first[from]) * (1 + model->item_count);
}

static inline bool is_in_script(const Model *model, int day, const Step *step) {
    return !model->script || (day < model->script->length && step_matches(step, &model->script->steps[day]));
}

static inline bool steps_next(StepCursor *cursor, Step *step) {
    const Model *model = cursor->model;
    int from = cursor->from, first = model->moves.first[from];
    do {
        if (cursor->next == -1 && !model_is_mine(model, from)) cursor->next++;
        if (first + cursor->next == model->moves.first[from + 1]) return false;
        CaravanAction action = CARAVAN_MOVE;
        if (cursor->next < 0) action = cursor->next == -2 ? CARAVAN_STAY : CARAVAN_MINE;
        int to = cursor->next < 0 ? from : model->moves.to[first + cursor->next];
        *step = model_step_with(model, cursor->day, cursor->sky, from, action, model_location(model, to),
                                cursor->item);
        if (cursor->item++ == model->item_count) {
            cursor->item = 0;
            cursor->next++;
        }
    } while (step->obstacle || !is_in_script(model, cursor->day, step));
    return true;
}

/* Runs the statement that follows with each open step in the variable `step`. */
#define FOR_EACH_STEP(step, model, day, sky, from)                                                           \
    for (StepCursor step##_cursor = model_steps(model, day, sky, from); steps_next(&step##_cursor, &(step));)

/* Whether a day in place `better` can be spent exactly as any day in `place`, moves apart. */
bool model_offers_as_much(const Model *model, int better, int place);

/* Whether each day after this one is like the next, in its odds and in its steps. */
bool model_repeats_after(const Model *model, int day);

/* Whether a player can buy anywhere after day 0. */
bool model_has_any_shop(const Model *model);

/* Whether the known weather of this day may allow a move, anywhere. */
bool model_is_calm(const Model *model, int day);

/* The most days up to the deadline on which the known weather may allow a move, anywhere. */
int model_calm_days(const Model *model);

/* Likewise in the worst case. */
int model_worst_calm_days(const Model *model);

/* The most of each good that one day can use when the level has this weather, for one of `crowd` players. */
Pair model_heaviest_use(const Model *model, CaravanSky sky, int crowd);

/* What a stay uses on the kind of day that takes the least of this good beside the other. */
Pair model_most_sparing_use(const Model *model, int good);

/* The most of each good that is worth holding after `day`: what fits, and what the days left could use. */
Pair model_most_useful(const Model *model, int day);

/* What a stay uses in the contest's two kinds of weather for walking, whichever is more. It gives a scale to
 * searches that step by "about a day's supplies". */
Pair model_daily_supplies(const Model *model);

#endif

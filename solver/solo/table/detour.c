/* State: a look ahead, over weather and the layout's moves, until the table has the state again.
 * Cost: those moves lead back within a step or two as a rule, and a fixed allowance caps the rest.
 * Why it is sound: it is the value of a real policy, or less, since what it does not explore counts as
 * failure. */
#include "solo/table/detour.h"

enum { MOST_STATES = 20000 };
#define NEGLIGIBLE_ODDS 1e-7

static double look_ahead(const Policy *policy, Moment moment, double weight, int *allowance);

static double after_action(const Policy *policy, Moment moment, CaravanSky sky, CaravanStep step,
                           double weight, int *allowance) {
    Pair use = model_step(policy->model, moment.day + 1, sky, step.action, step.place).use;
    if (!pair_within(use, moment.stock)) return policy->table->failure;
    Moment next = {moment.day + 1, step.place, weather_after(&policy->model->weather, moment.memory, sky),
                   pair_sub(moment.stock, use)};
    return look_ahead(policy, next, weight, allowance);
}

/* Moves that the table has a value for make the others needless. */
static double best_move(const Policy *policy, Moment moment, CaravanSky sky, double weight, int *allowance) {
    const Layout *layout = &policy->table->layout;
    int from = layout->stand_in[moment.place], nearest = moment.place;
    double best = -INFINITY;
    for (int arc = layout->moves.first[from]; arc < layout->moves.first[from + 1]; arc++) {
        int to = layout->moves.to[arc];
        best = fmax(best, policy_worth(policy, moment, sky, CARAVAN_MOVE, to));
        if (layout->to_end[to] < layout->to_end[nearest]) nearest = to;
    }
    if (best > policy->table->failure / 2) return best;
    return fmax(best,
                after_action(policy, moment, sky,
                             (CaravanStep){nearest == moment.place ? CARAVAN_STAY : CARAVAN_MOVE, nearest},
                             weight, allowance));
}

static double look_ahead(const Policy *policy, Moment moment, double weight, int *allowance) {
    const Model *model = policy->model;
    if (model_is_over(model, moment.place)) return caravan_coins(model_refund(model, moment.stock));
    double value = policy_value(policy, moment), odds[CARAVAN_SKIES];
    if (isfinite(value)) return value;
    if (moment.day == model->days || weight < NEGLIGIBLE_ODDS || --*allowance < 0)
        return policy->table->failure;
    weather_odds(&model->weather, moment.day + 1, moment.memory, odds);
    value = weather_fold_start(&model->weather);
    for (CaravanSky sky = 0; sky < CARAVAN_SKIES && value > -INFINITY; sky++) {
        if (odds[sky] == 0) continue;
        double share = model->weather.is_worst_case ? weight : weight * odds[sky];
        double best = !model_halts(model, sky)
                          ? best_move(policy, moment, sky, share, allowance)
                          : after_action(policy, moment, sky, (CaravanStep){CARAVAN_STAY, moment.place},
                                         share, allowance);
        value = weather_fold(&model->weather, value, odds[sky], best);
    }
    return value;
}

double detour_value(const Policy *policy, Moment moment) {
    int allowance = MOST_STATES;
    return look_ahead(policy, moment, 1, &allowance);
}

/* Values a state that best play alone never comes to, so that its table has no plane for it. A player who
 * steps aside to avoid a crowd is in such a state.
 *
 * State: a look ahead, over weather and the layout's moves, until the table has the state again.
 * Cost: those moves lead back within a step or two as a rule, and a fixed allowance caps the rest.
 * Why it is sound: it is the value of a real policy, or less, since what it does not explore counts as
 * failure. */
#include "solo/forecast/detour.h"

enum { MOST_STATES = 20000 };
#define NEGLIGIBLE_ODDS 1e-7

static double look_ahead(const Policy *policy, const State *state, double weight, int *allowance);

/* Moves that the table has a value for make the others needless. Failing those, it heads for the end. */
static double best_step(const Policy *policy, const State *state, CaravanSky sky, double weight,
                        int *allowance) {
    const Model *model = policy->model;
    Step step, nearest = model_step_at(model, state->day + 1, sky, CARAVAN_STAY, state->place);
    double best = -INFINITY;
    FOR_EACH_STEP (step, model, state->day + 1, sky, state->place) {
        if (step.action != CARAVAN_MOVE) continue;
        double value = policy_step_value(policy, state, sky, &step);
        if (value > best) best = value;
        if (step_to_end(model, &step) < step_to_end(model, &nearest)) nearest = step;
    }
    if (best > policy->table->failure / 2) return best;
    State next = *state;
    if (!state_take_step(model, &next, sky, &nearest)) return fmax(best, policy->table->failure);
    return nearest.arrives ? best : fmax(best, look_ahead(policy, &next, weight, allowance));
}

static double look_ahead(const Policy *policy, const State *state, double weight, int *allowance) {
    const Weather *weather = &policy->model->weather;
    double value = policy_value(policy, state), odds[CARAVAN_MAX_SKIES];
    if (isfinite(value)) return value;
    if (state->day == weather->days || weight < NEGLIGIBLE_ODDS || --*allowance < 0)
        return policy->table->failure;
    weather_odds(weather, state->day + 1, state->memory, odds);
    value = weather_fold_start(weather);
    for (CaravanSky sky = 0; (int)sky < weather->kinds && value > -INFINITY; sky++) {
        if (odds[sky] == 0) continue;
        double share = weather->is_worst_case ? weight : weight * odds[sky];
        value = weather_fold(weather, value, odds[sky], best_step(policy, state, sky, share, allowance));
    }
    return value;
}

double detour_value(const Policy *policy, const State *state) {
    int allowance = MOST_STATES;
    return look_ahead(policy, state, 1, &allowance);
}

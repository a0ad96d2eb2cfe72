#include "model/reason.h"

const CaravanReason *reason_new(CaravanBudget *budget, const char *code, const char *message) {
    CaravanReason reason = {code, message};
    return COPY(budget, CaravanReason, &reason, 1);
}

const CaravanReason *reason_of_timing(CaravanBudget *budget, const Model *model, int moves, int calm_days) {
    int days = model->days;
    if (moves == UNREACHED)
        return reason_new(budget, "no_path",
                          budget_message(budget,
                                         "No path leads from the start, region %s, to the end, region %s.",
                                         caravan_map_name(model->map, model->start),
                                         caravan_map_name(model->map, model_destination(model))));
    if (moves > days)
        return reason_new(
            budget, "deadline",
            budget_message(budget, "The end is at least %d days' walk away, and the deadline is day %d.",
                           moves, days));
    if (moves <= calm_days) return NULL;
    return reason_new(
        budget, "sandstorms",
        budget_message(budget,
                       "The end is %d days' walk away, but sandstorms leave only %d of the %d days "
                       "before the deadline for walking.",
                       moves, calm_days, days));
}

const CaravanReason *reason_of_worst_timing(CaravanBudget *budget, const Model *model) {
    int calm_days = model->days - model->weather.max_sandstorms;
    return reason_of_timing(budget, model, model->to_end[model->start], calm_days);
}

const CaravanReason *reason_of_load(CaravanBudget *budget, const Model *model) {
    return reason_new(
        budget, "load_limit",
        budget_message(budget,
                       "Every way to the end has a stretch without a village that needs more water "
                       "and food than the load limit of %lld kg.",
                       (long long)model->load_limit));
}

const CaravanReason *reason_of_funds(CaravanBudget *budget, const Model *model) {
    return reason_new(
        budget, "funds",
        budget_message(budget,
                       "The supplies could be carried, but initial funds of %.15g, and what can be "
                       "mined in time, do not pay for them.",
                       caravan_coins(model->funds)));
}

const CaravanReason *reason_of_fixed_timing(CaravanBudget *budget, const Model *model, int moves,
                                            int calm_days) {
    int days = model->days;
    if (moves <= calm_days) return NULL;
    if (moves > days)
        return reason_new(
            budget, "deadline",
            budget_message(budget,
                           "The route that was given takes at least %d days, and the deadline is "
                           "day %d. Shorten it, or leave it out.",
                           moves, days));
    return reason_new(
        budget, "sandstorms",
        budget_message(budget,
                       "The route that was given is %d days' walk, but sandstorms leave only %d of "
                       "the %d days for walking. Shorten it, or leave it out.",
                       moves, calm_days, days));
}

const CaravanReason *reason_of_fixed_load(CaravanBudget *budget, const Model *model) {
    return reason_new(
        budget, "load_limit",
        budget_message(
            budget,
            "The route or plan that was given has a stretch without a village that "
            "needs more water and food than the load limit of %lld kg. Change it, or leave it out.",
            (long long)model->load_limit));
}

const CaravanReason *reason_of_fixed_funds(CaravanBudget *budget, const Model *model) {
    return reason_new(
        budget, "funds",
        budget_message(budget,
                       "The supplies for the route or plan that was given could be carried, but "
                       "initial funds of %.15g, and what it mines in time, do not pay for them. "
                       "Change it, or leave it out.",
                       caravan_coins(model->funds)));
}

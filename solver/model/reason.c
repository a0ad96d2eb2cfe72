#include "model/reason.h"

const CaravanReason *reason_new(CaravanBudget *budget, const char *code, const char *message) {
    CaravanReason reason = {code, message};
    return COPY(budget, CaravanReason, &reason, 1);
}

static bool is_barred_by_one_way(CaravanBudget *budget, const Model *model) {
    const Graph *borders = &model->map->borders;
    if (model->rules.is_round_trip) return borders->first[model->start + 1] > borders->first[model->start];
    return graph_distances(budget, borders, model->start, -1)[model->rules.end] != UNREACHED;
}

/* Whether the contest's sentences, which blame sandstorms, would be wrong. */
static bool has_own_halts(const Model *model) {
    for (CaravanSky sky = 0; (int)sky < model->weather.kinds; sky++)
        if (model_halts(model, sky) != (sky == CARAVAN_SANDSTORM)) return true;
    return false;
}

const CaravanReason *reason_of_halts(CaravanBudget *budget, const Model *model) {
    return reason_new(
        budget, "sandstorms",
        budget_message(
            budget,
            "Weather that halts a move, or loses the way, leaves no way to the end by day %d. Check "
            "weather_kinds, and each terrain's weather.",
            model->days));
}

const CaravanReason *reason_of_items(CaravanBudget *budget, const Model *model) {
    return reason_new(
        budget, "items",
        budget_message(budget,
                       "The plan that was given uses items that cannot be had in time, or its items weigh "
                       "more than the load limit of %lld kg. Change it, or leave it out.",
                       (long long)model->load_limit));
}

const CaravanReason *reason_of_timing(CaravanBudget *budget, const Model *model, int moves, int calm_days) {
    int days = model->days;
    if (moves == UNREACHED && is_barred_by_one_way(budget, model))
        return reason_new(
            budget, "no_path",
            budget_message(
                budget,
                "Every path from the start, region %s, to the end, region %s, goes against a one_way border.",
                caravan_map_name(model->map, model->start),
                caravan_map_name(model->map, model_destination(model))));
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
    if (has_own_halts(model)) return reason_of_halts(budget, model);
    return reason_new(
        budget, "sandstorms",
        budget_message(budget,
                       "The end is %d days' walk away, but sandstorms leave only %d of the %d days "
                       "before the deadline for walking.",
                       moves, calm_days, days));
}

const CaravanReason *reason_of_worst_timing(CaravanBudget *budget, const Model *model) {
    int calm_days = model_worst_calm_days(model);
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

#include "write/mixture.h"

#include "write/estimates.h"

#include <math.h>

static json_t *write_waiting_days(const CaravanPlan *plan) {
    json_t *days = json_array();
    for (int day = 1; day < plan->length; day++)
        if (plan->steps[day]->action == CARAVAN_STAY) append(days, json_integer(day));
    return days;
}

static json_t *write_chance(const LevelMap *level_map, const CaravanChance *chance) {
    json_t *entry = json_pack("{sf}", "probability", chance->probability);
    put(entry, "route", write_route(level_map, chance->plan));
    put(entry, "waiting_days", write_waiting_days(chance->plan));
    put(entry, "crowding_probability", write_probability(chance->crowding_probability));
    put(entry, "success_probability", write_probability(chance->success_probability));
    put(entry, "plan", write_plan(level_map, chance->plan));
    return entry;
}

double mixture_failure(const CaravanRivalry *rivalry) {
    double failure = 0;
    for (int i = 0; i < rivalry->chance_count; i++)
        failure += rivalry->mixture[i]->probability * (1 - rivalry->mixture[i]->success_probability);
    return fmin(failure, 1);
}

void put_mixture(json_t *reply, const LevelMap *level_map, const CaravanRivalry *rivalry) {
    json_t *mixture = json_array();
    double crowding = 0;
    for (int i = 0; i < rivalry->chance_count; i++) {
        append(mixture, write_chance(level_map, rivalry->mixture[i]));
        crowding += rivalry->mixture[i]->probability * rivalry->mixture[i]->crowding_probability;
    }
    if (rivalry->chance_count) {
        put(reply, "success_probability", write_probability(1 - mixture_failure(rivalry)));
        put(reply, "crowding_probability", write_probability(fmin(crowding, 1)));
    }
    put(reply, "mixture", mixture);
}

#include "write/mixture.h"

#include "write/estimates.h"

#include <math.h>

static json_t *write_waiting_days(const CaravanPlan *plan) {
    json_t *days = json_array();
    for (int day = 1; day < plan->length; day++)
        if (plan->steps[day].action == CARAVAN_STAY) append(days, json_integer(day));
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

double mixture_failure(CaravanChance *const *chances, int count) {
    double failure = 0;
    for (int i = 0; i < count; i++)
        failure += chances[i]->probability * (1 - chances[i]->success_probability);
    return fmin(failure, 1);
}

static void put_chances(json_t *reply, const LevelMap *level_map, CaravanChance *const *chances, int count) {
    json_t *mixture = json_array();
    double crowding = 0;
    for (int i = 0; i < count; i++) {
        append(mixture, write_chance(level_map, chances[i]));
        crowding += chances[i]->probability * chances[i]->crowding_probability;
    }
    if (count) {
        put(reply, "success_probability",
            write_probability(chance_of_avoiding(mixture_failure(chances, count))));
        put(reply, "crowding_probability", write_probability(fmin(crowding, 1)));
    }
    put(reply, "mixture", mixture);
}

void put_mixture(json_t *reply, const LevelMap *level_map, const CaravanSolution *solution) {
    put_chances(reply, level_map, solution->mixture, solution->chance_count);
    const CaravanEquilibrium *costly = solution->costly_equilibrium;
    if (!costly) return;
    json_t *equilibrium = json_pack("{soso}", "objective", write_coins(costly->objective), "regret",
                                    write_coins(costly->regret));
    put_chances(equilibrium, level_map, costly->mixture, costly->chance_count);
    put(reply, "costly_equilibrium", equilibrium);
}

json_t *write_payoffs(const LevelMap *level_map, const CaravanPayoffs *payoffs) {
    if (!payoffs) return json_null();
    json_t *plans = json_array(), *matrix = json_array();
    for (int i = 0; i < payoffs->count; i++) {
        json_t *entry = json_pack("{ss#so}", "name", &(char){(char)('A' + i)}, 1, "text",
                                  write_text(payoffs->roles[i])),
               *row = json_array();
        put(entry, "route", write_route(level_map, payoffs->plans[i]));
        put(entry, "waiting_days", write_waiting_days(payoffs->plans[i]));
        put(entry, "plan", write_plan(level_map, payoffs->plans[i]));
        for (int j = 0; j < payoffs->count; j++) append(row, write_money(payoffs->matrix[i][j]));
        append(plans, entry);
        append(matrix, row);
    }
    return json_pack("{soso}", "plans", plans, "matrix", matrix);
}

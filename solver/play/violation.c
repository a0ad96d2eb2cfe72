/* Broken rules, in words that a player can act on. */
#include "play/play.h"

static const char *explain_place(CaravanBudget *budget, const Model *model, int day, const Player *player) {
    const char *here = map_describe(budget, model->map, player->place);
    const char *there = map_describe(budget, model->map, player->step.place);
    if (day == 0) return budget_message(budget, "The game starts in %s, not in %s.", here, there);
    if (player->step.action != CARAVAN_MOVE)
        return budget_message(budget, "The day begins in %s, so it cannot be spent in %s without a move.",
                              here, there);
    if (player->place == player->step.place)
        return budget_message(budget, "A move must leave %s. Use stay to remain there.", here);
    const Graph *borders = &model->map->borders;
    if (player->place < borders->nodes && graph_arc(borders, player->place, player->step.place) >= 0)
        return budget_message(
            budget,
            "The border from %s to %s takes more than a day. Give each day of it, with toward and progress.",
            here, there);
    return budget_message(budget, "One day's walk does not lead from %s to %s.", here, there);
}

static const char *explain_shortage(CaravanBudget *budget, const Player *player, Fault fault) {
    Pair used = player->row.used, left = player->stock;
    if (fault == OUT_OF_WATER)
        return budget_message(budget, "The day needs %lld boxes of water, but only %lld are left.",
                              (long long)used.water, (long long)left.water);
    return budget_message(budget, "The day needs %lld boxes of food, but only %lld are left.",
                          (long long)used.food, (long long)left.food);
}

static const char *explain_funds(CaravanBudget *budget, const Player *player) {
    double funds = caravan_coins(player->funds);
    long long water = player->step.buy.water, food = player->step.buy.food;
    if (player->row.bought_with)
        return budget_message(budget,
                              "Funds of %.15g do not pay for %lld water and %lld food at the crowded price.",
                              funds, water, food);
    return budget_message(budget, "Funds of %.15g do not pay for %lld water and %lld food.", funds, water,
                          food);
}

static const char *explain(CaravanBudget *budget, const Model *model, int day, const Player *player,
                           Fault fault) {
    const char *here = map_describe(budget, model->map, player->place);
    Pair buy = player->step.buy;
    switch (fault) {
    case NOT_ADJACENT: return explain_place(budget, model, day, player);
    case IN_SANDSTORM: return budget_message(budget, "Nobody can move in a sandstorm. Stay in %s.", here);
    case NOT_A_MINE: return budget_message(budget, "There is no mine in %s.", here);
    case NOT_A_VILLAGE:
        return budget_message(budget, "Nothing is for sale in %s: it is not a village.", here);
    case OUT_OF_WATER:
    case OUT_OF_FOOD: return explain_shortage(budget, player, fault);
    case OVER_LOAD:
        return budget_message(budget, "The purchase brings the load to %lld kg, over the limit of %lld.",
                              (long long)model_load(model, pair_add(player->stock, buy)),
                              (long long)model->load_limit);
    default: return explain_funds(budget, player);
    }
}

CaravanViolation *violation_of_fault(CaravanBudget *budget, const Model *model, int day, const Player *player,
                                     Fault fault) {
    static const char *const codes[FAULT_KINDS] = {
        [NOT_ADJACENT] = "not_adjacent",   [IN_SANDSTORM] = "sandstorm",
        [NOT_A_MINE] = "not_a_mine",       [NO_USE] = "no_use",
        [OUT_OF_ITEM] = "out_of_item",     [OUT_OF_WATER] = "out_of_water",
        [OUT_OF_FOOD] = "out_of_food",     [YIELD_OVER_LOAD] = "over_load",
        [NOT_A_VILLAGE] = "not_a_village", [NOT_SOLD] = "not_sold",
        [OVER_LOAD] = "over_load",         [OUT_OF_FUNDS] = "out_of_funds",
    };
    CaravanViolation violation = {
        .day = day, .code = codes[fault], .message = explain(budget, model, day, player, fault)};
    return COPY(budget, CaravanViolation, &violation, 1);
}

CaravanViolation *violation_of_absence(CaravanBudget *budget, const Model *model, int day, int place) {
    const char *here = map_describe(budget, model->map, place);
    const char *end = map_describe(budget, model->map, model_destination(model));
    CaravanViolation violation = {.day = day};
    if (day >= model->days) {
        violation.code = "deadline";
        violation.message = budget_message(
            budget, "The deadline passes on day %d with the player in %s, short of the end in %s.", day, here,
            end);
    } else {
        violation.code = "not_arrived";
        violation.message =
            budget_message(budget, "The plan stops on day %d with the player in %s, short of the end in %s.",
                           day, here, end);
    }
    return COPY(budget, CaravanViolation, &violation, 1);
}

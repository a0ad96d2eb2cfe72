/* Broken rules, in words that a player can act on. */
#include "play/play.h"

#include <inttypes.h>

static const char *explain_place(CaravanBudget *budget, const Model *model, int day, const Player *player) {
    const char *here = map_describe(budget, model->map, player->place);
    const char *there = map_describe(budget, model->map, player->step.place);
    if (day == 0) return budget_text(budget, "The game starts in %s, not in %s.", here, there);
    if (player->step.action != CARAVAN_MOVE)
        return budget_text(budget, "The day begins in %s, so it cannot be spent in %s without a move.", here,
                           there);
    if (player->place == player->step.place)
        return budget_text(budget, "A move must leave %s. Use stay to remain there.", here);
    const Graph *borders = &model->map->borders;
    if (player->place < borders->nodes && graph_arc(borders, player->place, player->step.place) >= 0)
        return budget_text(
            budget,
            "The border from %s to %s takes more than a day. Give each day of it, with toward and progress.",
            here, there);
    return budget_text(budget, "One day's walk does not lead from %s to %s.", here, there);
}

static const char *explain_shortage(CaravanBudget *budget, const Player *player, int good) {
    return budget_text(budget, "The day needs %" PRId64 " boxes of %s, but only %" PRId64 " are left.",
                       pair_get(player->row.used, good), good ? "food" : "water",
                       pair_get(player->stock, good));
}

static const char *explain(CaravanBudget *budget, const Model *model, int day, const Player *player,
                           Fault fault) {
    const char *here = map_describe(budget, model->map, player->place);
    Pair buy = player->step.buy;
    switch (fault) {
    case NOT_ADJACENT: return explain_place(budget, model, day, player);
    case IN_SANDSTORM: return budget_text(budget, "Nobody can move in a sandstorm. Stay in %s.", here);
    case NOT_A_MINE: return budget_text(budget, "There is no mine in %s.", here);
    case NOT_A_VILLAGE: return budget_text(budget, "Nothing is for sale in %s: it is not a village.", here);
    case OUT_OF_WATER: return explain_shortage(budget, player, 0);
    case OUT_OF_FOOD: return explain_shortage(budget, player, 1);
    case OVER_LOAD:
        return budget_text(budget,
                           "The purchase brings the load to %" PRId64 " kg, over the limit of %" PRId64 ".",
                           model_load(model, pair_add(player->stock, buy)), model->load_limit);
    default:
        return budget_text(budget, "Funds of %.15g do not pay for %" PRId64 " water and %" PRId64 " food%s.",
                           caravan_coins(player->funds), buy.water, buy.food,
                           player->row.bought_with ? " at the crowded price" : "");
    }
}

CaravanViolation *violation_of_fault(CaravanBudget *budget, const Model *model, int day, const Player *player,
                                     Fault fault) {
    static const char *const codes[FAULT_KINDS] = {"not_adjacent", "sandstorm",   "not_a_mine",
                                                   "out_of_water", "out_of_food", "not_a_village",
                                                   "over_load",    "out_of_funds"};
    CaravanViolation violation = {day, codes[fault], explain(budget, model, day, player, fault)};
    return COPY(budget, CaravanViolation, &violation, 1);
}

CaravanViolation *violation_of_absence(CaravanBudget *budget, const Model *model, int day, int place) {
    bool late = day >= model->days;
    CaravanViolation violation = {day, late ? "deadline" : "not_arrived",
                                  budget_text(budget,
                                              "%s on day %d with the player in %s, short of the end in %s.",
                                              late ? "The deadline passes" : "The plan stops", day,
                                              map_describe(budget, model->map, place),
                                              map_describe(budget, model->map, model_destination(model)))};
    return COPY(budget, CaravanViolation, &violation, 1);
}

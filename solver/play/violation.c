/* Broken rules, in words that a player can act on. */
#include "play/play.h"
#include "play/words.h"

static bool leads(const Graph *graph, int from, int to) {
    return from < graph->nodes && graph_arc(graph, from, to) >= 0;
}

/* For a move that is not open. Only a one-way border is open in the other direction alone. */
static bool is_against_one_way(const Model *model, int from, int to) {
    return model->map->one_ways.count &&
           (leads(&model->map->crossings, to, from) || leads(&model->moves, to, from));
}

static const char *explain_place(CaravanBudget *budget, const Model *model, int day, const Player *player) {
    const char *here = model_describe(budget, model, player->place);
    const char *there = model_describe(budget, model, player->step.place);
    int from = model_location(model, player->place), to = player->step.place;
    if (day == 0) return budget_message(budget, "The game starts in %s, not in %s.", here, there);
    if (player->step.action != CARAVAN_MOVE)
        return budget_message(budget, "The day begins in %s, so it cannot be spent in %s without a move.",
                              here, there);
    if (from == to) return budget_message(budget, "A move must leave %s. Use stay to remain there.", here);
    if (leads(&model->map->crossings, from, to))
        return budget_message(
            budget,
            "The border from %s to %s takes more than a day. Give each day of it, with toward and progress.",
            here, there);
    if (is_against_one_way(model, from, to))
        return budget_message(budget, "This border is one-way: it leads from %s to %s, and not back.", there,
                              here);
    return budget_message(budget, "One day's walk does not lead from %s to %s.", here, there);
}

static const char *sky_name(CaravanBudget *budget, const Model *model, CaravanSky sky) {
    return words_for_name(budget, model->sky_names[sky]);
}

static const char *item_in_use(CaravanBudget *budget, const Model *model, const Player *player) {
    return words_for_name(budget, model->item_names[player->step.use - 1]);
}

/* Adds to a message that the day's weather was a terrain's, if so. */
static const char *with_local_weather(CaravanBudget *budget, const Model *model, const Player *player,
                                      const char *message) {
    const Ground *terrain = model_terrain(model, player->step.place);
    bool is_replaced = false;
    for (CaravanSky sky = 0; terrain && (int)sky < model->weather.kinds; sky++)
        is_replaced |= terrain->skies || (sky != player->row.sky && terrain->instead[sky] == player->row.sky);
    if (!is_replaced) return message;
    return budget_message(budget, "%s The day ends in the terrain %s, where the weather is %s.", message,
                          words_for_name(budget, terrain->name), sky_name(budget, model, player->row.sky));
}

static const char *explain_halt(CaravanBudget *budget, const Model *model, const Player *player) {
    const char *here = model_describe(budget, model, player->place);
    CaravanSky sky = player->row.sky;
    if (!model_halts(model, sky))
        return budget_message(budget, "Using %s forbids a move today. Stay in %s, or move without it.",
                              item_in_use(budget, model, player), here);
    if (sky == CARAVAN_SANDSTORM)
        return budget_message(budget, "Nobody can move in a sandstorm. Stay in %s.", here);
    return budget_message(budget, "The weather %s forbids a move. Stay in %s.",
                          sky_name(budget, model, player->row.sky), here);
}

static const char *explain_shortage(CaravanBudget *budget, const Model *model, const Player *player,
                                    Fault fault) {
    Pair used = player->row.used, left = player->stock;
    const char *message =
        fault == OUT_OF_WATER
            ? budget_message(budget,
                             "Too few boxes of water are left: the day needs %lld, and the stock is %lld.",
                             (long long)used.water, (long long)left.water)
            : budget_message(budget,
                             "Too few boxes of food are left: the day needs %lld, and the stock is %lld.",
                             (long long)used.food, (long long)left.food);
    const Ground *terrain = model_terrain(model, player->step.place);
    if (!terrain || terrain->factor == 1) return message;
    return budget_message(budget, "%s A day that ends in the terrain %s uses %lld times as much.", message,
                          words_for_name(budget, terrain->name), (long long)terrain->factor);
}

static const char *explain_yield(CaravanBudget *budget, const Model *model, const Player *player) {
    int64_t load = model_load(model, pair_sub(player->stock, player->row.used)) +
                   model_items_load(model, player->items) +
                   model_items_load(model, model_site(model, player->place)->yield);
    if (player->step.use) load -= model_item(model, player->step.use - 1)->weight;
    return budget_message(budget,
                          "The mine's yield brings the load to %lld kg, over the limit of %lld. Nothing can "
                          "be thrown away, so carry less or stay instead.",
                          (long long)load, (long long)model->load_limit);
}

static const char *explain_order(CaravanBudget *budget, const Model *model, int day, const Player *player) {
    for (int i = 0; i < model->item_count; i++) {
        const Item *item = model_item(model, i);
        const char *name = words_for_name(budget, model->item_names[i]);
        int count = player->step.buy_items[i];
        if (!count) continue;
        if (!item->is_sold)
            return budget_message(budget, "The item %s has no price, so it cannot be bought.", name);
        if (day) return budget_message(budget, "The item %s is sold on day 0 only.", name);
        if (count % item->pack)
            return budget_message(budget, "The item %s is sold in packs of %d, so %d cannot be bought.", name,
                                  item->pack, count);
    }
    const char *here = model_describe(budget, model, player->place);
    if (player->step.buy.water && !model_shop(model, day, player->place)->sells[WATER])
        return budget_message(budget, "The shop in %s sells no water.", here);
    return budget_message(budget, "The shop in %s sells no food.", here);
}

static const char *explain_load(CaravanBudget *budget, const Model *model, const Player *player) {
    int64_t load = model_load(model, pair_add(player->stock, player->step.buy)) +
                   model_items_load(model, player->items) +
                   model_items_load(model, items_read(model, player->step.buy_items));
    return budget_message(budget, "The purchase brings the load to %lld kg, over the limit of %lld.",
                          (long long)load, (long long)model->load_limit);
}

static const char *explain_funds(CaravanBudget *budget, const Model *model, const Player *player) {
    double funds = caravan_coins(player->funds);
    long long water = player->step.buy.water, food = player->step.buy.food;
    CaravanMoney items = model_items_cost(model, (Items){0}, items_read(model, player->step.buy_items));
    if (items)
        return budget_message(
            budget, "Funds of %.15g do not pay for %lld water, %lld food and items that cost %.15g.", funds,
            water, food, caravan_coins(items));
    if (player->row.bought_with)
        return budget_message(budget,
                              "Funds of %.15g do not pay for %lld water and %lld food at the crowded price.",
                              funds, water, food);
    return budget_message(budget, "Funds of %.15g do not pay for %lld water and %lld food.", funds, water,
                          food);
}

static const char *explain_useless_item(CaravanBudget *budget, const Model *model, const Player *player) {
    return budget_message(budget, "The item %s does not protect against the weather %s. Leave use out.",
                          item_in_use(budget, model, player), sky_name(budget, model, player->row.sky));
}

static const char *explain_closing(CaravanBudget *budget, const Model *model, int day, int place) {
    const char *here = model_describe(budget, model, place);
    const Site *site = model_site(model, place);
    return day < site->first_day
               ? budget_message(budget, "The site in %s does not open until day %d.", here, site->first_day)
               : budget_message(budget, "The site in %s closed after day %d.", here, site->last_day);
}

static const char *explain(CaravanBudget *budget, const Model *model, int day, const Player *player,
                           Fault fault) {
    const char *here = model_describe(budget, model, player->place);
    switch (fault) {
    case NOT_ADJACENT: return explain_place(budget, model, day, player);
    case IN_SANDSTORM: return with_local_weather(budget, model, player, explain_halt(budget, model, player));
    case NOT_A_MINE: return budget_message(budget, "There is no mine in %s.", here);
    case ACTS_WHILE_LOST:
        return budget_message(budget,
                              "The player lost the way, and must stay in %s with no item up to day %d.", here,
                              day - 1 + model_lost_days(model, player->place));
    case BUYS_WHILE_LOST:
        return budget_message(budget, "The player lost the way, and can buy nothing until the end of day %d.",
                              day + model_lost_days(model, player->place));
    case MINES_WHILE_CLOSED:
    case BUYS_WHILE_CLOSED: return explain_closing(budget, model, day, player->place);
    case WORKED_OUT:
        return budget_message(budget, "The mine in %s has given out. The days of mining that it lasts: %d.",
                              here, model_site(model, player->place)->lasts);
    case NO_USE:
        return with_local_weather(budget, model, player, explain_useless_item(budget, model, player));
    case OUT_OF_ITEM:
        return budget_message(budget, "The day uses one %s, but none is left.",
                              item_in_use(budget, model, player));
    case OUT_OF_WATER:
    case OUT_OF_FOOD:
        return with_local_weather(budget, model, player, explain_shortage(budget, model, player, fault));
    case YIELD_OVER_LOAD: return explain_yield(budget, model, player);
    case NOT_A_VILLAGE:
        return budget_message(budget, "Nothing is for sale in %s: it is not a village.", here);
    case NOT_SOLD: return explain_order(budget, model, day, player);
    case OVER_LOAD: return explain_load(budget, model, player);
    default: return explain_funds(budget, model, player);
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
        [ACTS_WHILE_LOST] = "lost",        [BUYS_WHILE_LOST] = "lost",
        [MINES_WHILE_CLOSED] = "closed",   [BUYS_WHILE_CLOSED] = "closed",
        [WORKED_OUT] = "worked_out",
    };
    CaravanViolation violation = {
        .day = day, .code = codes[fault], .message = explain(budget, model, day, player, fault)};
    return COPY(budget, CaravanViolation, &violation, 1);
}

CaravanViolation *violation_of_absence(CaravanBudget *budget, const Model *model, int day, int place) {
    const char *here = model_describe(budget, model, place);
    const char *end = model_describe(budget, model, model_destination(model));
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
    if (model_location(model, place) == model_destination(model) && !model_is_over(model, place))
        violation.message = budget_message(
            budget, "By day %d the player has not set out. A round trip ends with a move back into %s.", day,
            end);
    return COPY(budget, CaravanViolation, &violation, 1);
}

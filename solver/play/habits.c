#include "play/habits.h"

#include "play/words.h"

/* A second route is named if it is taken in this share of the games. */
#define NOTABLE_SHARE 0.05

void tally_add(CaravanBudget *budget, Tally *tally, const int *key, int length) {
    int number = index_add(budget, &tally->keys, key, (size_t)length * sizeof *key);
    if (number == tally->counts.count) PUSH(budget, tally->counts) = 0;
    tally->counts.items[number]++;
}

int tally_commonest(const Tally *tally, int except) {
    int best = -1;
    for (int i = 0; i < tally->counts.count; i++)
        if (i != except && (best < 0 || tally->counts.items[i] > tally->counts.items[best])) best = i;
    return best;
}

void habits_add(CaravanBudget *budget, const Model *model, Habits *habits, const CaravanPlan *plan,
                bool arrived) {
    int route[CARAVAN_MAX_DAYS + 1] = {plan->steps[0].place}, length = 1, mining_days = 0;
    Pair bought = {0, 0};
    for (const CaravanStep *step = plan->steps + 1; step < plan->steps + plan->length; step++) {
        if (step->place != route[length - 1] && step->place < caravan_map_regions(model->map))
            route[length++] = step->place;
        if (step->action == CARAVAN_MINE) tally_add(budget, &habits->mines, &step->place, 1);
        if (!pair_is_zero(step->buy)) tally_add(budget, &habits->shops, &step->place, 1);
        mining_days += step->action == CARAVAN_MINE;
        bought = pair_add(bought, step->buy);
    }
    tally_add(budget, &habits->routes, route, length);
    habits->opening = plan->steps[0];
    habits->games++;
    habits->arrivals += arrived;
    habits->days_to_arrive += arrived ? plan->length - 1 : 0;
    habits->mining_games += mining_days > 0;
    habits->mining_days += mining_days;
    habits->buying_games += !pair_is_zero(bought);
    habits->bought = pair_add(habits->bought, bought);
}

static const char *opening_sentence(CaravanBudget *budget, const Model *model, const CaravanStep *opening) {
    const char *goods = budget_message(budget, "%lld water and %lld food", (long long)opening->buy.water,
                                       (long long)opening->buy.food);
    for (int i = 0; i < model->item_count; i++)
        if (opening->buy_items[i])
            goods = words_join(budget, goods, N_(", "),
                               budget_message(budget, "and %d of the item %s", (int)opening->buy_items[i],
                                              words_for_name(budget, model->item_names[i])));
    return budget_message(budget, "On day 0 it buys %s.", goods);
}

static const char *route_words(CaravanBudget *budget, const Model *model, const Tally *routes, int number) {
    const char *names = NULL;
    for (size_t i = 0; i < routes->keys.keys.items[number].size / sizeof(int); i++)
        names =
            words_join(budget, names, N_(", "), caravan_map_name(model->map, tally_key(routes, number)[i]));
    return names;
}

static void describe_routes(CaravanBudget *budget, const Model *model, const Habits *habits,
                            Sentences *sentences) {
    const Tally *routes = &habits->routes;
    int first = tally_commonest(routes, -1), second = tally_commonest(routes, first);
    PUSH(budget, *sentences) =
        budget_message(budget, "In %s of the sampled games (%d in all) its route is %s.",
                       words_for_share(budget, routes->counts.items[first], habits->games), habits->games,
                       route_words(budget, model, routes, first));
    if (second >= 0 && routes->counts.items[second] >= NOTABLE_SHARE * habits->games)
        PUSH(budget, *sentences) =
            budget_message(budget, "In another %s it is %s.",
                           words_for_share(budget, routes->counts.items[second], habits->games),
                           route_words(budget, model, routes, second));
}

static const char *commonest_region(const Model *model, const Tally *regions) {
    return caravan_map_name(model->map, *tally_key(regions, tally_commonest(regions, -1)));
}

static const char *mining_sentence(CaravanBudget *budget, const Model *model, const Habits *habits) {
    if (!habits->mining_games) return budget_message(budget, "It mines in none of the games.");
    return budget_message(
        budget, "It mines in %s of the games, most often in region %s, and then for %.1f days on average.",
        words_for_share(budget, habits->mining_games, habits->games), commonest_region(model, &habits->mines),
        (double)habits->mining_days / habits->mining_games);
}

static const char *buying_sentence(CaravanBudget *budget, const Model *model, const Habits *habits) {
    if (!habits->buying_games) return budget_message(budget, "It buys again in none of the games.");
    return budget_message(budget,
                          "It buys again in %s of the games, most often in region %s, and then %.0f water "
                          "and %.0f food on average.",
                          words_for_share(budget, habits->buying_games, habits->games),
                          commonest_region(model, &habits->shops),
                          (double)habits->bought.water / habits->buying_games,
                          (double)habits->bought.food / habits->buying_games);
}

static const char *arrival_sentence(CaravanBudget *budget, const Habits *habits) {
    if (!habits->arrivals) return budget_message(budget, "It arrives in none of the games.");
    return budget_message(budget, "It arrives in %s of the games, after %.1f days on average.",
                          words_for_share(budget, habits->arrivals, habits->games),
                          (double)habits->days_to_arrive / habits->arrivals);
}

void habits_describe(CaravanBudget *budget, const Model *model, const Habits *habits, Sentences *sentences) {
    PUSH(budget, *sentences) = opening_sentence(budget, model, &habits->opening);
    describe_routes(budget, model, habits, sentences);
    PUSH(budget, *sentences) = mining_sentence(budget, model, habits);
    PUSH(budget, *sentences) = buying_sentence(budget, model, habits);
    PUSH(budget, *sentences) = arrival_sentence(budget, habits);
}

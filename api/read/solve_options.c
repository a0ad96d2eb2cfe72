#include "read/solve_options.h"

#include "read/plan.h"
#include "read/weather.h"

static const CaravanStep *read_purchase(const Game *game, Field buy) {
    CaravanStep *purchase = CALL_NEW(game->call, CaravanStep, 1);
    purchase->buy = read_goods(game, buy, purchase->buy_items);
    for (const char *const *good = NAMES("water", "food"); *good; good++)
        if (!field_get(buy, *good).value)
            FIELD_WARN(buy, "none_bought", "buy has no key %s, so none of that is bought on day 0.", *good);
    return purchase;
}

static const CaravanPlan *read_actions(const Game *game, Field field) {
    const CaravanPlan *plan = read_plan(game, field);
    bool buys = false;
    for (const CaravanStep *step = plan->steps; step < plan->steps + plan->length; step++) {
        buys |= step->buy.water || step->buy.food;
        for (int i = 0; i < CARAVAN_MAX_ITEMS; i++) buys |= step->buy_items[i] > 0;
    }
    if (buys)
        FIELD_WARN(field, "purchases_ignored",
                   "The plan's own purchases were ignored. Use /simulate to check them.");
    return plan;
}

static void read_restrictions(const Game *game, Field request, CaravanOptions *wanted) {
    Field buy = field_get(request, "buy"), route = field_get(request, "route"),
          plan = field_get(request, "plan");
    if (route.value && plan.value)
        FIELD_FAIL(route, "ambiguous", "A plan already fixes the route. Give one of the two.");
    if (buy.value) wanted->purchase = read_purchase(game, buy);
    if (plan.value) wanted->plan = read_actions(game, plan);
    if (!route.value) return;
    wanted->route = read_regions(&game->level_map, route, &wanted->route_length);
    if (!wanted->route_length)
        FIELD_FAIL(route, "bad_value", "The route is empty. List its regions from the start to the end.");
}

static int read_alternatives(Field field) {
    int64_t count = field_whole(field);
    if (count < 1 || count > CARAVAN_MAX_ALTERNATIVES)
        FIELD_FAIL(field, count < 1 ? "bad_value" : "limit", "Ask for 1 to %d alternatives.",
                   CARAVAN_MAX_ALTERNATIVES);
    return (int)count;
}

static void read_models(const Game *game, Field field, CaravanOptions *wanted) {
    int count = wanted->score_on_count = field_count(field, "Give a list of models of the weather.");
    if (count < 1 || count > CARAVAN_MAX_SCORES)
        FIELD_FAIL(field, count ? "limit" : "bad_value", "Give 1 to %d models of the weather.",
                   CARAVAN_MAX_SCORES);
    const CaravanWeather **models = CALL_NEW(game->call, const CaravanWeather *, count);
    for (int i = 0; i < count; i++) {
        CaravanLevel other = *game->level;
        models[i] = other.weather = CALL_NEW(game->call, CaravanWeather, 1);
        other.weather->max_sandstorms = CARAVAN_MAX_DAYS;
        read_weather(field_at(field, i), &other);
    }
    wanted->score_on = models;
}

CaravanOptions read_solve_options(const Game *game, const Options *options) {
    Field request = field_root(game->call), plans = field_get(request, "plans");
    CaravanOptions wanted = {.seed = options->seed,
                             .method = options->method,
                             .wants_policy = options->given & EXTRA_POLICY,
                             .wants_hindsight = options->given & EXTRA_INFORMATION,
                             .wants_playbook = options->given & (EXTRA_PLAYBOOK | OPTION_MAX_RULES),
                             .wants_payoffs = options->given & EXTRA_PAYOFFS,
                             .solution_concept = plans.value ? CARAVAN_NASH : options->concept};
    if (options->given & OPTION_ALTERNATIVES)
        wanted.alternatives = read_alternatives(field_get(options->field, "alternatives"));
    if (options->given & OPTION_MAX_RULES) {
        wanted.limits_rules = true;
        wanted.max_rules =
            (int)field_between(field_get(options->field, "max_rules"), 0, CARAVAN_MAX_PLAYBOOK_RULES);
    }
    if (options->given & OPTION_SCORE_ON) read_models(game, field_get(options->field, "score_on"), &wanted);
    read_restrictions(game, request, &wanted);
    /* The library refuses plans for a player who is alone, however many there are. */
    static const CaravanPlan *const none = NULL;
    if (plans.value) wanted.plans = game->level->players > 1 ? read_plans(game, plans, true) : &none;
    return wanted;
}

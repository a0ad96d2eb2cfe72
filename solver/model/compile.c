/* Compiles a level into a model. */
#include "model/compile.h"

#include "model/check.h"
#include "model/events.h"
#include "model/items.h"

#include <caravan/own_rules.h>
#include <caravan/solve.h>

/* Exact, since prices are whole hundredths and a coin divides by ten thousand. */
static Pair percent_of(Pair price, int64_t percent) {
    return pair_times(pair_over(price, 100), percent);
}

static Rules compile_rules(const CaravanLevel *level) {
    const CaravanRules *given = level->rules;
    Rules rules = {
        .end = level->end,
        .action_factors =
            {[CARAVAN_STAY] = 1, [CARAVAN_MOVE] = given->walk_factor, [CARAVAN_MINE] = given->mine_factor},
        .usual_income = given->mine_income,
        .workings = 1,
        .is_round_trip = level->own && level->own->round_trip,
        .forfeits = level->own && level->own->failure_forfeits,
        .usual_shop = {.is_open = true,
                       .sells = {true, true},
                       .price = percent_of(given->price, given->village_percent),
                       .crowded_price = percent_of(given->price, given->crowded_percent)},
        .refund_price = percent_of(given->price, given->refund_percent),
        .penalty = given->failure_penalty,
    };
    for (CaravanSky sky = 0; (int)sky < level->sky_count; sky++)
        rules.conditions[sky] =
            (Conditions){.consumption = level->rules->consumption[sky],
                         .halts = level->own ? level->own->halts[sky] : sky == CARAVAN_SANDSTORM};
    for (CaravanSky sky = 0; level->own && (int)sky < level->sky_count; sky++) {
        rules.lost_days[sky] = (int)level->own->lost_days[sky];
        rules.has_events |= rules.lost_days[sky] > 0;
    }
    return rules;
}

static void compile_items(const CaravanOwnRules *own, Model *model) {
    model->item_count = own->item_count;
    for (int i = 0; i < own->item_count; i++) {
        const CaravanItem *given = own->items[i];
        Item *item = &model->rules.items[i];
        model->item_names[i] = given->name;
        *item = (Item){.weight = given->weight,
                       .is_sold = given->is_sold,
                       .pack = (int)given->pack,
                       .price = given->is_sold ? given->price : 0,
                       .value = given->value,
                       .later_values = given->later_values,
                       .later_value_count = own->crowding ? 0 : given->later_value_count};
        for (CaravanSky sky = 0; (int)sky < model->weather.kinds; sky++) {
            if (!given->protects[sky]) continue;
            item->protects[sky] = true;
            item->protected[sky] =
                (Conditions){.consumption = given->consumption[sky],
                             .halts = given->sets_halts[sky] ? given->halts[sky] : own->halts[sky]};
        }
    }
}

/* A terrain that changes nothing is plain ground. */
static void compile_terrains(CaravanBudget *budget, const CaravanOwnRules *own, Model *model) {
    Ground *grounds = NEW(budget, Ground, own->terrain_count + 1);
    unsigned char *ground_at = NEW(budget, unsigned char, model->locations);
    grounds[0].factor = 1;
    for (CaravanSky sky = 0; sky < CARAVAN_MAX_SKIES; sky++) grounds[0].instead[sky] = sky;
    for (int i = 0; i < own->terrain_count; i++) {
        const CaravanTerrain *given = own->terrains[i];
        grounds[i + 1] = (Ground){.factor = given->factor, .skies = given->skies, .name = given->name};
        for (CaravanSky sky = 0; sky < CARAVAN_MAX_SKIES; sky++)
            grounds[i + 1].instead[sky] =
                (int)sky < model->weather.kinds && given->replaces[sky] ? given->instead[sky] : sky;
    }
    for (int region = 0; region < caravan_map_regions(model->map); region++) {
        int ground = own->terrain_of[region] + 1;
        if (grounds[ground].factor == 1 && !grounds[ground].skies &&
            memcmp(grounds[ground].instead, grounds->instead, sizeof grounds->instead) == 0)
            continue;
        ground_at[region] = (unsigned char)ground;
        model->rules.grounds = grounds;
        model->rules.ground_count = own->terrain_count + 1;
        model->rules.ground_at = ground_at;
    }
}

static void apply_own_terms(const CaravanSite *own, const Model *model, Site *site) {
    if (own->has_income) site->income = own->income;
    for (int i = 0; i < model->item_count && site->is_mine; i++)
        site->yield.count[i] = (int16_t)own->yield[i];
    if (!own->has_prices) return;
    Pair price = {own->sells_water ? own->price.water : 0, own->sells_food ? own->price.food : 0};
    site->shop = (Shop){.is_open = own->sells_water || own->sells_food,
                        .sells = {own->sells_water, own->sells_food},
                        .price = price,
                        .crowded_price = pair_times(price, 2)};
}

/* Days and a `lasts` that no game can feel are left out. */
static void apply_events(CaravanBudget *budget, const CaravanSite *own, Model *model, Site *site) {
    Rules *rules = &model->rules;
    if (!site->is_mine && !site->shop.is_open) return;
    if (own->first_day > 1) site->first_day = (int)own->first_day;
    if (own->closes && own->last_day < model->days) site->last_day = (int)own->last_day;
    if (site->is_mine && own->lasts < model->days) site->lasts = (int)own->lasts;
    rules->has_events |= site->first_day || site->last_day < model->days || site->lasts;
    if (!site->lasts) return;
    site->stride = rules->workings;
    rules->workings *= site->lasts + 1;
    if (rules->workings > CARAVAN_MAX_PLACES)
        budget_fail(
            budget, CARAVAN_LIMIT, "/map/sites",
            "The mines that give out can be worked in over %d ways, which is the limit. Use fewer, or "
            "lower their lasts.",
            CARAVAN_MAX_PLACES);
}

static void compile_sites(CaravanBudget *budget, const CaravanLevel *level, Model *model) {
    int regions = caravan_map_regions(level->map);
    Site *sites = NEW(budget, Site, 1 + min_int(regions, CARAVAN_MAX_SITES));
    unsigned char *site_at = NEW(budget, unsigned char, model->locations);
    sites[0].last_day = CARAVAN_MAX_DAYS;
    model->site_count = 1;
    for (int region = 0; region < regions; region++) {
        const CaravanSite *own = level->own ? level->own->sites[region] : NULL;
        if (!level->mine[region] && !level->village[region] && !own) continue;
        Site *site = &sites[model->site_count];
        *site = sites[0];
        site_at[region] = (unsigned char)model->site_count++;
        site->is_mine = level->mine[region] || (own && (own->is_mine || own->has_income));
        if (site->is_mine) site->income = model->rules.usual_income;
        if (level->village[region]) site->shop = model->rules.usual_shop;
        if (own) apply_own_terms(own, model, site);
        if (own) apply_events(budget, own, model, site);
    }
    model->sites = sites;
    model->site_at = site_at;
}

static CaravanMoney daily_gain(const Model *model, const Site *site) {
    return site->income + model_items_value(model, site->yield);
}

static void sum_up_incomes(Model *model) {
    Rules *rules = &model->rules;
    const Site *end = model->sites + model->site_count;
    for (const Site *site = model->sites; site < end; site++) {
        rules->best_income = max64(rules->best_income, daily_gain(model, site));
        if (!site->lasts) rules->lasting_income = max64(rules->lasting_income, daily_gain(model, site));
    }
    for (const Site *site = model->sites; site < end; site++)
        rules->windfall += site->lasts * max64(daily_gain(model, site) - rules->lasting_income, 0);
}

/* On a round trip, a player who stands at the end has yet to set out. */
static const int *moves_to_end(CaravanBudget *budget, const Model *model) {
    const Graph *moves = &model->moves;
    int end = model->rules.end;
    Graph backwards = model->map->one_ways.count ? graph_reversed(budget, moves) : *moves;
    int *to_end = graph_distances(budget, &backwards, end, -1);
    if (!model->rules.is_round_trip) return to_end;
    to_end[end] = UNREACHED;
    for (int arc = moves->first[end]; arc < moves->first[end + 1]; arc++)
        to_end[end] = min_int(to_end[end], to_end[moves->to[arc]] + 1);
    return to_end;
}

static void require_few_items(CaravanBudget *budget, const Model *model) {
    Items most = model_most_useful_items(model, 0, (Items){0}, model->funds);
    double combinations = items_combinations(most);
    int largest = items_largest(most);
    if (combinations > CARAVAN_MAX_ITEM_COMBINATIONS)
        budget_fail(
            budget, CARAVAN_LIMIT, budget_pointer(budget, "/rules/items", model->item_names[largest]),
            "The items can be held in at least %.0f combinations, over the limit of %d. A game can get the "
            "most of %s: make it heavier or dearer, or lower its yield.",
            combinations, CARAVAN_MAX_ITEM_COMBINATIONS, model->item_names[largest]);
}

Model *model_compile(CaravanBudget *budget, const CaravanLevel *level) {
    level_check(budget, level);
    const CaravanRules *rules = level->rules;
    const Graph *moves = &level->map->terrain.steps;
    bool are_teams = level_has_teams(level);
    Model *model = NEW(budget, Model, 1);
    *model = (Model){
        .map = level->map,
        .locations = moves->nodes,
        .start = level->start,
        .moves = *moves,
        .days = (int)rules->deadline,
        .players = are_teams ? 1 : (int)level->players,
        .teams = are_teams ? (int)level->players : 0,
        .funds = rules->initial_funds,
        .load_limit = rules->load_limit,
        .weight = rules->weight,
        .capacity = {rules->load_limit / rules->weight.water, rules->load_limit / rules->weight.food},
        .opening = {.is_open = true,
                    .sells = {true, true},
                    .price = rules->price,
                    .crowded_price = rules->price},
        .buys_in_evening = rules->evening_purchase,
        .weather = weather_compile(level),
        .rules = compile_rules(level),
    };
    model->to_end = moves_to_end(budget, model);
    for (CaravanSky sky = 0; (int)sky < model->weather.kinds; sky++)
        model->sky_names[sky] = level->sky_names[sky];
    if (level->own) compile_items(level->own, model);
    if (level->own) compile_terrains(budget, level->own, model);
    compile_sites(budget, level, model);
    sum_up_incomes(model);
    require_few_items(budget, model);
    model_add_places(budget, model);
    return model;
}

static void check_level(CaravanBudget *budget, const CaravanLevel *level) {
    CaravanBudget *scratch = budget_scratch(budget);
    if (level->own)
        model_compile(scratch, level);
    else
        level_check(scratch, level);
    budget_clear(scratch);
}

CaravanError caravan_level_check(CaravanBudget *budget, const CaravanLevel *level) {
    RETURN_GUARDED(budget, check_level(budget, level));
}

static bool is_usual(const Model *model, const Site *site) {
    const Shop *shop = &site->shop;
    bool has_usual_prices = shop->sells[WATER] && shop->sells[FOOD] &&
                            pair_is_zero(pair_sub(shop->price, model->rules.usual_shop.price));
    return (!site->is_mine || site->income == model->rules.usual_income) &&
           (!shop->is_open || has_usual_prices);
}

bool model_is_uniform(const Model *model) {
    for (int i = 0; i < model->site_count; i++)
        if (!is_usual(model, &model->sites[i])) return false;
    return !model->map->one_ways.count && !model->rules.ground_at && !model->item_count &&
           !model->rules.is_round_trip && !model->rules.has_events;
}

Model *model_compile_in(CaravanBudget *budget, const CaravanLevel *level, const CaravanWeather *weather,
                        const char *field) {
    CaravanLevel *other = COPY(budget, CaravanLevel, level, 1);
    other->weather = COPY(budget, CaravanWeather, weather, 1);
    CaravanError error = caravan_level_check(budget, other);
    if (error)
        budget_fail(budget, error, field, "%s",
                    budget_text(budget, "%s", caravan_budget_problem(budget)->message));
    return model_compile(budget, other);
}

Model *model_compile_alone(CaravanBudget *budget, const CaravanLevel *level) {
    CaravanLevel *alone = COPY(budget, CaravanLevel, level, 1);
    alone->players = 1;
    return model_compile(budget, alone);
}

Model *model_compile_solo(CaravanBudget *budget, const CaravanLevel *level) {
    Model *model = model_compile(budget, level);
    if (model->players != 1)
        budget_fail(budget, CARAVAN_UNSUPPORTED, "/players", "This works for one player. Set players to 1.");
    return model;
}

Model *model_compile_known_solo(CaravanBudget *budget, const CaravanLevel *level) {
    Model *model = model_compile_solo(budget, level);
    if (!model->weather.is_known)
        budget_fail(budget, CARAVAN_UNSUPPORTED, "/weather",
                    "This works in known weather. List every day's.");
    return model;
}

const CaravanSky *model_draw_weather(CaravanBudget *budget, const Model *model, uint64_t seed) {
    CaravanSky *skies = NEW(budget, CaravanSky, model->days);
    Random random = random_stream(seed, UINT64_MAX);
    weather_draw(&model->weather, &random, skies);
    return skies;
}

CaravanError caravan_draw_weather(CaravanBudget *budget, const CaravanLevel *level, uint64_t seed,
                                  const CaravanSky **skies) {
    RETURN_GUARDED(budget, *skies = model_draw_weather(budget, model_compile(budget, level), seed));
}

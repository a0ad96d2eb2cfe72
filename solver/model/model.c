/* Compiles a level into a model. */
#include "model/model.h"

#include "model/check.h"

#include <caravan/forecast.h>
#include <caravan/own_rules.h>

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
        .best_income = given->mine_income,
.forfeits = level->own && level->own->failure_forfeits,
.usual_shop = {.is_open = true, .sells = {true, true},
                       .price = percent_of(given->price, given->village_percent),
                       .crowded_price = percent_of(given->price, given->crowded_percent)},
        .refund_price = percent_of(given->price, given->refund_percent),
        .penalty = given->failure_penalty,
    };
    for (CaravanSky sky = 0; sky < CARAVAN_SKIES; sky++) 
rules.conditions[sky] = (Conditions){.consumption = given->consumption[sky], .halts = sky == CARAVAN_SANDSTORM};
    return rules;
}

static void compile_sites(CaravanBudget *budget, const CaravanLevel *level, Model *model) {
    int regions = caravan_map_regions(level->map);
    Site *sites = NEW(budget, Site, 1 + min_int(regions, CARAVAN_MAX_SITES));
    unsigned char *site_at = NEW(budget, unsigned char, model->places);
    model->site_count = 1;
    for (int region = 0; region < regions; region++) {
        if (!level->mine[region] && !level->village[region]) continue;
        Site *site = &sites[model->site_count];
        site_at[region] = (unsigned char)model->site_count++;
        site->is_mine = level->mine[region];
        if (site->is_mine) site->income = model->rules.usual_income;
        if (level->village[region]) site->shop = model->rules.usual_shop;
    }
    model->sites = sites;
    model->site_at = site_at;
}

Model *model_compile(CaravanBudget *budget, const CaravanLevel *level) {
    level_check(budget, level);
    const CaravanRules *rules = level->rules;
    const Graph *moves = &level->map->terrain.steps;
    Model *model = NEW(budget, Model, 1);
    *model = (Model){
        .map = level->map,
        .places = moves->nodes,
        .start = level->start,
        .moves = *moves,
        .to_end = graph_distances(budget, moves, level->end, -1),
        .days = (int)rules->deadline,
        .players = (int)level->players,
        .funds = rules->initial_funds,
        .load_limit = rules->load_limit,
        .weight = rules->weight,
        .capacity = {rules->load_limit / rules->weight.water, rules->load_limit / rules->weight.food},
        .opening = {.is_open = true, .sells = {true, true}, .price = rules->price, .crowded_price = rules->price},
        .buys_in_evening = rules->evening_purchase,
        .weather = weather_compile(level),
        .rules = compile_rules(level),
    };
    compile_sites(budget, level, model);
    return model;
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

static const CaravanSky *draw_weather(CaravanBudget *budget, const Model *model, uint64_t seed) {
    CaravanSky *skies = NEW(budget, CaravanSky, model->days);
    Random random = random_stream(seed, UINT64_MAX);
    weather_draw(&model->weather, &random, skies);
    return skies;
}

CaravanError caravan_draw_weather(CaravanBudget *budget, const CaravanLevel *level, uint64_t seed,
                                  const CaravanSky **skies) {
    RETURN_GUARDED(budget, *skies = draw_weather(budget, model_compile(budget, level), seed));
}

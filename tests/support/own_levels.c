#include "support/own_levels.h"

#include <caravan/own_rules.h>
#include <stdio.h>
#include <stdlib.h>

enum { MOST_REGIONS = 12 };

typedef struct {
    CaravanBudget *budget;
    Recipe recipe;
    Dice dice;
    int regions, region[MOST_REGIONS]; /* the map's number for each */
    int most_boxes;                    /* of a day at rest */
    CaravanLevel *level;
    CaravanOwnRules *own;
} Maker;

static void require(CaravanError error) {
    if (error) abort();
}

static CaravanMoney coins(Maker *maker, int least, int most) {
    return roll(&maker->dice, least, most) * CARAVAN_COIN;
}

static CaravanPair boxes(Maker *maker, int most) {
    int water = roll(&maker->dice, 0, most);
    return (CaravanPair){.water = water, .food = roll(&maker->dice, 0, most)};
}

static void add_regions(Maker *maker, CaravanMap *map) {
    int order[MOST_REGIONS] = {0};
    Dice dice = {maker->recipe.relabelling};
    for (int i = 0; i < maker->regions; i++) {
        int other = maker->recipe.relabelling ? roll(&dice, 0, i) : i;
        order[i] = order[other];
        order[other] = i;
    }
    for (int i = 0; i < maker->regions; i++) {
        char name[16];
        snprintf(name, sizeof name, "%d", i + 1);
        require(caravan_map_add_region(map, name, &maker->region[order[i]]));
    }
}

static CaravanMap *make_map(Maker *maker) {
    CaravanMap *map;
    require(caravan_map_new(maker->budget, &map));
    add_regions(maker, map);
    for (int i = 0; i < maker->regions; i++)
        for (int j = 0; j < i; j++) {
            if (j < i - 1 && !one_in(&maker->dice, 3)) continue;
            int a = maker->region[j], b = maker->region[i];
            require(
                caravan_map_add_border(map, a, b, one_in(&maker->dice, 8) ? roll(&maker->dice, 2, 3) : 1));
            if (!(maker->recipe.mixture & WITH_ONE_WAY) || !one_in(&maker->dice, 2)) continue;
            require(one_in(&maker->dice, 3) ? caravan_map_add_one_way(map, b, a)
                                            : caravan_map_add_one_way(map, a, b));
        }
    require(caravan_map_finish(map));
    return map;
}

static void set_rules(Maker *maker) {
    CaravanRules *rules = maker->level->rules;
    Dice *dice = &maker->dice;
    int load = maker->recipe.most_load;
    rules->deadline = roll(dice, (maker->recipe.most_days + 1) / 2, maker->recipe.most_days);
    rules->load_limit = roll(dice, load / 2, load);
    rules->weight.water = roll(dice, 1, 2);
    rules->weight.food = roll(dice, 1, 2);
    rules->price.water = coins(maker, 0, 4);
    rules->price.food = coins(maker, 1, 6) / roll(dice, 1, 2);
    rules->walk_factor = roll(dice, 1, 2);
    rules->mine_factor = roll(dice, 1, 3);
    rules->village_percent = roll(dice, 1, 3) * INT64_C(100);
    rules->refund_percent = roll(dice, 0, 2) * INT64_C(50);
    rules->initial_funds =
        one_in(&maker->dice, 2) ? coins(maker, load / 2, 3 * load) : coins(maker, 5000, 5000);
    rules->mine_income = coins(maker, 0, 4 * load);
    if (one_in(&maker->dice, 2)) rules->failure_penalty = coins(maker, 0, 100);
    rules->evening_purchase = one_in(&maker->dice, 2);
}

static void add_kinds(Maker *maker) {
    static const char *const names[] = {"frost", "fog"};
    for (int i = 0, count = roll(&maker->dice, 0, 2); i < 2 && i < count; i++) {
        CaravanSky sky;
        require(caravan_level_add_sky(maker->budget, maker->level, names[i], &sky));
        maker->own->halts[sky] = one_in(&maker->dice, 2);
    }
    maker->own->halts[CARAVAN_SANDSTORM] = one_in(&maker->dice, 2);
}

static CaravanSky any_sky(Maker *maker) {
    return (CaravanSky)roll(&maker->dice, 0, one_in(&maker->dice, 2) ? 1 : maker->level->sky_count - 1);
}

static const CaravanSky *make_skies(Maker *maker) {
    size_t days = (size_t)maker->level->rules->deadline;
    CaravanSky *skies = caravan_budget_alloc(maker->budget, days * sizeof *skies);
    for (size_t day = 0; day < days; day++) skies[day] = any_sky(maker);
    return skies;
}

static void hide_own_weather(Maker *maker) {
    const CaravanLevel *level = maker->level;
    CaravanWeather *weather = level->weather;
    bool is_worst = one_in(&maker->dice, 3);
    weather->form = is_worst ? CARAVAN_WEATHER_WORST : CARAVAN_WEATHER_CHANCE;
    weather->known_days =
        !is_worst && one_in(&maker->dice, 3) ? roll(&maker->dice, 0, weather->known_days) : 0;
    weather->chain = !is_worst && one_in(&maker->dice, 2);
    weather->max_sandstorms = roll(&maker->dice, 0, 2);
    level->weather->possible[CARAVAN_HOT] = true;
    for (int quarter = 0; quarter < 4; quarter++) {
        level->weather->possible[any_sky(maker)] = true;
        level->weather->odds[any_sky(maker)] += 0.25;
        for (CaravanSky sky = 0; (int)sky < level->sky_count; sky++)
            level->weather->transitions[sky][any_sky(maker)] += 0.25;
    }
}

static void set_weather(Maker *maker) {
    const CaravanLevel *level = maker->level;
    for (CaravanSky sky = 0; (int)sky < level->sky_count; sky++)
        level->rules->consumption[sky] = boxes(maker, maker->most_boxes + (sky > CARAVAN_HOT));
    level->weather->known = make_skies(maker);
    level->weather->known_days = (int)level->rules->deadline;
    if (maker->recipe.hides_weather) hide_own_weather(maker);
}

static CaravanSite *any_site(Maker *maker, bool may_be_end) {
    int region = maker->region[roll(&maker->dice, 0, maker->regions - 1)];
    if (region == maker->level->end && !may_be_end) region = maker->region[1];
    CaravanSite *site;
    require(caravan_level_site(maker->budget, maker->level, region, &site));
    return site;
}

static void add_sites(Maker *maker) {
    for (int left = roll(&maker->dice, 0, 2); left; left--) {
        CaravanSite *mine = any_site(maker, true);
        mine->is_mine = mine->has_income = true;
        mine->income = coins(maker, 0, 4 * maker->recipe.most_load);
    }
    for (int left = roll(&maker->dice, 1, 2); left; left--) {
        CaravanSite *shop = any_site(maker, false);
        shop->has_prices = true;
        shop->sells_water = !one_in(&maker->dice, 3);
        shop->sells_food = !shop->sells_water || one_in(&maker->dice, 2);
        shop->price.water = shop->sells_water * coins(maker, 0, 5);
        shop->price.food = shop->sells_food * coins(maker, 0, 7);
    }
}

static void add_terrains(Maker *maker) {
    static const char *const names[] = {"dunes", "pass"};
    int members[2][MOST_REGIONS], counts[2] = {0};
    for (int i = 0; i < maker->regions; i++) {
        int which = roll(&maker->dice, 0, 3);
        if (which < 2) members[which][counts[which]++] = maker->region[i];
    }
    for (int i = 0; i < 2; i++) {
        CaravanTerrain *terrain;
        require(caravan_level_add_terrain(maker->budget, maker->level, names[i], members[i], counts[i],
                                          &terrain));
        terrain->factor = roll(&maker->dice, 1, 3 - i);
        if (one_in(&maker->dice, 2)) continue;
        terrain->skies = make_skies(maker);
        terrain->days = (int)maker->level->rules->deadline;
    }
}

static CaravanItem *add_item(Maker *maker, const char *name) {
    CaravanItem *item;
    int load = maker->recipe.most_load;
    require(caravan_level_add_item(maker->budget, maker->level, name, &item));
    item->weight = roll(&maker->dice, 1 + load / 12, load / 3);
    return item;
}

static void add_yield(Maker *maker) {
    CaravanSite *mine = any_site(maker, true);
    mine->is_mine = true;
    mine->yield[maker->own->item_count - 1] = roll(&maker->dice, 1, 2);
}

static void put_on_sale(Maker *maker, CaravanItem *item) {
    item->is_sold = true;
    item->price = coins(maker, 0, maker->recipe.most_load / 2);
    item->pack = roll(&maker->dice, 1, 2);
}

static void add_treasure(Maker *maker) {
    CaravanItem *gold = add_item(maker, "gold");
    gold->value = coins(maker, 0, 3 * maker->recipe.most_load);
    for (int left = roll(&maker->dice, 1, 2); left; left--) add_yield(maker);
    if (one_in(&maker->dice, 4)) put_on_sale(maker, gold);
}

static void add_shelter(Maker *maker, const char *name) {
    CaravanItem *item = add_item(maker, name);
    if (one_in(&maker->dice, 3)) item->value = coins(maker, 0, maker->recipe.most_load / 3);
    if (one_in(&maker->dice, 4)) add_yield(maker);
    if (!one_in(&maker->dice, 6)) put_on_sale(maker, item);
    for (CaravanSky sky = 0; (int)sky < maker->level->sky_count; sky++) {
        if (one_in(&maker->dice, 2)) continue;
        item->protects[sky] = true;
        item->consumption[sky] =
            boxes(maker, one_in(&maker->dice, 4) ? maker->most_boxes + 1 : maker->most_boxes / 2);
        item->sets_halts[sky] = one_in(&maker->dice, 2);
        item->halts[sky] = item->sets_halts[sky] && one_in(&maker->dice, 4);
    }
}

CaravanLevel *own_level(CaravanBudget *budget, Recipe recipe) {
    Maker maker = {.budget = budget,
                   .recipe = recipe,
                   .dice = {recipe.seed},
                   .most_boxes = 1 + recipe.most_load / (5 * recipe.most_days)};
    maker.regions = roll(&maker.dice, 3, recipe.most_regions);
    require(caravan_level_new(budget, make_map(&maker), &maker.level));
    CaravanLevel *level = maker.level;
    require(caravan_level_own_rules(budget, level, &maker.own));
    maker.own->round_trip = recipe.mixture & WITH_ROUND_TRIP;
    maker.own->failure_forfeits = recipe.mixture & WITH_FORFEITS;
    level->start = maker.region[0];
    level->end = maker.region[maker.own->round_trip ? 0 : maker.regions - 1];
    for (int i = 0; i < maker.regions; i++) {
        level->mine[maker.region[i]] = one_in(&maker.dice, 4);
        level->village[maker.region[i]] = one_in(&maker.dice, 4);
    }
    set_rules(&maker);
    if (recipe.mixture & WITH_KINDS) add_kinds(&maker);
    set_weather(&maker);
    if (recipe.mixture & WITH_SITES) add_sites(&maker);
    if (recipe.mixture & WITH_TERRAINS) add_terrains(&maker);
    if (recipe.mixture & WITH_TREASURE) add_treasure(&maker);
    if (recipe.mixture & WITH_SHELTER) add_shelter(&maker, "tent");
    if (recipe.mixture & WITH_SHELTER && one_in(&maker.dice, 4)) add_shelter(&maker, "compass");
    return level;
}

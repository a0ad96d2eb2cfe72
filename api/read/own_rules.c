#include "read/own_rules.h"

#include "read/weather.h"

#include <caravan/own_rules.h>

static CaravanOwnRules *own_rules(Call *call, CaravanLevel *level) {
    CaravanOwnRules *own;
    call_check(call, caravan_level_own_rules(call->budget, level, &own));
    return own;
}

const char *const *item_names(Call *call, const CaravanLevel *level, bool with_goods) {
    const char **names = CALL_NEW(call, const char *, 2 + CARAVAN_MAX_ITEMS + 1);
    names[0] = "water";
    names[1] = "food";
    for (int i = 0; level->own && i < level->own->item_count; i++) names[2 + i] = level->own->items[i]->name;
    return with_goods ? names : names + 2;
}

void read_weather_kinds(Field rules, CaravanLevel *level) {
    Call *call = rules.call;
    FOR_EACH_MEMBER (kind, field_get(rules, "weather_kinds")) {
        field_only(kind, NAMES("halts", "lost_days"));
        CaravanSky sky;
        call_check(call, caravan_level_add_sky(call->budget, level, kind.key, &sky));
        Field halts = field_get(kind, "halts"), lost = field_get(kind, "lost_days");
        if (lost.value) own_rules(call, level)->lost_days[sky] = field_whole(lost);
        if (halts.value) own_rules(call, level)->halts[sky] = field_flag(halts);
    }
}

/* A good that is left out is used as it would be without the item. */
static void read_protection(Field field, const CaravanLevel *level, CaravanSky sky, CaravanItem *item) {
    field_only(field, NAMES("water", "food", "halts"));
    Field water = field_get(field, "water"), food = field_get(field, "food"),
          halts = field_get(field, "halts");
    CaravanPair usual = level->rules->consumption[sky];
    item->protects[sky] = true;
    item->consumption[sky] = (CaravanPair){.water = water.value ? field_whole(water) : usual.water,
                                           .food = food.value ? field_whole(food) : usual.food};
    item->sets_halts[sky] = halts.value != NULL;
    item->halts[sky] = field_flag(halts);
}

static void read_values(Field field, CaravanItem *item) {
    int ranks = field_count(field, "Give a value, or one for each rank.");
    if (ranks < 1 || ranks > CARAVAN_MAX_TEAMS)
        FIELD_FAIL(field, ranks ? "limit" : "bad_value", "Give values for 1 to %d ranks.", CARAVAN_MAX_TEAMS);
    item->value = field_money(field_at(field, 0));
    for (int rank = 1; rank < ranks; rank++)
        item->later_values[item->later_value_count++] = field_money(field_at(field, rank));
}

static void read_item(Field field, CaravanLevel *level) {
    Call *call = field.call;
    CaravanItem *item;
    call_check(call, caravan_level_add_item(call->budget, level, field.key, &item));
    field_only(field, NAMES("weight", "value", "price", "pack", "protects"));
    item->weight = field_whole(field_need(field, "weight", "Give the kg that a unit weighs."));
    Field value = field_get(field, "value"), price = field_get(field, "price"),
          pack = field_get(field, "pack");
    if (json_is_array(value.value))
        read_values(value, item);
    else if (value.value)
        item->value = field_money(value);
    item->is_sold = price.value != NULL;
    if (price.value) item->price = field_money(price);
    if (pack.value) item->pack = field_whole(pack);
    Kinds kinds = kinds_of(call);
    Field protects = field_get(field, "protects");
    field_only(protects, kinds.names);
    FOR_EACH_MEMBER (kind, protects)
        read_protection(kind, level, (CaravanSky)kinds_find(&kinds, kind.key), item);
}

static void read_yield(Field yield, const CaravanLevel *level, CaravanSite *site) {
    const char *const *names = item_names(yield.call, level, false);
    FOR_EACH_MEMBER (units, yield) {
        int item = 0;
        while (names[item] && strcmp(names[item], units.key) != 0) item++;
        if (!names[item])
            FIELD_FAIL(units, "bad_value", "The level has no item \"%.60s\". Name one from rules.items.",
                       units.key);
        site->yield[item] = field_whole(units);
    }
}

static void read_prices(Field prices, CaravanSite *site) {
    field_only(prices, NAMES("water", "food"));
    Field water = field_get(prices, "water"), food = field_get(prices, "food");
    site->has_prices = prices.value != NULL;
    site->sells_water = water.value != NULL;
    site->sells_food = food.value != NULL;
    site->price = (CaravanPair){.water = water.value ? field_money(water) : 0,
                                .food = food.value ? field_money(food) : 0};
}

static void read_events(Field field, CaravanSite *site) {
    Field lasts = field_get(field, "lasts"), open = field_get(field, "open");
    field_only(open, NAMES("min", "max"));
    Field first = field_get(open, "min"), last = field_get(open, "max");
    if (lasts.value) site->lasts = field_between(lasts, 1, CARAVAN_MAX_LOAD);
    if (first.value) site->first_day = field_whole(first);
    if (last.value) site->last_day = field_whole(last);
    site->closes = last.value != NULL;
}

static void warn_of_idle_events(Field field, bool is_mine, bool is_village) {
    Field lasts = field_get(field, "lasts"), open = field_get(field, "open");
    if (lasts.value && !is_mine)
        FIELD_WARN(lasts, "ignored",
                   "Region %.100s is no mine, so lasts changes nothing. Give it an income or a yield.",
                   field.key);
    if (open.value && !is_mine && !is_village)
        FIELD_WARN(open, "ignored",
                   "Region %.100s is no mine or village, so open changes nothing. Give it a role.",
                   field.key);
}

static void read_site(Field field, const Game *game) {
    field_only(field, NAMES("income", "yield", "prices", "lasts", "open"));
    int region = find_region(&game->level_map, field, field.key);
    if (!field_first(field).value) return;
    Field income = field_get(field, "income"), yield = field_get(field, "yield");
    CaravanSite *site;
    call_check(game->call, caravan_level_site(game->call->budget, game->level, region, &site));
    site->is_mine = income.value || yield.value;
    site->has_income = income.value != NULL;
    if (income.value) site->income = field_money(income);
    read_yield(yield, game->level, site);
    read_prices(field_get(field, "prices"), site);
    read_events(field, site);
    warn_of_idle_events(field, site->is_mine || game->level->mine[region],
                        site->has_prices || game->level->village[region]);
}

static void read_instead(Field instead, CaravanTerrain *terrain) {
    Kinds kinds = kinds_of(instead.call);
    field_only(instead, kinds.names);
    FOR_EACH_MEMBER (kind, instead) {
        int sky = kinds_find(&kinds, kind.key);
        terrain->replaces[sky] = true;
        terrain->instead[sky] = read_sky(kind);
    }
}

static void read_terrain(Field field, const Game *game) {
    Call *call = game->call;
    field_only(field, NAMES("regions", "factor", "weather", "instead"));
    int count;
    const int *regions =
        read_regions(&game->level_map, field_need(field, "regions", "Give regions, such as [3, 7]."), &count);
    CaravanTerrain *terrain;
    call_check(call,
               caravan_level_add_terrain(call->budget, game->level, field.key, regions, count, &terrain));
    Field factor = field_get(field, "factor"), weather = field_get(field, "weather");
    if (factor.value) terrain->factor = field_whole(factor);
    if (weather.value) terrain->skies = read_skies(weather, &terrain->days);
    read_instead(field_get(field, "instead"), terrain);
}

void read_own_rules(Field request, const Game *game) {
    Field rules = field_get(request, "rules"), map = field_get(request, "map");
    if (field_flag(field_get(rules, "failure_forfeits")))
        own_rules(game->call, game->level)->failure_forfeits = true;
    if (field_flag(field_get(rules, "round_trip"))) own_rules(game->call, game->level)->round_trip = true;
    Field crowding = field_get(rules, "crowding");
    if (crowding.value && !field_flag(crowding)) own_rules(game->call, game->level)->crowding = false;
    FOR_EACH_MEMBER (item, field_get(rules, "items")) read_item(item, game->level);
    FOR_EACH_MEMBER (site, field_get(map, "sites")) read_site(site, game);
    FOR_EACH_MEMBER (terrain, field_get(map, "terrains")) read_terrain(terrain, game);
}

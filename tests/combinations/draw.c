/* Draws a level over every rule, form of weather and number of players. A new rule belongs here. */
#include "combinations/draw.h"

#include <stdio.h>

#define PICK(dice, ...)                                                                                      \
    ((const double[]){__VA_ARGS__})[roll(dice, 0, sizeof((const double[]){__VA_ARGS__}) / sizeof(double) - 1)]

static const char *const skies[] = {"sunny", "hot", "sandstorm", "frost"}, *const items[] = {"tent", "gold"};

typedef struct {
    Dice *dice;
    int players, regions, days, kinds, items, start, end;
    int most_boxes; /* that a day uses at rest */
    int kg;         /* every weight is a multiple of it */
    bool has_own_rules, has_limits;
    bool has_crowds, has_events;
} Drawing;

static void set(json_t *object, const char *key, json_t *value) {
    json_object_set_new(object, key, value);
}

static json_t *money(const Drawing *drawing, int most) {
    Dice *dice = drawing->dice;
    if (drawing->has_limits && one_in(dice, 6)) return json_real(PICK(dice, CARAVAN_MAX_COINS, 0.01, 999.99));
    return json_real(one_in(dice, 3) ? PICK(dice, 0, 1, 2, most) : roll(dice, 1, most));
}

static json_t *factor(const Drawing *drawing) {
    if (drawing->has_limits && one_in(drawing->dice, 8)) return json_integer(CARAVAN_MAX_FACTOR);
    return json_integer(1 + one_in(drawing->dice, 4));
}

static json_t *boxes(const Drawing *drawing) {
    if (drawing->has_limits && one_in(drawing->dice, 20)) return json_integer(CARAVAN_MAX_LOAD);
    return json_integer(roll(drawing->dice, 0, drawing->most_boxes));
}

static json_t *days_of_weather(const Drawing *drawing, int days) {
    json_t *list = json_array();
    for (int day = 0; day < days; day++) {
        int kinds = one_in(drawing->dice, 2) ? 2 : drawing->kinds;
        json_array_append_new(list, json_string(skies[roll(drawing->dice, 0, kinds - 1)]));
    }
    return list;
}

/* Some kinds never come, and one may be nearly certain. */
static json_t *probabilities(const Drawing *drawing) {
    double weights[4] = {0}, sum = 0;
    weights[roll(drawing->dice, 0, 1)] = PICK(drawing->dice, 1, 1, 2, 5, 1e7);
    json_t *odds = json_object();
    for (int sky = 0; sky < drawing->kinds; sky++) sum += weights[sky] += roll(drawing->dice, 0, 2);
    for (int sky = 0; sky < drawing->kinds; sky++) set(odds, skies[sky], json_real(weights[sky] / sum));
    return odds;
}

static json_t *worst_case(const Drawing *drawing) {
    json_t *possible = json_array(), *weather = json_pack("{so}", "possible", possible);
    for (int sky = 0, sure = roll(drawing->dice, 0, 1); sky < drawing->kinds; sky++)
        if (sky == sure || one_in(drawing->dice, 2)) json_array_append_new(possible, json_string(skies[sky]));
    if (!one_in(drawing->dice, 4)) set(weather, "max_sandstorms", json_integer(roll(drawing->dice, 0, 2)));
    return weather;
}

static json_t *draw_weather(const Drawing *drawing) {
    int form = roll(drawing->dice, drawing->players > 1 ? -4 : 0, 7);
    if (form < 3) return days_of_weather(drawing, drawing->days + SPARE_DAYS);
    if (form == 3) return worst_case(drawing);
    json_t *weather = json_pack("{so}", "probabilities", probabilities(drawing)), *rows = json_object();
    for (int sky = 0; sky < drawing->kinds; sky++) set(rows, skies[sky], probabilities(drawing));
    if (form < 6) json_object_set(weather, "transitions", rows);
    json_decref(rows);
    if (drawing->days && one_in(drawing->dice, 4))
        set(weather, "known", days_of_weather(drawing, roll(drawing->dice, 1, drawing->days)));
    return weather;
}

static json_t *some_regions(const Drawing *drawing, int rarity) {
    json_t *list = json_array();
    for (int region = 1; region <= drawing->regions; region++)
        if (one_in(drawing->dice, rarity)) json_array_append_new(list, json_integer(region));
    return list;
}

static void add_events(const Drawing *drawing, json_t *site) {
    Dice *dice = drawing->dice;
    if (!drawing->has_crowds && one_in(dice, 2)) set(site, "lasts", json_integer(roll(dice, 1, 2)));
    if (one_in(dice, 2)) return;
    json_t *open = json_object();
    int first = roll(dice, 0, 3);
    if (first) set(open, "min", json_integer(first));
    if (one_in(dice, 2)) set(open, "max", json_integer(first + roll(dice, 0, 2)));
    set(site, "open", open);
}

static json_t *draw_site(const Drawing *drawing, int region) {
    Dice *dice = drawing->dice;
    json_t *site = json_object(), *prices = json_object();
    for (int sold = roll(dice, 1, 3), good = 0; good < 2; good++)
        if (sold >> good & 1) set(prices, good ? "food" : "water", money(drawing, 5));
    if (region != drawing->end && one_in(dice, 2)) json_object_set(site, "prices", prices);
    json_decref(prices);
    int units = 1 + one_in(dice, 4);
    if (drawing->items && one_in(dice, 2))
        set(site, "yield", json_pack("{si}", items[roll(dice, 0, drawing->items - 1)], units));
    if (one_in(dice, json_object_size(site) || drawing->has_events ? 3 : 1))
        set(site, "income", money(drawing, 30));
    if (drawing->has_events) add_events(drawing, site);
    return site;
}

static json_t *draw_instead(const Drawing *drawing) {
    json_t *instead = json_object();
    for (int sky = 0; sky < drawing->kinds; sky++)
        if (one_in(drawing->dice, 2))
            set(instead, skies[sky], json_string(skies[roll(drawing->dice, 0, drawing->kinds - 1)]));
    return instead;
}

static json_t *draw_one_ways(const Drawing *drawing, int from, int to) {
    Dice *dice = drawing->dice;
    if (!drawing->has_events) return json_pack("[[ii]]", from, to);
    json_t *ways = json_pack("[[iii]]", from, to, roll(dice, 1, 3));
    if (!one_in(dice, 3)) json_array_append_new(ways, json_pack("[iii]", to, from, roll(dice, 1, 2)));
    return ways;
}

static void add_own_map(const Drawing *drawing, json_t *map) {
    Dice *dice = drawing->dice;
    json_t *sites = json_object(), *terrains = json_object();
    for (int region = 1; region <= drawing->regions; region++) {
        char name[16];
        snprintf(name, sizeof name, "%d", region);
        if (one_in(dice, drawing->has_events ? 2 : 3)) set(sites, name, draw_site(drawing, region));
        if (!one_in(dice, 5)) continue;
        json_t *terrain = json_pack("{s[i]so}", "regions", region, "factor", factor(drawing));
        if (one_in(dice, 2))
            set(terrain, "weather", days_of_weather(drawing, drawing->days + SPARE_DAYS));
        else if (drawing->has_events)
            set(terrain, "instead", draw_instead(drawing));
        set(terrains, name, terrain);
    }
    set(map, "sites", sites);
    set(map, "terrains", terrains);
    int from = roll(dice, 1, drawing->regions), to = roll(dice, 1, drawing->regions);
    if (from != to && one_in(dice, 3)) set(map, "one_way", draw_one_ways(drawing, from, to));
}

static json_t *draw_map(const Drawing *drawing) {
    Dice *dice = drawing->dice;
    json_t *edges = json_array();
    for (int region = 2; region <= drawing->regions; region++)
        for (int other = 1, parent = roll(dice, 1, region - 1); other < region; other++)
            if (other == parent || one_in(dice, 4))
                json_array_append_new(edges, json_pack("[iii]", other, region, 1 + one_in(dice, 8)));
    json_t *map = json_pack("{sisiso}", "start", drawing->start, "end", drawing->end, "edges", edges);
    set(map, "mines", some_regions(drawing, 3));
    set(map, "villages", some_regions(drawing, 3));
    if (drawing->has_own_rules) add_own_map(drawing, map);
    return map;
}

static json_t *weight(const Drawing *drawing, int least) {
    return json_integer((json_int_t)roll(drawing->dice, least, least + 1) * drawing->kg);
}

static json_t *draw_resource(const Drawing *drawing) {
    json_t *consumption = json_object(), *resource = json_pack("{so}", "consumption", consumption);
    for (int sky = 0; sky < drawing->kinds; sky++) set(consumption, skies[sky], boxes(drawing));
    set(resource, "weight", weight(drawing, 1));
    set(resource, "price", money(drawing, 4));
    return resource;
}

/* It falls with the rank in the order of return. */
static json_t *draw_values(const Drawing *drawing) {
    json_t *values = json_array();
    for (int value = roll(drawing->dice, 5, 40), ranks = roll(drawing->dice, 1, 3); ranks--;
         value = roll(drawing->dice, 0, value))
        json_array_append_new(values, json_integer(value));
    return values;
}

static json_t *draw_item(const Drawing *drawing) {
    Dice *dice = drawing->dice;
    json_t *item = json_pack("{so}", "weight", weight(drawing, 2 * drawing->most_boxes));
    if (drawing->players > 1 || one_in(dice, 8))
        set(item, "value", draw_values(drawing));
    else if (one_in(dice, 2))
        set(item, "value", money(drawing, 20));
    if (!one_in(dice, 3)) {
        set(item, "price", money(drawing, 8));
        set(item, "pack", json_integer(1 + one_in(dice, 3)));
    }
    if (one_in(dice, 3)) return item;
    json_t *day = json_pack("{so}", "water", boxes(drawing));
    set(day, "food", boxes(drawing));
    if (one_in(dice, 2)) set(day, "halts", json_boolean(one_in(dice, 4)));
    set(item, "protects", json_pack("{so}", skies[roll(dice, 0, drawing->kinds - 1)], day));
    return item;
}

static void add_own_rules(const Drawing *drawing, json_t *rules) {
    json_t *kinds = json_object(), *terms = json_object();
    for (int sky = 0; sky < drawing->kinds; sky++)
        if (sky >= CARAVAN_SKIES || one_in(drawing->dice, 6))
            set(kinds, skies[sky], json_pack("{sb}", "halts", one_in(drawing->dice, 3)));
    if (drawing->has_events && !drawing->has_crowds && one_in(drawing->dice, 2)) {
        json_t *kind = json_pack("{sb}", "halts", one_in(drawing->dice, 4));
        set(kind, "lost_days", json_integer(roll(drawing->dice, 1, 2)));
        set(kinds, skies[roll(drawing->dice, 0, drawing->kinds - 1)], kind);
    }
    set(rules, "crowding",
        json_boolean(drawing->has_crowds || (drawing->players == 1 && !one_in(drawing->dice, 10))));
    for (int i = 0; i < drawing->items && i < (int)(sizeof items / sizeof *items); i++)
        set(terms, items[i], draw_item(drawing));
    set(rules, "weather_kinds", kinds);
    set(rules, "items", terms);
}

static json_t *draw_rules(const Drawing *drawing) {
    Dice *dice = drawing->dice;
    int load = one_in(dice, 12) ? roll(dice, 0, 1)
                                : roll(dice, 3, drawing->players > 1 ? 6 : 8) * drawing->most_boxes;
    json_t *rules = json_pack("{sisi}", "deadline", drawing->days, "load_limit", load * drawing->kg);
    set(rules, "initial_funds",
        one_in(dice, 4) ? json_integer(100) : money(drawing, 25 * drawing->most_boxes));
    set(rules, "mine_income", money(drawing, 20));
    set(rules, "failure_penalty", one_in(dice, 2) ? json_integer(1000000) : money(drawing, 40));
    set(rules, "walk_factor", factor(drawing));
    set(rules, "mine_factor", factor(drawing));
    set(rules, "village_price_factor", json_real(PICK(dice, 1, 1, 2, 2, 1.5, drawing->has_limits ? 100 : 3)));
    set(rules, "crowded_price_factor", json_real(PICK(dice, 1, 2, 4, 4, drawing->has_limits ? 100 : 3)));
    set(rules, "refund_factor", json_real(PICK(dice, 0, 0.5, 0.5, 1, drawing->has_limits ? 0.33 : 0.25)));
    set(rules, "village_purchase", json_string(one_in(dice, 2) ? "morning" : "evening"));
    set(rules, "failure_forfeits", json_boolean(!drawing->has_crowds && one_in(dice, 3)));
    set(rules, "round_trip", json_boolean(drawing->end == drawing->start && !one_in(dice, 10)));
    json_t *resources = json_pack("{so}", "water", draw_resource(drawing));
    set(resources, "food", draw_resource(drawing));
    set(rules, "resources", resources);
    if (drawing->has_own_rules) add_own_rules(drawing, rules);
    return rules;
}

json_t *draw_request(Dice *dice, bool *has_limits) {
    Drawing drawing = {.dice = dice, .players = 1, .kinds = CARAVAN_SKIES, .most_boxes = 1, .kg = 1};
    if (one_in(dice, 3))
        drawing.players = one_in(dice, 40) ? roll(dice, 4, CARAVAN_MAX_PLAYERS) : 2 + one_in(dice, 3);
    drawing.regions = roll(dice, 2, 4);
    drawing.days = one_in(dice, 12) ? roll(dice, 0, 1) : roll(dice, 2, drawing.players > 1 ? 4 : 5);
    /* From the first region alone, a place that was left at 0 would pass for the start. */
    drawing.start = one_in(dice, 2) ? 1 : drawing.regions;
    drawing.end = one_in(dice, 6) ? drawing.start : drawing.regions + 1 - drawing.start;
    drawing.has_own_rules = !one_in(dice, 3);
    drawing.has_events = drawing.has_own_rules && one_in(dice, 2);
    drawing.has_crowds = drawing.players > 1 && !(drawing.has_own_rules && one_in(dice, 2));
    *has_limits = drawing.has_limits = one_in(dice, 16);
    /* Rows of more than one vector need more boxes. */
    if (drawing.players == 1 && one_in(dice, 24)) drawing.most_boxes = roll(dice, 2, 3);
    if (drawing.has_limits && drawing.most_boxes == 1 && one_in(dice, 3)) drawing.kg = CARAVAN_MAX_LOAD / 10;
    if (drawing.has_own_rules) drawing.kinds += one_in(dice, 3);
    if (drawing.has_own_rules && !drawing.has_crowds)
        drawing.items = (int)PICK(dice, 0, drawing.players > 1, drawing.players > 1, 1, 1, 2);
    json_t *level = json_pack("{si}", "players", drawing.players);
    set(level, "map", draw_map(&drawing));
    set(level, "weather", draw_weather(&drawing));
    set(level, "rules", draw_rules(&drawing));
    return level;
}

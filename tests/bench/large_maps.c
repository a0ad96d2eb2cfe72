/* Known weather under a level's own rules: how the cost grows with the level, refuelling with one good, and
 * one-off prizes. */
#include "bench/bench.h"

#include "support/levels.h"

#include <jansson.h>
#include <stdio.h>
#include <stdlib.h>

enum { SEEDS = 10 };

typedef struct {
    const char *what;
    int rows, columns, days, shops;
    int longest; /* border, in days */
} Size;

/* A square grid, to be crossed from one corner to the other. */
static json_t *draw_map(Dice *dice, Size size) {
    json_t *edges = json_array();
    int regions = size.rows * size.columns;
    for (int region = 1; region <= regions; region++) {
        if (region % size.columns)
            json_array_append_new(edges, json_pack("[iii]", region, region + 1, roll(dice, 1, size.longest)));
        if (region + size.columns <= regions)
            json_array_append_new(
                edges, json_pack("[iii]", region, region + size.columns, roll(dice, 1, size.longest)));
    }
    return json_pack("{sisisos{}}", "start", 1, "end", regions, "edges", edges, "sites");
}

/* The site goes in a region that has none, among the first so many. */
static void add_site(Dice *dice, json_t *map, int regions, json_t *site) {
    json_t *sites = json_object_get(map, "sites");
    char name[16];
    do snprintf(name, sizeof name, "%d", roll(dice, 2, regions - 1));
    while (json_object_get(sites, name));
    json_object_set_new(sites, name, site);
}

static json_t *draw_weather(Dice *dice, int days) {
    json_t *weather = json_array();
    for (int day = 0; day < days; day++)
        json_array_append_new(
            weather, json_string(roll(dice, 0, 9) ? (roll(dice, 0, 1) ? "hot" : "sunny") : "sandstorm"));
    return weather;
}

static void prove(CaravanBudget *budget, const void *level) {
    CaravanSolution *solution;
    if (caravan_solve(budget, level, &solution) || solution->status != CARAVAN_OPTIMAL) abort();
}

static Cost cost_of(json_t *request) {
    CaravanBudget *budget = caravan_budget_new(NULL, 0);
    char *body = json_dumps(request, 0);
    Cost cost = measure(prove, level_from_json(budget, body));
    free(body);
    json_decref(request);
    caravan_budget_free(budget);
    return cost;
}

/* Two mines, and shops that each have prices of their own. The end stays where it is on the smallest map. */
static Cost mean_cost(Size size) {
    enum { SMALLEST = 64 };
    Cost mean = {0};
    for (int seed = 0; seed < SEEDS; seed++) {
        Dice dice = {seed}, skies = {seed};
        json_t *map = draw_map(&(Dice){seed}, size);
        json_object_set_new(map, "end", json_integer(SMALLEST));
        for (int i = 0; i < 2; i++)
            add_site(&dice, map, SMALLEST, json_pack("{si}", "income", roll(&dice, 9, 12) * 100));
        for (int i = 0; i < size.shops; i++)
            add_site(
                &dice, map, SMALLEST,
                json_pack("{s{sisi}}", "prices", "water", roll(&dice, 7, 13), "food", roll(&dice, 14, 26)));
        Cost cost = cost_of(json_pack("{soso}", "map", map, "weather", draw_weather(&skies, size.days)));
        mean = (Cost){.seconds = mean.seconds + cost.seconds / SEEDS,
                      .megabytes = mean.megabytes + cost.megabytes / SEEDS};
    }
    return mean;
}

static void bench_large_growth(void) {
    static const Size sizes[] = {
        {"days", 8, 8, 400, 4, 1}, {"regions", 80, 8, 40, 4, 1}, {"shops", 8, 8, 40, 40, 1}};
    Cost base = mean_cost((Size){NULL, 8, 8, 40, 4, 1});
    printf("Growth under own rules, from 64 regions, 40 days and 4 shops (%.1f ms, %.1f MB)\n",
           base.seconds * 1e3, base.megabytes);
    for (size_t i = 0; i < sizeof sizes / sizeof *sizes; i++)
        report_growth(sizes[i].what, base, mean_cost(sizes[i]));
}

/* A tank of 200 lasts 40 days, and the shortest way takes about 80. */
static void bench_refuelling(Cost plain) {
    const Size size = {.rows = 20, .columns = 25, .days = 120, .shops = 30, .longest = 4};
    Dice dice = {1};
    json_t *map = draw_map(&dice, size), *weather = json_array();
    for (int i = 0; i < size.shops; i++)
        add_site(&dice, map, size.rows * size.columns,
                 json_pack("{s{sf}}", "prices", "water", (100 + 3 * i) / 100.0));
    for (int day = 0; day < size.days; day++) json_array_append_new(weather, json_string("sunny"));
    json_t *rules = json_loads(
        "{\"load_limit\": 200, \"walk_factor\": 1, \"refund_factor\": 0, \"resources\": {\"water\": "
        "{\"weight\": 1, "
        "\"price\": 1.5, \"consumption\": {\"sunny\": 5}}, \"food\": {\"consumption\": {\"sunny\": 0}}}}",
        0, NULL);
    Cost cost = cost_of(json_pack("{sososo}", "map", map, "weather", weather, "rules", rules));
    printf("Refuelling on 500 regions with long borders and 30 prices: %.0f ms, %.0f MB\n",
           cost.seconds * 1e3, cost.megabytes);
    report("times as long as the plain dynamic program on level 2", cost.seconds / plain.seconds, -1);
}

static Cost cost_of_prizes(int count) {
    Dice dice = {1};
    json_t *map = json_pack("{s{}}", "sites");
    for (int i = 0; i < count; i++)
        add_site(&dice, map, 64, json_pack("{sisi}", "income", roll(&dice, 10, 50) * 50, "lasts", 1));
    return cost_of(json_pack("{siso}", "level", 2, "map", map));
}

static void bench_prizes(void) {
    Cost six = cost_of_prizes(6), twelve = cost_of_prizes(12);
    printf("Twelve one-off prizes on level 2: %.2f s, %.0f MB, and %.0f times as long as six\n",
           twelve.seconds, twelve.megabytes, twelve.seconds / six.seconds);
}

void bench_large_maps(void) {
    CaravanBudget *budget = caravan_budget_new(NULL, 0);
    bench_large_growth();
    bench_refuelling(measure(solve_plainly, level_from_json(budget, "{\"level\": 2}")));
    bench_prizes();
    caravan_budget_free(budget);
}

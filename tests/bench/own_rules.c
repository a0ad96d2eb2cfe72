/* A level's own rules, against the tests' plain program for them, and how the cost grows. */
#include "bench/bench.h"

#include "support/own_levels.h"
#include "support/rulebook.h"

#include <jansson.h>
#include <stdio.h>
#include <stdlib.h>

enum { LEVELS = 9, SIDE = 8, REGIONS = SIDE * SIDE };

static int compare_doubles(const void *a, const void *b) {
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

/* The plain program is slow enough to be timed once. */
static double times_faster(CaravanBudget *budget, const CaravanLevel *level) {
    Rulebook book = rulebook_of_map(level);
    double began = clock_now();
    PlainAnswer plain =
        rulebook_solve(&book, (Walker){.spot = level->start, .funds = level->rules->initial_funds});
    double seconds = clock_now() - began;
    CaravanSolution *ours;
    if (caravan_solve(budget, level, &ours) || plain.arrives != (ours->status == CARAVAN_OPTIMAL)) abort();
    if (plain.arrives && plain.funds != ours->play->payoff) abort();
    return plain.arrives ? seconds / measure(solve_level, level).seconds : 0;
}

static void bench_against_plain(void) {
    double ratios[LEVELS];
    for (int seed = 0, count = 0; count < LEVELS; seed++) {
        CaravanBudget *budget = caravan_budget_new(NULL, 0);
        Recipe recipe = {.seed = seed,
                         .mixture =
                             WITH_SITES | WITH_TERRAINS | ((unsigned)seed * WITH_ONE_WAY % WITH_FORFEITS),
                         .most_regions = 10,
                         .most_days = 12,
                         .most_load = 160};
        ratios[count] = times_faster(budget, own_level(budget, recipe));
        count += ratios[count] > 0;
        caravan_budget_free(budget);
    }
    qsort(ratios, LEVELS, sizeof *ratios, compare_doubles);
    printf("A level's own rules, on %d seeded levels\n", LEVELS);
    report("median, times faster than the plain dynamic program", ratios[LEVELS / 2], 10);
    report("worst, times faster than the plain dynamic program", ratios[0], 1);
}

/* The contest's plain program is far leaner than the one for any rules, so it is the harder yardstick. */
static void bench_restated_level(void) {
    CaravanBudget *budget = caravan_budget_new(NULL, 0);
    const char *restated =
        "{\"level\": 1, \"map\": {\"sites\": {\"12\": {\"income\": 1000}}}, \"rules\": {\"mine_income\": 0}}";
    Cost ours = measure(run_operation, &(Request){.operation = "solve", .body = restated});
    Cost plain = measure(solve_plainly, level_from_json(budget, "{\"level\": 1}"));
    report("level 1 through sites, times faster than the contest's program", plain.seconds / ours.seconds,
           10);
    caravan_budget_free(budget);
}

typedef struct {
    const char *what;
    int sites, terrains, gold_a_day;
} Size;

/* Spreads a few numbers over the regions between the start and the end. */
static int spread(int number) {
    return 2 + number * 37 % (REGIONS - 2);
}

static json_t *site_of(int number, Size size) {
    if (number % 2) return json_pack("{s{sisi}}", "prices", "water", 6 + number % 5, "food", 20);
    return json_pack("{sis{si}}", "income", 600 + 10 * number, "yield", "gold", size.gold_a_day);
}

/* Level 1's weather and rules on a square grid. Gold comes in smaller units as more are dug in a day. */
static Cost cost_of(Size size) {
    json_t *sites = json_object(), *terrains = json_object();
    char name[16];
    for (int i = 0; i < size.sites; i++) {
        snprintf(name, sizeof name, "%d", spread(i + 1));
        json_object_set_new(sites, name, site_of(i, size));
    }
    for (int i = 0; i < size.terrains; i++) {
        snprintf(name, sizeof name, "ground%d", i);
        json_object_set_new(terrains, name,
                            json_pack("{s[i]si}", "regions", spread(REGIONS - 3 - i), "factor", 2 + i % 2));
    }
    json_t *level = json_pack("{sis{s{sssisi}sisis[]s[]soso}s{s{s{sisi}}}}", "level", 1, "map", "grid",
                              "shape", "square", "rows", SIDE, "columns", SIDE, "start", 1, "end", REGIONS,
                              "mines", "villages", "sites", sites, "terrains", terrains, "rules", "items",
                              "gold", "weight", 50 / size.gold_a_day, "value", 400 / size.gold_a_day);
    char *body = json_dumps(level, 0);
    Cost cost = measure(run_operation, &(Request){.operation = "solve", .body = body});
    free(body);
    json_decref(level);
    return cost;
}

static void bench_own_growth(void) {
    static const Size sizes[] = {{.what = "sites", .sites = 40, .terrains = 1, .gold_a_day = 1},
                                 {.what = "terrains", .sites = 4, .terrains = 10, .gold_a_day = 1},
                                 {.what = "item counts", .sites = 4, .terrains = 1, .gold_a_day = 10}};
    Cost base = cost_of((Size){.sites = 4, .terrains = 1, .gold_a_day = 1});
    printf("Growth from 64 regions, 4 sites, a terrain and a unit of gold a day (%.1f ms, %.1f MB)\n",
           base.seconds * 1e3, base.megabytes);
    for (size_t i = 0; i < sizeof sizes / sizeof *sizes; i++)
        report_growth(sizes[i].what, base, cost_of(sizes[i]));
}

void bench_own_rules(void) {
    bench_against_plain();
    bench_restated_level();
    bench_own_growth();
    Cost level_7 = measure(run_operation, &(Request){.operation = "solve", .body = "{\"level\": 7}"});
    printf("  level 7: %.0f ms, %.0f MB\n", level_7.seconds * 1e3, level_7.megabytes);
    Cost level_8 = measure(run_operation, &(Request){.operation = "solve", .body = "{\"level\": 8}"});
    printf("  level 8: %.0f ms, %.0f MB\n", level_8.seconds * 1e3, level_8.megabytes);
}

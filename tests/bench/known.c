/* Known weather: against the plain dynamic program, against an integer programming solver, and growth. */
#include "bench/bench.h"

#include "support/levels.h"
#include "support/plain.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { PEER_SECONDS = 120, GROWTH_SEEDS = 9 };

static const char *const requests[] = {"{\"level\": 1}", "{\"level\": 2}"};

void solve_plainly(CaravanBudget *budget, const void *level) {
    (void)budget;
    if (!plain_solve(level).arrives) abort();
}

void bench_known(void) {
    puts("Known weather, inside the library");
    for (int i = 0; i < 2; i++) {
        CaravanBudget *budget = caravan_budget_new(NULL, 0);
        const CaravanLevel *level = level_from_json(budget, requests[i]);
        Cost search = measure(solve_level, level), plain = measure(solve_plainly, level);
        printf("  level %d: search %.3f ms, plain dynamic program %.0f ms\n", i + 1, search.seconds * 1e3,
               plain.seconds * 1e3);
        report("times faster than the plain dynamic program", plain.seconds / search.seconds, 1000);
        report("megabytes a solve", search.megabytes, -4);
        char body[64];
        snprintf(body, sizeof body, "{\"level\": %d, \"options\": {\"extras\": [\"sensitivity\"]}}", i + 1);
        Cost study = measure(run_operation, &(Request){.operation = "solve", .body = body});
        printf("  with its sensitivity: %.0f ms\n", study.seconds * 1e3);
        report("of the plain dynamic program's time", study.seconds / plain.seconds, -0.5);
        caravan_budget_free(budget);
    }
}

static bool is_installed(const char *program) {
    char command[64];
    snprintf(command, sizeof command, "command -v %s >/dev/null", program);
    return system(command) == 0;
}

/* Seconds that the peer takes on the model, and whether it says that it has proved the optimum. */
static double time_peer(bool highs, const char *model, bool *proven) {
    char path[] = "/tmp/caravan-bench-XXXXXX.lp", command[200], line[256];
    FILE *file = fdopen(mkstemps(path, 3), "w");
    if (!file || fputs(model, file) < 0 || fclose(file)) abort();
    snprintf(command, sizeof command, highs ? "cd /tmp && highs %s --time_limit %d" : "cbc %s sec %d solve",
             path, PEER_SECONDS);
    double began = clock_now();
    FILE *output = popen(command, "r");
    while (output && fgets(line, sizeof line, output))
        *proven |= strstr(line, "Optimal") && (strstr(line, "Status") || strstr(line, "Result"));
    if (output) pclose(output);
    unlink(path);
    return clock_now() - began;
}

void bench_peer(void) {
    bool highs = is_installed("highs");
    if (!highs && !is_installed("cbc")) {
        puts("Integer programming peer: skipped, as neither highs nor cbc is on PATH");
        return;
    }
    printf("Known weather, against %s on the exported model, capped at %d s\n", highs ? "HiGHS" : "CBC",
           PEER_SECONDS);
    for (int i = 0; i < 2; i++) {
        CaravanBudget *budget = caravan_budget_new(NULL, 0);
        const CaravanLevel *level = level_from_json(budget, requests[i]);
        const char *model;
        bool proven = false;
        if (caravan_export_lp(budget, level, &model)) abort();
        double seconds = time_peer(highs, model, &proven);
        printf("  level %d: the peer %s after %.1f s\n", i + 1,
               proven ? "proves the optimum" : "has no proof", seconds);
        report(proven ? "times faster than the peer" : "times faster than the peer, at least",
               seconds / measure(solve_level, level).seconds, 10000);
        caravan_budget_free(budget);
    }
}

typedef struct {
    const char *name;
    int side, sites, days, load;
} Size;

static Cost mean_cost(Size size) {
    Cost mean = {0};
    for (int seed = 0; seed < GROWTH_SEEDS; seed++) {
        CaravanBudget *budget = caravan_budget_new(NULL, 0);
        CaravanLevel *level = grid_level(budget, &(Dice){seed}, size.side, size.sites, size.days);
        level->rules->load_limit = size.load;
        level->rules->initial_funds = 30000 * CARAVAN_COIN;
        Cost cost = measure(solve_level, level);
        mean.seconds += cost.seconds / (double)GROWTH_SEEDS;
        mean.megabytes += cost.megabytes / (double)GROWTH_SEEDS;
        caravan_budget_free(budget);
    }
    return mean;
}

void bench_growth(void) {
    static const Size sizes[] = {{"days", 8, 4, 600, 4000},
                                 {"regions", 25, 4, 60, 4000},
                                 {"sites", 8, 40, 60, 4000},
                                 {"load limit", 8, 4, 60, 40000}};
    Cost base = mean_cost((Size){"", 8, 4, 60, 4000});
    printf("Growth from 64 regions, 4 sites, 60 days and 4000 kg (%.2f ms, %.2f MB; mean of %d levels)\n",
           base.seconds * 1e3, base.megabytes, GROWTH_SEEDS);
    for (size_t i = 0; i < sizeof sizes / sizeof *sizes; i++)
        report_growth(sizes[i].name, base, mean_cost(sizes[i]));
}

/* The most, over several limits, by which a solve of this level overruns. */
static double worst_overrun(const CaravanLevel *level, bool milp) {
    double worst = 0;
    for (int milliseconds = 1; milliseconds < 4000; milliseconds *= 3) {
        CaravanBudget *budget = caravan_budget_new(NULL, 1 << 30);
        CaravanSolution *solution;
        double due = clock_now() + milliseconds / 1e3;
        caravan_budget_limit_time(budget, milliseconds / 1e3);
        if (caravan_solve_with(budget, level,
                               &(CaravanOptions){.method = milp ? CARAVAN_MILP : CARAVAN_SEARCH}, &solution))
            abort();
        caravan_budget_free(budget);
        worst = fmax(worst, clock_now() - due);
    }
    return worst * 1e3;
}

void bench_limit(void) {
    CaravanBudget *budget = caravan_budget_new(NULL, 0);
    CaravanLevel *largest = grid_level(budget, &(Dice){1}, 100, CARAVAN_MAX_SITES, CARAVAN_MAX_DAYS);
    largest->rules->load_limit = 20000;
    largest->rules->initial_funds = 100000 * CARAVAN_COIN;
    puts("Milliseconds past the time limit, at worst");
    report("search, on a level at the limits of regions, sites and days", worst_overrun(largest, false),
           -100);
    report("search, on the hardest level that the hunt knows",
           worst_overrun(regression_level(budget, "hardest-known"), false), -100);
    report("milp, near the largest model that it takes",
           worst_overrun(grid_level(budget, &(Dice){1}, 8, 4, 38), true), -1000);
    caravan_budget_free(budget);
}

static void solve_a_thousand(CaravanBudget *budget, const void *level) {
    for (int i = 0; i < 1000; i++) {
        CaravanBudget *own = caravan_budget_new(budget, 0);
        ((const CaravanLevel *)level)->rules->load_limit = 701 + i;
        solve_level(own, level);
        caravan_budget_free(own);
    }
}

static void sweep_serially(CaravanBudget *budget, const void *request) {
    caravan_budget_hooks(budget)->loop = NULL;
    run_operation(budget, request);
}

void bench_sweep(void) {
    const Request request = {"sweep", "{\"level\": 1, \"vary\": [{\"pointer\": \"/rules/load_limit\", "
                                      "\"from\": 701, \"to\": 1700, \"step\": 1}]}"};
    CaravanBudget *budget = caravan_budget_new(NULL, 0);
    double bare = measure(solve_a_thousand, level_from_json(budget, requests[0])).seconds;
    printf("A sweep of 1,000 points of level 1, over the same bare solves (%.0f ms)\n", bare * 1e3);
    report("on one thread", measure(sweep_serially, &request).seconds / bare, -1.5);
    report("on all processors", measure(run_operation, &request).seconds / bare, -1);
    caravan_budget_free(budget);
}

/* bench [PART...] */
#include "bench/bench.h"

#include "api.h"
#include "jobs/helpers.h"
#include "jobs/machine.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_RUNS = 2001, TIME_LIMIT_MS = 600000 };

static int compare_doubles(const void *a, const void *b) {
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

Cost measure(void (*work)(CaravanBudget *budget, const void *argument), const void *argument) {
    double times[MOST_RUNS], until = clock_now() + 0.3, megabytes = 0;
    size_t runs = 0;
    CaravanBudget *parent = caravan_budget_new(NULL, 0);
    Helpers *helpers = helpers_new(machine_measure().processors);
    caravan_budget_recycle(parent, true);
    while (runs < MOST_RUNS && clock_now() < until + (runs < 7 ? 3 : 0)) {
        double began = clock_now();
        CaravanBudget *budget = caravan_budget_new(parent, 1 << 30);
        helpers_join(helpers, budget);
        work(budget, argument);
        megabytes = (double)caravan_budget_usage(budget).peak / 1e6;
        helpers_leave(helpers);
        caravan_budget_free(budget);
        times[runs++] = clock_now() - began;
    }
    helpers_free(helpers);
    caravan_budget_free(parent);
    qsort(times, runs, sizeof *times, compare_doubles);
    return (Cost){times[runs / 2], megabytes};
}

void run_operation(CaravanBudget *budget, const void *request) {
    const Request *asked = request;
    ApiRequest full = {api_find_operation(asked->operation),
                       asked->body,
                       strlen(asked->body),
                       clock_now(),
                       TIME_LIMIT_MS,
                       TIME_LIMIT_MS};
    ApiResponse response = api_run(&full, budget);
    if (response.status != 200 || response.stopped) {
        fprintf(stderr, "%s failed: %.300s\n", asked->operation, response.body);
        exit(1);
    }
    free(response.body);
}

void solve_level(CaravanBudget *budget, const void *level) {
    CaravanSolution *solution;
    if (caravan_solve(budget, level, &solution) == CARAVAN_OK && solution->status == CARAVAN_OPTIMAL) return;
    fprintf(stderr, "A level was not solved. %s\n", caravan_budget_problem(budget)->message);
    exit(1);
}

void report(const char *what, double ratio, double target) {
    bool met = target > 0 ? ratio >= target : ratio <= -target;
    printf("  %-64s %10.*f   target %s %g: %s\n", what, ratio < 100 ? 2 : 0, ratio,
           target > 0 ? ">=" : "<=", fabs(target), met ? "met" : "MISSED");
}

void report_growth(const char *what, Cost base, Cost grown) {
    printf("  ten times the %-12s time x%-7.1f memory x%.1f\n", what, grown.seconds / base.seconds,
           grown.megabytes / base.megabytes);
}

int main(int count, char **words) {
    static const struct {
        const char *name;
        void (*run)(void);
    } parts[] = {{"known", bench_known},   {"peer", bench_peer},         {"growth", bench_growth},
                 {"limit", bench_limit},   {"routes", bench_routes},     {"sweep", bench_sweep},
                 {"rivals", bench_rivals}, {"forecast", bench_forecast}, {"advice", bench_advice},
                 {"own", bench_own_rules}, {"large", bench_large_maps},  {"playbook", bench_playbook}};
    api_start();
    setvbuf(stdout, NULL, _IOLBF, 0);
    for (size_t i = 0; i < sizeof parts / sizeof *parts; i++) {
        bool wanted = count == 1;
        for (int word = 1; word < count; word++) wanted |= strcmp(words[word], parts[i].name) == 0;
        if (wanted) parts[i].run();
    }
    return 0;
}

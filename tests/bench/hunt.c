/* Hunts for slow levels: hunt [COUNT [FIRST_SEED]]. It prints the spread of times and the slowest seeds. */
#include "support/levels.h"
#include "wire/clock.h"

#include <stdio.h>
#include <stdlib.h>

enum { SHOWN = 8, MEMORY_LIMIT = 1 << 30, TIME_LIMIT_SECONDS = 3 };

typedef struct {
    int seed;
    double milliseconds, megabytes;
    CaravanSolution solution;
    char shape[200];
} Trial;

static void describe(Trial *trial, const CaravanLevel *level) {
    const CaravanRules *rules = level->rules;
    int sites = 0;
    for (int i = 0; i < caravan_map_regions(level->map); i++) sites += level->mine[i] || level->village[i];
    snprintf(trial->shape, sizeof trial->shape,
             "%d regions, %d sites, %d days, load %d, funds %g, income %g, prices %g %g x%g",
             caravan_map_regions(level->map), sites, (int)rules->deadline, (int)rules->load_limit,
             caravan_coins(rules->initial_funds), caravan_coins(rules->mine_income),
             caravan_coins(rules->price.water), caravan_coins(rules->price.food),
             (double)rules->village_percent / 100);
}

static Trial try_seed(int seed) {
    CaravanBudget *budget = caravan_budget_new(NULL, MEMORY_LIMIT);
    const CaravanLevel *level = hard_level(budget, &(Dice){seed});
    CaravanSolution *solution;
    caravan_budget_limit_time(budget, TIME_LIMIT_SECONDS);
    double began = clock_now();
    if (caravan_solve(budget, level, &solution)) {
        fprintf(stderr, "seed %d: %s\n", seed, caravan_budget_problem(budget)->message);
        exit(1);
    }
    Trial trial = {seed, (clock_now() - began) * 1e3, (double)caravan_budget_usage(budget).peak / 1e6,
                   *solution};
    describe(&trial, level);
    caravan_budget_free(budget);
    return trial;
}

static int slowest_first(const void *a, const void *b) {
    double difference = ((const Trial *)b)->milliseconds - ((const Trial *)a)->milliseconds;
    return (difference > 0) - (difference < 0);
}

int main(int count, char **words) {
    int levels = count > 1 ? (int)strtol(words[1], NULL, 10) : 5000,
        first = count > 2 ? (int)strtol(words[2], NULL, 10) : 0;
    int unproven = 0, infeasible = 0;
    Trial *trials = calloc((size_t)levels, sizeof *trials);
    for (int i = 0; i < levels; i++) {
        trials[i] = try_seed(first + i);
        unproven += trials[i].solution.stopped != CARAVAN_FINISHED;
        infeasible += trials[i].solution.status == CARAVAN_INFEASIBLE;
    }
    qsort(trials, (size_t)levels, sizeof *trials, slowest_first);
    printf("%d levels, %d infeasible, %d unproven in %d s: median %.2f ms, 99%% %.1f ms, 99.9%% %.1f ms\n",
           levels, infeasible, unproven, TIME_LIMIT_SECONDS, trials[levels / 2].milliseconds,
           trials[levels / 100].milliseconds, trials[levels / 1000].milliseconds);
    for (const Trial *trial = trials; trial < trials + SHOWN && trial < trials + levels; trial++)
        printf("  seed %5d %7.1f ms %5.0f MB %8lld nodes  %s\n", trial->seed, trial->milliseconds,
               trial->megabytes, (long long)trial->solution.nodes, trial->shape);
    free(trials);
    return 0;
}

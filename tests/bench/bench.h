/* The benchmark's parts and what they share. Every figure is a ratio of two measurements of one run. */
#ifndef TESTS_BENCH_BENCH_H
#define TESTS_BENCH_BENCH_H

#include "wire/clock.h"

#include <caravan/caravan.h>

typedef struct {
    double seconds; /* the median */
    double megabytes;
} Cost;

/* Repeats the work as a server would, on a fresh budget each time, for about a third of a second, or
 * for about three seconds if that gives fewer than seven runs. */
Cost measure(void (*work)(CaravanBudget *budget, const void *argument), const void *argument);

typedef struct {
    const char *operation, *body;
} Request;

/* Work for measure(): a Request, and a CaravanLevel in known weather. Both end the program if they fail. */
void run_operation(CaravanBudget *budget, const void *request);
void solve_level(CaravanBudget *budget, const void *level);
void solve_plainly(CaravanBudget *budget, const void *level);

/* Prints a ratio beside its target, which is a least value if positive and a greatest if negative. */
void report(const char *what, double ratio, double target);

/* Prints what ten times the days, regions or the like does to the cost. */
void report_growth(const char *what, Cost base, Cost grown);

void bench_known(void);
void bench_peer(void);
void bench_growth(void);
void bench_limit(void);
void bench_routes(void);
void bench_sweep(void);
void bench_rivals(void);
void bench_forecast(void);
void bench_advice(void);
void bench_own_rules(void);
void bench_large_maps(void);
void bench_playbook(void);

#endif

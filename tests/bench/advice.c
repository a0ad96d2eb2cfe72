/* Advice in known weather, against the plain dynamic program. */
#include "bench/bench.h"

#include "jobs/tables.h"
#include "support/levels.h"

#include <stdio.h>
#include <stdlib.h>

enum { CACHE_BYTES = 512 << 20 };

typedef struct {
    Cache *cache;
    Request request;
} CachedRequest;

/* As on a server, which keeps tables between requests. */
static void run_with_tables(CaravanBudget *budget, const void *argument) {
    const CachedRequest *asked = argument;
    tables_lend(asked->cache, budget);
    run_operation(budget, &asked->request);
}

void bench_advice(void) {
    const Request opening = {.operation = "advise", .body = "{\"level\": 1}"};
    const Request day_8 = {.operation = "advise",
                           .body = "{\"level\": 1, \"day\": 8, \"state\": {\"region\": 15, "
                                   "\"stock\": {\"water\": 80, \"food\": 235}, \"funds\": 5780}}"};
    CaravanBudget *budget = caravan_budget_new(NULL, 0);
    Cache *cache = cache_new(CACHE_BYTES);
    if (!budget || !cache) abort();
    Cost plain = measure(solve_plainly, level_from_json(budget, opening.body));
    Cost first = measure(run_operation, &opening);
    measure(run_with_tables, &(CachedRequest){.cache = cache, .request = opening});
    Cost later = measure(run_with_tables, &(CachedRequest){.cache = cache, .request = day_8});
    printf("Advice in known weather, from request to reply\n  level 1: first call %.1f ms, day 8 %.2f ms, "
           "plain dynamic program %.0f ms\n",
           first.seconds * 1e3, later.seconds * 1e3, plain.seconds * 1e3);
    report("first call, times faster than the plain dynamic program", plain.seconds / first.seconds, 10);
    report("a later day, times faster than the plain dynamic program", plain.seconds / later.seconds, 300);
    cache_free(cache);
    caravan_budget_free(budget);
}

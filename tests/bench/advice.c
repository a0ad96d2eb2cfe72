/* Advice in known weather, against the plain dynamic program. */
#include "bench/bench.h"

#include "support/levels.h"

#include <stdio.h>

void bench_advice(void) {
    const Request opening = {.operation = "advise", .body = "{\"level\": 1}"};
    const Request day_8 = {.operation = "advise",
                           .body = "{\"level\": 1, \"day\": 8, \"state\": {\"region\": 15, "
                                   "\"stock\": {\"water\": 80, \"food\": 235}, \"funds\": 5780}}"};
    CaravanBudget *budget = caravan_budget_new(NULL, 0);
    Cost plain = measure(solve_plainly, level_from_json(budget, opening.body));
    Cost first = measure(run_operation, &opening);
    Cost later = measure(run_operation, &day_8);
    printf("Advice in known weather, from request to reply\n  level 1: first call %.1f ms, day 8 %.2f ms, "
           "plain dynamic program %.0f ms\n",
           first.seconds * 1e3, later.seconds * 1e3, plain.seconds * 1e3);
    report("first call, times faster than the plain dynamic program", plain.seconds / first.seconds, 10);
    report("a later day, times faster than the plain dynamic program", plain.seconds / later.seconds, 300);
    caravan_budget_free(budget);
}

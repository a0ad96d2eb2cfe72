/* Unknown weather, against the plain backward induction. */
#include "bench/bench.h"

#include "support/levels.h"
#include "support/plain.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

static void induce_plainly(CaravanBudget *budget, const void *level) {
    (void)budget;
    if (fabs(plain_expectation(level) - 12422.3266) > 0.01) abort();
}

void bench_forecast(void) {
    const Request request = {"solve", "{\"level\": 4}"};
    CaravanBudget *budget = caravan_budget_new(NULL, 0);
    Cost ours = measure(run_operation, &request),
         plain = measure(induce_plainly, level_from_json(budget, request.body));
    printf("Unknown weather, from request to reply\n  level 4: %.0f ms, plain induction %.0f ms\n",
           ours.seconds * 1e3, plain.seconds * 1e3);
    report("times faster than the plain induction", plain.seconds / ours.seconds, 10);
    report("megabytes a solve", ours.megabytes, -300);
    caravan_budget_free(budget);
}

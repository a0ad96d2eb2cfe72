/* Several players. The unit is a run of the plain dynamic program on level 1, about a quarter of a second. */
#include "bench/bench.h"

#include "support/levels.h"

#include <stdio.h>

static void time_concept(int level, const char *concept, double unit, double target) {
    char body[100], what[100];
    snprintf(body, sizeof body, "{\"level\": %d, \"options\": {\"concept\": \"%s\"}}", level, concept);
    Cost cost = measure(run_operation, &(Request){"solve", body});
    snprintf(what, sizeof what, "level %d, %s (%.0f ms, %.0f MB)", level, concept, cost.seconds * 1e3,
             cost.megabytes);
    report(what, cost.seconds / unit, -target);
}

void bench_rivals(void) {
    CaravanBudget *budget = caravan_budget_new(NULL, 0);
    double unit = measure(solve_plainly, level_from_json(budget, "{\"level\": 1}")).seconds;
    caravan_budget_free(budget);
    printf("Several players, in runs of the plain dynamic program on level 1 (%.0f ms)\n", unit * 1e3);
    time_concept(5, "nash", unit, 4);
    time_concept(5, "cooperative", unit, 4);
    time_concept(5, "symmetric", unit, 4);
    time_concept(6, "nash", unit, 60);
    time_concept(6, "cooperative", unit, 60);
}

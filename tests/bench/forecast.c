/* Unknown weather, against the plain backward induction, and what tight funds and a large table add. */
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

static void bench_harder_levels(Cost level_4) {
    Cost tight =
        measure(run_operation, &(Request){.operation = "solve",
                                          .body = "{\"level\": 4, \"rules\": {\"initial_funds\": 8000}}"});
    printf("  with 8000 in funds: %.0f ms, %.0f MB\n", tight.seconds * 1e3, tight.megabytes);
    report("times as long as level 4", tight.seconds / level_4.seconds, -150);
    /* With these funds the table on credit settles it, so only its size is measured. */
    Cost large = measure(
        run_operation,
        &(Request){.operation = "solve",
                   .body = "{\"level\": 4, \"rules\": {\"load_limit\": 3600, \"initial_funds\": 50000}}"});
    printf("  with three times the load, so nine times the stocks: %.0f ms, %.0f MB\n", large.seconds * 1e3,
           large.megabytes);
    report("times as long as level 4", large.seconds / level_4.seconds, -27);
    report("times the memory of level 4", large.megabytes / level_4.megabytes, -4.5);
}

static void bench_funds(Cost plain) {
    static const struct {
        const char *what, *body;
        double most;
    } levels[] = {{"level 4 with 4000 in funds", "{\"level\": 4, \"rules\": {\"initial_funds\": 4000}}", 4},
                  {"level 4 with forfeits",
                   "{\"level\": 4, \"rules\": {\"failure_forfeits\": true, \"failure_penalty\": 0}}", 4},
                  {"level 4 with 300 days", "{\"level\": 4, \"rules\": {\"deadline\": 300}}", 20},
                  {"level 7",
                   "{\"level\": 7, \"weather\": {\"probabilities\": {\"sunny\": 0.5, \"hot\": 0.4, "
                   "\"sandstorm\": 0.1}}}",
                   5}};
    for (size_t i = 0; i < sizeof levels / sizeof *levels; i++) {
        Cost cost = measure(run_operation, &(Request){.operation = "solve", .body = levels[i].body});
        printf("  %s: %.1f s, %.0f MB\n", levels[i].what, cost.seconds, cost.megabytes);
        report("times as long as the plain induction on level 4", cost.seconds / plain.seconds,
               -levels[i].most);
    }
}

void bench_forecast(void) {
    const Request request = {"solve", "{\"level\": 4}"};
    CaravanBudget *budget = caravan_budget_new(NULL, 0);
    Cost ours = measure(run_operation, &request),
         plain = measure(induce_plainly, level_from_json(budget, request.body));
    printf("Unknown weather, from request to reply\n  level 4: %.0f ms, plain induction %.0f ms\n",
           ours.seconds * 1e3, plain.seconds * 1e3);
    report("times faster than the plain induction", plain.seconds / ours.seconds, 40);
    report("megabytes a solve", ours.megabytes, -300);
    bench_harder_levels(ours);
    bench_funds(plain);
    caravan_budget_free(budget);
}

void bench_playbook(void) {
    Cost policy = measure(run_operation, &(Request){.operation = "solve", .body = "{\"level\": 4}"});
    Cost playbook = measure(run_operation,
                            &(Request){.operation = "solve",
                                       .body = "{\"level\": 4, \"options\": {\"extras\": [\"playbook\"]}}"});
    printf("A playbook for level 4: %.1f s, %.0f MB\n", playbook.seconds, playbook.megabytes);
    report("times as long as the policy alone", playbook.seconds / policy.seconds, -50);
}

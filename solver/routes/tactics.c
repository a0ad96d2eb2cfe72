/* caravan_tactics(): each part that the query asks for. */
#include "routes/betweenness.h"
#include "routes/cut.h"
#include "routes/timeline.h"

typedef struct {
    CaravanBudget *budget;
    const CaravanMap *map;
    CaravanMetric metric;
    CaravanTactics *tactics;
} Task;

static void add_betweenness(void *context) {
    const Task *task = context;
    task->tactics->betweenness = betweenness_measure(task->budget, task->map, task->metric);
}

static CaravanTactics *find(CaravanBudget *budget, const CaravanMap *map, const CaravanTacticsQuery *query) {
    map_require_finished(budget, map);
    CaravanTactics *tactics = NEW(budget, CaravanTactics, 1);
    if (query->from.count && query->to.count) tactics->cut = cut_between(budget, map, query->from, query->to);
    tactics->border = zone_border(budget, map, query->zone);
    if (query->runner_count) timeline_run(budget, map, query, tactics);
    if (query->wants_betweenness)
        tactics->stopped = budget_try(budget, add_betweenness, &(Task){budget, map, query->metric, tactics});
    return tactics;
}

CaravanError caravan_tactics(CaravanBudget *budget, const CaravanMap *map, const CaravanTacticsQuery *query,
                             CaravanTactics **tactics) {
    RETURN_GUARDED(budget, *tactics = find(budget, map, query));
}

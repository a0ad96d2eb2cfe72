/* Brandes' method.
 *
 * State: for one source, each region's share of the shortest paths to all that lie beyond it.
 * Cost: one search for each region, so regions times borders.
 * Why it is right: a region passes its share, and 1 for itself, back along the arcs that lead to the source,
 * in proportion to the paths that come that way. Sources are summed in fixed groups, so that the rounding
 * does not depend on the threads. */
#include "base/parallel.h"
#include "routes/paths.h"

enum { GROUPS = 64, GROUPS_A_REPORT = 8 };
#define MOST_STEPS 1e9

typedef struct {
    Graph graph;
    int first_group;
    double *sums; /* [group][region] */
} Survey;

static void add_source(Paths *paths, int source, double *shares, double *sums) {
    const Graph *graph = paths->graph;
    paths_from(paths, source);
    for (int i = 0; i < paths->reached; i++) shares[paths->order[i]] = 0;
    for (int i = paths->reached - 1; i > 0; i--) {
        int region = paths->order[i];
        for (int arc = graph->first[region]; arc < graph->first[region + 1]; arc++)
            if (paths_lead_back(paths, region, arc))
                shares[graph->to[arc]] +=
                    (1 + shares[region]) * count_share(paths->count[graph->to[arc]], paths->count[region]);
        sums[region] += shares[region];
    }
}

static void add_group(CaravanBudget *budget, void *context, int index) {
    Survey *survey = context;
    int group = survey->first_group + index, regions = survey->graph.nodes;
    Paths paths = paths_new(budget, &survey->graph);
    double *shares = NEW(budget, double, regions);
    for (int source = group; source < regions; source += GROUPS)
        add_source(&paths, source, shares, survey->sums + (size_t)group * regions);
}

static double *measure(CaravanBudget *budget, const CaravanMap *map, CaravanMetric metric) {
    Survey survey = {graph_measured(budget, map, metric)};
    int regions = survey.graph.nodes;
    if ((double)regions * survey.graph.first[regions] > MOST_STEPS)
        budget_fail(budget, CARAVAN_LIMIT, "/betweenness",
                    "Regions times borders is over %.0f. Set betweenness to false, or use a smaller map.",
                    MOST_STEPS / 2);
    survey.sums = NEW(budget, double, GROUPS *regions);
    for (; survey.first_group < GROUPS; survey.first_group += GROUPS_A_REPORT) {
        budget_progress(budget, "betweenness", survey.first_group / (double)GROUPS);
        parallel_for(budget, GROUPS_A_REPORT, add_group, &survey);
    }
    double *values = NEW(budget, double, regions);
    /* Each pair was met from both its ends. */
    for (int i = 0; i < GROUPS * regions; i++) values[i % regions] += survey.sums[i] / 2;
    return values;
}

CaravanError caravan_betweenness(CaravanBudget *budget, const CaravanMap *map, CaravanMetric metric,
                                 double **values) {
    RETURN_GUARDED(budget, *values = measure(budget, map, metric));
}

/* Betweenness, by Brandes' method.
 *
 * A region's betweenness sums, over all pairs of other regions, the share of their shortest paths that pass
 * through it. On the square A-B-C-D, one of the two shortest paths from A to C passes B, so B has 1/2.
 * Each direction of a pair counts half, which matters only where borders are one-way.
 *
 * State: for one source, each region's dependency, which is that sum over the pairs that begin at the source.
 * Cost: one search for each region, so regions times borders.
 * Why it is right: a shortest path through a region goes on through a neighbour that is farther from the
 * source. So, farthest first, each region hands its dependency, and 1 for itself, to the neighbours before
 * it, in proportion to the paths that come by each. Sources are summed in fixed groups, so that the rounding
 * does not depend on the threads. */
#include "routes/betweenness.h"

#include "base/parallel.h"
enum { GROUPS = 64, GROUPS_A_REPORT = 8 };
#define MOST_STEPS 1e9

typedef struct {
    Graph graph;
    const Graph *back;
    int first_group;
    double *sums; /* [group][region] */
} Betweenness;

static void add_source(Paths *paths, int source, double *dependency, double *sums) {
    const Graph *graph = paths->back;
    paths_from(paths, source);
    for (int i = 0; i < paths->reached; i++) dependency[paths->order[i]] = 0;
    for (int i = paths->reached - 1; i > 0; i--) {
        int region = paths->order[i];
        for (int arc = graph->first[region]; arc < graph->first[region + 1]; arc++)
            if (paths_lead_back(paths, region, arc))
                dependency[graph->to[arc]] += (1 + dependency[region]) *
                                              count_share(paths->count[graph->to[arc]], paths->count[region]);
        sums[region] += dependency[region];
    }
}

static void add_group(CaravanBudget *budget, void *context, int index) {
    Betweenness *betweenness = context;
    int group = betweenness->first_group + index, regions = betweenness->graph.nodes;
    Paths paths = paths_new(budget, &betweenness->graph, betweenness->back);
    double *dependency = NEW(budget, double, regions);
    for (int source = group; source < regions; source += GROUPS)
        add_source(&paths, source, dependency, betweenness->sums + (size_t)group * regions);
}

const double *betweenness_measure(CaravanBudget *budget, const CaravanMap *map, CaravanMetric metric) {
    Betweenness betweenness = {.graph = graph_measured(budget, map, metric)};
    int regions = betweenness.graph.nodes;
    if ((double)regions * betweenness.graph.first[regions] > MOST_STEPS)
        budget_fail(budget, CARAVAN_LIMIT, "/betweenness",
                    "Regions times borders is over %.0f. Set betweenness to false, or use a smaller map.",
                    MOST_STEPS / 2);
    betweenness.back = graph_back(budget, map, &betweenness.graph);
    betweenness.sums = NEW(budget, double, GROUPS *regions);
    for (; betweenness.first_group < GROUPS; betweenness.first_group += GROUPS_A_REPORT) {
        budget_progress(budget, "betweenness", betweenness.first_group / (double)GROUPS);
        parallel_for(budget, GROUPS_A_REPORT, add_group, &betweenness);
    }
    double *values = NEW(budget, double, regions);
    /* Each pair was met from both its ends. */
    for (int i = 0; i < GROUPS * regions; i++) values[i % regions] += betweenness.sums[i] / 2;
    return values;
}

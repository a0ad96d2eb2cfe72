/* Shortest paths from one region, counted. */
#ifndef SOLVER_ROUTES_PATHS_H
#define SOLVER_ROUTES_PATHS_H

#include "base/heap.h"
#include "map/map.h"
#include "routes/count.h"

#include <caravan/routes.h>
#include <math.h>

typedef struct {
    CaravanBudget *budget;
    const Graph *graph;
    bool is_uniform; /* whether all lengths are the same */
    double *distance;
    PathCount *count;  /* of shortest paths */
    int *order, *rank; /* the regions reached, nearest first, and each one's place in that, or -1 */
    int reached;
    Heap heap;
} Paths;

/* The map's borders with this metric's lengths. */
Graph graph_measured(CaravanBudget *budget, const CaravanMap *map, CaravanMetric metric);

void regions_check(CaravanBudget *budget, const CaravanMap *map, const int *regions, int count,
                   const char *field);

Paths paths_new(CaravanBudget *budget, const Graph *graph);
void paths_from(Paths *paths, int source);

/* Whether this arc out of `region` is the first step of a shortest path back to the source. */
static inline bool paths_lead_back(const Paths *paths, int region, int arc) {
    int next = paths->graph->to[arc];
    return paths->rank[next] >= 0 && paths->rank[next] < paths->rank[region] &&
           paths->distance[next] + paths->graph->length[arc] <= paths->distance[region] * (1 + 1e-11);
}

#endif

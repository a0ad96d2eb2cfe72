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
    const Graph *graph, *back; /* `back` has each arc turned round; it is `graph` if all go both ways */
    bool is_uniform;           /* whether all lengths are the same */
    double *distance;
    PathCount *count;  /* of shortest paths */
    int *order, *rank; /* the regions reached, nearest first, and each one's place in that, or -1 */
    int reached;
    Heap heap;
} Paths;

/* The ways that the map's borders may be walked, with this metric's lengths. */
Graph graph_measured(CaravanBudget *budget, const CaravanMap *map, CaravanMetric metric);

/* Such a graph with each arc turned round, which is the graph itself unless the map has one-way borders. */
const Graph *graph_back(CaravanBudget *budget, const CaravanMap *map, const Graph *graph);

void regions_check(CaravanBudget *budget, const CaravanMap *map, const int *regions, int count,
                   const char *field);

Paths paths_new(CaravanBudget *budget, const Graph *graph, const Graph *back);
void paths_from(Paths *paths, int source);

/* Whether this arc of `back`, out of `region`, is the first step of a shortest path back to the source. */
static inline bool paths_lead_back(const Paths *paths, int region, int arc) {
    int next = paths->back->to[arc];
    return paths->rank[next] >= 0 && paths->rank[next] < paths->rank[region] &&
           paths->distance[next] + paths->back->length[arc] <= paths->distance[region] * (1 + 1e-11);
}

#endif

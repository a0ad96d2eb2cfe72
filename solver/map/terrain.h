/* Lays waypoints along the borders that take more than a day, so that solvers see one-day steps only. */
#ifndef SOLVER_MAP_TERRAIN_H
#define SOLVER_MAP_TERRAIN_H

#include "base/index.h"
#include "map/graph.h"

/* `progress` days from region a towards region b. */
typedef struct {
    int a, b, progress, length;
} Waypoint;

/* Whether the arc from a has waypoints of its own. Both ways share those of the lower region's arc, unless
 * their lengths differ. */
static inline bool arc_has_waypoints(const Graph *borders, int a, int arc) {
    int b = borders->to[arc];
    return a < b || borders->length[arc] != borders->length[graph_arc(borders, b, a)];
}

/* The map as a walker sees it: every step takes one day. */
typedef struct {
    Graph steps;         /* between places: the regions, then the waypoints */
    Waypoint *waypoints; /* by place, less the number of regions */
    int *first_waypoint; /* by arc, where it has its own */
    CaravanError error;  /* why the map has no terrain, if it has none */
    const char *problem;
} Terrain;

/* `is_closed` has a flag for each arc, or is NULL if every border is alike both ways. The names are for
 * messages. */
Terrain terrain_build(CaravanBudget *budget, const Graph *borders, const bool *is_closed, const Index *names);

/* The place that lies this many days along the arc from a, which is at least that long. */
int terrain_place(const Terrain *terrain, const Graph *borders, int a, int arc, int progress);

#endif

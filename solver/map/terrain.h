/* Lays waypoints along the borders that take more than a day, so that solvers see one-day steps only. */
#ifndef SOLVER_MAP_TERRAIN_H
#define SOLVER_MAP_TERRAIN_H

#include "base/index.h"
#include "map/graph.h"

/* `progress` days from region a towards region b, where a < b. */
typedef struct {
    int a, b, progress, length;
} Waypoint;

/* The map as a walker sees it: every step takes one day. */
typedef struct {
    Graph steps;         /* between places: the regions, then the waypoints */
    Waypoint *waypoints; /* by place, less the number of regions */
    int *first_waypoint; /* by the arc from the lower region of a long border */
    CaravanError error;  /* why the map has no terrain, if it has none */
    const char *problem;
} Terrain;

/* The names are for messages. */
Terrain terrain_build(CaravanBudget *budget, const Graph *borders, const Index *names);

/* Takes out each step that goes the way of a closed arc of the borders. */
void terrain_close_arcs(CaravanBudget *budget, Terrain *terrain, const Graph *borders, const bool *is_closed);

#endif

#ifndef SOLVER_MAP_MAP_H
#define SOLVER_MAP_MAP_H

#include "base/index.h"
#include "map/graph.h"

#include <caravan/map.h>

typedef struct {
    double x, y; /* NAN if there is none */
} Position;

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

struct CaravanMap {
    CaravanBudget *budget;
    Index names;
    LIST(Position) positions;
    LIST(Edge) edges;
    bool finished;
    Graph borders;
    Terrain terrain;
};

int map_add_region(CaravanMap *map, const char *name);
void map_add_border(CaravanMap *map, int a, int b, double length);
void map_require_finished(CaravanBudget *budget, const CaravanMap *map);
void map_require_region(CaravanBudget *budget, const CaravanMap *map, int region, const char *field);

Terrain terrain_build(CaravanBudget *budget, const CaravanMap *map);

/* A place in words, for messages: "region 7" or "the border from 7 to 9". */
const char *map_describe(CaravanBudget *budget, const CaravanMap *map, int place);

#endif

#ifndef SOLVER_MAP_MAP_H
#define SOLVER_MAP_MAP_H

#include "base/index.h"
#include "map/terrain.h"

#include <caravan/map.h>

typedef struct {
    double x, y; /* NAN if there is none */
} Position;

struct CaravanMap {
    CaravanBudget *budget;
    Index names;
    LIST(Position) positions;
    LIST(Edge) edges;
    LIST(Edge) one_ways; /* a length of 0 stands for the border's own */
    bool finished;
    Graph borders;   /* each both ways, a one-way one too */
    Graph crossings; /* the ways that they may be walked */
    Terrain terrain;
};

int map_add_region(CaravanMap *map, const char *name);
void map_add_border(CaravanMap *map, int a, int b, double length);
void map_require_finished(CaravanBudget *budget, const CaravanMap *map);
void map_require_region(CaravanBudget *budget, const CaravanMap *map, int region, const char *field);

/* A place in words, for messages: "region 7" or "the border from 7 to 9". */
const char *map_describe(CaravanBudget *budget, const CaravanMap *map, int place);

#endif

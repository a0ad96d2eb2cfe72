/* A map: named regions, numbered from 0 in the order added, and borders between them.
 * Add regions and borders, then finish the map; after that it is read-only, and threads may share it. */
#ifndef CARAVAN_MAP_H
#define CARAVAN_MAP_H

#include "budget.h"

#define CARAVAN_MAX_REGIONS 10000
#define CARAVAN_MAX_BORDERS 1000000
#define CARAVAN_MAX_NAME_BYTES 100
#define CARAVAN_MAX_WAYPOINTS 100000

typedef struct CaravanMap CaravanMap;

typedef enum {
    CARAVAN_GRID_SQUARE,
    CARAVAN_GRID_KING, /* a diagonal step may pass closed cells */
    CARAVAN_GRID_KNIGHT,
    CARAVAN_GRID_HEX,
    CARAVAN_GRID_KING_AROUND_CORNERS /* a diagonal step needs both cells beside it open */
} CaravanGrid;

CARAVAN_API CaravanError caravan_map_new(CaravanBudget *budget, CaravanMap **map);

/* Gives the number of the region of this name, and adds the region if it is new. */
CARAVAN_API CaravanError caravan_map_add_region(CaravanMap *map, const char *name, int *region);

/* A border may be added again, either way round, if its length is the same. */
CARAVAN_API CaravanError caravan_map_add_border(CaravanMap *map, int a, int b, double length);

/* Lets the border between these regions be walked only from the first to the second, unless the way back is
 * added too. If the map has no such border when it is finished, it gets one of length 1. */
CARAVAN_API CaravanError caravan_map_add_one_way(CaravanMap *map, int from, int to);

/* The same, with a length of its own that way. Nobody turns round on a border that has two lengths. */
CARAVAN_API CaravanError caravan_map_add_crossing(CaravanMap *map, int from, int to, double length);

/* Fills an empty map with a grid whose regions are named from "1", row by row, and have positions.
 * `open` has a flag for each cell, or is NULL; a closed cell keeps its number but is no region. */
CARAVAN_API CaravanError caravan_map_add_grid(CaravanMap *map, CaravanGrid grid, int rows, int columns,
                                              const bool *open);

CARAVAN_API CaravanError caravan_map_set_position(CaravanMap *map, int region, double x, double y);

CARAVAN_API CaravanError caravan_map_finish(CaravanMap *map);

CARAVAN_API int caravan_map_regions(const CaravanMap *map);

/* The region of this name, or -1. */
CARAVAN_API int caravan_map_find(const CaravanMap *map, const char *name);

/* The map owns the name. */
CARAVAN_API const char *caravan_map_name(const CaravanMap *map, int region);

typedef struct {
    double x, y; /* NAN if it has no position */
    int neighbour_count;
    const int *neighbours; /* in rising order; the map owns both lists */
    const double *lengths; /* of the way to each; days, in a game */
} CaravanRegion;

/* A region of a finished map. */
CARAVAN_API CaravanRegion caravan_map_region(const CaravanMap *map, int region);

/* Whether a finished map has a border between these regions that may be walked from the first to the second.
 * A one-way border makes its regions neighbours all the same. */
CARAVAN_API bool caravan_map_may_cross(const CaravanMap *map, int from, int to);

/* A place is where a day can end: a region, under its own number, or a waypoint on a long border.
 * This gives the place `progress` days from region `from` towards its neighbour `toward`, or -1. */
CARAVAN_API int caravan_map_place(const CaravanMap *map, int from, int toward, int progress);

/* The reverse, for a walker whose last region was `from`. False if the place is a region. */
CARAVAN_API bool caravan_map_waypoint(const CaravanMap *map, int place, int from, int *toward, int *progress);

#endif

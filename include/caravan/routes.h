/* Routes and tactics on a finished map. Lengths may be fractional, and the map needs no start or end.
 * One-way borders are obeyed. Two distances count as equal if they differ by less than one part in 1e11. */
#ifndef CARAVAN_ROUTES_H
#define CARAVAN_ROUTES_H

#include "map.h"

#define CARAVAN_MAX_STOPS 102 /* a route's two ends, and a hundred between */
#define CARAVAN_MAX_ROUTES 1000
#define CARAVAN_MAX_RUNNERS 100

typedef enum {
    CARAVAN_BY_BORDERS,  /* each border's own length */
    CARAVAN_BY_POSITIONS /* the straight line between its regions */
} CaravanMetric;

typedef struct {
    int count;
    const int *regions;
} CaravanRegions;

typedef struct {
    double distance;    /* in the metric's lengths; INFINITY if there is no route */
    double count;       /* exact up to 2^53, then rounded, and INFINITY past the range of a double */
    double count_log10; /* finite whenever there is a route */
    int listed;
    CaravanRegions **routes; /* the first, in the order of the map's regions */
} CaravanRoutes;

/* The shortest routes that call at all the stops in order. */
CARAVAN_API CaravanError caravan_routes(CaravanBudget *budget, const CaravanMap *map, CaravanMetric metric,
                                        const int *stops, int stop_count, int limit, CaravanRoutes **routes);

/* It appears at its start, runs its route at one unit of length a unit of time, and leaves. */
typedef struct {
    double start;
    CaravanRegions route;
} CaravanRunner;

/* Each part is worked out only if it is given. */
typedef struct {
    CaravanMetric metric;
    CaravanRegions from, to; /* for a cut */
    CaravanRegions zone;
    int runner_count;
    const CaravanRunner *runners;
    bool wants_betweenness;
} CaravanTacticsQuery;

typedef struct {
    double time;
    int region;
    int toward;       /* for a meeting on a border, its other end; otherwise -1 */
    int runner_count; /* 1 for an arrival, more for a meeting */
    const int *runners;
} CaravanEvent;

typedef struct {
    CaravanStop stopped; /* what cut the betweenness short; the other parts stand */
    /* The fewest other regions whose loss leaves no way from the first set to the second, as near `from` as
     * can be. NULL if the sets share a region, or one step leads from the first to the second. */
    const CaravanRegions *cut;
    CaravanRegions border; /* the zone's regions from which one step leads out of it */
    int event_count;
    CaravanEvent **events; /* by time; then arrivals by runner, meetings in regions, and on borders */
    /* For each region, the shares of shortest routes that pass through it, summed over all pairs of other
     * regions. Each direction of a pair counts half. NULL if there is none. */
    const double *betweenness;
} CaravanTactics;

CARAVAN_API CaravanError caravan_tactics(CaravanBudget *budget, const CaravanMap *map,
                                         const CaravanTacticsQuery *query, CaravanTactics **tactics);

#endif

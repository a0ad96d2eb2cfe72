/* Shortest routes through stops.
 *
 * State: for each leg, the shortest paths to its last stop; and the route being listed, as a stack of arcs.
 * Cost: a search for each leg, and then the length of the routes listed.
 * Why it is right: legs are independent, so distances add and counts multiply. Every arc that leads back
 * reaches the leg's stop, so listing never meets a dead end. */
#include "routes/paths.h"

enum { MOST_LISTED_REGIONS = 2000000 };

typedef struct {
    int leg, region, arc; /* `arc` is the one taken out of the region */
} Footstep;

typedef struct {
    CaravanBudget *budget;
    const int *stops;
    int legs;
    const Paths *paths; /* by leg */
    LIST(Footstep) trail;
} Lister;

/* Moves the last footstep to its next arc. False if it has none. */
static bool take_next_arc(Lister *lister) {
    Footstep *step = &lister->trail.items[lister->trail.count - 1];
    const Paths *paths = &lister->paths[step->leg];
    while (++step->arc < paths->graph->first[step->region + 1])
        if (paths_lead_back(paths, step->region, step->arc)) return true;
    return false;
}

static void finish_route(Lister *lister, int leg, int region) {
    for (;;) {
        while (leg < lister->legs && region == lister->stops[leg + 1]) leg++;
        if (leg == lister->legs) return;
        const Graph *graph = lister->paths[leg].graph;
        PUSH(lister->budget, lister->trail) = (Footstep){leg, region, graph->first[region] - 1};
        budget_insist(lister->budget, take_next_arc(lister), "a shortest route goes on");
        region = graph->to[lister->trail.items[lister->trail.count - 1].arc];
    }
}

static CaravanRegions *copy_route(const Lister *lister) {
    int count = lister->trail.count, *regions = NEW(lister->budget, int, count + 1);
    for (int i = 0; i < count; i++) regions[i] = lister->trail.items[i].region;
    regions[count] = lister->stops[lister->legs];
    CaravanRegions route = {count + 1, regions};
    return COPY(lister->budget, CaravanRegions, &route, 1);
}

static void list_routes(Lister *lister, int limit, CaravanRoutes *routes) {
    finish_route(lister, 0, lister->stops[0]);
    for (int total = 0; routes->listed < limit;) {
        total += lister->trail.count + 1;
        if (total > MOST_LISTED_REGIONS)
            budget_fail(lister->budget, CARAVAN_LIMIT, "/limit",
                        "The routes would list over %d regions. Lower limit to %d.", MOST_LISTED_REGIONS,
                        routes->listed);
        routes->routes[routes->listed++] = copy_route(lister);
        while (lister->trail.count && !take_next_arc(lister)) lister->trail.count--;
        if (!lister->trail.count) return;
        Footstep last = lister->trail.items[lister->trail.count - 1];
        finish_route(lister, last.leg, lister->paths[last.leg].graph->to[last.arc]);
    }
}

static CaravanRoutes *find_routes(CaravanBudget *budget, const CaravanMap *map, CaravanMetric metric,
                                  const int *stops, int stop_count, int limit) {
    if (stop_count < 2 || stop_count > CARAVAN_MAX_STOPS)
        budget_fail(budget, CARAVAN_LIMIT, "/via", "Give two ends, and at most %d stops between.",
                    CARAVAN_MAX_STOPS - 2);
    if (limit < 0 || limit > CARAVAN_MAX_ROUTES)
        budget_fail(budget, CARAVAN_LIMIT, "/limit", "Give limit from 0 to %d.", CARAVAN_MAX_ROUTES);
    regions_check(budget, map, stops, stop_count, "/via");
    Graph graph = graph_measured(budget, map, metric);
    Paths *paths = NEW(budget, Paths, stop_count - 1);
    CaravanRoutes *routes = NEW(budget, CaravanRoutes, 1);
    *routes = (CaravanRoutes){.count = 1, .routes = NEW(budget, CaravanRegions *, limit)};
    for (int leg = 0; leg + 1 < stop_count; leg++) {
        paths[leg] = paths_new(budget, &graph);
        paths_from(&paths[leg], stops[leg + 1]);
        if (paths[leg].rank[stops[leg]] < 0) {
            *routes = (CaravanRoutes){INFINITY, 0, -INFINITY};
            return routes;
        }
        routes->distance += paths[leg].distance[stops[leg]];
        routes->count *= count_value(paths[leg].count[stops[leg]]);
        routes->count_log10 += count_log10(paths[leg].count[stops[leg]]);
    }
    list_routes(&(Lister){budget, stops, stop_count - 1, paths}, limit, routes);
    return routes;
}

CaravanError caravan_routes(CaravanBudget *budget, const CaravanMap *map, CaravanMetric metric,
                            const int *stops, int stop_count, int limit, CaravanRoutes **routes) {
    RETURN_GUARDED(budget, *routes = find_routes(budget, map, metric, stops, stop_count, limit));
}

/* Counts and lists the shortest routes that call at given stops in order.
 *
 * A leg is the part of a route from one stop to the next. From A by way of B to C, with 2 shortest paths from
 * A to B and 3 from B to C, there are 6 routes. They are listed by depth-first search.
 *
 * State: for each leg, the shortest paths to the stop that ends it; and the route being listed, as a stack.
 * Cost: a search for each leg, and then the length of the routes listed.
 * Why it is right: legs are independent, so distances add and counts multiply. The listing takes only arcs
 * that begin a shortest path to the leg's end, so it never meets a dead end. */
#include "routes/paths.h"

enum { MOST_LISTED_REGIONS = 2000000 };

typedef struct {
    int leg, region, arc; /* `arc` is the one taken out of the region */
} RouteStep;

typedef struct {
    CaravanBudget *budget;
    const int *stops;
    int legs;
    const Paths *paths; /* by leg */
    LIST(RouteStep) stack;
} RouteSearch;

/* Moves the last step to its next arc. False if it has none. */
static bool take_next_arc(RouteSearch *search) {
    RouteStep *step = &search->stack.items[search->stack.count - 1];
    const Paths *paths = &search->paths[step->leg];
    while (++step->arc < paths->back->first[step->region + 1])
        if (paths_lead_back(paths, step->region, step->arc)) return true;
    return false;
}

static void finish_route(RouteSearch *search, int leg, int region) {
    for (;;) {
        while (leg < search->legs && region == search->stops[leg + 1]) leg++;
        if (leg == search->legs) return;
        const Graph *graph = search->paths[leg].back;
        PUSH(search->budget, search->stack) =
            (RouteStep){.leg = leg, .region = region, .arc = graph->first[region] - 1};
        budget_insist(search->budget, take_next_arc(search), "a shortest route goes on");
        region = graph->to[search->stack.items[search->stack.count - 1].arc];
    }
}

static CaravanRegions *copy_route(const RouteSearch *search) {
    int count = search->stack.count, *regions = NEW(search->budget, int, count + 1);
    for (int i = 0; i < count; i++) regions[i] = search->stack.items[i].region;
    regions[count] = search->stops[search->legs];
    CaravanRegions route = {.count = count + 1, .regions = regions};
    return COPY(search->budget, CaravanRegions, &route, 1);
}

static void list_routes(RouteSearch *search, int limit, CaravanRoutes *routes) {
    finish_route(search, 0, search->stops[0]);
    for (int total = 0; routes->listed < limit;) {
        total += search->stack.count + 1;
        if (total > MOST_LISTED_REGIONS)
            budget_fail(search->budget, CARAVAN_LIMIT, "/limit",
                        "The routes would list over %d regions. Lower limit to %d.", MOST_LISTED_REGIONS,
                        routes->listed);
        routes->routes[routes->listed++] = copy_route(search);
        while (search->stack.count && !take_next_arc(search)) search->stack.count--;
        if (!search->stack.count) return;
        RouteStep last = search->stack.items[search->stack.count - 1];
        finish_route(search, last.leg, search->paths[last.leg].back->to[last.arc]);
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
    /* Each leg is searched from its end against the arcs, so that leading back is walking forward. */
    const Graph *against = graph_back(budget, map, &graph);
    Paths *paths = NEW(budget, Paths, stop_count - 1);
    CaravanRoutes *routes = NEW(budget, CaravanRoutes, 1);
    *routes = (CaravanRoutes){.count = 1, .routes = NEW(budget, CaravanRegions *, limit)};
    for (int leg = 0; leg + 1 < stop_count; leg++) {
        paths[leg] = paths_new(budget, against, &graph);
        paths_from(&paths[leg], stops[leg + 1]);
        if (paths[leg].rank[stops[leg]] < 0) {
            *routes = (CaravanRoutes){.distance = INFINITY, .count = 0, .count_log10 = -INFINITY};
            return routes;
        }
        routes->distance += paths[leg].distance[stops[leg]];
        routes->count *= count_value(paths[leg].count[stops[leg]]);
        routes->count_log10 += count_log10(paths[leg].count[stops[leg]]);
    }
    RouteSearch search = {.budget = budget, .stops = stops, .legs = stop_count - 1, .paths = paths};
    list_routes(&search, limit, routes);
    return routes;
}

CaravanError caravan_routes(CaravanBudget *budget, const CaravanMap *map, CaravanMetric metric,
                            const int *stops, int stop_count, int limit, CaravanRoutes **routes) {
    RETURN_GUARDED(budget, *routes = find_routes(budget, map, metric, stops, stop_count, limit));
}

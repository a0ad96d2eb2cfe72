/* Lays waypoints along the borders that take more than a day, so that solvers see one-day steps only. */
#include "map/map.h"

#include <math.h>

/* The number of waypoints, unless it sets the terrain's error. */
static int count_waypoints(CaravanBudget *budget, const CaravanMap *map, Terrain *terrain) {
    const Graph *borders = &map->borders;
    double count = 0;
    for (int a = 0; a < borders->nodes; a++)
        for (int arc = borders->first[a]; arc < borders->first[a + 1]; arc++) {
            double length = borders->length[arc];
            if (a < borders->to[arc]) count += length - 1;
            if (length == floor(length)) continue;
            terrain->error = CARAVAN_BAD_VALUE;
            terrain->problem =
                budget_message(budget, "The border from %s to %s has length %g. Give whole days.",
                               caravan_map_name(map, a), caravan_map_name(map, borders->to[arc]), length);
            return 0;
        }
    if (count <= CARAVAN_MAX_WAYPOINTS) return (int)count;
    terrain->error = CARAVAN_LIMIT;
    terrain->problem = budget_message(budget,
                                      "The long borders need %.0f waypoints, over the limit of %d. "
                                      "Shorten or remove some.",
                                      count, CARAVAN_MAX_WAYPOINTS);
    return 0;
}

Terrain terrain_build(CaravanBudget *budget, const CaravanMap *map) {
    const Graph *borders = &map->borders;
    Terrain terrain = {.steps = *borders};
    int waypoints = count_waypoints(budget, map, &terrain), regions = borders->nodes;
    if (!waypoints) return terrain;

    int arcs = borders->first[regions], places = regions, count = 0;
    Edge *steps = NEW(budget, Edge, arcs / 2 + waypoints);
    terrain.waypoints = NEW(budget, Waypoint, waypoints);
    terrain.first_waypoint = NEW(budget, int, arcs);
    for (int a = 0; a < regions; a++)
        for (int arc = borders->first[a]; arc < borders->first[a + 1]; arc++) {
            int b = borders->to[arc], length = (int)borders->length[arc], behind = a;
            if (b < a) continue;
            terrain.first_waypoint[arc] = places;
            for (int progress = 1; progress < length; progress++) {
                terrain.waypoints[places - regions] = (Waypoint){a, b, progress, length};
                steps[count++] = (Edge){behind, places, 1};
                behind = places++;
            }
            steps[count++] = (Edge){behind, b, 1};
        }
    terrain.steps = graph_build(budget, places, steps, count);
    return terrain;
}

int caravan_map_place(const CaravanMap *map, int from, int toward, int progress) {
    bool forwards = from < toward;
    int arc = forwards ? graph_arc(&map->borders, from, toward) : graph_arc(&map->borders, toward, from);
    if (arc < 0 || map->terrain.error || progress < 0 || progress > map->borders.length[arc]) return -1;
    int length = (int)map->borders.length[arc];
    if (progress == 0 || progress == length) return progress ? toward : from;
    return map->terrain.first_waypoint[arc] + (forwards ? progress : length - progress) - 1;
}

bool caravan_map_waypoint(const CaravanMap *map, int place, int from, int *toward, int *progress) {
    if (place < map->borders.nodes) return false;
    const Waypoint *waypoint = &map->terrain.waypoints[place - map->borders.nodes];
    *toward = from == waypoint->b ? waypoint->a : waypoint->b;
    *progress = from == waypoint->b ? waypoint->length - waypoint->progress : waypoint->progress;
    return true;
}

const char *map_describe(CaravanBudget *budget, const CaravanMap *map, int place) {
    if (place < map->borders.nodes) return budget_message(budget, "region %s", caravan_map_name(map, place));
    const Waypoint *waypoint = &map->terrain.waypoints[place - map->borders.nodes];
    return budget_message(budget, "waypoint %d of the border from %s to %s", waypoint->progress,
                          caravan_map_name(map, waypoint->a), caravan_map_name(map, waypoint->b));
}

#include "map/terrain.h"

#include <caravan/map.h>
#include <math.h>

static const char *name_of(const Index *names, int region) {
    return names->keys.items[region].bytes;
}

/* The number of waypoints, unless it sets the terrain's error. */
static int count_waypoints(CaravanBudget *budget, const Graph *borders, const Index *names,
                           Terrain *terrain) {
    double count = 0;
    for (int a = 0; a < borders->nodes; a++)
        for (int arc = borders->first[a]; arc < borders->first[a + 1]; arc++) {
            double length = borders->length[arc];
            if (a < borders->to[arc]) count += length - 1;
            if (length == floor(length)) continue;
            terrain->error = CARAVAN_BAD_VALUE;
            terrain->problem =
                budget_message(budget, "The border from %s to %s has length %g. Give whole days.",
                               name_of(names, a), name_of(names, borders->to[arc]), length);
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

Terrain terrain_build(CaravanBudget *budget, const Graph *borders, const Index *names) {
    Terrain terrain = {.steps = *borders};
    int waypoints = count_waypoints(budget, borders, names, &terrain), regions = borders->nodes;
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

static void close_border(const Terrain *terrain, const Graph *borders, int from, int to, bool *is_closed) {
    int arc = from < to ? graph_arc(borders, from, to) : graph_arc(borders, to, from);
    int length = terrain->waypoints ? (int)borders->length[arc] : 1;
    for (int progress = 1, behind = from; progress <= length; progress++) {
        int place = to;
        if (progress < length)
            place = terrain->first_waypoint[arc] + (from < to ? progress : length - progress) - 1;
        is_closed[graph_arc(&terrain->steps, behind, place)] = true;
        behind = place;
    }
}

void terrain_close_arcs(CaravanBudget *budget, Terrain *terrain, const Graph *borders,
                        const bool *is_closed) {
    bool *closed_steps = NEW(budget, bool, terrain->steps.first[terrain->steps.nodes]);
    for (int from = 0; from < borders->nodes; from++)
        for (int arc = borders->first[from]; arc < borders->first[from + 1]; arc++)
            if (is_closed[arc]) close_border(terrain, borders, from, borders->to[arc], closed_steps);
    terrain->steps = graph_without(budget, &terrain->steps, closed_steps);
}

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
            if (length > 1 && arc_has_waypoints(borders, a, arc)) count += length - 1;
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

int terrain_place(const Terrain *terrain, const Graph *borders, int a, int arc, int progress) {
    int b = borders->to[arc], length = (int)borders->length[arc];
    if (progress == 0 || progress == length) return progress ? b : a;
    if (arc_has_waypoints(borders, a, arc)) return terrain->first_waypoint[arc] + progress - 1;
    return terrain->first_waypoint[graph_arc(borders, b, a)] + length - progress - 1;
}

static void lay_waypoints(CaravanBudget *budget, const Graph *borders, int waypoints, Terrain *terrain) {
    int regions = borders->nodes, arcs = borders->first[regions], places = regions;
    LIST(Edge) steps = {0};
    terrain->waypoints = NEW(budget, Waypoint, waypoints);
    terrain->first_waypoint = NEW(budget, int, arcs);
    for (int a = 0; a < regions; a++)
        for (int arc = borders->first[a]; arc < borders->first[a + 1]; arc++) {
            int b = borders->to[arc], length = (int)borders->length[arc], behind = a;
            if (!arc_has_waypoints(borders, a, arc)) continue;
            terrain->first_waypoint[arc] = places;
            for (int progress = 1; progress < length; progress++) {
                terrain->waypoints[places - regions] = (Waypoint){a, b, progress, length};
                PUSH(budget, steps) = (Edge){behind, places, 1};
                behind = places++;
            }
            PUSH(budget, steps) = (Edge){behind, b, 1};
        }
    terrain->steps = graph_build(budget, places, steps.items, steps.count);
}

/* Keeps only the steps that go the way of an open arc. */
static void close_steps(CaravanBudget *budget, const Graph *borders, const bool *is_closed,
                        Terrain *terrain) {
    const Graph *steps = &terrain->steps;
    bool *is_unused = NEW_RAW(budget, bool, steps->first[steps->nodes]);
    for (int step = 0; step < steps->first[steps->nodes]; step++) is_unused[step] = true;
    for (int a = 0; a < borders->nodes; a++)
        for (int arc = borders->first[a]; arc < borders->first[a + 1]; arc++)
            for (int day = 0; !is_closed[arc] && day < (int)borders->length[arc]; day++)
                is_unused[graph_arc(steps, terrain_place(terrain, borders, a, arc, day),
                                    terrain_place(terrain, borders, a, arc, day + 1))] = false;
    terrain->steps = graph_without(budget, steps, is_unused);
}

Terrain terrain_build(CaravanBudget *budget, const Graph *borders, const bool *is_closed,
                      const Index *names) {
    Terrain terrain = {.steps = *borders};
    int waypoints = count_waypoints(budget, borders, names, &terrain);
    if (waypoints) lay_waypoints(budget, borders, waypoints, &terrain);
    if (is_closed && !terrain.error) close_steps(budget, borders, is_closed, &terrain);
    return terrain;
}

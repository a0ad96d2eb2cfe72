/* A place is a region or a waypoint. These convert its number to and from a point on a border. */
#include "map/map.h"

int caravan_map_place(const CaravanMap *map, int from, int toward, int progress) {
    int arc = graph_arc(&map->borders, from, toward);
    if (arc < 0 || map->terrain.error || progress < 0 || progress > map->borders.length[arc]) return -1;
    return terrain_place(&map->terrain, &map->borders, from, arc, progress);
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

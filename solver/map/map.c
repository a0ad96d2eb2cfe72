/* Building a map, and looking things up in it. */
#include "map/map.h"

#include <math.h>
#include <string.h>

#define LONGEST_BORDER 1e9
#define SHORTEST_BORDER 1e-6
#define FARTHEST_POSITION 1e9

static CaravanMap *new_map(CaravanBudget *budget) {
    CaravanMap *map = NEW(budget, CaravanMap, 1);
    map->budget = budget;
    return map;
}

CaravanError caravan_map_new(CaravanBudget *budget, CaravanMap **map) {
    RETURN_GUARDED(budget, *map = new_map(budget));
}

static void require_open(const CaravanMap *map) {
    if (map->finished) budget_fail(map->budget, CARAVAN_BAD_VALUE, "/map", "A finished map cannot change.");
}

void map_require_finished(CaravanBudget *budget, const CaravanMap *map) {
    if (!map->finished) budget_fail(budget, CARAVAN_BAD_VALUE, "/map", "Call caravan_map_finish() first.");
}

void map_require_region(CaravanBudget *budget, const CaravanMap *map, int region, const char *field) {
    if (region < 0 || region >= caravan_map_regions(map))
        budget_fail(budget, CARAVAN_BAD_VALUE, field, "Name a region of the map.");
}

int map_add_region(CaravanMap *map, const char *name) {
    int region = caravan_map_find(map, name);
    if (region >= 0) return region;
    require_open(map);
    if (!*name) budget_fail(map->budget, CARAVAN_BAD_VALUE, "/map", "A region's name is empty. Give it one.");
    if (strlen(name) > CARAVAN_MAX_NAME_BYTES)
        budget_fail(map->budget, CARAVAN_LIMIT, "/map", "A region's name is over %d bytes. Shorten it.",
                    CARAVAN_MAX_NAME_BYTES);
    if (caravan_map_regions(map) == CARAVAN_MAX_REGIONS)
        budget_fail(map->budget, CARAVAN_LIMIT, "/map", "The map has over %d regions. Use a smaller one.",
                    CARAVAN_MAX_REGIONS);
    PUSH(map->budget, map->positions) = (Position){NAN, NAN};
    return index_add(map->budget, &map->names, name, strlen(name) + 1);
}

CaravanError caravan_map_add_region(CaravanMap *map, const char *name, int *region) {
    RETURN_GUARDED(map->budget, *region = map_add_region(map, name));
}

void map_add_border(CaravanMap *map, int a, int b, double length) {
    CaravanBudget *budget = map->budget;
    require_open(map);
    map_require_region(budget, map, a, "/map");
    map_require_region(budget, map, b, "/map");
    if (a == b)
        budget_fail(budget, CARAVAN_BAD_VALUE, "/map", "Region %s borders itself. Remove that border.",
                    caravan_map_name(map, a));
    if (!(length >= SHORTEST_BORDER && length <= LONGEST_BORDER))
        budget_fail(budget, length > 0 ? CARAVAN_LIMIT : CARAVAN_BAD_VALUE, "/map",
                    "The border from %s to %s has length %g. Give a length from 0.000001 to 1e9.",
                    caravan_map_name(map, a), caravan_map_name(map, b), length);
    if (map->edges.count == CARAVAN_MAX_BORDERS)
        budget_fail(budget, CARAVAN_LIMIT, "/map", "The map lists over %d borders. Use a smaller one.",
                    CARAVAN_MAX_BORDERS);
    PUSH(budget, map->edges) = (Edge){a, b, length};
}

CaravanError caravan_map_add_border(CaravanMap *map, int a, int b, double length) {
    RETURN_GUARDED(map->budget, map_add_border(map, a, b, length));
}

static void add_one_way(CaravanMap *map, int from, int to) {
    CaravanBudget *budget = map->budget;
    require_open(map);
    map_require_region(budget, map, from, "/map/one_way");
    map_require_region(budget, map, to, "/map/one_way");
    if (from == to)
        budget_fail(budget, CARAVAN_BAD_VALUE, "/map/one_way",
                    "Region %s borders itself. Remove that border.", caravan_map_name(map, from));
    PUSH(budget, map->one_ways) = (Edge){.a = from, .b = to, .length = 1};
}

CaravanError caravan_map_add_one_way(CaravanMap *map, int from, int to) {
    RETURN_GUARDED(map->budget, add_one_way(map, from, to));
}

static void set_position(CaravanMap *map, int region, double x, double y) {
    require_open(map);
    map_require_region(map->budget, map, region, "/map/positions");
    if (!(fabs(x) <= FARTHEST_POSITION && fabs(y) <= FARTHEST_POSITION))
        budget_fail(map->budget, CARAVAN_LIMIT, "/map/positions", "Keep x and y between -1e9 and 1e9.");
    map->positions.items[region] = (Position){x, y};
}

CaravanError caravan_map_set_position(CaravanMap *map, int region, double x, double y) {
    RETURN_GUARDED(map->budget, set_position(map, region, x, y));
}

static void merge_repeated_borders(CaravanMap *map) {
    Graph *graph = &map->borders;
    int kept = 0;
    for (int v = 0, arc = 0; v < graph->nodes; v++) {
        int row = kept;
        for (; arc < graph->first[v + 1]; arc++) {
            bool repeats = kept > row && graph->to[kept - 1] == graph->to[arc];
            if (repeats && graph->length[kept - 1] != graph->length[arc])
                budget_fail(map->budget, CARAVAN_BAD_VALUE, "/map",
                            "The border from %s to %s has two lengths, %g and %g. Keep one.",
                            caravan_map_name(map, v), caravan_map_name(map, graph->to[arc]),
                            graph->length[kept - 1], graph->length[arc]);
            if (repeats) continue;
            graph->to[kept] = graph->to[arc];
            graph->length[kept++] = graph->length[arc];
        }
        graph->first[v] = row;
    }
    graph->first[graph->nodes] = kept;
}

static void build_borders(CaravanMap *map) {
    map->borders = graph_build(map->budget, caravan_map_regions(map), map->edges.items, map->edges.count);
    int count = map->edges.count;
    for (int i = 0; i < map->one_ways.count; i++) {
        const Edge *way = &map->one_ways.items[i];
        if (graph_arc(&map->borders, way->a, way->b) < 0) map_add_border(map, way->a, way->b, way->length);
    }
    if (map->edges.count > count)
        map->borders = graph_build(map->budget, caravan_map_regions(map), map->edges.items, map->edges.count);
    merge_repeated_borders(map);
}

/* A flag for each arc of the borders; NULL if none is closed. */
static const bool *closed_arcs(const CaravanMap *map) {
    const Graph *borders = &map->borders;
    if (!map->one_ways.count) return NULL;
    bool *is_closed = NEW(map->budget, bool, borders->first[borders->nodes]);
    for (int i = 0; i < map->one_ways.count; i++) {
        const Edge *way = &map->one_ways.items[i];
        if (is_closed[graph_arc(borders, way->a, way->b)])
            budget_fail(map->budget, CARAVAN_BAD_VALUE, budget_text(map->budget, "/map/one_way/%d", i),
                        "The border from %s to %s is one_way in both directions. Keep one, or neither to "
                        "walk it both ways.",
                        caravan_map_name(map, way->a), caravan_map_name(map, way->b));
        is_closed[graph_arc(borders, way->b, way->a)] = true;
    }
    return is_closed;
}

static void finish(CaravanMap *map) {
    require_open(map);
    if (!caravan_map_regions(map))
        budget_fail(map->budget, CARAVAN_BAD_VALUE, "/map", "The map has no regions. Add some borders.");
    build_borders(map);
    const bool *is_closed = closed_arcs(map);
    map->crossings = is_closed ? graph_without(map->budget, &map->borders, is_closed) : map->borders;
    map->terrain = terrain_build(map->budget, &map->borders, &map->names);
    if (is_closed) terrain_close_arcs(map->budget, &map->terrain, &map->borders, is_closed);
    map->finished = true;
}

CaravanError caravan_map_finish(CaravanMap *map) {
    RETURN_GUARDED(map->budget, finish(map));
}

int caravan_map_regions(const CaravanMap *map) {
    return map->names.keys.count;
}

int caravan_map_find(const CaravanMap *map, const char *name) {
    return index_find(&map->names, name, strlen(name) + 1);
}

const char *caravan_map_name(const CaravanMap *map, int region) {
    return map->names.keys.items[region].bytes;
}

CaravanRegion caravan_map_region(const CaravanMap *map, int region) {
    int first = map->borders.first[region];
    return (CaravanRegion){.x = map->positions.items[region].x,
                           .y = map->positions.items[region].y,
                           .neighbour_count = map->borders.first[region + 1] - first,
                           .neighbours = map->borders.to + first,
                           .lengths = map->borders.length + first};
}

bool caravan_map_may_cross(const CaravanMap *map, int from, int to) {
    return graph_arc(&map->crossings, from, to) >= 0;
}

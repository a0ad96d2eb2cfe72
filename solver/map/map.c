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

static void check_ends(const CaravanMap *map, int a, int b, const char *field) {
    require_open(map);
    map_require_region(map->budget, map, a, field);
    map_require_region(map->budget, map, b, field);
    if (a == b)
        budget_fail(map->budget, CARAVAN_BAD_VALUE, field, "Region %s borders itself. Remove that border.",
                    caravan_map_name(map, a));
}

static void check_length(const CaravanMap *map, Edge edge, const char *field) {
    if (!(edge.length >= SHORTEST_BORDER && edge.length <= LONGEST_BORDER))
        budget_fail(map->budget, edge.length > 0 ? CARAVAN_LIMIT : CARAVAN_BAD_VALUE, field,
                    "The border from %s to %s has length %g. Give a length from 0.000001 to 1e9.",
                    caravan_map_name(map, edge.a), caravan_map_name(map, edge.b), edge.length);
}

void map_add_border(CaravanMap *map, int a, int b, double length) {
    check_ends(map, a, b, "/map");
    check_length(map, (Edge){a, b, length}, "/map");
    if (map->edges.count == CARAVAN_MAX_BORDERS)
        budget_fail(map->budget, CARAVAN_LIMIT, "/map", "The map lists over %d borders. Use a smaller one.",
                    CARAVAN_MAX_BORDERS);
    PUSH(map->budget, map->edges) = (Edge){a, b, length};
}

CaravanError caravan_map_add_border(CaravanMap *map, int a, int b, double length) {
    RETURN_GUARDED(map->budget, map_add_border(map, a, b, length));
}

static void add_one_way(CaravanMap *map, int from, int to, const double *length) {
    Edge way = {from, to, length ? *length : 0};
    check_ends(map, way.a, way.b, "/map/one_way");
    if (length) check_length(map, way, "/map/one_way");
    PUSH(map->budget, map->one_ways) = way;
}

CaravanError caravan_map_add_one_way(CaravanMap *map, int from, int to) {
    RETURN_GUARDED(map->budget, add_one_way(map, from, to, NULL));
}

CaravanError caravan_map_add_crossing(CaravanMap *map, int from, int to, double length) {
    RETURN_GUARDED(map->budget, add_one_way(map, from, to, &length));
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
                            "The border from %s to %s has two lengths, %g and %g. Keep one, or give a length "
                            "each way in one_way.",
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
        if (graph_arc(&map->borders, way->a, way->b) < 0) map_add_border(map, way->a, way->b, 1);
    }
    if (map->edges.count > count)
        map->borders = graph_build(map->budget, caravan_map_regions(map), map->edges.items, map->edges.count);
    merge_repeated_borders(map);
}

/* By arc: the length that `one_ways` gives that way, if any. `is_listed` is set for each arc that it has. */
static const double *listed_lengths(const CaravanMap *map, bool *is_listed) {
    const Graph *borders = &map->borders;
    double *lengths = NEW(map->budget, double, borders->first[borders->nodes]);
    for (int i = 0; i < map->one_ways.count; i++) {
        const Edge *way = &map->one_ways.items[i];
        int arc = graph_arc(borders, way->a, way->b);
        if (lengths[arc] > 0 && way->length > 0 && lengths[arc] != way->length)
            budget_fail(map->budget, CARAVAN_BAD_VALUE, "/map/one_way",
                        "The border from %s to %s has two lengths, %g and %g. Keep one.",
                        caravan_map_name(map, way->a), caravan_map_name(map, way->b), lengths[arc],
                        way->length);
        is_listed[arc] = true;
        lengths[arc] = fmax(lengths[arc], way->length);
    }
    return lengths;
}

/* Gives the borders their lengths each way, and returns a flag for each arc that is closed. That has the
 * length of the open one. */
static const bool *apply_one_ways(CaravanMap *map) {
    Graph *borders = &map->borders;
    bool *is_listed = NEW(map->budget, bool, borders->first[borders->nodes]),
         *is_closed = NEW(map->budget, bool, borders->first[borders->nodes]);
    const double *lengths = listed_lengths(map, is_listed);
    for (int i = 0; i < map->one_ways.count; i++) {
        const Edge *way = &map->one_ways.items[i];
        int arc = graph_arc(borders, way->a, way->b), back = graph_arc(borders, way->b, way->a);
        if (lengths[arc] > 0) borders->length[arc] = lengths[arc];
        is_closed[back] = !is_listed[back];
        if (is_closed[back]) borders->length[back] = borders->length[arc];
    }
    return is_closed;
}

static void finish(CaravanMap *map) {
    require_open(map);
    if (!caravan_map_regions(map))
        budget_fail(map->budget, CARAVAN_BAD_VALUE, "/map", "The map has no regions. Add some borders.");
    build_borders(map);
    const bool *is_closed = map->one_ways.count ? apply_one_ways(map) : NULL;
    map->crossings = is_closed ? graph_without(map->budget, &map->borders, is_closed) : map->borders;
    map->terrain = terrain_build(map->budget, &map->borders, is_closed, &map->names);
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

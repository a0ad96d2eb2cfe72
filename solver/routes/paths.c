/* The shortest paths from one region, the source, by Dijkstra's method, or by breadth-first search where all
 * lengths are the same.
 *
 * Regions are settled nearest first: that is when a distance becomes final. An arc, one direction of a
 * border, leads back if it is the first step of a shortest path to the source. On the square A-B-C-D with
 * source A, both arcs out of C lead back, so C has the paths of B and of D: two.
 *
 * State: each region's distance, and the number of shortest paths to it.
 * Cost: borders times the logarithm of regions.
 * Why it is right: lengths are positive, so when a region is settled so are all that it leads back to, and
 * its count is the sum of theirs. */
#include "routes/paths.h"

#include <string.h>

static double straight_line(CaravanBudget *budget, const CaravanMap *map, int a, int b) {
    const Position *from = &map->positions.items[a], *to = &map->positions.items[b];
    double length = hypot(from->x - to->x, from->y - to->y);
    if (!(length > 0))
        budget_fail(budget, CARAVAN_BAD_VALUE, "/map/positions",
                    "Regions %s and %s share a border. Give both a position, and not the same one.",
                    caravan_map_name(map, a), caravan_map_name(map, b));
    return length;
}

Graph graph_measured(CaravanBudget *budget, const CaravanMap *map, CaravanMetric metric) {
    map_require_finished(budget, map);
    Graph graph = map->crossings;
    if (metric == CARAVAN_BY_BORDERS) return graph;
    graph.length = NEW(budget, double, graph.first[graph.nodes]);
    for (int region = 0; region < graph.nodes; region++)
        for (int arc = graph.first[region]; arc < graph.first[region + 1]; arc++)
            graph.length[arc] = straight_line(budget, map, region, graph.to[arc]);
    return graph;
}

const Graph *graph_back(CaravanBudget *budget, const CaravanMap *map, const Graph *graph) {
    if (!map->one_ways.count) return graph;
    Graph back = graph_reversed(budget, graph);
    return COPY(budget, Graph, &back, 1);
}

void regions_check(CaravanBudget *budget, const CaravanMap *map, const int *regions, int count,
                   const char *field) {
    map_require_finished(budget, map);
    for (int i = 0; i < count; i++) map_require_region(budget, map, regions[i], field);
}

Paths paths_new(CaravanBudget *budget, const Graph *graph, const Graph *back) {
    Paths paths = {.budget = budget,
                   .graph = graph,
                   .back = back,
                   .is_uniform = true,
                   .distance = NEW(budget, double, graph->nodes),
                   .count = NEW(budget, PathCount, graph->nodes),
                   .order = NEW(budget, int, graph->nodes),
                   .rank = NEW(budget, int, graph->nodes)};
    for (int arc = 1; arc < graph->first[graph->nodes]; arc++)
        paths.is_uniform &= graph->length[arc] == graph->length[0];
    return paths;
}

/* The bits of doubles that are not negative sort as the doubles do. */
static void enqueue(Paths *paths, int region, double distance, int *queued) {
    int64_t key;
    paths->distance[region] = distance;
    memcpy(&key, &distance, sizeof key);
    if (paths->is_uniform)
        paths->order[(*queued)++] = region;
    else
        heap_push(paths->budget, &paths->heap, (HeapEntry){.key = key, .tie = region});
}

static PathCount count_paths(const Paths *paths, int region) {
    const Graph *back = paths->back;
    PathCount count = {.significand = paths->rank[region] == 0};
    for (int arc = back->first[region]; arc < back->first[region + 1]; arc++)
        if (paths_lead_back(paths, region, arc)) count = count_sum(count, paths->count[back->to[arc]]);
    return count;
}

void paths_from(Paths *paths, int source) {
    const Graph *graph = paths->graph;
    int queued = 0;
    budget_poll(paths->budget);
    for (int region = 0; region < graph->nodes; region++) {
        paths->distance[region] = INFINITY;
        paths->rank[region] = -1;
    }
    paths->reached = 0;
    enqueue(paths, source, 0, &queued);
    while (paths->reached < queued || paths->heap.count) {
        int region = paths->is_uniform ? paths->order[paths->reached] : (int)heap_pop(&paths->heap).tie;
        if (paths->rank[region] >= 0) continue;
        paths->rank[region] = paths->reached;
        paths->order[paths->reached++] = region;
        paths->count[region] = count_paths(paths, region);
        for (int arc = graph->first[region]; arc < graph->first[region + 1]; arc++) {
            double further = paths->distance[region] + graph->length[arc];
            if (further < paths->distance[graph->to[arc]]) enqueue(paths, graph->to[arc], further, &queued);
        }
    }
}

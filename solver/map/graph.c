#include "map/graph.h"

#include <string.h>

static void add_arc(Graph *graph, int *cursor, int from, int to, double length) {
    graph->to[cursor[from]] = to;
    graph->length[cursor[from]++] = length;
}

static Graph empty_like(CaravanBudget *budget, int nodes, int *first) {
    return (Graph){nodes, first, NEW_RAW(budget, int, first[nodes]), NEW_RAW(budget, double, first[nodes])};
}

/* Two bucket passes: the second reads rows in order and writes their reverses, which sorts each row. */
Graph graph_build(CaravanBudget *budget, int nodes, const Edge *edges, int count) {
    int *first = NEW(budget, int, nodes + 1);
    for (int i = 0; i < count; i++) first[edges[i].a + 1]++, first[edges[i].b + 1]++;
    for (int v = 0; v < nodes; v++) first[v + 1] += first[v];

    Graph unsorted = empty_like(budget, nodes, first), graph = empty_like(budget, nodes, first);
    int *cursor = COPY(budget, int, first, nodes + 1);
    for (int i = 0; i < count; i++) {
        add_arc(&unsorted, cursor, edges[i].a, edges[i].b, edges[i].length);
        add_arc(&unsorted, cursor, edges[i].b, edges[i].a, edges[i].length);
    }
    memcpy(cursor, first, (size_t)nodes * sizeof *first);
    for (int v = 0; v < nodes; v++)
        for (int arc = first[v]; arc < first[v + 1]; arc++)
            add_arc(&graph, cursor, unsorted.to[arc], v, unsorted.length[arc]);
    return graph;
}

Graph graph_without(CaravanBudget *budget, const Graph *graph, const bool *is_closed) {
    int count = 0;
    for (int arc = 0; arc < graph->first[graph->nodes]; arc++) count += !is_closed[arc];
    Graph open = {.nodes = graph->nodes,
                  .first = NEW(budget, int, graph->nodes + 1),
                  .to = NEW_RAW(budget, int, count),
                  .length = graph->length ? NEW_RAW(budget, double, count) : NULL};
    for (int v = 0, kept = 0; v < graph->nodes; open.first[++v] = kept)
        for (int arc = graph->first[v]; arc < graph->first[v + 1]; arc++) {
            if (is_closed[arc]) continue;
            if (open.length) open.length[kept] = graph->length[arc];
            open.to[kept++] = graph->to[arc];
        }
    return open;
}

Graph graph_reversed(CaravanBudget *budget, const Graph *graph) {
    int *first = NEW(budget, int, graph->nodes + 1);
    for (int arc = 0; arc < graph->first[graph->nodes]; arc++) first[graph->to[arc] + 1]++;
    for (int v = 0; v < graph->nodes; v++) first[v + 1] += first[v];
    Graph reversed = empty_like(budget, graph->nodes, first);
    int *cursor = COPY(budget, int, first, graph->nodes + 1);
    for (int v = 0; v < graph->nodes; v++)
        for (int arc = graph->first[v]; arc < graph->first[v + 1]; arc++)
            add_arc(&reversed, cursor, graph->to[arc], v, graph->length[arc]);
    return reversed;
}

int graph_arc(const Graph *graph, int a, int b) {
    int low = graph->first[a], high = graph->first[a + 1];
    while (low < high) {
        int middle = low + (high - low) / 2;
        if (graph->to[middle] == b) return middle;
        if (graph->to[middle] < b)
            low = middle + 1;
        else
            high = middle;
    }
    return -1;
}

Flood flood_new(CaravanBudget *budget, const Graph *graph) {
    return (Flood){NEW_RAW(budget, int, graph->nodes), NEW_RAW(budget, int, graph->nodes), 0};
}

void flood_fill(Flood *flood, const Graph *graph, int source, int barrier) {
    int *distance = flood->distance, *order = flood->order, reached = 1;
    for (int v = 0; v < graph->nodes; v++) distance[v] = UNREACHED;
    distance[source] = 0;
    order[0] = source;
    for (int head = 0; head < reached; head++) {
        int v = order[head];
        if (v == barrier && v != source) continue;
        for (int arc = graph->first[v]; arc < graph->first[v + 1]; arc++) {
            int next = graph->to[arc];
            if (distance[next] != UNREACHED) continue;
            distance[next] = distance[v] + 1;
            order[reached++] = next;
        }
    }
    flood->reached = reached;
}

int *graph_distances(CaravanBudget *budget, const Graph *graph, int source, int barrier) {
    Flood flood = flood_new(budget, graph);
    flood_fill(&flood, graph, source, barrier);
    return flood.distance;
}

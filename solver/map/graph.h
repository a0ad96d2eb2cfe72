/* A graph in compressed rows, and breadth-first search on it. */
#ifndef SOLVER_MAP_GRAPH_H
#define SOLVER_MAP_GRAPH_H

#include "base/budget.h"

typedef struct {
    int a, b;
    double length;
} Edge;

/* The arcs out of node v are those from first[v] up to first[v + 1], in rising order of `to`. */
typedef struct {
    int nodes;
    int *first, *to;
    double *length; /* a model's moves may have none, since each takes a day */
} Graph;

/* Each edge becomes an arc each way. Repeated edges stay repeated. */
Graph graph_build(CaravanBudget *budget, int nodes, const Edge *edges, int count);

/* The graph without the arcs that `is_closed` flags, so that it is directed. */
Graph graph_without(CaravanBudget *budget, const Graph *graph, const bool *is_closed);

/* Every arc turned round. */
Graph graph_reversed(CaravanBudget *budget, const Graph *graph);

/* The arc from a to b, or -1. */
int graph_arc(const Graph *graph, int a, int b);

enum { UNREACHED = INT32_MAX / 2 };

typedef struct {
    int *distance; /* in steps, or UNREACHED */
    int *order;    /* the nodes reached, nearest first */
    int reached;
} Flood;

Flood flood_new(CaravanBudget *budget, const Graph *graph);

/* Breadth-first search from `source` that enters `barrier` (-1: none) but never leaves it. */
void flood_fill(Flood *flood, const Graph *graph, int source, int barrier);

/* Just the distances of such a search. */
int *graph_distances(CaravanBudget *budget, const Graph *graph, int source, int barrier);

#endif

/* The graph that the search walks: a map cut down to what a best plan can need. */
#ifndef SOLVER_SOLO_SEARCH_NETWORK_H
#define SOLVER_SOLO_SEARCH_NETWORK_H

#include "model/route.h"
#include "model/steps.h"

typedef struct {
    bool mine, village;
    int first_arc, arcs; /* the vertices one move away are network.arcs[first_arc] and on */
    int earliest;        /* the fewest moves from the start, or UNREACHED */
    int place;           /* on the map, unless `toward` is set */
    const int *toward;   /* by the place that a move here leaves, the place that it reaches */
} Vertex;

typedef struct {
    int count, start, end;
    Vertex *vertices;
    int *arcs;
    bool has_village;
} Network;

/* The shortest walks between the start, the mines, the villages and the end. */
Network network_condense(CaravanBudget *budget, const Model *model);

/* A shortest walk from the start to the end, with no mine or village on it. */
Network network_direct(CaravanBudget *budget, const Model *model);

/* Exactly these places, in order. */
Network network_of_route(CaravanBudget *budget, const Model *model, const Route *route);

static inline int vertex_place(const Vertex *vertex, int from_place) {
    return vertex->toward ? vertex->toward[from_place] : vertex->place;
}

#endif

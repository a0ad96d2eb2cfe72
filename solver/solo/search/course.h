/* The graph that the search walks: a map cut down to what a best plan can need. */
#ifndef SOLVER_SOLO_SEARCH_COURSE_H
#define SOLVER_SOLO_SEARCH_COURSE_H

#include "model/steps.h"

typedef struct {
    bool mine, village;
    int first_road, roads; /* the stops one move away are course.roads[first_road] and on */
    int earliest;          /* the fewest moves from the start, or UNREACHED */
    int place;             /* on the map, unless `toward` is set */
    const int *toward;     /* by the place that a move here leaves, the place that it reaches */
} Stop;

typedef struct {
    int count, start, end;
    Stop *stops;
    int *roads;
    bool has_village;
} Course;

/* The shortest walks between the start, the mines, the villages and the end. */
Course course_condense(CaravanBudget *budget, const Model *model);

/* A shortest walk from the start to the end, with no mine or village on it. */
Course course_direct(CaravanBudget *budget, const Model *model);

/* Every place and step of the map, with stops numbered as places, and all of them open from day 0. */
Course course_whole(CaravanBudget *budget, const Model *model);

/* Exactly these regions, in order. Refuses a route that is no walk from the start to the end. */
Course course_of_route(CaravanBudget *budget, const Model *model, const int *route, int length);

static inline int stop_place(const Stop *stop, int from_place) {
    return stop->toward ? stop->toward[from_place] : stop->place;
}

#endif

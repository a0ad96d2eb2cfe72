/* A set of itineraries, as a trie. A plan's stage is the node that its calls so far lead to. */
#ifndef SOLVER_SOLO_FORWARD_ITINERARIES_H
#define SOLVER_SOLO_FORWARD_ITINERARIES_H

#include "base/budget.h"

/* The stage before any call is 0. This one is of a plan that has left all the itineraries. */
enum { OFF_THE_TRIE = -1 };

typedef struct {
    int place;                     /* of the last call */
    int first_child, next_sibling; /* or OFF_THE_TRIE */
    bool is_whole;                 /* whether an itinerary ends here */
} Stage;

/* Zeros are an empty set. */
typedef LIST(Stage) Itineraries;

void itineraries_add(CaravanBudget *budget, Itineraries *set, const int *places, int length);

/* The stage after a day's mining or a purchase in this place. */
int itineraries_call(const Itineraries *set, int stage, int place);

#endif

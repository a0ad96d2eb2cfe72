/* The exact worth of a strategy, from every state that it can reach. */
#ifndef SOLVER_SOLO_TABLE_EVALUATION_H
#define SOLVER_SOLO_TABLE_EVALUATION_H

#include "play/referee.h"

/* Where a game stands. A strategy decides by this alone. It has no padding, since it serves as a key. */
typedef struct {
    int32_t place, memory, water, food;
    CaravanMoney purse; /* what the strategy believes it has: at most the funds, or ANY_FUNDS */
    int64_t step;       /* the strategy's own note, such as how far along a plan it is */
} Standpoint;

typedef struct {
    Pair buy;         /* before acting; booked on the day before */
    CaravanStep step; /* its own purchase comes after acting */
    int64_t note;     /* the next standpoint's `step` */
    bool resigns;     /* it has no step left, and fails */
} Move;

typedef struct {
    Move (*decide)(const void *context, int day, const Standpoint *standpoint, CaravanSky sky);
    const void *context;
    Standpoint first;         /* after that day's purchase */
    CaravanMoney first_funds; /* likewise */
    int first_day;            /* the days gone at `first` */
    const CaravanSky *today;  /* the weather of the day after that, if it is known */
    CaravanMoney purse_step;  /* the purse is rounded down to a multiple of it */
} Strategy;

enum { ENDS_IN_ARRIVAL = -1, ENDS_IN_FAILURE = -2 };

typedef struct {
    int32_t next; /* a node, or how the game ends */
    int32_t place, water_bought, food_bought;
    CaravanAction action;
    CaravanMoney gain; /* the change in funds, with any refund but no penalty */
} Branch;

typedef struct {
    Standpoint standpoint;
    double probability;
    double funds;             /* in coins, times the probability */
    CaravanMoney least_funds; /* of all the ways to get here */
} Mass;

typedef struct {
    Mass mass;
    Branch branches[CARAVAN_SKIES];
} Node;

typedef struct {
    enum { EVALUATED, OVERSPENDS, TOO_MANY_STATES } outcome;
    double expected, guaranteed; /* payoffs, in coins */
    double success, arrivals_mean;
    bool can_fail;
    CaravanMoney first_funds;
    Node **days; /* the nodes with this many days gone */
    int *counts;
    int64_t nodes;
} Evaluation;

/* Plays a move from a standpoint, and gives where it leads. */
Branch evaluation_step(const Model *model, const Strategy *strategy, int day, Standpoint *standpoint,
                       CaravanSky sky);

/* `most_nodes` is 0 for no limit. */
Evaluation evaluate(CaravanBudget *budget, const Model *model, const Strategy *strategy, int64_t most_nodes);

#endif

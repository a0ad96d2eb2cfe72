/* The exact worth of a strategy, from every state that it can reach. */
#ifndef SOLVER_SOLO_FORECAST_EVALUATION_H
#define SOLVER_SOLO_FORECAST_EVALUATION_H

#include "play/state.h"

#include <caravan/solve.h>

/* All that a strategy decides by, besides the day and its weather. It has no padding, since it is a key. */
typedef struct {
    int32_t place, water, food;
    int16_t memory;
    int16_t note; /* the strategy's own, such as how far along a plan it is */
    Items items;
    CaravanMoney purse; /* what the strategy counts on: at most the funds, or ANY_FUNDS */
} Observation;

static inline State observed_state(int day, const Observation *seen) {
    return (State){.day = day,
                   .place = seen->place,
                   .memory = seen->memory,
                   .stock = {seen->water, seen->food},
                   .items = seen->items,
                   .funds = seen->purse};
}

typedef struct {
    Pair buy;         /* before acting; booked on the day before */
    CaravanStep step; /* its own purchase comes after acting */
    int note;         /* for the next observation */
    bool resigns;     /* it has no step left, and fails */
} Move;

typedef struct {
    /* Fills in a move that is all zeros. Called from several threads at once. */
    void (*decide)(const void *context, int day, const Observation *seen, CaravanSky sky, Move *move);
    /* If set, it is called before the decisions of each day. */
    void (*prepare)(CaravanBudget *budget, const void *context, int day);
    const void *context;
    Observation first;        /* after that day's purchase */
    CaravanMoney first_funds; /* likewise */
    int first_day;            /* the days gone at `first` */
    const CaravanSky *today;  /* the weather of the day after that, if it is known */
    /* If set, it gives the part of a new observation's purse that the strategy goes on counting on. */
    CaravanMoney (*trim_purse)(const void *context, int day, const Observation *seen);
    int steady_from,
        steady_to;      /* between these days gone, it decides alike and the weather has the same odds */
    int64_t most_nodes; /* if not 0, an evaluation that needs more gives up */
} Strategy;

enum { ENDS_IN_ARRIVAL = -1, ENDS_IN_FAILURE = -2 };

/* What comes of one observation in one weather. */
typedef struct {
    int32_t next; /* a node of the next day, or how the game ends */
    int32_t place, water_bought, food_bought;
    int16_t action, item;
    CaravanMoney gain; /* the change in funds, with any refund but no penalty */
} Branch;

/* All the games that come to one observation. */
typedef struct {
    Observation seen;
    double probability;
    double funds;             /* in coins, times the probability */
    CaravanMoney least_funds; /* of all the ways to get here */
} Node;

/* One that only keeps its position, and that no game has come to today. */
static inline bool node_is_empty(const Node *node) {
    return node->least_funds == INT64_MAX;
}

/* The nodes with `day` days gone. They are valid during the call that shows them. */
typedef struct {
    int day, count;
    const Node *nodes;
    const Branch *branches; /* [node][weather]; only for weather that can come */
} EvaluatedDay;

/* Is shown each day in turn. After the last game has ended, it is shown empty days while it returns true. */
typedef struct {
    bool (*watch)(void *context, const EvaluatedDay *day);
    void *context;
} Watcher;

/* The morning on which some games fail. */
typedef struct {
    int day; /* the days gone */
    Observation seen;
    CaravanSky sky;
    double probability;
} Failure;

typedef struct {
    bool overspends, gave_up;    /* if either, it has stopped there, and the rest means nothing */
    double expected, guaranteed; /* payoffs, in coins */
    double success, arrivals_mean;
    bool can_fail;
    Failure likeliest_failure;
    int64_t nodes;
} Evaluation;

/* It leaves out the step and the row, which are large, and are written before they are read. */
static inline void observe_player(const Observation *seen, Player *player) {
    player->fate = CARAVAN_PLAYING;
    player->faults = 0;
    player->place = seen->place;
    player->stock = (Pair){seen->water, seen->food};
    player->funds = seen->purse;
    player->items = seen->items;
}

/* Plays the strategy's move from an observation, which becomes the next day's. */
Branch evaluation_step(const Model *model, const Strategy *strategy, int day, Observation *seen,
                       CaravanSky sky);

/* `watcher` may be NULL. */
Evaluation evaluate(CaravanBudget *budget, const Model *model, const Strategy *strategy,
                    const Watcher *watcher);

/* The same for strategies with one first day, which go through the days side by side. So a table that they
 * share is read forwards only once. */
void evaluate_together(CaravanBudget *budget, const Model *model, const Strategy *strategies, int count,
                       Evaluation *results);

/* The expected payoff, or in the worst case the guaranteed one; -infinity if the strategy overspends, or the
 * worst case can make it fail. */
double evaluation_worth(const Model *model, const Evaluation *evaluation);

/* As a CaravanScore has them, for a strategy that may fail. */
static inline double evaluation_objective(const Model *model, const Evaluation *evaluation) {
    return model->weather.is_worst_case ? evaluation->guaranteed : evaluation->expected;
}

static inline double evaluation_success(const Model *model, const Evaluation *evaluation) {
    return model->weather.is_worst_case ? !evaluation->can_fail : evaluation->success;
}

/* The funds that a strategy begins with, and the refund if its game is over at once. */
static inline CaravanMoney strategy_first_wealth(const Model *model, const Strategy *strategy) {
    const Observation *first = &strategy->first;
    if (!model_is_over(model, first->place)) return strategy->first_funds;
    return strategy->first_funds + model_refund(model, (Pair){first->water, first->food}) +
           model_items_value(model, first->items);
}

#endif

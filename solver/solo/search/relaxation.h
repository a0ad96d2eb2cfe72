/* The most that the rest of a game can add, if boxes had fixed prices and credit were allowed. */
#ifndef SOLVER_SOLO_SEARCH_RELAXATION_H
#define SOLVER_SOLO_SEARCH_RELAXATION_H

#include "solo/search/network.h"
#include "solo/search/scaled_model.h"

/* A way to go on, which needs `kg` of supplies to reach the next village or the end. */
typedef struct {
    int64_t kg;
    Score value;
} ParetoPoint;

/* The points of vertex s are those from first[s] up to first[s + 1], rising in kg and in value. */
typedef struct {
    int *first;
    ParetoPoint *points;
} RelaxationDay;

typedef struct {
    Pair price;
    RelaxationDay *days; /* by days gone */
    int64_t points;
} Relaxation;

/* From the next village on, `beyond` applies instead of `price`, unless it is NULL.
 * No vertex keeps more than `width` points a day. */
Relaxation relaxation_build(CaravanBudget *budget, const ScaledModel *scaled, const Network *network,
                            Pair price, const Relaxation *beyond, int width);

/* With `day` days gone, at this vertex, and `room` kg at hand for the leg. NO_SCORE if it is hopeless. */
static inline Score relaxation_value(const Relaxation *relaxation, int day, int vertex, int64_t room) {
    const RelaxationDay *today = &relaxation->days[day];
    const ParetoPoint *low = today->points + today->first[vertex];
    int count = today->first[vertex + 1] - today->first[vertex];
    if (!count || low->kg > room) return NO_SCORE;
    for (int half = count / 2; half; count -= half, half = count / 2) low += low[half].kg <= room ? half : 0;
    return low->value;
}

#endif

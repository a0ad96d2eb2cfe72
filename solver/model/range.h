#ifndef SOLVER_MODEL_RANGE_H
#define SOLVER_MODEL_RANGE_H

#include "base/budget.h"

#include <caravan/level.h>

/* `unit` is what 1 means to the user: 100 for a factor that is kept as a percentage. */
typedef struct {
    int64_t least, most, unit;
} Range;

#define MONEY_RANGE ((Range){.least = 0, .most = CARAVAN_MAX_COINS * CARAVAN_COIN, .unit = CARAVAN_COIN})
#define FACTOR_RANGE ((Range){.least = 1, .most = CARAVAN_MAX_FACTOR, .unit = 1})
#define BOXES_RANGE ((Range){.least = 0, .most = CARAVAN_MAX_LOAD, .unit = 1})
#define WEIGHT_RANGE ((Range){.least = 1, .most = CARAVAN_MAX_LOAD, .unit = 1})

/* Refuses a value outside the range, or money that is not in whole hundredths. `field` is a JSON pointer. */
void range_check(CaravanBudget *budget, const char *field, int64_t value, Range range);

#endif

/* The vocabulary of libcaravan.
 *
 * Three rules hold for the whole library:
 *  - Every object belongs to the budget that it was made with, and lives until that budget is freed.
 *  - Structures may gain fields at their end, so only the library allocates them, and lists of them
 *    are arrays of pointers. CaravanPair, CaravanEstimate and CaravanEntry are the exceptions:
 *    they never change.
 *  - A call that can fail returns a CaravanError, and caravan_budget_problem() then says why. */
#ifndef CARAVAN_BASE_H
#define CARAVAN_BASE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define CARAVAN_VERSION "1.1.0"

/* Money is exact: one coin is CARAVAN_COIN units, which holds four decimals and any share among eight. */
typedef int64_t CaravanMoney;
#define CARAVAN_COIN INT64_C(420000)

/* One number for each good: boxes, kilograms a box, or money a box. */
typedef struct {
    int64_t water, food;
} CaravanPair;

/* Why a call gave no answer. */
typedef enum {
    CARAVAN_OK,
    CARAVAN_BAD_VALUE,   /* the input is wrong */
    CARAVAN_LIMIT,       /* the input is past a stated limit */
    CARAVAN_UNSUPPORTED, /* the input is sound, but this call does not cover it */
    CARAVAN_STOPPED,     /* the budget's time ran out, or it was cancelled */
    CARAVAN_NO_MEMORY,   /* the budget's memory ran out */
    CARAVAN_INTERNAL     /* a self-check failed: a fault in the library */
} CaravanError;

/* What an answer proves. */
typedef enum {
    CARAVAN_UNKNOWN,    /* nothing: stopped before any plan was found */
    CARAVAN_OPTIMAL,    /* no plan is better */
    CARAVAN_FEASIBLE,   /* the plan is legal */
    CARAVAN_INFEASIBLE, /* no plan exists */
    CARAVAN_EQUILIBRIUM /* no player gains more than one coin by changing alone */
} CaravanStatus;

/* What cut an answer short. */
typedef enum { CARAVAN_FINISHED, CARAVAN_OUT_OF_TIME, CARAVAN_OUT_OF_MEMORY, CARAVAN_CANCELLED } CaravanStop;

/* The version of the library that is linked. */
const char *caravan_version(void);

/* An amount in coins, for display. */
double caravan_coins(CaravanMoney money);

#endif

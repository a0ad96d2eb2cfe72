/* The vocabulary of libcaravan.
 *
 * Three rules hold for the whole library:
 *  - What the library gives back belongs to the budget of that call, and lives until that budget is freed.
 *    A map and a level are made by the library too, and the caller then fills them in.
 *  - The caller allocates whatever else it passes in, such as options or a plan, and the library only reads
 *    that during the call. A field that is 0 is left out, unless its comment says otherwise.
 *  - A call that can fail returns a CaravanError, and caravan_budget_problem() then says why.
 *
 * A figure of type CaravanMoney is exact. Money in a double or a CaravanEstimate is in coins. */
#ifndef CARAVAN_BASE_H
#define CARAVAN_BASE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define CARAVAN_VERSION "2.0.0"

#ifdef __cplusplus
#define CARAVAN_API extern "C"
#else
#define CARAVAN_API extern
#endif

/* Money is exact: one coin is CARAVAN_COIN units, which holds four decimals and any share among eight. */
typedef int64_t CaravanMoney;
#define CARAVAN_COIN INT64_C(420000)

/* One number for each good: boxes, kilograms a box, or money a box. */
typedef struct {
    int64_t water, food;
} CaravanPair;

/* A figure from sampling, with its 95% interval. For an exact figure all three are equal. */
typedef struct {
    double value, low, high;
} CaravanEstimate;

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
    CARAVAN_UNKNOWN,    /* nothing: no plan was found, and none is ruled out */
    CARAVAN_OPTIMAL,    /* no plan is better */
    CARAVAN_FEASIBLE,   /* the plan is legal */
    CARAVAN_INFEASIBLE, /* no plan exists */
    CARAVAN_EQUILIBRIUM /* no player gains more than one coin by changing alone */
} CaravanStatus;

/* What cut an answer short. */
typedef enum { CARAVAN_FINISHED, CARAVAN_OUT_OF_TIME, CARAVAN_OUT_OF_MEMORY, CARAVAN_CANCELLED } CaravanStop;

/* The version of the library that is linked. */
CARAVAN_API const char *caravan_version(void);

/* An amount in coins, for display. */
CARAVAN_API double caravan_coins(CaravanMoney money);

#endif

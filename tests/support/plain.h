/* The obvious dynamic program for known weather, over every (day, region, water, food).
 * It shares nothing with the solver. Borders must be one day long, and funds stay under 100,000. */
#ifndef TESTS_SUPPORT_PLAIN_H
#define TESTS_SUPPORT_PLAIN_H

#include <caravan/caravan.h>

typedef struct {
    bool arrives;
    CaravanMoney funds;
    int day; /* the earliest on which those funds can be had */
} PlainAnswer;

PlainAnswer plain_solve(const CaravanLevel *level);

/* The same from a later moment: `day` days are gone, and today's purchase is still to make. */
PlainAnswer plain_resume(const CaravanLevel *level, int day, int region, CaravanPair stock,
                         CaravanMoney funds);

/* The best expected payoff for independent days and morning purchases, with credit allowed. */
double plain_expectation(const CaravanLevel *level);

#endif

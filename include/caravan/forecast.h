/* One player who sees only today's weather. */
#ifndef CARAVAN_FORECAST_H
#define CARAVAN_FORECAST_H

#include "known.h"

/* A figure from sampling, with its 95% interval. For an exact figure all three are equal. */
typedef struct {
    double value, low, high;
} CaravanEstimate;

enum { CARAVAN_QUANTILES = 7, CARAVAN_BINS = 20 };

/* The final funds of those who arrive, in coins. */
typedef struct {
    int samples;
    CaravanEstimate mean;
    double levels[CARAVAN_QUANTILES]; /* 0.01, 0.05, ... 0.99 */
    CaravanEstimate quantiles[CARAVAN_QUANTILES];
    double least, bin_width; /* bin i holds funds from least + i * bin_width */
    int bin_count;
    CaravanEstimate bins[CARAVAN_BINS]; /* probabilities */
} CaravanOutcomes;

/* One decision of a policy, and the states in which it is taken. */
typedef struct {
    int day, from; /* the place where the day begins */
    CaravanSky sky;
    CaravanAction action;
    int to;
    double probability;                  /* that a game comes to this decision */
    CaravanPair least_stock, most_stock; /* before any purchase */
    CaravanPair least_buy, most_buy;     /* before acting */
    int use;                             /* as in a CaravanStep */
} CaravanRule;

typedef struct {
    CaravanStatus status; /* optimal to 0.05 coins or 1 part in 100,000, whichever is more */
    CaravanStop stopped;
    const CaravanReason *reason;
    double objective;                /* coins: the policy's exact expected payoff, or its guaranteed one */
    double bound;                    /* no policy earns more */
    double success_probability;      /* exact */
    bool funds_bind;                 /* whether the policy that allows credit would overspend */
    bool fails_on_purpose;           /* whether a harsher penalty would make it arrive clearly more often */
    const CaravanOutcomes *outcomes; /* NULL if nobody arrives */
    const CaravanPlay *play;         /* the policy on one weather; NULL if there is no policy */
    int rule_count;
    CaravanRule **rules; /* by day; the likeliest, which cover 99% of each day's games where 40 can */
    int64_t nodes;
} CaravanForecast;

/* Weather for every day up to the deadline, drawn from the level's own. The worst case has no odds, so
 * there each weather that is still possible is equally likely. */
CaravanError caravan_draw_weather(CaravanBudget *budget, const CaravanLevel *level, uint64_t seed,
                                  const CaravanSky **skies);

/* Finds the best policy and plays it on `skies`, as caravan_simulate() takes them. The seed affects only
 * `outcomes`.
 * A level whose tables would pass the budget's memory is refused with CARAVAN_LIMIT before any work. */
CaravanError caravan_solve_forecast(CaravanBudget *budget, const CaravanLevel *level, const CaravanSky *skies,
                                    uint64_t seed, bool with_rules, CaravanForecast **forecast);

/* What seeing all the weather in advance would be worth. */
typedef struct {
    int samples;
    CaravanEstimate
        clairvoyant; /* the mean known-weather optimum; a hopeless game counts as a failure on day 0 */
} CaravanHindsight;

CaravanError caravan_hindsight(CaravanBudget *budget, const CaravanLevel *level, uint64_t seed,
                               CaravanHindsight **hindsight);

/* A fixed plan in unknown weather, where a sandstorm puts off a move by a day. Both figures are exact. */
typedef struct {
    double objective;                /* the expected payoff, or in the worst case the least */
    double success_probability;      /* in the worst case, 1 if arrival is guaranteed and 0 if not */
    const CaravanViolation *failure; /* how the likeliest of the failing games ends; NULL if none fails */
} CaravanScore;

CaravanError caravan_score_plan(CaravanBudget *budget, const CaravanLevel *level, const CaravanPlan *plan,
                                CaravanScore **score);

#endif

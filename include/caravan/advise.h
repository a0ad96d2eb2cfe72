/* What to do today, from any state of a game. */
#ifndef CARAVAN_ADVISE_H
#define CARAVAN_ADVISE_H

#include "forecast.h"

typedef enum { CARAVAN_PLAYING, CARAVAN_ARRIVED, CARAVAN_FAILED } CaravanFate;

typedef struct {
    CaravanFate fate;
    int place;
    CaravanPair stock;  /* before any purchase */
    CaravanMoney funds; /* likewise */
    bool bought; /* whether today's purchase has been made, so that stock and funds stand as after it */
    int32_t items[CARAVAN_MAX_ITEMS]; /* units in stock */
} CaravanState;

typedef struct {
    int day;                /* days gone */
    const CaravanSky *past; /* the weather of the last `past_days` of them, where the model needs it */
    int past_days;
    bool knows_today;
    CaravanSky today;      /* the coming day's; known weather needs none */
    CaravanState **states; /* one for each player */
} CaravanSituation;

typedef struct {
    CaravanPair buy; /* now, before acting */
    CaravanAction action;
    int place;
    double objective; /* the payoff to expect, in coins; NAN if it cannot arrive in known or worst-case
                         weather */
    int use;          /* as in a CaravanStep */
    int32_t buy_items[CARAVAN_MAX_ITEMS];
} CaravanOption;

typedef struct {
    CaravanStatus status;
    CaravanStop stopped;
    const CaravanReason *reason;
    const CaravanOption *best; /* NULL if there is no advice */
    bool has_action;           /* false if `best` is only a purchase */
    double bound;
    int alternative_count;
    CaravanOption **alternatives; /* every other legal action with its best purchase, the best first */
    const CaravanPlan *plan;      /* in known weather, the rest of the game: step 0 is the purchase now */
    double success_probability;   /* of following the advice from here on */
    bool may_buy_more;            /* the figures count on a further purchase here, once the weather is seen */
    bool alternatives_are_proven; /* whether each one's objective is the most that its action can earn */
} CaravanAdvice;

/* Day 0, with every player at the start. */
CaravanError caravan_situation_new(CaravanBudget *budget, const CaravanLevel *level,
                                   CaravanSituation **situation);

/* For one player, in any weather. */
CaravanError caravan_advise(CaravanBudget *budget, const CaravanLevel *level,
                            const CaravanSituation *situation, CaravanAdvice **advice);

#endif

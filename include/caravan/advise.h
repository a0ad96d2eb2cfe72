/* What to do today, from any state of a game. */
#ifndef CARAVAN_ADVISE_H
#define CARAVAN_ADVISE_H

#include "solve.h"

typedef enum { CARAVAN_PLAYING, CARAVAN_ARRIVED, CARAVAN_FAILED } CaravanFate;

/* Days of mining at one mine. */
typedef struct {
    int region, days;
} CaravanWorked;

typedef struct {
    CaravanFate fate;
    int place;
    CaravanPair stock;  /* boxes, before any purchase */
    CaravanMoney funds; /* before any purchase */
    bool bought; /* whether today's purchase has been made, so that stock and funds stand as after it */
    int32_t items[CARAVAN_MAX_ITEMS]; /* units in stock */
    int lost;                         /* forced stays still to come */
    const CaravanWorked *worked;      /* for the mines that give out; one that is not listed is untouched */
    int worked_count;
} CaravanState;

typedef struct {
    int day;                /* days gone */
    const CaravanSky *past; /* the weather of the last `past_days` of them, where the model needs it */
    int past_days;
    bool knows_today;
    CaravanSky today;           /* the coming day's; known weather needs none */
    const CaravanState *states; /* one for each player; NULL puts all at the start, with the initial funds */
} CaravanSituation;

typedef struct {
    CaravanPair buy; /* boxes: now, before acting */
    CaravanAction action;
    int place;
    double objective; /* the payoff to expect, in coins; NAN if it cannot arrive in known or worst-case
                         weather */
    int use;          /* as in a CaravanStep */
    int32_t buy_items[CARAVAN_MAX_ITEMS];
} CaravanChoice;

typedef struct {
    CaravanStatus status; /* of the play that the advice follows */
    CaravanStop stopped;
    bool has_action; /* false if a choice is only a purchase */
    /* For teams in unknown weather: whether the objectives count on no other team's coming home first. */
    bool assumes_best_rank;

    /* One player */
    const CaravanReason *reason; /* why no play arrives, or NULL */
    const CaravanChoice *best;   /* NULL if there is no advice */
    double bound;                /* coins: no play earns more */
    int alternative_count;
    CaravanChoice **alternatives; /* every other legal action with its best purchase, the best first */
    bool alternatives_are_proven; /* whether each one's objective is the most that its action can earn */
    const CaravanPlan *plan;      /* in known weather, the rest of the game: step 0 is the purchase now */
    double success_probability;   /* of following the advice from here on */
    bool may_buy_more;            /* the figures count on a further purchase here, once the weather is seen */

    /* Several players. In known weather they follow the concept's plans while all have kept to them.
     * Otherwise they follow policies, and a choice's objective is the estimate of the player's own table. */
    CaravanChoice **players; /* NULL if there is no advice; an entry is NULL for one who is out of the game */
    double regret;           /* coins, over the whole game */
} CaravanAdvice;

/* Of the options, which may be NULL, only the seed and the concept are read. A NULL situation is day 0. A
 * figure of the advice that does not apply is NAN. */
CARAVAN_API CaravanError caravan_advise(CaravanBudget *budget, const CaravanLevel *level,
                                        const CaravanOptions *options, const CaravanSituation *situation,
                                        CaravanAdvice **advice);

#endif

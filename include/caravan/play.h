/* Plans, and the simulator that plays them into ledgers. */
#ifndef CARAVAN_PLAY_H
#define CARAVAN_PLAY_H

#include "level.h"

typedef enum { CARAVAN_STAY, CARAVAN_MOVE, CARAVAN_MINE, CARAVAN_START } CaravanAction;

typedef struct {
    CaravanAction action;                 /* CARAVAN_START on day 0 and on no other */
    int place;                            /* where the day ends */
    CaravanPair buy;                      /* boxes bought there */
    int use;                              /* the item that the day uses up, counted from 1; 0 for none */
    int32_t buy_items[CARAVAN_MAX_ITEMS]; /* units bought */
} CaravanStep;

typedef struct CaravanPlan {
    int length;
    CaravanStep *steps; /* day 0 first */
} CaravanPlan;

/* One day of a ledger. Funds and stock stand as after the purchase, and before any refund. */
typedef struct {
    const CaravanStep *step;
    CaravanSky sky; /* the one that was charged, which may be a terrain's own; it has no meaning on day 0 */
    CaravanPair used, stock; /* boxes */
    CaravanMoney income, spent, funds;
    int64_t load;                     /* kg */
    unsigned acted_with, bought_with; /* a bit for each other player who shared the road or mine, or shop */
    int32_t items[CARAVAN_MAX_ITEMS]; /* units in stock */
    int lost;                         /* forced stays still to come */
} CaravanRow;

typedef struct {
    int day;
    const char *code; /* such as "out_of_water"; docs/api.md lists them */
    const char *message;
} CaravanViolation;

/* A day on which a player shared a road or a mine, or else a village's shop. */
typedef struct {
    int day;
    bool buying;
    unsigned others; /* a bit for each of them */
} CaravanCrowd;

typedef enum { CARAVAN_LEG_TRAVEL, CARAVAN_LEG_WAIT, CARAVAN_LEG_MINE, CARAVAN_LEG_BUY } CaravanLegKind;

typedef enum {
    CARAVAN_VISIT_NONE,
    CARAVAN_VISIT_FRONT,   /* before the first mining */
    CARAVAN_VISIT_CYCLE,   /* between spells of mining */
    CARAVAN_VISIT_TERMINAL /* on the way home, with no mining to come */
} CaravanVisit;

/* A run of days spent on one thing, or one call at a shop. */
typedef struct {
    CaravanLegKind kind;
    int first_day, last_day;
    CaravanPair used, bought; /* boxes */
    CaravanMoney income, spent;
    CaravanVisit visit; /* for a call at a village, whether or not anything is bought */
    int32_t used_items[CARAVAN_MAX_ITEMS], bought_items[CARAVAN_MAX_ITEMS]; /* units */
    int32_t mined_items[CARAVAN_MAX_ITEMS];
} CaravanLeg;

/* One player's game. It ends on arrival, or on the first day that breaks a rule. */
typedef struct {
    const CaravanPlan *plan; /* up to that day */
    int days;                /* rows; the day of a failure has none */
    CaravanRow **rows;
    bool arrived;
    CaravanMoney refund; /* for the stock and items that arrive */
    CaravanMoney payoff; /* the final funds, or on failure the funds in hand less the penalty */
    int violation_count;
    CaravanViolation **violations;
    int crowd_count; /* the day of a failure included */
    CaravanCrowd **crowds;
    int leg_count; /* the rows, summed up */
    CaravanLeg **legs;
    int rank; /* among teams, 1 plus those who arrived on earlier days; otherwise 0 */
} CaravanPlay;

/* Plays one plan for each of the level's players into plays[0], plays[1] and so on. `skies` has a day's
 * weather for each day up to the deadline; NULL stands for the level's own known weather. */
CARAVAN_API CaravanError caravan_simulate(CaravanBudget *budget, const CaravanLevel *level,
                                          const CaravanSky *skies, const CaravanPlan *const *plans,
                                          CaravanPlay **plays);

/* The exact worth of one player's own strategy, over all the level's weather. */
typedef struct {
    double objective;           /* coins: the expected payoff, or in the worst case the least */
    double success_probability; /* in the worst case, 1 if arrival is guaranteed and 0 if not */
    int violation_count;
    CaravanViolation **violations; /* how the likeliest failure ends, or what no weather avoids */
} CaravanScore;

/* Where the weather forbids a move, the rest of the plan is put off by a day. */
CARAVAN_API CaravanError caravan_score_plan(CaravanBudget *budget, const CaravanLevel *level,
                                            const CaravanPlan *plan, CaravanScore **score);

#endif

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
    CaravanStep **steps; /* day 0 first */
} CaravanPlan;

/* One day of a ledger. Funds and stock stand as after the purchase, and before any refund. */
typedef struct {
    const CaravanStep *step;
    CaravanSky sky; /* the one that was charged, which may be a terrain's own; it has no meaning on day 0 */
    CaravanPair used, stock;
    CaravanMoney income, spent, funds;
    int64_t load;                     /* kg */
    unsigned acted_with, bought_with; /* a bit for each other player who shared the road or mine, or shop */
    int32_t items[CARAVAN_MAX_ITEMS]; /* units in stock */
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

/* One player's game. It ends on arrival, or on the first day that breaks a rule. */
typedef struct {
    const CaravanPlan *plan; /* up to that day */
    int days;                /* rows; the day of a failure has none */
    CaravanRow **rows;
    bool arrived;
    CaravanMoney refund;
    CaravanMoney payoff; /* the final funds, or on failure the funds in hand less the penalty */
    int violation_count;
    CaravanViolation **violations;
    int crowd_count; /* the day of a failure included */
    CaravanCrowd **crowds;
} CaravanPlay;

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
    CaravanPair used, bought;
    CaravanMoney income, spent;
    CaravanVisit visit; /* for a call at a village, whether or not anything is bought */
    int32_t used_items[CARAVAN_MAX_ITEMS], bought_items[CARAVAN_MAX_ITEMS]; /* units */
    int32_t mined_items[CARAVAN_MAX_ITEMS];
} CaravanLeg;

typedef struct {
    int count;
    CaravanLeg **legs;
} CaravanStory;

typedef enum {
    CARAVAN_CELL_FUNDS,
    CARAVAN_CELL_WATER,
    CARAVAN_CELL_FOOD,
    CARAVAN_CELL_ITEM /* the first item's; the others' follow */
} CaravanCell;
#define CARAVAN_CELLS 3 /* without the items' */

/* What a result table claims of one day. Any finite numbers will do, since they may be wrong. */
typedef struct {
    int place;
    double cells[CARAVAN_CELLS]; /* coins and boxes */
} CaravanEntry;

/* A result table, replayed up to arrival, a broken rule or its first wrong cell. */
typedef struct {
    CaravanPlay *play;
    int wrong_day; /* -1 if every day that was played adds up */
    CaravanCell wrong_cell;
    double expected;
    const CaravanStep *step; /* the likeliest reading of the wrong day */
    int late_day;            /* the first to show a purchase that belongs to the day before, or -1 */
    /* The first day that can be read in two ways, which leave different counts of `unclear_item`; or -1.
     * If there is one, the rest is no verdict: that item's counts are needed. */
    int unclear_day, unclear_item;
} CaravanAudit;

/* A plan of `length` steps: the start, then stays, all at place 0 and without purchases. */
CaravanError caravan_plan_new(CaravanBudget *budget, int length, CaravanPlan **plan);

/* Plays one plan for each of the level's players into plays[0], plays[1] and so on. `skies` has a day's
 * weather for each day up to the deadline; NULL stands for the level's own known weather. */
CaravanError caravan_simulate(CaravanBudget *budget, const CaravanLevel *level, const CaravanSky *skies,
                              const CaravanPlan *const *plans, CaravanPlay **plays);

/* Plays one plan's actions with nothing bought or used, and unknown weather taken as sunny. Any violation
 * is then one that no purchase and no luck could mend. */
CaravanError caravan_rehearse(CaravanBudget *budget, const CaravanLevel *level, const CaravanPlan *plan,
                              CaravanPlay **play);

/* Infers one player's actions and purchases from an entry a day, day 0 first, and plays them. */
CaravanError caravan_audit(CaravanBudget *budget, const CaravanLevel *level, const CaravanSky *skies,
                           const CaravanEntry *entries, int count, CaravanAudit **audit);

/* The same for a table that also counts items. `items` has a list for each of the level's items, with the
 * units in stock on each day, or NULL in its place for one that is to be inferred. */
CaravanError caravan_audit_with_items(CaravanBudget *budget, const CaravanLevel *level,
                                      const CaravanSky *skies, const CaravanEntry *entries,
                                      const double *const *items, int count, CaravanAudit **audit);

/* One player's result table. */
typedef struct {
    const CaravanEntry *entries;
    const double *const *items; /* as above; may be NULL */
    int count;
    /* entries[0] is then ignored, and day 1's entry gives the opening purchase. Not for a level with items.
     */
    bool omits_day_zero;
} CaravanTable;

/* Audits a table for each of the level's players, crowds included, into audits[0], audits[1] and so on. All
 * plays end on the first day on which any table is at fault. One that is cut short so has no violation. */
CaravanError caravan_audit_tables(CaravanBudget *budget, const CaravanLevel *level, const CaravanSky *skies,
                                  const CaravanTable *tables, CaravanAudit **audits);

/* Sums a play up as legs. */
CaravanError caravan_tell(CaravanBudget *budget, const CaravanLevel *level, const CaravanPlay *play,
                          CaravanStory **story);

/* "stay", "move", "mine" or "start". */
const char *caravan_action_name(CaravanAction action);

#endif

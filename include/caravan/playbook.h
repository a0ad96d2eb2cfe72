/* A playbook is a strategy that a person can follow: a day-0 purchase, and lists of rules.
 *
 * Each morning, with the weather seen, the first rule of each list whose every test holds is followed,
 * purchases first. What cannot be done that day is a stay. With no rule, the player goes to the end.
 * Playbooks are for one player, or for teams who all follow the same one. */
#ifndef CARAVAN_PLAYBOOK_H
#define CARAVAN_PLAYBOOK_H

#include "play.h"

#define CARAVAN_MAX_PLAYBOOK_RULES 200 /* in each list */

/* Each range includes its ends, and an open end is 0 or INT64_MAX. */
typedef struct {
    const int *regions; /* NULL for anywhere */
    int region_count;
    unsigned skies;                      /* a bit for each weather; all CARAVAN_MAX_SKIES for any */
    int64_t least_day, most_day;         /* the coming one */
    CaravanPair least_stock, most_stock; /* boxes */
    CaravanPair top_up;                  /* for a purchase: buys up to these, water first, as far as it can */
    CaravanAction action; /* for an action. CARAVAN_MOVE is one step of a shortest walk to `to`. */
    int to;
    int64_t least_items[CARAVAN_MAX_ITEMS], most_items[CARAVAN_MAX_ITEMS]; /* units */
    /* For a use: the item, counted from 1, or 0 for none. The rule holds only while one is in stock, and it
     * is used up only if it protects against the day's weather. */
    int use;
    int64_t least_sandstorms, most_sandstorms; /* in the level's weather, on the days gone */
    int64_t least_calm_day, most_calm_day;     /* the coming day, less those sandstorms */
} CaravanPlaybookRule;

/* An initialiser to begin a rule from. All its tests hold, and it buys nothing and stays. */
#define CARAVAN_RULE_FOR_ANY_STATE                                                                           \
    {                                                                                                        \
        NULL, 0, (1U << CARAVAN_MAX_SKIES) - 1, 0, INT64_MAX, {0, 0}, {INT64_MAX, INT64_MAX}, {0, 0},        \
            CARAVAN_STAY, 0, {0, 0, 0, 0}, {INT64_MAX, INT64_MAX, INT64_MAX, INT64_MAX}, 0, 0, INT64_MAX, 0, \
            INT64_MAX                                                                                        \
    }

typedef struct {
    CaravanPair buy; /* boxes, on day 0 */
    int purchase_count, action_count;
    CaravanPlaybookRule *purchases, *actions;
    int32_t buy_items[CARAVAN_MAX_ITEMS]; /* units, on day 0 */
    int use_count;
    CaravanPlaybookRule *uses;
} CaravanPlaybook;

typedef struct {
    const CaravanScore *score;
    const char *const *sentences; /* one for each rule: the purchases', the actions' and the uses' */
    const CaravanPlay *play;      /* one game of it; NULL if no weather was given or known */
} CaravanPlaybookResult;

/* Its exact worth, in any form of weather. `skies` may be NULL, or else are as for caravan_simulate(). */
CARAVAN_API CaravanError caravan_score_playbook(CaravanBudget *budget, const CaravanLevel *level,
                                                const CaravanPlaybook *playbook, const CaravanSky *skies,
                                                CaravanPlaybookResult **result);

#endif

/* A playbook is a strategy that a person can follow: a day-0 purchase, and two lists of rules.
 *
 * Each morning, with the weather seen, the first rule of each list whose every test holds is followed,
 * purchases first. What cannot be done that day is a stay. With no rule, the player goes to the end.
 * Playbooks are for one player, on a level without items. */
#ifndef CARAVAN_PLAYBOOK_H
#define CARAVAN_PLAYBOOK_H

#include "forecast.h"

#define CARAVAN_MAX_PLAYBOOK_RULES 200 /* in each list */

/* A new rule's tests all hold. Each range includes its ends, and an open end is 0 or INT64_MAX. */
typedef struct {
    const int *regions; /* NULL for anywhere; the caller keeps them alive */
    int region_count;
    unsigned skies;              /* a bit for each weather; all of them for any */
    int64_t least_day, most_day; /* the coming one */
    CaravanPair least_stock, most_stock;
    CaravanPair top_up;   /* for a purchase: buys up to these, water first, as far as it can */
    CaravanAction action; /* for an action. CARAVAN_MOVE is one step of a shortest walk to `to`. */
    int to;
} CaravanPlaybookRule;

typedef struct {
    CaravanPair buy;
    int purchase_count, action_count;
    CaravanPlaybookRule **purchases, **actions;
} CaravanPlaybook;

/* A playbook whose rules buy nothing and stay. */
CaravanError caravan_playbook_new(CaravanBudget *budget, int purchases, int actions,
                                  CaravanPlaybook **playbook);

/* Its exact worth, in any form of weather. */
CaravanError caravan_score_playbook(CaravanBudget *budget, const CaravanLevel *level,
                                    const CaravanPlaybook *playbook, CaravanScore **score);

/* One game of it, on `skies` as caravan_simulate() takes them. */
CaravanError caravan_play_playbook(CaravanBudget *budget, const CaravanLevel *level,
                                   const CaravanPlaybook *playbook, const CaravanSky *skies,
                                   CaravanPlay **played);

/* A short playbook that comes near the best policy. Nothing is proven of it; score it to see how near. */
CaravanError caravan_find_playbook(CaravanBudget *budget, const CaravanLevel *level,
                                   CaravanPlaybook **playbook);

/* A sentence for each rule: the purchases', and then the actions'. */
CaravanError caravan_describe_playbook(CaravanBudget *budget, const CaravanLevel *level,
                                       const CaravanPlaybook *playbook, const char *const **sentences);

#endif

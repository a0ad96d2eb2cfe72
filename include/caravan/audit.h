/* Checks result tables, which give each day's place, funds and stock but not its action. */
#ifndef CARAVAN_AUDIT_H
#define CARAVAN_AUDIT_H

#include "play.h"

typedef enum {
    CARAVAN_CELL_FUNDS,
    CARAVAN_CELL_WATER,
    CARAVAN_CELL_FOOD,
    CARAVAN_CELL_ITEM, /* the first item's; the others' follow */
    CARAVAN_CELL_LAST_ITEM = CARAVAN_CELL_ITEM + CARAVAN_MAX_ITEMS - 1
} CaravanCell;
#define CARAVAN_CELLS 3 /* without the items' */

/* What a result table claims of one day. Any finite numbers will do, since they may be wrong. */
typedef struct {
    int place;
    double cells[CARAVAN_CELLS]; /* coins and boxes */
} CaravanEntry;

/* One player's result table. */
typedef struct {
    const CaravanEntry *entries; /* day 0 first */
    /* A list for each of the level's items, with the units in stock on each day. NULL, in place of one list
     * or of them all, has those counts inferred. */
    const double *const *items;
    int count; /* of the entries */
    /* entries[0] is then ignored, and day 1's entry gives the opening purchase. Not for a level with items.
     */
    bool omits_day_zero;
} CaravanTable;

/* A result table, replayed up to arrival, a broken rule or its first wrong cell. */
typedef struct {
    CaravanPlay *play;
    int wrong_day; /* -1 if every day that was played adds up */
    CaravanCell wrong_cell;
    double expected;         /* in that cell: coins, boxes or units */
    const CaravanStep *step; /* the likeliest reading of the wrong day */
    int late_day;            /* the first to show a purchase that belongs to the day before, or -1 */
    /* The first day that can be read in two ways, which leave different counts of `unclear_item`; or -1.
     * If there is one, the rest is no verdict: that item's counts are needed. */
    int unclear_day, unclear_item;
} CaravanAudit;

/* Infers the actions and purchases of a table for each of the level's players, and plays them, crowds
 * included, into audits[0], audits[1] and so on. `skies` are as for caravan_simulate(). All plays end on the
 * first day on which any table is at fault. One that is cut short so has no violation. Teams are judged
 * apart instead, and those whose tables hold are ranked. */
CARAVAN_API CaravanError caravan_audit(CaravanBudget *budget, const CaravanLevel *level,
                                       const CaravanSky *skies, const CaravanTable *tables,
                                       CaravanAudit **audits);

#endif

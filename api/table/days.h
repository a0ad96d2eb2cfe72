/* A table's rows, read as the days of a game. */
#ifndef API_TABLE_DAYS_H
#define API_TABLE_DAYS_H

#include "table/table.h"

#include <caravan/audit.h>

typedef struct {
    const Game *game;
    const Table *table;
    CaravanEntry *entries;
    double *items[CARAVAN_MAX_ITEMS]; /* by day; NULL for an item without a column */
    int *rows;                        /* of the table, for each day */
    int count;
    bool omits_day_zero;
    const CaravanSky *skies;
    int stray_line;    /* the first after arrival whose amounts differ, or 0 */
    json_t *misplaced; /* the wrong day or region at which reading stopped, or NULL */
} Days;

Days read_days(const Game *game, const Table *table, const CaravanSky *skies);

/* The violation for a wrong cell. */
json_t *table_mismatch(const Days *days, int day, int row, Column column, json_t *found, json_t *expected,
                       const char *message);

#endif

/* The best purchase from every stock at one shop on one day. */
#ifndef SOLVER_SOLO_TABLE_PURCHASE_H
#define SOLVER_SOLO_TABLE_PURCHASE_H

#include "solo/table/table.h"

/* A run of cells in a row whose stocks cost the same number of wealth steps. */
typedef struct {
    int first, end;
    int64_t steps;
} Run;

typedef struct {
    Run *items;
    int count;
} Runs;

typedef struct {
    const Table *table;
    const Entry *entry;
    const Shop *shop;
    bool forfeits;
    int finite;  /* the layers without credit */
    int wealths; /* on the grid; after them comes one for credit */
    size_t row_bytes;
    char *peaks;  /* [view][wealth] */
    char *values; /* [wealth] */
    char *spare;  /* [layer] */
    Choices *unread;
    int water;
    Runs down, up; /* of that row, with each cost rounded down and up */
} Purchase;

/* A view is what the buyer knows: the coming day's weather in the morning, and the memory where that still
 * matters. These give their number on a day, and the number of one. */
int purchase_views(const Table *table, const Model *model, int day);
int purchase_view(const Model *model, int memory, CaravanSky sky);

/* The steps on the grid of wealth that a shop's entry needs, with one more if it has credit. */
int64_t purchase_wealths(const Table *table, const Entry *entry, const Shop *shop);

/* The bytes that follow the entry's planes: choices for a policy, and in a bound the plane after buying. */
double purchase_bytes(const Table *table, const Model *model, int day, const Entry *entry);

/* Where those bytes begin. */
char *purchase_record(const Table *table, const Model *model, int day, const Entry *entry);

/* Prepares for `views` views at once. */
Purchase purchase_open(CaravanBudget *budget, const Table *table, const Model *model, const Entry *entry,
                       const Shop *shop, int views);

/* Goes on to a row. They come from the most water to none. */
void purchase_next_row(Purchase *purchase, int water);

/* Lets the player buy in that row. `rows` has one for each layer, `stride` bytes apart. `slot` counts the
 * views that were opened, and `view` those of the day. */
void purchase_row(const Purchase *purchase, int slot, int view, char *record, char *rows, size_t stride);

/* The stock that the table buys up to. On credit, or with funds rounded down. */
Pair purchase_target(const Table *table, const Model *model, const State *state, const Entry *entry, int view,
                     const char *record);

#endif

/* The best purchase from every stock at one shop on one day, for a player who has credit. */
#ifndef SOLVER_SOLO_TABLE_PURCHASE_H
#define SOLVER_SOLO_TABLE_PURCHASE_H

#include "solo/table/table.h"

/* A view is what the buyer knows: the coming day's weather in the morning, and the memory where that still
 * matters. These give their number on a day, and the number of one. */
int purchase_views(const Table *table, const Model *model, int day);
int purchase_view(const Model *model, int memory, CaravanSky sky);

/* The choices that follow a shop's planes, and their bytes. */
char *purchase_record(const Table *table, const Model *model, int day, const Entry *entry);
size_t purchase_bytes(const Table *table, const Model *model, int day, const Entry *entry);

/* Raises a row to its values with the best purchase, and records the choices. Rows come from the most water
 * to none. `peaks` is a row that is kept from one to the next, and at first has only -infinity. */
void purchase_row(const Table *table, const Shape *shape, const Shop *shop, int water, int view, char *record,
                  void *peaks, void *values);

/* The stock to buy up to. */
Pair purchase_target(const Shape *shape, Pair stock, int view, const char *record);

#endif

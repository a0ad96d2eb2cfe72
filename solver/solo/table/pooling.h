/* A compact copy of a bound's day. */
#ifndef SOLVER_SOLO_TABLE_POOLING_H
#define SOLVER_SOLO_TABLE_POOLING_H

#include "base/index.h"
#include "solo/table/table.h"

/* The smaller shapes made so far. Zeros are an empty one. */
typedef struct {
    Index originals;
    LIST(const Shape *) shapes;
} PooledShapes;

/* Whether a surveyed table keeps only pooled copies. */
bool table_is_pooled(const Table *table);

/* Moves a day that the induction has finished with to a block of its own, and rewrites its entries. */
void table_pool(CaravanBudget *budget, const Model *model, Table *table, int day, PooledShapes *shapes);

#endif

/* One plane of a table with funds, and how its rows are made and kept. */
#ifndef SOLVER_SOLO_FUNDED_PLANE_H
#define SOLVER_SOLO_FUNDED_PLANE_H

#include "solo/funded/pool.h"
#include "solo/funded/rows.h"
#include "solo/table/table.h"

/* The rows of one entry and memory, by count of water. */
typedef struct {
    int count;
    _Atomic int64_t
        *targets; /* of peaks: room to note the best purchase from no stock, for each of its wealths */
    Row rows[];
} FundedPlane;

FundedPlane *funded_new_plane(CaravanBudget *budget, Cursor *cursor, int rows);

/* By the fastest kernel that suits the table. */
void row_fill(const Table *survey, RowTask *task);

/* A copy that takes no more room than it needs. */
Row row_keep(CaravanBudget *budget, Cursor *cursor, const Table *survey, const Row *row);

#endif

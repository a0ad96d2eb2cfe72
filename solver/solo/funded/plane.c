#include "solo/funded/plane.h"

#include <string.h>

FundedPlane *funded_new_plane(CaravanBudget *budget, Cursor *cursor, int rows) {
    FundedPlane *plane = pool_take(budget, cursor, sizeof *plane + (size_t)rows * sizeof(Row));
    plane->count = rows;
    return plane;
}

void row_fill(const Table *survey, RowTask *task) {
#ifdef __x86_64__
    if (survey->kernels == &kernels_avx2) {
        row_fill_avx2(task);
        return;
    }
#endif
    (survey->scope.precise ? row_fill_double : row_fill_float)(task);
}

Row row_keep(CaravanBudget *budget, Cursor *cursor, const Table *survey, const Row *row) {
    int count = row->foods - row->least_food;
    size_t starts = (size_t)(count + 1) * sizeof *row->starts,
           values = row->starts[count] * survey->kernels->cell_bytes;
    return (Row){.least_food = row->least_food,
                 .foods = row->foods,
                 .starts = memcpy(pool_take(budget, cursor, starts), row->starts, starts),
                 .values = memcpy(pool_take(budget, cursor, values), row->values, values)};
}

/* The steps to a place's neighbours mostly use the same supplies, and then differ only in the plane that they
 * read. Each weather and each item shifts those planes by another stock, but compares the same ones.
 *
 * State: the maximum of each set of planes that a place has asked for.
 * Cost: with n neighbours and k kinds of day, a stock takes n + k terms in place of n times k.
 * Why it is right: the greatest of planes that are shifted alike is their greatest, shifted. */
#include "solo/funded/maxima.h"

static void list_rows(RowTask *task, const FundedPlane *const *planes, int count, int water) {
    Terms *terms = task->terms;
    terms->count = task->foods = 0;
    task->least_food = INT32_MAX;
    for (int i = 0; i < count; i++) {
        if (water >= planes[i]->count) continue;
        const Row *row = &planes[i]->rows[water];
        terms->items[terms->count++] =
            (Term){.row = row, .least_food = row->least_food, .most_food = row->foods - 1};
        task->least_food = min_int(task->least_food, row->least_food);
        task->foods = max_int(task->foods, row->foods);
    }
    task->out->least_food = task->least_food;
    task->out->foods = task->foods;
}

const FundedPlane *maximum_of(Maxima *maxima, const FundedPlane *const *planes, int count) {
    int at = index_add(maxima->budget, &maxima->sets, planes, (size_t)count * sizeof *planes), rows = 0;
    if (at < maxima->planes.count) return maxima->planes.items[at];
    for (int i = 0; i < count; i++) rows = max_int(rows, planes[i]->count);
    FundedPlane *maximum = funded_new_plane(maxima->budget, &maxima->cursor, rows);
    for (int water = rows - 1; water >= 0; water--) {
        if (water % 64 == 63) budget_poll(maxima->budget);
        list_rows(&maxima->row, planes, count, water);
        row_fill(maxima->survey, &maxima->row);
        maximum->rows[water] = row_keep(maxima->budget, &maxima->cursor, maxima->survey, maxima->row.out);
    }
    return PUSH(maxima->budget, maxima->planes) = maximum;
}

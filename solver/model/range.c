#include "model/range.h"

#include <string.h>

void range_check(CaravanBudget *budget, const char *field, int64_t value, Range range) {
    const char *name = strrchr(field, '/') + 1;
    double unit = (double)range.unit;
    if (value < range.least || value > range.most)
        budget_fail(budget, value < range.least ? CARAVAN_BAD_VALUE : CARAVAN_LIMIT, field,
                    "%s is %.15g. Give a value from %.15g to %.15g.", name, (double)value / unit,
                    (double)range.least / unit, (double)range.most / unit);
    if (range.unit == CARAVAN_COIN && value % (CARAVAN_COIN / 100))
        budget_fail(budget, CARAVAN_BAD_VALUE, field, "Give %s in whole hundredths of a coin.", name);
}

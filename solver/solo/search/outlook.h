/* The most that the rest of a game can add, if boxes had fixed prices and credit were allowed. */
#ifndef SOLVER_SOLO_SEARCH_OUTLOOK_H
#define SOLVER_SOLO_SEARCH_OUTLOOK_H

#include "solo/search/course.h"
#include "solo/search/economy.h"

/* A way to go on, which needs `kg` of supplies to reach the next village or the end. */
typedef struct {
    int64_t kg;
    Score value;
} Prospect;

/* The prospects of stop s are those from first[s] up to first[s + 1], rising in kg and in value. */
typedef struct {
    int *first;
    Prospect *prospects;
} OutlookDay;

typedef struct {
    Pair price;
    OutlookDay *days; /* by days gone */
    int64_t prospects;
} Outlook;

/* From the next village on, `beyond` applies instead of `price`, unless it is NULL.
 * No stop keeps more than `width` prospects a day. */
Outlook outlook_build(CaravanBudget *budget, const Economy *economy, const Course *course, Pair price,
                      const Outlook *beyond, int width);

/* With `day` days gone, at this stop, and `room` kg at hand for the leg. NO_SCORE if it is hopeless. */
static inline Score outlook_value(const Outlook *outlook, int day, int stop, int64_t room) {
    const OutlookDay *today = &outlook->days[day];
    const Prospect *low = today->prospects + today->first[stop];
    int count = today->first[stop + 1] - today->first[stop];
    if (!count || low->kg > room) return NO_SCORE;
    for (int half = count / 2; half; count -= half, half = count / 2) low += low[half].kg <= room ? half : 0;
    return low->value;
}

#endif

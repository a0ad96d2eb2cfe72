/* Puts days in the order of their numbers or dates. */
#ifndef API_FILES_WEATHER_CALENDAR_H
#define API_FILES_WEATHER_CALENDAR_H

#include "files/weather/entries.h"

typedef struct {
    Entry weather; /* not yet checked to be that */
    Entry label;   /* its number or date. If its text is NULL, it follows the day before it in the file. */
    double number;
} Day;

/* Sorts them, and refuses a gap or a day that comes twice. Returns the first one's number, or NAN if they
 * have dates or no labels. */
double order_days(Field field, Day *days, int count);

#endif

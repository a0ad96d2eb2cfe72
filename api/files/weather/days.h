/* Which entries of a weather file are its days: one column of a table, or runs along the rows. */
#ifndef API_FILES_WEATHER_DAYS_H
#define API_FILES_WEATHER_DAYS_H

#include "files/weather/calendar.h"

typedef struct {
    int count;
    Day *items;
    double first_day; /* as the file numbers it, or NAN */
} Days;

/* `options` may hold `line` or `column`. */
Days find_days(Entries file, Field options);

/* For a workbook: highest if the sheet has weather in words or under its heading, and 1 if it has nothing but
 * codes. */
int weather_sheet_score(Field field, const Sheet *sheet);

#endif

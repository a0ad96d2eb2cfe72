/* Which entries of a weather file are its days: one column of a table, or runs along the rows. */
#ifndef API_FILES_WEATHER_DAYS_H
#define API_FILES_WEATHER_DAYS_H

#include "files/weather/entries.h"

typedef struct {
    int count;
    const Entry *entries; /* not yet checked to be weather */
    bool is_numbered;     /* whether the file says which is day 1 */
} Days;

/* `options` may hold `line` or `column`. */
Days find_days(Entries file, Field options);

/* Whether the sheet has weather in words, a heading for it, or nothing but codes. */
bool holds_weather(Field field, Sheet sheet);

#endif

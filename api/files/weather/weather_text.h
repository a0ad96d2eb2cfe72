/* Weather as people type it. */
#ifndef API_FILES_WEATHER_WEATHER_TEXT_H
#define API_FILES_WEATHER_WEATHER_TEXT_H

#include "wire/field.h"

#include <caravan/level.h>

/* The code of sunny weather, 0 or 1, given which of 0 to 3 occur. `codes` is the option, perhaps absent. */
int first_sky_code(Field blame, const bool seen[4], Field codes);

typedef struct {
    int days;
    CaravanSky *skies;
} WeatherRun;

/* The days in a string or file. `options` may hold `codes`, `line`, `column`, `sheet` and `first_day`; if it
 * is there, a warning says how it was read. */
WeatherRun read_weather_text(Field text, bool is_base64, Field options);

#endif

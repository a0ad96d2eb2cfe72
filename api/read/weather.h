#ifndef API_READ_WEATHER_H
#define API_READ_WEATHER_H

#include "files/weather/kinds.h"

#include <caravan/level.h>

CaravanSky read_sky(Field field);

/* A run of days, which may be absent. */
CaravanSky *read_skies(Field field, int *days);

void read_weather(Field field, const CaravanLevel *level);

/* Warns if this weather, on a day counted from 1, never comes in the level. Returns whether it did. */
bool warn_if_ruled_out(Field field, const CaravanLevel *level, int day, CaravanSky sky);

/* The weather's name in the call's language, for a message. */
const char *sky_in_prose(Call *call, CaravanSky sky);

#endif

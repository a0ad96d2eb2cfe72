#ifndef API_READ_WEATHER_H
#define API_READ_WEATHER_H

#include "wire/field.h"

#include <caravan/level.h>

#define SKY_NAMES "sunny", "hot", "sandstorm"

CaravanSky read_sky(Field field);

/* A run of days, which may be absent. */
CaravanSky *read_skies(Field field, int *days);

void read_weather(Field field, CaravanWeather *weather);

#endif

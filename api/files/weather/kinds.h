/* The names of the kinds of weather in a request: the contest's three, then its own in the order given.
 * They come straight from the request, since options name weather before there is a level. */
#ifndef API_FILES_WEATHER_KINDS_H
#define API_FILES_WEATHER_KINDS_H

#include "wire/field.h"

#include <caravan/level.h>

#define SKY_NAMES "sunny", "hot", "sandstorm"

typedef struct {
    int count;
    const char *names[CARAVAN_MAX_SKIES + 1]; /* by CaravanSky, and then NULL */
} Kinds;

Kinds kinds_of(Call *call);

/* The kind of exactly this name, or -1. */
int kinds_find(const Kinds *kinds, const char *name);

/* The kind that the text names in any case and spacing, or -1. The contest's three also have other names,
 * in English and Chinese, unless the level takes one for a kind of its own. */
int kinds_match(const Kinds *kinds, const char *text);

#endif

/* The `options` of a request. */
#ifndef API_READ_OPTIONS_H
#define API_READ_OPTIONS_H

#include "wire/field.h"

#include <caravan/level.h>

typedef enum { METHOD_SEARCH, METHOD_MILP } Method;

typedef struct {
    Field field;
    Method method;
    int concept; /* its position in CONCEPT_NAMES */
    uint64_t seed;
    const CaravanSky *skies; /* the weather to play on, or NULL */
    int days;
} Options;

#define CONCEPT_NAMES "nash", "cooperative", "symmetric"

/* Also puts the request's time limit on the call's budget. */
Options read_options(Field request);

#endif

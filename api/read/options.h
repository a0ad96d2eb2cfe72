/* The `options` of a request. */
#ifndef API_READ_OPTIONS_H
#define API_READ_OPTIONS_H

#include "read/level.h"

#include <caravan/rivals.h>

typedef enum { METHOD_SEARCH, METHOD_MILP } Method;

typedef enum { EXTRA_INFORMATION, EXTRA_POLICY, EXTRA_LEVEL, EXTRA_PLAYBOOK, EXTRA_ROWS, EXTRAS } Extra;

typedef struct {
    Field field;
    Method method;
    CaravanConcept concept;
    uint64_t seed;
    const CaravanSky *skies; /* the weather to play on, or NULL */
    int days;
    bool extras[EXTRAS];
} Options;

#define CONCEPT_NAMES "nash", "cooperative", "symmetric"

/* Also puts the request's time limit on the call's budget. */
Options read_options(Field request);

/* The level's known weather, or else `options.weather`, or else a draw from `options.seed`. */
const CaravanSky *skies_to_play(const Game *game, const Options *options);

#endif

/* The `options` of a request. */
#ifndef API_READ_OPTIONS_H
#define API_READ_OPTIONS_H

#include "read/level.h"

#include <caravan/solve.h>

typedef struct {
    Field field;
    CaravanMethod method;
    CaravanConcept concept;
    uint64_t seed;
    const CaravanSky *skies; /* the weather to play on, or NULL */
    int days;
    unsigned given; /* the Options that were given and are not ignored */
} Options;

#define CONCEPT_NAMES "nash", "cooperative", "symmetric"

/* Also puts the request's time limit on the call's budget, and warns of what its operation does not take. */
Options read_options(Field request);

/* Drops those of these Options that were given, with a warning for each. `why` is a sentence. */
void ignore_options(Options *options, unsigned ignored, const char *why);
void ignore_concept_if_alone(Options *options, const Game *game);
void ignore_seed(Options *options);

/* The level's known weather, or else `options.weather`, or else a draw from `options.seed`. */
const CaravanSky *skies_to_play(const Game *game, const Options *options);

#endif

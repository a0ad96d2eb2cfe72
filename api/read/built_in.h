/* The contest's levels, and requests that start from one. */
#ifndef API_READ_BUILT_IN_H
#define API_READ_BUILT_IN_H

#include <jansson.h>

enum { BUILT_IN_LEVELS = 6 };

void levels_load(void);

/* Shared by all threads, so it must not be changed. */
json_t *built_in_level(int number);

/* The request laid over a built-in level. Neither is changed, and the result shares parts of both. */
json_t *built_in_merge(int number, json_t *request);

#endif

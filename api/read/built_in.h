/* The contest's six levels and our own, and requests that start from one. */
#ifndef API_READ_BUILT_IN_H
#define API_READ_BUILT_IN_H

#include <jansson.h>
#include <stdbool.h>

enum { BUILT_IN_LEVELS = 8 };

void levels_load(void);

/* Shared by all threads, so it must not be changed. */
json_t *built_in_level(int number);

/* The request laid over a built-in level. Neither is changed, and the result shares parts of both. */
json_t *built_in_merge(int number, json_t *request);

/* The parts of that, for a sweep's changes to a level. Neither value is changed. */
json_t *overlay(const char *pointer, json_t *base, json_t *over); /* `pointer` says where `base` is */
bool is_known_weather(json_t *weather);

/* Takes the deadline out of a level whose rules may be shared. */
void forget_deadline(json_t *level);

#endif

#ifndef TESTS_COMBINATIONS_DRAW_H
#define TESTS_COMBINATIONS_DRAW_H

#include "support/levels.h"

#include <jansson.h>

/* Each list of weather runs this many days past the deadline, so that the deadline can be raised. */
enum { SPARE_DAYS = 2 };

/* A tiny level, as a request. Its regions are numbered from 1. Some have figures at the limits of their
 * ranges. The caller frees it. */
json_t *draw_request(Dice *dice, bool *has_limits);

#endif

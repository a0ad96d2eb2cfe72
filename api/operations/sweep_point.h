/* What a sweep tells of one level. */
#ifndef API_OPERATIONS_SWEEP_POINT_H
#define API_OPERATIONS_SWEEP_POINT_H

#include "read/options.h"

#include <caravan/solve.h>

/* Solves the level, and notes in its call any stop. It may also score the request's playbook. */
json_t *sweep_point(const Game *game, const CaravanOptions *options, bool with_playbook);

/* A point that has no answer. */
json_t *sweep_empty_point(void);

/* Why a point that was stopped has no answer, as a `reason`. */
json_t *sweep_reason_of_stop(Call *call, CaravanStop stopped);

#endif

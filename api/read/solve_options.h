/* What a request asks of caravan_solve_with(). */
#ifndef API_READ_SOLVE_OPTIONS_H
#define API_READ_SOLVE_OPTIONS_H

#include "read/options.h"

/* Its `options`, with its `buy`, `route`, `plan` and `plans`. The weather to play on is left to
 * skies_to_play(). */
CaravanOptions read_solve_options(const Game *game, const Options *options);

#endif

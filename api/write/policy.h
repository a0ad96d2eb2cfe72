/* The parts of a reply that show a policy for unknown weather. */
#ifndef API_WRITE_POLICY_H
#define API_WRITE_POLICY_H

#include "write/values.h"

#include <caravan/solve.h>

json_t *write_policy(const LevelMap *level_map, CaravanRule *const *rules, int count);

/* The two figures of a strategy. */
json_t *write_score(double objective, double success_probability);

/* One for each model in the request's `score_on`; null if there is no policy. */
json_t *write_scores(const Game *game, const CaravanSolution *solution);

/* Sentences on why the objective is not the mean of those who arrive; none if it is. */
json_t *write_gap_text(const Game *game, const CaravanSolution *solution);

#endif

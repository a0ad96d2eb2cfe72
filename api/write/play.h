/* Plans and plays in replies. */
#ifndef API_WRITE_PLAY_H
#define API_WRITE_PLAY_H

#include "read/level.h"
#include "write/values.h"

#include <caravan/solve.h>

/* The last region that the plan has been in by the end of this day. */
int region_on(const LevelMap *level_map, const CaravanPlan *plan, int day);

json_t *write_plan(const LevelMap *level_map, const CaravanPlan *plan);

/* A plan that begins with `first_day` days gone, when the last region entered was `from`. */
json_t *write_rest_of_plan(const LevelMap *level_map, const CaravanPlan *plan, int first_day, int from);

/* The regions that a plan enters, from the start on. */
json_t *write_route(const LevelMap *level_map, const CaravanPlan *plan);

json_t *write_skies(const LevelMap *level_map, const CaravanSky *skies, int days);
json_t *write_reason(const CaravanReason *reason);
json_t *write_violation(const CaravanViolation *violation);
json_t *write_violations(const CaravanPlay *play);

/* A list that says why a plan or playbook is not valid in unknown weather. It is empty for a valid one. */
json_t *write_score_violations(const CaravanScore *score);

/* Puts `arrived`, `arrival_day`, `final_funds`, `refund` and `ledger`. The play may be NULL. */
void put_outcome(json_t *object, const LevelMap *level_map, const CaravanPlay *play);

/* `buy`, `route`, `plan` and `legs`; null if the play is NULL. */
json_t *write_strategy(const Game *game, const CaravanPlay *play);

#endif

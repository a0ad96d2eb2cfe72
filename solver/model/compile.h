#ifndef SOLVER_MODEL_COMPILE_H
#define SOLVER_MODEL_COMPILE_H

#include "model/model.h"

/* Refuses a level that breaks a range or a limit. The level must outlive the model. */
Model *model_compile(CaravanBudget *budget, const CaravanLevel *level);

/* The same, for solvers that take one player or teams, in any weather or in known weather. */
Model *model_compile_solo(CaravanBudget *budget, const CaravanLevel *level);
Model *model_compile_known_solo(CaravanBudget *budget, const CaravanLevel *level);

/* The level without its other players. */
Model *model_compile_alone(CaravanBudget *budget, const CaravanLevel *level);

/* The level in other weather. If that does not suit it, `field` gets the blame. */
Model *model_compile_in(CaravanBudget *budget, const CaravanLevel *level, const CaravanWeather *weather,
                        const char *field);

/* Whether the map and its sites are of the contest's kind: borders go both ways, every mine and village has
 * the usual terms, and there are no terrains, items, events or round trip. The search takes only such a
 * model. */
bool model_is_uniform(const Model *model);

/* As caravan_draw_weather(). */
const CaravanSky *model_draw_weather(CaravanBudget *budget, const Model *model, uint64_t seed);

#endif

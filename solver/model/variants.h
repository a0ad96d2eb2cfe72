/* Models that differ from a level's own in one respect, for bounds, yardsticks and explanations. Each is a
 * copy, whose plain fields may be changed too. */
#ifndef SOLVER_MODEL_VARIANTS_H
#define SOLVER_MODEL_VARIANTS_H

#include "model/model.h"

Model *model_without_sites(CaravanBudget *budget, const Model *model);

/* Nothing is sold after day 0. */
Model *model_without_shops(CaravanBudget *budget, const Model *model);

/* With the lesser of each shop's two prices: odd as it is, a crowd may make a village cheaper. */
Model *model_with_cheapest_shops(CaravanBudget *budget, const Model *model);

/* Whether some shop is cheaper in a crowd. */
bool model_rewards_crowds(const Model *model);

/* Its shops do not sell a good of which one box costs more than these funds. */
Model *model_within_reach_of(CaravanBudget *budget, const Model *model, CaravanMoney funds);

/* Nothing costs or earns anything. */
Model *model_without_money(CaravanBudget *budget, const Model *model);

/* No day uses anything. */
Model *model_without_consumption(CaravanBudget *budget, const Model *model);

/* As that, with items that are free and weigh nothing. In unknown weather no day halts a move or loses the
 * way. */
Model *model_for_dry_run(CaravanBudget *budget, const Model *model);

/* With an earlier deadline. Failing costs `forgone` more, for what the days left out would have earned. */
Model *model_with_deadline(CaravanBudget *budget, const Model *model, int days, CaravanMoney forgone);

/* With funds for anything. */
Model *model_with_ample_funds(CaravanBudget *budget, const Model *model);

/* Without sites, and with only the moves of the shortest walks to the end. */
Model *model_going_straight(CaravanBudget *budget, const Model *model);

/* For a team that has this rank in the order of return. `model` is the level's own, which has rank 1. */
Model *model_at_rank(CaravanBudget *budget, const Model *model, int rank);

/* With only this plan's steps. Its purchases play no part. */
Model *model_following(CaravanBudget *budget, const Model *model, const CaravanPlan *plan);

/* With the highest penalty that a level may have. NULL if failing already costs more than any game earns. */
Model *model_with_harshest_penalty(CaravanBudget *budget, const Model *model);

/* A failure keeps its funds, and pays the initial funds on top of the penalty: about what it would forfeit.
 */
Model *model_with_fixed_forfeit(CaravanBudget *budget, const Model *model);

/* With a day's weather for each day, known in advance. */
Model *model_with_known_weather(CaravanBudget *budget, const Model *model, const CaravanSky *skies);

/* For the worst case: a known game of the days that these sandstorms leave, each as harsh as it can be. The
 * packs and the funds are less by what is set aside. NULL if that leaves no game. */
Model *model_of_calm_days(CaravanBudget *budget, const Model *model, int storms, Pair boxes, Items items);

#endif

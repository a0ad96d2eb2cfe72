#ifndef SOLVER_PLAY_PLAY_H
#define SOLVER_PLAY_PLAY_H

#include "play/referee.h"

CaravanPlan *plan_new(CaravanBudget *budget, int length);

/* The first `length` steps, in new memory. */
CaravanPlan *plan_copy(CaravanBudget *budget, const CaravanPlan *plan, int length);

bool plans_are_equal(const CaravanPlan *a, const CaravanPlan *b);

/* Refuses a plan that is not well formed. One that merely breaks the game's rules passes. */
void plan_check(CaravanBudget *budget, const Model *model, const CaravanPlan *plan, const char *field);

/* The weather to play on: `skies`, or if that is NULL the level's own, which must then be known.
 * Refuses a kind of weather that the level lacks. */
const CaravanSky *play_skies(CaravanBudget *budget, const Model *model, const CaravanSky *skies);

/* Plays `count` well-formed plans together. Each play has its own copy of the plan. */
void play_together(CaravanBudget *budget, const Model *model, const CaravanSky *skies,
                   const CaravanPlan *const *plans, int count, CaravanPlay **plays);

CaravanPlay *play_alone(CaravanBudget *budget, const Model *model, const CaravanSky *skies,
                        const CaravanPlan *plan);

/* Plays a plan for each of the model's teams, and ranks them. */
void play_as_teams(CaravanBudget *budget, const Model *model, const CaravanSky *skies,
                   const CaravanPlan *const *plans, CaravanPlay **plays);

/* Sums up the rows of a play that is over. */
void play_add_legs(CaravanBudget *budget, const Model *model, CaravanPlay *play);

/* Plays the plan's actions with nothing bought or used, and unknown weather taken as sunny. Any violation is
 * then one that no purchase and no luck could mend. */
CaravanPlay *play_dry_run(CaravanBudget *budget, const Model *model, const CaravanPlan *plan);

/* One of the faults of a player's step, in words. The player stands as the referee left them. */
CaravanViolation *violation_of_fault(CaravanBudget *budget, const Model *model, int day, const Player *player,
                                     Fault fault);

/* Why a plan whose last day is `day` and which leaves the player at `place` has not arrived. */
CaravanViolation *violation_of_absence(CaravanBudget *budget, const Model *model, int day, int place);

#endif

#ifndef SOLVER_RIVALS_UNKNOWN_DESCRIBE_H
#define SOLVER_RIVALS_UNKNOWN_DESCRIBE_H

#include "rivals/unknown/simulation.h"

/* Gives each of the players its policy and its sentences, as measured in these games. */
void describe_players(CaravanBudget *budget, const JointPolicy *joint, Sample sample, CaravanRival *players);

#endif

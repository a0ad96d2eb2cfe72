#ifndef SOLVER_SOLO_PLAYBOOK_SEARCH_H
#define SOLVER_SOLO_PLAYBOOK_SEARCH_H

#include "solo/playbook/tuning.h"

/* Gives the tuner a draft with a high expected payoff, in weather that has odds. `stake` is the scale of the
 * game in coins, and what a failure is taken to cost at first in a small one. */
void search_by_odds(Tuner *tuner, const CaravanSolution *optimum, double stake);

#endif

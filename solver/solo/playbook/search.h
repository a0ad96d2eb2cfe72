#ifndef SOLVER_SOLO_PLAYBOOK_SEARCH_H
#define SOLVER_SOLO_PLAYBOOK_SEARCH_H

#include "solo/playbook/tuning.h"

/* Gives the tuner a draft with a high expected payoff in weather that has odds. `optimum` is the best
 * policy's day 0, and `stake` what a failure is taken to cost at first in a small game. */
void search_by_odds(Tuner *tuner, const CaravanRow *optimum, double stake);

#endif

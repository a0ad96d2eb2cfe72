/* The parts of sentences about a strategy, in the budget's language. */
#ifndef SOLVER_PLAY_WORDS_H
#define SOLVER_PLAY_WORDS_H

#include "model/model.h"

/* A list that is too long for one message is joined here, with a separator from the catalogue. Either side
 * may be NULL. */
const char *words_join(CaravanBudget *budget, const char *list, const char *separator, const char *next);

/* A kind of weather, an item or a terrain. Those of the built-in levels are words, and any other keeps the
 * name that its author gave it. */
const char *words_for_name(const CaravanBudget *budget, const char *name);

/* With its role, if it has one. */
const char *words_for_place(CaravanBudget *budget, const Model *model, int place);

/* A percentage, which is 0 or 100 only if it is exactly that. */
const char *words_for_share(CaravanBudget *budget, int part, int whole);

#endif

/* The best schedule of actions on a course. */
#ifndef SOLVER_SOLO_SEARCH_SEARCH_H
#define SOLVER_SOLO_SEARCH_SEARCH_H

#include "solo/search/course.h"
#include "solo/search/economy.h"

/* Kept true at every moment, so that it can be read after a search has been cut short. */
typedef struct {
    Score score;       /* of `plan`; a search looks only for better */
    CaravanPlan *plan; /* actions without purchases, with room for every day; valid if there is a score */
    Score bound;       /* no plan on the course that beats `score` scores more */
    bool carriable;    /* whether some plan would arrive if funds were no object */
    int64_t nodes;
} Standing;

/* `announce` is called with `context` whenever the standing has a better plan; it may be NULL. */
void search_course(CaravanBudget *budget, const Economy *economy, const Course *course, Standing *standing,
                   void (*announce)(void *context), void *context);

#endif

/* Helper threads for the library's parallel loops. They work only on processors that no job is using. */
#ifndef SERVER_JOBS_CREW_H
#define SERVER_JOBS_CREW_H

#include <caravan/budget.h>

typedef struct Crew Crew;

/* NULL if memory is short. Threads start when a loop first needs them. */
Crew *crew_new(int processors);
void crew_free(Crew *crew);

/* Brackets a job: its thread takes up a processor, and its budget may borrow the rest. */
void crew_join(Crew *crew, CaravanBudget *budget);
void crew_leave(Crew *crew);

#endif

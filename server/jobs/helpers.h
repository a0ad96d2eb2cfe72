/* Helper threads for the library's parallel loops. They work only on processors that no job is using. */
#ifndef SERVER_JOBS_HELPERS_H
#define SERVER_JOBS_HELPERS_H

#include <caravan/host.h>

typedef struct Helpers Helpers;

/* NULL if memory is short. Threads start when a loop first needs them. */
Helpers *helpers_new(int processors);
void helpers_free(Helpers *helpers);

/* Brackets a job: its thread takes up a processor, and its budget may borrow the rest. */
void helpers_join(Helpers *helpers, CaravanBudget *budget);
void helpers_leave(Helpers *helpers);

#endif

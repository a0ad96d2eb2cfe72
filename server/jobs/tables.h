#ifndef SERVER_JOBS_TABLES_H
#define SERVER_JOBS_TABLES_H

#include "jobs/cache.h"

#include <caravan/host.h>

/* Lets the library keep its tables in the cache. */
void tables_lend(Cache *cache, CaravanBudget *budget);

#endif

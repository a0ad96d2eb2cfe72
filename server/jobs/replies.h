/* Runs a request through the cache of whole replies. */
#ifndef SERVER_JOBS_REPLIES_H
#define SERVER_JOBS_REPLIES_H

#include "api.h"
#include "jobs/cache.h"

/* The cache may be NULL. Only an answer that nothing cut short is kept. */
ApiResponse replies_run(Cache *cache, const ApiRequest *request, CaravanBudget *budget, bool *was_cached);

#endif

/* Runs a job through the cache of whole replies. */
#ifndef SERVER_JOBS_REPLIES_H
#define SERVER_JOBS_REPLIES_H

#include "jobs/cache.h"
#include "jobs/job.h"

/* One copy of an answer, for the cache and for every client that is reading it. */
typedef struct SharedReply {
    ApiResponse response;
    double time_limit; /* the request's, in seconds */
    atomic_int holders;
    int readers; /* the quota's count, under its lock */
} SharedReply;

/* Sets the job's response. The cache may be NULL. Only an answer that nothing cut short is kept. */
void replies_run(Cache *cache, Job *job);

/* Lets go of the response's body. */
void replies_drop(Job *job);

#endif

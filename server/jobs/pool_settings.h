/* The size of a pool. */
#ifndef SERVER_JOBS_POOL_SETTINGS_H
#define SERVER_JOBS_POOL_SETTINGS_H

#include "jobs/cache.h"

typedef struct {
    int workers, queue;
    size_t memory, job_memory; /* for all jobs and their replies, and for each job */
    Cache *cache;              /* may be NULL */
} PoolSettings;

#endif

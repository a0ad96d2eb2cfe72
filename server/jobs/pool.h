/* Worker threads that run operations from bounded queues. */
#ifndef SERVER_JOBS_POOL_H
#define SERVER_JOBS_POOL_H

#include "jobs/job.h"
#include "jobs/pool_settings.h"

typedef struct {
    int running, waiting, waiting_for_memory;
    size_t bytes, reply_bytes;
    int64_t cancelled;
} PoolCounts;

typedef struct Pool Pool;

/* NULL if a thread could not be started. */
Pool *pool_start(PoolSettings settings);

/* Always finishes the job: at once, with a 503, if the queue is full or the pool is closed. */
void pool_submit(Pool *pool, Job *job);

/* Frees a finished job's response, which counts as the pool's memory until then. */
void pool_release(Pool *pool, Job *job);

/* Cancels abandoned jobs, refuses those whose time has run out in a queue, and resumes those whose memory
 * has come free. Call it often. */
void pool_sweep(Pool *pool);

/* Refuses new jobs from now on. */
void pool_close(Pool *pool);

/* Cuts the running jobs short, refuses the waiting ones, and ends the threads. */
void pool_stop(Pool *pool);

void pool_free(Pool *pool);

PoolCounts pool_counts(Pool *pool);

#endif

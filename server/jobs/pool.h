/* Worker threads that run operations from bounded queues. */
#ifndef SERVER_JOBS_POOL_H
#define SERVER_JOBS_POOL_H

#include "api.h"
#include "jobs/cache.h"

#include <stdatomic.h>
#include <sys/queue.h>

typedef struct Job {
    ApiRequest request;
    void (*finished)(struct Job *job); /* called once, on any thread, after which the pool forgets the job */
    atomic_bool abandoned;             /* set by the owner; the next pool_sweep() cancels the job */
    ApiResponse response;
    bool was_cached;
    /* The rest is the pool's. */
    double deadline;
    bool was_counted;      /* as cancelled */
    CaravanBudget *budget; /* while it runs */
    TAILQ_ENTRY(Job) link;
} Job;

typedef struct {
    int workers, queue;
    size_t memory, job_memory; /* for all jobs together, and for each */
    Cache *cache;              /* may be NULL */
} PoolSettings;

typedef struct {
    int running, waiting;
    size_t bytes;
    int64_t cancelled;
} PoolCounts;

typedef struct Pool Pool;

/* NULL if a thread could not be started. */
Pool *pool_start(PoolSettings settings);

/* Always finishes the job: at once, with a 503, if the queue is full or the pool is closed. */
void pool_submit(Pool *pool, Job *job);

/* Cancels abandoned jobs, and refuses those whose time has run out in the queue. Call it often. */
void pool_sweep(Pool *pool);

/* Refuses new jobs from now on. */
void pool_close(Pool *pool);

/* Cuts the running jobs short, refuses the waiting ones, and ends the threads. */
void pool_stop(Pool *pool);

void pool_free(Pool *pool);

PoolCounts pool_counts(Pool *pool);

#endif

/* Worker threads that run operations from a bounded queue. */
#ifndef SERVER_JOBS_POOL_H
#define SERVER_JOBS_POOL_H

#include "api.h"

typedef struct Job {
    ApiRequest request;
    ApiResponse response;
    void (*finished)(struct Job *job); /* called once, on any thread, after which the pool forgets the job */
    struct Job *next;                  /* the pool's */
} Job;

typedef struct {
    int workers, queue;
    size_t job_memory;
} PoolSettings;

typedef struct Pool Pool;

/* NULL if a thread could not be started. */
Pool *pool_start(PoolSettings settings);

/* Always finishes the job: at once, with a 503, if the queue is full. */
void pool_submit(Pool *pool, Job *job);

/* Finishes the jobs that it has, refuses others, and ends the threads. */
void pool_stop(Pool *pool);

void pool_free(Pool *pool);

#endif

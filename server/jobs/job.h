/* A request on its way through the pool, and the queues that it waits in. */
#ifndef SERVER_JOBS_JOB_H
#define SERVER_JOBS_JOB_H

#include "api.h"

#include <stdatomic.h>
#include <sys/queue.h>

typedef struct Job {
    ApiRequest request;
    void (*finished)(struct Job *job); /* called once, on any thread, after which the pool forgets the job */
    atomic_bool abandoned;             /* set by the owner; the next pool_sweep() cancels the job */
    ApiResponse response;              /* its body lasts until pool_release() */
    bool was_cached;
    /* The rest is the pool's. */
    struct SharedReply *shared; /* the body's owner, or NULL if that is the job */
    bool is_charged;            /* whether the quota counts the body */
    size_t need;                /* the memory that it must wait for, once it has been crowded out */
    double deadline;
    bool was_counted;      /* as cancelled */
    CaravanBudget *budget; /* while it runs */
    TAILQ_ENTRY(Job) link;
} Job;

typedef struct {
    TAILQ_HEAD(, Job) jobs;
    int count;
} Queue;

static inline void enqueue(Queue *queue, Job *job) {
    TAILQ_INSERT_TAIL(&queue->jobs, job, link);
    queue->count++;
}

static inline void enqueue_first(Queue *queue, Job *job) {
    TAILQ_INSERT_HEAD(&queue->jobs, job, link);
    queue->count++;
}

static inline void dequeue(Queue *queue, Job *job) {
    TAILQ_REMOVE(&queue->jobs, job, link);
    queue->count--;
}

#endif

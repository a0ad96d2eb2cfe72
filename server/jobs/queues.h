/* The pool's state, and how a job gets into one of its queues. */
#ifndef SERVER_JOBS_QUEUES_H
#define SERVER_JOBS_QUEUES_H

#include "jobs/helpers.h"
#include "jobs/pool_settings.h"
#include "jobs/quota.h"

#define SHUTTING_DOWN N_("The server is shutting down. Try again.")
#define MEMORY_IS_TAKEN N_("Other jobs and their replies hold the server's memory. Try again in a moment.")

typedef struct Pool {
    PoolSettings settings;
    Quota quota;
    CaravanBudget *triage_quota; /* the parent of the triage thread's jobs' budgets */
    Helpers *helpers;
    pthread_mutex_t lock;
    pthread_cond_t worker_needed, triage_needed;
    Queue fresh, slow, crowded, running;
    int idle, threads_started;
    bool triage_is_idle, closed, stopping;
    double last_busy;
    int64_t cancelled;
    pthread_t threads[];
} Pool;

/* With the lock held: whether a fresh job is waiting that no worker is free for. */
static inline bool pool_is_backed_up(const Pool *pool) {
    return pool->fresh.count && pool->fresh.count + pool->slow.count > pool->idle;
}

/* Without the lock: drops the response of a job that has run, and has it wait in the queue or refuses it. */
void pool_requeue(Pool *pool, Queue *queue, Job *job);

/* With the lock held. Gives the reason if the job cannot wait in this queue. */
const char *pool_admit(Pool *pool, Queue *queue, Job *job);

/* With the lock held: wakes a thread for a job that has joined a queue. */
void pool_wake_threads(Pool *pool);

/* Without the lock: finishes the job with a 503. */
void pool_refuse(Job *job, const char *detail);

#endif

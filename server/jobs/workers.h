/* What the pool's queues (pool.c) and its threads (workers.c) share. */
#ifndef SERVER_JOBS_WORKERS_H
#define SERVER_JOBS_WORKERS_H

#include "jobs/bank.h"
#include "jobs/crew.h"
#include "jobs/pool.h"

struct Pool {
    PoolSettings settings;
    Bank bank;
    CaravanBudget *scout_bank; /* the parent of the scout's jobs' budgets */
    Crew *crew;
    pthread_mutex_t lock;
    pthread_cond_t worker_needed, scout_needed;
    Queue fresh, slow, crowded, running;
    int idle, threads_started;
    bool scout_is_idle, closed, stopping;
    double last_busy;
    int64_t cancelled;
    pthread_t threads[];
};

/* With the lock held: whether a fresh job is waiting that no worker is free for. */
static inline bool pool_is_backed_up(const Pool *pool) {
    return pool->fresh.count && pool->fresh.count + pool->slow.count > pool->idle;
}

/* Without the lock: drops the response of a job that has run, and has it wait in the queue or refuses it. */
void pool_requeue(Pool *pool, Queue *queue, Job *job);

/* Starts the workers and the scout. False if some could not be started. */
bool workers_start(Pool *pool);

#endif

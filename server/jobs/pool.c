#include "jobs/pool.h"

#include <pthread.h>
#include <stdlib.h>

struct Pool {
    PoolSettings settings;
    pthread_mutex_t lock;
    pthread_cond_t has_work;
    Job *first, **last;
    int waiting, idle, started;
    bool stopping;
    pthread_t threads[];
};

static Job *take(Pool *pool) {
    pthread_mutex_lock(&pool->lock);
    pool->idle++;
    while (!pool->first && !pool->stopping) pthread_cond_wait(&pool->has_work, &pool->lock);
    pool->idle--;
    Job *job = pool->first;
    if (job) {
        pool->first = job->next;
        pool->waiting--;
        if (!pool->first) pool->last = &pool->first;
    }
    pthread_mutex_unlock(&pool->lock);
    return job;
}

static void *work(void *context) {
    Pool *pool = context;
    for (Job *job; (job = take(pool));) {
        CaravanBudget *budget = caravan_budget_new(NULL, pool->settings.job_memory);
        job->response = budget ? api_run(&job->request, budget)
                               : api_problem(503, "busy", "", "Memory is short. Try again.");
        caravan_budget_free(budget);
        job->finished(job);
    }
    return NULL;
}

Pool *pool_start(PoolSettings settings) {
    Pool *pool = calloc(1, sizeof *pool + (size_t)settings.workers * sizeof(pthread_t));
    if (!pool) return NULL;
    pool->settings = settings;
    pool->last = &pool->first;
    pthread_mutex_init(&pool->lock, NULL);
    pthread_cond_init(&pool->has_work, NULL);
    while (pool->started < settings.workers &&
           !pthread_create(&pool->threads[pool->started], NULL, work, pool))
        pool->started++;
    if (pool->started == settings.workers) return pool;
    pool_stop(pool);
    pool_free(pool);
    return NULL;
}

void pool_submit(Pool *pool, Job *job) {
    pthread_mutex_lock(&pool->lock);
    bool accepted = !pool->stopping && pool->waiting < pool->settings.queue + pool->idle;
    if (accepted) {
        job->next = NULL;
        *pool->last = job;
        pool->last = &job->next;
        pool->waiting++;
        pthread_cond_signal(&pool->has_work);
    }
    pthread_mutex_unlock(&pool->lock);
    if (accepted) return;
    job->response = api_problem(503, "busy", "", "The queue is full. Try again in a moment.");
    job->finished(job);
}

void pool_stop(Pool *pool) {
    pthread_mutex_lock(&pool->lock);
    pool->stopping = true;
    pthread_cond_broadcast(&pool->has_work);
    pthread_mutex_unlock(&pool->lock);
    for (int i = 0; i < pool->started; i++) pthread_join(pool->threads[i], NULL);
}

void pool_free(Pool *pool) {
    pthread_cond_destroy(&pool->has_work);
    pthread_mutex_destroy(&pool->lock);
    free(pool);
}

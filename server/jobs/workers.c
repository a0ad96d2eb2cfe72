#include "jobs/workers.h"

#include "jobs/replies.h"

#include <math.h>
#include <time.h>

/* The triage thread's slice shrinks as fresh jobs pile up. A large body takes longer than that just to read.
 */
#define LONGEST_SLICE_SECONDS 0.025
#define SHORTEST_SLICE_SECONDS 0.0015
enum { STACK_BYTES = 4 << 20 };

/* Takes the queue's first job and runs it. The lock is held before and after, but not meanwhile. */
static Job *run_first(Pool *pool, Queue *queue, CaravanBudget *quota, double seconds) {
    Job *job = TAILQ_FIRST(&queue->jobs);
    CaravanBudget *budget = job->budget = caravan_budget_new(quota, pool->settings.job_memory);
    dequeue(queue, job);
    if (!budget) {
        job->response = api_busy(&job->request, "Memory is short. Try again.");
        return job;
    }
    enqueue(&pool->running, job);
    pool->last_busy = clock_now();
    caravan_budget_recycle(pool->quota.budget, true);
    pthread_mutex_unlock(&pool->lock);
    caravan_budget_limit_time(budget, seconds);
    helpers_join(pool->helpers, budget);
    replies_run(pool->settings.cache, job);
    helpers_leave(pool->helpers);
    pthread_mutex_lock(&pool->lock);
    dequeue(&pool->running, job);
    return job;
}

static void wait_for_memory(Pool *pool, Job *job, size_t need) {
    if (need > job->need) job->need = need < pool->quota.bytes ? need : pool->quota.bytes;
    pool_requeue(pool, &pool->crowded, job);
}

static void deliver(Pool *pool, Job *job) {
    if (quota_charge_reply(&pool->quota, job))
        job->finished(job);
    else
        wait_for_memory(pool, job, quota_reply_cost(&pool->quota, job));
}

/* Without the lock. An answer cut short by what others hold is not the job's best, nor is it too large. */
static void settle_worked(Pool *pool, Job *job) {
    size_t denied = job->budget ? caravan_budget_usage(job->budget).denied : 0;
    caravan_budget_free(job->budget);
    if (denied && job->response.stopped == CARAVAN_OUT_OF_MEMORY)
        wait_for_memory(pool, job, denied);
    else
        deliver(pool, job);
}

static void *work(void *context) {
    Pool *pool = context;
    pthread_mutex_lock(&pool->lock);
    while (!pool->stopping) {
        if (!pool->slow.count && !pool->fresh.count) {
            pthread_cond_wait(&pool->worker_needed, &pool->lock);
            continue;
        }
        pool->idle--;
        Job *job =
            run_first(pool, pool->slow.count ? &pool->slow : &pool->fresh, pool->quota.budget, INFINITY);
        pool->idle++;
        pthread_mutex_unlock(&pool->lock);
        settle_worked(pool, job);
        pthread_mutex_lock(&pool->lock);
    }
    pthread_mutex_unlock(&pool->lock);
    return NULL;
}

static double processor_seconds(void) {
    struct timespec used;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &used);
    return (double)used.tv_sec + (double)used.tv_nsec / 1e9;
}

/* Without the lock. A slice that the triage thread spent waiting for a processor says nothing about the job.
 */
static void settle_triaged(Pool *pool, Job *job, bool had_its_slice) {
    caravan_budget_free(job->budget);
    ApiResponse *response = &job->response;
    bool out_of_slice = response->stopped == CARAVAN_OUT_OF_TIME && clock_now() < response->deadline;
    if (out_of_slice || response->stopped == CARAVAN_OUT_OF_MEMORY)
        pool_requeue(pool, out_of_slice && !had_its_slice ? &pool->fresh : &pool->slow, job);
    else
        deliver(pool, job);
}

static void *triage(void *context) {
    Pool *pool = context;
    pthread_mutex_lock(&pool->lock);
    while (!pool->stopping) {
        if (!pool_is_backed_up(pool)) {
            pthread_cond_wait(&pool->triage_needed, &pool->lock);
            continue;
        }
        pool->triage_is_idle = false;
        double slice = fmax(LONGEST_SLICE_SECONDS / pool->fresh.count, SHORTEST_SLICE_SECONDS),
               began = processor_seconds();
        Job *job = run_first(pool, &pool->fresh, pool->triage_quota, slice);
        pool->triage_is_idle = true;
        pthread_mutex_unlock(&pool->lock);
        settle_triaged(pool, job, processor_seconds() - began > fmin(slice / 2, SHORTEST_SLICE_SECONDS * 2));
        pthread_mutex_lock(&pool->lock);
    }
    pthread_mutex_unlock(&pool->lock);
    return NULL;
}

bool workers_start(Pool *pool) {
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, STACK_BYTES);
    for (int i = 0; i <= pool->settings.workers &&
                    !pthread_create(&pool->threads[i], &attributes, i ? work : triage, pool);
         i++)
        pool->threads_started++;
    pthread_attr_destroy(&attributes);
    return pool->threads_started > pool->settings.workers;
}

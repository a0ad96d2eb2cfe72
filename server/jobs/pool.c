/* Nobody knows how long a job is until it runs, so there are two queues. A free worker takes any job.
 * While all are busy, one extra thread, for triage, gives each fresh job a few milliseconds. Most finish.
 * The others move to the queue of long jobs and start again later, so they can fill only that queue,
 * and can hold only the workers' memory.
 *
 * Nor does anybody know how much memory a job needs. One that others crowd out has shown how much it needs
 * at least, and waits in a third queue until that is free. What it needs is then promised to it, so that
 * two such jobs do not start together and crowd each other out again. */
#include "jobs/pool.h"

#include "jobs/replies.h"
#include "jobs/workers.h"

#include <stdlib.h>

/* A finished job's largest block waits this long for another job. */
#define SECONDS_OF_RECYCLING 2.0
enum { LARGEST_TRIAGED_BODY = 256 << 10, MOST_TRIAGE_MEMORY = 64 << 20 };

void pool_release(Pool *pool, Job *job) {
    quota_refund_reply(&pool->quota, job);
    replies_drop(job);
}

void pool_submit(Pool *pool, Job *job) {
    job->deadline = job->request.received + (double)job->request.max_time_ms / 1000;
    pthread_mutex_lock(&pool->lock);
    const char *refusal =
        pool_admit(pool, job->request.size > LARGEST_TRIAGED_BODY ? &pool->slow : &pool->fresh, job);
    pthread_mutex_unlock(&pool->lock);
    if (refusal) pool_refuse(job, refusal);
}

/* The memory that jobs which have waited for it are yet to take. */
static size_t promised_bytes(const Pool *pool) {
    size_t bytes = 0;
    for (const Job *job = TAILQ_FIRST(&pool->slow.jobs); job; job = TAILQ_NEXT(job, link)) bytes += job->need;
    for (const Job *job = TAILQ_FIRST(&pool->running.jobs); job; job = TAILQ_NEXT(job, link)) {
        size_t held = caravan_budget_usage(job->budget).held;
        if (job->need > held) bytes += job->need - held;
    }
    return bytes;
}

/* With the lock held. These jobs have had their turn in the queue, so they go to its head. */
static void resume_crowded(Pool *pool) {
    if (!pool->crowded.count) return;
    size_t promised = promised_bytes(pool), room = quota_room(&pool->quota);
    for (Job *job = TAILQ_FIRST(&pool->crowded.jobs), *next; job; job = next) {
        next = TAILQ_NEXT(job, link);
        if (promised + job->need > room) continue;
        promised += job->need;
        dequeue(&pool->crowded, job);
        enqueue_first(&pool->slow, job);
        pool_wake_threads(pool);
    }
}

/* The flag stays set, since a job that the triage thread has just stopped goes back into a queue. */
static bool note_if_abandoned(Pool *pool, Job *job) {
    if (!job->abandoned) return false;
    pool->cancelled += !job->was_counted;
    job->was_counted = true;
    return true;
}

static void collect_hopeless(Pool *pool, Queue *queue, Queue *hopeless) {
    double now = clock_now();
    for (Job *job = TAILQ_FIRST(&queue->jobs), *next; job; job = next) {
        next = TAILQ_NEXT(job, link);
        if (!note_if_abandoned(pool, job) && !pool->stopping && now < job->deadline) continue;
        dequeue(queue, job);
        enqueue(hopeless, job);
    }
}

void pool_sweep(Pool *pool) {
    Queue hopeless = {0};
    TAILQ_INIT(&hopeless.jobs);
    pthread_mutex_lock(&pool->lock);
    collect_hopeless(pool, &pool->fresh, &hopeless);
    collect_hopeless(pool, &pool->slow, &hopeless);
    collect_hopeless(pool, &pool->crowded, &hopeless);
    resume_crowded(pool);
    for (Job *job = TAILQ_FIRST(&pool->running.jobs); job; job = TAILQ_NEXT(job, link))
        if (note_if_abandoned(pool, job) || pool->stopping) caravan_budget_cancel(job->budget);
    if (clock_now() > pool->last_busy + SECONDS_OF_RECYCLING)
        caravan_budget_recycle(pool->quota.budget, false);
    bool stopping = pool->stopping;
    pthread_mutex_unlock(&pool->lock);
    for (Job *job = TAILQ_FIRST(&hopeless.jobs), *next; job; job = next) {
        next = TAILQ_NEXT(job, link);
        const char *too_late = job->need ? MEMORY_IS_TAKEN : API_TIME_RAN_OUT_IN_QUEUE;
        pool_refuse(job, stopping ? SHUTTING_DOWN : too_late);
    }
}

Pool *pool_start(PoolSettings settings) {
    Pool *pool = calloc(1, sizeof *pool + (size_t)(settings.workers + 1) * sizeof(pthread_t));
    if (!pool) return NULL;
    size_t triage_bytes = settings.memory / 8 < MOST_TRIAGE_MEMORY ? settings.memory / 8 : MOST_TRIAGE_MEMORY;
    quota_open(&pool->quota, settings.memory - triage_bytes);
    if (settings.job_memory > pool->quota.bytes) settings.job_memory = pool->quota.bytes;
    pool->settings = settings;
    pool->triage_quota = caravan_budget_new(NULL, triage_bytes);
    pool->helpers = helpers_new(settings.workers);
    pool->idle = settings.workers;
    pool->triage_is_idle = true;
    TAILQ_INIT(&pool->fresh.jobs);
    TAILQ_INIT(&pool->slow.jobs);
    TAILQ_INIT(&pool->crowded.jobs);
    TAILQ_INIT(&pool->running.jobs);
    pthread_mutex_init(&pool->lock, NULL);
    pthread_cond_init(&pool->worker_needed, NULL);
    pthread_cond_init(&pool->triage_needed, NULL);
    if (pool->quota.budget && pool->triage_quota && pool->helpers && workers_start(pool)) return pool;
    pool_stop(pool);
    pool_free(pool);
    return NULL;
}

void pool_close(Pool *pool) {
    pthread_mutex_lock(&pool->lock);
    pool->closed = true;
    pthread_mutex_unlock(&pool->lock);
}

void pool_stop(Pool *pool) {
    pthread_mutex_lock(&pool->lock);
    pool->stopping = true;
    pthread_cond_broadcast(&pool->worker_needed);
    pthread_cond_broadcast(&pool->triage_needed);
    pthread_mutex_unlock(&pool->lock);
    pool_sweep(pool);
    for (int i = 0; i < pool->threads_started; i++) pthread_join(pool->threads[i], NULL);
}

void pool_free(Pool *pool) {
    helpers_free(pool->helpers);
    quota_close(&pool->quota);
    caravan_budget_free(pool->triage_quota);
    pthread_cond_destroy(&pool->worker_needed);
    pthread_cond_destroy(&pool->triage_needed);
    pthread_mutex_destroy(&pool->lock);
    free(pool);
}

PoolCounts pool_counts(Pool *pool) {
    pthread_mutex_lock(&pool->lock);
    size_t replies = pool->quota.reply_bytes, held = caravan_budget_usage(pool->quota.budget).held +
                                                     caravan_budget_usage(pool->triage_quota).held;
    PoolCounts counts = {.running = pool->running.count,
                         .waiting = pool->fresh.count + pool->slow.count + pool->crowded.count,
                         .waiting_for_memory = pool->crowded.count,
                         .bytes = held > replies ? held - replies : 0,
                         .reply_bytes = replies,
                         .cancelled = pool->cancelled};
    pthread_mutex_unlock(&pool->lock);
    return counts;
}

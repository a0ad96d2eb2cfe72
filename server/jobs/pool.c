/* Nobody knows how long a job is until it runs, so there are two queues. A free worker takes any job.
 * While all are busy, one extra thread, the scout, gives each fresh job a few milliseconds. Most finish.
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

#define SHUTTING_DOWN N_("The server is shutting down. Try again.")
#define MEMORY_IS_TAKEN N_("Other jobs and their replies hold the server's memory. Try again in a moment.")
/* A finished job's largest block waits this long for another job. */
#define SECONDS_OF_RECYCLING 2.0
/* Fresh jobs leave their queue within milliseconds, so it can hold a burst whatever the setting. */
enum { LEAST_FRESH_ROOM = 64 };
enum { LARGEST_SCOUTED_BODY = 256 << 10, MOST_SCOUT_MEMORY = 64 << 20 };

void pool_release(Pool *pool, Job *job) {
    bank_refund_reply(&pool->bank, job);
    replies_drop(job);
}

static void refuse(Job *job, const char *detail) {
    job->response = api_busy(&job->request, detail);
    job->finished(job);
}

static bool is_full(const Pool *pool, const Queue *queue) {
    int room = pool->settings.queue, long_jobs = pool->slow.count + pool->crowded.count;
    if (queue == &pool->crowded) return long_jobs >= room;
    if (queue == &pool->slow) return long_jobs >= room + pool->idle;
    if (room < LEAST_FRESH_ROOM) room = LEAST_FRESH_ROOM;
    return queue->count >= room + pool->idle + pool->scout_is_idle;
}

static void call_threads(Pool *pool) {
    pthread_cond_signal(&pool->worker_needed);
    if (pool_is_backed_up(pool)) pthread_cond_signal(&pool->scout_needed);
}

/* With the lock held. Gives the reason if the job cannot wait in this queue. */
static const char *admit(Pool *pool, Queue *queue, Job *job) {
    if (pool->stopping || (pool->closed && !job->request.has_waited)) return SHUTTING_DOWN;
    if (is_full(pool, queue))
        return queue == &pool->crowded ? MEMORY_IS_TAKEN : N_("The queue is full. Try again in a moment.");
    enqueue(queue, job);
    job->request.has_waited |= pool->fresh.count + pool->slow.count > pool->idle + pool->scout_is_idle;
    call_threads(pool);
    return NULL;
}

void pool_submit(Pool *pool, Job *job) {
    job->deadline = job->request.received + (double)job->request.max_time_ms / 1000;
    pthread_mutex_lock(&pool->lock);
    const char *refusal =
        admit(pool, job->request.size > LARGEST_SCOUTED_BODY ? &pool->slow : &pool->fresh, job);
    pthread_mutex_unlock(&pool->lock);
    if (refusal) refuse(job, refusal);
}

void pool_requeue(Pool *pool, Queue *queue, Job *job) {
    job->deadline = job->response.deadline;
    job->request.has_waited = true;
    replies_drop(job);
    pthread_mutex_lock(&pool->lock);
    const char *refusal = admit(pool, queue, job);
    pthread_mutex_unlock(&pool->lock);
    if (refusal) refuse(job, refusal);
}

/* The memory that jobs which have waited for it are yet to take. */
static size_t promised_bytes(const Pool *pool) {
    size_t bytes = 0;
    for (const Job *job = TAILQ_FIRST(&pool->slow.jobs); job; job = TAILQ_NEXT(job, link)) bytes += job->need;
    for (const Job *job = TAILQ_FIRST(&pool->running.jobs); job; job = TAILQ_NEXT(job, link)) {
        size_t held = caravan_budget_held(job->budget);
        if (job->need > held) bytes += job->need - held;
    }
    return bytes;
}

/* With the lock held. These jobs have had their turn in the queue, so they go to its head. */
static void resume_crowded(Pool *pool) {
    if (!pool->crowded.count) return;
    size_t promised = promised_bytes(pool), room = bank_room(&pool->bank);
    for (Job *job = TAILQ_FIRST(&pool->crowded.jobs), *next; job; job = next) {
        next = TAILQ_NEXT(job, link);
        if (promised + job->need > room) continue;
        promised += job->need;
        dequeue(&pool->crowded, job);
        enqueue_first(&pool->slow, job);
        call_threads(pool);
    }
}

/* The flag stays set, since a job that the scout has just stopped goes back into a queue. */
static bool note_if_abandoned(Pool *pool, Job *job) {
    if (!job->abandoned) return false;
    pool->cancelled += !job->was_counted;
    job->was_counted = true;
    return true;
}

static void collect_hopeless(Pool *pool, Queue *queue, Queue *hopeless) {
    double now = caravan_clock();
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
    if (caravan_clock() > pool->last_busy + SECONDS_OF_RECYCLING)
        caravan_budget_recycle(pool->bank.budget, false);
    bool stopping = pool->stopping;
    pthread_mutex_unlock(&pool->lock);
    for (Job *job = TAILQ_FIRST(&hopeless.jobs), *next; job; job = next) {
        next = TAILQ_NEXT(job, link);
        const char *too_late = job->need ? MEMORY_IS_TAKEN : API_TIME_RAN_OUT_IN_QUEUE;
        refuse(job, stopping ? SHUTTING_DOWN : too_late);
    }
}

Pool *pool_start(PoolSettings settings) {
    Pool *pool = calloc(1, sizeof *pool + (size_t)(settings.workers + 1) * sizeof(pthread_t));
    if (!pool) return NULL;
    size_t scout_bytes = settings.memory / 8 < MOST_SCOUT_MEMORY ? settings.memory / 8 : MOST_SCOUT_MEMORY;
    bank_open(&pool->bank, settings.memory - scout_bytes);
    if (settings.job_memory > pool->bank.bytes) settings.job_memory = pool->bank.bytes;
    pool->settings = settings;
    pool->scout_bank = caravan_budget_new(NULL, scout_bytes);
    pool->crew = crew_new(settings.workers);
    pool->idle = settings.workers;
    pool->scout_is_idle = true;
    TAILQ_INIT(&pool->fresh.jobs);
    TAILQ_INIT(&pool->slow.jobs);
    TAILQ_INIT(&pool->crowded.jobs);
    TAILQ_INIT(&pool->running.jobs);
    pthread_mutex_init(&pool->lock, NULL);
    pthread_cond_init(&pool->worker_needed, NULL);
    pthread_cond_init(&pool->scout_needed, NULL);
    if (pool->bank.budget && pool->scout_bank && pool->crew && workers_start(pool)) return pool;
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
    pthread_cond_broadcast(&pool->scout_needed);
    pthread_mutex_unlock(&pool->lock);
    pool_sweep(pool);
    for (int i = 0; i < pool->threads_started; i++) pthread_join(pool->threads[i], NULL);
}

void pool_free(Pool *pool) {
    crew_free(pool->crew);
    bank_close(&pool->bank);
    caravan_budget_free(pool->scout_bank);
    pthread_cond_destroy(&pool->worker_needed);
    pthread_cond_destroy(&pool->scout_needed);
    pthread_mutex_destroy(&pool->lock);
    free(pool);
}

PoolCounts pool_counts(Pool *pool) {
    pthread_mutex_lock(&pool->lock);
    size_t replies = pool->bank.reply_bytes,
           held = caravan_budget_held(pool->bank.budget) + caravan_budget_held(pool->scout_bank);
    PoolCounts counts = {.running = pool->running.count,
                         .waiting = pool->fresh.count + pool->slow.count + pool->crowded.count,
                         .waiting_for_memory = pool->crowded.count,
                         .bytes = held > replies ? held - replies : 0,
                         .reply_bytes = replies,
                         .cancelled = pool->cancelled};
    pthread_mutex_unlock(&pool->lock);
    return counts;
}

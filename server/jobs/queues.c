#include "jobs/queues.h"

#include "jobs/replies.h"

/* Fresh jobs leave their queue within milliseconds, so it can hold a burst whatever the setting. */
enum { LEAST_FRESH_ROOM = 64 };

void pool_refuse(Job *job, const char *detail) {
    job->response = api_busy(&job->request, detail);
    job->finished(job);
}

static bool is_full(const Pool *pool, const Queue *queue) {
    int room = pool->settings.queue, long_jobs = pool->slow.count + pool->crowded.count;
    if (queue == &pool->crowded) return long_jobs >= room;
    if (queue == &pool->slow) return long_jobs >= room + pool->idle;
    if (room < LEAST_FRESH_ROOM) room = LEAST_FRESH_ROOM;
    return queue->count >= room + pool->idle + pool->triage_is_idle;
}

void pool_wake_threads(Pool *pool) {
    pthread_cond_signal(&pool->worker_needed);
    if (pool_is_backed_up(pool)) pthread_cond_signal(&pool->triage_needed);
}

const char *pool_admit(Pool *pool, Queue *queue, Job *job) {
    if (pool->stopping || (pool->closed && !job->request.has_waited)) return SHUTTING_DOWN;
    if (is_full(pool, queue))
        return queue == &pool->crowded ? MEMORY_IS_TAKEN : N_("The queue is full. Try again in a moment.");
    enqueue(queue, job);
    job->request.has_waited |= pool->fresh.count + pool->slow.count > pool->idle + pool->triage_is_idle;
    pool_wake_threads(pool);
    return NULL;
}

void pool_requeue(Pool *pool, Queue *queue, Job *job) {
    job->deadline = job->response.deadline;
    job->request.has_waited = true;
    replies_drop(job);
    pthread_mutex_lock(&pool->lock);
    const char *refusal = pool_admit(pool, queue, job);
    pthread_mutex_unlock(&pool->lock);
    if (refusal) pool_refuse(job, refusal);
}

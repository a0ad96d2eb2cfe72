/* Nobody knows how long a job is until it runs, so there are two queues. A free worker takes any job.
 * While all are busy, one extra thread, the scout, gives each fresh job a few milliseconds. Most finish.
 * The others move to the queue of long jobs and start again later, so they can fill only that queue,
 * and can hold only the workers' memory. */
#include "jobs/pool.h"

#include "jobs/crew.h"
#include "jobs/replies.h"

#include <math.h>
#include <pthread.h>
#include <stdlib.h>
#include <time.h>

/* The scout's slice shrinks as fresh jobs pile up. A large body takes longer than that just to read. */
#define LONGEST_SLICE_SECONDS 0.025
#define SHORTEST_SLICE_SECONDS 0.0015
/* A finished job's largest block waits this long for another job. */
#define SECONDS_OF_RECYCLING 2.0
/* Fresh jobs leave their queue within milliseconds, so it can hold a burst whatever the setting. */
enum { LEAST_FRESH_ROOM = 64 };
enum { LARGEST_SCOUTED_BODY = 256 << 10, MOST_SCOUT_MEMORY = 64 << 20, STACK_BYTES = 4 << 20 };

typedef struct {
    TAILQ_HEAD(, Job) jobs;
    int count;
} Queue;

struct Pool {
    PoolSettings settings;
    CaravanBudget *bank, *scout_bank; /* the parents of the jobs' budgets */
    size_t bank_bytes;
    Crew *crew;
    pthread_mutex_t lock;
    pthread_cond_t worker_needed, scout_needed;
    Queue fresh, slow, running;
    int idle, threads_started;
    bool scout_is_idle, closed, stopping;
    double last_busy;
    int64_t cancelled;
    pthread_t threads[];
};

static void enqueue(Queue *queue, Job *job) {
    TAILQ_INSERT_TAIL(&queue->jobs, job, link);
    queue->count++;
}

static void dequeue(Queue *queue, Job *job) {
    TAILQ_REMOVE(&queue->jobs, job, link);
    queue->count--;
}

static void refuse(Job *job, const char *detail) {
    free(job->response.body);
    job->response = api_problem(503, "busy", "", detail);
    job->finished(job);
}

static bool is_backed_up(const Pool *pool) {
    return pool->fresh.count && pool->fresh.count + pool->slow.count > pool->idle;
}

/* With the lock held. Gives the reason if the job cannot wait in this queue. */
static const char *admit(Pool *pool, Queue *queue, Job *job) {
    int takers = pool->idle + (queue == &pool->fresh && pool->scout_is_idle);
    if (pool->stopping || (pool->closed && !job->request.has_waited))
        return "The server is shutting down. Try again.";
    int room = queue == &pool->fresh && pool->settings.queue < LEAST_FRESH_ROOM ? LEAST_FRESH_ROOM
                                                                                : pool->settings.queue;
    if (queue->count >= room + takers) return "The queue is full. Try again in a moment.";
    enqueue(queue, job);
    job->request.has_waited |= pool->fresh.count + pool->slow.count > pool->idle + pool->scout_is_idle;
    pthread_cond_signal(&pool->worker_needed);
    if (is_backed_up(pool)) pthread_cond_signal(&pool->scout_needed);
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

/* Takes the queue's first job and runs it. The lock is held before and after, but not meanwhile. */
static Job *run_first(Pool *pool, Queue *queue, CaravanBudget *bank, double seconds) {
    Job *job = TAILQ_FIRST(&queue->jobs);
    CaravanBudget *budget = job->budget = caravan_budget_new(bank, pool->settings.job_memory);
    dequeue(queue, job);
    if (!budget) {
        job->response = api_problem(503, "busy", "", "Memory is short. Try again.");
        return job;
    }
    enqueue(&pool->running, job);
    pool->last_busy = caravan_clock();
    caravan_budget_recycle(pool->bank, true);
    pthread_mutex_unlock(&pool->lock);
    caravan_budget_limit_time(budget, seconds);
    crew_join(pool->crew, budget);
    job->response = replies_run(pool->settings.cache, &job->request, budget, &job->was_cached);
    crew_leave(pool->crew);
    pthread_mutex_lock(&pool->lock);
    dequeue(&pool->running, job);
    return job;
}

/* A job that failed for memory which other jobs held may succeed later, and must not be called too large. */
static bool was_crowded_out(const Pool *pool, const Job *job) {
    if (job->response.status == 200 || job->response.stopped != CARAVAN_OUT_OF_MEMORY) return false;
    caravan_budget_recycle(pool->bank, false); /* the spare block is nobody's */
    return caravan_budget_held(pool->bank) + pool->settings.job_memory > pool->bank_bytes;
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
        Job *job = run_first(pool, pool->slow.count ? &pool->slow : &pool->fresh, pool->bank, INFINITY);
        pool->idle++;
        pthread_mutex_unlock(&pool->lock);
        caravan_budget_free(job->budget);
        if (was_crowded_out(pool, job))
            refuse(job, "Other jobs hold the server's memory. Try again in a moment.");
        else
            job->finished(job);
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

/* Without the lock. A slice that the scout spent waiting for a processor says nothing about the job. */
static void settle_scouted(Pool *pool, Job *job, bool had_its_slice) {
    caravan_budget_free(job->budget);
    ApiResponse *response = &job->response;
    bool out_of_slice = response->stopped == CARAVAN_OUT_OF_TIME && caravan_clock() < response->deadline;
    if (!out_of_slice && response->stopped != CARAVAN_OUT_OF_MEMORY) {
        job->finished(job);
        return;
    }
    job->deadline = response->deadline;
    job->request.has_waited = true;
    free(response->body);
    response->body = NULL;
    pthread_mutex_lock(&pool->lock);
    const char *refusal = admit(pool, out_of_slice && !had_its_slice ? &pool->fresh : &pool->slow, job);
    pthread_mutex_unlock(&pool->lock);
    if (refusal) refuse(job, refusal);
}

static void *scout(void *context) {
    Pool *pool = context;
    pthread_mutex_lock(&pool->lock);
    while (!pool->stopping) {
        if (!is_backed_up(pool)) {
            pthread_cond_wait(&pool->scout_needed, &pool->lock);
            continue;
        }
        pool->scout_is_idle = false;
        double slice = fmax(LONGEST_SLICE_SECONDS / pool->fresh.count, SHORTEST_SLICE_SECONDS),
               began = processor_seconds();
        Job *job = run_first(pool, &pool->fresh, pool->scout_bank, slice);
        pool->scout_is_idle = true;
        pthread_mutex_unlock(&pool->lock);
        settle_scouted(pool, job, processor_seconds() - began > fmin(slice / 2, SHORTEST_SLICE_SECONDS * 2));
        pthread_mutex_lock(&pool->lock);
    }
    pthread_mutex_unlock(&pool->lock);
    return NULL;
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
    for (Job *job = TAILQ_FIRST(&pool->running.jobs); job; job = TAILQ_NEXT(job, link))
        if (note_if_abandoned(pool, job) || pool->stopping) caravan_budget_cancel(job->budget);
    if (caravan_clock() > pool->last_busy + SECONDS_OF_RECYCLING) caravan_budget_recycle(pool->bank, false);
    const char *detail =
        pool->stopping ? "The server is shutting down. Try again." : API_TIME_RAN_OUT_IN_QUEUE;
    pthread_mutex_unlock(&pool->lock);
    for (Job *job = TAILQ_FIRST(&hopeless.jobs), *next; job; job = next) {
        next = TAILQ_NEXT(job, link);
        refuse(job, detail);
    }
}

static bool start_threads(Pool *pool) {
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, STACK_BYTES);
    for (int i = 0; i <= pool->settings.workers &&
                    !pthread_create(&pool->threads[i], &attributes, i ? work : scout, pool);
         i++)
        pool->threads_started++;
    pthread_attr_destroy(&attributes);
    return pool->threads_started > pool->settings.workers;
}

Pool *pool_start(PoolSettings settings) {
    Pool *pool = calloc(1, sizeof *pool + (size_t)(settings.workers + 1) * sizeof(pthread_t));
    if (!pool) return NULL;
    size_t scout_bytes = settings.memory / 8 < MOST_SCOUT_MEMORY ? settings.memory / 8 : MOST_SCOUT_MEMORY;
    pool->bank_bytes = settings.memory - scout_bytes;
    if (settings.job_memory > pool->bank_bytes) settings.job_memory = pool->bank_bytes;
    pool->settings = settings;
    pool->bank = caravan_budget_new(NULL, pool->bank_bytes);
    pool->scout_bank = caravan_budget_new(NULL, scout_bytes);
    pool->crew = crew_new(settings.workers);
    pool->idle = settings.workers;
    pool->scout_is_idle = true;
    TAILQ_INIT(&pool->fresh.jobs);
    TAILQ_INIT(&pool->slow.jobs);
    TAILQ_INIT(&pool->running.jobs);
    pthread_mutex_init(&pool->lock, NULL);
    pthread_cond_init(&pool->worker_needed, NULL);
    pthread_cond_init(&pool->scout_needed, NULL);
    if (pool->bank && pool->scout_bank && pool->crew && start_threads(pool)) return pool;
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
    caravan_budget_free(pool->bank);
    caravan_budget_free(pool->scout_bank);
    pthread_cond_destroy(&pool->worker_needed);
    pthread_cond_destroy(&pool->scout_needed);
    pthread_mutex_destroy(&pool->lock);
    free(pool);
}

PoolCounts pool_counts(Pool *pool) {
    pthread_mutex_lock(&pool->lock);
    PoolCounts counts = {pool->running.count, pool->fresh.count + pool->slow.count,
                         caravan_budget_held(pool->bank) + caravan_budget_held(pool->scout_bank),
                         pool->cancelled};
    pthread_mutex_unlock(&pool->lock);
    return counts;
}

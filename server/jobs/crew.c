#include "jobs/crew.h"

#include <pthread.h>
#include <sched.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <sys/queue.h>

/* Loops come in quick succession, and waking a sleeping thread can take longer than a task does. */
#define SECONDS_BEFORE_SLEEP 0.0005

typedef struct Batch {
    CaravanTask *task;
    void *argument;
    int count, taken, finished;
    LIST_ENTRY(Batch) link;
} Batch;

struct Crew {
    pthread_mutex_t lock;
    pthread_cond_t has_tasks, task_finished;
    LIST_HEAD(, Batch) batches; /* those with tasks left to take */
    int processors, busy, helpers;
    atomic_uint changes; /* batches begun and finished */
    bool stopping;
    pthread_t threads[];
};

static void announce(Crew *crew, pthread_cond_t *condition) {
    crew->changes++;
    pthread_cond_broadcast(condition);
}

/* Like pthread_cond_wait(), but it watches for a moment first. */
static void await(Crew *crew, pthread_cond_t *condition) {
    unsigned seen = crew->changes;
    if (crew->busy < crew->processors || condition == &crew->task_finished) {
        pthread_mutex_unlock(&crew->lock);
        for (double until = caravan_clock() + SECONDS_BEFORE_SLEEP;
             crew->changes == seen && caravan_clock() < until;)
            sched_yield();
        pthread_mutex_lock(&crew->lock);
    }
    if (crew->changes == seen) pthread_cond_wait(condition, &crew->lock);
}

/* The lock is held before and after, but not meanwhile. */
static void run_next(Crew *crew, Batch *batch) {
    int index = batch->taken++;
    if (batch->taken == batch->count) LIST_REMOVE(batch, link);
    pthread_mutex_unlock(&crew->lock);
    batch->task(batch->argument, index);
    pthread_mutex_lock(&crew->lock);
    if (++batch->finished == batch->count) announce(crew, &crew->task_finished);
}

static void *help(void *context) {
    Crew *crew = context;
    pthread_mutex_lock(&crew->lock);
    while (!crew->stopping) {
        if (LIST_EMPTY(&crew->batches) || crew->busy >= crew->processors) {
            await(crew, &crew->has_tasks);
            continue;
        }
        crew->busy++;
        run_next(crew, LIST_FIRST(&crew->batches));
        crew->busy--;
    }
    pthread_mutex_unlock(&crew->lock);
    return NULL;
}

static void loop(void *context, int count, CaravanTask *task, void *argument) {
    Crew *crew = context;
    Batch batch = {task, argument, count};
    pthread_mutex_lock(&crew->lock);
    while (crew->helpers < crew->processors - 1 && crew->helpers < count - 1 &&
           pthread_create(&crew->threads[crew->helpers], NULL, help, crew) == 0)
        crew->helpers++;
    LIST_INSERT_HEAD(&crew->batches, &batch, link);
    if (crew->busy < crew->processors) announce(crew, &crew->has_tasks);
    do run_next(crew, &batch);
    while (batch.taken < count);
    while (batch.finished < count) await(crew, &crew->task_finished);
    pthread_mutex_unlock(
        &crew->lock); /* NOLINT(clang-analyzer-core.StackAddressEscape): the last taker unlisted it */
}

Crew *crew_new(int processors) {
    Crew *crew = calloc(1, sizeof *crew + (size_t)processors * sizeof(pthread_t));
    if (!crew) return NULL;
    crew->processors = processors;
    pthread_mutex_init(&crew->lock, NULL);
    pthread_cond_init(&crew->has_tasks, NULL);
    pthread_cond_init(&crew->task_finished, NULL);
    return crew;
}

void crew_free(Crew *crew) {
    if (!crew) return;
    pthread_mutex_lock(&crew->lock);
    crew->stopping = true;
    announce(crew, &crew->has_tasks);
    pthread_mutex_unlock(&crew->lock);
    for (int i = 0; i < crew->helpers; i++) pthread_join(crew->threads[i], NULL);
    pthread_cond_destroy(&crew->has_tasks);
    pthread_cond_destroy(&crew->task_finished);
    pthread_mutex_destroy(&crew->lock);
    free(crew);
}

void crew_join(Crew *crew, CaravanBudget *budget) {
    caravan_budget_set_loop(budget, loop, crew);
    pthread_mutex_lock(&crew->lock);
    crew->busy++;
    pthread_mutex_unlock(&crew->lock);
}

void crew_leave(Crew *crew) {
    pthread_mutex_lock(&crew->lock);
    crew->busy--;
    if (!LIST_EMPTY(&crew->batches)) announce(crew, &crew->has_tasks);
    pthread_mutex_unlock(&crew->lock);
}

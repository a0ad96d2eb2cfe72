#include "jobs/helpers.h"

#include "wire/clock.h"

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

struct Helpers {
    pthread_mutex_t lock;
    pthread_cond_t has_tasks, task_finished;
    LIST_HEAD(, Batch) batches; /* those with tasks left to take */
    int processors, busy, started;
    atomic_uint changes; /* batches begun and finished */
    bool stopping;
    pthread_t threads[];
};

static void announce(Helpers *helpers, pthread_cond_t *condition) {
    helpers->changes++;
    pthread_cond_broadcast(condition);
}

/* Like pthread_cond_wait(), but it watches for a moment first. */
static void await(Helpers *helpers, pthread_cond_t *condition) {
    unsigned seen = helpers->changes;
    if (helpers->busy < helpers->processors || condition == &helpers->task_finished) {
        pthread_mutex_unlock(&helpers->lock);
        for (double until = clock_now() + SECONDS_BEFORE_SLEEP;
             helpers->changes == seen && clock_now() < until;)
            sched_yield();
        pthread_mutex_lock(&helpers->lock);
    }
    if (helpers->changes == seen) pthread_cond_wait(condition, &helpers->lock);
}

/* The lock is held before and after, but not meanwhile. */
static void run_next(Helpers *helpers, Batch *batch) {
    int index = batch->taken++;
    if (batch->taken == batch->count) LIST_REMOVE(batch, link);
    pthread_mutex_unlock(&helpers->lock);
    batch->task(batch->argument, index);
    pthread_mutex_lock(&helpers->lock);
    if (++batch->finished == batch->count) announce(helpers, &helpers->task_finished);
}

static void *help(void *context) {
    Helpers *helpers = context;
    pthread_mutex_lock(&helpers->lock);
    while (!helpers->stopping) {
        if (LIST_EMPTY(&helpers->batches) || helpers->busy >= helpers->processors) {
            await(helpers, &helpers->has_tasks);
            continue;
        }
        helpers->busy++;
        run_next(helpers, LIST_FIRST(&helpers->batches));
        helpers->busy--;
    }
    pthread_mutex_unlock(&helpers->lock);
    return NULL;
}

static void loop(void *context, int count, CaravanTask *task, void *argument) {
    Helpers *helpers = context;
    Batch batch = {task, argument, count};
    pthread_mutex_lock(&helpers->lock);
    while (helpers->started < helpers->processors - 1 && helpers->started < count - 1 &&
           pthread_create(&helpers->threads[helpers->started], NULL, help, helpers) == 0)
        helpers->started++;
    LIST_INSERT_HEAD(&helpers->batches, &batch, link);
    if (helpers->busy < helpers->processors) announce(helpers, &helpers->has_tasks);
    do run_next(helpers, &batch);
    while (batch.taken < count);
    while (batch.finished < count) await(helpers, &helpers->task_finished);
    pthread_mutex_unlock(
        &helpers->lock); /* NOLINT(clang-analyzer-core.StackAddressEscape): the last taker unlisted it */
}

Helpers *helpers_new(int processors) {
    Helpers *helpers = calloc(1, sizeof *helpers + (size_t)processors * sizeof(pthread_t));
    if (!helpers) return NULL;
    helpers->processors = processors;
    pthread_mutex_init(&helpers->lock, NULL);
    pthread_cond_init(&helpers->has_tasks, NULL);
    pthread_cond_init(&helpers->task_finished, NULL);
    return helpers;
}

void helpers_free(Helpers *helpers) {
    if (!helpers) return;
    pthread_mutex_lock(&helpers->lock);
    helpers->stopping = true;
    announce(helpers, &helpers->has_tasks);
    pthread_mutex_unlock(&helpers->lock);
    for (int i = 0; i < helpers->started; i++) pthread_join(helpers->threads[i], NULL);
    pthread_cond_destroy(&helpers->has_tasks);
    pthread_cond_destroy(&helpers->task_finished);
    pthread_mutex_destroy(&helpers->lock);
    free(helpers);
}

void helpers_join(Helpers *helpers, CaravanBudget *budget) {
    caravan_budget_hooks(budget)->loop = loop;
    caravan_budget_hooks(budget)->loop_context = helpers;
    pthread_mutex_lock(&helpers->lock);
    helpers->busy++;
    pthread_mutex_unlock(&helpers->lock);
}

void helpers_leave(Helpers *helpers) {
    pthread_mutex_lock(&helpers->lock);
    helpers->busy--;
    if (!LIST_EMPTY(&helpers->batches)) announce(helpers, &helpers->has_tasks);
    pthread_mutex_unlock(&helpers->lock);
}

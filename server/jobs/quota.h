/* The memory that the workers' jobs share with the replies that are still being sent.
 * Any thread may call it. */
#ifndef SERVER_JOBS_QUOTA_H
#define SERVER_JOBS_QUOTA_H

#include "jobs/job.h"

#include <pthread.h>

typedef struct {
    CaravanBudget *budget; /* the parent of the jobs' budgets; NULL if memory was short */
    size_t bytes;
    pthread_mutex_t lock;
    atomic_size_t reply_bytes;
} Quota;

void quota_open(Quota *quota, size_t bytes);
void quota_close(Quota *quota);

/* Counts the job's reply until it is refunded, and only once however many jobs share it.
 * False if there is no room. */
bool quota_charge_reply(Quota *quota, Job *job);
void quota_refund_reply(Quota *quota, Job *job);

/* What the job's reply is charged. */
size_t quota_reply_cost(const Quota *quota, const Job *job);

/* The bytes that nothing holds. */
size_t quota_room(Quota *quota);

#endif

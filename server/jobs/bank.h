/* The memory that the workers' jobs share with the replies that are still being sent.
 * Any thread may call it. */
#ifndef SERVER_JOBS_BANK_H
#define SERVER_JOBS_BANK_H

#include "jobs/job.h"

#include <pthread.h>

typedef struct {
    CaravanBudget *budget; /* the parent of the jobs' budgets; NULL if memory was short */
    size_t bytes;
    pthread_mutex_t lock;
    atomic_size_t reply_bytes;
} Bank;

void bank_open(Bank *bank, size_t bytes);
void bank_close(Bank *bank);

/* Counts the job's reply until it is refunded, and only once however many jobs share it.
 * False if there is no room. */
bool bank_charge_reply(Bank *bank, Job *job);
void bank_refund_reply(Bank *bank, Job *job);

/* What the job's reply is charged. */
size_t bank_reply_cost(const Bank *bank, const Job *job);

/* The bytes that nothing holds. */
size_t bank_room(Bank *bank);

#endif

#include "jobs/bank.h"

#include "jobs/replies.h"

/* A reply no larger than a connection's own buffer is free, so a full bank cannot hold up short jobs. */
enum { SMALL_REPLY_BYTES = 32 << 10 };

void bank_open(Bank *bank, size_t bytes) {
    *bank = (Bank){.budget = caravan_budget_new(NULL, bytes), .bytes = bytes};
    pthread_mutex_init(&bank->lock, NULL);
}

void bank_close(Bank *bank) {
    caravan_budget_free(bank->budget);
    pthread_mutex_destroy(&bank->lock);
}

/* A reply larger than the bank takes all of it, since it could otherwise never be sent. */
size_t bank_reply_cost(const Bank *bank, const Job *job) {
    size_t size = job->response.size;
    if (size <= SMALL_REPLY_BYTES) return 0;
    return size < bank->bytes ? size : bank->bytes;
}

bool bank_charge_reply(Bank *bank, Job *job) {
    size_t cost = bank_reply_cost(bank, job);
    if (!cost) return true;
    pthread_mutex_lock(&bank->lock);
    bool is_first = !job->shared || !job->shared->readers;
    job->is_charged = !is_first || caravan_budget_charge(bank->budget, cost);
    if (job->is_charged && is_first) bank->reply_bytes += cost;
    if (job->is_charged && job->shared) job->shared->readers++;
    pthread_mutex_unlock(&bank->lock);
    return job->is_charged;
}

void bank_refund_reply(Bank *bank, Job *job) {
    if (!job->is_charged) return;
    job->is_charged = false;
    pthread_mutex_lock(&bank->lock);
    if (!job->shared || !--job->shared->readers) {
        size_t cost = bank_reply_cost(bank, job);
        bank->reply_bytes -= cost;
        caravan_budget_refund(bank->budget, cost);
    }
    pthread_mutex_unlock(&bank->lock);
}

size_t bank_room(Bank *bank) {
    caravan_budget_recycle(bank->budget, false); /* the spare block is nobody's */
    size_t held = caravan_budget_held(bank->budget);
    return held < bank->bytes ? bank->bytes - held : 0;
}

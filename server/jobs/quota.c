#include "jobs/quota.h"

#include "jobs/replies.h"

/* A reply no larger than a connection's own buffer is free, so a full quota cannot hold up short jobs. */
enum { SMALL_REPLY_BYTES = 32 << 10 };

void quota_open(Quota *quota, size_t bytes) {
    *quota = (Quota){.budget = caravan_budget_new(NULL, bytes), .bytes = bytes};
    pthread_mutex_init(&quota->lock, NULL);
}

void quota_close(Quota *quota) {
    caravan_budget_free(quota->budget);
    pthread_mutex_destroy(&quota->lock);
}

/* A reply larger than the quota takes all of it, since it could otherwise never be sent. */
size_t quota_reply_cost(const Quota *quota, const Job *job) {
    size_t size = job->response.size;
    if (size <= SMALL_REPLY_BYTES) return 0;
    return size < quota->bytes ? size : quota->bytes;
}

bool quota_charge_reply(Quota *quota, Job *job) {
    size_t cost = quota_reply_cost(quota, job);
    if (!cost) return true;
    pthread_mutex_lock(&quota->lock);
    bool is_first = !job->shared || !job->shared->readers;
    job->is_charged = !is_first || caravan_budget_charge(quota->budget, (ptrdiff_t)cost);
    if (job->is_charged && is_first) quota->reply_bytes += cost;
    if (job->is_charged && job->shared) job->shared->readers++;
    pthread_mutex_unlock(&quota->lock);
    return job->is_charged;
}

void quota_refund_reply(Quota *quota, Job *job) {
    if (!job->is_charged) return;
    job->is_charged = false;
    pthread_mutex_lock(&quota->lock);
    if (!job->shared || !--job->shared->readers) {
        size_t cost = quota_reply_cost(quota, job);
        quota->reply_bytes -= cost;
        caravan_budget_charge(quota->budget, -(ptrdiff_t)cost);
    }
    pthread_mutex_unlock(&quota->lock);
}

size_t quota_room(Quota *quota) {
    caravan_budget_recycle(quota->budget, false); /* the spare block is nobody's */
    size_t held = caravan_budget_usage(quota->budget).held;
    return held < quota->bytes ? quota->bytes - held : 0;
}

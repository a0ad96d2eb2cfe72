/* Prometheus metrics. Only the network thread touches them. */
#ifndef SERVER_OBSERVE_METRICS_H
#define SERVER_OBSERVE_METRICS_H

#include "jobs/pool.h"
#include "observe/log.h"
#include "wire/text.h"

enum { MOST_ROUTES = 32, MOST_STATUSES = 16, DURATION_BUCKETS = 8 };

typedef struct {
    const char *route;
    struct {
        int status;
        int64_t count;
    } statuses[MOST_STATUSES];
    int64_t count, within[DURATION_BUCKETS];
    double seconds;
} RouteMetrics;

/* Zeros are a fresh set. */
typedef struct {
    RouteMetrics routes[MOST_ROUTES];
} Metrics;

void metrics_count(Metrics *metrics, const RequestRecord *record);

Text metrics_text(const Metrics *metrics, PoolCounts pool, CacheCounts cache, int64_t log_lines_lost);

#endif

#include "observe/metrics.h"

#include <inttypes.h>

static const double bucket_seconds[DURATION_BUCKETS] = {0.001, 0.005, 0.025, 0.1, 0.5, 2.5, 10, 30};

/* The route's own entry, else a free one, else the last. */
static RouteMetrics *find_route(Metrics *metrics, const char *name) {
    for (int i = 0; i < MOST_ROUTES - 1; i++) {
        RouteMetrics *route = &metrics->routes[i];
        if (!route->route || strcmp(route->route, name) == 0) return route;
    }
    return &metrics->routes[MOST_ROUTES - 1];
}

/* Likewise for a status. */
static int find_status(const RouteMetrics *route, int status) {
    for (int i = 0; i < MOST_STATUSES - 1; i++)
        if (!route->statuses[i].count || route->statuses[i].status == status) return i;
    return MOST_STATUSES - 1;
}

void metrics_count(Metrics *metrics, const RequestRecord *record) {
    RouteMetrics *route = find_route(metrics, record->route);
    route->route = record->route;
    int slot = find_status(route, record->status);
    route->statuses[slot].status = record->status;
    route->statuses[slot].count++;
    route->count++;
    route->seconds += record->seconds;
    for (int i = 0; i < DURATION_BUCKETS; i++) route->within[i] += record->seconds <= bucket_seconds[i];
}

static void add_heading(Text *text, const char *name, const char *type, const char *help) {
    text_format(text, "# HELP caravan_%s %s\n# TYPE caravan_%s %s\n", name, help, name, type);
}

static void add_single(Text *text, const char *name, const char *help, int64_t value) {
    add_heading(text, name, strstr(name, "_total") ? "counter" : "gauge", help);
    text_format(text, "caravan_%s %" PRId64 "\n", name, value);
}

static void add_durations(Text *text, const RouteMetrics *route) {
    const char *name = "caravan_request_duration_seconds";
    for (int i = 0; i < DURATION_BUCKETS; i++)
        text_format(text, "%s_bucket{route=\"%s\",le=\"%g\"} %" PRId64 "\n", name, route->route,
                    bucket_seconds[i], route->within[i]);
    text_format(text, "%s_bucket{route=\"%s\",le=\"+Inf\"} %" PRId64 "\n", name, route->route, route->count);
    text_format(text, "%s_sum{route=\"%s\"} %.6f\n", name, route->route, route->seconds);
    text_format(text, "%s_count{route=\"%s\"} %" PRId64 "\n", name, route->route, route->count);
}

Text metrics_text(const Metrics *metrics, PoolCounts pool, CacheCounts cache, int64_t log_lines_lost) {
    Text text = {0};
    const RouteMetrics *end = metrics->routes + MOST_ROUTES;
    add_heading(&text, "requests_total", "counter",
                "Requests by route and status. 499 is a client that left or was cut off.");
    for (const RouteMetrics *route = metrics->routes; route < end; route++)
        for (int i = 0; i < MOST_STATUSES && route->statuses[i].count; i++)
            text_format(&text, "caravan_requests_total{route=\"%s\",status=\"%d\"} %" PRId64 "\n",
                        route->route, route->statuses[i].status, route->statuses[i].count);
    add_heading(&text, "request_duration_seconds", "histogram",
                "From a request's first line to the end of its reply.");
    for (const RouteMetrics *route = metrics->routes; route < end && route->route; route++)
        add_durations(&text, route);
    add_single(&text, "jobs_running", "Jobs being solved.", pool.running);
    add_single(&text, "jobs_waiting", "Jobs in the queues.", pool.waiting);
    add_single(&text, "jobs_waiting_for_memory",
               "Of the waiting jobs, those that were crowded out of memory.", pool.waiting_for_memory);
    add_single(&text, "replies_memory_bytes", "Memory that large replies hold until they are sent.",
               (int64_t)pool.reply_bytes);
    add_single(&text, "jobs_memory_bytes", "Memory that running jobs hold.", (int64_t)pool.bytes);
    add_single(&text, "jobs_cancelled_total", "Jobs dropped because their client left.", pool.cancelled);
    add_single(&text, "cache_bytes", "Memory that the cache holds.", (int64_t)cache.bytes);
    add_single(&text, "cache_hits_total", "Lookups that found an entry.", cache.hits);
    add_single(&text, "cache_misses_total", "Lookups that found none.", cache.misses);
    add_single(&text, "log_lines_lost_total", "Log lines that standard output did not take.", log_lines_lost);
    return text;
}

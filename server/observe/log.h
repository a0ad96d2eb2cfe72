/* One JSON line a request on standard output. A thread of its own writes them, so a reader that stalls
 * costs lines, never answers. A line arrives whole, or is counted as lost. */
#ifndef SERVER_OBSERVE_LOG_H
#define SERVER_OBSERVE_LOG_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct {
    const char *id, *method, *path;
    const char *route; /* the path's pattern, from a fixed set of strings that outlive the server */
    int status;
    double seconds;
    size_t bytes_in, bytes_out;
    bool cached;
} RequestRecord;

typedef struct Log Log;

/* NULL if it could not be started. */
Log *log_start(void);
void log_request(Log *log, const RequestRecord *record);
int64_t log_lines_lost(Log *log);

/* Writes what is left, unless the reader has stalled, and reports any lost lines on standard error. */
void log_stop(Log *log);

#endif

#include "observe/log.h"

#include "wire/dump.h"

#include <pthread.h>
#include <stdlib.h>
#include <time.h>
#include <unistd.h>

enum { MOST_PENDING_BYTES = 4 << 20, MICROSECONDS_BETWEEN_WRITES = 10000, LAST_WRITE_SECONDS = 2 };

struct Log {
    pthread_t writer;
    pthread_mutex_t lock;
    pthread_cond_t has_lines;
    Text pending;
    int64_t lost;
    bool stopping;
};

static void *write_lines(void *context) {
    Log *log = context;
    for (bool last = false; !last; usleep(MICROSECONDS_BETWEEN_WRITES)) {
        pthread_mutex_lock(&log->lock);
        while (!log->pending.size && !log->stopping) pthread_cond_wait(&log->has_lines, &log->lock);
        Text lines = log->pending;
        log->pending = (Text){0};
        last = log->stopping;
        pthread_mutex_unlock(&log->lock);
        ssize_t written = 0;
        for (size_t at = 0; at < lines.size && written >= 0; at += (size_t)written)
            written = write(STDOUT_FILENO, lines.bytes + at, lines.size - at);
        text_free(&lines);
    }
    return NULL;
}

Log *log_start(void) {
    Log *log = calloc(1, sizeof *log);
    if (!log) return NULL;
    pthread_mutex_init(&log->lock, NULL);
    pthread_cond_init(&log->has_lines, NULL);
    if (pthread_create(&log->writer, NULL, write_lines, log) == 0) return log;
    free(log);
    return NULL;
}

static void add_line(Text *text, const Visit *visit) {
    struct timespec now;
    struct tm parts;
    char stamp[32];
    clock_gettime(CLOCK_REALTIME, &now);
    strftime(stamp, sizeof stamp, "%Y-%m-%dT%H:%M:%S", gmtime_r(&now.tv_sec, &parts));
    text_format(text, "{\"time\":\"%s.%03ldZ\",\"id\":\"%s\",\"method\":", stamp, now.tv_nsec / 1000000,
                visit->id);
    dump_string(text, visit->method);
    text_add(text, ",\"path\":");
    dump_string(text, visit->path);
    text_format(text,
                ",\"status\":%d,\"milliseconds\":%.3f,\"bytes_in\":%zu,\"bytes_out\":%zu,\"cached\":%s}\n",
                visit->status, visit->seconds * 1e3, visit->bytes_in, visit->bytes_out,
                visit->cached ? "true" : "false");
}

void log_visit(Log *log, const Visit *visit) {
    pthread_mutex_lock(&log->lock);
    if (!log->pending.size) pthread_cond_signal(&log->has_lines);
    if (log->pending.size < MOST_PENDING_BYTES)
        add_line(&log->pending, visit);
    else
        log->lost++;
    pthread_mutex_unlock(&log->lock);
}

int64_t log_lines_lost(Log *log) {
    pthread_mutex_lock(&log->lock);
    int64_t lost = log->lost;
    pthread_mutex_unlock(&log->lock);
    return lost;
}

void log_stop(Log *log) {
    pthread_mutex_lock(&log->lock);
    log->stopping = true;
    pthread_cond_signal(&log->has_lines);
    pthread_mutex_unlock(&log->lock);
    if (pthread_timedjoin_np(log->writer, NULL,
                             &(struct timespec){.tv_sec = time(NULL) + LAST_WRITE_SECONDS}))
        return;
    pthread_cond_destroy(&log->has_lines);
    pthread_mutex_destroy(&log->lock);
    free(log);
}

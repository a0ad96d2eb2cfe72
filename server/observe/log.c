#include "observe/log.h"

#include "wire/dump.h"

#include <errno.h>
#include <inttypes.h>
#include <limits.h>
#include <poll.h>
#include <pthread.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

enum { MOST_PENDING_BYTES = 4 << 20, MICROSECONDS_BETWEEN_WRITES = 10000, LAST_WRITE_SECONDS = 2 };

struct Log {
    pthread_t writer;
    pthread_mutex_t lock;
    pthread_cond_t has_lines;
    Text pending;
    int64_t unwritten; /* lines that are pending, or with the writer */
    int64_t lost;
    bool stopping;
};

/* Waits for room even if the output is non-blocking. Returns how much went out before any error. */
static size_t write_fully(const char *bytes, size_t size) {
    size_t done = 0;
    while (done < size) {
        ssize_t written = write(STDOUT_FILENO, bytes + done, size - done);
        if (written > 0)
            done += (size_t)written;
        else if (written < 0 && (errno == EAGAIN || errno == EINTR))
            poll(&(struct pollfd){.fd = STDOUT_FILENO, .events = POLLOUT}, 1, -1);
        else
            break;
    }
    return done;
}

/* A disk that fills up takes part of a line. It is removed, unless another writer has added to the file. */
static void remove_partial_line(size_t size) {
    struct stat file;
    off_t end = lseek(STDOUT_FILENO, 0, SEEK_CUR), start = end - (off_t)size;
    if (fstat(STDOUT_FILENO, &file) == 0 && file.st_size == end && ftruncate(STDOUT_FILENO, start) == 0)
        lseek(STDOUT_FILENO, start, SEEK_SET);
}

static size_t size_of_whole_lines(const char *bytes, size_t size) {
    const char *last = memrchr(bytes, '\n', size);
    return last ? (size_t)(last + 1 - bytes) : 0;
}

static int64_t count_lines(const char *bytes, size_t size) {
    int64_t count = 0;
    for (size_t i = 0; i < size; i++) count += bytes[i] == '\n';
    return count;
}

/* A pipe takes up to PIPE_BUF bytes whole or not at all, so no stall or exit leaves half a line in it. */
static void write_batches(Log *log, const Text *lines) {
    for (size_t at = 0, size; at < lines->size; at += size) {
        const char *batch = lines->bytes + at;
        size_t left = lines->size - at;
        size = size_of_whole_lines(batch, left < PIPE_BUF ? left : PIPE_BUF);
        size_t written = write_fully(batch, size), whole = size_of_whole_lines(batch, written);
        if (written > whole) remove_partial_line(written - whole);
        int64_t count = count_lines(batch, size), lost = count_lines(batch + whole, size - whole);
        pthread_mutex_lock(&log->lock);
        log->unwritten -= count;
        log->lost += lost;
        pthread_mutex_unlock(&log->lock);
    }
}

static void *write_lines(void *context) {
    Log *log = context;
    sigset_t file_too_large; /* it would end the process; blocked, it leaves a failed write */
    sigemptyset(&file_too_large);
    sigaddset(&file_too_large, SIGXFSZ);
    pthread_sigmask(SIG_BLOCK, &file_too_large, NULL);
    for (bool last = false; !last; usleep(MICROSECONDS_BETWEEN_WRITES)) {
        pthread_mutex_lock(&log->lock);
        while (!log->pending.size && !log->stopping) pthread_cond_wait(&log->has_lines, &log->lock);
        Text lines = log->pending;
        log->pending = (Text){0};
        last = log->stopping;
        pthread_mutex_unlock(&log->lock);
        write_batches(log, &lines);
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

static void add_line(Text *text, const RequestRecord *record) {
    struct timespec now;
    struct tm parts;
    char stamp[32];
    clock_gettime(CLOCK_REALTIME, &now);
    strftime(stamp, sizeof stamp, "%Y-%m-%dT%H:%M:%S", gmtime_r(&now.tv_sec, &parts));
    text_format(text, "{\"time\":\"%s.%03ldZ\",\"id\":\"%s\",\"method\":", stamp, now.tv_nsec / 1000000,
                record->id);
    dump_string(text, record->method);
    text_add(text, ",\"path\":");
    dump_string(text, record->path);
    text_format(text,
                ",\"status\":%d,\"milliseconds\":%.3f,\"bytes_in\":%zu,\"bytes_out\":%zu,\"cached\":%s}\n",
                record->status, record->seconds * 1e3, record->bytes_in, record->bytes_out,
                record->cached ? "true" : "false");
}

/* Adds the whole line or none of it. Every line fits one batch. */
static bool queue_line(Text *pending, const RequestRecord *record) {
    size_t before = pending->size;
    if (before >= MOST_PENDING_BYTES) return false;
    add_line(pending, record);
    if (!pending->failed && pending->size - before <= PIPE_BUF) return true;
    pending->size = before;
    pending->failed = false;
    return false;
}

void log_request(Log *log, const RequestRecord *record) {
    pthread_mutex_lock(&log->lock);
    if (!log->pending.size) pthread_cond_signal(&log->has_lines);
    if (queue_line(&log->pending, record))
        log->unwritten++;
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

/* No one can read the metric any more. Standard error may be the same stalled pipe, so it is asked first. */
static void report_losses(Log *log) {
    pthread_mutex_lock(&log->lock);
    int64_t lost = log->lost + log->unwritten;
    pthread_mutex_unlock(&log->lock);
    if (lost && poll(&(struct pollfd){.fd = STDERR_FILENO, .events = POLLOUT}, 1, 0) > 0)
        fprintf(stderr, "Log lines lost: %" PRId64 "\n", lost);
}

void log_stop(Log *log) {
    pthread_mutex_lock(&log->lock);
    log->stopping = true;
    pthread_cond_signal(&log->has_lines);
    pthread_mutex_unlock(&log->lock);
    bool stalled = pthread_timedjoin_np(log->writer, NULL,
                                        &(struct timespec){.tv_sec = time(NULL) + LAST_WRITE_SECONDS});
    report_losses(log);
    if (stalled) {
        pthread_detach(log->writer);
        return;
    }
    pthread_cond_destroy(&log->has_lines);
    pthread_mutex_destroy(&log->lock);
    free(log);
}

/* The real program, which $CARAVAN names, as a command and as a server on loopback. */
#ifndef TESTS_SUPPORT_PROGRAM_H
#define TESTS_SUPPORT_PROGRAM_H

#include "support/check.h"

#include <stdbool.h>
#include <sys/types.h>

#define WORDS(...) ((const char *const[]){__VA_ARGS__, NULL})

typedef struct {
    pid_t pid; /* 0 once it has ended */
    const char *out_path, *err_path;
    int port;
} Process;

/* `input` is its standard input, or NULL for none. It is killed at the end of the test. */
Process *process_start(const char *const *words, const char *input);

Process *process_start_with(const char *const *words, const char *input, const char *err_path);

/* A request that finds a plan at once, and no proof for a long time. */
const char *endless_level(void);

/* Its exit status. */
int process_wait(Process *process);

typedef struct {
    int status;
    const char *out, *err;
} Outcome;

Outcome run_command(const char *const *words, const char *input);

/* A server on a free port. At the end of the test it gets SIGTERM, and must exit with 0. */
Process *server_start(const char *const *flags);

/* One that may have only this many files open, which lowers its limit on connections. */
Process *server_start_with_files(int files);

void pause_briefly(void);

typedef struct {
    long status;
    const char *headers, *body;
    size_t size;
} Reply;

/* `body` and `headers` may be NULL. */
Reply http(const Process *server, const char *method, const char *path, const char *body,
           const char *const *headers);

/* The value of a header, or "" if there is none. */
const char *header_of(Reply reply, const char *name);

/* A raw connection that has sent these bytes. It is closed at the end of the test, if not before. */
int *connect_and_send(const Process *server, const char *bytes);
void send_text(const int *connection, const char *bytes);
void hang_up(int *connection);

/* A POST whose reply can be read later. `headers` is empty, or lines that end in CRLF. */
int *post_later(const Process *server, const char *path, const char *body, const char *headers);

/* Reads until the text includes `until`, or if that is NULL until the server closes. */
const char *receive(const int *connection, const char *until);

/* Waits until /metrics has this line. */
void await_metric(const Process *server, const char *line);

#endif

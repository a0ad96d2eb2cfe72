/* The request log, when standard output does not take it: each line arrives whole or is counted. */
#include "support/program.h"

#include "wire/text.h"

#include <fcntl.h>
#include <signal.h>
#include <spawn.h>
#include <stdio.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

enum { CLOSED = -1, PATIENCE = 6000, PIPE_BYTES = 4096, VISITS = 100 };

static void end_server(void *thing) {
    Process *server = thing;
    if (server->pid && kill(server->pid, SIGKILL) == 0) process_wait(server);
    free(server);
}

/* Takes the descriptor over. With CLOSED, standard input is closed too. */
static Process *serve_into(int out) {
    const char *program = getenv("CARAVAN");
    if (!program) program = "build/caravan";
    const char *const *words = WORDS(program, "serve", "--host", "127.0.0.1", "--port", "0");
    Process *server = keep(calloc(1, sizeof *server), end_server);
    server->err_path = temporary_file("", 0);
    posix_spawn_file_actions_t files;
    posix_spawn_file_actions_init(&files);
    posix_spawn_file_actions_addopen(&files, STDERR_FILENO, server->err_path, O_WRONLY, 0);
    if (out != CLOSED) posix_spawn_file_actions_adddup2(&files, out, STDOUT_FILENO);
    for (int i = STDIN_FILENO; out == CLOSED && i <= STDOUT_FILENO; i++)
        posix_spawn_file_actions_addclose(&files, i);
    assert_int_equal(posix_spawn(&server->pid, program, &files, NULL, (char *const *)words, environ), 0);
    posix_spawn_file_actions_destroy(&files);
    if (out != CLOSED) close(out);
    for (int i = 0; i < PATIENCE && !server->port; i++, pause_briefly()) {
        const char *address = strstr(file_text(server->err_path), "127.0.0.1:");
        if (address) server->port = (int)strtol(strchr(address, ':') + 1, NULL, 10);
    }
    assert_true(server->port);
    return server;
}

static void visit(const Process *server) {
    for (int i = 0; i < VISITS; i++)
        assert_int_equal(http(server, "GET", "/healthz", NULL, NULL).status, 200);
}

/* Returns the number of lost lines that it reports. */
static long stop(Process *server) {
    kill(server->pid, SIGTERM);
    assert_int_equal(process_wait(server), 0);
    const char *label = "Log lines lost: ", *report = strstr(file_text(server->err_path), label);
    return report ? strtol(report + strlen(label), NULL, 10) : 0;
}

static long count_whole_lines(const char *log) {
    long count = 0;
    for (const char *end; *log; log = end + 1, count++) {
        end = strchr(log, '\n');
        if (!end) give_up("a line is cut short: %s", log);
        expect(parsed(text_of("%.*s", (int)(end - log), log)), "{'path': '/healthz'}");
    }
    return count;
}

/* Reads this many lines, or to the end. */
static const char *read_lines(int file, int lines) {
    Text text = {0};
    text_add(&text, "");
    for (char c; lines && read(file, &c, 1) == 1; lines -= c == '\n') text_write(&text, &c, 1);
    return keep(text.bytes, free);
}

static Process *serve_into_pipe(int *reader, int flags) {
    int ends[2];
    assert_int_equal(pipe2(ends, O_CLOEXEC), 0);
    assert_true(fcntl(ends[1], F_SETPIPE_SZ, PIPE_BYTES) > 0 && fcntl(ends[1], F_SETFL, flags) == 0);
    *reader = ends[0];
    return serve_into(ends[1]);
}

/* The requests for /metrics lose their lines too. */
static void expect_all_lost(Process *server) {
    visit(server);
    const char *name = "\ncaravan_log_lines_lost_total ";
    long lost = 0, asked = 0;
    for (; lost < VISITS && asked < VISITS - 1; asked++, pause_briefly())
        lost =
            strtol(strstr(http(server, "GET", "/metrics", NULL, NULL).body, name) + strlen(name), NULL, 10);
    assert_in_range(lost, VISITS, VISITS + asked);
    assert_int_equal(stop(server), VISITS + asked);
}

TEST(lines_for_a_full_device_or_a_reader_that_left_are_counted) {
    expect_all_lost(serve_into(open("/dev/full", O_WRONLY | O_CLOEXEC)));
    int reader;
    Process *server = serve_into_pipe(&reader, 0);
    close(reader);
    expect_all_lost(server);
}

TEST(a_closed_output_never_becomes_a_socket) {
    Process *server = serve_into(CLOSED);
    for (int i = STDIN_FILENO; i <= STDOUT_FILENO; i++) {
        struct stat file;
        assert_int_equal(stat(text_of("/proc/%d/fd/%d", server->pid, i), &file), 0);
        assert_true(S_ISDIR(file.st_mode));
    }
    expect_all_lost(server);
}

TEST(a_slow_reader_of_a_non_blocking_pipe_loses_nothing) {
    int reader;
    Process *server = serve_into_pipe(&reader, O_NONBLOCK);
    visit(server);
    kill(server->pid, SIGTERM);
    assert_int_equal(count_whole_lines(read_lines(reader, -1)), VISITS);
    close(reader);
    assert_int_equal(process_wait(server), 0);
}

TEST(a_stalled_reader_is_left_whole_lines_and_the_rest_are_counted) {
    int reader;
    Process *server = serve_into_pipe(&reader, 0);
    visit(server);
    const char *first = read_lines(reader, VISITS / 4); /* so that a long backlog meets a little room */
    long lost = stop(server);
    assert_int_equal(count_whole_lines(first) + count_whole_lines(read_lines(reader, -1)) + lost, VISITS);
    close(reader);
}

TEST(a_file_that_fills_up_ends_in_a_whole_line) {
    const char *path = temporary_file("", 0);
    Process *server = serve_into(open(path, O_WRONLY | O_CLOEXEC));
    assert_int_equal(prlimit(server->pid, RLIMIT_FSIZE, &(struct rlimit){1001, 1001}, NULL), 0);
    visit(server);
    long lost = stop(server), kept = count_whole_lines(file_text(path));
    assert_true(kept > 0 && lost > 0);
    assert_int_equal(kept + lost, VISITS);
}

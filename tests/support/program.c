#include "support/program.h"

#include "wire/text.h"

#include <arpa/inet.h>
#include <curl/curl.h>
#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

enum { MOST_WORDS = 40, PATIENCE = 6000 };

void pause_briefly(void) {
    usleep(10000);
}

int process_wait(Process *process) {
    int status;
    assert_int_equal(waitpid(process->pid, &status, 0), process->pid);
    process->pid = 0;
    return WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
}

static void kill_process(void *thing) {
    Process *process = thing;
    if (process->pid && kill(process->pid, SIGKILL) == 0) process_wait(process);
    free(process);
}

const char *endless_level(void) {
    return file_text("tests/cases/endless.json");
}

Process *process_start(const char *const *words, const char *input) {
    return process_start_with(words, input, temporary_file("", 0));
}

static const char *program(void) {
    const char *path = getenv("CARAVAN");
    return path ? path : "build/caravan";
}

static Process *spawn(const char *const *arguments, const char *input, const char *err_path) {
    Process started = {.out_path = temporary_file("", 0), .err_path = err_path};
    posix_spawn_file_actions_t files;
    posix_spawn_file_actions_init(&files);
    posix_spawn_file_actions_addopen(&files, 0, input ? temporary_file(input, strlen(input)) : "/dev/null",
                                     O_RDONLY, 0);
    posix_spawn_file_actions_addopen(&files, 1, started.out_path, O_WRONLY, 0);
    posix_spawn_file_actions_addopen(&files, 2, started.err_path, O_WRONLY, 0);
    assert_int_equal(posix_spawn(&started.pid, arguments[0], &files, NULL, (char *const *)arguments, environ),
                     0);
    posix_spawn_file_actions_destroy(&files);
    Process *process = keep(malloc(sizeof *process), kill_process);
    *process = started;
    return process;
}

Process *process_start_with(const char *const *words, const char *input, const char *err_path) {
    const char *arguments[MOST_WORDS] = {program()};
    for (int i = 0; words[i]; i++) arguments[i + 1] = words[i];
    return spawn(arguments, input, err_path);
}

Outcome run_command(const char *const *words, const char *input) {
    Process *process = process_start(words, input);
    int status = process_wait(process);
    return (Outcome){status, file_text(process->out_path), file_text(process->err_path)};
}

/* A sanitizer's report shows as a failing exit status. */
static void stop_server(void *thing) {
    Process *server = thing;
    if (!server->pid) return;
    kill(server->pid, SIGTERM);
    if (process_wait(server)) give_up("the server failed: %s", file_text(server->err_path));
}

static Process *await_port(Process *server) {
    for (int i = 0; i < PATIENCE; i++, pause_briefly()) {
        const char *address = strstr(file_text(server->err_path), "127.0.0.1:");
        if (!address) continue;
        server->port = (int)strtol(strchr(address, ':') + 1, NULL, 10);
        return keep(server, stop_server);
    }
    give_up("the server did not start: %s", file_text(server->err_path));
}

Process *server_start(const char *const *flags) {
    const char *words[MOST_WORDS] = {"serve", "--host", "127.0.0.1", "--port", "0"};
    for (int i = 0; flags && flags[i]; i++) words[i + 5] = flags[i];
    return await_port(process_start(words, NULL));
}

Process *server_start_with_files(int files) {
    const char *script = text_of("ulimit -n %d && exec \"$0\" serve --host 127.0.0.1 --port 0", files);
    return await_port(spawn(WORDS("/bin/sh", "-c", script, program()), NULL, temporary_file("", 0)));
}

static size_t collect(char *bytes, size_t size, size_t count, void *text) {
    text_write(text, bytes, size * count);
    return size * count;
}

Reply http(const Process *server, const char *method, const char *path, const char *body,
           const char *const *headers) {
    Text head = {0}, content = {0};
    text_add(&head, "");
    text_add(&content, "");
    struct curl_slist *lines = NULL;
    for (; headers && *headers; headers++) lines = curl_slist_append(lines, *headers);
    CURL *curl = curl_easy_init();
    curl_easy_setopt(curl, CURLOPT_URL, text_of("http://127.0.0.1:%d%s", server->port, path));
    curl_easy_setopt(curl, CURLOPT_PROXY, "");
    curl_easy_setopt(curl, CURLOPT_CUSTOMREQUEST, method);
    curl_easy_setopt(curl, CURLOPT_NOBODY, (long)(strcmp(method, "HEAD") == 0));
    if (body) curl_easy_setopt(curl, CURLOPT_POSTFIELDS, body);
    curl_easy_setopt(curl, CURLOPT_HTTPHEADER, lines);
    curl_easy_setopt(curl, CURLOPT_TIMEOUT, 120L);
    curl_easy_setopt(curl, CURLOPT_HEADERFUNCTION, collect);
    curl_easy_setopt(curl, CURLOPT_HEADERDATA, &head);
    curl_easy_setopt(curl, CURLOPT_WRITEFUNCTION, collect);
    curl_easy_setopt(curl, CURLOPT_WRITEDATA, &content);
    CURLcode result = curl_easy_perform(curl);
    Reply reply = {0, keep(head.bytes, free), keep(content.bytes, free), content.size};
    curl_easy_getinfo(curl, CURLINFO_RESPONSE_CODE, &reply.status);
    curl_easy_cleanup(curl);
    curl_slist_free_all(lines);
    if (result) give_up("%s %s: %s", method, path, curl_easy_strerror(result));
    return reply;
}

const char *header_of(Reply reply, const char *name) {
    const char *line = strcasestr(reply.headers, text_of("\n%s: ", name));
    if (!line) return "";
    line += strlen(name) + 3;
    return text_of("%.*s", (int)strcspn(line, "\r"), line);
}

void hang_up(int *connection) {
    if (*connection >= 0) close(*connection);
    *connection = -1;
}

static void release_connection(void *connection) {
    hang_up(connection);
    free(connection);
}

void send_text(const int *connection, const char *bytes) {
    assert_int_equal(send(*connection, bytes, strlen(bytes), MSG_NOSIGNAL), strlen(bytes));
}

int *connect_and_send(const Process *server, const char *bytes) {
    struct sockaddr_in address = {AF_INET, htons((uint16_t)server->port), {htonl(INADDR_LOOPBACK)}};
    int *connection = keep(malloc(sizeof *connection), release_connection);
    *connection = socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0);
    setsockopt(*connection, SOL_SOCKET, SO_RCVTIMEO, &(struct timeval){.tv_sec = 25}, sizeof(struct timeval));
    assert_int_equal(connect(*connection, (struct sockaddr *)&address, sizeof address), 0);
    send_text(connection, bytes);
    return connection;
}

int *post_later(const Process *server, const char *path, const char *body, const char *headers) {
    return connect_and_send(server, text_of("POST %s HTTP/1.0\r\n%sContent-Length: %zu\r\n\r\n%s", path,
                                            headers, strlen(body), body));
}

const char *receive(const int *connection, const char *until) {
    Text text = {0};
    text_add(&text, "");
    char block[4096];
    ssize_t size = 1;
    while (!(until && strstr(text.bytes, until)) && (size = recv(*connection, block, sizeof block, 0)) > 0)
        text_write(&text, block, (size_t)size);
    bool timed_out = size < 0 && errno == EAGAIN;
    keep(text.bytes, free);
    if (timed_out) give_up("the server fell silent after: %.500s", text.bytes);
    if (until) expect_text(text.bytes, until);
    return text.bytes;
}

void await_metric(const Process *server, const char *line) {
    const char *metrics = "";
    for (int i = 0; i < PATIENCE / 4; i++, pause_briefly()) {
        metrics = http(server, "GET", "/metrics", NULL, NULL).body;
        if (strstr(metrics, text_of("\ncaravan_%s\n", line))) return;
    }
    give_up("no \"%s\" in %s", line, metrics);
}

/* The HTTP server: reads bodies on the network thread, and hands them to the pool. */
#include "http/serve.h"

#include "cli/flags.h"
#include "jobs/pool.h"
#include "wire/text.h"

#include <microhttpd.h>
#include <netdb.h>
#include <signal.h>
#include <stdlib.h>
#include <unistd.h>

enum { TIME_LIMIT_MS = 30000, IDLE_SECONDS = 75 };

static const Flag flags[] = {
    {"host", "ADDRESS", "Listen on this address", .fallback = "127.0.0.1"},
    {"port", "N", "Listen on this port; 0 picks a free one (default: $PORT, or 8080)", .fallback = NULL},
    {"workers", "N", "Jobs solved at once (default: the processors)", .fallback = NULL},
    {"queue", "N", "Jobs that may wait", .fallback = "256"},
    {"cache-mb", "N", "Accepted, but nothing is cached", .fallback = NULL},
    {0},
};

typedef struct {
    Job job;
    struct MHD_Connection *connection;
    Text body;
    bool too_large, submitted;
} Exchange;

static enum MHD_Result reply(struct MHD_Connection *connection, ApiResponse response) {
    struct MHD_Response *message =
        MHD_create_response_from_buffer(response.size, response.body, MHD_RESPMEM_MUST_COPY);
    free(response.body);
    if (!message) return MHD_NO;
    MHD_add_response_header(message, "Content-Type", response.content_type);
    if (response.status == 503) MHD_add_response_header(message, "Retry-After", "1");
    enum MHD_Result result = MHD_queue_response(connection, (unsigned)response.status, message);
    MHD_destroy_response(message);
    return result;
}

static ApiResponse copy_of(const char *text) {
    return (ApiResponse){200, "application/json", strdup(text), .size = strlen(text)};
}

static ApiResponse get(const char *path) {
    const Asset *level = strncmp(path, "/levels/", 8) == 0 ? api_find_level(path + 8) : NULL;
    if (level) return copy_of(level->bytes);
    if (strcmp(path, "/levels") == 0) return api_level_list();
    if (strcmp(path, "/healthz") == 0)
        return copy_of("{\"status\":\"ok\",\"version\":\"" CARAVAN_VERSION "\"}\n");
    return api_problem(404, "not_found", "", "There is nothing at this path.");
}

static void wake(Job *job) {
    MHD_resume_connection(((Exchange *)job)->connection);
}

static enum MHD_Result handle(void *pool, struct MHD_Connection *connection, const char *path,
                              const char *method, const char *version, const char *data, size_t *size,
                              void **state) {
    (void)version;
    Exchange *exchange = *state;
    if (!exchange) return (*state = calloc(1, sizeof *exchange)) ? MHD_YES : MHD_NO;
    if (*size) {
        exchange->too_large |= exchange->body.size + *size > API_BODY_LIMIT;
        if (!exchange->too_large) text_write(&exchange->body, data, *size);
        *size = 0;
        return MHD_YES;
    }
    if (exchange->submitted) {
        ApiResponse response = exchange->job.response;
        exchange->job.response.body = NULL;
        return reply(connection, response);
    }
    const Operation *operation = *path ? api_find_operation(path + 1) : NULL;
    if (strcmp(method, operation ? "POST" : "GET") != 0)
        return reply(connection,
                     api_problem(405, "method_not_allowed", "", operation ? "Use POST." : "Use GET."));
    if (!operation) return reply(connection, get(path));
    if (exchange->too_large)
        return reply(connection, api_problem(413, "limit", "", "The body is over 2 MiB. Send less."));
    exchange->job = (Job){
        {operation, exchange->body.bytes, exchange->body.size, caravan_clock(), TIME_LIMIT_MS, TIME_LIMIT_MS},
        .finished = wake};
    exchange->connection = connection;
    exchange->submitted = true;
    MHD_suspend_connection(connection);
    pool_submit(pool, &exchange->job);
    return MHD_YES;
}

static void forget(void *context, struct MHD_Connection *connection, void **state,
                   enum MHD_RequestTerminationCode code) {
    (void)context, (void)connection, (void)code;
    Exchange *exchange = *state;
    if (!exchange) return;
    free(exchange->job.response.body);
    text_free(&exchange->body);
    free(exchange);
}

int serve(char **words) {
    const Syntax syntax = {"serve", "", "Answer HTTP requests", flags, true};
    Arguments arguments = flags_parse(&syntax, words);
    const char *host = flag_text(&arguments, "host"), *port_variable = getenv("PORT");
    char port[16];
    snprintf(port, sizeof port, "%d",
             (int)flag_number(&arguments, "port", 0, 65535,
                              port_variable ? whole_number("PORT", port_variable, 0, 65535) : 8080));
    struct addrinfo *address;
    if (getaddrinfo(host, port, &(struct addrinfo){.ai_family = AF_INET, .ai_socktype = SOCK_STREAM},
                    &address))
        quit(API_BAD_INPUT, "--host is \"%s\". Give an address such as 127.0.0.1.", host);

    sigset_t signals;
    sigemptyset(&signals);
    sigaddset(&signals, SIGTERM);
    sigaddset(&signals, SIGINT);
    pthread_sigmask(SIG_BLOCK, &signals, NULL);
    Pool *pool = pool_start(
        (PoolSettings){(int)flag_number(&arguments, "workers", 1, 1024, sysconf(_SC_NPROCESSORS_ONLN)),
                       (int)flag_number(&arguments, "queue", 0, 100000, 0), 1 << 30});
    struct MHD_Daemon *daemon =
        !pool ? NULL
              : MHD_start_daemon(MHD_USE_EPOLL_INTERNAL_THREAD | MHD_ALLOW_SUSPEND_RESUME, 0, NULL, NULL,
                                 handle, pool, MHD_OPTION_SOCK_ADDR, address->ai_addr,
                                 MHD_OPTION_NOTIFY_COMPLETED, forget, NULL, MHD_OPTION_CONNECTION_TIMEOUT,
                                 IDLE_SECONDS, MHD_OPTION_END);
    if (!daemon) quit(API_NO_ANSWER, "Cannot listen on %s:%s. Is the port in use? Try --port.", host, port);
    unsigned bound = MHD_get_daemon_info(daemon, MHD_DAEMON_INFO_BIND_PORT)->port;
    fprintf(stderr,
            "Caravan is listening on http://%s:%u\nTry: curl -d '{\"level\": 1}' http://%s:%u/solve\n", host,
            bound, host, bound);
    int signal_number;
    sigwait(&signals, &signal_number);
    pool_stop(pool);
    MHD_stop_daemon(daemon);
    pool_free(pool);
    freeaddrinfo(address);
    free(arguments.items);
    return API_ANSWERED;
}

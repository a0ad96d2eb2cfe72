#include "http/exchange.h"

#include "http/accept.h"
#include "http/access.h"
#include "http/reply.h"
#include "http/routes.h"
#include "http/stream.h"
#include "http/upload.h"
#include "http/watch.h"

#include <inttypes.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <strings.h>

static void release(Exchange *exchange) {
    if (--exchange->holders) return;
    upload_free(exchange);
    text_free(&exchange->events);
    pool_release(exchange->server->pool, &exchange->job);
    free(exchange);
}

static void allow(Exchange *exchange, double seconds, Exchange *working) {
    pthread_mutex_lock(&exchange->server->lock);
    watch_allow(exchange->peer, seconds, working);
    pthread_mutex_unlock(&exchange->server->lock);
}

void *exchange_begin(void *context, const char *uri, struct MHD_Connection *connection) {
    Server *server = context;
    Peer *peer = MHD_get_connection_info(connection, MHD_CONNECTION_INFO_SOCKET_CONTEXT)->socket_context;
    Exchange *exchange = peer ? malloc(sizeof *exchange) : NULL;
    if (!exchange) return NULL;
    *exchange = (Exchange){
        .server = server, .connection = connection, .peer = peer, .holders = 1, .began = clock_now()};
    exchange->record = (RequestRecord){.id = exchange->id,
                                       .method = exchange->method,
                                       .path = exchange->path,
                                       .route = "other",
                                       .status = CLIENT_LEFT};
    snprintf(exchange->id, sizeof exchange->id, "%016" PRIx64, server->next_id++);
    const char *path = uri ? route_path(uri) : "";
    snprintf(exchange->path, sizeof exchange->path, "%.*s", (int)strcspn(path, "?"), path);
    allow(exchange, server->settings.upload_seconds, NULL);
    server->in_flight++;
    return exchange;
}

/* A client's own id goes into a header and the log, so it is kept only if it is harmless in both. */
static void adopt_request_id(Exchange *exchange) {
    static const char harmless[] = "0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ-_.:=+/";
    const char *id = exchange_header(exchange, "X-Request-Id");
    if (id && *id && strlen(id) <= LONGEST_REQUEST_ID && !id[strspn(id, harmless)])
        memcpy(exchange->id, id, strlen(id) + 1);
}

typedef struct {
    const char *name;
    Text list;
} HeaderList;

static enum MHD_Result add_to_list(void *context, enum MHD_ValueKind kind, const char *name,
                                   const char *value) {
    (void)kind;
    HeaderList *header = context;
    if (value && strcasecmp(name, header->name) == 0) text_format(&header->list, "%s,", value);
    return MHD_YES;
}

/* A list may be spread over several lines of one header. The caller frees it. */
static Text header_list(const Exchange *exchange, const char *name) {
    HeaderList header = {.name = name};
    MHD_get_connection_values(exchange->connection, MHD_HEADER_KIND, add_to_list, &header);
    return header.list;
}

static Language negotiate_language(const Exchange *exchange) {
    Text header = header_list(exchange, "Accept-Language");
    int choice =
        accept_choose(header.size ? header.bytes : "", language_tags, LANGUAGES, accept_match_language);
    text_free(&header);
    return (Language)choice;
}

/* A reply in this first call closes the connection, so it is only for bodies that must not be read. */
static enum MHD_Result read_headers(Exchange *exchange, Route route, const char *method) {
    exchange->phase = READING;
    snprintf(exchange->method, sizeof exchange->method, "%s", method);
    if (route.name) exchange->record.route = route.name;
    adopt_request_id(exchange);
    exchange->language = negotiate_language(exchange);
    if (route.name && !route.is_open && strcmp(method, "OPTIONS") != 0 && !access_has_key(exchange))
        exchange->refusal = MHD_HTTP_UNAUTHORIZED;
    return upload_refuses_early(exchange) ? reply_with(exchange, upload_refusal(exchange)) : MHD_YES;
}

static void job_finished(Job *job) {
    Exchange *exchange = (Exchange *)job;
    pthread_mutex_lock(&exchange->server->lock);
    exchange->done = true;
    if (exchange->peer) watch_allow(exchange->peer, exchange->server->settings.upload_seconds, NULL);
    exchange_wake(exchange);
    pthread_mutex_unlock(&exchange->server->lock);
    release(exchange);
}

static enum MHD_Result reply_with_job(Exchange *exchange) {
    exchange->record.cached = exchange->job.was_cached;
    return reply_with_lent(exchange, exchange->job.response);
}

/* Sets `streams`, and returns the format. Events go only to a client that names them, and then win a tie. */
static ApiFormat negotiate(Exchange *exchange) {
    /* A wildcard takes the first that it covers. LaTeX has no registered type, and three in common use. */
    static const char *const types[] = {[API_JSON] = "application/json",
                                        [API_CSV] = "text/csv",
                                        [API_XLSX] = API_XLSX_TYPE,
                                        [API_MARKDOWN] = "text/markdown",
                                        [API_LATEX] = "application/x-latex",
                                        "application/x-tex",
                                        "text/x-tex"};
    Text header = header_list(exchange, "Accept");
    const char *list = header.size ? header.bytes : "";
    int format = accept_choose(list, types, sizeof types / sizeof *types, accept_match_media_type);
    Preference whole = accept_preference(list, types[format], accept_match_media_type),
               events = accept_preference(list, "text/event-stream", accept_match_media_type);
    text_free(&header);
    exchange->streams =
        events.specificity == MATCHES_EXACTLY && events.quality > 0 && events.quality >= whole.quality;
    if (exchange->streams) return API_JSON;
    return format > API_LATEX ? API_LATEX : (ApiFormat)format;
}

static enum MHD_Result start_job(Exchange *exchange, const Operation *operation) {
    Server *server = exchange->server;
    ApiFormat format = negotiate(exchange);
    exchange->phase = WORKING;
    exchange->last_event = clock_now();
    exchange->job.finished = job_finished;
    exchange->job.request = (ApiRequest){.operation = operation,
                                         .body = exchange->body.bytes,
                                         .size = exchange->body.size,
                                         .received = clock_now(),
                                         .default_time_ms = server->settings.default_time_ms,
                                         .max_time_ms = server->settings.max_time_ms,
                                         .language = exchange->language,
                                         .format = format,
                                         .listener = exchange->streams ? stream_event : NULL,
                                         .listener_context = exchange};
    exchange->holders++;
    allow(exchange, INFINITY, exchange);
    pool_submit(server->pool, &exchange->job);

    pthread_mutex_lock(&server->lock);
    bool done = exchange->done;
    if (!done && !exchange->streams) exchange_suspend(exchange);
    pthread_mutex_unlock(&server->lock);
    /* A full queue gets a plain 503 even on a stream, so that a balancer can try another replica. */
    if (exchange->streams && !(done && exchange->job.response.status == MHD_HTTP_SERVICE_UNAVAILABLE))
        return stream_reply(exchange);
    return done ? reply_with_job(exchange) : MHD_YES;
}

static enum MHD_Result reply_with_methods(Exchange *exchange, Route route, bool asked) {
    const char *methods = route.operation ? "POST, OPTIONS" : "GET, HEAD, OPTIONS";
    const char *detail = route.operation ? N_("Use POST here.") : N_("Use GET here.");
    struct MHD_Response *response =
        asked ? MHD_create_response_from_buffer(0, NULL, MHD_RESPMEM_PERSISTENT)
              : reply_body(exchange,
                           api_problem(405, "method_not_allowed", "", translate(exchange->language, detail)));
    if (response) MHD_add_response_header(response, "Allow", methods);
    if (response && asked) access_add_preflight(exchange, response, methods);
    return reply_send(exchange, asked ? MHD_HTTP_NO_CONTENT : MHD_HTTP_METHOD_NOT_ALLOWED, response);
}

static enum MHD_Result answer(Exchange *exchange, Route route, const char *method) {
    if (exchange->refusal) return reply_with(exchange, upload_refusal(exchange));
    if (!route.name) {
        const char *detail =
            translate(exchange->language, "There is nothing at this path. /docs lists the routes.");
        return reply_with(exchange, api_problem(404, "not_found", "", detail));
    }
    if (route.operation && strcmp(method, "POST") == 0) return start_job(exchange, route.operation);
    if (route.get && (strcmp(method, "GET") == 0 || strcmp(method, "HEAD") == 0)) {
        ApiResponse response = route.get(exchange, route.asset);
        return route.asset ? reply_with_lent(exchange, response) : reply_with(exchange, response);
    }
    return reply_with_methods(exchange, route, strcmp(method, "OPTIONS") == 0);
}

enum MHD_Result exchange_advance(void *server, struct MHD_Connection *connection, const char *path,
                                 const char *method, const char *version, const char *bytes, size_t *size,
                                 void **state) {
    (void)server, (void)connection, (void)version;
    Exchange *exchange = *state;
    if (!exchange) return MHD_NO;
    if (exchange->phase == ARRIVING) return read_headers(exchange, route_find(route_path(path)), method);
    if (exchange->phase == WORKING) return reply_with_job(exchange);
    if (!*size) return answer(exchange, route_find(route_path(path)), method);
    bool goes_on = upload_take(exchange, bytes, *size);
    *size = 0;
    return goes_on ? MHD_YES : MHD_NO;
}

/* With the lock held: the status that the log and the metrics should show. */
static int outcome_of(const Exchange *exchange, enum MHD_RequestTerminationCode code) {
    if (exchange->client_left) return CLIENT_LEFT;
    if (!exchange->has_replied) {
        /* libmicrohttpd answers a malformed request itself. */
        const union MHD_ConnectionInfo *queued =
            MHD_get_connection_info(exchange->connection, MHD_CONNECTION_INFO_HTTP_STATUS);
        return queued ? (int)queued->http_status : CLIENT_LEFT;
    }
    if (code != MHD_REQUEST_TERMINATED_COMPLETED_OK) return CLIENT_LEFT;
    /* A stream says 200 before its job has run. */
    return exchange->streams ? exchange->job.response.status : exchange->record.status;
}

void exchange_end(void *context, struct MHD_Connection *connection, void **state,
                  enum MHD_RequestTerminationCode code) {
    (void)connection;
    Server *server = context;
    Exchange *exchange = *state;
    if (!exchange) return;
    pthread_mutex_lock(&server->lock);
    if (exchange->phase == WORKING && !exchange->done && !exchange->client_left)
        exchange->job.abandoned = exchange->client_left = true;
    exchange->record.status = outcome_of(exchange, code);
    watch_idle(server, exchange->peer);
    exchange->peer = NULL;
    pthread_mutex_unlock(&server->lock);
    exchange->record.seconds = clock_now() - exchange->began;
    metrics_count(&server->metrics, &exchange->record);
    log_request(server->log, &exchange->record);
    release(exchange);
    *state = NULL;
    server->in_flight--;
}

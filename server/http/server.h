/* The state that the parts of the HTTP server share.
 *
 * The one network thread runs every callback. Workers and the watchdog reach a connection only
 * under `lock`, and only to resume it, so each suspension gets exactly one resume. */
#ifndef SERVER_HTTP_SERVER_H
#define SERVER_HTTP_SERVER_H

#include "http/settings.h"
#include "observe/metrics.h"

#include <microhttpd.h>
#include <pthread.h>
#include <sys/eventfd.h>

enum { LONGEST_REQUEST_ID = 128, LONGEST_LOGGED_PATH = 200, CLIENT_LEFT = 499 };

/* A connection. The lock guards it. */
typedef struct Peer {
    int socket;
    double deadline;           /* by which the client must have done its part */
    double idle_since;         /* INFINITY during a request */
    struct Exchange *exchange; /* while a job works for it */
    LIST_ENTRY(Peer) link;
} Peer;

typedef struct Server {
    Settings settings;
    struct MHD_Daemon *daemon;
    int wakeup; /* an eventfd that the network thread waits on */
    Pool *pool;
    Log *log;
    atomic_bool draining, running;
    atomic_uint connections;
    unsigned connection_limit;
    atomic_int in_flight;
    atomic_size_t body_bytes; /* of all the requests being read or waiting */
    pthread_mutex_t lock;
    LIST_HEAD(, Peer) peers;
    /* The network thread's own: */
    Metrics metrics;
    Text manuals[LANGUAGES];
    uint64_t next_id;
} Server;

/* A request and its reply. The connection holds it, and so does the pool while it has the job. */
typedef struct Exchange {
    Job job;
    Server *server;
    struct MHD_Connection *connection;
    Peer *peer;
    atomic_int holders;
    RequestRecord record;
    char id[LONGEST_REQUEST_ID + 1], method[16], path[LONGEST_LOGGED_PATH + 1];
    double began;
    enum { ARRIVING, READING, WORKING } phase;
    Language language; /* from Accept-Language */
    Text body;
    bool has_replied;
    int refusal; /* the status that awaits the end of a body which is being discarded */
    /* Guarded by the server's lock: */
    bool suspended, done, streams, client_left;
    Text events; /* written, but from `events_sent` on not yet sent */
    size_t events_sent;
    size_t result_written; /* of the response's body, into the events */
    double last_event;
} Exchange;

/* For news that no socket brings. libmicrohttpd signals a resume only to a thread of its own. */
static inline void server_wake(const Server *server) {
    eventfd_write(server->wakeup, 1);
}

/* New clients then wait unheard, so those that have a connection must not keep it. */
static inline bool server_is_full(const Server *server) {
    return server->connections >= server->connection_limit;
}

static inline const char *exchange_header(const Exchange *exchange, const char *name) {
    return MHD_lookup_connection_value(exchange->connection, MHD_HEADER_KIND, name);
}

/* With the lock held. */
static inline void exchange_suspend(Exchange *exchange) {
    MHD_suspend_connection(exchange->connection);
    exchange->suspended = true;
}

/* With the lock held. */
static inline void exchange_wake(Exchange *exchange) {
    if (!exchange->suspended) return;
    MHD_resume_connection(exchange->connection);
    exchange->suspended = false;
    server_wake(exchange->server);
}

#endif

#include "http/watch.h"

#include "http/stream.h"

#include <math.h>
#include <poll.h>
#include <stdlib.h>
#include <unistd.h>

/* How long a connection may stay idle while the server is full. */
#define SHORTEST_IDLE_SECONDS 1.0

enum { MICROSECONDS_BETWEEN_ROUNDS = 20000, ROUNDS_BETWEEN_CLOSE_CHECKS = 16 };

void watch_allow(Peer *peer, double seconds, Exchange *working) {
    peer->deadline = clock_now() + seconds;
    peer->idle_since = INFINITY;
    peer->exchange = working;
}

void watch_idle(const Server *server, Peer *peer) {
    watch_allow(peer, server->settings.idle_seconds, NULL);
    peer->idle_since = clock_now();
}

void watch_connection(void *context, struct MHD_Connection *connection, void **state,
                      enum MHD_ConnectionNotificationCode code) {
    Server *server = context;
    Peer *peer = code == MHD_CONNECTION_NOTIFY_STARTED ? calloc(1, sizeof *peer) : *state;
    if (!peer) return;
    pthread_mutex_lock(&server->lock);
    if (code == MHD_CONNECTION_NOTIFY_STARTED) {
        peer->socket = MHD_get_connection_info(connection, MHD_CONNECTION_INFO_CONNECTION_FD)->connect_fd;
        watch_idle(server, peer);
        server->connections++;
        LIST_INSERT_HEAD(&server->peers, peer, link);
        *state = peer;
    } else {
        /* libmicrohttpd listens again only in its next round. */
        if (server_is_full(server)) server_wake(server);
        server->connections--;
        LIST_REMOVE(peer, link);
        free(peer);
        *state = NULL;
    }
    pthread_mutex_unlock(&server->lock);
}

static bool has_left(const Peer *peer) {
    struct pollfd watched = {.fd = peer->socket, .events = POLLRDHUP};
    return poll(&watched, 1, 0) > 0;
}

/* The socket is libmicrohttpd's to close. A shutdown makes it notice. */
static void check_peer(Peer *peer, double now, bool is_full) {
    Exchange *exchange = peer->exchange;
    if (now > peer->deadline || (is_full && now > peer->idle_since + SHORTEST_IDLE_SECONDS)) {
        shutdown(peer->socket, SHUT_RDWR);
        peer->deadline = peer->idle_since = INFINITY;
    }
    if (!exchange || exchange->client_left) return;
    if (exchange->streams) stream_keep_alive(exchange, now);
    if (has_left(peer)) exchange->job.abandoned = exchange->client_left = true;
}

/* libmicrohttpd's epoll is edge-triggered, and it stops reading at a short read, so it misses a close that
 * came with the last bytes of an unfinished request. This gives it a new edge. Unread bytes and replies are
 * kept. */
static void signal_missed_close(const Peer *peer) {
    if (!peer->exchange && has_left(peer)) shutdown(peer->socket, SHUT_RD);
}

void *watch_run(void *context) {
    Server *server = context;
    for (unsigned round = 0; server->running; round++) {
        double now = clock_now();
        pthread_mutex_lock(&server->lock);
        for (Peer *peer = LIST_FIRST(&server->peers); peer; peer = LIST_NEXT(peer, link)) {
            check_peer(peer, now, server_is_full(server));
            if (round % ROUNDS_BETWEEN_CLOSE_CHECKS == 0) signal_missed_close(peer);
        }
        pthread_mutex_unlock(&server->lock);
        pool_sweep(server->pool);
        usleep(MICROSECONDS_BETWEEN_ROUNDS);
    }
    return NULL;
}

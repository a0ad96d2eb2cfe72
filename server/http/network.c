#include "http/network.h"

#include "cli/terminal.h"
#include "http/exchange.h"
#include "http/watch.h"

#include <errno.h>
#include <poll.h>
#include <sys/resource.h>

/* Idle and waiting connections both hold a slot, so the limit is generous. */
enum { SPARE_CONNECTIONS = 8192, SPARE_FILES = 64 };
enum { LONGEST_WAIT_MS = 1000 };

static unsigned connection_limit(const Settings *settings) {
    rlim_t wanted = SPARE_CONNECTIONS + 2 * (rlim_t)settings->pool.queue + (rlim_t)settings->pool.workers;
    struct rlimit files;
    if (getrlimit(RLIMIT_NOFILE, &files)) return (unsigned)wanted;
    files.rlim_cur = wanted + SPARE_FILES < files.rlim_max ? wanted + SPARE_FILES : files.rlim_max;
    setrlimit(RLIMIT_NOFILE, &files);
    return (unsigned)(files.rlim_cur > (rlim_t)2 * SPARE_FILES ? files.rlim_cur - SPARE_FILES
                                                               : files.rlim_cur / 2);
}

void network_listen(Server *server) {
    const Settings *settings = &server->settings;
    unsigned mode = MHD_USE_EPOLL | MHD_ALLOW_SUSPEND_RESUME;
    if (settings->address.ss_family == AF_INET6) mode |= MHD_USE_DUAL_STACK;
    server->wakeup = eventfd(0, EFD_CLOEXEC | EFD_NONBLOCK);
    if (server->wakeup < 0) quit(API_NO_ANSWER, "Cannot start the server: %s.", tr_error(errno));
    server->connection_limit = connection_limit(settings);
    server->daemon = MHD_start_daemon(
        mode, (uint16_t)settings->port, NULL, NULL, exchange_advance, server, MHD_OPTION_SOCK_ADDR,
        &settings->address, MHD_OPTION_CONNECTION_LIMIT, server->connection_limit,
        MHD_OPTION_NOTIFY_CONNECTION, watch_connection, server, MHD_OPTION_URI_LOG_CALLBACK, exchange_begin,
        server, MHD_OPTION_NOTIFY_COMPLETED, exchange_end, server, MHD_OPTION_END);
    if (!server->daemon)
        quit(API_NO_ANSWER, "Cannot listen on %s, port %d: %s. Try another --port or --host.", settings->host,
             settings->port, tr_error(errno));
}

void *network_run(void *context) {
    Server *server = context;
    int sockets = MHD_get_daemon_info(server->daemon, MHD_DAEMON_INFO_EPOLL_FD)->epoll_fd;
    struct pollfd events[] = {{.fd = server->wakeup, .events = POLLIN}, {.fd = sockets, .events = POLLIN}};
    while (server->running) {
        MHD_UNSIGNED_LONG_LONG wait;
        if (MHD_get_timeout(server->daemon, &wait) == MHD_NO || wait > LONGEST_WAIT_MS)
            wait = LONGEST_WAIT_MS;
        if (poll(events, 2, (int)wait) > 0 && events[0].revents)
            eventfd_read(server->wakeup, &(eventfd_t){0});
        MHD_run(server->daemon);
    }
    return NULL;
}

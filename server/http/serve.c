/* The server's life: start, wait for a signal, drain, stop. */
#include "http/serve.h"

#include "cli/terminal.h"
#include "http/network.h"
#include "http/watch.h"

#include <signal.h>
#include <sys/random.h>
#include <unistd.h>

enum { LAST_REPLIES_MS = 2000, STEP_NANOSECONDS = 5000000 };

static void announce(const Settings *settings, struct MHD_Daemon *daemon) {
    bool is_ipv6 = settings->address.ss_family == AF_INET6;
    char url[300];
    snprintf(url, sizeof url, "http://%s%s%s:%u", is_ipv6 ? "[" : "", settings->host, is_ipv6 ? "]" : "",
             MHD_get_daemon_info(daemon, MHD_DAEMON_INFO_BIND_PORT)->port);
    fprintf(stderr, "Caravan is listening on %s\nTry: curl -d '{\"level\": 1}' %s/solve\n", url, url);
}

/* Waits this long, or until `pending` falls to 0 if it is given. False if another signal came. */
static bool linger(const sigset_t *signals, int64_t milliseconds, const atomic_int *pending) {
    for (double until = clock_now() + (double)milliseconds / 1000;
         clock_now() < until && (!pending || *pending);)
        if (sigtimedwait(signals, NULL, &(struct timespec){.tv_nsec = STEP_NANOSECONDS}) > 0) return false;
    return true;
}

/* The port stays open throughout, so that latecomers get a 503 to act on. Every job has finished, and so
 * every connection is resumed, before the daemon stops: it aborts otherwise. */
static void drain(Server *server, const sigset_t *signals) {
    server->draining = true;
    bool patient = linger(signals, server->settings.drain_delay_ms, NULL);
    pool_close(server->pool);
    if (patient) linger(signals, server->settings.drain_ms, &server->in_flight);
    pool_stop(server->pool);
    linger(signals, LAST_REPLIES_MS, &server->in_flight);
}

static void start_services(Server *server) {
    Settings *settings = &server->settings;
    pthread_mutex_init(&server->lock, NULL);
    if (getrandom(&server->next_id, sizeof server->next_id, GRND_NONBLOCK) < 0)
        server->next_id = (uint64_t)time(NULL) << 32;
    if (settings->cache_bytes) settings->pool.cache = cache_new(settings->cache_bytes);
    server->pool = pool_start(settings->pool);
    server->log = log_start();
    if (!server->pool || !server->log)
        quit(API_NO_ANSWER, "Cannot start %d workers. Try fewer --workers.", settings->pool.workers);
}

int serve(char **words) {
    Server server = {.settings = settings_read("serve", SERVE_SUMMARY, words), .running = true};
    sigset_t signals;
    sigemptyset(&signals);
    sigaddset(&signals, SIGTERM);
    sigaddset(&signals, SIGINT);
    pthread_sigmask(SIG_BLOCK, &signals, NULL);
    signal(SIGPIPE, SIG_IGN);

    start_services(&server);
    network_listen(&server);
    pthread_t watchdog, network;
    if (pthread_create(&watchdog, NULL, watch_run, &server) ||
        pthread_create(&network, NULL, network_run, &server))
        quit(API_NO_ANSWER, "Cannot start a thread.");
    announce(&server.settings, server.daemon);
    int received;
    sigwait(&signals, &received);

    drain(&server, &signals);
    server.running = false;
    server_wake(&server);
    pthread_join(watchdog, NULL);
    pthread_join(network, NULL);
    MHD_stop_daemon(server.daemon);
    close(server.wakeup);
    log_stop(server.log);
    pool_free(server.pool);
    cache_free(server.settings.pool.cache);
    for (Language language = 0; language < LANGUAGES; language++) text_free(&server.manuals[language]);
    return API_ANSWERED;
}

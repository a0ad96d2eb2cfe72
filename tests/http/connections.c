/* Many connections at once, up to the server's limit and well past it. */
#include "support/program.h"

#include <signal.h>
#include <sys/wait.h>

#define PROBE "GET /healthz HTTP/1.1\r\nHost: localhost\r\n\r\n"

/* With this many files the server has room for 64 connections. */
enum { FEW_FILES = 128, FEW_CONNECTIONS = 64, MOST_CLIENTS = 512 };

/* The server is stopped while they ask, so that it finds all the requests at once. */
static void ask_together(const Process *server, int *const *clients, int count) {
    kill(server->pid, SIGSTOP);
    waitpid(server->pid, NULL, WUNTRACED);
    for (int i = 0; i < count; i++) send_text(clients[i], PROBE);
    kill(server->pid, SIGCONT);
    for (int i = 0; i < count; i++) receive(clients[i], "\"ok\"");
}

TEST(any_number_of_requests_at_once_is_answered) {
    const Process *server = server_start(NULL);
    int *clients[MOST_CLIENTS];
    for (int i = 0; i < MOST_CLIENTS; i++) {
        clients[i] = connect_and_send(server, PROBE);
        receive(clients[i], "\"ok\"");
    }
    for (int count = 64; count <= MOST_CLIENTS; count *= 2) {
        ask_together(server, clients, count - 1);
        ask_together(server, clients, count);
    }
}

TEST(clients_past_the_limit_get_their_turn) {
    const Process *server = server_start_with_files(FEW_FILES);
    int *clients[MOST_CLIENTS];
    for (int i = 0; i < MOST_CLIENTS; i++) clients[i] = connect_and_send(server, PROBE);
    for (int i = 0; i < MOST_CLIENTS; i++) receive(clients[i], "\"ok\"");
}

TEST(idle_connections_make_way_for_a_probe) {
    const Process *server = server_start_with_files(FEW_FILES);
    for (int i = 0; i < 2 * FEW_CONNECTIONS; i++) connect_and_send(server, "");
    receive(connect_and_send(server, PROBE), "\"ok\"");
}

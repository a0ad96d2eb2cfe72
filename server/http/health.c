/* A client just large enough for a HEALTHCHECK, so that the image needs no curl. */
#include "cli/terminal.h"
#include "http/serve.h"
#include "http/settings.h"

#include <string.h>
#include <sys/time.h>
#include <unistd.h>

enum { UNHEALTHY = 1 };

int check_health(char **words) {
    static const char request[] = "GET /healthz HTTP/1.0\r\n\r\n";
    const struct timeval patience = {.tv_sec = 3};
    Settings settings = settings_read("health", HEALTH_SUMMARY, words);
    char reply[16] = "";
    int server = socket(settings.address.ss_family, SOCK_STREAM, 0);
    setsockopt(server, SOL_SOCKET, SO_RCVTIMEO, &patience, sizeof patience);
    setsockopt(server, SOL_SOCKET, SO_SNDTIMEO, &patience, sizeof patience);
    bool answered = connect(server, (const struct sockaddr *)&settings.address, settings.address_size) == 0 &&
                    send(server, request, sizeof request - 1, MSG_NOSIGNAL) > 0 &&
                    recv(server, reply, sizeof reply - 1, MSG_WAITALL) > 0;
    close(server);
    if (!answered || !strstr(reply, " 200 "))
        quit(UNHEALTHY, "No healthy server answers on %s, port %d.", settings.host, settings.port);
    return API_ANSWERED;
}

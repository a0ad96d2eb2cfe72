/* The network thread. libmicrohttpd's own, on reading exactly 128 events, waits for more before it handles
 * any, which can be for ever. So this one does the waiting, and MHD_run() never blocks. */
#ifndef SERVER_HTTP_NETWORK_H
#define SERVER_HTTP_NETWORK_H

#include "http/server.h"

/* Opens the port, and sets the server's `daemon` and `wakeup`. Ends the process if it cannot. */
void network_listen(Server *server);

/* The thread. It runs while the server's `running` is set. */
void *network_run(void *server);

#endif

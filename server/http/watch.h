/* The watchdog. libmicrohttpd sees nothing of a suspended connection, and never times out a client that
 * keeps trickling bytes, so a thread looks at every connection a few dozen times a second. */
#ifndef SERVER_HTTP_WATCH_H
#define SERVER_HTTP_WATCH_H

#include "http/server.h"

/* MHD_OPTION_NOTIFY_CONNECTION */
void watch_connection(void *server, struct MHD_Connection *connection, void **peer,
                      enum MHD_ConnectionNotificationCode code);

/* With the lock held: the client now has this long for its next part. `working` is the exchange that a job
 * has just begun for, or NULL. */
void watch_allow(Peer *peer, double seconds, Exchange *working);

/* With the lock held: the connection has no request in hand. */
void watch_idle(const Server *server, Peer *peer);

/* The thread. It runs while the server's `running` is set. */
void *watch_run(void *server);

#endif

/* Server-sent events. */
#ifndef SERVER_HTTP_STREAM_H
#define SERVER_HTTP_STREAM_H

#include "http/server.h"

/* The listener of a streaming job; its context is the exchange. */
void stream_event(void *exchange, const char *name, const char *data);

/* With the lock held: adds a comment if the stream has been silent for long. */
void stream_keep_alive(Exchange *exchange, double now);

enum MHD_Result stream_reply(Exchange *exchange);

#endif

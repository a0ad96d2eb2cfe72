/* Reads a request's body within the limits. */
#ifndef SERVER_HTTP_UPLOAD_H
#define SERVER_HTTP_UPLOAD_H

#include "http/server.h"

/* From the headers alone. True if the refusal that it sets must be sent now, without reading the body. */
bool upload_refuses_early(Exchange *exchange);

/* Keeps the bytes, or discards them once there is a refusal. False if there are too many even to discard. */
bool upload_take(Exchange *exchange, const char *bytes, size_t size);

ApiResponse upload_refusal(const Exchange *exchange);

void upload_free(Exchange *exchange);

#endif

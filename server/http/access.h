/* Who may call: the API key, and CORS for browsers. */
#ifndef SERVER_HTTP_ACCESS_H
#define SERVER_HTTP_ACCESS_H

#include "http/server.h"

bool access_has_key(const Exchange *exchange);

void access_add_cors(const Exchange *exchange, struct MHD_Response *response);

/* What the answer to a preflight needs besides. */
void access_add_preflight(const Exchange *exchange, struct MHD_Response *response, const char *methods);

#endif

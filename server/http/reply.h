/* Sends replies, with the headers that all of them have. */
#ifndef SERVER_HTTP_REPLY_H
#define SERVER_HTTP_REPLY_H

#include "http/server.h"

/* Takes the response over. It may be NULL, which closes the connection. */
enum MHD_Result reply_send(Exchange *exchange, int status, struct MHD_Response *response);

/* Takes the answer's body over. */
struct MHD_Response *reply_body(Exchange *exchange, ApiResponse answer);

enum MHD_Result reply_with(Exchange *exchange, ApiResponse answer);

/* Sends a body that lasts as long as the exchange, and neither copies nor frees it. */
enum MHD_Result reply_with_lent(Exchange *exchange, ApiResponse answer);

#endif

/* The life of one request, as three callbacks of libmicrohttpd. Their context is the Server. */
#ifndef SERVER_HTTP_EXCHANGE_H
#define SERVER_HTTP_EXCHANGE_H

#include "http/server.h"

/* MHD_OPTION_URI_LOG_CALLBACK, on the request's first line. */
void *exchange_begin(void *server, const char *uri, struct MHD_Connection *connection);

/* The handler: once for the headers, then for each piece of the body, then until there is a reply. */
enum MHD_Result exchange_advance(void *server, struct MHD_Connection *connection, const char *path,
                                 const char *method, const char *version, const char *bytes, size_t *size,
                                 void **state);

/* MHD_OPTION_NOTIFY_COMPLETED */
void exchange_end(void *server, struct MHD_Connection *connection, void **state,
                  enum MHD_RequestTerminationCode code);

#endif

/* What is at each path. */
#ifndef SERVER_HTTP_ROUTES_H
#define SERVER_HTTP_ROUTES_H

#include "http/server.h"

typedef struct {
    const char *name; /* for metrics; NULL if there is nothing at the path */
    bool is_open;     /* whether it needs no API key */
    const Operation *operation;
    ApiResponse (*get)(const Exchange *exchange, const Asset *asset); /* if it is no operation */
    const Asset *asset; /* if there is one, `get` only lends its body */
} Route;

/* The path of a request's target, which a proxy may send as a whole URL. */
const char *route_path(const char *target);

Route route_find(const char *path);

#endif

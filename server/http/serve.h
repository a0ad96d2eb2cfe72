#ifndef SERVER_HTTP_SERVE_H
#define SERVER_HTTP_SERVE_H

#define SERVE_SUMMARY N_("Answer HTTP requests")
#define HEALTH_SUMMARY N_("Ask a server's /healthz, for a container's health check")

/* caravan serve: runs until SIGTERM or SIGINT, and returns the exit status. */
int serve(char **words);

/* caravan health */
int check_health(char **words);

#endif

#ifndef SERVER_HTTP_SERVE_H
#define SERVER_HTTP_SERVE_H

/* caravan serve: runs until SIGTERM or SIGINT, and returns the exit status. */
int serve(char **words);

#endif

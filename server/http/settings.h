/* The server's flags and variables. */
#ifndef SERVER_HTTP_SETTINGS_H
#define SERVER_HTTP_SETTINGS_H

#include "jobs/pool.h"

#include <sys/socket.h>

enum { LONGEST_API_KEY = 512 };

typedef struct {
    const char *host;
    int port;
    struct sockaddr_storage address;
    socklen_t address_size;
    PoolSettings pool;
    size_t cache_bytes;
    int64_t default_time_ms, max_time_ms, drain_delay_ms, drain_ms;
    int idle_seconds, upload_seconds;
    const char *cors_origins;
    char api_key[LONGEST_API_KEY + 1]; /* empty if there is none */
} Settings;

/* Ends the process on a mistake. */
Settings settings_read(const char *command, const char *summary, char **words);

#endif

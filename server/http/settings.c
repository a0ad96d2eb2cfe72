#include "http/settings.h"

#include "cli/request.h"
#include "jobs/machine.h"

#include <netdb.h>
#include <stdlib.h>

enum { MOST_MEGABYTES = 1 << 24, USUAL_CACHE_MB = 512 };

#define SERVING .commands = "serve "

static const Flag flags[] = {
    {.name = "host", .argument = "ADDRESS", .help = N_("The server's address"), .fallback = "127.0.0.1"},
    {.name = "port",
     .argument = "N",
     .help = N_("Its port; to serve, 0 picks a free one (default: $PORT, or 8080)")},
    {.name = "workers",
     .argument = "N",
     .help = N_("Jobs solved at once (default: the processors allowed)"),
     SERVING},
    {.name = "queue", .argument = "N", .help = N_("Long jobs that may wait"), .fallback = "256", SERVING},
    {.name = "cache-mb",
     .argument = "N",
     .help = N_("The cache; 0 turns it off (default: 512, or a quarter of the memory allowed)"),
     SERVING},
    {.name = "memory-mb",
     .argument = "N",
     .help = N_("Memory for all jobs and their replies (default: half of the memory allowed)"),
     SERVING},
    {.name = "job-memory-mb", .argument = "N", .help = N_("Memory for one job"), .fallback = "1024", SERVING},
    {.name = "time-limit-ms",
     .argument = "N",
     .help = N_("The time limit of a request that names none (default: 30000, or the ceiling)"),
     SERVING},
    {.name = "max-time-limit-ms",
     .argument = "N",
     .help = N_("The ceiling on time limits (default: 30000, or --time-limit-ms)"),
     SERVING},
    {.name = "idle-seconds",
     .argument = "N",
     .help = N_("How long an idle connection stays open"),
     .fallback = "75",
     SERVING},
    {.name = "upload-seconds",
     .argument = "N",
     .help = N_("How long a client may take to send a request, or to read a reply"),
     .fallback = "30",
     SERVING},
    {.name = "drain-delay-ms",
     .argument = "N",
     .help = N_("After SIGTERM, how long to take new jobs while /readyz fails"),
     .fallback = "0",
     SERVING},
    {.name = "drain-ms",
     .argument = "N",
     .help = N_("After that, how long jobs may run before they are cut short"),
     .fallback = "5000",
     SERVING},
    {.name = "cors-origins",
     .argument = "LIST",
     .help = N_("Origins that browsers may call from: *, none, or a list with commas"),
     .fallback = "*",
     SERVING},
    {.name = "api-key-file",
     .argument = "FILE",
     .help = N_("Require the key in this file (or the one in $CARAVAN_API_KEY)"),
     SERVING},
    {.name = "language",
     .argument = "NAME",
     .help = N_("The language of this command's own messages: en or zh (default: from $LANG)")},
    {0},
};

static int64_t least(int64_t a, int64_t b) {
    return a < b ? a : b;
}

static void read_address(const Arguments *arguments, Settings *settings) {
    const char *variable = flag_text(arguments, "port") ? NULL : getenv("PORT");
    int64_t usual = variable && *variable ? whole_number("PORT", variable, 0, UINT16_MAX) : 8080;
    settings->host = flag_text(arguments, "host");
    settings->port = (int)flag_number(arguments, "port", 0, UINT16_MAX, usual);
    char port[16];
    snprintf(port, sizeof port, "%d", settings->port);
    struct addrinfo hints = {.ai_family = strchr(settings->host, ':') ? AF_INET6 : AF_INET,
                             .ai_socktype = SOCK_STREAM},
                    *found;
    if (getaddrinfo(settings->host, port, &hints, &found))
        quit(API_BAD_INPUT, "--host is \"%s\". Give an address such as 127.0.0.1, 0.0.0.0 or ::.",
             settings->host);
    settings->address_size = found->ai_addrlen;
    memcpy(&settings->address, found->ai_addr, found->ai_addrlen);
    freeaddrinfo(found);
}

static size_t read_megabytes(const Arguments *arguments, const char *name, int64_t fewest,
                             int64_t otherwise) {
    return (size_t)flag_number(arguments, name, fewest, MOST_MEGABYTES,
                               otherwise < fewest ? fewest : otherwise)
           << 20;
}

static void read_resources(const Arguments *arguments, Settings *settings) {
    Machine machine = machine_measure();
    settings->pool.workers = (int)flag_number(arguments, "workers", 1, 1024, machine.processors);
    settings->pool.queue = (int)flag_number(arguments, "queue", 0, 100000, 0);
    settings->pool.memory = read_megabytes(arguments, "memory-mb", 8, machine.megabytes / 2);
    settings->pool.job_memory = read_megabytes(arguments, "job-memory-mb", 1, 0);
    settings->cache_bytes =
        read_megabytes(arguments, "cache-mb", 0, least(USUAL_CACHE_MB, machine.megabytes / 4));
}

static void read_times(const Arguments *arguments, Settings *settings) {
    int64_t usual = flag_number(arguments, "time-limit-ms", 1, API_LONGEST_TIME_MS, API_USUAL_TIME_MS);
    settings->max_time_ms = flag_number(arguments, "max-time-limit-ms", 1, API_LONGEST_TIME_MS,
                                        usual > API_USUAL_TIME_MS ? usual : API_USUAL_TIME_MS);
    settings->default_time_ms = least(usual, settings->max_time_ms);
    settings->idle_seconds = (int)flag_number(arguments, "idle-seconds", 1, API_LONGEST_TIME_MS / 1000, 0);
    settings->upload_seconds =
        (int)flag_number(arguments, "upload-seconds", 1, API_LONGEST_TIME_MS / 1000, 0);
    settings->drain_delay_ms = flag_number(arguments, "drain-delay-ms", 0, API_LONGEST_TIME_MS, 0);
    settings->drain_ms = flag_number(arguments, "drain-ms", 0, API_LONGEST_TIME_MS, 0);
}

/* A key that is set but empty is refused, since serving without one would be a silent surprise. */
static void read_api_key(const Arguments *arguments, Settings *settings) {
    const char *path = flag_text(arguments, "api-key-file");
    Text file = path ? read_file(path) : (Text){0};
    const char *key = path ? file.bytes : getenv("CARAVAN_API_KEY"), *blanks = " \t\r\n";
    if (!key) return;
    key += text_mark_size(key, strlen(key));
    key += strspn(key, blanks);
    size_t size = strcspn(key, blanks);
    if (!size || size > LONGEST_API_KEY || key[size + strspn(key + size, blanks)])
        quit(API_BAD_INPUT, "The API key must be one word of 1 to %d bytes.", LONGEST_API_KEY);
    memcpy(settings->api_key, key, size);
    text_free(&file);
}

Settings settings_read(const char *command, const char *summary, char **words) {
    const Syntax syntax = {
        .command = command, .operands = "", .summary = summary, .flags = flags, .from_environment = true};
    Arguments arguments = flags_parse(&syntax, words);
    if (flags_operand(&arguments, 0)) quit(API_BAD_INPUT, "%s takes only flags. Try --help.", command);
    Settings settings = {.cors_origins = flag_text(&arguments, "cors-origins")};
    read_address(&arguments, &settings);
    read_resources(&arguments, &settings);
    read_times(&arguments, &settings);
    read_api_key(&arguments, &settings);
    free(arguments.items);
    return settings;
}

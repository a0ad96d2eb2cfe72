/* What a caller asks of the api. */
#ifndef API_WIRE_REQUEST_H
#define API_WIRE_REQUEST_H

#include "wire/clock.h"
#include "wire/language.h"
#include "wire/text.h"

#include <caravan/host.h>
#include <jansson.h>

enum { API_BODY_LIMIT = 2 << 20, API_USUAL_TIME_MS = 30000, API_LONGEST_TIME_MS = 24 * 3600 * 1000 };

#define API_TIME_RAN_OUT_IN_QUEUE N_("The time limit ran out in the queue. Try again, or allow more time.")

struct Call;

/* The keys of `options`, and the extras, that only some operations take. All take `time_limit_ms` and
 * `language`. */
typedef enum {
    OPTION_METHOD = 1 << 0,
    OPTION_CONCEPT = 1 << 1,
    OPTION_SEED = 1 << 2,
    OPTION_WEATHER = 1 << 3,
    OPTION_ENCODING = 1 << 4,
    OPTION_ALTERNATIVES = 1 << 5,
    OPTION_TABLE = 1 << 6, /* the reply can be written as tables */
    OPTION_MAX_RULES = 1 << 7,
    OPTION_SCORE_ON = 1 << 8,
    EXTRA_INFORMATION = 1 << 9,
    EXTRA_POLICY = 1 << 10,
    EXTRA_LEVEL = 1 << 11,
    EXTRA_PLAYBOOK = 1 << 12,
    EXTRA_ROWS = 1 << 13,
    EXTRA_SENSITIVITY = 1 << 14,
    EXTRA_PAYOFFS = 1 << 15
} Option;

typedef struct {
    const char *name; /* the route, without its slash, and the command */
    const char *summary;
    json_t *(*run)(struct Call *call);
    unsigned options; /* those that it takes; a request that gives another is warned */
} Operation;

/* A reply that has no table in the format asked for is JSON. */
typedef enum { API_JSON, API_CSV, API_XLSX, API_MARKDOWN, API_LATEX, API_TEXT } ApiFormat;

#define API_XLSX_TYPE "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"

typedef struct {
    const Operation *operation;
    const char *body;
    size_t size;
    double received; /* on clock_now(); the time limit counts from here */
    int64_t default_time_ms, max_time_ms;
    ApiFormat format;
    Language language; /* unless the body has `options.language` */
    bool has_waited;   /* whether it was queued, so that a time limit which has passed means "busy" */
    /* If set, it gets each `progress` and `best` event as one line of JSON, and must not use jansson. */
    void (*listener)(void *context, const char *name, const char *data);
    void *listener_context;
} ApiRequest;

/* The command line's exit status. */
typedef enum { API_ANSWERED, API_REFUTED, API_BAD_INPUT, API_NO_ANSWER } ApiVerdict;

#endif

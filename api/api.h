/* The wire: a request's bytes in, a reply's bytes out. The HTTP server and the command line both call it. */
#ifndef API_API_H
#define API_API_H

#include "wire/language.h"
#include "wire/text.h"

#include <caravan/budget.h>
#include <jansson.h>

enum { API_BODY_LIMIT = 2 << 20, API_USUAL_TIME_MS = 30000, API_LONGEST_TIME_MS = 24 * 3600 * 1000 };

#define API_TIME_RAN_OUT_IN_QUEUE N_("The time limit ran out in the queue. Try again, or allow more time.")

struct Call;

typedef struct {
    const char *name; /* the route, without its slash, and the command */
    const char *summary;
    json_t *(*run)(struct Call *call);
    bool (*write_csv)(Text *out, const json_t *reply); /* false if the reply has no table; may be NULL */
} Operation;

/* Ends with an entry that has no name. */
extern const Operation api_operations[];

const Operation *api_find_operation(const char *name);

/* A reply that has no table in the format asked for is JSON. */
typedef enum { API_JSON, API_CSV, API_XLSX } ApiFormat;

#define API_XLSX_TYPE "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"

/* Adds the reply's ledgers, one a player, and their titles, to the two lists. */
void api_add_ledgers(const json_t *reply, const char *title, json_t *ledgers, json_t *titles);

typedef struct {
    const Operation *operation;
    const char *body;
    size_t size;
    double received; /* on caravan_clock(); the time limit counts from here */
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

typedef struct {
    int status; /* HTTP's */
    const char *content_type;
    char *body; /* the caller frees it; NULL if even the reply could not be allocated */
    size_t size;
    ApiVerdict verdict;
    CaravanStop stopped;
    Language language; /* of its messages */
    double deadline;   /* when the request's time runs out, on caravan_clock() */
} ApiResponse;

/* Call once, before any thread starts. */
void api_start(void);

/* Spends the budget, which the caller then frees. */
ApiResponse api_run(const ApiRequest *request, CaravanBudget *budget);

/* Takes the text over. */
ApiResponse api_response(int status, const char *content_type, Text text);

/* An RFC 9457 problem document. The caller translates the detail. */
ApiResponse api_problem(int status, const char *code, const char *pointer, const char *detail);

/* The 503 for a request that will not be run, in its language. */
ApiResponse api_busy(const ApiRequest *request, const char *english);

/* The list of built-in levels. */
ApiResponse api_level_list(void);

/* A file that is built into the program, by its path in the source tree. Its bytes end in a NUL. */
typedef struct {
    const char *path;
    const char *bytes;
    size_t size;
} Asset;

const Asset *api_find_asset(const char *path);

/* A built-in level's file, by its number as text, or NULL. */
const Asset *api_find_level(const char *number);

#endif

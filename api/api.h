/* The wire: a request's bytes in, a reply's bytes out. The HTTP server and the command line both call it. */
#ifndef API_API_H
#define API_API_H

#include "assets.h"
#include "wire/request.h"

/* Ends with an entry that has no name. */
extern const Operation api_operations[];

const Operation *api_find_operation(const char *name);

/* What a body that is not JSON leaves out: lists of the api's own words, such as "policy, level". */
typedef struct {
    char fields[96], warnings[320];
} Omissions;

typedef struct {
    int status; /* HTTP's */
    const char *content_type;
    char *body; /* the caller frees it; NULL if even the reply could not be allocated */
    size_t size;
    ApiVerdict verdict;
    CaravanStop stopped;
    Language language; /* of its messages */
    double deadline;   /* when the request's time runs out, on clock_now() */
    Omissions omitted; /* empty if the body is JSON */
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

#endif

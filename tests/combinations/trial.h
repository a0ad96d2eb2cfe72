/* One drawn level, and the means to ask the service about it. */
#ifndef TESTS_COMBINATIONS_TRIAL_H
#define TESTS_COMBINATIONS_TRIAL_H

#include "combinations/draw.h"
#include "jobs/cache.h"
#include "read/game.h"
#include "support/ask.h"
#include "support/levels.h"
#include "support/rulebook_play.h"

/* What a run has seen, which shows that its checks were not empty. */
typedef enum {
    DRAWS,
    REQUESTS,
    REFUSED_LEVELS, /* past a stated limit */
    PROVEN_OPTIMA,
    UNPROVEN_ANSWERS,
    INFEASIBLE_ANSWERS,
    REPLAYED_PLANS,
    CHECKED_ALTERNATIVES,
    CHECKED_REGRETS,
    CHECKED_TOTALS,
    CHECKED_REPLIES_OF_TEAMS,
    MIXED_EQUILIBRIA,
    UNSETTLED_MIXTURES,
    FAULTS,
    COUNTERS
} Counter;

typedef struct {
    long seed;
    Dice dice;
    CaravanBudget *budget;
    const json_t *request; /* the level alone */
    const char *text;      /* the same as JSON */
    CaravanLevel *level;
    Rulebook book;
    Oracle *oracle;
    bool is_known, is_worst_case, is_over; /* the last if the game ends on day 0 */
    bool has_limits;                       /* whether some figures may be at the limits of their ranges */
    unsigned switches;                     /* for the requests to come */
    ApiFormat format;                      /* likewise */
    const char *operation, *body, *reply;  /* of the last request */
    Cache *cache;                          /* of tables, for the requests without switches; or NULL */
    long *counts;
    jmp_buf escape;
} Trial;

/* Reports the fault with the last request and reply, and ends the trial. */
_Noreturn void find_fault(Trial *trial, const char *format, ...) __attribute__((format(printf, 2, 3)));
#define REQUIRE(trial, holds) ((holds) ? (void)0 : find_fault(trial, "%s:%d: %s", __FILE__, __LINE__, #holds))

/* Sends a whole request, which may be refused but must not be cut short. NULL if the reply is not JSON. */
json_t *post_whole(Trial *trial, const char *operation, const char *body);

/* Sends the level with more members, in a format where ' stands for ". It must be answered. */
json_t *post(Trial *trial, const char *operation, const char *format, ...)
    __attribute__((format(printf, 3, 4)));

/* NAN if there is no such number. */
double figure(const json_t *document, const char *pointer);
bool says(const json_t *document, const char *pointer, const char *text);
bool has_warning(const json_t *reply, const char *code);
bool are_same(const json_t *a, const char *in_a, const json_t *b, const char *in_b);

/* The JSON text of a part. */
const char *part(const json_t *document, const char *pointer);

/* Equal to a reply's four decimals. */
bool is_near(double found, double wanted);

/* How far an objective that is called optimal may be from the best. */
double tolerance(const Trial *trial, double objective);

/* A reply's status, objective and bound agree with the best payoff by brute force. */
void check_proof(Trial *trial, const json_t *reply, double best);

/* A walker's stock, as the members of an object. */
const char *goods_text(const Trial *trial, const int64_t *stock);

#endif

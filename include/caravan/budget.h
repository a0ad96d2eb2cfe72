/* A budget owns the memory of one job and carries its limits: bytes, time and cancellation.
 * One thread at a time may use a budget, except where a call says otherwise. */
#ifndef CARAVAN_BUDGET_H
#define CARAVAN_BUDGET_H

#include "base.h"

typedef struct CaravanBudget CaravanBudget;
struct CaravanPlan;

typedef struct {
    char field[128];   /* a JSON pointer, such as "/rules/load_limit"; empty if no field is at fault */
    char message[512]; /* what is wrong, and what to change */
} CaravanProblem;

typedef struct {
    const char *phase;
    double fraction;                /* of this phase, from 0 to 1; negative if it is not known */
    bool improved;                  /* whether this report brings a better answer, worth `best` */
    double best, bound;             /* in coins; NAN if not known */
    const struct CaravanPlan *plan; /* the better answer, or NULL; valid during the report only */
} CaravanProgress;

/* Called on the thread that called the library. */
typedef void CaravanListener(void *context, const CaravanProgress *progress);

/* Maps an English message, or its printf format, to another language's, which takes the same arguments and
 * outlives the budget. It returns `english` if it has no translation. It is called from any thread. */
typedef const char *CaravanTranslator(void *context, const char *english);

typedef void CaravanTask(void *argument, int index);

/* Runs task(argument, i) for each i below count, on any threads, and returns when all have finished. */
typedef void CaravanLoop(void *context, int count, CaravanTask *task, void *argument);

/* A memo keeps costly tables between jobs. A table is a budget: `put` may take it over, and frees it with
 * caravan_budget_free() when it is dropped. `get` and `put` return a ticket that keeps the table alive
 * until it is released, or NULL if there is no such table or it was not taken. */
typedef const void *CaravanMemoGet(void *context, const void *key, size_t key_size, CaravanBudget **table);
typedef const void *CaravanMemoPut(void *context, const void *key, size_t key_size, CaravanBudget *table);
typedef void CaravanMemoRelease(const void *ticket);

/* A budget of at most `memory_limit` bytes (0: no limit), or NULL if memory is short. A child counts
 * against its parent, stops with it and shares its loop. Many threads may make children of one
 * parent; each child must be freed before it. */
CaravanBudget *caravan_budget_new(CaravanBudget *parent, size_t memory_limit);

/* Frees the budget and all that was made with it. NULL is allowed. */
void caravan_budget_free(CaravanBudget *budget);

/* Stops work `seconds` from now, unless it is already due to stop sooner. */
void caravan_budget_limit_time(CaravanBudget *budget, double seconds);

/* Stops work at its next check. Safe from any thread and from a signal handler. */
void caravan_budget_cancel(CaravanBudget *budget);

/* Whether work should stop now, and why. Safe from any thread. */
CaravanStop caravan_budget_stopped(CaravanBudget *budget);

void caravan_budget_set_listener(CaravanBudget *budget, CaravanListener *listener, void *context);

/* Sets the language of problems, reasons and violations, here and in later children. NULL is English. */
void caravan_budget_set_translator(CaravanBudget *budget, CaravanTranslator *translator, void *context);

/* The text in the budget's language. */
const char *caravan_budget_translate(const CaravanBudget *budget, const char *english);

/* Lends threads to the library, which starts none of its own. Answers do not depend on it. */
void caravan_budget_set_loop(CaravanBudget *budget, CaravanLoop *loop, void *context);

void caravan_budget_set_memo(CaravanBudget *budget, CaravanMemoGet *get, CaravanMemoPut *put,
                             CaravanMemoRelease *release, void *context);

/* Runs the tasks through the budget's loop, or one after another if it has none. */
void caravan_budget_loop(CaravanBudget *budget, int count, CaravanTask *task, void *argument);

/* Uninitialised memory that lives as long as the budget, or NULL if it would pass the limit. */
void *caravan_budget_alloc(CaravanBudget *budget, size_t bytes);

/* Counts memory that the caller holds elsewhere against the budget and its parents, until it is refunded,
 * which must be before the budget is freed. False if it would pass a limit. Both are safe from any thread. */
bool caravan_budget_charge(CaravanBudget *budget, size_t bytes);
void caravan_budget_refund(CaravanBudget *budget, size_t bytes);

/* If a parent's limit has refused memory that the budget's own allowed, the most that the budget would then
 * have held, and otherwise 0. Such work may succeed once the parent has that much free. */
size_t caravan_budget_denied(const CaravanBudget *budget);

/* Whether a budget with no parent keeps the last large block that a child frees, for the next child that
 * needs one. That saves clearing fresh pages. Turning it off frees the block. Safe from any thread. */
void caravan_budget_recycle(CaravanBudget *root, bool recycles);

/* The most bytes that the budget and its children have held at once. */
size_t caravan_budget_peak(const CaravanBudget *budget);

/* The bytes that the budget and its children hold now. Safe from any thread. */
size_t caravan_budget_held(const CaravanBudget *budget);

/* Why the last call on this budget failed. */
const CaravanProblem *caravan_budget_problem(const CaravanBudget *budget);

/* Seconds on the monotonic clock that budgets use. */
double caravan_clock(void);

#endif
